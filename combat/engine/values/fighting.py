"""A fighter's condition, his weapons, and what he carries from turn to turn."""

from typing import Literal

from msgspec import Struct

from rules.core.message import Message, msg
from rules.gear.loads import Ammunition
from rules.gear.malfunctions import Jam

# A mook is an NPC who leaves the campaign when his encounter ends.
Kind = Literal["pc", "npc", "mook"]
Condition = Literal[
    "stunned", "mentally_stunned", "recovering", "unconscious", "mortally_wounded", "dead"
]
STUNS: tuple[Condition, ...] = ("stunned", "mentally_stunned")
# `counterfire` is an attack at a beam, made from a Wait.
Defense = Literal["dodge", "parry", "block", "power_parry", "counterfire"]
# A grenade is `drawn` until a second Ready arms it.
Readiness = Literal["ready", "unready", "drawn", "stowed", "dropped", "stuck", "broken"]
# With `dual_weapon` both blows are for one foe, and with `dual_weapon_split` for two.
Style = Literal["rapid_strike", "dual_weapon", "dual_weapon_split", "spray"]
WrestlingMove = Literal[
    "takedown", "pin", "choke", "break_free", "release", "worry", "arm_lock", "neck_snap"
]
# What a contest is for. One that is `called` by the GM settles nothing by itself.
Stake = Literal[
    "called", "beams", "feint", "spell", "malediction", "squeeze", "disarm", "evade", WrestlingMove
]
# An NPC is `hidden` until the GM says otherwise. One who fights `unplaced` is until he has a token.
Veil = Literal["hidden", "unplaced"]
Concealment = Literal[Veil, "fog"]
# What stands for a hidden character, and for what he uses.
SOMEONE = msg("hidden.someone")
AN_ATTACK = msg("hidden.attack")
A_SPELL = msg("hidden.spell")
A_COLLISION = msg("hidden.collision")


def condition_name(condition: Condition) -> Message:
    return msg(f"condition.{condition}")


def defense_name(defense: Defense) -> Message:
    return msg(f"defense.{defense}")


class Preparation(Struct, frozen=True, omit_defaults=True):
    """What one turn builds up for the next. `amount` is seconds, or a Feint's penalty.

    One who concentrates has his spell, if any, as the `weapon`.
    """

    kind: Literal["aim", "evaluate", "feint", "concentrate", "mount"]
    amount: int
    target: int | None = None
    weapon: str | None = None
    braced: bool = False


class Sequel(Struct, frozen=True, omit_defaults=True):
    """The rest of an attack that is made in several rolls."""

    style: Style
    weapon: str
    target: int  # the latest
    rolls: int = 1  # so far
    shots: int = 0  # fired so far


class Magazine(Struct, frozen=True, omit_defaults=True):
    """None is a full load, and spare rounds that nobody counts."""

    shots: int | None = None
    spare: int | None = None
    ammunition: Ammunition = "standard"
    reloading: int = 0  # turns spent on it so far


class Jamming(Struct, frozen=True, omit_defaults=True):
    kind: Jam
    readies: int = 0  # spent on clearing it so far


class Lodging(Struct, frozen=True, omit_defaults=True):
    """Where a pick is stuck, and the injury that it did. Only a scenario's has no victim."""

    victim: int | None = None
    location: str = ""
    injury: int = 0
    for_good: bool = False  # until the fight ends
