"""What goes on without whoever set it going: a blow that has landed, a shot, a blast."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from combat.engine import steps as s
from combat.engine.blow import Blow
from rules.character.sheet import GRABS

_LANDED = (
    s.RollLocation | s.Land | s.RollCritical | s.RollWithBlow | s.RuleOnDamage | s.RollDamage
    | s.RollFragments | s.Afflict | s.TakeEffect
)  # fmt: skip
_ON_ITS_WAY = s.Listen | s.ChooseDefense | s.Forgo | s.RollStray | s.KeepGoing | s.ChooseBystander
_AFTER_A_WOUND = ("knockdown", "death", "resist", "balance", "concentration", "holding")
_TAKES_TWO = {*GRABS, "bolas", "slam"}


def is_a_consequence(step: s.Step) -> bool:
    """It is past avoiding, in the fight or out of it."""
    if isinstance(step, s.RollCheck):
        return step.check in _AFTER_A_WOUND
    return isinstance(step, _LANDED | s.ResistSymptom) or _is_being_resisted(step)


def _is_being_resisted(step: s.Step) -> bool:
    """A spell whose caster has made his roll."""
    return isinstance(step, s.RollContest) and step.stake == "spell" and step.rolled is not None


def has_harm_to_do(steps: s.Steps) -> bool:
    """Whether a blow or a blast still has damage or a rider to deliver."""
    is_a_blast = isinstance(steps[0], s.OnBlast) and not isinstance(steps[0], s.RollArea)
    return is_a_blast or (is_a_consequence(steps[0]) and any(map(_harms, _flattened(steps))))


def _harms(step: s.Step) -> bool:
    if isinstance(step, s.RollCheck):
        return step.check == "resist"
    return isinstance(step, _LANDED | s.ResistSymptom | s.Linger) or _is_being_resisted(step)


def _flattened(steps: s.Steps) -> Iterator[s.Step]:
    for step in steps:
        yield from _flattened(step.steps) if isinstance(step, s.InTurn | s.Together) else (step,)


def without_attackers(step: s.Step, gone: Collection[int]) -> s.Step:
    """The same step as nobody's doing, if it can do without him."""
    if isinstance(step, s.InTurn | s.Together):
        return replace(step, steps=tuple(without_attackers(each, gone) for each in step.steps))
    if (
        isinstance(step, s.RollContest)
        and _is_being_resisted(step)
        and step.first.character in gone
    ):
        won = tuple(without_attackers(each, gone) for each in step.won)
        return replace(step, first=replace(step.first, character=None), won=won)
    if isinstance(step, s.OnLanding) and step.struck in gone:
        return replace(step, blow=None)  # it goes off where he stood
    if isinstance(step, s.OnBlow | s.OnLanding) and step.blow and step.blow.attacker in gone:
        if isinstance(step, s.RollRebound):
            return s.RollDamage(replace(_nobodys(step.blow), basic=step.dealt))
        if isinstance(step, s.TakeEffect):
            return replace(step, blow=replace(step.blow, attacker=None))
        if isinstance(step, _LANDED | s.OnLanding) or _is_in_flight(step):
            return replace(step, blow=_nobodys(step.blow))
    return step


def _is_in_flight(step: s.OnBlow) -> bool:
    """A weapon in the hand goes with its wielder, and so does a beam that is being met."""
    is_defended = isinstance(step, s.RollDefense) and step.meeting is None
    return step.blow.delivery != "melee" and (is_defended or isinstance(step, _ON_ITS_WAY))


def _nobodys(blow: Blow) -> Blow:
    tags = tuple(each for each in blow.tags if each not in _TAKES_TWO)
    return replace(blow, attacker=None, tags=tags, spell=None)


def needs(step: s.Step, id: int) -> bool:
    return id in s.cast_of(without_attackers(step, (id,)))
