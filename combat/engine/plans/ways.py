"""Getting out of the way: a dive for cover, and where it or a Retreat can go (B377)."""

from msgspec import Struct

from combat.engine import condition, survey
from combat.engine.blow import Blast, Blow
from combat.engine.commands.acts import Answer
from combat.engine.gauge import Gauge, Peril, gauge_of
from combat.engine.plans.guards import Guard, dodge_against
from combat.engine.refusal import Refusal
from combat.engine.scene import Scene
from rules.space import hexes
from rules.space.hexes import DIRECTIONS, Hex


class Way(Struct, frozen=True):
    """A hex to step to. Send it as `to` with the answer."""

    to: Hex
    label: str


def dive_of(scene: Scene, id: int) -> Guard:
    """A Dodge, as against a bullet: no shield helps."""
    dodge = dodge_against(
        scene, Blow(target=id, cause="", damage="", location=None, delivery="shot")
    )
    return dodge._replace(score=dodge.score.plus("diving", scene.rules.explosions.dive_bonus))


def can_step(scene: Scene, id: int) -> bool:
    return condition.move(scene, id) > 0 and not condition.is_grappling(scene, id)


def dives_open_to(gauge: Gauge, id: int) -> list[tuple[Hex, Peril]]:
    """The best first: out of harm's way, or else farthest off. His own hex is among them."""
    scene, token = gauge.scene, gauge.scene[id].token
    if token is None or gauge.zone is None or gauge.ruling(id).yards is not None:
        return []
    steps = survey.ways_out(scene, id, gauge.zone.center, True) if can_step(scene, id) else []
    found = [(hex, after) for hex in (token.hex, *steps) if (after := gauge.after_diving(id, hex))]
    return sorted(found, key=lambda each: (each[1].is_caught, -each[1].yards * each[1].is_caught))


def ways_to_dive(scene: Scene, blast: Blast, id: int) -> list[Way]:
    """By what he knows of the walls."""
    token = scene[id].token
    if token is None:
        return []
    gauge = gauge_of(scene, blast)
    gauge.ground = survey.terrain_for(scene, id)
    ways = []
    for hex, after in dives_open_to(gauge, id):
        where = "behind cover" if after.sheltered else f"{after.yards} yd from it"
        ways.append(Way(hex, f"{way_name(token.hex, hex)}: {where if after.inside else 'clear'}"))
    return ways


def ways_to_retreat(scene: Scene, blow: Blow) -> list[Way]:
    token = scene[blow.target].token
    if not (token and blow.line and blow.delivery == "melee"):
        return []
    free = survey.retreats(scene, blow.target, blow.line[0])
    return [Way(hex, way_name(token.hex, hex)) for hex in free]


def way_name(start: Hex, hex: Hex) -> str:
    return "On the spot" if hex == start else DIRECTIONS[hexes.bearing(start, hex)].capitalize()


def chosen_way(ways: list[Way], answer: Answer) -> Hex | None:
    if answer.to is None:
        return ways[0].to if ways else None
    if all(way.to != answer.to for way in ways):
        raise Refusal("bad_answer", "That hex is not one of the prompt's ways.", "to")
    return answer.to
