"""What each maneuver allows until the character's next turn (B363-366)."""

from typing import Literal, NamedTuple

from rules.core.dice import Dice
from rules.core.message import Message, Words, msg
from rules.core.ratio import half_up

AttackManeuver = Literal[
    "attack", "all_out_determined", "all_out_double", "all_out_feint", "all_out_strong",
    "move_and_attack", "whirlwind",
]  # fmt: skip
OtherManeuver = Literal[
    "do_nothing", "move", "sprint", "change_posture", "ready", "concentrate", "aim", "evaluate",
    "all_out_dodge", "all_out_parry", "all_out_block", "double_defense", "wait", "suppression_fire",
]  # fmt: skip
Maneuver = Literal[AttackManeuver, OtherManeuver, "feint"]


class Terms(NamedTuple):
    maneuver: Maneuver
    moves: Literal["no", "step", "half", "full", "sprint"]
    attacks: int = 0
    all_out: bool = False  # no active defense

    @property
    def title(self) -> Message:
        return msg(f"maneuver.{self.maneuver}")

    @property
    def about(self) -> Words:
        return _HINTS.get(self.maneuver, "")


_TERMS = (
    Terms("attack", "step", attacks=1),
    Terms("feint", "step", attacks=1),
    Terms("all_out_determined", "half", attacks=1, all_out=True),
    Terms("all_out_double", "half", attacks=2, all_out=True),
    Terms("all_out_feint", "half", attacks=2, all_out=True),
    Terms("all_out_strong", "half", attacks=1, all_out=True),
    Terms("whirlwind", "step", attacks=1, all_out=True),  # and one more for each further foe
    Terms("suppression_fire", "no", all_out=True),
    Terms("move_and_attack", "full", attacks=1),
    Terms("do_nothing", "no"),
    Terms("move", "full"),
    Terms("sprint", "sprint"),
    Terms("change_posture", "no"),
    Terms("ready", "step"),
    Terms("concentrate", "step"),
    Terms("aim", "step"),
    Terms("evaluate", "step"),
    Terms("all_out_dodge", "half"),
    Terms("all_out_parry", "step"),
    Terms("all_out_block", "step"),
    Terms("double_defense", "step"),
    Terms("wait", "no"),
)
MANEUVERS = {each.maneuver: each for each in _TERMS}

_HINTS: dict[Maneuver, Message] = {
    "all_out_determined": msg("maneuver_hint.all_out_determined"),
    "all_out_double": msg("maneuver_hint.all_out_double"),
    "all_out_feint": msg("maneuver_hint.all_out_feint"),
    "all_out_strong": msg("maneuver_hint.all_out_strong"),
    "whirlwind": msg("maneuver_hint.whirlwind"),
    "suppression_fire": msg("maneuver_hint.suppression_fire"),
    "move_and_attack": msg("maneuver_hint.move_and_attack"),
    "sprint": msg("maneuver_hint.sprint"),
    "aim": msg("maneuver_hint.aim"),
    "evaluate": msg("maneuver_hint.evaluate"),
    "all_out_dodge": msg("maneuver_hint.all_out_dodge"),
    "all_out_parry": msg("maneuver_hint.all_out_parry"),
    "all_out_block": msg("maneuver_hint.all_out_block"),
    "double_defense": msg("maneuver_hint.double_defense"),
    "wait": msg("maneuver_hint.wait"),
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
