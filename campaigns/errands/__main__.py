"""A runner: it carries out the server's errands, one after another."""

import gc
import time
from collections.abc import Callable, Iterator

import django
from django.db import connection
from tblib import pickling_support

from campaigns.processes.parent import Parent
from campaigns.progress import Progress, listener
from campaigns.timeouts import ON_AN_ERRAND, timeouts

_REPORT_SECONDS = 0.1


class Runner:
    def __init__(self, parent: Parent) -> None:
        self.parent, self.next_report = parent, 0.0

    def report(self, progress: Progress) -> None:
        if time.monotonic() >= self.next_report:
            self.next_report = time.monotonic() + _REPORT_SECONDS
            self.parent.tell(("progress", progress))

    def serve(self, work: Callable[[], Iterator[object]]) -> None:
        failure = None
        try:
            for piece in work():
                self.parent.tell(("piece", piece))
        except Exception as error:
            pickling_support.install(error)  # with its cause and its traceback
            failure = error
        connection.close()
        self.parent.tell(("end", failure))


def main() -> None:
    runner = Runner(Parent())
    gc.disable()  # imports leave little garbage, and someone is waiting
    django.setup()
    gc.freeze()
    gc.enable()
    connection.settings_dict["OPTIONS"].pop("pool", None)  # an idle runner holds no connection
    timeouts.set(ON_AN_ERRAND)
    listener.set(runner.report)
    for work in runner.parent.orders():
        runner.serve(work)


main()
