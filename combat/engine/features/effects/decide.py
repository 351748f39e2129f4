"""Lasting effects: placing them, ending them, and what they do as time passes."""

from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.refusal import Refusal, Stale
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Step, Steps
from combat.engine.features.areas import overlaps
from combat.engine.features.blasts.steps import Arrive
from combat.engine.features.checks import rolls
from combat.engine.features.checks.steps import RollCheck
from combat.engine.features.effects import bearing, conditions, gases
from combat.engine.features.effects.commands import AddEffect, EndEffect
from combat.engine.features.effects.events import EffectsAged
from combat.engine.features.effects.steps import ShakeOff
from combat.engine.features.hazards import fire, poisons
from combat.engine.features.injury.armor import sources_in
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.prompts import campaign_limits
from combat.engine.features.spells import upkeep
from combat.engine.features.traits import immunity, periodic
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.secrecy.disguises import AN_EFFECT
from combat.engine.secrecy.guards import require_all_known
from combat.engine.table import Table
from combat.engine.values.blows import AREA, Blow
from rules.catalog import entries
from rules.core.message import msg
from rules.damage import effects
from rules.damage.conditions import condition as named_condition
from rules.damage.effects import Effect
from rules.damage.notation import NotationError
from rules.elements.kinds import PeriodicElement
from rules.magic.vetting import MOST_REPEATS


def _asked_for(command: AddEffect) -> Effect:
    if (command.effect is None) == (command.condition is None):
        raise Refusal("bad_effect", msg("effect.effect_or_condition"), "effect")
    if command.effect is None:
        if command.condition not in entries.conditions():
            message = msg("effect_field.entry.unknown", name=command.condition or "")
            raise Refusal("bad_effect", message, "condition")
        return named_condition(command.condition)
    try:
        effects.vet(command.effect)
    except (effects.EffectError, NotationError) as error:
        raise Refusal("bad_effect", error.message, "effect") from None
    if command.effect.trait:
        raise Refusal("bad_effect", msg("effect.traits_are_switched"), "effect.trait")
    return command.effect


def add(table: Table, command: AddEffect) -> Steps:
    effect = _asked_for(command)
    if isinstance(effect.name, str):
        effect = replace(effect, name=effect.name.strip())
    bearers = require_all_known(table, command.characters, "characters")
    seconds, is_secret = command.seconds or effect.seconds, command.secret or effect.secret
    effect = replace(effect, seconds=seconds, secret=is_secret)
    if effect.secret and not bearers:
        raise Refusal("bad_effect", msg("effect.secret_needs_a_bearer"), "secret")
    if effect.secret and effect.sight:
        raise Refusal("bad_effect", msg("effect.secret_has_no_sight"), "effect.sight")
    campaign_limits.require_for_effects(table, max(len(bearers), 1))
    for id in bearers:
        if effect.location and not table.sheet(id).body.find(effect.location):
            message = msg("attack.unknown_location", name=table[id].name, location=effect.location)
            raise Refusal("unknown_location", message, "effect.location")
    for id in bearers:
        _warn_if_spared(table, id, effect)
    placed = (conditions.inflict(table, bearer, effect) for bearer in bearers or (None,))
    return tuple(step for steps in placed for step in steps)


def _warn_if_spared(table: Table, id: int, effect: Effect) -> None:
    """It is asked of a table that is thrown away, since he gets the effect all the same."""
    if immunity.is_spared(Table(table.state, table.context), id, effect):
        message = msg("effect.would_be_spared", name=table[id].name, effect=effect.name)
        table.enforce(id, [Refusal("immune", message)])


def end(table: Table, command: EndEffect) -> Steps:
    if command.effect not in table.game.effects:
        raise Stale("stale_effect", msg("effect.already_over"), "effect")
    return conditions.lift(table, table.game.effects[command.effect])


def tick(table: Table, id: int) -> Steps:
    """A spell or a scene's effect whose timer is not in the fight goes by whoever is first."""
    order = table.game.encounter.order if table.game.encounter else ()
    due = (
        each
        for each in table.game.effects.values()
        if each.timer == id
        or (
            (each.character is None or (each.spell and each.character in order))
            and each.timer not in order
            and order[:1] == (id,)
        )
    )
    return age(table, due, 1)


def tick_bystanders(table: Table) -> Steps:
    """The effects on those outside the fight, which nobody's turn would age."""
    borne = (each for each in table.game.effects.values() if each.character)
    due = (
        each
        for each in borne
        if not any(map(table.is_fighting, (each.character or 0, each.timer or 0)))
    )
    return age(table, due, 1)


