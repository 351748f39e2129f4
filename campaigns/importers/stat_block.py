"""A stat block in the layouts that the books print, as pasted from a PDF or a forum."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from campaigns.importers.armor import SOFT, Plate, plated, with_hide
from campaigns.importers.draft import Draft
from campaigns.importers.inventory import shield_db
from campaigns.importers.stat_block_attacks import modes_in, natural_modes
from campaigns.importers.text import UnreadableFile, number_in, one_line, whole
from campaigns.importers.traits import Listed, listed
from rules.body import Body
from rules.body_plans import Plan, bare, plan_named
from rules.sheet import Skill, Spell

MAX_CHARACTERS = 20_000
_LABELS = {
    "ST": "st", "DX": "dx", "IQ": "iq", "HT": "ht", "HP": "hp", "FP": "fp", "Will": "will",
    "Per": "per", "Basic Speed": "basic_speed", "Speed": "basic_speed", "Basic Move": "basic_move",
    "Move": "basic_move", "SM": "sm", "Dodge": "dodge", "Parry": "parry", "Block": "block",
    "DR": "dr", "Parry/Block": "parry", "DB": "db", "BL": "bl", "Damage": "damage",
}  # fmt: skip
_STAT = re.compile(
    rf"\b({'|'.join(sorted(_LABELS, key=len, reverse=True))})\b:?[ \t]*"
    r"([0-9]+d[-+0-9]*/[0-9]+d[-+0-9]*|[-+]?[0-9]+(?:[.,][0-9]+)?(?:/[0-9]+)?[*FU]?|N/A|n/a|-)"
    r"(?: ?lbs?\.?)?(?: ?\(([^()]*)\))?",
    re.IGNORECASE | re.ASCII,
)
_TRAITS = (
    "advantages/disadvantages",
    "traits",
    "advantages",
    "disadvantages",
    "perks",
    "quirks",
    "features",
)
_LISTS = (*_TRAITS, "skills", "techniques", "spells", "class", "notes", "equipment", "gear")
# A list's title, or an attack: "Bite (14):" or "Bite-14:".
_HEADING = re.compile(
    rf"(?:^|(?<=\.\s))[ \t•]*(?:(?P<list>{'|'.join(_LISTS)})(?::|[ \t]*$)"
    r"|(?P<attack>[^\W\d][^\n:;]{0,60}?)"
    r"(?: ?\((?P<level>[0-9]{1,2})[^()\n]{0,30}\)|-(?P<skill>[0-9]{1,2})) ?[:-])"
    r"|^(?P<power>(?-i:[A-Z])[^\n:;(]{0,60}\([^()\n]{1,60}\)):",
    re.IGNORECASE | re.MULTILINE,
)
_POINTS = re.compile(r" ?\[[-+]?[0-9]+\*?\]")


def read_stat_block(text: str) -> Draft:
    plain = _POINTS.sub("", text[:MAX_CHARACTERS].translate(str.maketrans("−–—\r\xa0", "---\n ")))
    plain = re.sub(r"(?<=[a-z])-\n+(?=[a-z])", "", plain)  # a word broken at a line's end
    headings = list(_HEADING.finditer(plain))
    head = plain[: headings[0].start()] if headings else plain
    # Of two for one statistic, "ST: 12" is likelier meant than prose with "ST 12" in it.
    likeliest_last = sorted(
        _STAT.finditer(head),
        key=lambda found: (found[1] in _LABELS, ":" in found[0], -found.start()),
    )
    stats = {_label(found[1]): found for found in likeliest_last}
    if len(stats.keys() & {"st", "dx", "iq", "ht"}) < 2:
        message = "This is no character file, and no stat block with ST, DX, IQ and HT."
        raise UnreadableFile("unknown_format", message)
    if len(text) > MAX_CHARACTERS:
        raise UnreadableFile("too_long", f"A stat block has {MAX_CHARACTERS:,} characters at most.")
    start = min(found.start() for found in stats.values())
    name, _, preamble = head[:start].strip().partition("\n")
    scores = {
        key: score for key, found in stats.items() if (score := number_in(found[2])) is not None
    }
    draft = Draft(format="Stat block", name=name.rstrip(":"), scores=scores, body=bare("humanoid"))
    if "fp" not in stats and "ht" in scores:
        scores["fp"] = scores["ht"]
        draft.computed.append("FP, from HT")
    if "damage" in stats:
        draft.thrust, _, draft.swing = stats["damage"][2].partition("/")
    for scrap in [preamble, *_STAT.sub("\n", head[start:]).split("\n")]:
        _not_understood(draft, scrap)
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        _read_section(
            draft,
            heading,
            one_line(plain[heading.end() : following.start() if following else None]),
        )
    if not draft.modes:
        draft.modes += natural_modes(draft)
    _defend(draft, stats)
    return draft


def _label(written: str) -> str:
    return next(key for label, key in _LABELS.items() if label.casefold() == written.casefold())


def _not_understood(draft: Draft, scrap: str) -> None:
    scrap = one_line(scrap).strip(" ;,.")
    if scrap and not re.fullmatch(r"[0-9,.]+ (lbs?|tons?|oz)", scrap):
        draft.warnings.append(f'Not understood: "{scrap[:200]}".')


def _entries(text: str) -> Iterator[str]:
    """Split at semicolons, or failing those at commas, but not inside brackets."""
    outside = re.sub(r"\([^()]*\)", lambda found: "_" * len(found[0]), text)
    for found in re.finditer("[^;]+" if ";" in outside else "[^,]+", outside):
        if entry := text[found.start() : found.end()].strip(" .").removeprefix("and "):
            yield entry


def _read_section(draft: Draft, heading: re.Match[str], text: str) -> None:
    title = (heading["list"] or "").lower()
    if heading["power"]:
        draft.warnings.append(f"{heading['power']}, left to the GM: {text}")
    elif heading["attack"]:
        draft.modes += modes_in(
            heading["attack"].strip(), int(heading["level"] or heading["skill"]), text
        )
    elif title in _TRAITS:
        draft.traits += map(listed, _entries(text))
    elif title in ("skills", "techniques", "spells"):
        for entry in _entries(text):
            # A character's reads "Stealth (A) DX+1-13", once its points are gone.
            found = re.fullmatch(
                r"(.+?)(?: \([EAVH]{1,2}\) \S+?)? ?[- ] ?([0-9]{1,2})"
                r"(?: \([^()]*\))?[*†‡]*(?:\. .*)?",
                entry[:200],
            )
            if not found:
                _not_understood(draft, entry)
            elif title == "spells":
                draft.spells.append(Spell(found[1], int(found[2])))
            else:
                draft.skills.append(Skill(found[1], int(found[2])))
    else:
        draft.warnings.append(f"{title.capitalize()}, left to the GM: {text}")


def _defend(draft: Draft, stats: dict[str, re.Match[str]]) -> None:
    def written(key: str, group: int = 2) -> str:
        return (stats[key][group] or "") if key in stats else ""

    melee = [mode for mode in draft.modes if not mode.ranged]
    armed = [mode for mode in melee if mode.owner == "item" and "Shield" not in mode.name]
    for mode in armed or [each for each in melee if not re.search("Bite|Kick", each.name)] or melee:
        mode.parry = mode.parry or written("parry")
    draft.give_block(written("block"), needed=whole(written("block")) > 0)
    remarks = [written(key, 3) for key in ("dodge", "parry", "block")]
    draft.db = whole(written("db")) or max(shield_db(each) for each in remarks)
    draft.body = _body(draft, written("dr"), written("dr", 3))
    for key in stats:
        if key != "dr" and (remark := written(key, 3)) and not shield_db(remark):
            draft.warnings.append(f'"{remark}" after {stats[key][1]} is left to the GM.')


def _plan(traits: list[Listed]) -> Plan:
    names = " ".join(trait.name for trait in traits)
    found = re.search("Quadruped|Vermiform|Ichthyoid|Hexapod|Centaur|Avian", names)
    winged = found and "Winged" in names and plan_named(f"winged {found[0]}")
    return winged or (found and plan_named(found[0])) or "humanoid"


def _body(draft: Draft, dr: str, remark: str) -> Body:
    """DR covers all but the eyes, unless it says "torso only"."""
    hides = [each for each in draft.traits if re.match(r"(DR|Damage Resistance)\b", each.name)]
    torso_only = re.fullmatch(r"(on )?torso( only)?", remark, re.I)
    if dr and SOFT.search(remark):
        hides = [Listed("DR", whole(dr), remark)]
    elif remark and not torso_only:
        draft.warnings.append(f'"{remark}" after DR is left to the GM.')
    dr = dr or str(sum(each.level for each in hides))
    body = bare(_plan(draft.traits))
    places = (
        place
        if place.kind == "eye" or (torso_only and place.kind not in ("torso", "vitals"))
        else plated(place, Plate(place.name, f"{dr} +{place.dr}"), draft.warnings)
        for place in body.locations
    )
    return with_hide(replace(body, locations=tuple(places)), hides)
