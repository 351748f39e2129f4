"""A database that is down or busy, or a disk that is full, is no bug: the client is told of it."""

import errno
import logging
import sqlite3

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from psycopg import errors

from campaigns.api.problems import Problem, database_is_busy, handle
from campaigns.progress import Unwanted
from deploy.postgresql.connections import pulse
from rules.core.message import msg

logger = logging.getLogger(__name__)


def is_disk_full(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if isinstance(error, sqlite3.Error):
        codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
        return getattr(error, "sqlite_errorcode", None) in codes
    return isinstance(error, errors.DiskFull)


def _is_a_timeout(error: BaseException | None) -> bool:
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
    kinds = errors.LockNotAvailable, errors.QueryCanceled, errors.IdleInTransactionSessionTimeout
    return isinstance(error, kinds)


def outage_of(error: Exception) -> Problem | None:
    if is_disk_full(error) or is_disk_full(error.__cause__):
        logger.error("The disk is full", exc_info=error)
        return Problem(507, "disk_full", msg("server.disk_full"))
    if _is_a_timeout(error.__cause__):
        logger.error("The database took too long", exc_info=error)
        return database_is_busy()
    is_a_standby = isinstance(error.__cause__, errors.ReadOnlySqlTransaction)
    if is_a_standby or isinstance(error, OperationalError | InterfaceError):
        logger.error("The database is out of reach", exc_info=error)
        return Problem(503, "unavailable", msg("server.database_unreachable"))
    return None


def drop_dead_connections() -> None:
    """After PostgreSQL restarts, the pool would find them out one by one, ever more slowly."""
    if (pool := getattr(connection, "pool", None)) and not pulse.is_stopped:
        pool.check()


class OutageMiddleware(MiddlewareMixin):
    # It is innermost, so Django then runs those around it in one thread, and not in a hop each.
    async_capable = False

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Problem | Unwanted):  # from an errand of the admin's
            return handle(error, {})
        if not (outage := outage_of(error)):
            return None
        drop_dead_connections()
        response = outage.response()
        response["Retry-After"] = "1"
        return response
