"""How the rolls of one attack can come out, and the chance of each way."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from rules.core.checks import Outcome, judge, judge_boosted, margin, succeeded
from rules.core.odds import chances
from rules.damage.grazes import (
    Defended,
    Easing,
    Trigger,
    defense_bonuses,
    graze_levels,
    judge_attack,
    judge_defense,
    judge_taking_the_hit,
    marks_on,
)
from rules.fighting.ranged import hits_dodged, hits_scored
from rules.gear.malfunctions import is_a_stoppage

NEVER = 19  # on 3d
_3D = tuple(chances(3).items())
_BOTCH_HITS = 3 / 6
_SCORES = range(-5, 18)  # beyond these, no roll's result changes

Ending = Literal["miss", "defended", "graze", "solid", "critical"]


class ToHit(NamedTuple):
    """All that the attacker knows by himself. `intended` are levels of graze."""

    skill: int
    trigger: Trigger = Trigger.OFF
    may_stray: bool = False
    boost: int = 0
    ranged: bool = False
    shots: int = 1
    recoil: int = 1
    intended: int = 0
    draw_cut: bool = False
    dud_from: int = NEVER
    malf: int = NEVER


class ToDefend(NamedTuple):
    """`score` is against a blow that comes as it was aimed, with nothing grazed yet."""

    score: int
    dodge: bool = True
    takes_the_hit: bool = False


class Surface(NamedTuple):
    """What the armor does to the rolls, where a blow is headed."""

    pd: int = 0
    width: int = 1


class Flight(NamedTuple):
    """A blow, or a burst, between the rolls."""

    hits: int
    strays: bool = False
    critical: bool = False
    intended: int = 0
    draw_cut: bool = False
    attack_grazed: bool = False
    grazing_defenses: int = 0
    settled: bool = False  # no more defenses are rolled


class Bullet(NamedTuple):
    """One hit that lands. If it is `critical`, the table is rolled."""

    strays: bool
    grazes: int
    draw_cut: bool
    critical: bool


class Landing(NamedTuple):
    ending: Ending
    bullets: tuple[Bullet, ...] = ()


class RollOdds(Struct, frozen=True):
    """For a roll against `score`. A defense's `graze` is no part of its `success`."""

    score: int
    success: float
    graze: float


def chance_that(holds: Callable[[int], object]) -> float:
    """Of a 3d total."""
    return sum(round(216 * chance) for roll, chance in _3D if holds(roll)) / 216


@lru_cache(maxsize=256)
def check_odds(score: int) -> RollOdds:
    return RollOdds(score, chance_that(lambda roll: succeeded(judge(score, roll))), 0.0)


def _defended(score: int, roll: int, trigger: Trigger, width: int, takes_the_hit: bool) -> Defended:
    if takes_the_hit:
        return judge_taking_the_hit(score, roll)
    return judge_defense(score, roll, trigger, width)


@lru_cache(maxsize=1024)
def defense_odds(score: int, trigger: Trigger, width: int, takes_the_hit: bool) -> RollOdds:
    def chance_of(result: Defended) -> float:
        return chance_that(
            lambda roll: _defended(score, roll, trigger, width, takes_the_hit) == result
        )

    return RollOdds(score, chance_of(Defended.FULLY), chance_of(Defended.PARTLY))


@lru_cache(maxsize=256)
def defense_curve(trigger: Trigger, width: int, takes_the_hit: bool) -> tuple[RollOdds, ...]:
    """The lowest score, and each at which the odds change."""
    curve: list[RollOdds] = []
    for score in _SCORES:
        odds = defense_odds(score, trigger, width, takes_the_hit)
        if not curve or (odds.success, odds.graze) != (curve[-1].success, curve[-1].graze):
            curve.append(odds)
    return tuple(curve)


