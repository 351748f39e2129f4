"""A blast, from the throw to what lingers after it."""

from combat.engine.core.steps import OnBlow, Step
from combat.engine.features.prompts.steps import InTurn, Together
from combat.engine.values.blows import Blast, Blow
from combat.engine.values.rolls import Score
from rules.damage.effects import Effect
from rules.space.hexes import Hex


class RollFragments(OnBlow, frozen=True, tag="roll_fragments"):
    score: Score
    struck: bool


class OnBlast(Step, frozen=True):
    blast: Blast


class RollArea(OnBlast, frozen=True, tag="roll_area"):
    """To hit a hex."""

    character: int
    attack_id: str
    score: Score
    shots: int = 1
    recoil: int = 1
    interrupted: bool = False

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.character,)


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

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.character,)


class RollDive(OnBlast, frozen=True, tag="roll_dive"):
    character: int
    score: Score
    to: Hex | None

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.character,)


class Detonate(OnLanding, frozen=True, tag="detonate"):
    victims: tuple[int, ...] = ()
    rolled: int | None = None
    fragments_rolled: int | None = None


class Linger(OnBlast, frozen=True, tag="linger"):
    """With `clinging`, that stays on whom it hit, in place of the area's own effect."""

    caught: tuple[int, ...]
    clinging: Effect | None = None


def is_of_a_blast(step: Step) -> bool:
    return isinstance(step, OnBlast | Together | InTurn)
