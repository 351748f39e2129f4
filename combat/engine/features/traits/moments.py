"""The moments at which a trait reminds the GM of itself, or does something."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.steps import Steps
from combat.engine.features.traits.asking import rows_on
from combat.engine.features.traits.events import Reminded, Reminder
from combat.engine.features.traits.steps import Befall
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from rules.core.message import Words
from rules.elements.facts import Facts
from rules.elements.fold import Row
from rules.elements.hooks import Moment
from rules.elements.kinds import GrantElement, PeriodicElement, ReminderElement, When


def occur(table: Table, id: int, moment: Moment, true: Facts = 0) -> Steps:
    rows = rows_on(table, id, moment, true)
    return follow(table, id, moment, rows) if rows else ()


def follow(table: Table, id: int, moment: Moment, rows: Sequence[Row]) -> Steps:
    _remind(table, id, moment, rows)
    return befallings(table, id, rows)


def _remind(table: Table, id: int, moment: Moment, rows: Sequence[Row]) -> None:
    given, sheet = table.game.encounter.reminded if table.game.encounter else (), table[id].arrived
    due: dict[Reminder, str | None] = {}
    for row in rows:
        if isinstance(it := row.element, ReminderElement):
            topic = _topic(row) if it.once else None
            if (sheet, moment, topic) not in given:
                due[Reminder(row.label, it.text, it.page)] = topic
    for said in _just_said(table, id) if due else ():
        due.pop(said, None)
    if due:
        topics = dict.fromkeys(each for each in due.values() if each is not None)
        table.emit(Reminded(id, moment, tuple(due), tuple(topics)), id, audience=GM_ONLY)


def remind_of(table: Table, id: int, moment: Moment, what: Words, page: str) -> None:
    """Of something that is no trait, such as a spell."""
    table.emit(Reminded(id, moment, (Reminder(what, "", page),), ()), id, audience=GM_ONLY)


def _topic(row: Row) -> str:
    """Those with no `when` all come up together, and so share one."""
    return "" if row.element.when == When() else row.entry or repr(row.label)


def _just_said(table: Table, id: int) -> Iterator[Reminder]:
    """Once does for a whole burst."""
    for entry in takewhile(lambda each: each.exchange == table.exchange, reversed(table.entries)):
        if isinstance(entry.event, Reminded) and entry.event.character == id:
            yield from entry.event.reminders


def befallings(table: Table, id: int, rows: Iterable[Row]) -> Steps:
    """Of those that give the same condition, only the first."""
    steps: dict[object, Befall] = {}
    for place, row in enumerate(rows):
        if isinstance(it := row.element, GrantElement | PeriodicElement):
            is_secret = not has_open_numbers(table, id)
            steps.setdefault(
                it.gives or place, Befall(id, row.label, it, row.self_control, is_secret, row.entry)
            )
    return tuple(steps.values())
