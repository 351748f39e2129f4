"""Small values that commands, events and state share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.gear.loads import Ammunition

Role = Literal["gm", "player", "spectator"]
# A mook is an NPC who leaves the campaign when his encounter ends.
Kind = Literal["pc", "npc", "mook"]
Condition = Literal[
    "stunned", "mentally_stunned", "recovering", "unconscious", "mortally_wounded", "dead"
]
STUNS: tuple[Condition, ...] = ("stunned", "mentally_stunned")
# `counterfire` is an attack at a beam, made from a Wait.
Defense = Literal["dodge", "parry", "block", "power_parry", "counterfire"]
OutcomeName = Literal["critical_failure", "failure", "success", "critical_success"]
PromptKind = Literal[
    "defense", "roll", "damage", "bystander", "interrupt", "dive", "victims", "held"
]
GMS_PROMPTS: tuple[PromptKind, ...] = ("damage", "bystander", "victims", "held")
CheckName = Literal[
    "knockdown", "consciousness", "death", "recovery", "balance", "resist", "concentration",
    "exhaustion", "acrobatics", "roll_with_blow", "counter", "fast_draw", "pull",
    "escape", "crippling", "first_aid", "bleeding", "mortal_wound", "waking", "healing",
    "perception", "drawn_in", "holding", "hearing", "coma",
]  # fmt: skip
# `chance` is any odd die: a ricochet, a month of healing.
Purpose = Literal[
    "attack", "defense", "location", "critical", "damage", "follow_up", "fragments", "chance",
    "order", "free", "scatter", "dive", "fragment_damage", "duration", "contest", "power_parry",
    "spell", "check", "fright", CheckName,
]  # fmt: skip
# A grenade is `drawn` until a second Ready arms it.
Readiness = Literal["ready", "unready", "drawn", "stowed", "dropped", "stuck", "broken"]
# With `dual_weapon` both blows are for one foe, and with `dual_weapon_split` for two.
Style = Literal["rapid_strike", "dual_weapon", "dual_weapon_split", "spray"]
WrestlingMove = Literal["takedown", "pin", "choke", "break_free", "release"]
# What a contest is for. One that is `called` by the GM settles nothing by itself.
Stake = Literal["called", "beams", "feint", "spell", WrestlingMove]
Secrecy = Literal["open", "private", "blind"]
# An NPC is `hidden` until the GM says otherwise. One who fights `unplaced` is until he has a token.
Veil = Literal["hidden", "unplaced"]
Concealment = Literal[Veil, "fog"]

TYPED_MODIFIER = "modifier"
SOMEONE = "Someone"
AN_ATTACK = "attack"  # what he strikes with
A_COLLISION = "a collision"


def title_of(defense: str) -> str:
    return defense.replace("_", " ").title()


class Tagged(Struct, frozen=True, tag_field="type"):
    """Encoded with its `tag` as `type`. A tag is released, so it stays when a class is renamed."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Viewer(Struct, frozen=True):
    member: int
    role: Role

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


class Roll(Struct, frozen=True):
    roller: int | None
    purpose: Purpose
    total: int  # of the faces, before any multiplier or adds
    faces: tuple[int, ...] | None
    entered: bool
    dice: int = 3
    against: int | None = None  # which of a blast's victims it is for

    @property
    def kind(self) -> tuple[int | None, Purpose, int, int | None]:
        """When an exchange is played again, a roll stands in only for one of its kind."""
        return self.roller, self.purpose, self.dice, self.against


class Entered(Struct, frozen=True, forbid_unknown_fields=True):
    """The total of real dice, for the next roll with this purpose (and this roller, if given)."""

    purpose: Purpose
    total: int
    roller: int | None = None


class Cost(Struct, frozen=True, forbid_unknown_fields=True):
    """What a roll costs. `pool` is "FP", "HP" or the name of one of the sheet's `resources`."""

    amount: Annotated[int, Meta(ge=1, le=1000)]
    pool: Annotated[str, Meta(max_length=200)] = "FP"


class Modifier(Struct, frozen=True):
    label: str
    value: int


class Score(Struct, frozen=True):
    """A number to roll against, and how it came about."""

    label: str
    base: int
    modifiers: tuple[Modifier, ...]
    total: int

    def plus(self, label: str, value: int) -> "Score":
        if value == 0:
            return self
        modifiers = (*self.modifiers, Modifier(label, value))
        return Score(self.label, self.base, modifiers, self.total + value)


def score(label: str, base: int) -> Score:
    return Score(label, base, (), base)


class Objection(Struct, frozen=True):
    code: str
    message: str


class Edge(Struct, frozen=True, omit_defaults=True):
    """What one turn builds up for the next. `amount` is seconds, or a Feint's penalty.

    One who concentrates has his spell, if any, as the `weapon`.
    """

    kind: Literal["aim", "evaluate", "feint", "concentrate"]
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


class Lodging(Struct, frozen=True, omit_defaults=True):
    """Where a pick is stuck, and the injury that it did. Only a scenario's has no victim."""

    victim: int | None = None
    location: str = ""
    injury: int = 0
    for_good: bool = False  # until the fight ends


class Foes(Struct, frozen=True, forbid_unknown_fields=True):
    """So many of one entry in the bestiary."""

    beast: Annotated[str, Meta(max_length=100)]
    count: Annotated[int, Meta(ge=1, le=200)] = 1


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """How the table plays, apart from the rules of the game."""

    real_dice: bool = False
    open_numbers: bool = False
    hold_npcs: bool = False
