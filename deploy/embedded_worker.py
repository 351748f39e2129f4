"""The process that plays simulations beside `serve`, where there is no Redis."""

import logging
import subprocess
import sys
import time
from threading import Thread

logger = logging.getLogger(__name__)

_LONGEST_PAUSE = 60


def keep_a_worker() -> None:
    Thread(target=_supervise, daemon=True).start()


def _supervise() -> None:
    command = [sys.executable, "-P", "-m", "deploy", "worker", "--child"]
    priority, pause = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0), 1
    while True:
        began = time.monotonic()
        with subprocess.Popen(command, stdin=subprocess.PIPE, creationflags=priority) as child:
            status = child.wait()
        pause = 1 if time.monotonic() - began > _LONGEST_PAUSE else pause
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
        logger.warning("The simulation worker ended with status %s, and starts again.", status)
