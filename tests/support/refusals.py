"""Errors that hold a Message, as a person reads them."""

import re
from contextlib import contextmanager

import pytest

from wording.text import text


@contextmanager
def raises_saying(kind, pattern):
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(pattern, text(caught.value.message))
