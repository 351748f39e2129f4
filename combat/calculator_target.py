"""The target of a calculator, at a table of his own, so that the engine says what his traits do."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from combat.engine.core.scene import Scene
from combat.engine.core.state import Character, Game, State
from combat.engine.features.attacks.harm import plain_harm
from combat.engine.features.injury import armor
from combat.engine.features.injury.arithmetic import Applied
from combat.engine.features.traits import asking
from combat.engine.sandbox import Sandbox
from combat.engine.values.blows import Blow
from combat.engine.values.members import Viewer
from rules.catalog.reading import read
from rules.character.sheet import Attack, Sheet, ToleranceName
from rules.character.stats import Name, Stats, sheet_of
from rules.damage.body import Location
from rules.damage.wounding import Armor
from rules.elements.facts import Facts
from rules.fighting import exposure

Traits = Annotated[
    tuple[Name, ...],
    Meta(max_length=50, description='With levels and details: "Vulnerability (Silver x2)".'),
]

_ID = 1


@lru_cache(maxsize=64)
def sheet_with(traits: tuple[str, ...], tolerance: ToleranceName | None) -> Sheet:
    return sheet_of(Stats("Target", traits=traits, tolerance=tolerance))


class _Archive(Sandbox):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__({})
        self.only = sheet

    def sheet(self, seq: int) -> Sheet:
        return self.only


class Target:
    """He is unhurt."""

    def __init__(self, sheet: Sheet, toughness: int) -> None:
        him = Character(_ID, sheet.name, "npc", _ID, sheet.hp, sheet.fp, toughness, _ID)
        state = State(game=Game(characters={_ID: him}))
        self.sheet, self.scene = sheet, Scene(state, _Archive(sheet), Viewer(1, "gm"))
        self.victim = armor.victim_of(self.scene, _ID)

    @property
    def not_modeled(self) -> tuple[str, ...]:
        """The traits that the rules play only in part, or not at all."""
        readings = ((each.name, read(each)) for each in self.sheet.traits)
        return tuple(name for name, it in readings if it.support == "reminder" or it.is_partial)

    def is_bared_by(self, damage: str) -> bool:
        """An attack's gas or contact poison meets no DR."""
        attack = Attack(id="1", name="", level=0, damage=damage)
        return plain_harm(self.scene, _ID, attack, 0).ignores_dr

    def meets(self, worn: Armor, place: Location, true: Facts) -> Armor:
        return exposure.with_traits(worn, asking.asker(self.scene, _ID), place, true)

    def applied(self, place: Location, met: Armor, true: Facts) -> tuple[Applied, ...]:
        blow = Blow(target=_ID, cause="", damage="", location=place.id)
        return tuple(armor.applied(self.scene, blow, place, met, true))
