"""What a file says of a venom's delay (B113, B437), and of a swarm's size (B461)."""

import pytest

from campaigns.importers import read_character
from tests.support.files import gcs

SCORES = "ST 12; DX 12; IQ 2; HT 11; HP 12; Will 10; Per 10; FP 11; Speed 6; Move 6; Dodge 9"


def block(name, *lines):
    return read_character("\n".join((name, SCORES, *lines)).encode())


@pytest.mark.parametrize(
    ("words", "delay"),
    [
        (" + follow-up 2d toxic (HT-3 to resist, 1-minute delay)", 60),
        (". Follow-up: 2d toxic, onset 10 seconds, HT-3 to resist", 10),
        (" + follow-up 2d toxic after an hour (HT-3 to resist)", 3600),
    ],
)
def test_a_stat_block_gives_a_venom_its_delay(words, delay):
    bite = block("Adder", f"Bite (14): 1d impaling{words}. Reach C.").attacks[0]
    (venom,) = bite.riders
    assert (venom.damage, venom.resist.modifier, venom.delay) == ("2d tox", -3, delay)
    assert bite.notes == ""


def test_onset_is_read_from_a_venom_that_follows_a_bite():
    document = gcs.character()
    modifiers = [{"name": "Follow-Up", "notes": "Fangs"}, {"name": "Onset", "notes": "1 minute"}]
    document["traits"] += [
        {"name": "Fangs", "weapons": [gcs.weapon("w8", "1d imp", 12, "Brawling", reach="C")]},
        {
            "name": "Toxic Attack",
            "modifiers": modifiers,
            "weapons": [gcs.weapon("w9", "2d tox", 0, "")],
        },
    ]
    fangs = next(it for it in read_character(gcs.saved(document)).attacks if it.name == "Fangs")
    assert [(each.damage, each.delay) for each in fangs.riders] == [("2d tox", 60)]
    assert "Onset" not in fangs.notes


@pytest.mark.parametrize(
    ("name", "rule", "is_tiny"),
    [("Killer Bees", "", True), ("Rats", "", False), ("Ants", " DR counts for a second.", False)],
)
def test_a_swarm_of_insects_is_tiny(name, rule, is_tiny):
    sheet = block(name, f"Swarm Attack: 1d cutting.{rule}")
    names = {each.name for each in sheet.traits}
    assert ("Swarm" in names, "Tiny Swarm" in names) == (True, is_tiny)