def seconds_to_wait(table: Table, lasting: Lasting) -> list[int]:
    """Until it ends, and until it next does harm."""
    is_held = upkeep.costs_nothing(table, lasting) or gases.is_kept_up(table, lasting)
    rows = lasting.effect.makeup.filed.get("periodic", ())
    if is_held and not (lasting.effect.harm or rows):
        return []
    waits = []
    if _harmed(table, lasting):
        waits.append(lasting.effect.every - lasting.age % lasting.effect.every)
    for id in _victims(table, lasting) if rows else ():
        waits += periodic.waits(table, id, rows, lasting.age)
    is_idle = is_held and not (waits or lasting.singed)
    return waits if is_idle or lasting.seconds_left is None else [lasting.seconds_left, *waits]


def let_lapse(table: Table, seconds: int) -> None:
    """Nobody keeps a spell on for so long that its rolls and renewals would hold up the clock."""
    for id in list(table.game.effects):
        lasting = table.game.effects[id]
        if (
            lasting.spell
            and lasting.spell.kept
            and _repeats(table, lasting, seconds) > MOST_REPEATS
        ):
            upkeep.set_kept(table, lasting.spell, kept=False)


def _repeats(table: Table, lasting: Lasting, seconds: int) -> int:
    effect = lasting.effect
    if not (effect.seconds and seconds_to_wait(table, lasting)):
        return 0
    rows = (row.element for row in effect.makeup.filed.get("periodic", ()))
    gaps = [it.every for it in rows if isinstance(it, PeriodicElement) and not it.heal]
    gaps = gaps * len(_victims(table, lasting)) + [effect.every] * len(_harmed(table, lasting))
    if upkeep.costs_nothing(table, lasting):  # any other lapses as his FP run out
        gaps.append(effect.seconds)
    return sum(seconds // each for each in gaps)


def age(table: Table, lastings: Iterable[Lasting], seconds: int) -> Steps:
    aging = tuple(each.id for each in lastings if seconds_to_wait(table, each))
    singed = {(effect, id) for effect in aging for id in table.game.effects[effect].singed}
    if aging:
        table.emit(EffectsAged(aging, seconds), audience=GM_ONLY)
    steps: list[Step] = []
    for lasting in [table.game.effects[id] for id in aging]:
        if fire.has_nothing_to_burn(table, lasting):
            steps += conditions.lift(table, lasting)
            continue
        if lasting.effect.harm and lasting.age % lasting.effect.every == 0:
            victims = (id for id in _harmed(table, lasting) if (lasting.id, id) not in singed)
            steps += (_harm(table, lasting, id) for id in victims)
        rows = lasting.effect.makeup.filed.get("periodic", ())
        for id in _victims(table, lasting) if rows else ():
            steps += periodic.come_round(table, id, rows, lasting.age, seconds)
    for id in filter(table.game.effects.__contains__, aging):
        lasting = table.game.effects[id]  # one upkeep renews all the effects of its spell
        is_over = lasting.seconds_left is not None and lasting.seconds_left <= 0
        if is_over and not upkeep.maintain(table, lasting):
            steps += conditions.lift(table, lasting, has_run_out=True)
            steps += (Arrive(lasting.charge),) if lasting.charge else ()
    return tuple(steps)


def _victims(table: Table, lasting: Lasting) -> list[int]:
    ids = [lasting.character] if lasting.character else table.game.characters
    living = (id for id in ids if "dead" not in table[id].conditions)
    return [id for id in living if bearing.bears(table, id, lasting)]


def _harmed(table: Table, lasting: Lasting) -> list[int]:
    victims = _victims(table, lasting) if lasting.effect.harm else ()
    return [id for id in victims if not overlaps.passes_over(table, id, lasting)]


def _harm(table: Table, lasting: Lasting, id: int) -> Step:
    effect, body = lasting.effect, table.sheet(id).body
    cause = AN_EFFECT if effect.secret and not has_open_numbers(table, id) else effect.name
    is_all_around = lasting.spell and lasting.spell.area and not effect.ignores_dr
    blow = Blow(
        target=id,
        cause=cause,
        damage=effect.harm or "",
        location=AREA if is_all_around else (body.find(effect.location or "") or body.center).id,
        secondary=True,
        sources=effect.sources,
        ignores_dr=effect.ignores_dr,
        declared_grazes=effect.grazes,
    )
    if effect.resist is None:
        return RollDamage(blow)
    roll = effect.resist
    total = rolls.resist(table, id, roll.attribute, effect.name, roll.modifier, sources_in(blow))
    total = poisons.aided(table, id, effect.name, total)
    cure = (ShakeOff(id, lasting.id),) if lasting.character else ()
    return RollCheck(id, "resist", total, cause, passed=cure, failed=(RollDamage(blow),))
