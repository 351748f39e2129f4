"""A briefing and its tallies, as chances and means."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from combat.simulation.report.briefing import Briefing, Combatant, VariantBriefing
from combat.simulation.report.outcome import Lot
from combat.simulation.report.tally import Course, Tally, interval, is_precise
from combat.simulation.scenario.format import Tactics
from combat.simulation.scenario.lineup import DRAW, FOES, PARTY
from combat.simulation.scenario.trial import Engine
from rules.core.message import Message, Words, msg
from rules.house_rules.ruleset import RulesetSpec


class Estimate(Struct, frozen=True):
    """With its 95% interval."""

    chance: float
    low: float
    high: float


class Prognosis(Struct, frozen=True):
    """Chances, and means for a fight. `injury` is the chance of none, of less than half his HP,
    of less than all, of less than twice, and of more."""

    name: str
    side: int
    hp: int
    tactics: Tactics
    conduct: Words
    knocked_out: float
    crippled: float
    killed: float
    gave_up: float
    mean_injury: float
    injury: list[float]
    hits_taken: float
    grazes_taken: float


class Notable(Struct, frozen=True):
    """The numbers of fights to watch. Worst and best are for the party."""

    typical: int
    worst: int
    best: int
    longest: int


class VariantReport(Struct, frozen=True):
    """It speaks for the party. `deaths` and `turns` are the chance of each number, from 0."""

    title: Words
    engine: Engine
    why: Words
    rules: RulesetSpec
    win: Estimate
    loss: Estimate
    draw: Estimate
    any_death: Estimate
    deaths: list[float]
    mean_turns: float
    turns: list[float]
    fighters: list[Prognosis]
    notable: Notable


class SimulationReport(Struct, frozen=True):
    """`fights` were played in each variant, with `attacks` rolls in all, in `seconds` of work.

    `is_precise` is false if they were too few for the `precision` that was asked for.
    """

    name: str
    sides: list[str]
    seed: int
    fights: int
    attacks: int
    seconds: float
    engine: Literal[Engine, "both"]
    precision: float | None
    is_precise: bool
    yards: int | None
    turn_limit: int
    rules_hash: str
    not_modeled: list[Words]
    left_out: tuple[str, ...]  # for being down
    variants: list[VariantReport]


def report_of(briefing: Briefing, tallies: list[Tally], seconds: float) -> SimulationReport:
    engines = {each.engine for each in briefing.variants}
    kept = (
        "name",
        "sides",
        "seed",
        "precision",
        "yards",
        "turn_limit",
        "rules_hash",
        "not_modeled",
        "left_out",
    )
    return SimulationReport(
        **{name: getattr(briefing, name) for name in kept},
        fights=tallies[0].fights,
        attacks=sum(each.attacks for each in tallies),
        seconds=seconds,
        is_precise=all(is_precise(each, briefing.precision or 1) for each in tallies),
        engine=engines.pop() if len(engines) == 1 else "both",
        variants=list(map(_variant, briefing.variants, tallies)),
    )


def summary_of(briefing: Briefing, tallies: list[Tally]) -> Message:
    wins = [each.won_by(PARTY) / each.fights for each in tallies]
    if len(wins) == 1:
        return msg("report.victory", share=wins[0])
    first, last = (
        msg("report.variant_share", share=wins[n], title=briefing.variants[n].title)
        for n in (0, -1)
    )
    return msg("report.victories", first=first, last=last)


def _variant(briefed: VariantBriefing, tally: Tally) -> VariantReport:
    def rate(count: int) -> Estimate:
        return Estimate(count / tally.fights, *interval(count, tally.fights))

    courses = tally.courses
    longest = min(courses, key=lambda each: (-each.turns, each.first))
    rows = zip(briefed.fighters, tally.lots, tally.bands, strict=True)
    return VariantReport(
        **{name: each for name, each in asdict(briefed).items() if name != "fighters"},
        win=rate(tally.won_by(PARTY)),
        loss=rate(tally.won_by(FOES)),
        draw=rate(tally.won_by(DRAW)),
        any_death=rate(sum(each.count for each in courses if each.party_killed)),
        deaths=_chances((each.party_killed, each.count) for each in courses),
        mean_turns=sum(each.turns * each.count for each in courses) / tally.fights,
        turns=_chances((each.turns, each.count) for each in courses),
        fighters=[_prognosis(fighter, Lot(*sums), bands) for fighter, sums, bands in rows],
        notable=Notable(_typical(courses), tally.worst.fight, tally.best.fight, longest.first),
    )


def _chances(counts: Iterable[tuple[int, int]]) -> list[float]:
    totals: Counter[int] = Counter()
    for number, count in counts:
        totals[number] += count
    fights = totals.total()
    return [totals[number] / fights for number in range(max(totals) + 1)]


def _typical(courses: list[Course]) -> int:
    """The likeliest outcome, with the middle number of dead for it, at its middle length."""
    winner = max((PARTY, FOES, DRAW), key=lambda side: _count(courses, side))
    alike = [each for each in courses if each.winner == winner]
    killed = _middle(alike).party_killed
    return _middle([each for each in alike if each.party_killed == killed]).first


def _count(courses: list[Course], winner: int) -> int:
    return sum(each.count for each in courses if each.winner == winner)


def _middle(courses: list[Course]) -> Course:
    reached = list(accumulate(each.count for each in courses))
    return next(each for each, n in zip(courses, reached, strict=True) if 2 * n >= reached[-1])


def _prognosis(fighter: Combatant, sums: Lot, bands: list[int]) -> Prognosis:
    fights = sum(bands)
    return Prognosis(
        name=fighter.name,
        side=fighter.side,
        hp=fighter.hp,
        tactics=fighter.tactics,
        conduct=fighter.conduct,
        knocked_out=sums.knocked_out / fights,
        crippled=sums.crippled / fights,
        killed=sums.killed / fights,
        gave_up=sums.gave_up / fights,
        mean_injury=sums.injury / fights,
        injury=[each / fights for each in bands],
        hits_taken=sums.hits / fights,
        grazes_taken=sums.grazes / fights,
    )
