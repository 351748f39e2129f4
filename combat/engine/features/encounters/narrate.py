"""What a card says of an encounter, its order, surprise and hiding."""

from combat.engine.features.encounters.events import (
    EncounterEnded,
    EncounterStarted,
    OrderChanged,
    OrderRolled,
    Surprised,
    VeilChanged,
)
from combat.engine.narration.phrases import as_written, stopped
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll
from combat.engine.secrecy.visibility import Seen, known
from rules.core.message import Words, commas, duration, msg


def encounter_started(seen: Seen[EncounterStarted], story: Story) -> Words:
    fighters = commas(seen.names.values()) if seen.names else None
    return stopped(msg("encounters.card.begins", name=seen.event.name), fighters)


def order_changed(seen: Seen[OrderChanged], story: Story) -> Words:
    names = tuple(seen.names.values())
    return msg(f"encounters.card.order.{seen.event.change}", names=names, count=len(names))


def order_workings(seen: Seen[OrderRolled], story: Story) -> list[Working]:
    return [dice_roll(msg("encounters.working.tie"), as_written(seen.who), "", "B363", seen.roll)]


def encounter_ended(seen: Seen[EncounterEnded], story: Story) -> Words:
    return msg("encounters.card.over", name=seen.event.name)


def surprised(seen: Seen[Surprised], story: Story) -> Words | None:
    if not (seconds := known(seen.event.frozen)):
        return None
    return msg("encounters.card.frozen", who=seen.who, time=duration(seconds))


def veil_changed(seen: Seen[VeilChanged], story: Story) -> Words | None:
    if story.has(EncounterStarted, OrderChanged):
        return None
    names = tuple(seen.names.values())
    return msg(
        "encounters.card.hidden" if seen.event.veil else "encounters.card.shown",
        names=names,
        count=len(names),
    )
