"""What comes round by the clock: Regeneration (B80), and harm that goes on.

Each function takes the `run` of the rows' own clock, in seconds.
"""

from collections.abc import Iterator, Sequence

from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.injury import ablation, status
from combat.engine.features.traits import asking, moments
from combat.engine.table import Table
from rules.elements.facts import OF_HIMSELF, Facts
from rules.elements.fold import Row, holding
from rules.elements.kinds import PeriodicElement
from rules.health import healing


def waits(scene: Scene, id: int, rows: Sequence[Row], run: int) -> Iterator[int]:
    """Until each next does something. Healing is done in one go, when he would be whole."""
    for _, it in _holding(scene, id, rows):
        to_the_next = it.every - run % it.every
        if not it.heal:
            yield to_the_next
        elif left := max(_mendable(scene, id), ablation.lost(scene, id)):
            each_time = healing.in_proportion(it.heal, scene.sheet(id).hp)
            yield to_the_next + (left - 1) // each_time * it.every


def come_round(table: Table, id: int, rows: Sequence[Row], run: int, seconds: int) -> Steps:
    """So many `seconds` of the `run` have just gone by."""
    due = []
    for row, it in _holding(table, id, rows):
        times = run // it.every - max(run - seconds, 0) // it.every
        if times and it.heal:
            points = healing.in_proportion(it.heal * times, table.sheet(id).hp)
            hp = min(points, _mendable(table, id))
            status.change_vitals(table, id, row.label, hp=hp, discreet=True, regenerated=True)
            ablation.mend(table, id, points)
        elif times:
            due.append(row)
    return moments.befallings(table, id, due)


def _holding(scene: Scene, id: int, rows: Sequence[Row]) -> Iterator[tuple[Row, PeriodicElement]]:
    """What a row asks of a blow was settled when the wound was taken."""
    if rows and "dead" not in scene[id].conditions:
        true = asking.facts_about(scene, id)
        for row in rows:
            of_the_blow = (row.all | row.any) & ~row.none & ~OF_HIMSELF
            if isinstance(row.element, PeriodicElement) and holding([row], true | of_the_blow):
                yield row, row.element


def _mendable(scene: Scene, id: int) -> int:
    return max(scene.sheet(id).hp - scene[id].hp - scene[id].beyond_regeneration, 0)


def is_beyond_regeneration(scene: Scene, id: int, true: Facts) -> bool:
    """Whether he regenerates, but not injury from a blow with these facts."""

    def heals(rows: Sequence[Row]) -> bool:
        return any(isinstance(row.element, PeriodicElement) and row.element.heal for row in rows)

    every = [*asking.every_row(scene, id, "periodic"), *scene.makeup(id).switched]
    of_blows = [row._replace(all=row.all & ~OF_HIMSELF, any=row.any & ~OF_HIMSELF) for row in every]
    return heals(every) and not heals(holding(of_blows, true))


def of_his_traits(scene: Scene, id: int) -> tuple[Sequence[Row], int]:
    """The rows, and their clock: it starts again whenever he is first hurt."""
    rows = scene.makeup(id).filed.get("periodic", ())
    return rows, scene.game.clock - scene[id].since.hurt
