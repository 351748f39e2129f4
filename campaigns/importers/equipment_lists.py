"""A GCS list of equipment: its rows to choose from, and the chosen ones as somebody's gear."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaigns.importers.decoding import decode
from campaigns.importers.documents import parse_json, parse_xml
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.finishing import finish
from campaigns.importers.gcs import draft_of
from campaigns.importers.gcs.prices import price_of
from campaigns.importers.gcs.rows import Character, Row, every
from campaigns.importers.gcs.versions import upgraded
from campaigns.importers.gcs.xml import rows_in
from campaigns.importers.inventory import pounds
from campaigns.importers.text import one_line
from rules.character.items import MAX_VALUE
from rules.character.sheet import Sheet
from rules.character.sheet_limits import OverLimit
from rules.core.message import msg

MAX_ROWS = 10_000
_AVERAGE = dict.fromkeys(("ST", "DX", "IQ", "HT"), 10)


class Ware(Struct, frozen=True):
    """`pounds` and `value` are for one."""

    row: int
    name: str
    pounds: float
    value: float


def _holder(raw: bytes) -> Character:
    """An average man who has it all."""
    text = decode(raw)
    rows: Any = None
    if text.startswith("{"):
        rows = parse_json(text).get("rows")
    elif text.startswith("<") and (root := parse_xml(text)).tag == "equipment_list":
        rows = rows_in(root)
    holder = upgraded({**_AVERAGE, "equipment": rows if isinstance(rows, list) else []})
    if not any(each.description for each in every(holder.equipment)):
        raise UnreadableFile("not_equipment", msg("file.not_equipment"))
    return holder


def _weight(row: Row) -> float:
    is_whole = row.calc.extended_weight and row.count and not row.children
    return pounds(row.calc.extended_weight) / row.count if is_whole else pounds(str(row.weight))


def _rows(holder: Character) -> Iterator[tuple[int, Row]]:
    """Not the headings."""
    for number, row in enumerate(every(holder.equipment)):
        if number >= MAX_ROWS:
            raise UnreadableFile("too_many", msg("file.too_much_equipment", most=MAX_ROWS))
        if row.description and (not row.children or _weight(row) or price_of(row)):
            yield number, row


def wares_in(raw: bytes) -> list[Ware]:
    return [
        Ware(number, one_line(row.title)[:100], max(_weight(row), 0), min(price_of(row), MAX_VALUE))
        for number, row in _rows(_holder(raw))
    ]


def read_equipment(raw: bytes, counts: Mapping[int, int]) -> Sheet:
    """With so many of each of these rows, or if there are none, all as they are listed."""
    holder = _holder(raw)
    rows = dict(_rows(holder))
    if unknown := counts.keys() - rows.keys():
        raise UnreadableFile("unknown_item", msg("file.no_such_row", row=min(unknown)))
    counts = counts or {number: int(row.count) or 1 for number, row in rows.items()}
    chosen = [_alone(rows[number], count) for number, count in counts.items()]
    try:
        sheet = finish(draft_of("GCS equipment", replace(holder, equipment=chosen)))
    except OverLimit as error:
        raise UnreadableFile("too_many", error.message) from None
    return replace(sheet, warnings=())


def _alone(row: Row, count: int) -> Row:
    calc = replace(row.calc, value=price_of(row), extended_weight="")
    weight = f"{_weight(row):f} lb"
    return replace(row, quantity=count, weight=weight, calc=calc, children=None, equipped=False)
