"""A painter: it reads an order and a picture from standard input, and writes what comes of them."""

import os
import pickle
import signal
import sys

from combat.pictures.painting import answer

_NICENESS = 5  # as an errand's

signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server finishes its requests first
if hasattr(os, "nice"):  # on Windows, the parent sets it
    os.nice(_NICENESS)
pickle.dump(answer(sys.stdin.buffer), sys.stdout.buffer)
