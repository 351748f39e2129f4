"""A table's rows, as values that are the same in either database.

Django's serializers would not do: they know only today's models, and cut times to milliseconds.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BinaryField, ForeignKey, Model, Q
from tqdm import tqdm

Row = Sequence[Any]
T = TypeVar("T")

_ROWS_AT_A_TIME = 200
_PLAIN = (int, str)


class Table:
    def __init__(self, model: type[Model]) -> None:
        self.model, self.name = model, model._meta.db_table
        self.fields = sorted(model._meta.local_concrete_fields, key=lambda field: field.attname)
        self.columns = [str(field.column) for field in self.fields]
        # A million events all name the same log.
        self._parsers = [
            lru_cache(typed=True)(field.to_python) if field.is_relation else field.to_python
            for field in self.fields
        ]

    def parse(self, values: Row) -> Row:
        """Raises a ValidationError for a value that its field cannot hold."""
        return [parse(value) for parse, value in zip(self._parsers, values, strict=True)]

    def select(self) -> Iterator[Row]:
        rows = self.model._base_manager.exclude(_in_limbo(self.model)).order_by("pk")
        values = rows.values_list(*(field.attname for field in self.fields))
        is_bulky = any(isinstance(field, BinaryField) for field in self.fields)
        return values.iterator(1 if is_bulky else _ROWS_AT_A_TIME)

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

    def _for_sqlite(self, rows: Iterable[Row]) -> Iterator[Row]:
        sqlite = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for each value
        for row in rows:
            yield [
                value if type(value) in _PLAIN else field.get_db_prep_value(value, sqlite, True)
                for field, value in zip(self.fields, row, strict=True)
            ]


def _in_limbo(model: type[Model], way: str = "") -> Q:
    """The rows of campaigns that are half imported or half purged."""
    fields = model._meta.local_concrete_fields
    if any(field.name == "in_limbo" for field in fields):
        return Q((f"{way}pk__in", model._base_manager.filter(in_limbo=True)))
    owners = (field for field in fields if isinstance(field, ForeignKey) and not field.null)
    return Q(*(_in_limbo(each.target_field.model, f"{way}{each.name}__") for each in owners))
