"""The moments at which a trait reminds the GM of itself, or does something."""

from collections.abc import Iterable, Sequence

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.steps import Steps
from combat.engine.features.traits.asking import rows_on
from combat.engine.features.traits.events import Reminded, Reminder
from combat.engine.features.traits.steps import Befall
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from rules.elements.facts import Facts
from rules.elements.fold import Row
from rules.elements.hooks import Moment
from rules.elements.kinds import GrantElement, PeriodicElement, ReminderElement


def occur(table: Table, id: int, moment: Moment, true: Facts = 0) -> Steps:
    rows = rows_on(table, id, moment, true)
    return follow(table, id, moment, rows) if rows else ()


def follow(table: Table, id: int, moment: Moment, rows: Sequence[Row]) -> Steps:
    _remind(table, id, moment, rows)
    return befallings(table, id, rows)


def _remind(table: Table, id: int, moment: Moment, rows: Sequence[Row]) -> None:
    encounter = table.game.encounter
    has_heard = encounter is not None and (table[id].arrived, moment) in encounter.reminded
    due = [
        (row.label, row.element)
        for row in rows
        if isinstance(row.element, ReminderElement) and not (has_heard and row.element.once)
    ]
    if due and not _is_just_said(table, id, moment):
        notes = dict.fromkeys(Reminder(label, each.text, each.page) for label, each in due)
        event = Reminded(id, moment, tuple(notes), any(each.once for _, each in due))
        table.emit(event, id, audience=GM_ONLY)


def _is_just_said(table: Table, id: int, moment: Moment) -> bool:
    """Once does for a whole burst."""
    for entry in reversed(table.entries):
        if entry.exchange != table.exchange:
            break
        if isinstance(said := entry.event, Reminded) and (said.character, said.moment) == (
            id,
            moment,
        ):
            return moment != "begins"
    return False


def befallings(table: Table, id: int, rows: Iterable[Row]) -> Steps:
    """Of those that give the same condition, only the first."""
    steps: dict[object, Befall] = {}
    for place, row in enumerate(rows):
        if isinstance(it := row.element, GrantElement | PeriodicElement):
            is_secret = not has_open_numbers(table, id)
            steps.setdefault(
                it.gives or place, Befall(id, row.label, it, row.self_control, is_secret)
            )
    return tuple(steps.values())
