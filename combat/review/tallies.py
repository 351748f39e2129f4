"""Who hit whom, with what and where, and what lessened it."""

from msgspec import Struct

from combat.engine.features.attacks.events import AttackRolled
from combat.engine.features.defenses.events import DefenseRolled
from combat.engine.features.injury.arithmetic import Prevented
from combat.engine.features.injury.events import WoundTaken
from combat.engine.features.injury.phrases import SOMETHING
from combat.engine.narration.phrases import capital, has_succeeded
from combat.engine.secrecy.visibility import AnySeen, known
from combat.review.blows import is_withdrawn, traced_cause
from combat.review.history import Told
from rules.core.message import Words
from wording.text import text


class Harm(Struct):
    """`injury` leaves out the `untold` wounds, whose numbers you may not see."""

    wounds: int
    injury: int
    untold: int

    def add(self, wound: WoundTaken) -> None:
        if wound.severity != "none":
            self.wounds += 1
            self.injury += known(wound.injury) or 0
            self.untold += known(wound.injury) is None


class Rate(Struct):
    count: int
    of: int

    def add(self, counts: object) -> None:
        self.count += bool(counts)
        self.of += 1


class Savings(Struct):
    """The injury that each would have added had it alone been missing, over so many `hits`."""

    hits: int
    graze: int
    armor: int
    toughness: int

    def add(self, prevented: Prevented) -> None:
        self.hits += 1
        self.graze += prevented.graze
        self.armor += prevented.armor
        self.toughness += prevented.toughness


class Tally(Struct):
    """`hits` are of his attack rolls, and `defenses` of his defense rolls.

    The grazes are of the blows that he landed, and of those that landed on him.
    """

    character: int
    name: Words
    hits: Rate
    defenses: Rate
    grazes_dealt: Rate
    grazes_taken: Rate
    dealt: Harm
    taken: Harm
    prevented: Savings

    @classmethod
    def blank(cls, character: int) -> "Tally":
        rates = Rate(0, 0), Rate(0, 0), Rate(0, 0), Rate(0, 0)
        return cls(character, "", *rates, Harm(0, 0, 0), Harm(0, 0, 0), Savings(0, 0, 0, 0))


class Breakdown(Struct):
    """By the attack's name, and by the location's id."""

    attacks: dict[str, Harm]
    locations: dict[str, Harm]

    def add(self, wound: WoundTaken, attack: str) -> None:
        if wound.severity != "none":
            self.attacks.setdefault(attack, Harm(0, 0, 0)).add(wound)
            self.locations.setdefault(wound.location, Harm(0, 0, 0)).add(wound)


class Tallies:
    """The breakdowns and `prevented` are the `chosen` character's, or everyone's."""

    def __init__(self, chosen: int | None) -> None:
        self.chosen = chosen
        self.characters: dict[int, Tally] = {}
        self.dealt, self.taken = Breakdown({}, {}), Breakdown({}, {})
        self.prevented = Savings(0, 0, 0, 0)

    def read(self, told: Told) -> None:
        if is_withdrawn(told):
            return
        for seen in told.story.events:
            match event := seen.event:
                case AttackRolled():
                    self._of(event.attacker, seen).hits.add(event.hits)
                case DefenseRolled():
                    self._of(event.target, seen).defenses.add(_worked(event))
                case WoundTaken():
                    cause = traced_cause(seen.seq, event, told.story) or SOMETHING
                    self._wound(seen, event, text(capital(cause)))

    def _wound(self, seen: AnySeen, wound: WoundTaken, attack: str) -> None:
        attacker, target = self._of(wound.attacker, seen), self._of(wound.target, seen)
        attacker.dealt.add(wound)
        target.taken.add(wound)
        if wound.by == "blow" and wound.attack and not wound.secondary:
            attacker.grazes_dealt.add(wound.grazes)
            target.grazes_taken.add(wound.grazes)
        if self.chosen in (None, attacker.character) and wound.attacker:
            self.dealt.add(wound, attack)
        is_chosen = self.chosen in (None, target.character)
        if is_chosen:
            self.taken.add(wound, attack)
        if seen.has_numbers:
            for savings in (target.prevented, *[self.prevented] * is_chosen):
                savings.add(wound.prevented)

    def _of(self, id: int | None, seen: AnySeen) -> Tally:
        """For nobody, or for "Someone", one that is thrown away."""
        if id is None or not seen.is_named(id):
            return Tally.blank(-1)
        if id not in self.characters:
            self.characters[id] = Tally.blank(id)
        self.characters[id].name = seen.name(id)
        return self.characters[id]


def _worked(rolled: DefenseRolled) -> bool:
    """A defense that only turns the blow into a graze has not."""
    meets_a_beam = rolled.defense in ("power_parry", "counterfire")
    return has_succeeded(rolled.outcome) if meets_a_beam else rolled.avoided > 0
