"""An attack, from its declaration to the wound."""

from typing import Literal

from combat.engine.arithmetic import Arithmetic, Prevented
from combat.engine.events.base import GameEvent
from combat.engine.values import Condition, Defense, OutcomeName, Roll, Score, Sequel
from rules.character.sheet import Delivery


class AttackDeclared(GameEvent, frozen=True, tag="attack_declared"):
    attacker: int
    target: int | None  # None for a hex
    attack_id: str
    label: str
    weapon: str
    delivery: Delivery
    location: str | None  # None for a random one
    location_name: str | None
    yards: int | None
    damage: str
    notes: tuple[str, ...]  # what the attack does that is left to the GM
    feint: bool = False
    manner: tuple[str, ...] = ()  # "Rapid Strike", "from the rear"
    shots: int = 1
    attacks_left: int = 0
    sequel: Sequel | None = None
    ground: bool = False  # it is aimed at a hex, or at the one under its target


class AttackRolled(GameEvent, frozen=True, tag="attack_rolled"):
    attack: int | None
    attacker: int | None
    target: int | None
    score: Score
    roll: Roll
    outcome: OutcomeName
    hits: int
    strayed: bool


class DefenseRolled(GameEvent, frozen=True, tag="defense_rolled"):
    attack: int | None
    attacker: int | None
    target: int
    defense: Defense
    weapon: str | None
    retreat: bool
    score: Score
    roll: Roll
    outcome: OutcomeName
    avoided: int
    acrobatic: bool = False


class Undefended(GameEvent, frozen=True, tag="undefended"):
    attack: int | None
    target: int
    reason: Literal["critical", "unable", "declined"]
    why: str = ""


Grazer = Literal["attack", "defense", "declared", "intended", "draw_cut", "taken"]


class Grazed(GameEvent, frozen=True, tag="grazed"):
    attack: int | None
    hit: int
    target: int
    cause: Grazer
    levels: int  # in all, so far


class Strayed(GameEvent, frozen=True, tag="strayed"):
    """The attack goes on toward someone else, or nobody. `spent`: it has grazed its target."""

    attack: int | None
    target: int | None
    spent: bool
    yards_left: int | None


class Foiled(GameEvent, frozen=True, tag="foiled"):
    """`what` comes to nothing, though no roll to hit or defend stopped it."""

    attack: int | None
    target: int
    what: str
    by: Literal["interrupt", "cover", "armor", "graze", "malfunction", "shield"]


class LocationRolled(GameEvent, frozen=True, tag="location_rolled"):
    attack: int | None
    hit: int
    target: int
    roll: Roll
    location: str
    location_name: str


class CriticalRolled(GameEvent, frozen=True, tag="critical_rolled"):
    character: int
    table: Literal["hit", "head_blow", "miss", "unarmed_miss"]
    roll: Roll
    result: str


class ChanceRolled(GameEvent, frozen=True, tag="chance_rolled"):
    about: str
    roll: Roll
    result: str


class DamageRuled(GameEvent, frozen=True, tag="damage_ruled"):
    attack: int | None
    hit: int
    target: int
    damage: str | None


class DamageRolled(GameEvent, frozen=True, tag="damage_rolled"):
    attack: int | None
    hit: int
    damage: str
    roll: Roll
    half_damage: bool
    basic: int
    notes: tuple[str, ...] = ()  # what else changed the roll


class FragmentsRolled(GameEvent, frozen=True, tag="fragments_rolled"):
    attack: int | None
    target: int
    score: Score
    roll: Roll
    hits: int


class Slammed(GameEvent, frozen=True, tag="slammed"):
    attack: int | None
    attacker: int
    target: int
    speed: int
    speed_kept: int


class FleshWoundBought(GameEvent, frozen=True, tag="flesh_wound_bought"):
    """For a character point, this exchange injures him by 1 at most (B417)."""

    character: int


class WoundTaken(GameEvent, frozen=True, tag="wound_taken"):
    version = 2

    attack: int | None
    hit: int
    attacker: int | None
    target: int
    cause: str
    location: str
    location_name: str
    severity: Literal["none", "minor", "major"]
    crippled: bool
    arithmetic: Arithmetic
    injury: int
    fatigue: int
    hp: int
    fp: int | None
    shock: int
    grazes: int = 0
    secondary: bool = False  # poison, a fire, his own blade: not the blow that was aimed
    bleeds: bool = False
    dismembered: bool = False
    by: Literal["blow", "blast", "fragment"] = "blow"
    prevented: Prevented = Prevented()
    conditions: tuple[Condition, ...] | None = None  # his, before it. None in older logs


BlowEvent = (
    AttackDeclared
    | AttackRolled
    | DefenseRolled
    | Undefended
    | Grazed
    | Strayed
    | Foiled
    | LocationRolled
    | CriticalRolled
    | ChanceRolled
    | DamageRuled
    | DamageRolled
    | FragmentsRolled
    | Slammed
    | FleshWoundBought
    | WoundTaken
)
