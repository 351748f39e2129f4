"""How cards and reviews speak of wounds."""

from collections.abc import Sequence
from typing import get_args

from combat.engine.features.injury.events import Severity, WoundTaken
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.fighting import A_COLLISION
from rules.core.message import Message, Words, listed, msg

OUT = {"unconscious", "mortally_wounded", "dead"}
SOMETHING = msg("injury.card.something")


def worst(wounds: Sequence[WoundTaken]) -> Severity:
    return max((each.severity for each in wounds), key=get_args(Severity).index)


def are_numbered(wounds: Sequence[WoundTaken]) -> bool:
    """Even his own wound has no numbers, if it came through an NPC's body."""
    return all(known(each.injury) is not None for each in wounds)


def knockback_of(wound: WoundTaken) -> int:
    return sums.knockback if (sums := known(wound.arithmetic)) else 0


def injury_of(points: int) -> Message:
    return msg("injury.card.injury", points=points)


def hp_of(points: int) -> Message:
    return msg("injury.card.hp", points=points)


def fp_of(points: int) -> Message:
    return msg("injury.card.fp", points=points)


def harm(wounds: Sequence[WoundTaken]) -> Words:
    """In numbers for a viewer who has them, and otherwise in a word."""
    severity = worst(wounds)
    if severity == "none" or not are_numbered(wounds):
        return msg(f"injury.card.severity.{severity}")
    injury, fatigue = sum(each.injury for each in wounds), sum(each.fatigue for each in wounds)
    costs = [injury_of(injury)] * bool(injury) + [fp_of(fatigue)] * bool(fatigue)
    cost = costs[0] if len(costs) == 1 else listed(costs)
    return msg("injury.card.major", cost=cost) if severity == "major" else cost


def placed(clause: Words, wounds: Sequence[WoundTaken]) -> Words:
    """With where they are, unless all are in the torso."""
    places = tuple(dict.fromkeys(each.location_name.lower() for each in wounds))
    if places in ((), ("torso",)):
        return clause
    return msg("injury.card.in_places", clause=clause, places=places)


def takes(who: Words, wounds: Sequence[WoundTaken]) -> Words:
    return placed(msg("injury.card.takes", who=who, harm=harm(wounds)), wounds)


def cause_of(seen: Seen[WoundTaken]) -> Words:
    """One who is run into is named as the viewer knows him."""
    wound = seen.event
    if wound.cause == A_COLLISION and wound.attacker:
        return seen.name(wound.attacker)
    return wound.cause or SOMETHING
