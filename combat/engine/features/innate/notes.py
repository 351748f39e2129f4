"""What the GM must be told of an attack that strikes without being declared."""

from combat.engine.core.audience import GM_ONLY
from combat.engine.features.traits.events import Reminded, Reminder
from combat.engine.table import Table
from rules.character.sheet import Attack


def remind(table: Table, id: int, attack: Attack) -> None:
    if attack.notes:
        note = Reminder(attack.label, attack.notes, "")
        table.emit(Reminded(id, "attacking", (note,), ()), id, audience=GM_ONLY)
