"""The GM's traits and spells over HTTP, and in an export."""

from tests.support.api import post
from tests.support.campaign import import_as

SURE = {"kind": "bonus", "at": "attack", "value": 2}


def test_the_book_travels_in_an_export_without_what_was_undone(table):
    table.gm.add("Troll", traits=["Zäh", "Sure Hand", "Mag Pilze"])
    table.gm.send("bind_trait", name="Zäh", means="Fearlessness")
    table.gm.send("define_trait", name="Sure Hand", elements=[SURE])
    table.gm.send("bind_trait", name="Mag Pilze", means=None)
    table.gm.send("undo")
    book = table.gm.get("traits").json()
    assert [[each["name"] for each in book[part]] for part in ("bound", "own", "unrecognized")] == [
        ["Zäh"],
        ["Sure Hand"],
        ["Mag Pilze"],
    ]
    copy = import_as(table.gm, table.gm.get("export").getvalue()).json()["id"]
    assert table.gm.client.get(f"/api/v1/campaigns/{copy}/traits").json() == book


def test_a_draft_is_told_in_sentences_and_refused_at_the_same_field(table):
    elements = [SURE, SURE | {"when": {"any": ["source:fire"]}}]
    good, bad = post(table.gm.client, "rules/traits/check", {"elements": elements}).json()[
        "elements"
    ]
    assert good == {"sentence": "+2 to attack rolls", "field": None, "fault": None}
    assert bad["field"] == "when.any"
    refused = table.gm.post({"type": "define_trait", "name": "Hot", "elements": elements})
    assert (refused.status_code, refused.json()["field"]) == (422, "elements[1].when.any")
    assert bad["fault"] in refused.json()["detail"]


def test_the_form_is_offered_only_what_is_known_at_each_hook(table):
    offered = table.gm.client.get("/api/v1/rules/traits").json()
    hooks = {each["id"]: each for each in offered["hooks"]}
    assert (hooks["wounding"]["kinds"], hooks["move"]["families"]) == (["scale"], ["self", "has"])
    (entry,) = (each for each in offered["entries"] if each["id"] == "vulnerability")
    assert entry["examples"][0] == {
        "written": "Vulnerability (Fire)",
        "does": ["Injury from fire ×2"],
    }
    assert {"against", "factor"} <= set(entry["blanks"])


def test_his_spells_travel_in_an_export_and_only_he_is_offered_their_scrolls(table):
    knit = {"cost": "1-3", "use": {"heals": 3}}
    checked = post(table.ana.client, "rules/spells/check", knit).json()
    table.gm.send("define_spell", name="Knit", spell=knit)
    table.gm.send("bind_spell", name="Cure Wounds", means="Major Healing")
    book = table.gm.get("spells").json()
    assert book["own"][0]["does"] == checked["does"] == ["Restores 3 HP per energy."]
    copy = import_as(table.gm, table.gm.get("export").getvalue()).json()["id"]
    assert table.gm.client.get(f"/api/v1/campaigns/{copy}/spells").json() == book
    offered = [b"Knit" in seat.get("consumables").content for seat in (table.gm, table.ana)]
    assert offered == [True, False]
