"""What is left to do in an exchange. A prompt stores these, so they are part of the log's format.

A step waits for one roll or one choice at most, before it logs anything, so it can start again.
"""

from typing import Literal

from combat.engine.blow import Blast, Blow, Contestant, Meeting
from combat.engine.casting import Casting
from combat.engine.values import (
    CheckName,
    Cost,
    Defense,
    Score,
    Secrecy,
    Stake,
    Tagged,
)
from rules.damage.effects import Effect, Rider, Symptom
from rules.space.hexes import Hex


class OnBlow(Tagged, frozen=True):
    blow: Blow


class RollAttack(OnBlow, frozen=True, tag="roll_attack"):
    score: Score
    shots: int = 1
    recoil: int = 1
    boost: int = 0  # the part of the score that makes no critical likelier
    in_line: tuple[int, ...] = ()  # whom a miss may hit before it gets there
    interrupted: bool = False


class RollStray(OnBlow, frozen=True, tag="roll_stray"):
    """Its target is a bystander."""


class KeepGoing(OnBlow, frozen=True, tag="keep_going"):
    """It has grazed its target."""


class ChooseBystander(OnBlow, frozen=True, tag="choose_bystander"):
    veer: Literal["left", "straight", "right"]


class ChooseDefense(OnBlow, frozen=True, tag="choose_defense"):
    pass


class Listen(OnBlow, frozen=True, tag="listen"):
    """For an unseen attacker, before he chooses."""


class Forgo(OnBlow, frozen=True, tag="forgo"):
    """He has chosen no defense."""


class RollDefense(OnBlow, frozen=True, tag="roll_defense"):
    defense: Defense
    weapon: str | None
    retreat: bool
    score: Score
    attack_id: str | None = None  # what parries or blocks
    drop: bool = False
    takes_the_hit: bool = False
    acrobatics: Literal["no", "to_roll", "rolled"] = "no"
    to: Hex | None = None  # of a Retreat
    meeting: Meeting | None = None  # of a Power Parry


class OnMeeting(OnBlow, frozen=True):
    meeting: Meeting


class ResistClash(OnMeeting, frozen=True, tag="resist_clash"):
    """A Will roll not to be drawn in."""

    passed: "tuple[Step, ...]"


class FireBack(OnMeeting, frozen=True, tag="fire_back"):
    pass


class Meet(OnMeeting, frozen=True, tag="meet"):
    """The two beams meet."""


class Weaken(OnBlow, frozen=True, tag="weaken"):
    """Its damage is rolled, and only a `share` of that, less what is `stopped`, goes on."""

    stopped: int = 0
    share: float = 1
    alone: bool = True  # no other hit of its burst gets through
    meeting: Meeting | None = None  # of a Power Parry


class RollLocation(OnBlow, frozen=True, tag="roll_location"):
    pass


class Land(OnBlow, frozen=True, tag="land"):
    pass


class RollCritical(OnBlow, frozen=True, tag="roll_critical"):
    pass


class RollWithBlow(OnBlow, frozen=True, tag="roll_with_blow"):
    pass


class RuleOnDamage(OnBlow, frozen=True, tag="rule_on_damage"):
    """The damage is not dice, so the GM says what it comes to."""


class RollDamage(OnBlow, frozen=True, tag="roll_damage"):
    pass


class RollFragments(OnBlow, frozen=True, tag="roll_fragments"):
    score: Score
    struck: bool


class RollRebound(OnBlow, frozen=True, tag="roll_rebound"):
    """The target of a slam rolls damage too."""

    dealt: int


class Entangle(OnBlow, frozen=True, tag="entangle"):
    pass


class Afflict(OnBlow, frozen=True, tag="afflict"):
    rider: Rider
    penetrated: bool
    scratched: bool  # it got through all but Tough Skin


class TouchWithSpell(OnBlow, frozen=True, tag="touch_with_spell"):
    """It delivers a spell that was held."""


class TakeEffect(OnBlow, frozen=True, tag="take_effect"):
    """Its spell has not been resisted."""


class OnBlast(Tagged, frozen=True):
    blast: Blast


class RollArea(OnBlast, frozen=True, tag="roll_area"):
    """To hit a hex."""

    character: int
    attack_id: str
    score: Score
    shots: int = 1
    recoil: int = 1
    interrupted: bool = False


class Scatter(OnBlast, frozen=True, tag="scatter"):
    missed_by: int


class OnLanding(OnBlast, frozen=True):
    """`blow` is that of the explosive itself, if it has hit someone."""

    blow: Blow | None = None

    @property
    def struck(self) -> int | None:
        return self.blow.target if self.blow else None


class Arrive(OnLanding, frozen=True, tag="arrive"):
    pass


class Threaten(OnLanding, frozen=True, tag="threaten"):
    pass


class ChooseDive(OnBlast, frozen=True, tag="choose_dive"):
    character: int
    noticed: bool = False


class RollDive(OnBlast, frozen=True, tag="roll_dive"):
    character: int
    score: Score
    to: Hex | None


