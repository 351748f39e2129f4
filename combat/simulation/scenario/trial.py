"""What is asked of a scenario. Jobs store this, so a released field never changes its meaning."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.simulation.scenario.format import Scenario, Written
from rules.core.seeded import LARGEST_SEED

MOST_FIGHTS = 10_000_000

Engine = Literal["kernel", "live"]
GrazeRule = Literal["none", "2009", "2023", "1.5"]
ToughnessRule = Literal["off", "on", "free"]
Number = Literal["count", "dr", "skill", "hp", "toughness", "yards"]


class Comparison(Written, frozen=True):
    """Each of `grazes` with each of `toughness`. An empty list leaves the scenario's own rule."""

    grazes: Annotated[tuple[GrazeRule, ...], Meta(max_length=4)] = ()
    toughness: Annotated[tuple[ToughnessRule, ...], Meta(max_length=3)] = ()


class Sweep(Written, frozen=True):
    """A `count` or `yards` is set to each of the `values`, and any other number changed by it.

    It is for one of that `side`'s fighters, counted from 0, or else for all of them.
    """

    number: Number
    values: Annotated[
        tuple[Annotated[int, Meta(ge=-10_000, le=10_000)], ...], Meta(min_length=1, max_length=12)
    ]
    side: Annotated[int, Meta(ge=0, le=1)] = 1
    fighter: Annotated[int, Meta(ge=0)] | None = None


class Trial(Written, frozen=True):
    """`fights` is for each variant. With a `precision`, it stops sooner if every win rate is
    known to within that much, at 95% confidence."""

    scenario: Scenario
    fights: Annotated[int, Meta(ge=1)] | None = None
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)] | None = None
    precision: Annotated[float, Meta(gt=0, lt=0.5)] | None = None
    engine: Literal["auto", Engine] = "auto"
    compare: Comparison | None = None
    sweep: Sweep | None = None
