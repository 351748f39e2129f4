"""A list of equipment, as items. They weigh on nobody's figures, but can be used and looted."""

import re
import unicodedata
from collections.abc import Iterator

from campaigns.importers.attacks.mode import Mode
from campaigns.importers.draft import Draft
from campaigns.importers.inventory import dollars, pounds
from campaigns.importers.stat_block.brackets import outside, pieces, spans
from campaigns.importers.stat_block.report import tidy
from rules.character.items import Item, Layer
from rules.character.sheet_limits import MAX_ITEMS
from rules.gear.consumables import Potion, consumable
from rules.magic import grimoire

_LONGEST_NAME = 6  # words. More is a sentence
_SUM = r"(?<![0-9.,])(?:[0-9](?:[0-9,]{0,14}[0-9])?(?:\.[0-9]{1,4})?|\.[0-9]{1,4})"
_PRICE = re.compile(rf"\$ ?{_SUM}(?:[kKM]\b)?|{_SUM} ?\$(?! ?[0-9])")
_WEIGHT = re.compile(rf"{_SUM} ?(?:lbs?|pounds?|oz|kg)\b\.?", re.I)
_FRACTION = re.compile(
    r"(?<![0-9])(?:([0-9]{1,4}) ??)??(?:([¼½¾])|([1-9])[/\u2044]([1-9][0-9]?))"
    r"(?= ?(?:lb|pound|oz|kg))"
)
_MEASURE = r"(?:(?:yards?|yds?|f[eo]{2}t|ft|lbs?|days?|pints?|[cm]m|gauge)\b|['\"’”])"
_A_SIZE = re.compile(rf"[0-9][0-9./]{{0,6}} ?{_MEASURE}", re.I)
_COUNTS = [
    re.compile(each, re.I)
    for each in (
        r" [x×] ?([0-9]{1,6})$",
        rf"^([0-9]{{1,6}})(?: ?[x×] ?| )(?!{_MEASURE})(?=[^\W\d]{{2}})",
    )
]
_NUMBERS = dict(
    zip(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
        range(2, 11),
        strict=True,
    )
) | {"twelve": 12, "dozen": 12, "twenty": 20}
_IN_BRACKETS = re.compile(r"\([x×]?([0-9]{1,6})\)")
_PROSE = re.compile(r"\b(?:none|nothing|is|are|has|have|carry|carries|wears?|may|as|see)\b", re.I)
_DR = re.compile(r"\bDR ?([0-9]{1,3})(?:/([0-9]{1,3}))?(\*)?")
_WORN_ON = {
    "helm|cap\\b|coif": ("skull",),
    "boot|shoe|solleret|sandal": ("foot",),
    "glove|gauntlet": ("hand",),
    "legging|greave|pants": ("leg",),
    "sleeve|bracer": ("arm",),
    "suit": ("torso", "vitals", "groin", "arm", "leg"),
    "armou?r|mail|plate|leather|cuirass|corselet|hauberk|jack|vest": ("torso", "vitals", "groin"),
}
_SHIELD = re.compile(r"shield|buckler", re.I)


def add_gear(draft: Draft, text: str) -> bool:
    """After his attacks and defenses, which hold what he wields and wears already.

    False if some of the text is no item.
    """
    taken = [
        len(draft.inventory.items) < MAX_ITEMS // 2 and _add(draft, entry[:300])
        for entry in _entries(_FRACTION.sub(_decimal, text))
    ]
    return all(taken)


def _decimal(found: re.Match[str]) -> str:
    part = unicodedata.numeric(found[2]) if found[2] else int(found[3]) / int(found[4])
    return f"{int(found[1] or 0) + part:.3f}"


def _tidy(text: str) -> str:
    """A caliber or a weight may begin with its point."""
    return "." * bool(re.match(r"[\s•-]*\.[0-9]", text)) + tidy(text)


def _entries(text: str) -> Iterator[str]:
    """As in "Mail, $150, 16 lbs.", figures go with what they follow. A lone sum is his money."""
    rows = [each for each in pieces(text, r"[;\n•]|\.\s") if tidy(each)]
    for row in rows:
        cells = [*filter(None, map(_tidy, pieces(row, r"(?<![0-9]),|,(?![0-9])| and ")))]
        entries: list[list[str]] = []
        for nth, cell in enumerate(cells):
            is_its_price = _PRICE.fullmatch(cell) and (
                any(map(_WEIGHT.fullmatch, cells[max(nth - 1, 0) : nth + 2]))
                or (len(rows) > 1 and len(cells) == 2)
            )
            is_a_figure = any(each.fullmatch(cell) for each in (_WEIGHT, _DR, _A_SIZE))
            if entries and (is_its_price or is_a_figure):
                entries[-1].append(cell)
            else:
                entries.append([cell])
        yield from map(" ".join, entries)


