"""Starts painters, one at a time, so that the server needs memory for only one picture.

A painter is not one of the errands' runners: they take 80 MB more, and keep what they have taken.
"""

import logging
import os
import pickle
import subprocess
import sys
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

from campaigns.api.problems import Problem
from campaigns.errands.lanes import Lane
from campaigns.progress import report
from combat.pictures import BadPicture, Cut, Painted, Shrink

logger = logging.getLogger(__name__)

MOST_SECONDS = 50
_FREE_AT_ONCE = {"MALLOC_MMAP_THRESHOLD_": "131072"}  # glibc would keep 60 MB from step to step

PICTURES = Lane("pictures", in_all=1, for_each=1)


def paint(order: Shrink | Cut, picture: IO[bytes]) -> Painted:
    """Call it in a turn in `PICTURES`."""
    report("drawing")
    with TemporaryFile() as given:
        pickle.dump(order, given)
        copyfileobj(picture, given)
        given.seek(0)
        answer = ask_a_painter(given)
    if isinstance(answer, BadPicture):
        raise answer
    return answer


def ask_a_painter(given: IO[bytes]) -> Painted | BadPicture:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", "combat.pictures"],
            stdin=given,
            stdout=subprocess.PIPE,
            env=os.environ | _FREE_AT_ONCE,
            timeout=MOST_SECONDS,
            check=True,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except subprocess.TimeoutExpired:
        message = f"The server gives a picture {MOST_SECONDS} seconds, and this one needs more."
        raise Problem(503, "busy", message) from None
    except subprocess.CalledProcessError as error:
        logger.error("A picture's process ended with status %s.", error.returncode)
        message = "The server's work on this picture was cut short. It may be out of memory."
        raise Problem(503, "unavailable", message) from None
    answer: Painted | BadPicture = pickle.loads(done.stdout)
    return answer
