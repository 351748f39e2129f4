"""What the GM is to keep in mind while a character acts."""

from typing import get_args

from combat.engine.core.scene import Scene
from combat.engine.features.traits.events import Reminder
from rules.elements.hooks import Moment
from rules.elements.kinds import ReminderElement

_MOMENTS: tuple[Moment, ...] = get_args(Moment)
_OF_HIS_TURN: tuple[Moment, ...] = (
    "fight_begins", "turn", "moving", "attacking", "casting", "grappling",
)  # fmt: skip


def reminders_for(scene: Scene, id: int) -> tuple[Reminder, ...]:
    """Those that bear on what he does, and any other that the log tells only once."""
    filed = scene.sheet(id).makeup.filed
    found = (
        Reminder(row.label, it.text, it.page)
        for moment in _MOMENTS
        for row in filed.get(moment, ())
        if isinstance(it := row.element, ReminderElement) and (it.once or moment in _OF_HIS_TURN)
    )
    return tuple(dict.fromkeys(found))