def _without_figures(text: str) -> str:
    return _tidy(_DR.sub("", _WEIGHT.sub("", _PRICE.sub("", text))))


def _counted(name: str, entry: str) -> tuple[str, int]:
    first, _, rest = name.partition(" ")
    if rest and first.lower() in _NUMBERS and not rest.lower().startswith("hand"):
        return rest, _NUMBERS[first.lower()]
    for pattern in _COUNTS:
        if found := pattern.search(name):
            return pattern.sub("", name), max(int(found[1]), 1)
    found = _IN_BRACKETS.search(entry)
    return name, max(int(found[1]), 1) if found else 1


def _in_full(name: str, entry: str) -> str:
    """With a bracket that says which potion or scroll it is. Any other is the GM's note."""
    for start, end in spans(entry):
        words = _without_figures(entry[start + 1 : end - 1])
        it = consumable(Item(f"{name} ({words})", notes=entry))
        is_known = it and (it.entry if isinstance(it, Potion) else grimoire.entry_named(it.spell))
        if is_known and it != consumable(Item(name, notes=entry)):
            return f"{name} ({words})"
    return name


def _modes_of(draft: Draft, name: str) -> list[Mode]:
    """The attacks that it gives, if no other item does: a Broadsword's, for "fine broadswords"."""
    held = (each for each in draft.modes if each.owner == "item")
    free = [each for each in held if (each.item or each.name) not in draft.inventory.items]
    forms = f" {name.casefold()}", f" {name.casefold().removesuffix('s')}"
    found = [
        mode
        for mode in free
        if any(each.endswith(f" {mode.name.casefold()}") for each in forms)
        or (_SHIELD.search(name) and _SHIELD.search(mode.name))
    ]
    longest = max((each.name for each in found), key=len, default="")
    return [each for each in found if each.name == longest]


def _add(draft: Draft, entry: str) -> bool:
    price, weight = _PRICE.search(entry), _WEIGHT.search(entry)
    bare = re.sub(r"[(\[]_*[)\]]", "", outside(entry))
    name = re.sub(r"^(?:an?|and|in|worth of) ", "", _without_figures(bare), flags=re.I)
    if price and re.fullmatch(r"(?:coins?|cash|money)?", name, re.I):
        if (money := dollars(price[0])) and not entry.startswith(("(", "[")):
            count = 1 if money % 1 else money
            draft.inventory.add("Coins", count, 0, value=money / count)
            return True
        return False
    name, count = _counted(name, entry)
    name = name.removesuffix(" worth").strip()
    if not re.search(r"[^\W\d]{2}", name) or len(name.split()) > _LONGEST_NAME:
        return False
    if _PROSE.search(name):
        return False
    each = count if re.search(r"\beach\b", entry) else 1
    modes, is_a_shield = _modes_of(draft, name), _SHIELD.search(name)
    if modes and (is_a_shield or len(name.split()) == len(modes[0].name.split())):
        name = modes[0].name
    armor = () if modes else _armor(name, entry)
    name = draft.inventory.add(
        name if modes and name == modes[0].name else _in_full(name[0].upper() + name[1:], entry),
        count,
        pounds(weight[0]) * each if weight else 0,
        entry if bare != entry else "",
        value=dollars(price[0]) * each / count if price else 0,
        state="equipped" if modes or armor else "carried",
        armor=armor,
        flexible=bool(armor) and "*" in entry,
        db=draft.db if modes and is_a_shield else 0,
        broken_in=bool(armor),
    )
    for mode in modes:
        mode.item = "" if name == mode.name else name
    return True


def _armor(name: str, entry: str) -> tuple[Layer, ...]:
    places = next((at for words, at in _WORN_ON.items() if re.search(words, name, re.I)), ())
    if not (stated := _DR.search(entry)):
        return ()
    split = {"cr": int(stated[2])} if stated[2] else {}
    return tuple(Layer(each, int(stated[1]), split) for each in places)
