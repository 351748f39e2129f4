"""What a form needs to put a refusal beside its control, without reading the sentence."""

import pytest

from campaigns.api.problems import Problem
from combat.simulation.scenario.faults import fault_in
from rules.core.message import msg
from tests.support.fight import stats
from wording.wire import worded


def test_a_reason_is_the_detail_without_the_path(table):
    refusal = table.gm.post({"type": "add_character", "stats": stats("Orc") | {"st": "x"}}).json()
    assert refusal["detail"] == "stats.st: It must be a whole number."
    assert (refusal["reason"], refusal["quoted"]) == ("It must be a whole number.", [])


@pytest.mark.parametrize(
    ("fractions", "reason"),
    [([0, 2], "It must be blank, or 2 to 100 numbers"), ([1, 1], "It must start with 0")],
)
def test_a_settings_reason_suits_a_form_and_its_detail_a_file(table, fractions, reason):
    rules = {"beams": {"partial_damage": fractions}}
    refusal = table.gm.post({"type": "set_rules", "rules": rules}).json()
    assert refusal["detail"].startswith("beams.partial_damage must")
    assert refusal["reason"].startswith(reason)


@pytest.mark.parametrize(("field", "reason"), [(None, '"2d" ends too soon.'), ("file", None)])
def test_a_scenarios_fault_keeps_a_place_that_is_not_its_field(field, reason):
    fault = fault_in("sides[0]", "bad_fighter", msg("notation.ends_too_soon", text="2d"), field)
    assert worded(Problem(422, fault.code, fault.message, fault.field).details).reason == reason


def test_a_whole_sentence_has_no_reason_and_tells_what_it_quotes(table):
    refusal = table.gm.post({"type": "check", "character": table.gm.add("Orc"), "name": "Knitting"})
    assert (refusal.json()["reason"], refusal.json()["quoted"]) == (None, ["Orc", "Knitting"])