@lru_cache(maxsize=1024)
def hit_chances(attack: ToHit) -> tuple[float, float]:
    """Of a hit before any defense, and of a critical one. No armor changes either."""
    flights = list(_flights(attack, width=1))
    hit = sum(chance for _, chance in flights)
    return float(hit), float(sum(chance for flight, chance in flights if flight.critical))


def _flights(attack: ToHit, width: int) -> Iterator[tuple[Flight, float]]:
    """The attack rolls that hit."""
    skill = attack.skill
    for roll, rolled in _3D:
        if roll >= attack.dud_from:
            return
        chance, shots = rolled, attack.shots
        if roll >= attack.malf:
            chance, shots = rolled * chance_that(is_a_stoppage), 1
        outcome = judge_boosted(skill, attack.boost, roll, attack.ranged)
        strike = judge_attack(skill, roll, attack.trigger, attack.may_stray, width)
        if strike.hits:
            critical = outcome == Outcome.CRITICAL_SUCCESS
            flight = Flight(
                hits=hits_scored(shots, margin(skill, roll), attack.recoil),
                strays=strike.strays,
                critical=critical,
                intended=attack.intended,
                draw_cut=attack.draw_cut,
                attack_grazed=strike.grazes,
                settled=critical,  # B381
            )
            yield flight, chance
        elif attack.intended and (outcome != Outcome.CRITICAL_FAILURE or roll >= attack.malf):
            yield Flight(hits=1), chance * _BOTCH_HITS


@lru_cache(maxsize=1024)
def landings(
    attack: ToHit, defenses: tuple[ToDefend, ...], easing: Easing, aimed: Surface, torso: Surface
) -> tuple[tuple[Landing, float], ...]:
    """Each way that it can end. The `defenses` are tried in turn, until one avoids anything."""
    flights: dict[Flight, float] = defaultdict(float)
    for flight, chance in _flights(attack, aimed.width):
        flights[flight] += chance
    ends: dict[Landing, float] = defaultdict(float, {Landing("miss"): 1 - sum(flights.values())})
    counted = sum(defense_bonuses(easing, aimed.pd, False, False))
    for defense in defenses:
        before, flights = flights, defaultdict(float)
        for flight, chance in before.items():
            pd, width = torso if flight.strays else aimed
            eased = defense_bonuses(easing, pd, flight.attack_grazed, flight.grazing_defenses > 0)
            faced = defense._replace(score=defense.score - counted + sum(eased))
            for roll, rolled in _3D:
                flights[_met(flight, faced, roll, attack.trigger, width)] += chance * rolled
    for flight, chance in flights.items():
        ends[_landing(flight, easing.stacking)] += chance
    return tuple(ends.items())


def _met(flight: Flight, defense: ToDefend, roll: int, trigger: Trigger, width: int) -> Flight:
    if flight.settled:
        return flight
    result = _defended(defense.score, roll, trigger, width, defense.takes_the_hit)
    if result == Defended.NOT:
        return flight
    if result == Defended.PARTLY:
        return flight._replace(grazing_defenses=flight.grazing_defenses + 1)
    perfect = judge(defense.score, roll) == Outcome.CRITICAL_SUCCESS
    avoided = hits_dodged(flight.hits, margin(defense.score, roll), perfect) if defense.dodge else 1
    return flight._replace(hits=flight.hits - avoided, settled=True)


def _landing(flight: Flight, stacking: bool) -> Landing:
    """A burst is a graze only if every bullet is. A graze on purpose takes no critical result."""
    if flight.hits == 0:
        return Landing("defended")
    declared, rolls = (
        flight.intended + flight.draw_cut,
        flight.attack_grazed + flight.grazing_defenses,
    )
    bullets = tuple(
        Bullet(
            flight.strays,
            declared + graze_levels(marks_on(index, flight.hits, rolls), stacking),
            flight.draw_cut,
            flight.critical and index == 0 and not flight.intended,
        )
        for index in range(flight.hits)
    )
    if flight.critical:
        return Landing("critical", bullets)
    return Landing("graze" if all(each.grazes for each in bullets) else "solid", bullets)
