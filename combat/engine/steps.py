"""What is left to do in an exchange. A prompt stores these, so they are part of the log's format.

A step waits for one roll or one choice at most, before it logs anything, so it can start again.
"""

from typing import Literal

from msgspec import Struct

from combat.engine.map_values import Awareness, Ruling
from combat.engine.values import CheckName, Defense, Modifier, Purpose, Score, Tagged, WrestlingMove
from rules.areas import Area
from rules.criticals import NORMAL, Critical
from rules.effects import Effect, Rider
from rules.hexes import Hex
from rules.ranged import Cover
from rules.scores import Arc
from rules.sheet import Delivery, Tag
from rules.wounding import Rolled


class Blast(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An explosion, or with an `area`, whatever fills a circle or a cone."""

    attack: int | None = None  # the seq that declared it
    attacker: int | None = None
    cause: str
    damage: str  # empty for smoke, or a mere affliction
    riders: tuple[Rider, ...] = ()
    area: Area | None = None
    half_damage: bool = False
    fuse: int = 0
    timer: int | None = None  # on whose turns a fuse burns, once it is lit

    # On a map.
    origin: Hex | None = None
    aim: Hex | None = None
    center: Hex | None = None
    elevation: int = 0
    # Without one, it is `off` yards from whom it was aimed `near`, and `yards` from the attacker.
    near: int | None = None
    off: int = 0
    yards: int | None = None
    # Its victims.
    rulings: tuple[Ruling, ...] | None = None  # None until the GM has spoken
    awareness: Awareness = "aware"
    lain_on: int | None = None

    @property
    def is_planted(self) -> bool:
        """By the GM, for victims who may not notice it."""
        return self.attacker is None and self.awareness != "aware"

    @property
    def is_cone(self) -> bool:
        return self.area is not None and self.area.shape == "cone"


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
    blast: Blast | None = None  # what goes off where it comes down

    # One victim's share of a blast.
    blast_yards: int | None = None
    fragment: bool = False
    rolled: int | None = None  # the damage dice, where one roll does for all

    # Where it comes from, and what is in the way.
    line: tuple[Hex, Hex] | None = None  # from its source to its target
    arc: Arc = "front"
    close: bool = False
    unaware: bool = False
    half_damage: bool = False
    cover: Cover | None = None
    cover_dr: int | None = None
    secret_cover: bool = False  # it is an NPC's body, whose DR and HP the sums would tell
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
    def purpose(self) -> Purpose:
        """Of its damage roll."""
        return "fragment_damage" if self.fragment else "follow_up" if self.rides else "damage"

    @property
    def victim(self) -> int | None:
        """Whom its dice are for, where a blast has many."""
        return self.target if self.fragment or self.blast_yards is not None else None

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
    to: Hex | None = None  # of a Retreat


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
    score: Score
    struck: bool


class RollRebound(OnBlow, frozen=True):
    """The target of a slam rolls damage too."""

    dealt: int


class Entangle(OnBlow, frozen=True):
    pass


class Afflict(OnBlow, frozen=True):
    rider: Rider
    penetrated: bool
    scratched: bool  # it got through all but Tough Skin


class OnBlast(Tagged, frozen=True):
    blast: Blast


class RollArea(OnBlast, frozen=True):
    """To hit a hex."""

    character: int
    attack_id: str
    score: Score
    shots: int = 1
    recoil: int = 1
    interrupted: bool = False


class Scatter(OnBlast, frozen=True):
    missed_by: int


class OnLanding(OnBlast, frozen=True):
    """`blow` is that of the explosive itself, if it has hit someone."""

    blow: Blow | None = None

    @property
    def struck(self) -> int | None:
        return self.blow.target if self.blow else None


class Arrive(OnLanding, frozen=True):
    pass


class Threaten(OnLanding, frozen=True):
    pass


class ChooseDive(OnBlast, frozen=True):
    character: int
    noticed: bool = False


class RollDive(OnBlast, frozen=True):
    character: int
    score: Score
    to: Hex | None


class Detonate(OnLanding, frozen=True):
    victims: tuple[int, ...] = ()
    rolled: int | None = None
    fragments_rolled: int | None = None


class Linger(OnBlast, frozen=True):
    """With `clinging`, that stays on whom it hit, in place of the area's own effect."""

    caught: tuple[int, ...]
    clinging: Effect | None = None


class Together(Tagged, frozen=True):
    """None of these waits for another's prompt. What follows waits for them all."""

    steps: "tuple[Step, ...]" = ()


class InTurn(Tagged, frozen=True):
    steps: "tuple[Step, ...]"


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
    | RollArea
    | Scatter
    | Arrive
    | Threaten
    | ChooseDive
    | RollDive
    | Detonate
    | Linger
    | Together
    | InTurn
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
        case OnCharacter() | RollArea() | ChooseDive() | RollDive():
            return (step.character,)
    return ()


def is_of_a_blast(step: Step) -> bool:
    return isinstance(step, OnBlast | Together | InTurn)
