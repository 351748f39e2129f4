"""What it costs to cross a map, in movement points (B386-387)."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rules import hexes
from rules.hexes import Hex
from rules.maneuvers import MANEUVERS, Maneuver, yards_allowed

SIDESTEP = 2  # or a step back
OBSTRUCTION = 1

# What a hex costs beyond the usual, to one who enters it with this facing. None if he cannot.
Toll = Callable[[Hex, int], int | None]


class Route(NamedTuple):
    cost: int
    turned: int  # of two routes that cost the same, the one with less turning wins
    path: tuple[Hex, ...]  # from where he starts
    facing: int


def routes(
    start: Hex, facing: int, most: int, toll: Toll, halts: Container[Hex], goal: Hex | None = None
) -> Iterator[Route]:
    """The cheapest route to each hex, in order of cost. None goes on through one of `halts`.

    With a `goal`, those that could not get there for `most` are left out.
    """
    queue = [Route(0, 0, (start,), facing)]
    tried: set[tuple[Hex, int]] = set()
    reached: set[Hex] = set()
    while queue:
        route = heappop(queue)
        here = route.path[-1]
        if (here, route.facing) in tried:
            continue
        tried.add((here, route.facing))
        if here not in reached:
            reached.add(here)
            yield route
        if here in halts and here != start:
            continue
        for there, faces, cost in _steps(here, route.facing):
            if (there, faces) in tried or (extra := toll(there, faces)) is None:
                continue
            cost += route.cost + extra
            if cost + (hexes.distance(there, goal) if goal else 0) <= most:
                turned = route.turned + hexes.turns(route.facing, faces)
                heappush(queue, Route(cost, turned, (*route.path, there), faces))


def _steps(here: Hex, facing: int) -> Iterator[tuple[Hex, int, int]]:
    """Entering a front hex turns him toward it for free. Each other hex-side costs 1."""
    for direction in range(6):
        there, turns = hexes.step(here, direction), hexes.turns(facing, direction)
        yield there, direction, max(turns, 1)
        if turns > 1:
            yield there, facing, SIDESTEP


def last_turn_cost(turns: int, spent: int, move: int) -> int:
    """He ends facing as he likes. Once past half his Move, only one hex-side is free."""
    return 0 if spent <= yards_allowed("all_out_dodge", move) else max(turns - 1, 0)


def allows(maneuver: Maneuver, move: int, yards: int, cost: int) -> bool:
    """A step may go in any direction, whatever that would cost in a longer move (B386)."""
    moves = MANEUVERS[maneuver].moves
    if moves == "no" or yards == 0:
        return yards == 0
    is_step = yards <= yards_allowed("attack", move)
    return is_step or (moves != "step" and cost <= yards_allowed(maneuver, move))
