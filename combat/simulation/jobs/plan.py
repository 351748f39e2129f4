"""A trial with everything settled: its variants, their engines, and the chunks of the work."""

import secrets
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.simulation.kernel.coverage import beyond_the_kernel
from combat.simulation.report.tally import Tally, is_precise
from combat.simulation.scenario.faults import fault_in
from combat.simulation.scenario.lineup import Lineup, line_up
from combat.simulation.scenario.trial import MOST_FIGHTS, Engine, Trial
from combat.simulation.scenario.variants import variants_of
from rules.core.message import Message, Words, msg

_USUAL_FIGHTS: dict[Engine, int] = {"kernel": 10_000, "live": 200}
# What one fighter costs in one fight, and what a chunk of about half a second does.
_COST: dict[Engine, int] = {"kernel": 1, "live": 5000}
_CHUNK = 320_000
_USUAL_TURNS = 100
_FIRST_LOOK = 100  # fights
_REASONS_TOLD = 3


class Variant(NamedTuple):
    title: Words
    lineup: Lineup
    engine: Engine
    why: Message


class Plan(NamedTuple):
    """Its `trial` has the seed filled in."""

    trial: Trial
    variants: list[Variant]
    seed: int
    fights: int

    def chunks(self) -> Iterator[range]:
        """Of fights, each to be played in every variant."""
        cost = sum(_COST[each.engine] * len(each.lineup.entrants) for each in self.variants)
        cost *= max(self.trial.scenario.turn_limit // _USUAL_TURNS, 1)
        return chunks_of(range(self.fights), max(_CHUNK // cost, 1), self.trial.precision)


def chunks_of(fights: range, size: int, precision: float | None) -> Iterator[range]:
    """With a `precision`, one ends wherever `is_enough` looks."""
    first = fights.start
    while first < fights.stop:
        look = _FIRST_LOOK << (first // _FIRST_LOOK).bit_length() if precision else fights.stop
        last = min(first + size, fights.stop, look)
        yield range(first, last)
        first = last


def is_enough(tallies: list[Tally], precision: float | None) -> bool:
    """It looks after 100, 200, 400 fights and so on, whatever the engine and the chunks."""
    looks, over = divmod(tallies[0].fights, _FIRST_LOOK)
    if precision is None or over or looks.bit_count() != 1:
        return False
    return all(is_precise(each, precision) for each in tallies)


@cache
def has_numba() -> bool:
    return find_spec("numba") is not None


def plan_of(trial: Trial) -> Plan:
    """Raises a Refusal that names whatever is wrong with it."""
    variants = [_variant(title, line_up(each), trial) for title, each in variants_of(trial).items()]
    usual = min(_USUAL_FIGHTS[each.engine] for each in variants)
    most = MOST_FIGHTS // len(variants)
    fights = trial.fights or (100 * usual // len(variants) if trial.precision else usual)
    if fights > most:
        message = msg("simulation.too_many_fights", count=MOST_FIGHTS, asked=fights * len(variants))
        raise fault_in("fights", "too_many_fights", message)
    seed = secrets.randbelow(10**9) if trial.seed is None else trial.seed
    return Plan(replace(trial, seed=seed), variants, seed, fights)


def _variant(title: Words, lineup: Lineup, trial: Trial) -> Variant:
    if trial.engine == "live":
        return Variant(title, lineup, "live", msg("simulation.live_asked_for"))
    reasons = beyond_the_kernel(lineup) if has_numba() else [msg("kernel.no_numba")]
    if not reasons:
        return Variant(title, lineup, "kernel", msg("simulation.kernel_covers"))
    why = msg("simulation.beyond_the_kernel", reasons=tuple(reasons[:_REASONS_TOLD]))
    if trial.engine == "kernel":
        raise Refusal("beyond_the_kernel", why, "engine")
    return Variant(title, lineup, "live", why)
