"""The server's end."""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from campaigns.api.problems import Problem
from campaigns.processes import pickled
from rules.core.message import msg

logger = logging.getLogger(__name__)

_INSTALLED = Path(__file__).stat().st_mtime_ns


class Child:
    def __init__(self, module: str, **environment: str) -> None:
        # It would run the new release, on the old one's objects and tables.
        if Path(__file__).stat().st_mtime_ns != _INSTALLED:
            raise Problem(503, "unavailable", msg("process.needs_restart"))
        self.module = module
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | environment,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )

    def ask(self, order: object) -> Iterator[Any]:
        """All that it tells from then on."""
        assert self.process.stdin
        assert self.process.stdout
        try:
            self.process.stdin.write(pickled(order))
            self.process.stdin.flush()
            while True:
                yield pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.end()
            logger.error("%s ended with status %s.", self.module, self.process.returncode)
            raise Problem(503, "unavailable", msg("process.cut_short")) from None

    def end(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()
