"""Languages' files, and how a reader comes by his."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import jsonpatch
import pytest

from campaigns import errands
from campaigns.api.problems import database_is_busy
from combat.log.writer import viewer_of
from combat.sockets.frames import Follower, Recipient
from combat.sockets.patch import Operation, diff
from deploy.middleware import refuse
from rules.core.message import msg
from tests.support.api import problem
from tests.support.campaign import play
from tests.wording.pseudo import CODE, wide
from wording import catalog, wire
from wording.catalog import ENGLISH, catalog_of, forms_of, languages, phrasebook, speaking
from wording.negotiation import language_for
from wording.text import STYLES, placeholders, text

FAULTY = """
msgid "no.such_key"
msgstr "Nada"

msgid "log.ends_at"
msgstr "O registro termina em {numero}."

msgid "log.event_missing"
msgstr "Falta um evento."

msgid "log.wrong_hash"
msgstr "O evento {seq:bold} não confere."

msgid "export.event_misplaced"
msgstr "O evento {seq} não é o {seq}."

msgid "log.event_unreadable"
msgstr "{why} O evento {seq} não pode ser lido."
"""


def names_in(forms):
    """A form may leave out its `count`, as in "a yard"."""
    return {name for form in forms for _, name, _ in placeholders(form) if name} - {"count"}


def is_well_formed(form):
    filled = [(name, style) for _, name, style in placeholders(form) if name]
    return len(dict(filled)) == len(filled) and {style for _, style in filled} <= STYLES


def faulty_keys(code):
    english = phrasebook(ENGLISH).forms
    return {
        key
        for (key, _), forms in phrasebook(code).forms.items()
        if (key, None) not in english
        or names_in(forms) != names_in(english[key, None])
        or not all(map(is_well_formed, forms))
    }


def test_each_language_has_only_known_keys_with_their_arguments():
    assert {code: keys for code in languages() if (keys := faulty_keys(code))} == {}


def test_a_faulty_language_would_be_found(install):
    install("pt_BR", FAULTY)
    assert faulty_keys("pt_BR") == {key for key, _ in phrasebook("pt_BR").forms} - {
        "log.event_unreadable"
    }


def test_the_template_has_every_key_and_the_languages_own_plurals(install):
    command = [sys.executable, "-m", "wording", "pl"]
    template = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    assert '#. English: The log ends at {seq}.\nmsgid "log.ends_at"\nmsgstr ""\n' in template
    install("pl", template)
    polish = catalog_of("pl")
    assert [each.id for each in polish] == [each.id for each in catalog_of(ENGLISH)]
    assert forms_of(polish["time.days"]) == ("", "", "")
    with speaking("pl"):
        assert text(msg("time.days", count=5)) == "5 days"


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("fr", "en"),
        (";;\0 =", "en"),
        ("../en", "en"),
        ("de-AT", "de"),
        ("PT-br", "pt_BR"),
        ("pt-PT", "pt_BR"),
        ("en-US,de;q=0.9", "en"),
        ("fr,en;q=0.5,de;q=0.8", "de"),
        ("de;q=0", "en"),
    ],
)
def test_the_best_language_that_there_is_is_chosen(install, header, code):
    install("de", "")
    install("pt_BR", "")
    assert language_for(header) == code


def test_an_answer_is_in_the_language_asked_for_and_says_so(table, pseudo):
    english, other = (table.gm.client.get("/api/v1/nothing", headers=each) for each in ({}, pseudo))
    assert other.json()["detail"] == wide(english.json()["detail"]) != english.json()["detail"]
    assert [each["Content-Language"] for each in (english, other)] == ["en", CODE]
    assert "Accept-Language" in english["Vary"]
    assert catalog.language.get() == ENGLISH


def test_so_are_the_frameworks_own_refusals(table, client, pseudo):
    stranger = client.get("/api/v1/campaigns", headers=pseudo)
    assert problem(stranger) == (401, "not_authenticated")
    assert stranger.json()["detail"] == wide("Authentication credentials were not provided.")
    put = table.gm.client.put("/api/v1/campaigns", headers=pseudo)
    assert problem(put) == (405, "method_not_allowed")
    assert put.json()["detail"] == f'{wide("Method")} "PUT" {wide("not allowed.")}'


@pytest.mark.parametrize("name", ["Vision", "Perception"])
def test_a_roll_that_is_called_by_its_name_is_told_by_its_label(table, pseudo, name):
    table.gm.send("call_checks", characters=[table.gm.add("Orc")], name=name, at_once=True)
    cards = table.gm.client.get(f"{table.gm.url}/cards", headers=pseudo).json()["cards"]
    assert wide(f"The GM calls for {name}.") in [each["title"] for each in cards]


def test_a_spreadsheet_is_the_same_in_any_language(table, pseudo):
    orc = table.gm.add("Orc")
    table.gm.send("check", character=orc, name="HT")
    url = f"{table.gm.url}/rolls.csv"
    english, other = (table.gm.client.get(url, headers=each).getvalue() for each in ({}, pseudo))
    assert other == english
    assert b'"NPCs"' in english


def test_a_request_that_is_refused_before_django_sees_it_is_too(pseudo):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"headers": [(b"accept-language", CODE.encode())]}
    asyncio.run(refuse(scope, send, database_is_busy()))
    assert (b"content-language", CODE.encode()) in sent[0]["headers"]
    assert wide("busy") in json.loads(sent[1]["body"])["detail"]


def test_an_errands_pieces_keep_its_language_in_any_thread(pseudo):
    with speaking(CODE):
        pieces = errands.stream(None, 1, map, text, [msg("log.busy")] * 3)
    with ThreadPoolExecutor(1) as thread:
        told = thread.submit(list, pieces).result()
    assert told == [wide(text(msg("log.busy")))] * 3


def test_a_message_is_patched_whole():
    old, new = ({"label": msg("log.ends_at", seq=seq)} for seq in (1, 2))
    assert wire.worded(diff(old, new)) == [Operation("replace", "/label", "The log ends at 2.")]


@pytest.mark.embedded_only
def test_two_sockets_of_one_viewer_each_keep_up_in_their_own_language(table, pseudo):
    follower, gm = Follower(table.campaign.pk), viewer_of(table.gm.member)
    sockets = {Recipient(gm, code) for code in (ENGLISH, CODE)}
    states = {to: json.loads(follower.opening(to, None))["state"] for to in sockets}
    cards, differed = {to: {} for to in sockets}, False
    for _ in play(table, 1, 50):
        for to, sent in follower.advance(sockets).items():
            frame, headers = json.loads(sent), {"Accept-Language": to.language}
            state, page = (
                table.gm.client.get(f"{table.gm.url}/{route}", headers=headers).json()
                for route in ("state", "cards")
            )
            states[to] = jsonpatch.apply_patch(states[to], frame["patch"])
            assert states[to] == state
            cards[to] |= {card["id"]: card for card in frame["cards"]}
            assert [cards[to][card["id"]] for card in page["cards"]] == page["cards"]
        differed |= states[Recipient(gm)] != states[Recipient(gm, CODE)]
    assert differed


def test_viewers_who_see_the_same_things_share_their_wording(table, monkeypatch):
    follower = Follower(table.campaign.pk)
    sockets = {Recipient(viewer_of(seat.member)) for seat in (table.ana, table.bo, table.fan)}
    for to in sockets:
        follower.opening(to, None)
    table.gm.send("roll")
    worded, real = [], wire.worded
    monkeypatch.setattr(wire, "worded", lambda part, pace: worded.append(part) or real(part, pace))
    assert len(follower.advance(sockets)) == 3
    assert len([each for each in worded if isinstance(each, list)]) == 2  # the events and the cards
