"""GCS's XML, retold as the version 1 JSON that followed it."""

from typing import Any
from xml.etree.ElementTree import Element

from campaigns.importers.documents import text_at
from campaigns.importers.gcs.versions import Document
from campaigns.importers.workload import MAX_GCS_ENTRIES, require_few

_LISTS = {
    "advantages": "advantage_list",
    "skills": "skill_list",
    "spells": "spell_list",
    "equipment": "equipment_list",
    "other_equipment": "other_equipment_list",
}
_OFFSETS = {
    "HP": "HP",
    "FP": "FP",
    "will": "will",
    "per": "perception",
    "speed": "speed",
    "move": "move",
}
_ROWS = ("advantage", "skill", "technique", "spell", "ritual_magic_spell", "equipment")
_FEATURES = ("_bonus", "_reduction", "conditional_modifier")
_BARE_HANDED = ("Boxing", "Brawling", "Karate")


def as_version_1(root: Element) -> Document:
    require_few(sum(1 for _ in root.iter()), MAX_GCS_ENTRIES, "entries")
    document: Document = {
        key: text for key in ("ST", "DX", "IQ", "HT") if (text := text_at(root, key))
    }
    document |= {f"{key}_adj": text_at(root, tag) or 0 for key, tag in _OFFSETS.items()}
    document |= {key: rows_in(root.find(tag)) for key, tag in _LISTS.items()}
    for part in ("profile", "settings"):
        document[part] = _leaves(root.find(part))
    document["advantages"] += _implied_attacks(root)
    return document


def _leaves(element: Element | None) -> Document:
    children = () if element is None else element
    return {
        each.tag: text for each in children if not len(each) and (text := (each.text or "").strip())
    }


def rows_in(parent: Element | None) -> list[Document]:
    children = () if parent is None else parent
    return [_row(each) for each in children if each.tag.removesuffix("_container") in _ROWS]


def _row(element: Element) -> Document:
    row = _leaves(element)
    state = element.get("state", "equipped" if element.get("equipped") == "yes" else "")
    row |= {
        "disabled": element.get("enabled") == "no" or state.startswith("not"),
        "equipped": state == "equipped",
        "categories": [each.text or "" for each in element.iterfind("categories/category")],
        "defaults": [_leaves(each) for each in element.iterfind("default")],
        "features": [_feature(each) for each in element if each.tag.endswith(_FEATURES)],
        "weapons": [_weapon(each) for each in element if each.tag.endswith("_weapon")],
        "modifiers": _modifiers(element),
    }
    if (cost := element.find("cost")) is not None:
        row["cost_type"] = cost.get("type", "")
    if element.tag.endswith("_container"):
        row |= {"children": rows_in(element), "container_type": element.get("type", "")}
    elif element.tag == "technique":
        row["default"] = row["defaults"][0] if row["defaults"] else {}
        row |= {"limit": element.get("limit")} if element.get("limit") else {}
    elif element.tag == "spell":
        row.setdefault("difficulty", "IQ/VH" if element.get("very_hard") == "yes" else "IQ/H")
    elif element.tag == "equipment":
        row.setdefault("quantity", 1)
    return row


def _modifiers(element: Element) -> list[Document]:
    found = []
    for each in element:
        if each.tag.endswith("modifier") and not each.tag.endswith(_FEATURES):
            found.append(_row(each))
        elif each.tag.endswith("modifier_container") and each.get("enabled") != "no":
            found += _modifiers(each)
    return found


def _feature(element: Element) -> Document:
    feature: dict[str, Any] = _leaves(element) | {"type": element.tag}
    for each in element:
        if "compare" in each.attrib:
            criterion = {"compare": each.get("compare"), "qualifier": (each.text or "").strip()}
            feature[each.tag] = criterion
            if each.tag.endswith("_name"):
                feature |= {"match": each.tag, "name": criterion}
        feature |= {key: each.get(key) for key in ("limitation",) if key in each.attrib}
    if element.get("all_colleges") == "yes":
        feature["match"] = "all_colleges"
    feature["per_level"] = element.find("amount[@per_level='yes']") is not None
    feature["reduction"] = (element.text or "").strip()
    return feature


def _weapon(element: Element) -> Document:
    weapon = _leaves(element) | {"type": element.tag}
    weapon["defaults"] = [_leaves(each) for each in element.iterfind("default")]
    damage = element.find("damage")
    if damage is not None and damage.attrib:
        weapon["damage"] = dict(damage.attrib)
    return weapon


def _implied_attacks(root: Element) -> list[Document]:
    """Before GCS had a Natural Attacks trait, flags stood for it."""

    def attack(
        usage: str, damage: str, penalty: int, skills: tuple[str, ...], **columns: str
    ) -> Document:
        defaults = [{"type": "dx"}, *({"type": "skill", "name": name} for name in skills)]
        return {
            "type": "melee_weapon",
            "usage": usage,
            "damage": damage,
            "defaults": [each | {"modifier": penalty} for each in defaults],
            **columns,
        }

    implied = {
        "include_punch": attack("Punch", "thr-1 cr", 0, _BARE_HANDED, reach="C", parry="0"),
        "include_kick": attack("Kick", "thr cr", -2, _BARE_HANDED[1:], reach="C,1"),
        "include_kick_with_boots": attack(
            "Kick with boots", "thr+1 cr", -2, _BARE_HANDED[1:], reach="C,1"
        ),
    }
    weapons = [weapon for flag, weapon in implied.items() if text_at(root, flag) in ("true", "yes")]
    return [{"name": "Natural Attacks", "weapons": weapons}] if weapons else []
