"""The fields of an attack that are worth offering to this character, and what each one does."""

from typing import Literal, get_args

from msgspec import Struct

from combat.engine.core.scene import Scene
from combat.engine.features.turns.acting import opens_turn
from combat.engine.features.weapons import weaponry
from combat.engine.features.weapons.arsenal import attacks_open_to
from rules.fighting.maneuvers import MANEUVERS, AttackManeuver
from rules.fighting.ranged import AUTOMATIC
from rules.gear.weapons import profile_of

Group = Literal["Maneuver", "Melee", "Ranged", "Situation"]


class Option(Struct, frozen=True):
    """`field` is the attack's. A `choice` takes a key of `choices`, and `fighters` takes ids."""

    field: str
    group: Group
    kind: Literal["toggle", "number", "choice", "fighters"]
    label: str
    hint: str = ""
    choices: dict[str, str] = {}
    most: int = 1000


def _title(maneuver: AttackManeuver) -> str:
    terms = MANEUVERS[maneuver]
    return f"{terms.title}: {terms.about}" if terms.about else str(terms.title)


_MANEUVER = Option(
    "maneuver", "Maneuver", "choice", "Maneuver",
    choices={each: _title(each) for each in get_args(AttackManeuver)},
)  # fmt: skip
_STYLES = {
    "": "One blow",
    "rapid_strike": "Rapid Strike: two blows at -6",
    "dual_weapon": "Two weapons, one foe: -4, and -1 to defend",
    "dual_weapon_split": "Two weapons, two foes: -4",
}
_SPRAY = {"spray": "Spray: then on to another target"}
_ARCS = {
    "front": "The front",
    "weapon_side": "The weapon side: -2 to defend, no Block",
    "shield_side": "The shield side: -2 to defend",
    "runaround": "Running round behind: -2 to defend",
    "rear": "The rear: no defense",
}
_COVERS = {
    "": "None",
    "low": "Legs hidden",
    "half": "Hidden to the chest",
    "high": "Head and hands showing",
    "full": "Out of sight",
}
_MELEE = (
    Option("deceptive", "Melee", "number", "Deceptive", "Each is -2 to hit, -1 to defend", most=10),
    Option("telegraphic", "Melee", "toggle", "Telegraphic", "+4 to hit, +2 to defend"),
    Option("feint", "Melee", "toggle", "Feint", "Lower the defense against your next attack"),
)
_EFFORT = (
    Option("mighty", "Melee", "toggle", "Mighty Blows", "1 FP: +2 damage, or +1 a die"),
    Option("flurry", "Melee", "toggle", "Flurry of Blows", "1 FP: half the Rapid Strike penalty"),
)
_DRAW_CUT = Option("draw_cut", "Melee", "toggle", "Draw cut", "A graze, with a deeper cut")
_GRAZE = Option("graze", "Situation", "number", "Graze on purpose", "Each level is -2", most=3)
_SWEEP = Option("sweep", "Ranged", "number", "Yards swept", "From the last target of the spray")
_RANGED = (
    Option("cover", "Ranged", "choice", "Cover", choices=_COVERS),
    Option("cover_dr", "Ranged", "number", "The cover's DR", "Without it, cover stops a hit"),
    Option("in_line", "Ranged", "fighters", "In the line of fire", "Each is -4, and may be hit"),
    Option("behind", "Ranged", "fighters", "Behind the target", "A miss may hit them"),
)
_SITUATION = (
    Option("arc", "Situation", "choice", "From", choices=_ARCS),
    Option("speed", "Situation", "number", "Speed", "Of a slam, a charging foe or a moving target"),
    Option("unaware", "Situation", "toggle", "By surprise", "No defense"),
    Option("unseen", "Situation", "toggle", "Unseen", "-4, and only a Dodge unless he is heard"),
    Option("beside", "Situation", "fighters", "In close combat with the target", "-2"),
)


_PERCEPTION = Option("perception", "Situation", "toggle", "Hard to notice", "Perception to dive")
_DROPPING = Option("dropping", "Ranged", "toggle", "Dropped from the air", "With Dropping skill")
_ON_THE_MAP = ("in_line", "behind", "beside", "arc")


def options_for(scene: Scene, id: int, mapped: bool = False) -> list[Option]:
    """What the map supplies is not offered to a player."""
    attacks = attacks_open_to(scene, id)
    character, graze, turn = scene[id], scene.rules.graze, scene[id].turn
    rate = max(
        (profile_of(each).rate_of_fire for each in attacks if each.is_ranged),
        default=0,
    )
    spraying = turn.sequel is not None and turn.sequel.style == "spray"
    styles = (
        {"": "The last target", **_SPRAY}
        if spraying
        else _STYLES | (_SPRAY if rate >= AUTOMATIC else {})
    )
    postures = {"": "No change"} | {
        each: each.capitalize()
        for each in ("standing", "crouching", "kneeling", "lying")
        if each != character.posture
    }
    offered: tuple[tuple[object, tuple[Option, ...]], ...] = (
        (opens_turn(scene, id) or not (turn.has_attacks or turn.suppression_shots), (_MANEUVER,)),
        (
            rate > 1 and not turn.suppression_shots,
            (Option("shots", "Maneuver", "number", "Shots", most=rate),),
        ),
        (
            spraying or not turn.sequel,
            (Option("style", "Maneuver", "choice", "Style", choices=styles),),
        ),
        (spraying, (_SWEEP,)),
        (True, _MELEE),
        (character.fp is not None, _EFFORT),
        (graze.draw_cut, (_DRAW_CUT,)),
        (rate, _RANGED),
        (True, (Option("posture", "Situation", "choice", "Step into", choices=postures),)),
        (graze.intentional, (_GRAZE,)),
        (True, _SITUATION),
        (any(weaponry.reaches_many(scene, id, each) for each in attacks), (_PERCEPTION,)),
        (any(map(weaponry.is_used_up, attacks)), (_DROPPING,)),
    )
    supplied = _ON_THE_MAP if mapped and not scene.viewer.is_gm else ()
    found = (option for applies, options in offered if applies for option in options)
    return [option for option in found if option.field not in supplied]