class Detonate(OnLanding, frozen=True, tag="detonate"):
    victims: tuple[int, ...] = ()
    rolled: int | None = None
    fragments_rolled: int | None = None


class Linger(OnBlast, frozen=True, tag="linger"):
    """With `clinging`, that stays on whom it hit, in place of the area's own effect."""

    caught: tuple[int, ...]
    clinging: Effect | None = None


class Together(Tagged, frozen=True, tag="together"):
    """None of these waits for another's prompt. What follows waits for them all."""

    steps: "tuple[Step, ...]" = ()


class InTurn(Tagged, frozen=True, tag="in_turn"):
    steps: "tuple[Step, ...]"


class OnCharacter(Tagged, frozen=True):
    character: int


class RollCheck(OnCharacter, frozen=True, tag="roll_check"):
    check: CheckName
    score: Score
    about: str = ""
    passed: "tuple[Step, ...]" = ()
    failed: "tuple[Step, ...]" = ()


class Fall(OnCharacter, frozen=True, tag="fall"):
    pass


class Tire(OnCharacter, frozen=True, tag="tire"):
    cause: str
    fp: int


class LoseEdge(OnCharacter, frozen=True, tag="lose_edge"):
    pass


class ShakeOff(OnCharacter, frozen=True, tag="shake_off"):
    effect: int


class ResistSymptom(OnCharacter, frozen=True, tag="resist_symptom"):
    symptom: Symptom
    score: Score | None  # None if it cannot be resisted


class TakeUp(OnCharacter, frozen=True, tag="take_up"):
    attack_id: str


class PullFree(OnCharacter, frozen=True, tag="pull_free"):
    attack_id: str


class RollFastDraw(OnCharacter, frozen=True, tag="roll_fast_draw"):
    attack_id: str
    reload: bool
    score: Score


class RollFumble(OnCharacter, frozen=True, tag="roll_fumble"):
    attack_id: str
    foe: int | None
    parrying: bool = False
    reroll_of: Literal["break", "self"] | None = None


class RollEscape(OnCharacter, frozen=True, tag="roll_escape"):
    holder: int
    score: Score


class RollSpell(OnCharacter, frozen=True, tag="roll_spell"):
    casting: Casting


class DropSpell(OnCharacter, frozen=True, tag="drop_spell"):
    pass


class RollSheetCheck(OnCharacter, frozen=True, tag="roll_sheet_check"):
    score: Score
    secrecy: Secrecy
    called: bool = False  # by the GM
    asked: bool = False
    reason: str = ""
    costs: tuple[Cost, ...] = ()
    voluntary: bool = False  # his player began it


class RollContest(Tagged, frozen=True, tag="roll_contest"):
    """One roll of it: the first side's, and once that is `rolled`, the second's."""

    stake: Stake
    first: Contestant
    second: Contestant
    scores: tuple[int, int]  # as they are rolled against
    regular: bool = False
    standing: tuple[int, ...] = ()  # who was up when it began, and ends it if he falls
    rolled: int | None = None
    round: int = 1
    won: "tuple[Step, ...]" = ()  # if a spell overcomes its subject
    extreme: bool = False  # whether Extreme Scores apply

    @property
    def cast(self) -> tuple[int, ...]:
        return tuple(each.character for each in (self.first, self.second) if each.character)


class RollFirstAid(OnCharacter, frozen=True, tag="roll_first_aid"):
    patient: int
    score: Score
    tech_level: int


class Interrupt(OnCharacter, frozen=True, tag="interrupt"):
    """His Wait may be triggered by what the foe has just declared."""

    foe: int


class Tick(OnCharacter, frozen=True, tag="tick"):
    """A second goes by for his effects."""


class BeginTurn(OnCharacter, frozen=True, tag="begin_turn"):
    pass


class PassTime(Tagged, frozen=True, tag="pass_time"):
    seconds: int
    resting: bool
    bleeding: bool
    stops: bool = False  # when someone falls
    watched: tuple[tuple[int, int], ...] = ()  # each character, and how grave his state was


Step = (
    RollAttack
    | RollStray
    | KeepGoing
    | ChooseBystander
    | ChooseDefense
    | Listen
    | Forgo
    | RollDefense
    | ResistClash
    | FireBack
    | Meet
    | Weaken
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
    | TouchWithSpell
    | TakeEffect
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
    | Tire
    | LoseEdge
    | ShakeOff
    | ResistSymptom
    | TakeUp
    | PullFree
    | RollFastDraw
    | RollFumble
    | RollEscape
    | RollSpell
    | DropSpell
    | RollSheetCheck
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
        case RollContest():
            return step.cast
        case Interrupt():
            return step.character, step.foe
        case RollFirstAid():
            return step.character, step.patient
        case OnCharacter() | RollArea() | ChooseDive() | RollDive():
            return (step.character,)
    return ()


def is_of_a_blast(step: Step) -> bool:
    return isinstance(step, OnBlast | Together | InTurn)
