"""Puts the statistics on the draft, but for DR and the weapons' defenses."""

import re

from campaigns.importers.draft import Draft, hexes_in
from campaigns.importers.inventory import shield_db
from campaigns.importers.stat_block.figures import Figure, Figures
from campaigns.importers.stat_block.report import not_understood
from campaigns.importers.stat_block.vocabulary import SHIELD, TERRAINS
from campaigns.importers.text import number_in, whole
from rules.catalog.trait import Trait
from rules.core.message import msg

_MOVE = re.compile(r"([^0-9]{0,30}?)([0-9]{1,4})([^0-9]{0,30})")


def add_scores(draft: Draft, figures: Figures) -> None:
    stated = figures.stated
    for each in [move for figure in stated.pop("basic_move", []) for move in _moves(figure)]:
        stated.setdefault(each.key, []).append(each)
    for key, all_of_them in stated.items():
        if key not in ("dr", "parry"):
            _set(draft, _likeliest(draft, all_of_them))
    if "fp" not in stated and "ht" in draft.scores:
        draft.scores["fp"] = draft.scores["ht"]
        draft.computed.append(msg("stat_block.computed_fp"))


def _likeliest(draft: Draft, figures: list[Figure]) -> Figure:
    """Of two for one statistic, "ST: 12" is likelier meant than a sentence with "ST 12" in it."""
    best = max(figures, key=lambda each: each.has_colon)
    for each in figures:
        if (each.value, each.remark) != (best.value, best.remark):
            draft.warnings.append(msg("stat_block.stated_twice", dropped=str(each), kept=str(best)))
    return best


def _moves(figure: Figure) -> list[Figure]:
    """ "Move 4 (Air Move 12)" is two, and "Move 12 (Air)" is not on the ground."""

    def way(words: str) -> str | None:
        found = (key for key, way in TERRAINS.items() if re.search(rf"\b({way})", words, re.I))
        return next(found, None)

    plain = figure._replace(remark="")
    if not re.search("[0-9]", figure.remark):
        key = way(figure.remark)
        afoot, _, other = figure.value.partition("/")
        if other and key not in (None, "basic_move"):  # "Move 6/24 (flying)"
            return [plain._replace(value=afoot), plain._replace(key=key, value=other)]
        return [plain._replace(key=key) if key else figure]
    others = [_MOVE.fullmatch(each) for each in re.split("[;,]", figure.remark)]
    moves = [
        plain._replace(key=key, value=each[2])
        for each in others
        if each and (key := way(each[1] + each[3])) and "nhanced" not in each[0]
    ]
    return [plain if len(moves) == len(others) else figure, *moves]


def _set(draft: Draft, figure: Figure) -> None:
    key, number = figure.key, number_in(figure.value)
    if key == "damage" and "/" in figure.value:
        draft.thrust, draft.swing = figure.value.split("/")
    elif key in ("thrust", "swing"):
        setattr(draft, key, figure.value)
    elif key == "damage":
        not_understood(draft, f"{figure.label} {figure.value}")
    elif key == "lift":
        draft.lift = number
    elif key == "tl":
        draft.tech_level = figure.value
    elif key in ("Air Move", "Water Move"):
        draft.traits.append(Trait(key, whole(figure.value), modifiers=()))
        draft.warnings.append(msg("stat_block.other_move", trait=key, move=figure.value))
    elif number is not None:
        draft.scores[key] = number
    elif key == "basic_move":
        draft.scores[key] = 0
    elif key not in ("fp", "block", "db", "sm"):
        draft.warnings.append(msg("stat_block.no_number", written=str(figure), label=figure.label))
    if number is not None and key != "damage" and "/" in figure.value:
        written = f"{figure.label} {figure.value}"
        draft.warnings.append(msg("stat_block.read_as", written=written, number=f"{number:g}"))
    if key == "sm":
        draft.hexes = hexes_in([figure.remark])
    if not (key == "sm" and draft.hexes and len(figure.remark.split()) <= 2):
        remark_on(draft, figure)


def remark_on(draft: Draft, figure: Figure) -> None:
    """A defense's remark may name the shield whose bonus it counts."""
    names_a_shield = SHIELD.search(figure.remark) or "DB" in figure.remark or figure.key == "block"
    db = shield_db(figure.remark) if names_a_shield else 0
    if db and figure.key in ("dodge", "parry", "block"):
        draft.db = max(draft.db, db)
    elif figure.remark and not (figure.key == "block" and SHIELD.fullmatch(figure.remark)):
        draft.warnings.append(msg("stat_block.remark", remark=figure.remark, name=figure.label))
