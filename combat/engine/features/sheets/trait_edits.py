"""An edited list of traits, which keeps what the file said of each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, get_args

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from combat.engine.core.refusal import Refusal
from combat.engine.features.sheets.commands import EditSheet
from rules.catalog.reading import makeup_of
from rules.catalog.trait import Trait
from rules.character.sheet import Sheet, ToleranceName
from rules.core.message import msg

_Typed = dict[str, Any]
_WEAKEST_FIRST: tuple[ToleranceName | None, ...] = (None, *get_args(ToleranceName))


def edited(old: Sequence[Trait], rows: Sequence[Struct]) -> tuple[Trait, ...]:
    typed = list(map(_typed, rows))
    namesakes, places = defaultdict[str, list[Trait]](list), defaultdict[str, list[int]](list)
    for trait in old:
        namesakes[trait.name].append(trait)
    for at, row in enumerate(typed):
        places[row["name"]].append(at)
    kept: dict[int, Trait] = {}
    for name, wanted in places.items():
        kept |= _matched(namesakes[name], {at: typed[at] for at in wanted})
    blank = Trait("", modifiers=())
    traits = tuple(replace(kept.get(at, blank), **row) for at, row in enumerate(typed))
    for trait, sent in zip(traits, map(asdict, rows), strict=True):
        if any(sent.get(key) and sent[key] != getattr(trait, key) for key in ("means", "elements")):
            raise Refusal(
                "not_editable", msg("sheets.meaning_is_bound", trait=trait.name), "traits"
            )
    return traits


def _typed(row: Struct) -> _Typed:
    sent = asdict(row)
    details = {name: sent[name] for name in ("notes", "modifiers") if sent.get(name) is not None}
    return {name: sent[name] for name in ("name", "level", "self_control")} | details


def _matched(traits: list[Trait], rows: dict[int, _Typed]) -> dict[int, Trait]:
    """In order, unless some were added, removed or only moved: then the unchanged come first."""
    left, same = list(traits), {}
    for at, row in rows.items():
        alike = (each for each in left if all(getattr(each, key) == row[key] for key in row))
        if trait := next(alike, None):
            same[at] = trait
            left.remove(trait)
    if left and len(traits) == len(rows):
        return dict(zip(rows, traits, strict=True))
    return same | dict(zip((at for at in rows if at not in same), left, strict=False))


def with_tolerance(old: Sheet, new: Sheet, command: EditSheet) -> Sheet:
    """It goes with the trait that gave it, and cannot go while that stays."""
    given = [
        (name, row.label)
        for name in get_args(ToleranceName)
        for row in makeup_of(new.traits).rows(name)
    ]
    if command.tolerance is UNSET or command.tolerance == old.tolerance:
        had = old.tolerance and makeup_of(old.traits).has(old.tolerance)
        is_lost = had and old.tolerance not in dict(given)
        return replace(new, tolerance=given[-1][0] if given else None) if is_lost else new
    if given and _WEAKEST_FIRST.index(given[-1][0]) > _WEAKEST_FIRST.index(new.tolerance):
        message = msg("sheets.tolerance_from_trait", name=old.name, trait=given[-1][1])
        raise Refusal("given_by_trait", message, "tolerance")
    return new
