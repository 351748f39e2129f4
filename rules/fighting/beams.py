"""Power Parries (Powers p. 167) and calmquist's beam contests."""

from typing import NamedTuple

from rules.character.sheet import Attack
from rules.core.contests import scores_to_roll
from rules.core.dice import Dice, fraction_of_dice
from rules.core.odds import ContestOdds, contest_odds
from rules.core.ratio import ratio_of, times
from rules.core.scores import parry_score
from rules.house_rules.settings import BeamSettings

_OPPOSED = (
    ({"fire", "heat"}, {"cold", "ice", "water"}),
    ({"light"}, {"darkness"}),
    ({"air"}, {"earth"}),
    ({"good", "holy"}, {"evil", "unholy"}),
    ({"life"}, {"death"}),
    ({"order"}, {"chaos"}),
)


class Scaled(NamedTuple):
    dice: Dice
    score: int


def power_parry_score(skill: int, talent: int) -> int:
    return parry_score(skill + talent)


def contest_score(dice: Dice, scale: int) -> Scaled:
    """Dice + Adds (B269) in reverse, on dice that are scaled (B470) while their adds stay."""
    number, adds = dice.number * dice.multiplier, dice.adds
    if number and scale > 1:
        scaled = fraction_of_dice(number * 100 // scale)
        number, adds = scaled.number, adds + scaled.adds
    return Scaled(Dice(number, adds, 1), (7 * number + 1) // 2 + adds)


def may_meet(one: Attack, other: Attack) -> bool:
    """A beam whose power nobody has named meets any other."""
    first, second = _plain(one.power), _plain(other.power)
    if not (first and second) or first == second:
        return True
    return _opposes(one, second) or _opposes(other, first)


def _opposes(attack: Attack, power: str) -> bool:
    own = _plain(attack.power)
    usual = any(own in these and power in those for these, those in _OPPOSED)
    return usual or power in map(_plain, attack.opposes)


def _plain(power: str) -> str:
    return power.strip().casefold()


def share_at(fractions: tuple[float, ...] | None, margin: int) -> float:
    """How much of the winner's damage gets through. The last fraction does for wider margins."""
    return 1 if fractions is None else fractions[min(margin, len(fractions) - 1)]


def what_gets_through(basic: int, stopped: int, share: float) -> int:
    return max(times(basic, ratio_of(share)) - stopped, 0)


def beam_odds(settings: BeamSettings, first: Dice, second: Dice) -> ContestOdds:
    one, other = (contest_score(each, settings.scale).score for each in (first, second))
    regular = settings.mode == "regular"
    return contest_odds(scores_to_roll(one, other, regular, settings.extreme_scores), regular)
