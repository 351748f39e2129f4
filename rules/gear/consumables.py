"""The potions and scrolls that are known by name. docs/catalog.md describes their entries."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.catalog import entries
from rules.catalog.names import plain
from rules.character.items import Item, unnumbered
from rules.character.sheet import Sheet
from rules.damage.effects import MINUTE
from rules.magic import grimoire
from rules.magic.spells import SpellUse

Reader = Literal["mage", "cleric"]

SCROLL_SKILL = 15
SCROLL_TIME = 2  # times as long as the spell (M57)
SCROLL_POUNDS = 0.05

_DRUNK = {"potion", "elixir", "draught", "philter", "philtre", "tonic", "poção"}
_FORMS = _DRUNK | {"ointment", "salve", "powder"}
_FILLERS = {"of", "a", "the", "vial", "flask", "bottle", "dose", "drinkable", "magic", "magical"}
# What only holds them, or tells how to make them.
_NOT_ONE = re.compile(
    r"\b(?:belt|case|tube|bandol\w+|pouch|bag|box|rack|holder|kit|empty|blank|recipe|formula)s?\b"
)
_SCROLL = re.compile(r"\b(?:(?:magic(?:al)?|spell) )?scrolls?(?: of)?\b")
_SKILL = re.compile(r"\b(?:skill|level|power) ([0-9]{1,2})\b")
_ENERGY = re.compile(r"\b([0-9]{1,2}) ?(?:energy|fp|points?|pts?|d)\b|\benergy ([0-9]{1,2})\b")
_READERS: dict[str, Reader] = {"wizardly": "mage", "clerical": "cleric", "druidic": "cleric"}
_MAKE = re.compile(rf"\b(?:(?:un|non |non|not )?charged|universal|{'|'.join(_READERS)})\b")


class PotionEntry(
    Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True
):
    """The log stores these. Its `use` is a spell's, and the `dice` are rolled for its energy.

    Its effect `lasts` a roll of so many `units`, in seconds, and as many `doses` add up. With
    `or_fp`, it gives FP to someone who is unhurt. An antidote `ends_potions`.
    Without a `use`, or if it `is_partial`, the GM is reminded of it.
    """

    names: tuple[str, ...]
    page: str
    value: float
    pounds: float = 0.5
    use: SpellUse | None = None
    dice: str = "1"
    lasts: str = ""
    units: int = MINUTE
    doses: int = 1
    or_fp: bool = False
    ends_potions: bool = False
    is_partial: bool = False


class Potion(NamedTuple):
    entry: PotionEntry | None


class Scroll(NamedTuple):
    """A `charged` one brings its own energy, and anyone can read one that is `universal`."""

    spell: str
    skill: int
    energy: int | None
    charged: bool
    universal: bool
    reader: Reader | None = None  # if it says whose it is


@cache
def potions() -> dict[str, PotionEntry]:
    return msgspec.convert(entries.tables("potions.toml"), dict[str, PotionEntry])


def _words(name: str) -> set[str]:
    return {each.removesuffix("s") for each in plain(name).split()}


def _key(words: set[str]) -> tuple[bool, frozenset[str]]:
    """Whether it says that it is a potion, and of what, in any order."""
    what = words - _FORMS - _FILLERS | (words & {"magic"} if "resistance" in words else set())
    return bool(words & _FORMS), frozenset(what)


@cache
def _index() -> dict[tuple[bool, frozenset[str]], PotionEntry]:
    found = {_key(_words(name)): entry for entry in potions().values() for name in entry.names}
    return {(True, what): entry for (_, what), entry in found.items()} | found


@lru_cache(maxsize=4096)
def named(name: str) -> Potion | Scroll | None:
    """ "Potion of Minor Healing", "Healing Potion (Minor)", or "Scroll (Fireball, charged)"."""
    name = unnumbered(name)
    head = re.split(r"[(\[]", name)[0]
    if _NOT_ONE.search(plain(head)):
        return None
    if _SCROLL.search(plain(name)):
        return _scroll(plain(name), plain(head))
    brackets = re.findall(r"[(\[]([^()\[\]]*)", name)
    for text in (name, *(f"{head} {each}" for each in brackets), head):
        if entry := _index().get(_key(_words(text))):
            return Potion(entry)
    return Potion(None) if _words(name) & _DRUNK else None


def _spell_in(words: str) -> str:
    for part in (_SCROLL, _SKILL, _ENERGY, _MAKE):
        words = part.sub(" ", words, count=0 if part is _MAKE else 1)
    return " ".join(words.split())


def _scroll(words: str, head: str) -> Scroll | None:
    """What follows its `head`, in brackets, may be only a remark."""
    skill, energy = _SKILL.search(words), _ENERGY.search(words)
    make = _MAKE.findall(words)
    if not (spell := _spell_in(words)):
        return None
    entry = grimoire.entry_named(spell) or grimoire.entry_named(_spell_in(head))
    scroll = Scroll(
        spell=entry.names[0] if entry else spell.title(),
        skill=int(skill[1]) if skill else SCROLL_SKILL,
        energy=int(energy[1] or energy[2]) or None if energy else None,
        charged=False,
        universal=False,
    )
    return _made(scroll, make)


def _made(scroll: Scroll, make: list[str]) -> Scroll:
    return scroll._replace(
        charged=scroll.charged or "charged" in make,
        universal=scroll.universal or "universal" in make,
        reader=scroll.reader or next(filter(None, map(_READERS.get, make)), None),
    )


def consumable(item: Item) -> Potion | Scroll | None:
    """A scroll's notes may say how it was made."""
    found = named(item.works_as or item.name)
    if not isinstance(found, Scroll) or not item.notes:
        return found
    return _made(found, _MAKE.findall(plain(item.notes)))


def without_notes(item: Item) -> Item:
    """A scroll goes on working as they said."""
    bare = replace(item, notes="")
    if consumable(bare) == consumable(item):
        return bare
    make = ", ".join(dict.fromkeys(_MAKE.findall(plain(item.notes))))
    return replace(bare, works_as=f"{item.works_as or unnumbered(item.name)} ({make})")


def can_read(sheet: Sheet, scroll: Scroll) -> bool:
    """A monster's file seldom says why it can cast, so spells alone will do for any scroll."""
    gifts = {each for each in _READERS.values() if sheet.makeup.has(each)}
    if scroll.universal or not gifts:
        return scroll.universal or bool(sheet.spells)
    return scroll.reader in (None, *gifts)


def support_of(it: Potion) -> Literal["automated", "reminder"]:
    works = it.entry and (it.entry.use or it.entry.ends_potions)
    return "automated" if works else "reminder"


def readies_to_drink(item: Item) -> int:
    """One to get it out, one to open it, and one to drink it."""
    is_packed = item.inside and not re.search("belt|bandol", item.inside, re.I)
    return 2 if item.state == "equipped" and not is_packed else 3


def stocked_as_listed(item: Item) -> Item:
    """One that is typed in with no weight or value has the catalog's."""
    it = named(item.name)
    if isinstance(it, Potion) and it.entry:
        pounds, value = item.pounds or it.entry.pounds, item.value or it.entry.value
        return replace(item, pounds=pounds, value=value)
    return replace(item, pounds=item.pounds or SCROLL_POUNDS) if isinstance(it, Scroll) else item
