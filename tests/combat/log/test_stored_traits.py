"""Traits in an export: they travel whole, and what cannot be played is refused."""

import io

import pytest
from msgspec.structs import replace

from combat.engine.features.traits.from_outside import vet_as_logged
from rules.catalog import entries
from rules.catalog.reading import read
from rules.character.stats import Stats, sheet_of
from rules.character.switches import switches_of
from rules.damage.conditions import condition
from rules.elements.kinds import Happening
from tests.combat.log.test_export import packed, unpacked, with_a_new_chain
from tests.support.api import post, problem
from tests.support.campaign import import_as, is_sound
from tests.support.files.traits import gcs_file
from tests.support.monsters.drawn_traits import every_trait

WARD = [{"kind": "bonus", "at": "dr", "value": 3, "when": {"any": ["source:holy"]}}]
FURY = [{"kind": "bonus", "at": "attack", "value": 2, "per_level": True, "switched": True}]
CHILL = {"kind": "bonus", "at": "move", "value": -1, "when": {"all": ["self:out_of_fp"]}}
_PLAIN = sheet_of(Stats("Orc"))
_exports = []


def haunt(table):
    """The orc has the GM's traits, a bound name, a switch that is on, and DR that has worn."""
    gm = table.gm
    gm.send("define_trait", name="Ward", elements=WARD)
    gm.send("define_trait", name="Fury", elements=FURY)
    gm.send("bind_trait", name="Sem Sangue", means="No Blood")
    traits = ["Ward", "Fury 2", "Sem Sangue", "Damage Resistance 4 (Ablative)"]
    orc = gm.add("Orc", traits=traits, hp=30)
    gm.send("switch_trait", character=orc, trait="Fury", on=True)
    gm.send("damage", target=orc, damage="2 cr", location="torso")
    gm.send("add_effect", characters=[orc], effect={"name": "Chill", "elements": [CHILL]})
    gm.send("add_effect", characters=[orc], condition="drowsy")
    return orc


@pytest.fixture
def export(table):
    """Made once. It ends with a prompt for one roll, which has another among its steps."""
    if not _exports:
        haunt(table)
        rolls = [
            {"kind": "grant", "on": "fight_begins", "roll": "ht", "fp": "1d", "gives": each}
            for each in ("drunk", "tipsy")
        ]
        table.gm.send("define_trait", name="Jitters", elements=rolls)
        table.gm.send("set_options", hold_npcs=True)
        table.gm.send("start_encounter", characters=[table.gm.add("Imp", traits=["Jitters"])])
        _exports.append(unpacked(table.gm.get("export").getvalue()))
    return _exports[0]


def test_they_come_through_an_export_and_a_scenario_file(table):
    orc, gm, other = haunt(table), table.gm, table.stranger
    gm.send("start_encounter", characters=[orc, table.ana.add("Mira")])
    other.url = f"/api/v1/campaigns/{import_as(other, gm.get('export').getvalue()).json()['id']}"
    for route in ("traits", f"characters/{orc}/sheet", "scenario"):
        assert other.get(route).json() == gm.get(route).json()
    saved = gm.get("scenario")
    opened = other.client.post(f"{other.url}/scenario", {"file": io.BytesIO(saved.content)})
    assert opened.json() == saved.json()
    (fighter,) = opened.json()["sides"][1]["fighters"]
    assert len(fighter["state"]["effects"]) == 4


def in_events(kind, old, new):
    def changed(files):
        lines = files["events.jsonl"].splitlines(True)
        tag = f'"event":{{"type":"{kind}"'.encode()
        edited = [each.replace(old, new) if tag in each else each for each in lines]
        assert edited != lines
        return with_a_new_chain(b"", b"")(files | {"events.jsonl": b"".join(edited)})

    return changed


FORGED = {
    "a fact on a sheet": (in_events("sheet_recorded", b"source:holy", b"moon:full"), "moon:full"),
    "a figure on a sheet": (in_events("sheet_recorded", b'"value":3', b'"value":99999'), "value"),
    "a fact in the book": (in_events("trait_defined", b"source:holy", b"moon:full"), "moon:full"),
    "a fact in an effect": (in_events("effect_began", b"self:out_of_fp", b"self:x"), "self:x"),
    "a hook in an effect": (in_events("effect_began", b'"at":"move"', b'"at":"mood"'), "mood"),
    "an effect's condition": (
        in_events("effect_began", b'"entry":"drowsy"', b'"entry":"cross"'),
        "cross",
    ),
    "worn DR that is not": (
        in_events("effect_began", b'"entry":"drowsy"', b'"entry":"ablation"'),
        "ablation",
    ),
    "a condition in a prompt": (in_events("prompt_opened", b'"tipsy"', b'"cross"'), "cross"),
    "dice in a prompt": (in_events("prompt_opened", b'"fp":"1d"', b'"fp":"lots"'), "fp"),
}


@pytest.mark.parametrize("case", FORGED)
def test_an_export_with_what_cannot_be_played_is_refused_with_the_cause(table, export, case):
    change, cause = FORGED[case]
    answer = import_as(table.stranger, packed(change(export)))
    assert problem(answer) == (422, "broken_export")
    assert cause in answer.json()["detail"]


def test_that_export_opens_as_it_was_written(table, export):
    assert import_as(table.stranger, packed(export)).status_code == 201


def test_all_that_the_catalog_may_log_is_taken():
    traits = [each for some in every_trait().values() for each in some]
    logged = {row.element for each in traits for row in read(each).rows}
    switches = (it for each in traits for it in switches_of(with_only(each)).values())
    happenings = (each for each in logged if isinstance(each, Happening))
    for each in (*happenings, *switches, *map(condition, entries.conditions())):
        vet_as_logged(each)


def with_only(trait):
    return replace(_PLAIN, traits=(trait,))


@pytest.mark.parametrize("level", [0, 500])
def test_a_fight_can_be_simulated_with_a_switch_on_at_any_level(table, level):
    gm, orc = table.gm, table.gm.add("Orc", traits=[f"Higher Purpose {level}"])
    gm.send("switch_trait", character=orc, trait="Higher Purpose", on=True)
    gm.send("start_encounter", characters=[orc, table.ana.add("Mira")])
    trial = {"scenario": gm.get("scenario").json(), "engine": "live"}
    assert post(gm.client, f"{gm.route}/simulations/preview", trial).status_code == 200


def test_a_level_too_vast_to_store_is_refused_and_the_log_still_opens(table):
    file = gcs_file({"name": "Higher Purpose", "levels": 200_000})
    id = table.ana.upload(file).json()["seq"]
    switch = {"type": "switch_trait", "character": id, "trait": "Higher Purpose", "on": True}
    assert problem(table.ana.post(switch)) == (422, "too_large")
    assert is_sound(table.campaign.pk)
