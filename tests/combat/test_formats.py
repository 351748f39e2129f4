"""What a release stored must open in every later one. Add to `formats/`; never change it."""

import json
from pathlib import Path
from typing import get_args

import msgspec

from combat.engine.core import unions
from combat.engine.core.prompts import PromptOpened
from combat.engine.features.chat.events import Said
from combat.log import sql, upcasting
from combat.log.codec import UnreadableEvent, chain, decode_entry
from combat.models import Log
from rules.catalog import entries
from rules.core.message import Message
from rules.elements.facts import FACTS
from rules.elements.hooks import Flag, Hook, Moment
from rules.elements.kinds import Element, Resisted, Status, When
from tests.support.campaign import import_as, is_sound
from tests.support.refusals import raises_saying

FORMATS = Path(__file__).parent / "formats"
STORED = (FORMATS / "log-1.jsonl").read_text(encoding="utf-8").splitlines()


def shape(kind):
    """Names and kinds of fields. A choice may gain values, and a queue kinds of step."""
    inspect = msgspec.inspect
    match kind:
        case inspect.StructType() if kind.cls is Message:
            return "message"
        case inspect.StructType():
            return {field.name: shape(field.type) for field in kind.fields}
        case inspect.UnionType() if all(getattr(each, "tag", None) for each in kind.types):
            return "tagged"
        case inspect.UnionType():
            return {"or": [shape(each) for each in kind.types]}
        case inspect.VarTupleType():
            return [shape(kind.item_type)]
    return type(kind).__name__.removesuffix("Type").lower()


def shapes():
    """Steps are stored in a prompt, and so share its version."""
    step = f"step {PromptOpened.version}"
    return {
        f"{kind.__struct_config__.tag} {getattr(kind, 'version', step)}": shape(
            msgspec.inspect.type_info(kind)
        )
        for kind in (*get_args(unions.AnyEvent), *get_args(unions.AnyStep))
    }


def element_shapes():
    """These are "tagged" within an event, so they have a record of their own."""
    kinds = map(msgspec.inspect.type_info, get_args(Element))
    return {each.tag: shape(each) for each in kinds}


def test_a_stored_element_keeps_its_fields_and_their_defaults():
    """A default is not stored, so it may never change. A new field needs new event versions."""
    recorded = json.loads((FORMATS / "elements-1.json").read_text())
    assert element_shapes() == recorded["shapes"]
    assert element_defaults() == recorded["defaults"]


def element_defaults():
    return {
        kind.__name__ if kind is When else kind.__struct_config__.tag: {
            each.name: json.loads(msgspec.json.encode(each.default))
            for each in msgspec.structs.fields(kind)
            if not each.required
        }
        for kind in (When, *get_args(Element))
    }


def element_names():
    """Any of these may be in a log."""
    choices = {"hooks": Hook, "flags": Flag, "moments": Moment, "rolls": Resisted, "states": Status}
    named = {kind: list(get_args(each)) for kind, each in choices.items()}
    return named | {"facts": list(FACTS), "conditions": list(entries.conditions())}


def test_no_name_that_an_element_may_store_is_lost():
    recorded, names = json.loads((FORMATS / "elements-1.json").read_text()), element_names()
    assert [it for kind in names for it in recorded["names"][kind] if it not in names[kind]] == []


def test_no_event_changes_without_a_new_version():
    recorded = dict(map(json.loads, (FORMATS / "shapes.jsonl").read_text().splitlines()))
    new = [json.dumps([name, each]) for name, each in shapes().items() if name not in recorded]
    assert not new, "Add to formats/shapes.jsonl:\n" + "\n".join(new)
    assert shapes() == {name: recorded[name] for name in shapes()}


def test_every_recorded_version_of_every_event_can_be_upcast():
    recorded = (
        json.loads(line)[0].split() for line in (FORMATS / "shapes.jsonl").read_text().splitlines()
    )
    latest = {kind.__struct_config__.tag: kind.version for kind in get_args(unions.AnyEvent)}
    events = [(tag, int(version)) for tag, version, *_ in recorded if version != "step"]
    assert {each for each in events if each[1] < latest[each[0]]} == set(upcasting.UPCASTERS)


def test_a_stored_log_opens_and_its_prompt_can_still_be_answered(table):
    log, rows = Log.objects.create(campaign=table.campaign), []
    for log.seq, body in enumerate(STORED, 1):
        log.hash = chain(log.hash, body)
        rows.append((decode_entry(body), body, log.hash))
    sql.insert_events(log.pk, rows)
    log.save()
    state = table.ana.get("state").json()
    hp = {
        each["name"]: each["numbers"] and each["numbers"]["hp"]
        for each in state["characters"].values()
    }
    assert hp == {"Inês Coração-de-Leão": 5, "Orc": None}
    assert table.gm.get("cards").json()["cards"]
    answer = table.ana.send("answer", prompt=state["prompts"][0]["id"], choice="block")
    assert answer["events"][1]["type"] == "defense_rolled"
    assert is_sound(table.campaign.pk)


def test_an_export_in_format_1_opens_whole_and_play_goes_on(table):
    gm = table.stranger
    campaign = import_as(gm, (FORMATS / "export-1.zip").read_bytes()).json()["id"]
    gm.route, gm.url = f"campaigns/{campaign}", f"/api/v1/campaigns/{campaign}"
    state, log = gm.get("state").json(), Log.objects.get(pk=campaign)
    last = "64ed87a1c99daeab8db153fe2781641a016335bf5756189a50c7d326ef7d7339"
    assert (log.seq, log.hash) == (1903, last)
    hp = [each["numbers"]["hp"] for each in state["characters"].values()]
    assert hp == [44, 2, 50, 4, 23, 10, 10]
    evening = gm.get("journal").json()["sessions"][0]
    assert (evening["name"], evening["revealed"]) == ("The ferry landing", True)
    assert gm.get("statistics", session=evening["id"]).json()["prevented"]["graze"] == 34
    assert gm.get("recap.md", secrets="true").getvalue().startswith(b"# Trouble at the Toll Bridge")
    assert gm.get("map/picture")["Content-Type"] == "image/webp"
    answer = gm.send("answer", prompt=state["prompts"][0]["id"], choice="dodge")
    assert answer["events"][1]["type"] == "defense_rolled"
    assert is_sound(log.pk)


def test_a_stored_simulation_opens_and_its_scenario_can_still_be_played(table):
    stored = json.loads((FORMATS / "simulation-1.json").read_text(encoding="utf-8"))
    texts = {name: json.dumps(each) for name, each in stored.items()}
    job = table.campaign.simulation_set.create(status="done", fights=20, played=20, **texts)
    report = table.gm.get(f"simulations/{job.pk}").json()["report"]
    assert (report["fights"], report["seed"], len(report["variants"])) == (20, 1, 2)
    assert table.gm.get(f"simulations/{job.pk}/fights/19/timeline", variant=1).json()["stops"]


def test_an_old_event_is_upcast_and_a_newer_one_refused(monkeypatch):
    body = next(line for line in STORED if '"type":"said"' in line)
    with raises_saying(UnreadableEvent, "Version 2 of said"):
        decode_entry(body.replace('"version":1', '"version":2'))
    monkeypatch.setattr(Said, "version", 2)
    monkeypatch.setitem(upcasting.UPCASTERS, ("said", 1), lambda old: old | {"text": "upcast"})
    assert decode_entry(body).event.text == "upcast"
