"""What a scenario takes from the campaign: who is down, the scene, and a fight's moment."""

import msgspec
import pytest

from campaigns.importers import read_character
from combat.engine.core.refusal import Refusal
from combat.engine.features.campaign.commands import ImportCharacter
from combat.engine.features.effects import bearing
from combat.simulation.jobs.plan import plan_of
from combat.simulation.kernel.coverage import beyond_the_kernel
from combat.simulation.report.briefing import briefing_of
from combat.simulation.scenario import capture
from combat.simulation.scenario.lineup import line_up
from combat.simulation.scenario.trial import Sweep, Trial
from combat.simulation.scenario.variants import variants_of
from rules.damage.effects import Effect
from rules.gear.reach import reach_of
from tests.support.fight import ANA, GM, Fight, stats
from tests.support.refusals import raises_saying
from wording.text import text

GATE = {"name": "Gate", "foes": [{"beast": "Orc raider", "count": 2}]}
DARKNESS = {"name": "Darkness", "attack": -5}


def hp_of(scenario):
    return {each.name: each.hp for each in line_up(scenario).scene.game.characters.values()}


def test_who_is_down_is_named_and_a_rested_party_has_all_the_living(table):
    gm = table.gm
    mira, bob, old = (table.ana.add(name) for name in ("Mira", "Bob", "Old Tom"))
    gm.send("prepare_encounter", **GATE)
    gm.send("adjust", character=mira, hp=-4)
    gm.send("add_effect", characters=[mira], effect={"name": "Cursed", "attack": -1})
    gm.send("adjust", character=bob, hp=-12, add=["unconscious"])
    gm.send("adjust", character=old, add=["dead"])

    def briefed(**query):
        trial = {"scenario": gm.get("scenario", prepared="Gate", **query).json()}
        route = f"{gm.url}/simulations/preview"
        briefing = gm.client.post(route, trial, "application/json").json()
        party = [each for each in briefing["variants"][0]["fighters"] if each["side"] == 0]
        return briefing["left_out"], {each["name"]: each["conduct"][:6] for each in party}

    assert briefed() == (["Bob", "Old Tom"], {"Mira": "Starts"})
    assert briefed(rested="true") == (["Old Tom"], {"Mira": "Goes f", "Bob": "Goes f"})


@pytest.mark.parametrize("busy", [False, True], ids=["between fights", "during another's fight"])
def test_the_scenes_effects_are_on_both_sides_of_a_prepared_encounter(busy):
    fight = Fight()
    fight.add(ANA, "Mira")
    fight.do(GM, "prepare_encounter", **GATE)
    if busy:
        fight.do(GM, "start_encounter", characters=[fight.add(GM, "Rat")])
    fight.do(GM, "add_effect", effect=DARKNESS)
    scenario = capture.of_prepared(fight.scene(GM), "Gate", ())
    lineup = line_up(scenario)
    borne = [bearing.effects_on(lineup.scene, each.id) for each in lineup.entrants]
    assert borne == [[Effect(**DARKNESS)]] * 3
    # The kernel loads only the effects that have a bearer.
    assert [each.character for each in lineup.scene.game.effects.values()] == [1, 2, 3]
    assert beyond_the_kernel(lineup) == []
    (variant,) = briefing_of(plan_of(Trial(scenario=scenario))).variants
    assert all(text(each.conduct).startswith("Starts under Darkness.") for each in variant.fighters)


@pytest.fixture
def moment():
    """In the dark, Mira has moved, and the first of three orcs is hurt."""
    fight = Fight()
    mira = fight.add(ANA, "Mira", dx=14)
    fight.do(GM, "add_character", stats=stats("Orc", dr=1), kind="mook", count=3)
    orcs = [id for id in fight.game.characters if id != mira]
    fight.do(GM, "start_encounter", characters=[mira, *orcs])
    fight.do(GM, "add_effect", effect=DARKNESS)
    fight.maneuver(ANA, mira, "move")
    fight.do(GM, "adjust", character=orcs[0], hp=-4)
    return capture.of_encounter(fight.scene(GM), mapped=False)


@pytest.mark.parametrize("fighter", [0, 2, None])
def test_a_count_at_a_moment_is_of_all_his_kind_and_any_more_come_fresh(moment, fighter):
    sweep = Sweep(number="count", values=(1, 3, 5), side=1, fighter=fighter)
    variants = variants_of(Trial(scenario=moment, sweep=sweep))
    variants = {text(title): each for title, each in variants.items()}
    orcs = {title: list(hp_of(each).values())[1:] for title, each in variants.items()}
    assert orcs == {"1 × Orc": [6], "3 × Orc": [6, 10, 10], "5 × Orc (2 fresh)": [6, *[10] * 4]}
    most = line_up(variants["5 × Orc (2 fresh)"])
    assert [len(bearing.effects_on(most.scene, id)) for id in most.order] == [1] * 6


def test_a_change_that_cannot_be_made_in_full_says_where_it_stops(moment):
    sweep = Sweep(number="dr", values=(-2, -1), side=1, fighter=0)
    titles = list(map(text, variants_of(Trial(scenario=moment, sweep=sweep))))
    assert titles == ["Orc 1: DR -2 (stops at 0)", "Orc 1: DR -1"]


def test_a_scenes_effect_from_a_file_is_vetted(moment):
    with raises_saying(Refusal, r"effects\[0\]: Attack must be"):
        line_up(msgspec.structs.replace(moment, effects=(Effect("Doom", attack=-9999),)))


@pytest.mark.parametrize("from_a_file", [True, False])
def test_a_giant_has_the_reach_that_he_has_at_the_table(from_a_file):
    fight = Fight()
    mira = fight.add(ANA, "Mira")
    if from_a_file:
        block = b"Giant\nST 30; DX 10; IQ 8; HT 12; SM +3\nClub (12): 5d cr. Reach 1-3."
        fight.run(GM, ImportCharacter(read_character(block)), None)
    else:
        fight.add(GM, "Giant", dx=9, sm=3, weapon={"stats": {"reach": "1"}})
    giant = len(fight.log)
    fight.do(GM, "edit_sheet", character=giant, thrust="4d")
    fight.do(GM, "start_encounter", characters=[mira, giant])
    played = line_up(capture.of_encounter(fight.scene(GM), mapped=False)).scene.sheet(2)
    for sheet in (fight.scene(GM).sheet(giant), played):
        assert str(reach_of(sheet.attacks[0], sheet)) == "1-3"
