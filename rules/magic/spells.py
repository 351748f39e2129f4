"""What a spell does, and the arithmetic of casting one (B235-241)."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.core.checks import Outcome
from rules.damage.effects import HOUR, MINUTE, MOST_BONUS, NUMBERS, Effect
from rules.damage.vetting import bonus_range
from rules.elements.fold import fold
from rules.elements.hooks import Hook
from rules.elements.kinds import BonusElement, Element
from rules.magic.areas import SpellArea
from rules.magic.attack_spells import Blocks, SpellAttack
from rules.magic.outcomes import SpellCure, SpellJolt

HELD = "spell"  # the id of the attack that delivers a spell in the hand
SPELL_ON = -1  # B238
MISSILE_SECONDS = 3  # that it can grow for (B240)
UNSEEN_SUBJECT = -5  # B239
HELD_AT_MOST = HOUR  # the book sets no limit
LONG_CASTING = MINUTE  # between fights, nobody counts less
ENDING_EARLY = 1  # energy, at any skill (B237)
UNTRAINED_THROW = -4  # Innate Attack, from DX

HeldReach = Literal["missile", "touch", "jet"]
Reach = Literal["direct", HeldReach]
ResistedBy = Literal["st", "dx", "iq", "ht", "will"]


class SpellUse(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """How its owner has set a spell up. The log stores these.

    A `missile`, `touch` or `jet` is held, and delivered by an attack. `heals` is for each point of
    energy. The `effect`'s bonuses count once for each `points_per_level` of energy, if that
    is given. With `one_defense`, the effect ends once its bearer has rolled a defense.
    """

    reach: Reach = "direct"
    heals: int = 0
    restores: Literal["hp", "fp"] = "hp"
    damage: str = ""
    ignores_dr: bool = False
    attack: SpellAttack | None = None
    blocks: Blocks | None = None  # its casting roll is then a defense against that
    resisted_by: ResistedBy | None = None
    effect: Effect | None = None
    points_per_level: int = 0
    one_defense: bool = False
    timed_by: Literal["energy", "cost"] | None = None  # it takes a second for each point of that
    lasting: bool = False  # it runs its course without him, and does not count as on (B238)
    daylight_at: int = 0  # the energy from which its light leaves no darkness at all
    area: SpellArea | None = None
    dispels: Literal["one", "all"] | None = None  # of the spells on its subjects, or in its area
    repeat_penalty: int = 0  # for each earlier try that day, by this caster on this subject
    once_a_day: bool = False  # for each subject, whoever casts it
    most_levels: int = 0  # unless the caster's Magery is higher (B237)
    full_cost: bool = False  # high skill takes nothing off it
    cure: SpellCure | None = None
    jolt: SpellJolt | None = None
    tires: int = 0  # the FP that a subject other than its caster loses as its effect ends
    speeds_rest: bool = False  # it is never cast: to know it is enough (B248)

    @property
    def ground(self) -> SpellArea | None:
        """The area in which its effect lies, if that has no bearer."""
        return self.area if self.effect and self.area and self.area.lingers else None


class Energy(NamedTuple):
    pool: int
    fp: int
    hp: int


def is_hostile(use: SpellUse) -> bool:
    effect = use.effect
    hinders = effect and (
        any(getattr(effect, each) < 0 for each in NUMBERS)
        or any((effect.harm, effect.no_action, effect.no_defense, effect.disables, effect.blind))
        or effect.touches("silenced")
        or any(effect.touches(each) for each in ("no_action", "no_concentration"))
        or fold(effect.makeup.filed.get("pain", ())) < 0
    )
    return not use.heals and bool(
        use.damage or use.resisted_by or use.jolt or use.attack or hinders
    )


def discount(level: int) -> int:
    """Off the cost to cast and to maintain: 1 at skill 15, and 1 more for each 5 above (B236)."""
    return max(level // 5 - 2, 0)


def casting_seconds(seconds: int, level: int) -> int:
    """Twice as long below skill 10. Half at 20, and half again for each 5 above (B236)."""
    if level < 10:
        return 2 * seconds
    return -(-seconds >> max(level // 5 - 3, 0))


def missile_seconds(energy: int, magery: int) -> int:
    """A missile grows by the caster's Magery each second (B240)."""
    return max(-(-energy // max(magery, 1)), 1)


def magic_resistance(level: int, reach: Reach, area: bool) -> tuple[int, int]:
    """What it adds to the caster's roll, and to its owner's resistance (B67, B241-242)."""
    if reach in ("missile", "jet"):
        return 0, 0
    return (0, 2 * level) if area else (-level, level)


def range_penalty(yards: int) -> int:
    """None for a subject whom he can touch (B239)."""
    return -yards if yards > 1 else 0


def owed(cost: int, outcome: Outcome, information: bool) -> int:
    """B235-236."""
    if outcome == Outcome.CRITICAL_SUCCESS:
        return 0
    return min(cost, 1) if outcome == Outcome.FAILURE and not information else cost


def shared_out(cost: int, hp: int, in_pool: int) -> Energy:
    """The HP that he chose to burn, then what the pool has, and the rest in FP."""
    burned = min(hp, cost)
    pooled = min(max(in_pool, 0), cost - burned)
    return Energy(pooled, cost - burned - pooled, burned)


def at_level(effect: Effect, levels: int) -> Effect:
    """No energy takes a number past what could have been typed."""
    levels = max(min([levels, *_room_in(effect)]), 1)
    numbers = {name: getattr(effect, name) * levels for name in NUMBERS}
    return replace(effect, **numbers, elements=tuple(_times(it, levels) for it in effect.elements))


def _room_in(effect: Effect) -> Iterator[int]:
    """How many times over each of its numbers could count."""
    yield from (MOST_BONUS // abs(value) for name in NUMBERS if (value := getattr(effect, name)))
    totals = Counter[tuple[Hook, bool]]()
    for each in effect.elements:
        if isinstance(each, BonusElement):
            totals[each.at, each.value > 0] += each.value
    yield from (bonus_range(at)[is_up] // total for (at, is_up), total in totals.items() if total)


def _times(element: Element, levels: int) -> Element:
    if not isinstance(element, BonusElement):
        return element
    return replace(element, value=element.value * levels)
