"""Slow work, done in another process while its request waits.

Python runs one thread at a time, so work in the web process would slow every table. An errand is a
module's function. Its arguments, and what it returns or raises, are pickled. It has its own
connection to the database, so call it outside any transaction or lock. It tells how far it has got
with `campaigns.progress.report`. It speaks its request's language. Its process ends with the
server's, at any point.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from typing import ParamSpec, TypeVar

from campaigns.errands import runners
from campaigns.errands.lanes import Lane
from wording.catalog import language, speaking

P = ParamSpec("P")
T = TypeVar("T")


def run(lane: Lane | None, user: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """What `work` returns. `user` is the id of the account that it is for.

    With no `lane` it is done on the spot, which is for work that is known to be slight.
    """
    (result,) = stream(lane, user, _once, partial(work, *args, **kwargs))
    return result


def stream(
    lane: Lane | None, user: int, work: Callable[P, Iterator[T]], *args: P.args, **kwargs: P.kwargs
) -> Iterator[T]:
    """What `work` yields. It returns after the first piece, so a refusal comes before any answer.

    The errand keeps its place in the lane until the last piece, or until this is thrown away.
    """
    errand = partial(_in_language, language.get(), partial(work, *args, **kwargs))
    pieces = _in_turn(lane, user, errand) if lane else errand()
    return chain(list(islice(pieces, 1)), pieces)


def _once(work: Callable[[], T]) -> Iterator[T]:
    yield work()


def _in_language(code: str, work: Callable[[], Iterator[T]]) -> Iterator[T]:
    """Piece by piece, since each may be asked for in another thread."""
    with speaking(code):
        pieces = work()
    while True:
        with speaking(code):
            following = list(islice(pieces, 1))
        if not following:
            return
        yield following.pop()


def _in_turn(lane: Lane, user: int, work: Callable[[], Iterator[T]]) -> Iterator[T]:
    with lane.turn(user):
        yield from runners.carry_out(work)
