"""What goes into a compiled function, found from its code.

numba freezes the functions, constants and records that it names, wherever they were defined, and
notices no change in them. So a kept kernel is filed under a description of them all.
"""

from collections.abc import Iterator
from dis import get_instructions
from enum import Enum
from inspect import isclass, iscode, isfunction, ismodule
from types import CodeType
from typing import Any


def functions_of(entry: Any) -> list[Any]:
    """It and all that it calls, at any depth, in an order that is the same in each process."""
    found = [entry]
    for function in found:
        for value in _used_by(function):
            if isfunction(value) and value not in found:
                found.append(value)
    return found


def description_of(entry: Any) -> str:
    """It changes with whatever would change the machine code, and not with a file's other lines."""
    parts = ((each, each.__code__, *_used_by(each)) for each in functions_of(entry))
    return "\n".join(map(_described, parts))


def _used_by(function: Any) -> Iterator[Any]:
    yield from function.__defaults__ or ()
    yield from (cell.cell_contents for cell in function.__closure__ or ())
    yield from _named_in(function.__code__, function.__globals__)


def _named_in(code: CodeType, scope: dict[str, Any]) -> list[Any]:
    """Its globals, with `module.name` as what that stands for."""
    named: list[Any] = []
    at_a_module = False
    for step in get_instructions(code):
        if step.opname == "LOAD_GLOBAL" and step.argval in scope:
            named.append(scope[step.argval])
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and at_a_module:
            named[-1] = getattr(named[-1], step.argval)
        elif step.opname != "EXTENDED_ARG":
            at_a_module = False
            continue
        at_a_module = bool(named) and ismodule(named[-1])
    for inner in filter(iscode, code.co_consts):
        named += _named_in(inner, scope)
    return named


def _described(value: Any) -> str:
    if isfunction(value):
        return f"{value.__module__}.{value.__qualname__}"
    if iscode(value):
        names = value.co_varnames, value.co_names
        return _described((value.co_code, value.co_consts, names))
    if isclass(value) and issubclass(value, Enum):
        return repr(dict(value.__members__))
    if isclass(value) and issubclass(value, tuple):
        return repr(vars(value)["_fields"])
    if isinstance(value, tuple):
        return f"{getattr(value, '_fields', '')}({', '.join(map(_described, value))})"
    if isinstance(value, int | float | str | bytes | slice | None):
        return repr(value)
    raise TypeError(f"A change to {value!r} would go unnoticed, so the kernel cannot name it.")
