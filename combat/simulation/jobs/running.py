"""Plays a plan's fights, and counts what came of them. The web process never imports this."""

from itertools import pairwise
from threading import Event
from typing import TYPE_CHECKING

import numpy as np

from combat.simulation.jobs.plan import Plan, Variant
from combat.simulation.kernel.layout import Numbers
from combat.simulation.reference.bout import Bout
from combat.simulation.report.outcome import Ending, Lot
from combat.simulation.report.tally import INJURY_BANDS, Course, Extreme, Tally
from combat.simulation.scenario.lineup import FOES, PARTY, Lineup

if TYPE_CHECKING:
    from combat.simulation.kernel.compiled import Kernel


class Reference:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup

    def play(
        self, seed: int, fights: range, unwanted: Event | None = None
    ) -> tuple[Numbers, Numbers]:
        """As the kernel gives them."""
        bouts = (Bout(self.lineup, seed, fight, unwanted=unwanted) for fight in fights)
        endings, lots = zip(*((bout.ending(), bout.lots()) for bout in bouts), strict=True)
        return np.array(endings, np.int64), np.array(lots, np.int64).transpose(1, 2, 0)


def _engine(variant: Variant) -> "Kernel | Reference":
    if variant.engine == "live":
        return Reference(variant.lineup)
    from combat.simulation.kernel.compiled import Kernel  # importing numba takes a second

    return Kernel(variant.lineup)


class FightRunner:
    """Making one compiles the kernel, if it is needed and not on disk yet."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.engines = plan, [_engine(each) for each in plan.variants]

    def play(self, fights: range, unwanted: Event | None = None) -> list[Tally]:
        """Raises Abandoned soon after `unwanted` is set."""
        return [
            _count(variant.lineup, fights, *engine.play(self.plan.seed, fights, unwanted))
            for variant, engine in zip(self.plan.variants, self.engines, strict=True)
        ]


def _count(lineup: Lineup, fights: range, endings: Numbers, lots: Numbers) -> Tally:
    ending = dict(zip(Ending._fields, endings.T, strict=True))
    size = sum(each.side == PARTY for each in lineup.entrants)
    party = dict(zip(Lot._fields, lots[:size].sum(axis=0), strict=True))
    courses, firsts, counts = np.unique(
        ending["winner"] << 32 | party["killed"] << 16 | ending["turns"], True, return_counts=True
    )
    # What the party paid: its dead first, then the outcome, the fallen, and the injury.
    outcome = (ending["winner"] != PARTY).astype(np.int64) + (ending["winner"] == FOES)
    cost = party["killed"] << 44 | outcome << 40 | party["knocked_out"] << 32
    cost |= party["injury"].clip(0, 2**32 - 1)
    injuries = lots[:, Lot._fields.index("injury")]
    return Tally(
        fights=len(fights),
        attacks=int(ending["attacks"].sum()),
        courses=[
            Course(key >> 32, key >> 16 & 0xFFFF, key & 0xFFFF, count, fights[first])
            for key, count, first in zip(
                courses.tolist(), counts.tolist(), firsts.tolist(), strict=True
            )
        ],
        lots=lots.sum(axis=2).tolist(),
        bands=[_bands(row, lineup.scene.sheet(id).hp) for id, row in enumerate(injuries, 1)],
        worst=Extreme(-int(cost.max()), fights[int(cost.argmax())]),
        best=Extreme(int(cost.min()), fights[int(cost.argmin())]),
    )


def _bands(injuries: Numbers, hp: int) -> list[int]:
    least = (max((halves * hp + 1) // 2, 1) for halves in INJURY_BANDS)
    reached = [len(injuries), *(int(np.count_nonzero(injuries >= each)) for each in least), 0]
    return [more - fewer for more, fewer in pairwise(reached)]
