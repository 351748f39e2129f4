"""What a card says of hazards, and the arithmetic beneath."""

from combat.engine.features.hazards.events import NearedTheEdge, Plunged
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg, yards
from rules.health.falling import mass_of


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
