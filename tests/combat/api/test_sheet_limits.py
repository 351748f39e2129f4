"""A sheet has the same limits whichever road it comes by, and one stored past them plays on."""

import io
import json

import msgspec
import pytest
from msgspec.structs import replace

from combat.engine.core import limits
from combat.simulation.shell import simulate
from deploy import cli
from rules.catalog.trait import Trait
from rules.character import sheet_limits
from rules.character.items import Item
from rules.character.resources import Resource
from rules.character.sheet import Skill, Spell
from rules.character.stats import Stats, sheet_of
from tests.released.test_stored_data import RELEASE
from tests.support.api import post
from tests.support.campaign import import_as
from tests.support.files import gcs
from tests.support.reading import read, refusal_of
from tests.support.refusals import raises_saying
from tests.support.scenarios import duel, fighter, scenario

PLAIN = sheet_of(Stats("Wren"))
PUNCH, TORSO = PLAIN.attacks[0], PLAIN.body.center
CLUB = {"name": "Club", "skill": 10, "damage": "1d cr"}
TOO_MANY = "A sheet holds 200 attacks at most"


def rows(field, row):
    return lambda n: replace(PLAIN, **{field: (row,) * n})


@pytest.mark.parametrize(
    ("most", "stated", "holding"),
    [
        (200, "200 attacks", rows("attacks", PUNCH)),
        (199, "200 attacks", rows("stowed", PUNCH)),
        (1000, "1,000 skills", rows("skills", Skill("Lore", 10))),
        (2000, "2,000 spells", rows("spells", Spell("Light", 10))),
        (1000, "1,000 traits", rows("traits", Trait("Fit"))),
        (1000, "1,000 items", rows("items", Item("Rope"))),
        (100, "100 counters", rows("resources", Resource("Wand"))),
        (
            200,
            "200 hit",
            lambda n: replace(PLAIN, body=replace(PLAIN.body, locations=(TORSO,) * n)),
        ),
        (10**9, "of one item", lambda n: replace(PLAIN, items=(Item("Sand", n),))),
        (500, "500 characters", lambda n: replace(PLAIN, traits=(Trait("x" * n),))),
        (4000, "4,000 char", lambda n: rows("attacks", replace(PUNCH, stats={"bulk": "x" * n}))(1)),
        (10, "1,024 KB", rows("warnings", "x" * 100_000)),
    ],
)
def test_so_much_fits_and_what_is_stored_past_it_may_only_shrink(most, stated, holding):
    sheet_limits.vet(holding(most))
    for was in (None, holding(most)):
        with raises_saying(sheet_limits.OverLimit, stated):
            sheet_limits.vet(holding(most + 1), was)
    sheet_limits.vet(holding(most + 1), was=holding(most + 1))
    sheet_limits.vet(holding(most + 1), was=holding(most + 2))


def armed_file(attacks, **columns):
    powers = [
        {"name": f"Ray {n}", "weapons": [gcs.weapon(f"w{n}", "1d burn", 12, "Beam", **columns)]}
        for n in range(attacks)
    ]
    return json.dumps(gcs.character() | {"traits": powers, "equipment": []}).encode()


def refusal(response):
    assert (response.status_code, response.json()["code"]) == (422, "too_many"), response.content
    return response.json()["detail"]


def send_file(seat, route, content):
    return seat.client.post(f"{seat.url}/{route}", {"file": io.BytesIO(content)})


def test_a_file_with_too_many_attacks_is_refused_wherever_it_is_sent(table, tmp_path, capsys):
    gm, file = table.gm, armed_file(201)
    id = gm.add("Wren")
    for route in (
        "characters",
        "bestiary",
        f"characters/{id}/file",
        f"characters/{id}/file/preview",
    ):
        assert refusal(send_file(gm, route, file)) == f"{TOO_MANY}, and this would have 201."
    (tmp_path / "rays.gcs").write_bytes(file)
    assert cli.sheet([str(tmp_path / "rays.gcs")]) == 1
    assert TOO_MANY in capsys.readouterr().err


def test_a_full_sheet_takes_no_attack_by_any_command(table):
    gm = table.gm
    full, giver = gm.upload(armed_file(200)).json()["seq"], gm.add("Wren")
    for command in (
        {"type": "add_attack", "character": full, "weapon": CLUB},
        {"type": "hand_out", "characters": [full], "grenade": "concussion"},
        {"type": "add_item", "character": full, "name": "Buckler", "db": 1, "state": "equipped"},
        {"type": "hand_over", "character": giver, "item": "Sword", "to": full},
    ):
        assert TOO_MANY in refusal(gm.post(command))


