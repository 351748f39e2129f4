"""What is left to do in an exchange. A prompt stores these, so they are part of the log's format.

A step waits for one roll or one choice at most, before it logs anything, so it can start again.
"""

from typing import Literal

from msgspec import Struct

from combat.engine.values import CheckName, Defense, Modifier, Score, Tagged, WrestlingMove
from rules.criticals import NORMAL, Critical
from rules.effects import Rider
from rules.ranged import Cover
from rules.scores import Arc
from rules.sheet import Delivery, Tag
from rules.wounding import Rolled


class Blow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One hit, or one burst of them, on its way to one target."""

    attack: int | None = None  # the seq that declared it
    hit: int = 1  # which of that attack's hits
    hits: int = 1
    attacker: int | None = None
    target: int
    cause: str
    damage: str  # empty for a touch or a grab
    location: str | None  # None until it is rolled
    secondary: bool = False  # poison, a fire, his own blade: not the blow that was aimed
    rides: bool = False  # it is a follow-up, or linked
    halved: bool = False  # by the critical miss table

    # The weapon.
    attack_id: str | None = None
    delivery: Delivery = "melee"
    swung: bool = False
    unarmed: bool = False
    tags: tuple[Tag, ...] = ()
    riders: tuple[Rider, ...] = ()
    hollow_point: bool = False
    partly_impact: bool = False
    ignores_dr: bool = False
    dr_factor: int = 1
    speed: int = 0  # of a slam

    # Where it comes from, and what is in the way.
    arc: Arc = "front"
    close: bool = False
    unaware: bool = False
    half_damage: bool = False
    cover: Cover | None = None
    cover_dr: int | None = None
    bystanders: tuple[int, ...] = ()  # whom it may hit once past the target
    stray_skill: int = 0
    yards_left: int | None = None

    # What the attacker and the dice have made of it.
    defense_modifiers: tuple[Modifier, ...] = ()
    declared_grazes: int = 0
    draw_cut: bool = False
    grazing_rolls: int = 0
    attack_grazed: bool = False
    defense_grazed: bool = False
    defended_with: tuple[str, ...] = ()
    critical: bool = False
    critical_result: Critical = NORMAL
    covered: bool = False
    spent: bool = False  # it has grazed someone else
    rolls_with: bool = False
    rolled_with: Rolled = Rolled.NOT

    @property
    def grazes_on_purpose(self) -> bool:
        return self.attack_id is not None and self.declared_grazes > self.draw_cut

    @property
    def from_rear(self) -> bool:
        return self.arc in ("rear", "runaround")


class OnBlow(Tagged, frozen=True):
    blow: Blow


class RollAttack(OnBlow, frozen=True):
    score: Score
    shots: int = 1
    recoil: int = 1
    boost: int = 0  # the part of the score that makes no critical likelier
    in_line: tuple[int, ...] = ()  # whom a miss may hit before it gets there
    interrupted: bool = False


class RollStray(OnBlow, frozen=True):
    """Its target is a bystander."""


class KeepGoing(OnBlow, frozen=True):
    """It has grazed its target."""


class ChooseBystander(OnBlow, frozen=True):
    veer: Literal["left", "straight", "right"]


class ChooseDefense(OnBlow, frozen=True):
    pass


class RollDefense(OnBlow, frozen=True):
    defense: Defense
    weapon: str | None
    retreat: bool
    score: Score
    attack_id: str | None = None  # what parries or blocks
    drop: bool = False
    takes_the_hit: bool = False
    acrobatics: Literal["no", "to_roll", "rolled"] = "no"


class RollLocation(OnBlow, frozen=True):
    pass


class Land(OnBlow, frozen=True):
    pass


class RollCritical(OnBlow, frozen=True):
    pass


class RollWithBlow(OnBlow, frozen=True):
    pass


class RuleOnDamage(OnBlow, frozen=True):
    """The damage is not dice, so the GM says what it comes to."""


class RollDamage(OnBlow, frozen=True):
    pass


class RollFragments(OnBlow, frozen=True):
    pass


class RollRebound(OnBlow, frozen=True):
    """The target of a slam rolls damage too."""

    dealt: int


class Entangle(OnBlow, frozen=True):
    pass


class Afflict(OnBlow, frozen=True):
    rider: Rider
    penetrated: bool
    scratched: bool  # it got through all but Tough Skin


class OnCharacter(Tagged, frozen=True):
    character: int


class RollCheck(OnCharacter, frozen=True):
    check: CheckName
    score: Score
    about: str = ""
    passed: "tuple[Step, ...]" = ()
    failed: "tuple[Step, ...]" = ()


class Fall(OnCharacter, frozen=True):
    pass


class LoseEdge(OnCharacter, frozen=True):
    pass


class ShakeOff(OnCharacter, frozen=True):
    effect: int


class TakeUp(OnCharacter, frozen=True):
    attack_id: str


class RollFastDraw(OnCharacter, frozen=True):
    attack_id: str
    reload: bool
    score: Score


class RollFumble(OnCharacter, frozen=True):
    attack_id: str
    foe: int | None
    parrying: bool = False
    reroll_of: Literal["break", "self"] | None = None


class RollEscape(OnCharacter, frozen=True):
    holder: int
    score: Score


class RollContest(OnCharacter, frozen=True):
    """The character rolls, then his foe."""

    foe: int
    stake: Literal["feint"] | WrestlingMove
    score: Score
    foe_score: Score
    regular: bool = False
    rolled: int | None = None
    round: int = 1


class RollFirstAid(OnCharacter, frozen=True):
    patient: int
    score: Score
    tech_level: int


class Interrupt(OnCharacter, frozen=True):
    """His Wait may be triggered by what the foe has just declared."""

    foe: int


class Tick(OnCharacter, frozen=True):
    """A second goes by for his effects."""


class BeginTurn(OnCharacter, frozen=True):
    pass


class PassTime(Tagged, frozen=True):
    seconds: int
    resting: bool
    bleeding: bool


Step = (
    RollAttack
    | RollStray
    | KeepGoing
    | ChooseBystander
    | ChooseDefense
    | RollDefense
    | RollLocation
    | Land
    | RollCritical
    | RollWithBlow
    | RuleOnDamage
    | RollDamage
    | RollFragments
    | RollRebound
    | Entangle
    | Afflict
    | RollCheck
    | Fall
    | LoseEdge
    | ShakeOff
    | TakeUp
    | RollFastDraw
    | RollFumble
    | RollEscape
    | RollContest
    | RollFirstAid
    | Interrupt
    | Tick
    | BeginTurn
    | PassTime
)
Steps = tuple[Step, ...]


def cast_of(step: Step) -> tuple[int, ...]:
    """The characters whom a step cannot do without."""
    match step:
        case OnBlow(blow):
            return (blow.target,) if blow.attacker is None else (blow.attacker, blow.target)
        case RollContest() | Interrupt():
            return step.character, step.foe
        case RollFirstAid():
            return step.character, step.patient
        case OnCharacter(character):
            return (character,)
    return ()
