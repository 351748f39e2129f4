from tests.support.fight import ANA, BO, GM, duel
from tests.support.monsters.creatures import end_turns, in_a_fight, injury, monster

SUNLIGHT = "Weakness (Sunlight; 1d per second)"


def switch(fight, who, id, trait, on=True):
    return fight.do(who, "switch_trait", character=id, trait=trait, on=on)


def switches(fight, id):
    return {each.trait: each.on for each in fight.view(GM).characters[str(id)].controls.switches}


def test_a_trait_counts_only_while_it_is_on():
    fight, id = monster("Insubstantiality", "Fit", hp=30)
    assert switches(fight, id) == {"Insubstantiality": False}
    switch(fight, GM, id, "Insubstantiality")
    assert switches(fight, id) == {"Insubstantiality": True}
    assert injury(fight, id, "4 cr") == 0
    switch(fight, GM, id, "Insubstantiality", on=False)
    assert fight.news(GM) == "Monster: Insubstantiality, off."
    assert injury(fight, id, "4 cr") == 4


def test_the_players_learn_nothing_of_a_switch_or_its_harm():
    fight, _, orc = in_a_fight(SUNLIGHT, hp=30)
    cards = fight.cards(ANA)
    switch(fight, GM, orc, SUNLIGHT)
    assert fight.news(GM) == f"Orc: {SUNLIGHT}, exposed."
    assert fight.cards(ANA) == cards
    end_turns(fight, 1, [4])
    assert fight[orc].hp == 26
    assert "Weakness" not in repr((fight.view(ANA), fight.cards(ANA), fight.seen(ANA)))


def test_what_cannot_be_switched_is_refused():
    fight, id = monster("Insubstantiality", "Fit")
    asked = {"character": id, "on": False}
    assert fight.refusal(GM, "switch_trait", trait="Fit", **asked) == "unknown_trait"
    assert fight.refusal(GM, "switch_trait", trait="Insubstantiality", **asked) == "no_change"


def test_a_player_switches_on_his_turn_and_does_not_end_his_own_harm():
    fight, mira, _ = duel({"traits": ["Insubstantiality", "Dependency (Mana)"]})
    ghostly = {"character": mira, "trait": "Insubstantiality"}
    assert fight.refusal(BO, "switch_trait", **ghostly, on=True) == "not_your_character"
    switch(fight, ANA, mira, "Insubstantiality")
    switch(fight, ANA, mira, "Dependency (Mana)")
    needy = {"character": mira, "trait": "Dependency (Mana)", "on": False}
    assert fight.refusal(ANA, "switch_trait", **needy) == "gm_only"
    end_turns(fight, 1)
    assert fight.refusal(ANA, "switch_trait", **ghostly, on=False) == "not_your_turn"
    assert fight.do(GM, "switch_trait", **ghostly, on=False).types == ["effect_ended"]


def test_namesakes_have_a_switch_each():
    fight, id = monster("Weakness", "Weakness 2")
    switch(fight, GM, id, "Weakness #2")
    assert switches(fight, id) == {"Weakness": False, "Weakness #2": True}
