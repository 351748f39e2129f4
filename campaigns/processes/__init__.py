"""The two ends of the pipes between the server and a process that works for it.

The server holds a `Child`, and the child a `Parent`, which needs no Django.
"""

import io
import pickle
from functools import partial
from typing import Any

from msgspec import Struct


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """msgspec omits a default only if it is the very object, so no copy is made of one."""
        if not (isinstance(value, Struct) and value.__struct_config__.omit_defaults):
            return NotImplemented
        names, defaults = value.__struct_fields__, type(value).__struct_defaults__
        given = {name: getattr(value, name) for name in names}
        for name, default in zip(reversed(names), reversed(defaults), strict=False):
            if given[name] is default:
                del given[name]
        return partial(type(value), **given), ()


def pickled(message: object) -> bytes:
    _Pickler(file := io.BytesIO()).dump(message)
    return file.getvalue()
