"""A list of equipment, as items. What they do is still left to the GM, but they can be looted."""

import re

from campaigns.importers.draft import Draft
from campaigns.importers.inventory import dollars, pounds
from campaigns.importers.stat_block.brackets import outside, pieces
from campaigns.importers.stat_block.report import tidy
from rules.character.items import Layer
from rules.character.sheet_limits import MAX_ITEMS

_LONGEST_NAME = 6  # words. More is a sentence
_SUM = r"[0-9][0-9,]{0,11}(?:\.[0-9]{1,4})?"
_PRICE = re.compile(rf"\$ ?{_SUM}")
_WEIGHT = re.compile(rf"{_SUM} ?(?:lbs?|oz|kg)\b", re.I)
_COUNT = re.compile(
    r"^([0-9]{1,6})(?: ?[x×] ?| )(?!(?:yards?|yds?|f[eo]{2}t|ft|lbs?|days?|pints?)\b)(?=[^\W\d]{2})"
    r"| [x×] ?([0-9]{1,6})$",
    re.I,
)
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


def add_gear(draft: Draft, text: str) -> None:
    """After his attacks and defenses, which hold what he wields and wears already."""
    for entry in pieces(text, r"[;\n•]|,(?![0-9]{3})|\.\s| and "):
        if len(draft.inventory.items) < MAX_ITEMS // 2:
            _add(draft, tidy(entry)[:300])


def _add(draft: Draft, entry: str) -> None:
    price, weight = _PRICE.search(entry), _WEIGHT.search(entry)
    bare = re.sub(r"[(\[]_*[)\]]", "", outside(entry))
    name = re.sub(r"^(?:an?|and) ", "", tidy(_WEIGHT.sub("", _PRICE.sub("", bare))), flags=re.I)
    if price and re.fullmatch(r"(?:in )?(?:coins?|cash|money)?", name, re.I):
        if entry.startswith("$") or name:
            draft.inventory.add("Coins", dollars(price[0]), 0, value=1)
        return
    counted = _COUNT.search(name) or _IN_BRACKETS.search(entry)
    count = max(int(counted[counted.lastindex or 1]), 1) if counted else 1
    name = _COUNT.sub("", name).removesuffix(" worth").strip()
    if not re.search(r"[^\W\d]{2}", name) or len(name.split()) > _LONGEST_NAME:
        return
    if _PROSE.search(name):
        return
    each = count if re.search(r"\beach\b", entry) else 1
    named = name.casefold(), name.casefold().removesuffix("s")
    modes = [
        mode
        for mode in draft.modes
        if mode.name.casefold() in named or (_SHIELD.search(name) and _SHIELD.search(mode.name))
    ]
    if modes and modes[0].name in draft.inventory.items:
        return
    armor = () if modes else _armor(name, entry)
    draft.inventory.add(
        modes[0].name if modes else name[0].upper() + name[1:],
        count,
        pounds(weight[0]) * each if weight else 0,
        entry if bare != entry else "",
        value=dollars(price[0]) * each / count if price else 0,
        state="equipped" if modes or armor else "carried",
        armor=armor,
        flexible=bool(armor) and "*" in entry,
        db=draft.db if modes and _SHIELD.search(name) else 0,
        broken_in=bool(armor),
    )


def _armor(name: str, entry: str) -> tuple[Layer, ...]:
    places = next((at for words, at in _WORN_ON.items() if re.search(words, name, re.I)), ())
    if not (stated := _DR.search(entry)):
        return ()
    split = {"cr": int(stated[2])} if stated[2] else {}
    return tuple(Layer(each, int(stated[1]), split) for each in places)
