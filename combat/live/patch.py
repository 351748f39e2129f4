"""The difference between two views, as a JSON Patch (RFC 6902)."""

from typing import Any, Literal

from msgspec import UNSET, Struct
from msgspec.structs import asdict


class Operation(Struct, frozen=True):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


def diff(old: Any, new: Any, path: str = "") -> list[Operation]:
    """Lists are replaced whole: ours are short, and this runs for each viewer on each command."""
    if old is new or old == new:
        return []
    # A struct that leaves out its defaults is sent whole, since its keys come and go.
    if isinstance(old, Struct) and isinstance(new, Struct) and not _is_sparse(new):
        old, new = asdict(old), asdict(new)
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [Operation("replace", path, new)]
    operations = [Operation("remove", _pointer(path, key)) for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            operations.append(Operation("add", _pointer(path, key), value))
        elif old[key] is not value:
            operations += diff(old[key], value, _pointer(path, key))
    return operations


def _is_sparse(value: Struct) -> bool:
    return value.__struct_config__.omit_defaults


def _pointer(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
