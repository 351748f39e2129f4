"""Only the server makes Messages, but anyone can write a log and import it."""

import json

import pytest

from rules.core.message import Message, listed, msg
from tests.combat.log.test_export import packed, unpacked, with_a_new_chain
from tests.support.api import post, problem
from tests.support.campaign import import_as
from wording.catalog import ENGLISH, phrasebook, speaking
from wording.text import placeholders, text

NUMBERS = (1e308, -1e308, 5e-324, 10**400, 10**20 - 1, 9.9e19)
SENT = {"key": "log.busy"}


@pytest.mark.parametrize(
    "value", [*NUMBERS, (1, "a"), msg("unknown")], ids=lambda value: repr(value)[:20]
)
def test_no_argument_fails_or_swells_in_any_style(install, value):
    styles = {
        style
        for forms in phrasebook(ENGLISH).forms.values()
        for _, _, style in placeholders(forms[0])
    }
    install("de", "".join(f'msgid "in {each}"\nmsgstr "{{x:{each}}}"\n\n' for each in styles))
    with speaking("de"):
        for style in styles:
            told = text(Message(f"in {style}", {"x": value, "count": value, "": "unasked"}))
            assert 0 < len(told) <= len(repr(value)) + 30


def test_a_vast_list_is_joined_like_a_short_one():
    assert text(listed("a" * 200_000)) == "a, " * 199_998 + "a and a"


def nested(depth):
    message = {"key": "log.ends_at", "args": {"seq": 1e308}}
    for _ in range(depth):
        message = {"key": "list.and", "args": {"parts": [message]}}
    return json.dumps(message).encode()


@pytest.fixture
def forge(table):
    """An export in which an effect has any name."""
    mira = table.ana.add("Mira")
    table.gm.send("add_effect", characters=[mira], effect={"name": "Chill", "attack": -1})
    files = unpacked(table.gm.get("export").getvalue())
    return lambda name: packed(with_a_new_chain(b'"name":"Chill"', b'"name":' + name)(files))


def test_the_deepest_message_that_can_be_imported_can_be_shown(table, forge):
    imported = import_as(table.stranger, forge(nested(64))).json()
    for route in ("state", "events", "cards", "search", "recap.md", "timeline"):
        answer = table.stranger.client.get(f"/api/v1/campaigns/{imported['id']}/{route}")
        assert answer.status_code == 200
        assert b"The log ends at 1e+308." in answer.getvalue() or route in ("recap.md", "timeline")


def test_a_deeper_one_is_refused(table, forge):
    answer = import_as(table.stranger, forge(nested(66)))
    assert problem(answer) == (422, "broken_export")
    assert "nested too deeply" in answer.json()["detail"]


def test_no_command_takes_a_message(table):
    command = {
        "type": "add_effect",
        "characters": [table.ana.add("Mira")],
        "effect": {"name": SENT},
    }
    assert table.gm.post(command).json()["detail"] == "effect.name: It must be text."


def test_nor_does_a_sheet_in_a_scenario(table):
    rider = {"name": "Venom", "damage": "1d tox"}
    ids = table.ana.add("Mira", weapon={"riders": [rider]}), table.gm.add("Orc")
    table.gm.send("start_encounter", characters=ids)
    scenario = table.gm.get("scenario").json()
    scenario["sheets"][key := min(scenario["sheets"])]["attacks"][0]["riders"][0]["name"] = SENT
    answer = post(table.gm.client, f"{table.gm.route}/simulations/preview", {"scenario": scenario})
    field = f"scenario.sheets.{key}.attacks[0].riders[0].name"
    assert answer.json()["detail"] == f"{field}: It must be text."
