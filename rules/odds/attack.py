"""The exact odds of one attack: each way that its rolls can end, taken through the pipeline."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.odds import chances
from rules.damage.body import Body, Location, Part, can_aim_at, near_miss_hits_torso
from rules.damage.criticals import NORMAL, Critical, critical_hit, is_head_blow
from rules.damage.types import Damage, DamageType, basic_damage
from rules.damage.wounding import Armor, Hit, Victim, WoundRules, wound
from rules.fighting.exposure import graze_width, hit_of
from rules.fighting.ranged import Cover, Exposure, exposure
from rules.house_rules.ruleset import easing, wound_rules
from rules.house_rules.settings import Ruleset
from rules.odds.rolls import Bullet, Ending, Landing, Surface, ToDefend, ToHit, landings

_NEGLIGIBLE = 1e-18  # no total of 23 dice or fewer is so rare
_MOST_PRODUCTS = 3_000_000  # in adding up a burst
_CLEARS_COVER = 3 / 6  # B407

Spread = dict[int, float]  # the chance of each amount of injury
Landings = tuple[tuple[Landing, float], ...]

NO_ROLL: Landings = ((Landing("miss"), 1.0),)


class Endings(Struct, frozen=True):
    """These sum to 1."""

    miss: float
    defended: float
    graze: float
    solid: float
    critical: float


class AttackOdds(Endings, frozen=True):
    """`injury` has the chance of each amount, 0 too. It is null for a burst with too many.

    `not_modeled` names the target's traits that the rules do not play in full.
    """

    injury: Spread | None
    mean_injury: float
    not_modeled: tuple[str, ...] = ()


class Payload(NamedTuple):
    """What a blow deals, and what it must get past."""

    damage: Damage
    half_damage: bool = False
    from_rear: bool = False
    hollow_point: bool = False
    partly_impact: bool = False
    dr_factor: int = 1
    cover: Cover | None = None
    cover_dr: int | None = None  # None if the cover stops everything


class Quarry(NamedTuple):
    """`armor` gives what the blow meets at a location, and what a tip slash would."""

    body: Body
    aimed: Location | None  # None if it is rolled
    victim: Victim
    armor: Callable[[Location], tuple[Armor, Armor]]


class _Impact(NamedTuple):
    """All that a wound depends on but the damage roll."""

    rules: WoundRules
    dice: Dice
    halvings: int
    hit: Hit
    victim: Victim
    armor: tuple[Armor, Armor]


def may_stray(body: Body, aimed: Location | None) -> bool:
    return aimed is not None and aimed != body.center and near_miss_hits_torso(aimed.part)


def landings_on(
    rules: Ruleset, attack: ToHit, defenses: tuple[ToDefend, ...], quarry: Quarry
) -> Landings:
    """Until a location is rolled, the torso's armor stands in."""
    torso = quarry.body.center
    surfaces = (Surface(at.pd, graze_width(rules, at)) for at in (quarry.aimed or torso, torso))
    return landings(attack, defenses, easing(rules), *surfaces)


def endings(ways: Landings) -> Endings:
    def share(ending: Ending) -> float:
        return sum((chance for landing, chance in ways if landing.ending == ending), 0.0)

    return Endings(*map(share, get_args(Ending)))


def mean_injury(rules: Ruleset, ways: Landings, payload: Payload, quarry: Quarry) -> float:
    @cache
    def mean(bullet: Bullet) -> float:
        impacts = _impacts(rules, bullet, payload, quarry).items()
        return sum(chance * _mean(impact) for impact, chance in impacts if impact)

    return sum((chance * mean(each) for way, chance in ways for each in way.bullets), 0.0)


def attack_odds(rules: Ruleset, ways: Landings, payload: Payload, quarry: Quarry) -> AttackOdds:
    @cache
    def spread(bullet: Bullet) -> Spread:
        impacts = _impacts(rules, bullet, payload, quarry).items()
        return _mixed((_spread(each) if each else {0: 1.0}, chance) for each, chance in impacts)

    means = {each: _mean_of(spread(each)) for way, _ in ways for each in way.bullets}
    mean = sum((chance * means[each] for way, chance in ways for each in way.bullets), 0.0)
    shares = endings(ways)
    return AttackOdds(
        shares.miss, shares.defended, shares.graze, shares.solid, shares.critical,
        _total(ways, spread), mean,
    )  # fmt: skip


def _total(ways: Landings, spread: Callable[[Bullet], Spread]) -> Spread | None:
    """The bullets of a burst wound independently, so their spreads are convolved."""
    sums: dict[tuple[Bullet, ...], Spread] = {(): {0: 1.0}}
    products = 0
    for bullets in (way.bullets for way, _ in ways):
        for count, bullet in enumerate(bullets, 1):
            if bullets[:count] in sums:
                continue
            earlier, latest = sums[bullets[: count - 1]], spread(bullet)
            products += len(earlier) * len(latest)
            if products > _MOST_PRODUCTS:
                return None
            total = sums[bullets[:count]] = defaultdict[int, float](float)
            for points, chance in earlier.items():
                for more, its_chance in latest.items():
                    total[points + more] += chance * its_chance
    mixed = _mixed((sums[way.bullets], chance) for way, chance in ways)
    return {points: mixed[points] for points in sorted(mixed) if mixed[points]}


