"""A table's rows, as values that are the same in either database."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from types import GenericAlias
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from django.db import connection
from django.db.models import Field, ForeignKey, Model, Q
from tqdm import tqdm

Row = tuple[Any, ...]
T = TypeVar("T")

# By the end of the field's class name. A model with another kind of field needs a line here.
_TYPES: dict[str, type] = {
    "AutoField": int,
    "IntegerField": int,
    "FloatField": float,
    "BooleanField": bool,
    "CharField": str,
    "TextField": str,
    "IPAddressField": str,
    "DateTimeField": datetime,
    "UUIDField": UUID,
    "BinaryField": bytes,
}
_ROWS_AT_A_TIME = 200


class Table:
    def __init__(self, model: type[Model]) -> None:
        self.model, self.name = model, model._meta.db_table
        self.fields = sorted(model._meta.local_concrete_fields, key=lambda field: field.attname)
        self.columns = [str(field.column) for field in self.fields]
        self.types = [_type_of(field) for field in self.fields]
        shape = tuple(
            t | None if f.null else t for f, t in zip(self.fields, self.types, strict=True)
        )
        self.decoder: msgspec.json.Decoder[Row] = msgspec.json.Decoder(GenericAlias(tuple, shape))

    def select(self) -> Iterator[Row]:
        rows = self.model._base_manager.exclude(_in_limbo(self.model)).order_by("pk")
        values = rows.values_list(*(field.attname for field in self.fields))
        return values.iterator(1 if bytes in self.types else _ROWS_AT_A_TIME)

    def insert(self, rows: Iterable[Row]) -> None:
        """Past Django, whose `executemany` keeps every row, and whose models would set dates."""
        quote = connection.ops.quote_name
        target = f"{quote(self.name)} ({', '.join(map(quote, self.columns))})"
        with connection.cursor() as cursor, connection.wrap_database_errors:
            if connection.vendor == "sqlite":
                marks = ", ".join("?" * len(self.columns))
                insert = f"INSERT INTO {target} VALUES ({marks})"
                connection.connection.executemany(insert, self._for_sqlite(rows))
            else:
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)

    def with_progress(self, rows: Iterable[T], total: int | None = None) -> Iterable[T]:
        """Only on a terminal, so that cron has nothing to send."""
        return tqdm(rows, self.name, total, leave=False, unit=" rows", disable=None, delay=1)

    def _for_sqlite(self, rows: Iterable[Row]) -> Iterator[list[Any]]:
        ways: dict[type, Callable[[Any], str | None]]
        ways = {datetime: connection.ops.adapt_datetimefield_value, UUID: _hex}
        changes = [(place, ways[type]) for place, type in enumerate(self.types) if type in ways]
        for row in map(list, rows):
            for place, change in changes:
                row[place] = change(row[place])
            yield row


def _in_limbo(model: type[Model], way: str = "") -> Q:
    """The rows of campaigns that are half imported or half purged."""
    fields = model._meta.local_concrete_fields
    if any(field.name == "in_limbo" for field in fields):
        return Q((f"{way}pk__in", model._base_manager.filter(in_limbo=True)))
    owners = (field for field in fields if isinstance(field, ForeignKey) and not field.null)
    return Q(*(_in_limbo(each.target_field.model, f"{way}{each.name}__") for each in owners))


def _hex(id: UUID | None) -> str | None:
    return id.hex if id else None


def _type_of(field: Field[Any, Any]) -> type:
    if isinstance(field, ForeignKey):
        return _type_of(field.target_field)
    kind = field.get_internal_type()
    for ending, type in _TYPES.items():
        if kind.endswith(ending):
            return type
    raise TypeError(f"A backup cannot hold {field}, a {kind}.")
