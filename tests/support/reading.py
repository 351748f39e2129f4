"""Character files, read as a user is shown them: with text in place of Messages."""

from typing import NamedTuple

import pytest

from campaigns.importers import read_character
from campaigns.importers.errors import UnreadableFile
from wording.text import text
from wording.wire import worded


class Refused(NamedTuple):
    code: str
    words: str


def read(file):
    return worded(read_character(file.encode() if isinstance(file, str) else file))


def refusal_of(file):
    with pytest.raises(UnreadableFile) as refusal:
        read(file)
    return Refused(refusal.value.code, text(refusal.value.message))


def level_of(sheet, trait):
    return sum(each.level for each in sheet.traits if each.name.partition(" (")[0] == trait)
