"""An effect's coming and going, with all that its elements then do."""

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.effects import lasting
from combat.engine.features.hazards import air, poisons
from combat.engine.features.spells.release import let_go
from combat.engine.features.traits import asking, moments
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from combat.engine.values.spells import Sustained
from rules.catalog import entries
from rules.core.dice import result
from rules.core.message import msg
from rules.damage.effects import Effect
from rules.damage.notation import read_roll
from rules.elements.fold import holding
from rules.elements.hooks import Moment
from rules.elements.kinds import GrantElement

_SENSELESS = ("sleep", "unconsciousness")  # he can hold no spell


def inflict(
    table: Table,
    id: int | None,
    effect: Effect,
    otherwise: int | None = None,
    spell: Sustained | None = None,
) -> Steps:
    """Without seconds of its own it lasts as its entry says, or `otherwise` so many."""
    if id is None:
        lasting.begin_effect(table, None, effect)
        return ()
    effect = replace(effect, seconds=effect.seconds or _duration(table, id, effect, otherwise))
    lasting.begin_effect(table, id, effect, spell=spell)
    if effect.entry in _SENSELESS or ("sleep" in effect.sources and effect.touches("no_action")):
        let_go(table, id, "dismissed")
    return _occur(table, id, effect, "begins")


def _duration(table: Table, id: int, effect: Effect, otherwise: int | None) -> int | None:
    entry = entries.conditions().get(effect.entry)
    if entry is None or entry.lasts is None:
        return otherwise
    dice, rolled = read_roll(entry.lasts.dice).dice, 0
    if dice.number:
        roll = roll_dice(table, None, "duration", dice.number)
        rolled, seconds = roll.total, msg("chance.seconds", count=result(dice, roll.total))
        lasts = ChanceRolled(msg("chance.duration"), roll, seconds, quiet=True)
        table.emit(lasts, id, audience=discreetly(table, id))
    total = result(dice, rolled) + entry.lasts.per_ht * table.sheet(id).ht
    return max(total, 1) if total or entry.lasts.per_ht else None


def lift(table: Table, it: Lasting, has_run_out: bool = False) -> Steps:
    """What it does when it runs out takes the place of what it would do if it were ended."""
    lasting.end_effect(table, it.id)
    if it.character is None:
        return ()
    is_final = has_run_out and it.effect.touches("runs_out")
    steps = _occur(table, it.character, it.effect, "runs_out" if is_final else "ends")
    if has_run_out and it.dose:
        steps += (poisons.dose(table, it.character, it.dose),)
    return steps + (air.after_the_want(table, it) if it.effect.touches("airless") else ())


def calm_down(table: Table, id: int) -> Steps:
    """What a fight's end would cure, time cures too: a rage may begin with a trap."""
    effects = (each.effect for each in table.effects.placed_on[id])
    rows = (row for each in effects for row in each.makeup.filed.get("fight_ends", ()))
    cures = (row for row in rows if isinstance(row.element, GrantElement) and row.element.cures)
    return moments.befallings(table, id, holding(cures, asking.facts_about(table, id)))


def _occur(table: Table, id: int, effect: Effect, moment: Moment) -> Steps:
    if not effect.touches(moment):
        return ()
    rows = holding(effect.makeup.filed[moment], asking.facts_about(table, id))
    return moments.follow(table, id, moment, rows)


def borne(scene: Scene, id: int, entry: str) -> list[Lasting]:
    return [each for each in scene.effects.placed_on[id] if each.effect.entry == entry]
