"""Who hit whom, with what and where, and what lessened it."""

from typing import Any

from msgspec import Struct

from combat.engine.narration.words import capital
from combat.engine.secrecy.visibility import SeenEvent
from combat.review.blows import is_withdrawn, traced
from combat.review.history import Told, named


class Harm(Struct):
    """`injury` leaves out the `untold` wounds, whose numbers you may not see."""

    wounds: int
    injury: int
    untold: int

    def add(self, wound: dict[str, Any]) -> None:
        if wound["severity"] != "none":
            self.wounds += 1
            self.injury += wound.get("injury", 0)
            self.untold += "injury" not in wound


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

    def add(self, prevented: dict[str, int]) -> None:
        self.hits += 1
        self.graze += prevented["graze"]
        self.armor += prevented["armor"]
        self.toughness += prevented["toughness"]


class Tally(Struct):
    """`hits` are of his attack rolls, and `defenses` of his defense rolls.

    The grazes are of the blows that he landed, and of those that landed on him.
    """

    character: int
    name: str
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

    def add(self, wound: dict[str, Any]) -> None:
        if wound["severity"] != "none":
            self.attacks.setdefault(capital(wound["cause"] or "something"), Harm(0, 0, 0)).add(
                wound
            )
            self.locations.setdefault(wound["location"], Harm(0, 0, 0)).add(wound)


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
        for event in traced(told.events):
            data = event.data
            if event.type == "attack_rolled":
                self._of(event, "attacker").hits.add(data["hits"])
            elif event.type == "defense_rolled":
                self._of(event, "target").defenses.add(_worked(data))
            elif event.type == "wound_taken":
                self._wound(event)

    def _wound(self, event: SeenEvent) -> None:
        data, attacker, target = event.data, self._of(event, "attacker"), self._of(event, "target")
        attacker.dealt.add(data)
        target.taken.add(data)
        if data["by"] == "blow" and data["attack"] and not data["secondary"]:
            attacker.grazes_dealt.add(data["grazes"])
            target.grazes_taken.add(data["grazes"])
        if self.chosen in (None, attacker.character) and data["attacker"]:
            self.dealt.add(data)
        is_chosen = self.chosen in (None, target.character)
        if is_chosen:
            self.taken.add(data)
        if "prevented" in data:
            for savings in (target.prevented, *[self.prevented] * is_chosen):
                savings.add(data["prevented"])

    def _of(self, event: SeenEvent, role: str) -> Tally:
        """For nobody, one that is thrown away."""
        id = named(event, role)
        if id is None:
            return Tally.blank(-1)
        if id not in self.characters:
            self.characters[id] = Tally.blank(id)
        self.characters[id].name = event.names[id]
        return self.characters[id]


def _worked(defense: dict[str, Any]) -> bool:
    """A defense that only turns the blow into a graze has not."""
    meets_a_beam = defense["defense"] in ("power_parry", "counterfire")
    return bool(defense["outcome"].endswith("success") if meets_a_beam else defense["avoided"])
