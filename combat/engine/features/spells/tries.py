"""Spells that are harder, or impossible, to cast on the same patient twice in a day (B248)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.spells.events import SpellTried
from combat.engine.table import Table
from combat.engine.values.spells import Casting, Tries
from rules.core.message import msg
from rules.damage.effects import DAY, HOUR
from rules.magic.grimoire import is_the_same

_A_NIGHT = 8 * HOUR  # of rest. The clock has no time of day, so this too ends a day


def _today(scene: Scene, patient: int) -> list[Tries]:
    game = scene.game
    return [
        each
        for each in scene[patient].spells_tried
        if game.clock - each.clock < DAY and game.rested - each.rested < _A_NIGHT
    ]


def _is_of(tries: Tries, casting: Casting) -> bool:
    is_his = casting.use.once_a_day or tries.caster == casting.caster
    return is_his and is_the_same(tries.spell, casting.spell)


def _earlier(scene: Scene, casting: Casting, patient: int) -> int:
    return sum(each.count for each in _today(scene, patient) if _is_of(each, casting))


def penalty(scene: Scene, casting: Casting, patients: Iterable[int]) -> int:
    if not casting.use.repeat_penalty:
        return 0
    present = (id for id in patients if id in scene.game.characters)
    most = max((_earlier(scene, casting, id) for id in present), default=0)
    return casting.use.repeat_penalty * most


def objections(scene: Scene, casting: Casting) -> Iterator[Refusal]:
    for id in casting.targets if casting.use.once_a_day else ():
        if _earlier(scene, casting, id):
            message = msg("spell.tried_today", spell=casting.spell, name=scene[id].name)
            yield Refusal("tried_today", message, "targets")


def count(table: Table, casting: Casting, patients: Iterable[int]) -> None:
    """A try counts whether or not it works. Those of past days are dropped."""
    first = Tries(casting.caster, casting.spell, 0, table.game.clock, table.game.rested)
    for id in patients if casting.use.repeat_penalty or casting.use.once_a_day else ():
        today = _today(table, id)
        old = next((each for each in today if _is_of(each, casting)), first)
        others = (each for each in today if each is not old)
        tried = SpellTried(id, (*others, replace(old, count=old.count + 1)))
        table.emit(tried, id, audience=GM_ONLY)
