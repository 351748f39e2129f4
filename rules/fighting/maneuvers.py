"""What each maneuver allows until the character's next turn (B363-366)."""

from typing import Literal, NamedTuple

from rules.core.dice import Dice
from rules.core.ratio import half_up

AttackManeuver = Literal[
    "attack", "all_out_determined", "all_out_double", "all_out_feint", "all_out_strong",
    "move_and_attack",
]  # fmt: skip
OtherManeuver = Literal[
    "do_nothing", "move", "sprint", "change_posture", "ready", "concentrate", "aim", "evaluate",
    "all_out_dodge", "all_out_parry", "all_out_block", "double_defense", "wait", "suppression_fire",
]  # fmt: skip
Maneuver = Literal[AttackManeuver, OtherManeuver, "feint"]


class Terms(NamedTuple):
    title: str
    moves: Literal["no", "step", "half", "full", "sprint"]
    about: str
    attacks: int = 0
    all_out: bool = False  # no active defense


MANEUVERS: dict[Maneuver, Terms] = {
    "attack": Terms("Attack", "step", "", 1),
    "feint": Terms("Feint", "step", "", 1),
    "all_out_determined": Terms("All-Out Attack (Determined)", "half", "+4, ranged +1", 1, True),
    "all_out_double": Terms("All-Out Attack (Double)", "half", "two melee attacks", 2, True),
    "all_out_feint": Terms("All-Out Attack (Feint)", "half", "a Feint, then an attack", 2, True),
    "all_out_strong": Terms("All-Out Attack (Strong)", "half", "+2 damage, or +1 a die", 1, True),
    "suppression_fire": Terms("Suppression Fire", "no", "shoot whoever comes into it", 0, True),
    "move_and_attack": Terms("Move and Attack", "full", "no Parry or Retreat", 1),
    "do_nothing": Terms("Do Nothing", "no", ""),
    "move": Terms("Move", "full", ""),
    "sprint": Terms("Sprint", "sprint", "no Retreat"),
    "change_posture": Terms("Change Posture", "no", ""),
    "ready": Terms("Ready", "step", ""),
    "concentrate": Terms("Concentrate", "step", ""),
    "aim": Terms("Aim", "step", "a bonus to the next shot"),
    "evaluate": Terms("Evaluate", "step", "+1 a turn to the next melee attack, up to +3"),
    "all_out_dodge": Terms("All-Out Defense (Dodge)", "half", "+2 to Dodge"),
    "all_out_parry": Terms("All-Out Defense (Parry)", "step", "+2 to Parry"),
    "all_out_block": Terms("All-Out Defense (Block)", "step", "+2 to Block"),
    "double_defense": Terms("All-Out Defense (Double)", "step", "a second defense if one fails"),
    "wait": Terms("Wait", "no", "act on someone else's turn"),
}

ALL_OUT_DEFENSE = 2
MOST_EVALUATE = 3
MOVING_MELEE, MOVING_CAP = -4, 9
DECEPTIVE_FLOOR = 10
TELEGRAPHIC, TELEGRAPHIC_DEFENSE = 4, 2  # MA113
DUAL_WEAPON, DUAL_WEAPON_DEFENSE, OFF_HAND = -4, -1, -4  # B417


def yards_allowed(maneuver: Maneuver, move: int) -> int:
    if move == 0:
        return 0
    sprint = move + max(move // 5, 1)
    yards = {"step": (move + 9) // 10, "half": half_up(move), "full": move, "sprint": sprint}
    return yards.get(MANEUVERS[maneuver].moves, 0)


def determined_bonus(ranged: bool) -> int:
    return 1 if ranged else 4


def strong_bonus(dice: Dice) -> int:
    return max(2, dice.number * dice.multiplier)


def rapid_strike_penalty(master: bool, flurry: bool) -> int:
    """B370, B357."""
    return -(6 // (2 if master else 1) // (2 if flurry else 1))


def stop_thrust_bonus(yards: int) -> int:
    return yards // 2
