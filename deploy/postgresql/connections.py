"""Connections that notice when PostgreSQL hangs.

A frozen server keeps none of its timeouts, and its system still acknowledges every packet. So when
a connection hears nothing for a while, we take the server's pulse, by another connection. If that
is answered, the statement is only slow.
"""

from contextlib import suppress
from threading import Lock, Semaphore
from time import monotonic
from typing import Any, Self, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout

from campaigns.timeouts import Timeouts, timeouts

T = TypeVar("T")

POOL_SIZE = 20

# Whatever lock they wait for, statements leave half of the pool to the other tables.
_slow_places = Semaphore(POOL_SIZE // 2)
_SLOW_SECONDS = 0.5
_FRESH_SECONDS = 1  # for which a pulse that was felt is believed
# An operator's own timeout stands, unless the work is to have none.
_SET_TIMEOUTS = """SELECT set_config(
    name, CASE WHEN ours = 0 OR reset_val = '0' THEN (ours * 1000)::text ELSE reset_val END, false
) FROM pg_settings JOIN (VALUES
    ('lock_timeout', %s), ('statement_timeout', %s), ('idle_in_transaction_session_timeout', %s)
) AS wanted (name, ours) USING (name)"""
_CANCEL_IF_BLOCKED = """SELECT pg_cancel_backend(pid) FROM pg_stat_activity
WHERE pid = %s AND wait_event_type = 'Lock'"""
_STATEMENT_TIMEOUT = "SELECT extract(epoch FROM current_setting('statement_timeout')::interval)"


class Hanging(psycopg.OperationalError):
    def __init__(self, message: str = "PostgreSQL does not answer.") -> None:
        super().__init__(message)


class Pulse:
    """All who ask at once share one taking of it."""

    def __init__(self) -> None:
        self.is_stopped = False
        self.taken = 0.0
        self.lock = Lock()

    def insist(self, params: dict[str, Any]) -> None:
        asked = monotonic()
        with self.lock:
            if self.taken < (asked if self.is_stopped else asked - _FRESH_SECONDS):
                self.is_stopped, self.taken = _hangs(params), monotonic()
            if self.is_stopped:
                raise Hanging


pulse = Pulse()


def _aside(params: dict[str, Any]) -> "Connection":
    params = params | {"connect_timeout": timeouts.get().silence}
    return Connection.connect(**params)


def _hangs(params: dict[str, Any]) -> bool:
    try:
        _aside(params).close()
    except psycopg.OperationalError as error:
        return isinstance(error, ConnectionTimeout)  # a refusal is an answer
    return False


class Connection(psycopg.Connection[Any]):
    params: dict[str, Any]
    imposed: Timeouts | None = None
    longest_silence = 0.0  # even with a pulse, since its own backend may be what hangs

    @classmethod
    def connect(cls, conninfo: str = "", **params: Any) -> Self:
        opened = super().connect(conninfo, **params)
        opened.params = params
        return opened

    def impose(self, wanted: Timeouts) -> None:
        """Not among the connection's `options`, which are the operator's, and PgBouncer refuses."""
        if wanted != self.imposed:
            self.execute(_SET_TIMEOUTS, (wanted.lock, wanted.statement, wanted.idle_in_transaction))
            ((seconds,),) = self.execute(_STATEMENT_TIMEOUT)
            self.imposed, self.longest_silence = wanted, seconds and float(seconds) + wanted.silence

    def cancel_if_blocked(self) -> None:
        """A statement that is only slow goes on, and so does a commit."""
        with suppress(psycopg.OperationalError), _aside(self.params) as aside:
            aside.execute(_CANCEL_IF_BLOCKED, [self.info.backend_pid])

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        """Every statement, commit and health check waits here."""
        vigil = _Vigil(self)
        try:
            return super().wait(vigil.over(gen), *args, **kwargs)
        except Hanging:
            self.close()  # which, unlike cancelling, waits for nothing
            raise
        finally:
            if vigil.has_a_place:
                _slow_places.release()


class _Vigil:
    """One wait for the server."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.heard = self.felt = monotonic()
        self.is_slow = self.has_a_place = False

    def over(self, gen: PQGen[T]) -> PQGen[T]:
        try:
            awaited = next(gen)
            while True:
                if ready := (yield awaited):
                    self.heard = self.felt = monotonic()
                else:  # psycopg looks up ten times a second
                    self._bear_the_silence()
                awaited = gen.send(ready)
        except StopIteration as done:
            result: T = done.value
            return result

    def _bear_the_silence(self) -> None:
        silence = monotonic() - self.heard
        if pulse.is_stopped or 0 < self.connection.longest_silence < silence:
            raise Hanging
        if monotonic() - self.felt > timeouts.get().silence:
            pulse.insist(self.connection.params)
            self.felt = monotonic()
        elif silence > _SLOW_SECONDS and self.connection.imposed and not self.is_slow:
            self.is_slow, self.has_a_place = True, _slow_places.acquire(blocking=False)
            if not self.has_a_place:
                self.connection.cancel_if_blocked()
