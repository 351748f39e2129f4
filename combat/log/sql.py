"""The statements of every command, and of reading or importing a whole log.

The ORM needs 0.2 to 0.7 ms more to build each, which is a fifth of an attack in all.
Any other query goes through the ORM.
"""

from typing import Any
from uuid import UUID

from django.db import connection

from combat.engine.core.entry import Entry
from combat.models import Log

_ROWS_AT_ONCE = 100  # an old SQLite takes 999 values


def insert_events(campaign: UUID, rows: list[tuple[Entry, str, str]]) -> None:
    insert_event_rows(event_rows(campaign, rows))


def event_rows(campaign: UUID, rows: list[tuple[Entry, str, str]]) -> list[tuple[Any, ...]]:
    """Each of these is an entry, its body and its hash."""
    adapt = connection.ops.adapt_datetimefield_value
    return [
        (campaign.hex, e.seq, e.event.type, e.exchange, e.author, adapt(e.time), body, hash)
        for e, body, hash in rows
    ]


def insert_event_rows(values: list[tuple[Any, ...]]) -> None:
    with connection.cursor() as cursor:
        for start in range(0, len(values), _ROWS_AT_ONCE):
            some = values[start : start + _ROWS_AT_ONCE]
            cursor.execute(
                "INSERT INTO combat_event (log_id, seq, type, exchange, author, time, body, hash)"
                " VALUES " + ", ".join(["(%s, %s, %s, %s, %s, %s, %s, %s)"] * len(some)),
                [value for row in some for value in row],
            )


def select_events(campaign: UUID, after: int, limit: int) -> list[tuple[str, str]]:
    """Bodies and hashes."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT body, hash FROM combat_event WHERE log_id = %s AND seq > %s"
            " ORDER BY seq LIMIT %s",
            (campaign.hex, after, limit),
        )
        return list(cursor.fetchall())


def select_bodies(campaign: UUID, after: int, upto: int) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT body FROM combat_event WHERE log_id = %s AND seq > %s AND seq <= %s"
            " ORDER BY seq",
            (campaign.hex, after, upto),
        )
        return [body for (body,) in cursor.fetchall()]


def is_archived(campaign: UUID) -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT archived FROM campaigns_campaign WHERE id = %s", (campaign.hex,))
        return any(archived for (archived,) in cursor.fetchall())


def select_log(campaign: UUID, for_update: bool = False) -> Log | None:
    lock = " FOR UPDATE" if for_update and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT seq, hash, state, projection FROM combat_log WHERE campaign_id = %s{lock}",
            (campaign.hex,),
        )
        row = cursor.fetchone()
    fields = ("campaign_id", "seq", "hash", "state", "projection")
    return Log.from_db(connection.alias, fields, (campaign, *row)) if row else None


def update_log(log: Log) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE combat_log SET seq = %s, hash = %s, state = %s, projection = %s"
            " WHERE campaign_id = %s",
            (log.seq, log.hash, log.state, log.projection, log.pk.hex),
        )


def select_receipt(campaign: UUID, member: int, key: str) -> tuple[str, int, int] | None:
    """The command's digest, and the seqs before and after it."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT digest, after, upto FROM combat_receipt"
            " WHERE log_id = %s AND member = %s AND key = %s",
            (campaign.hex, member, key),
        )
        found: tuple[str, int, int] | None = cursor.fetchone()
        return found


def save_receipt(campaign: UUID, member: int, key: str, digest: str, after: int, upto: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO combat_receipt (log_id, member, key, digest, after, upto)"
            " VALUES (%s, %s, %s, %s, %s, %s)"
            " ON CONFLICT (log_id, member, key) DO UPDATE SET upto = excluded.upto",
            (campaign.hex, member, key, digest, after, upto),
        )
