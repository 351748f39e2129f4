"""Switching a trait on and off."""

from combat.engine.core.refusal import Forbidden, Refusal, no_change
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.effects import conditions
from combat.engine.features.prompts import campaign_limits
from combat.engine.features.sheets.trait_commands import SwitchTrait
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.character.switches import switches_of
from rules.core.message import msg
from rules.damage.effects import Effect
from rules.elements.kinds import Happening


def switches(scene: Scene, id: int) -> dict[str, Effect]:
    return {each.trait: each for each in switches_of(scene.sheet(id)).values()}


def switched_on(scene: Scene, id: int) -> dict[str, Lasting]:
    return {each.effect.trait: each for each in scene.effects.placed_on[id] if each.effect.trait}


def switch(table: Table, command: SwitchTrait) -> Steps:
    character = require_own(table, command.character, "character")
    id, name = character.id, character.name
    effect, now = switches(table, id).get(command.trait), switched_on(table, id).get(command.trait)
    if effect is None:
        message = msg("sheets.no_such_switch", name=name, trait=command.trait)
        raise Refusal("unknown_trait", message, "trait")
    if command.on == (now is not None):
        raise no_change(name)
    if not table.viewer.is_gm:
        hold_to_the_rules(table, id, effect, command.on)
    if now:
        return conditions.lift(table, now)
    campaign_limits.require_for_effects(table, 1)
    return conditions.inflict(table, id, effect)


def hold_to_the_rules(table: Table, id: int, effect: Effect, on: bool) -> None:
    name = table[id].name
    if not on and any(isinstance(it, Happening) and (it.harm or it.fp) for it in effect.elements):
        raise Forbidden("gm_only", msg("sheets.gm_ends_harm", trait=effect.trait), "on")
    if table[id].is_down:
        raise Refusal("down", msg("turn.down", name=name))
    if table.is_fighting(id) and not table.is_acting(id):
        raise Refusal("not_your_turn", msg("turn.not_yours", name=name))
    if table.is_mid_exchange(id):
        raise Refusal("prompt_open", msg("turn.mid_exchange", name=name))


def follow_sheet(table: Table, id: int) -> Steps:
    """A switch ends with its trait, and stays on with one that has only changed."""
    steps: Steps = ()
    for name, was in switched_on(table, id).items():
        effect = switches(table, id).get(name)
        if effect is None or effect.elements != was.effect.elements:
            steps += conditions.lift(table, was)
            steps += conditions.inflict(table, id, effect) if effect else ()
    return steps
