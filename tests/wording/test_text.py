import pytest
from msgspec import Struct

from rules.core.message import Message, Words, commas, listed, msg, sentences
from wording.catalog import speaking
from wording.text import text
from wording.wire import encode

POLISH = """
msgid "list.and"
msgstr "{parts:and}"

msgid "wounds"
msgid_plural "wounds"
msgstr[0] "{count} rana"
msgstr[1] "{count} rany"
msgstr[2] "{count:,} ran"

msgid "stunned"
msgstr "{who:capital} jest ogłuszony"

msgctxt "female"
msgid "stunned"
msgstr "{who:capital} jest ogłuszona"

#, fuzzy
msgid "list.commas"
msgstr "a guess"
"""


@pytest.fixture
def polish(install):
    install("pl", POLISH)
    with speaking("pl"):
        yield


def test_lists_are_joined_as_english_joins_them():
    assert [text(listed("ABC"[:n])) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert text(sentences(["One.", None, commas([2, "three."])])) == "One. 2, three."


def test_a_language_has_its_own_plurals_numbers_and_lists(polish):
    wounds = listed(msg("wounds", count=n) for n in (1, 22, 25_000))
    assert text(wounds) == "1 rana, 22 rany i 25\xa0000 ran"


def test_a_gender_picks_its_own_sentence_if_there_is_one(polish):
    told = [text(msg("stunned", who="ktoś", gender=each)) for each in ("female", "male")]
    assert told == ["Ktoś jest ogłuszona", "Ktoś jest ogłuszony"]


def test_what_a_language_lacks_is_told_in_english(polish):
    assert text(commas([msg("wounds", count=1), "x"])) == "1 rana, x"


def test_a_users_text_is_neither_a_template_nor_a_key(polish):
    assert text(msg("stunned", who="{who} %s")) == "{who} %s jest ogłuszony"
    assert text("stunned") == "stunned"


def test_no_message_that_an_import_could_hold_fails(polish):
    odd = [Message("unknown"), Message("stunned"), msg("wounds", count=("a", 1), gender=3)]
    assert list(map(text, odd)) == ["unknown", " jest ogłuszony", "a, 1 rany"]


def test_a_client_gets_text_wherever_there_was_a_message():
    class Row(Struct):
        label: Words
        notes: dict[int, tuple[Words | None, ...]]

    row = Row(commas("ab"), {1: (listed("cd"), None, "e")})
    assert encode([row]) == b'[{"label":"a, b","notes":{"1":["c and d",null,"e"]}}]'
