"""Brings the JSON of any version to one layout."""

import re
from typing import Any

import msgspec

from campaigns.importers.errors import UnreadableFile
from campaigns.importers.gcs.rows import Character
from campaigns.importers.workload import MAX_GCS_ENTRIES, require_few, shortened
from rules.core.message import msg

Document = dict[str, Any]

_PORTRAIT = ("profile", "portrait")
_RENAMED = {
    "advantages": "traits",
    "hit_locations": "body_type",
    "tags": "categories",
    "base_weight": "weight",
    "base": "attribute_base",
}
_BOUGHT = {
    "hp": "HP_adj",
    "fp": "FP_adj",
    "will": "will_adj",
    "per": "per_adj",
    "basic_speed": "speed_adj",
    "basic_move": "move_adj",
}
_PROGRESSIONS = {
    "use_know_your_own_strength": "knowing_your_own_strength",
    "use_reduced_swing": "reduced_swing",
    "use_thrust_equals_swing_minus_2": "thrust_equals_swing_minus_2",
}


class _Version1(msgspec.Struct):
    settings: Document = {}


def upgraded(document: Document) -> Character:
    require_few(_entries_in(document), MAX_GCS_ENTRIES, "entries")
    document = _shortened(document)
    try:
        settings = dict(msgspec.convert(document, _Version1).settings)
        if "attributes" not in document:
            document |= {"attributes": _attributes(document)}
            settings["attributes"] = _definitions(settings)
        for flag, progression in _PROGRESSIONS.items():
            if _is_on(settings.get(flag)):
                settings.setdefault("damage_progression", progression)
        return msgspec.convert(_renamed(document | {"settings": settings}), Character, strict=False)
    except msgspec.ValidationError as error:
        raise UnreadableFile("broken_file", msg("file.damaged", reason=str(error))) from None


def _entries_in(value: Any) -> int:
    if isinstance(value, dict):
        return sum(map(_entries_in, value.values()))
    return len(value) + sum(map(_entries_in, value)) if isinstance(value, list) else 0


def _shortened(value: Any, within: str = "") -> Any:
    if isinstance(value, dict):
        return {
            shortened(key): each if (within, key) == _PORTRAIT else _shortened(each, key)
            for key, each in value.items()
        }
    if isinstance(value, list):
        return list(map(_shortened, value))
    return shortened(value) if isinstance(value, str) else value


def _is_on(flag: object) -> bool:
    return flag in (True, "true", "yes")


def _attributes(document: Document) -> list[Document]:
    """Version 1 keeps them at the top, ST to HT whole and the others as what was bought."""
    bought = {id: document.get(key, 0) for id, key in _BOUGHT.items()}
    bought |= {key.lower(): document[key] for key in ("ST", "DX", "IQ", "HT") if key in document}
    return [{"attr_id": id, "adj": value} for id, value in bought.items()]


def _definitions(settings: Document) -> list[Document]:
    bases = dict.fromkeys(("st", "dx", "iq", "ht"), "0")
    for id in ("will", "per"):
        if any(_is_on(settings.get(f"base_{each}_on_10")) for each in (id, "will_and_per")):
            bases[id] = "10"
    return [{"id": id, "attribute_base": base} for id, base in bases.items()]


def _renamed(value: Any, within: str = "") -> Any:
    if isinstance(value, list):
        return [_renamed(each, within) for each in value]
    if within == "damage" and isinstance(value, str):
        muscle = re.match("thr|sw", value.strip())
        return {"text": value, "st": muscle[0] if muscle else ""}
    if not isinstance(value, dict) or within in ("calc", "replacements"):
        return value
    return {
        key if within == "damage" else _RENAMED.get(key, key): _renamed(each, key)
        for key, each in value.items()
    }
