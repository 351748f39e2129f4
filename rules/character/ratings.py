"""Every number on a sheet that can be rolled against by itself."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from rules.character.sheet import Sheet
from rules.elements.facts import Facts, facts, family

FRIGHT_CHECK = "Fright Check"
FRIGHT_CAP = 13  # B360

RatingGroup = Literal[
    "Attributes", "Senses", "Self-control", "Skills", "Spells", "Attacks", "Defenses"
]

_ALIASES = {"perception": "per", "fright": "fright check", "taste": "taste and smell",
            "smell": "taste and smell"}  # fmt: skip


class Rating(NamedTuple):
    group: RatingGroup
    name: str
    level: int
    facts: Facts = 0  # of a roll against it


def ratings_of(sheet: Sheet) -> Iterator[Rating]:
    for name in ("ST", "DX", "IQ", "HT", "Will", "Per"):
        yield Rating(
            "Attributes", name, getattr(sheet, name.lower()), family("against", [name.lower()])
        )
    yield Rating("Attributes", FRIGHT_CHECK, sheet.will, facts("check:fright", "against:will"))
    for sense in ("Vision", "Hearing", "Taste and Smell", "Touch"):
        check = f"check:{sense.lower().replace(' ', '_')}"
        yield Rating("Senses", sense, sheet.per, facts(check, "against:per"))
    for trait in sheet.traits:
        if trait.self_control:
            yield Rating(
                "Self-control", trait.name, trait.self_control, facts("check:self_control")
            )
    skill, spell = facts("check:skill"), facts("check:spell")
    for known in sheet.skills:
        stealth = facts("check:stealth") if known.name == "Stealth" else 0
        yield Rating("Skills", known.name, known.level, skill | stealth)
    yield from (Rating("Spells", each.name, each.level, spell) for each in sheet.spells)
    yield from (Rating("Attacks", each.label, each.level) for each in sheet.attacks)
    yield Rating("Defenses", "Dodge", sheet.dodge)
    for each in sheet.attacks:
        if each.parry is not None:
            yield Rating("Defenses", defense_rating_name("parry", each.weapon), each.parry)
        if each.block:
            yield Rating("Defenses", defense_rating_name("block", each.weapon), each.block)


def defense_rating_name(defense: str, weapon: str | None) -> str:
    return f"{defense.title()} ({weapon})" if weapon else defense.title()


def find_rating(sheet: Sheet, name: str, group: RatingGroup | None = None) -> Rating | None:
    return rating_finder(sheet, group)(name)


def rating_finder(sheet: Sheet, group: RatingGroup | None = None) -> Callable[[str], Rating | None]:
    """It goes by the whole name, or else by that without its specialty and TL."""
    known = [(each.name.casefold(), each) for each in ratings_of(sheet)]
    known = [(called, each) for called, each in known if group in (None, each.group)]
    known += [(whole.partition(" (")[0].partition("/")[0], each) for whole, each in known]
    by_name = dict(reversed(known))

    def find(name: str) -> Rating | None:
        wanted = name.strip().casefold()
        return by_name.get(_ALIASES.get(wanted, wanted))

    return find
