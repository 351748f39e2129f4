"""What makes an exchange stand out."""

from typing import Literal

from combat.engine.features.attacks.events import AttackRolled, Foiled
from combat.engine.features.blasts.events import Detonated
from combat.engine.features.checks.events import CheckMade
from combat.engine.features.contests.events import ContestBegan
from combat.engine.features.defenses.events import DefenseRolled
from combat.engine.features.injury.events import StatusChanged, WoundTaken
from combat.engine.features.injury.phrases import OUT
from combat.engine.features.spells.events import SpellCast
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import AnySeen, known

# The gravest first.
Mark = Literal["death", "knockout", "critical", "blast", "contest", "graze", "wound"]


def marks_of(story: Story) -> list[Mark]:
    gained = [set(each.event.gained) for each in story.all(StatusChanged)]
    wounds = [each.event for each in story.all(WoundTaken)]
    glances = any(each.event.by == "graze" for each in story.all(Foiled))
    found: dict[Mark, bool] = {
        "death": any("dead" in each for each in gained),
        "knockout": any(each & OUT and "dead" not in each for each in gained),
        "critical": any(map(_is_critical, story.events)),
        "blast": story.has(Detonated),
        "contest": story.has(ContestBegan),
        "graze": glances or any(each.grazes for each in wounds),
        "wound": any(each.severity != "none" for each in wounds),
    }
    return [mark for mark, holds in found.items() if holds]


def _is_critical(seen: AnySeen) -> bool:
    event = seen.event
    if isinstance(event, (AttackRolled, DefenseRolled, SpellCast, CheckMade)):
        return known(event.outcome) in ("critical_success", "critical_failure")
    return False