def _mixed(parts: Iterable[tuple[Spread, float]]) -> Spread:
    mixed: Spread = defaultdict(float)
    for spread, weight in parts:
        for points, chance in spread.items():
            mixed[points] += weight * chance
    return mixed


def _impacts(
    rules: Ruleset, bullet: Bullet, payload: Payload, quarry: Quarry
) -> dict[_Impact | None, float]:
    """By location and critical result. None is for what the cover stops."""
    damage, settings = payload.damage, wound_rules(rules)
    found: dict[_Impact | None, float] = defaultdict(float)
    for struck, covered, chance in _places(bullet, payload, quarry):
        if covered and payload.cover_dr is None:
            found[None] += chance
            continue
        results = _criticals(struck, payload, quarry) if bullet.critical else [(struck, NORMAL, 1)]
        worn = quarry.armor(struck)
        for place, critical, rolled in results:
            if damage.type == DamageType.FATIGUE:  # it ignores hit location
                place = quarry.body.center
            hit = hit_of(damage, 0, place)._replace(
                grazes=bullet.grazes,
                from_rear=payload.from_rear,
                hollow_point=payload.hollow_point,
                partly_impact=payload.partly_impact,
                draw_cut=bullet.draw_cut,
                critical=critical,
                cover_dr=(payload.cover_dr or 0) * covered,
                dr_factor=payload.dr_factor,
            )
            armor = worn if place is struck else quarry.armor(place)
            impact = _Impact(settings, damage.dice, payload.half_damage, hit, quarry.victim, armor)
            found[impact] += chance * rolled
    return found


def _places(
    bullet: Bullet, payload: Payload, quarry: Quarry
) -> Iterator[tuple[Location, bool, float]]:
    """Where it lands, whether cover is in the way, and the chance."""
    body, cover = quarry.body, payload.cover
    if aimed := body.center if bullet.strays else quarry.aimed:
        yield aimed, cover is not None and exposure(cover, aimed.part) == Exposure.HIDDEN, 1.0
        return
    shares: dict[str, float] = defaultdict(float)
    for roll, chance in _totals(body.dice):
        place = body.rolled(roll)
        if payload.from_rear and place.part == Part.FACE:  # B399
            place = body.find("skull") or place
        shares[place.id] += chance
    for id, chance in shares.items():
        place = body.find(id) or body.center
        exposed = exposure(cover, place.part) if cover else Exposure.OPEN
        if exposed == Exposure.HALF:
            yield place, False, chance * _CLEARS_COVER
            yield place, True, chance * (1 - _CLEARS_COVER)
        else:
            yield place, exposed == Exposure.HIDDEN, chance


def _criticals(
    place: Location, payload: Payload, quarry: Quarry
) -> list[tuple[Location, Critical, float]]:
    kind = payload.damage.type
    eye = next((each for each in quarry.body.locations if each.part == Part.EYE), None)
    assert kind is not None
    reaches_eye = bool(eye) and can_aim_at(Part.EYE, kind) and not payload.from_rear
    table = _critical_table(is_head_blow(place.part, kind), reaches_eye)
    return [(eye if eye and to_eye else place, each, chance) for (each, to_eye), chance in table]


@cache
def _critical_table(
    head: bool, reaches_eye: bool
) -> tuple[tuple[tuple[Critical, bool], float], ...]:
    """Rows that injure alike are merged. Each has whether it finds the eye."""
    rows: dict[tuple[Critical, bool], float] = defaultdict(float)
    for roll, chance in _totals(3):
        row = critical_hit(roll, head, reaches_eye)
        rows[Critical(row.multiplier, row.maximum, row.gap), row.eye] += chance
    return tuple(rows.items())


@lru_cache(maxsize=64)
def _totals(dice: int) -> tuple[tuple[int, float], ...]:
    return tuple(each for each in chances(dice).items() if each[1] > _NEGLIGIBLE)


def _spread(impact: _Impact) -> Spread:
    rules, dice, halvings, hit, victim, armor = impact
    rolls = ((6 * dice.number, 1.0),) if hit.critical.maximum else _totals(dice.number)
    spread: Spread = defaultdict(float)
    for roll, chance in rolls:
        basic = basic_damage(dice, roll, hit.type, halvings, hit.critical.multiplier)
        spread[wound(rules, hit._replace(basic=basic), victim, *armor).injury] += chance
    return spread


def _mean_of(spread: Spread) -> float:
    return sum(points * chance for points, chance in spread.items())


@lru_cache(maxsize=8192)
def _mean(impact: _Impact) -> float:
    return _mean_of(_spread(impact))
