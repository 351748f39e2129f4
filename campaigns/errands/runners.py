"""The processes that run errands. One is started when none is idle, and ends when long unused."""

import logging
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Lock, Timer
from typing import Any, TypeVar

from campaigns.api.problems import Problem
from campaigns.progress import report

T = TypeVar("T")

logger = logging.getLogger(__name__)

_IDLE_SECONDS = 600  # starting takes a second
_MOST_IDLE = 2

_idle: dict["Runner", Timer] = {}
_lock = Lock()


class Runner:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "campaigns.errands"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )

    def messages(self, work: object) -> Iterator[tuple[str, Any]]:
        assert self.process.stdin
        assert self.process.stdout
        try:
            pickle.dump(work, self.process.stdin)
            self.process.stdin.flush()
            while True:
                yield pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.end()
            logger.error("A job's process ended with status %s.", self.process.returncode)
            message = "The server's work on this was cut short. It may be out of memory."
            raise Problem(503, "unavailable", message) from None

    def end(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


def carry_out(work: Callable[[], Iterator[T]]) -> Iterator[T]:
    runner, is_finished = _take(), False
    try:
        for kind, content in runner.messages(work):
            if kind == "progress":
                report(content.doing, content.done, content.of)
            elif kind == "piece":
                yield content
            else:
                is_finished = True
                if content:
                    raise content
                return
    finally:
        _keep(runner) if is_finished else runner.end()


def _take() -> Runner:
    with _lock:
        while _idle:
            runner, timer = _idle.popitem()
            timer.cancel()
            if runner.process.poll() is None:
                return runner
            runner.end()
    return Runner()


def _keep(runner: Runner) -> None:
    with _lock:
        wait = _IDLE_SECONDS if len(_idle) < _MOST_IDLE else 0
        timer = _idle[runner] = Timer(wait, _retire, [runner])
        timer.daemon = True
        timer.start()


def _retire(runner: Runner) -> None:
    with _lock:
        is_idle = _idle.pop(runner, None)
    if is_idle:
        runner.end()
