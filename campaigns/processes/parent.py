"""The child's end. However the server ends, its pipe closes, and that ends the child."""

import os
import pickle
import signal
import sys
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from campaigns.processes import pickled

_NICENESS = 5  # below the tables, and above simulations: someone is waiting


class Parent:
    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server finishes its requests first
        self.input, self.output = take_pipe(sys.stdin, "rb"), take_pipe(sys.stdout, "wb")

    def orders(self) -> Iterator[Any]:
        if hasattr(os, "nice"):  # on Windows, the server sets it
            os.nice(_NICENESS)
        heard = SimpleQueue[object]()
        Thread(target=self._listen, args=[heard], daemon=True).start()
        while True:
            yield heard.get()

    def tell(self, message: object) -> None:
        try:
            self.output.write(pickled(message))
            self.output.flush()
        except OSError:
            os._exit(0)

    def _listen(self, heard: SimpleQueue[object]) -> None:
        try:
            while True:
                heard.put(pickle.load(self.input))
        except (EOFError, pickle.UnpicklingError):
            os._exit(0)
        except Exception:
            sys.excepthook(*sys.exc_info())
            os._exit(1)


def take_pipe(stream: IO[str], mode: str) -> IO[bytes]:
    """Nothing else can then read it or print to it.

    On Windows, a read that waits on standard input itself can hang an import.
    """
    pipe = os.fdopen(os.dup(stream.fileno()), mode)
    with open(os.devnull, mode) as nothing:
        os.dup2(nothing.fileno(), stream.fileno())
    return pipe