def test_a_newer_file_and_the_edits_made_here_must_fit_together(table):
    gm = table.gm
    id = gm.upload(armed_file(199)).json()["seq"]
    gm.send("add_attack", character=id, weapon=CLUB)
    for route in ("file/preview", "file"):
        assert TOO_MANY in refusal(send_file(gm, f"characters/{id}/{route}", armed_file(200)))


def test_long_notes_in_a_file_are_cut_and_a_long_name_is_refused():
    sheet = read(armed_file(1, usage_notes="word " * 1000))
    assert len(sheet.attacks[0].notes) == 4000
    assert "its text is cut to 4,000 characters" in sheet.warnings[0]
    file = gcs.character() | {"skills": [{"name": "x" * 501, "calc": {"level": 10}}]}
    assert "500 characters in a name" in refusal_of(json.dumps(file)).words


def test_a_files_counters_past_the_limit_are_left_out_with_a_warning():
    wands = [gcs.item(f"Wand {n}", 1, max_uses=5) for n in range(1, 103)]
    sheet = read(gcs.saved(gcs.character() | {"equipment": wands}))
    assert (len(sheet.items), len(sheet.resources)) == (102, 100)
    assert "A sheet holds 100 counters at most. Those from Wand 101 on" in " ".join(sheet.warnings)


def test_a_scenario_has_a_campaigns_limits(table, tmp_path, capsys):
    bristling = msgspec.to_builtins(read(armed_file(200)))
    bristling["attacks"] += (bristling["attacks"][0] | {"id": "201"},)
    cursed = fighter("Bo", state={"effects": [{"name": "Hex"}] * 3}, own={"count": 167})
    for stated, written in {
        TOO_MANY: duel(sheets={"rays": bristling}),
        "500 effects at most": scenario([fighter("Ana")], [cursed]),
    }.items():
        file = json.dumps(written).encode()
        assert stated in refusal(send_file(table.gm, "scenario", file))
        for route in ("simulations", "simulations/preview"):
            sent = post(table.gm.client, f"{table.gm.route}/{route}", {"scenario": written})
            assert stated in refusal(sent)
        (tmp_path / "fight.json").write_bytes(file)
        assert simulate([str(tmp_path / "fight.json")]) == 1
        assert stated in capsys.readouterr().err


def test_a_sheet_that_was_stored_past_a_limit_plays_on(table, monkeypatch):
    gm = table.gm
    id, foe = gm.upload(armed_file(5)).json()["seq"], table.ana.add("Mira")
    monkeypatch.setattr(sheet_limits, "MAX_ATTACKS", 3)
    assert "3 attacks at most" in refusal(
        gm.post({"type": "add_attack", "character": id, "weapon": CLUB})
    )
    gm.send("edit_attack", character=id, attack="1", level=15)
    gm.send("add_item", character=id, name="Rope")
    gm.send("remove_attack", character=id, attack="5")
    gm.send("add_character", copy_of=id)
    gm.send("save_beast", character=id, name="Beholden")
    gm.send("add_character", beast="Beholden")
    gm.send("start_encounter", characters=[id, foe])
    trial = {"scenario": gm.get("scenario").json()}
    assert post(gm.client, f"{gm.route}/simulations/preview", trial).status_code == 200
    gm.send("attack", attacker=id, target=foe, attack="4")


@pytest.mark.parametrize(
    ("module", "limit", "stated"),
    [(sheet_limits, "MAX_ATTACKS", "1 attacks at most"), (limits, "MAX_EFFECTS", "1 effects at")],
)
def test_an_import_has_the_limits_unless_it_was_begun_before_them(
    table, monkeypatch, module, limit, stated
):
    def played_on():
        gm.upload(armed_file(2))
        for name in ("Rain", "Wind"):
            gm.send("add_effect", effect={"name": name})
        return gm.get("export").getvalue()

    gm = table.gm
    young, released = played_on(), import_as(gm, (RELEASE / "export.zip").read_bytes()).json()
    gm.route, gm.url = f"campaigns/{released['id']}", f"/api/v1/campaigns/{released['id']}"
    old = played_on()
    monkeypatch.setattr(module, limit, 1)
    assert stated in refusal(import_as(gm, young))
    assert import_as(gm, old).status_code == 201
