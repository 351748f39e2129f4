"""Tear gas (B439). The orc has HT 11, so he resists at 9."""

import pytest

from tests.support.fight import ANA, GM, terms
from tests.support.grenades import ON_TARGET, armed, card, throw

RESISTS = 9


def gassed(*rolls):
    skills = ["Stealth 12", "Tactics 12", "Running 12"]
    fight, mira, orc = armed("gas", orc={"ht": 11, "dx": 8, "skills": skills})
    return fight, mira, orc, throw(fight, mira, ON_TARGET, *rolls, hex=(10, 6))


def symptoms(fight, id):
    return {each.name: each.seconds_left for each in fight.view(GM).characters[str(id)].effects}


@pytest.mark.parametrize(
    ("rolls", "suffered"),
    [
        ((RESISTS, RESISTS), {}),
        ((11, RESISTS), {"Coughing": 120}),
        ((RESISTS, 10), {"Blinded": 60}),
        ((12, 13), {"Coughing": 180, "Blinded": 240}),
    ],
)
def test_there_is_one_roll_against_coughing_and_one_against_blindness(rolls, suffered):
    fight, _, orc, happened = gassed(*rolls)
    assert [each.score.total for each in happened.all("check_rolled")] == [9, 9]
    assert symptoms(fight, orc) == suffered
    assert len(card(fight, ANA).victims[0].notes) == 2
    assert "check_rolled" not in fight.do_nothing(orc).types


@pytest.mark.parametrize(
    ("name", "penalty"),
    [("DX", -3), ("IQ", -1), ("Per", -1), ("Tactics", -1), ("Running", 0),
     ("HT", 0), ("Dodge", 0)],
)  # fmt: skip
def test_coughing_is_less_3_to_dx_and_less_1_to_iq(name, penalty):
    fight, _, orc, _ = gassed(10, RESISTS)
    made = fight.do(GM, "check", 10, character=orc, name=name).check_made
    assert terms(made.score).get("Coughing", 0) == penalty


@pytest.mark.parametrize(
    ("rolls", "penalties"),
    [
        ((RESISTS, RESISTS), {"Tear gas": -2}),
        ((10, RESISTS), {"Coughing": -3, "Tear gas": -2}),
        ((10, 10), {"Coughing": -3, "Blinded": -10}),
    ],
)
def test_the_cloud_costs_the_blind_nothing_more(rolls, penalties):
    fight, mira, orc, _ = gassed(*rolls)
    assert terms(fight.option(GM, orc, mira).score) == penalties


@pytest.mark.parametrize(("hearing", "parry"), [(8, 5), (9, None)])
def test_the_blind_defend_as_against_the_unseen(hearing, parry):
    fight, mira, orc, _ = gassed(RESISTS, 10)
    fight.put(mira, (10, 4), facing=3)
    fight.put(orc, (10, 5), facing=0)
    fight.do(GM, "set_control", character=orc, automatic=False)
    fight.attack(GM, mira, orc, 9, hearing, unseen=True)
    defenses = fight.defenses(GM)
    assert (defenses["Dodge"], defenses.get("Parry with Sword")) == (3, parry)


def test_a_symptom_wears_off_only_from_when_the_cloud_clears():
    fight, _, orc, _ = gassed(10, RESISTS)
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=80 + 59)
    assert symptoms(fight, orc) == {"Coughing": 1}
    fight.do(GM, "advance_time", seconds=1)
    assert symptoms(fight, orc) == {}


def test_it_wears_off_once_he_is_out_and_starts_again_if_he_goes_back():
    fight, _, orc, _ = gassed(10, RESISTS)
    fight.put(orc, (10, 2))
    fight.do(GM, "end_turn")
    fight.do(GM, "end_turn")
    assert symptoms(fight, orc) == {"Coughing": 59}
    fight.put(orc, (10, 5))
    assert symptoms(fight, orc) == {"Coughing": 60}


def test_a_player_who_comes_into_it_later_is_asked_for_both_rolls():
    fight, mira, _, _ = gassed(RESISTS, RESISTS)
    fight.put(mira, (10, 7))
    for symptom in ("coughing", "blindness"):
        assert fight.view(ANA).prompts[0].question.text == f"Mira rolls to resist {symptom}."
        fight.answer(ANA, 9)
    assert (list(symptoms(fight, mira)), fight.game.prompts) == (["Coughing", "Blinded"], {})


def test_without_a_map_he_walks_out_of_it_as_time_passes():
    fight, _, orc = armed(mapped=False, orc={"ht": 11, "dx": 8})
    fight.do(GM, "set_off", 10, RESISTS, grenade="gas", victims=[{"character": orc, "yards": 1}])
    fight.do(GM, "end_encounter")
    fight.do(GM, "advance_time", seconds=59)
    assert symptoms(fight, orc) == {"Coughing": 1}


def test_a_gas_that_nothing_resists_needs_no_roll():
    fight, _, orc = armed()
    spores = {"yards": 0, "lingers": {"name": "Spores", "symptoms": ["coughing"]}}
    fight.do(GM, "set_off", area=spores, hex=(10, 5))
    assert symptoms(fight, orc) == {"Coughing": 60}


def test_coughing_leaves_nothing_of_stealth():
    fight, _, orc, _ = gassed(10, RESISTS)
    assert fight.do(GM, "check", 10, character=orc, name="Stealth").check_made.score.total == 0


def test_a_symptom_that_the_gm_placed_counts_whatever_he_calls_it():
    fight, _, orc = armed()
    cough = {"name": "Tosse", "dx": -3, "iq": -1}
    fight.do(GM, "add_effect", characters=[orc], effect=cough)
    spores = {"yards": 0, "lingers": {"name": "Spores", "symptoms": ["coughing"]}}
    fight.do(GM, "set_off", area=spores, hex=(10, 5))
    assert symptoms(fight, orc) == {"Tosse": None}
