"""Whom passing time could kill."""

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.features.clock import periods
from combat.engine.features.clock.events import Risk
from combat.engine.narration.time import danger_text
from combat.engine.secrecy.guards import require_gm
from rules.core.message import Words


class Passing(Struct, frozen=True):
    bleeding: bool = True


class Danger(Struct, frozen=True):
    """`harms` are the names of the effects that hurt him."""

    character: int
    risks: tuple[Risk, ...]
    harms: tuple[Words, ...]
    text: Words


class Dangers(Struct, frozen=True):
    dangers: list[Danger]


def dangers_of(scene: Scene, passing: Passing) -> Dangers:
    require_gm(scene)
    return Dangers(
        [
            Danger(
                each.character,
                each.risks,
                each.harms,
                f"{scene[each.character].name} is {danger_text(each.hp, each.risks, each.harms)}.",
            )
            for each in periods.dangers(scene, passing.bleeding)
        ]
    )
