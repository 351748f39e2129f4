"""What a character does in a fight. The rules may object to these."""

from typing import Annotated

from msgspec import Meta

from combat.engine.commands.base import (
    MAX_COMBATANTS,
    Bonus,
    Characters,
    Direction,
    Elevation,
    Grazes,
    Order,
    RealDice,
    Rulings,
    Shots,
    Speed,
    Spot,
    Text,
    Unspent,
)
from combat.engine.commands.gear import GearAct
from combat.engine.commands.spells import Cast
from combat.engine.values import Style, WrestlingMove
from rules.character.stats import Points, TechLevel, Yards
from rules.core.scores import Arc, Posture
from rules.fighting.maneuvers import AttackManeuver, OtherManeuver
from rules.fighting.ranged import Cover
from rules.gear.loads import Ammunition


class Approach(Order, frozen=True, kw_only=True):
    """How an attack is made. `GET /attacks` lists the options that apply, and what each does.

    An explosive or an area attack may be aimed at a `hex`, or at the `ground` under its `target`.
    On a map, `yards`, `arc` and the bystanders are the map's to say, unless the GM gives them.
    Without one, a shot with no `yards` is at the distance that was last stated.
    """

    attacker: int
    target: int | None = None
    hex: Spot | None = None
    ground: bool = False
    location: Text | None = None
    yards: Yards | None = None
    modifier: Bonus = 0
    maneuver: AttackManeuver | None = None
    posture: Posture | None = None
    style: Style | None = None
    feint: bool = False
    deceptive: Annotated[int, Meta(ge=0, le=50)] = 0
    telegraphic: bool = False
    flurry: bool = False
    mighty: bool = False
    graze: Grazes = 0
    draw_cut: bool = False
    speed: Speed = 0
    shots: Shots | None = None
    sweep: Annotated[int, Meta(ge=0, le=1000)] = 0
    cover: Cover | None = None
    cover_dr: Points | None = None
    arc: Arc = "front"
    unaware: bool = False
    unseen: bool = False
    perception: bool = False
    dropping: bool = False
    in_line: Characters = ()
    beside: Characters = ()
    behind: Characters = ()


class MakeAttack(Approach, frozen=True, kw_only=True, tag="attack"):
    """`attack` is an id from the sheet, "grapple", "slam", "telekinesis", or a held "spell".

    `location` is an id or "random", and the torso by default. `yards` of 0 is close combat. `shots`
    is cut to what the weapon can fire. The turn ends when its maneuver has no attacks left.
    After a Wait, it may come out of turn. The GM may give a blast's `victims` beforehand.
    """

    attack: Text
    victims: Rulings | None = None
    dice: RealDice = ()
    turn: Unspent = None


class TakeManeuver(Order, frozen=True, tag="maneuver"):
    """Spend the turn on something other than an attack. `GET /maneuvers` lists what is possible.

    `attack` names the weapon to Ready, Aim or suppress with. `reload` loads it instead.
    Without a map, `distances` are the yards to any of his foes, by id, for his next attacks.
    A Concentrate right after a missile spell enlarges it, by `energy` or else by all that it can.
    """

    character: int
    maneuver: OtherManeuver
    posture: Posture | None = None
    target: int | None = None
    attack: Text | None = None
    reload: bool = False
    ammunition: Ammunition | None = None
    braced: bool = False
    shots: Shots | None = None
    trigger: Text = ""
    distances: Annotated[dict[int, Yards], Meta(max_length=MAX_COMBATANTS)] = {}
    dice: RealDice = ()
    turn: Unspent = None
    energy: Annotated[int, Meta(ge=1, le=1000)] | None = None


class FastDraw(Order, frozen=True, tag="fast_draw"):
    """Ready a weapon, or `reload` a second sooner, for free. A failure spends the turn."""

    character: int
    attack: Text
    reload: bool = False
    dice: RealDice = ()
    turn: Unspent = None


class Wrestle(Order, frozen=True, tag="wrestle"):
    """Follow up a hold on `target`, or fight his. `release` is free, and the rest take the turn."""

    character: int
    move: WrestlingMove
    target: int
    dice: RealDice = ()
    turn: Unspent = None


class Move(Order, frozen=True, tag="move"):
    """Go by the cheapest route, before or after the maneuver. `GET /moves` has the costs.

    The maneuver must then be one that allows so much. Between fights, a move is free.
    """

    character: int
    to: Spot | None = None
    facing: Direction | None = None
    elevation: Elevation | None = None
    turn: Unspent = None


class LieOn(Order, frozen=True, tag="lie_on"):
    """Smother a live grenade. `charge` is the id of its effect on the scene."""

    character: int
    charge: int
    turn: Unspent = None


class CrossArea(Order, frozen=True, tag="cross_area"):
    """Get out of a fire or a cloud that lies on no map, or with `inside`, into it.

    `effect` is its id on the scene. On his own turn, the yards count as they would on a map.
    """

    character: int
    effect: int
    inside: bool = False
    turn: Unspent = None


class Answer(Order, frozen=True, tag="answer"):
    """Answer a prompt with one of its choices, with dice, or (as the GM) with `damage`.

    A defense takes any of the `extras` that its choice lists, as true. A Retreat or a dive goes
    `to` one of the question's `ways`: the first, by default. The GM gives a blast its `victims`.
    His `dice` replace a roll that he has held.
    """

    prompt: int
    choice: Text | None = None
    retreat: bool = False
    drop: bool = False
    acrobatic: bool = False
    feverish: bool = False
    roll_with_blow: bool = False
    modifier: Bonus = 0
    damage: Text | None = None
    to: Spot | None = None
    victims: Rulings | None = None
    dice: RealDice = ()


class FirstAid(Order, frozen=True, tag="first_aid"):
    """Between fights. A `bandage` needs no roll. `tech_level` is the healer's own by default."""

    character: int
    target: int
    bandage: bool = False
    tech_level: TechLevel | None = None
    modifier: Bonus = 0
    dice: RealDice = ()


class EndTurn(Order, frozen=True, tag="end_turn"):
    """Pass the turn on. With `turn`, only if that turn is still the current one."""

    turn: int | None = None


Act = (
    MakeAttack
    | TakeManeuver
    | FastDraw
    | Wrestle
    | Move
    | LieOn
    | CrossArea
    | Answer
    | FirstAid
    | Cast
    | GearAct
)
