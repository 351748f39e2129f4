"""A table's rows as the lines that a book would print."""

import re
from collections.abc import Iterator
from itertools import islice

from campaigns.importers.stat_block.vocabulary import COLUMNS, STATISTICS, TITLES, Vocabulary

_HEADINGS = Vocabulary({
    "name": "Name, Attack, Attacks, Weapon, Weapons, Attribute, Stat, Statistic, Trait, Traits, "
            "Advantage, Disadvantage, Spell, Nome, Ataque, Arma, Atributo",
    "level": "Skill, Level, Lvl, Skill Level, Score, Value, To Hit, NH, Perícia, Valor",
    "damage": "Damage, Dmg, Dano",
    "more": "Type, Damage Type, Notes, Usage, Tipo, Notas",
    "points": "Points, Pts, Cost, Relative Level, RSL, Difficulty, Pontos, Custo",
})  # fmt: skip
_BLANK = ("", "-", "\u2014")


class _Header:
    """Judged once, however many rows are under it."""

    def __init__(self, titles: list[str]) -> None:
        self.titles = titles
        self.is_of_statistics = _are_statistics(titles)
        self.is_of_attacks = any(_HEADINGS.get(each) == "damage" for each in titles)
        self.names_columns = _are_headings(titles) and not _is_doubled(titles)


def untabled(text: str) -> str:
    lines: list[str] = []
    header = none = _Header([])
    for cells in _rows(text):
        is_ragged = not _are_statistics(cells) and len(cells) != len(header.titles)
        words = " ".join(cells).split() if is_ragged else cells
        if header.is_of_statistics and len(words) == len(header.titles) and _has_figures(words):
            lines[-1] = "; ".join(map(": ".join, zip(header.titles, words, strict=True)))
            header = none
        elif _are_statistics(words) and not _are_headings(cells):
            header = _Header(words)
            lines.append(" ".join(words))
        elif _are_headings(cells):
            header = _Header(cells)
            title = f"{cells[0].removesuffix('s')}s"
            lines.append(f"{title}:" if TITLES.get(title) else "")
        elif len(cells) > 1 and header.names_columns:
            lines.append(f"• {_by_columns(header, cells)}")
        else:
            header = none
            lines.append(_joined(cells))
    return "\n".join(lines)


def _rows(text: str) -> Iterator[list[str]]:
    """A wiki's table may have each cell on a line of its own."""
    row: list[str] | None = None
    for line in text.split("\n"):
        if line.startswith("{|") or (row is not None and line.startswith(("|-", "|}"))):
            yield from [row] if row else []
            row = None if line.startswith("|}") else []
        elif row is not None and line.startswith(("|", "!")):
            cells = re.split(r"\|\||!!", line[1:].removeprefix("+"))
            row += [each.rpartition("|")[2].strip() for each in cells]
        elif "|" not in line:
            yield line.split("\t")
        elif line.strip("|-:+= \t"):
            cells = re.split(r"\|\||\|", line.removeprefix("|").removeprefix("|").rstrip("|"))
            yield [each.strip() for each in cells]
    yield from [row] if row else []


def _are_statistics(cells: list[str]) -> bool:
    return len(cells) > 1 and all(STATISTICS.get(each) for each in cells)


def _has_figures(cells: list[str]) -> bool:
    return any(each[:1].isdigit() for each in cells)


def _are_headings(cells: list[str]) -> bool:
    is_known = all(_HEADINGS.get(each) or COLUMNS.get(each) or each == "ST" for each in cells)
    return len(cells) > 1 and is_known and _HEADINGS.get(cells[0]) is not None


def _is_doubled(header: list[str]) -> bool:
    """Whether it is two tables side by side: Stat, Value, Stat, Value."""
    return len(set(header)) < len(header)


def _by_columns(header: _Header, cells: list[str]) -> str:
    """ "Bite (14): 1d cut, Reach C", "Stealth 12" or "ST 13"."""
    name, level, damage, rest = cells[0], "", "", cells[len(header.titles) :]
    for title, cell in islice(zip(header.titles, cells, strict=False), 1, None):
        match _HEADINGS.get(title) if cell not in _BLANK else "points":
            case "level":
                level = cell
            case "damage":
                damage = cell
            case "more" if title.casefold().endswith(("type", "tipo")):
                damage += f" {cell}"
            case "more":
                rest.append(cell)
            case "name" | None:
                rest.append(f"{title} {cell}")
    if header.is_of_attacks:
        return f"{name}{f' ({level})' if level else ''}: {', '.join([damage, *rest])}"
    return " ".join([name, level, *(f"({each})" for each in rest)])


def _joined(cells: list[str]) -> str:
    first, *rest = [each for each in cells if each] or [""]
    return "\t".join([f"{first}:" if rest and TITLES.get(first) else first, *rest])
