"""A jet lasts through its caster's next turn, and then for as long as he strikes and pays (M73)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.spells import caster, upkeep
from combat.engine.features.spells.events import SpellMaintained
from combat.engine.features.spells.release import let_go
from combat.engine.table import Table
from combat.engine.values.spells import Casting
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.magic.spells import HELD


def _unpaid(scene: Scene, id: int) -> Casting | None:
    """His jet, if this second has not been paid for."""
    held = scene[id].held
    return held if held and held.use.reach == "jet" and scene.game.clock > held.paid_until else None


def objections_to(scene: Scene, id: int, attack: Attack) -> Iterator[Refusal]:
    if attack.id == HELD and (jet := _unpaid(scene, id)):
        cost = jet.upkeep or 0
        if not caster.can_afford(scene, id, caster.payment(scene, id, cost, jet.pool)):
            message = msg("spell_attack.cannot_keep", name=scene[id].name, spell=jet.spell)
            yield Refusal("too_little_energy", message, "attack")


def keep_on(table: Table, id: int, attack: Attack) -> Steps:
    if attack.id != HELD or (jet := _unpaid(table, id)) is None:
        return ()
    table.emit(SpellMaintained(id, jet.spell, jet.cast), id)
    energy = caster.payment(table, id, jet.upkeep or 0, jet.pool)
    return upkeep.pay(table, id, jet.spell, energy, jet.pool)


def die_down(table: Table, id: int) -> None:
    """As his turn begins: one that has no upkeep, or that he did not use last turn."""
    jet = _unpaid(table, id)
    if jet and (jet.upkeep is None or table.game.clock > jet.paid_until + 1):
        let_go(table, id, "dismissed")
