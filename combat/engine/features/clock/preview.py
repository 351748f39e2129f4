"""Whom passing time could kill."""

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.features.clock import periodic_rolls
from combat.engine.features.clock.events import Risk
from combat.engine.features.clock.narrate import dangers_in
from combat.engine.features.medicine import care
from combat.engine.secrecy.guards import require_gm
from rules.core.message import Words, msg


class Passing(Struct, frozen=True):
    bleeding: bool = True


class Danger(Struct, frozen=True):
    """`harms` are the names of the effects that hurt him."""

    character: int
    risks: tuple[Risk, ...]
    harms: tuple[Words, ...]
    text: Words


class Physician(Struct, frozen=True):
    character: int
    skill: Words
    level: int
    is_default: bool


class Dangers(Struct, frozen=True):
    dangers: list[Danger]
    physicians: list[Physician] = []  # who are able to give care


def dangers_of(scene: Scene, passing: Passing) -> Dangers:
    require_gm(scene)
    usual = care.chosen(scene)
    return Dangers(
        [
            Danger(
                each.character,
                each.risks,
                each.harms,
                msg(
                    "clock.in_danger",
                    who=scene[each.character].name,
                    hp=each.hp,
                    dangers=dangers_in(each),
                ),
            )
            for each in periodic_rolls.dangers(scene, passing.bleeding)
        ],
        [
            Physician(id, skill.label, skill.total, usual is not None and id == usual.physician)
            for id, skill in care.physicians(scene)
        ],
    )
