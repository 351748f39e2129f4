"""Puts the house rules' English into the OpenAPI document, from the catalog."""

from typing import Any

from msgspec.structs import fields

from rules.house_rules.ruleset import settings
from rules.house_rules.settings import Ruleset
from wording.text import english


def describe(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    classes = {group.name: group.type.__name__ for group in fields(Ruleset)}
    for each in settings():
        about = result["components"]["schemas"][classes[each.group]]["properties"][each.key]
        about |= {"title": english(each.title), "description": english(each.description)}
        if each.labels:
            about["x-labels"] = {value: english(label) for value, label in each.labels.items()}
    return result
