"""Where the sockets' database work is done, off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import OperationalError, connection

from campaigns.giving_way import giving_way

P = ParamSpec("P")
T = TypeVar("T")

_RESPITE_SECONDS = 1


class _Threads:
    """Not the loop's own, which Django needs for its answers even while these are all waiting."""

    def __init__(self, name: str, count: int, keep_connections: bool) -> None:
        self.executor = ThreadPoolExecutor(count, name)
        self.keep_connections = keep_connections
        self.resting_until = 0.0

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.executor, self._do, lambda: work(*args, **kwargs))

    def _do(self, work: Callable[[], T]) -> T:
        # In an outage, all that is queued fails with the first, rather than wait as long in turn.
        if time.monotonic() < self.resting_until:
            raise OperationalError("it failed a moment ago")
        keep = False
        try:
            with giving_way():
                done, keep = work(), self.keep_connections
            return done
        except OperationalError:
            self.resting_until = time.monotonic() + _RESPITE_SECONDS
            raise
        finally:
            if not keep:
                connection.close()


# For short work, where opening a connection would cost more than the work. There are several,
# so that one table's huge exchange does not keep the others' frames waiting.
in_a_feed_thread = _Threads("feed", 4, keep_connections=True)
# For work that may be long, and that no other table should wait for.
in_a_spare_thread = _Threads("spare", 4, keep_connections=False)
# For waiting on an errand, which every socket of a table may do at once.
in_a_waiting_thread = _Threads("waiting", 64, keep_connections=False)
