"""The OpenAPI components whose released names are not those of their classes."""

import json
from typing import Any

_RELEASED = {
    "ContestProgress": "Tug",
    "CurrentSession": "Sitting",
    "DiceRolled": "combat.engine.events.talk.Rolled",
    "EscapeHex": "Way",
    "KnownSkill": "Rated",
    "LosePreparation": "LoseEdge",
    "Preparation": "Edge",
    "PreparationChanged": "EdgeChanged",
    "ProgressSide": "TugSide",
    "ReimportPreview": "Reimported",
    "Rolled": "rules.wounding.Rolled",
    "ShownBeast": "Beast",
}


def keep(result: dict[str, Any], **_: Any) -> Any:
    schemas = result["components"]["schemas"]
    for name, released in _RELEASED.items():
        schemas[released] = schemas.pop(name) | {"title": released.rpartition(".")[2]}
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    document = json.dumps(result, default=str)  # DRF's own descriptions are lazy
    for name, released in _RELEASED.items():
        document = document.replace(f'/schemas/{name}"', f'/schemas/{released}"')
    return json.loads(document)
