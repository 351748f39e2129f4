"""Mistakes in the set-up that only trying will show."""

import logging
import os
from pathlib import Path
from ssl import SSLCertVerificationError
from typing import Any

import psycopg
from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from redis import AuthenticationError, RedisError, ResponseError

from deploy.health import ping_redis

logger = logging.getLogger(__name__)

_MAY_NOT_OWN = """SELECT 1 WHERE NOT has_schema_privilege('public', 'CREATE')
    UNION SELECT 1 FROM pg_class
    WHERE oid = to_regclass('django_migrations') AND NOT pg_has_role(relowner, 'USAGE')"""
_OTHER_KEYS = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND starts_with(application_name, 'fleshwound key ')
    AND application_name != current_setting('application_name')"""


def database_in_use() -> str:
    """Commands say it, since a forgotten DATABASE_URL would otherwise go unnoticed."""
    name, host = connection.settings_dict["NAME"], connection.settings_dict["HOST"] or "localhost"
    return f"SQLite at {name}" if connection.vendor == "sqlite" else f"PostgreSQL at {host}/{name}"


def check_services() -> None:
    check_the_database()
    if connection.vendor == "postgresql":
        _check_the_key()
    if settings.REDIS_URL:
        _check_redis()


def check_the_database() -> None:
    if connection.vendor == "postgresql":
        _check_postgresql()
        return
    file = Path(connection.settings_dict["NAME"])
    for path in (file.parent, *file.parent.glob(f"{file.name}*")):
        if path.exists() and not os.access(path, os.R_OK | os.W_OK):
            raise CommandError(f"Cannot write to {path}. Make this user its owner.")


def _connect() -> psycopg.Connection[Any]:
    """Without the pool, which would wait, and then hide the cause."""
    try:
        return psycopg.connect(**connection.get_connection_params())
    except psycopg.Error as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise CommandError(f"PostgreSQL: {cause}. Start it, or correct DATABASE_URL.") from None


def _check_postgresql() -> None:
    with _connect() as database:
        if (encoding := database.info.parameter_status("server_encoding")) != "UTF8":
            cure = "Make one with: createdb --encoding UTF8 --template template0 NAME"
            raise CommandError(f"The database is in {encoding}, and must be in UTF8. {cure}")
        if database.execute(_MAY_NOT_OWN).rowcount:
            name, user = database.info.dbname, database.info.user
            raise CommandError(
                f"The user in DATABASE_URL must own the database. Run ALTER DATABASE {name} OWNER"
                f" TO {user}, and for tables that another made, REASSIGN OWNED BY him TO {user}."
            )


def _check_the_key() -> None:
    with _connect() as database:
        if not database.execute(_OTHER_KEYS).rowcount:
            return
    message = (
        "Another process on this database has a different secret key, so each would refuse the"
        " other's logins. Give them all the same FLESHWOUND_SECRET_KEY."
    )
    if settings.PUBLIC_URL:
        raise CommandError(message)
    logger.warning(message)  # with no proxy, a browser keeps to one of them


def _check_redis() -> None:
    try:
        ping_redis()
    except (AuthenticationError, ResponseError) as error:
        raise CommandError(f"Redis refuses us: {error} Correct REDIS_URL.") from None
    except (TypeError, ValueError) as error:
        raise CommandError(f"REDIS_URL has a bad option after its ?: {error}") from None
    except RedisError as error:
        if isinstance(error.__context__, SSLCertVerificationError | FileNotFoundError):
            cure = "For a private authority, end REDIS_URL with ?ssl_ca_certs=/path/to/ca.pem"
            raise CommandError(f"Redis's certificate cannot be trusted: {error} {cure}") from None
        # It may be an outage, and play can go on through that.
        logger.warning("Redis does not answer: %s Start it, or correct REDIS_URL.", error)
