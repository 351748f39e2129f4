"""The attack lines of a stat block: "Axe (13): 2d+1 cutting. Reach 1."."""

import re
from collections.abc import Iterator
from itertools import product

from campaigns.importers.attacks import Mode, guess_skill
from campaigns.importers.draft import Draft
from rules.damage import MODIFIERS, TYPE_SPELLINGS, damage_text
from rules.dice import dice_text, plus, thrust
from rules.notation import readable

_SIZES = {"small piercing": "pi-", "large piercing": "pi+", "huge piercing": "pi++"}
_WORDS = {word: short for short, word in MODIFIERS.items()} | {"explosive": "ex"} | _SIZES
_COLUMNS = {
    "reach": r"Reach ([C0-9](?:[-,] ?[0-9])*\*?)",
    "accuracy": r"Acc ([0-9]+(?:\+[0-9]+)?)",
    "range": r"Ranged?:? ([0-9][0-9,]*(?:/[0-9][0-9,]*)?)(?: yards)?",
    "half": r"1/2D ([0-9][0-9,]*)",
    "max": r"Max ([0-9][0-9,]*)",
    "rate_of_fire": r"RoF ([0-9]+(?:[x×][0-9]+)?!?)",
    "shots": r"Shots ([0-9T+]+(?:\([0-9]+i?\))?)",
    "bulk": r"Bulk (-?[0-9]+)",
    "recoil": r"Rcl ([0-9]+)",
    "parry": r"Parry ([0-9]+[FU]?)",
}
_TYPES = "|".join(map(re.escape, sorted([*TYPE_SPELLINGS, *MODIFIERS], key=len, reverse=True)))
_DAMAGE = re.compile(
    r"(?:[0-9]+d|thr|sw|[0-9]+(?= ))(?: ?[-+x×] ?[0-9]+)*(?: ?\([0-9.]+\))?"
    rf"(?: (?:{_TYPES})(?![a-z]))+(?: ?\[[^\]]{{1,20}}\])?(?: damage)?"
)
_NATURAL = re.compile(
    r"\b(bite|claw|punch|kick|fang|horn|tail|slam|touch|talon|sting|gore|fist|hoof|hoove|beak|tusk"
    r"|tentacle|pincer|breath|spit|gaze|ram|trample|stomp|grapple|attack|bolt|blast|ray)(s|es|er)?\b",
    re.IGNORECASE,
)


def modes_in(names: str, level: int, text: str) -> Iterator[Mode]:
    """One for each name ("Bite or Claw") and each damage ("1d+2 cut or 1d imp")."""
    for word, short in _WORDS.items():
        text = re.sub(rf"\b{word}\b", short, text)
    columns = {}
    for column, pattern in _COLUMNS.items():
        if found := re.search(rf"\b{pattern}", text, re.IGNORECASE):
            columns[column], text = found[1].rstrip(","), text.replace(found[0], "")
    own, *later = re.split(r"(?=\bfollow-?up|\blinked)", text, maxsplit=1, flags=re.IGNORECASE)
    damages = [each.removesuffix(" damage") for each in _DAMAGE.findall(own)][:5]
    notes = _DAMAGE.sub("", own) + "".join(later)
    notes = re.sub(
        r"^(?:[\s.,;+]|or\b|plus\b|Ranged\b)+|[\s,;.]+$|(?<=[.,;])[\s.,;]+(?= )", "", notes
    )
    ends = [columns.pop(end, "") for end in ("half", "max")]
    reach = columns.get("range") or "/".join(filter(None, ends))
    parry = columns.pop("parry", "")
    for name in names.split(" or ")[:5]:
        skill = guess_skill(name, "")
        ranged = bool(reach or skill or "accuracy" in columns)
        # With both a reach and a range, it is a melee weapon that can be thrown.
        uses = [False, True] if ranged and "reach" in columns else [ranged]
        for damage, ranged in product(damages or [notes[:100]], uses):
            kind = damage.split(" ")[-1]
            yield Mode(
                name=name,
                usage=" ".join(
                    ["thrown"] * (ranged and len(uses) > 1) + [kind] * (len(damages) > 1)
                ),
                owner="trait" if _NATURAL.search(name) and not skill else "item",
                level=level,
                damage=damage_text(read)
                if damage[:1].isdigit() and (read := readable(damage))
                else damage,
                ranged=ranged,
                skill="Throwing" if ranged and len(uses) > 1 else skill,
                muscle="sw"
                if kind in ("cut", "cutting") and not (ranged or _NATURAL.search(name))
                else "",
                parry=parry,
                range=reach if ranged else "",
                columns=columns,
                notes=notes if damages else "",
            )


def natural_modes(draft: Draft) -> Iterator[Mode]:
    """A beast's block lists teeth and claws among its traits, and no attacks (B460)."""
    traits = " ".join(trait.name for trait in draft.traits)
    dx, st = (int(draft.scores.get(key, 10)) for key in ("dx", "st"))
    level = max([dx, *(skill.level for skill in draft.skills if skill.name == "Brawling")])
    dice = thrust(min(st, 5000))
    dice = plus(dice, dice.number * (level >= dx + 2) - 1)
    bite = (
        "imp" if "Fangs" in traits else "cut" if re.search("Sharp (Teeth|Beak)", traits) else "cr"
    )
    claw = "cut" if re.search("Sharp Claws|Talons", traits) else "cr"
    extra = dice.number * bool(re.search("Blunt Claws|Hooves", traits))
    paw = "Claw" if re.search("Claws|Talons|Hooves", traits) else "Punch"
    draft.computed.append(f"Bite and {paw}, from ST, traits and Brawling")
    for name, damage in (
        ("Bite", f"{dice_text(dice)} {bite}"),
        (paw, f"{dice_text(plus(dice, extra))} {claw}"),
    ):
        yield Mode(
            name=name,
            owner="trait",
            level=level,
            damage=damage,
            ranged=False,
            columns={"reach": "C"},
        )
