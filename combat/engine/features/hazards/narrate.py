"""What a card says of hazards, and the arithmetic beneath."""

from combat.engine.features.hazards.events import (
    FlamesBeaten,
    NearedTheEdge,
    Plunged,
    Poisoned,
    Wearied,
)
from combat.engine.narration.phrases import labeled, stopped
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, sums_of
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, duration, msg, yards
from rules.health.falling import mass_of
from rules.health.poisons import for_doses


def plunged(seen: Seen[Plunged], story: Story) -> Words:
    fall, height = seen.event, yards(seen.event.yards)
    if seen.has_numbers and not fall.counts:
        return msg("hazards.card.lands_unhurt", who=seen.who, height=height)
    if fall.hard:
        return msg("hazards.card.falls", who=seen.who, height=height)
    return msg("hazards.card.falls_softly", who=seen.who, height=height)


def sums_of_fall(fall: Plunged) -> Words:
    return msg(
        "hazards.working.hard_fall" if fall.hard else "hazards.working.soft_fall",
        height=yards(fall.counts),
        speed=fall.speed,
        hp=fall.hp,
        dice=mass_of(fall.hp, fall.hard) * fall.speed / 100,
    )


def plunge_workings(seen: Seen[Plunged], story: Story) -> list[Working]:
    if not (seen.has_numbers and seen.event.counts):
        return []
    return [Working(msg("event.plunged"), sums_of_fall(seen.event), seen.event.damage, "B431")]


def neared_the_edge(seen: Seen[NearedTheEdge], story: Story) -> Words:
    height = seen.event.yards
    return msg("hazards.card.near_the_edge", who=seen.who, height=yards(height))


def flames_beaten(seen: Seen[FlamesBeaten], story: Story) -> Words:
    beaten = seen.event
    if beaten.by != beaten.character:
        beats = msg("hazards.card.beats_another", who=seen.name(beaten.by), other=seen.who)
    else:
        beats = msg(
            "hazards.card.beats" if beaten.needed == 1 else "hazards.card.rolls", who=seen.who
        )
    if beaten.needed == 1:
        return stopped(beats)
    return stopped(beats, msg("hazards.card.readies", done=beaten.readies, needed=beaten.needed))


def poisoned(seen: Seen[Poisoned], story: Story) -> Words:
    exposed = msg("hazards.card.exposed", who=seen.who, poison=seen.event.name)
    is_more = seen.has_numbers and seen.event.doses > 1
    return stopped(exposed, msg("hazards.card.doses", doses=seen.event.doses) if is_more else None)


def poison_workings(seen: Seen[Poisoned], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    doses = seen.event.doses
    more = msg("hazards.working.doses", doses=doses, penalty=for_doses(doses))
    text = labeled(seen.who, more if doses > 1 else msg("hazards.working.one_dose"))
    return [Working(msg("event.poisoned"), text, seen.event.name, seen.event.page or "B437")]


def weariness_workings(seen: Seen[Wearied], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    cost = seen.event
    sums = msg("hazards.working.after", time=duration(cost.seconds), sums=sums_of(cost.fp))
    if cost.halved_by:
        sums = msg("hazards.working.halved", sums=sums, trait=cost.halved_by)
    return [Working(msg("event.wearied"), labeled(seen.who, sums), "", "B426")]
