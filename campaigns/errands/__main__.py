"""A runner: it reads errands from standard input, and writes what comes of them to its output."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread
from typing import IO

import django
from django.db import connection
from tblib import pickling_support

from campaigns.progress import Progress, listener
from campaigns.timeouts import ON_AN_ERRAND, timeouts

_NICENESS = 5  # below the tables, and above simulations: someone is waiting
_REPORT_SECONDS = 0.1

Work = Callable[[], Iterator[object]]


class Parent:
    def __init__(self) -> None:
        # On Windows, a read that waits on standard input itself can hang an import.
        self.input, self.output = _taken(sys.stdin, "rb"), _taken(sys.stdout, "wb")
        self.errands = SimpleQueue[Work]()
        self.next_report = 0.0

    def listen(self) -> None:
        """However the parent ends, its end of the pipe closes."""
        try:
            while True:
                self.errands.put(pickle.load(self.input))
        except (EOFError, pickle.UnpicklingError):
            os._exit(0)
        except Exception:
            sys.excepthook(*sys.exc_info())
            os._exit(1)

    def tell(self, kind: str, content: object) -> None:
        try:
            self.output.write(pickle.dumps((kind, content)))
            self.output.flush()
        except OSError:
            os._exit(0)

    def report(self, progress: Progress) -> None:
        if time.monotonic() >= self.next_report:
            self.next_report = time.monotonic() + _REPORT_SECONDS
            self.tell("progress", progress)

    def serve(self, work: Work) -> None:
        failure = None
        try:
            for piece in work():
                self.tell("piece", piece)
        except Exception as error:
            pickling_support.install(error)  # with its cause and its traceback
            failure = error
        connection.close()
        self.tell("end", failure)


def _taken(stream: IO[str], mode: str) -> IO[bytes]:
    """The stream's pipe, which nothing else can then read or print to."""
    pipe = os.fdopen(os.dup(stream.fileno()), mode)
    with open(os.devnull, mode) as nothing:
        os.dup2(nothing.fileno(), stream.fileno())
    return pipe


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server finishes its requests first
    parent = Parent()
    django.setup()
    connection.settings_dict["OPTIONS"].pop("pool", None)  # an idle runner holds no connection
    if hasattr(os, "nice"):  # on Windows, the parent sets it
        os.nice(_NICENESS)
    timeouts.set(ON_AN_ERRAND)
    listener.set(parent.report)
    Thread(target=parent.listen, daemon=True).start()
    while True:
        parent.serve(parent.errands.get())


main()
