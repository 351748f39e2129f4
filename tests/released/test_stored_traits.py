"""What the traits on a release's sheets come to. That release imported `ember-hound.gcs`."""

import io
from uuid import UUID

import pytest

from tests.released.test_stored_data import RELEASE
from tests.support.api import post, problem
from tests.support.campaign import import_as, is_sound

HOUND, MIRA = 2, 4


@pytest.fixture
def gm(table):
    """Mira is in darkness and on fire, and has yet to defend against the hound."""
    gm = table.stranger
    gm.campaign = import_as(gm, (RELEASE / "traits.zip").read_bytes()).json()["id"]
    gm.route, gm.url = f"campaigns/{gm.campaign}", f"/api/v1/campaigns/{gm.campaign}"
    return gm


def dodge(gm):
    dice = [{"purpose": "defense", "total": 6}]
    answer = gm.send(
        "answer", prompt=gm.get("state").json()["prompts"][0]["id"], choice="dodge", dice=dice
    )
    return next(each["data"] for each in answer["events"] if each["type"] == "defense_rolled")


def injury(gm, id, damage):
    events = gm.send("damage", target=id, damage=damage, location="torso")["events"]
    gm.send("undo")
    return next(each["data"]["injury"] for each in events if each["type"] == "wound_taken")


def traits_of(gm, id):
    return gm.get(f"characters/{id}/sheet").json()["traits"]


def test_they_gain_what_their_names_allow_and_nothing_twice(gm):
    assert dodge(gm)["score"]["total"] == 10
    assert (injury(gm, MIRA, "6 cr"), injury(gm, HOUND, "24 cr")) == (2, 2)
    assert {each["support"] for each in traits_of(gm, MIRA)} == {"automated"}
    played = {each["name"] for each in traits_of(gm, HOUND) if each["support"] == "automated"}
    assert played >= {"No Blood", "Very Fit", "Combat Reflexes", "Recovery"}
    sword = gm.get("attacks", attacker=MIRA, target=HOUND).json()["attacks"][0]
    assert sword["score"]["total"] == 14 - 5 + 3 - 2  # darkness, Night Vision, and the flames
    assert is_sound(UUID(gm.campaign))


def test_the_sheet_says_where_its_file_would_bring_more_and_the_file_does(gm):
    def wanting(id):
        return {each["name"] for each in traits_of(gm, id) if each["wants_reimport"]}

    assert wanting(HOUND) >= {"Damage Resistance", "Vulnerability", "Regeneration"}
    assert wanting(MIRA) == set()
    dodge(gm)
    file = io.BytesIO((RELEASE / "ember-hound.gcs").read_bytes())
    assert gm.client.post(f"{gm.url}/characters/{HOUND}/file", {"file": file}).status_code == 200
    assert [injury(gm, HOUND, each) for each in ("6 cr", "20 burn", "6 burn cold")] == [2, 0, 4]
    assert wanting(HOUND) == set()


@pytest.mark.parametrize("id", [HOUND, MIRA])
def test_a_script_may_send_a_sheets_rows_back(gm, id):
    dodge(gm)
    sheet = gm.get(f"characters/{id}/sheet").json()
    rows = {name: sheet[name] for name in ("skills", "spells", "traits")}
    assert problem(gm.post({"type": "edit_sheet", "character": id, **rows})) == (422, "no_change")


def test_a_simulation_says_only_what_is_left_out_and_asks_for_the_file(gm):
    dodge(gm)
    trial = {"scenario": gm.get("scenario").json(), "engine": "live"}
    told = post(gm.client, f"{gm.route}/simulations/preview", trial).json()["not_modeled"]
    assert [each for each in told if each.startswith("Ember")] == [
        "Ember Hound fights without Vulnerability, Regeneration, which the rules leave to the GM.",
        "Ember Hound has only as much of Cinder Spit as the rules play.",
        "Ember Hound has traits with no details. If his file gives any, update him from it.",
    ]
