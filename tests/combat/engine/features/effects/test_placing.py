from combat.engine.features.effects.describing import offered_conditions
from tests.support.fight import ANA, GM
from tests.support.monsters.creatures import end_turns, in_a_fight, monster
from wording.wire import worded


def test_each_condition_on_offer_says_what_it_does_and_for_how_long():
    offered = {each.entry: each for each in worded(offered_conditions())}
    assert all(each.does and each.lasts for each in offered.values())
    groups = [offered[id].group for id in ("armor_spell", "tipsy", "on_fire", "daze", "coma")]
    assert groups == ["helpful", "hindering", "harmful", "incapacitating", "mortal"]
    assert offered["vomiting"].lasts == "25 seconds, less 1 for each point of HT"
    assert [offered[id].needs_bearer for id in ("darkness", "seizure")] == [False, True]
    harm, roll = offered["poisoned"].does
    assert "1d tox" in harm
    assert "minute" in harm
    assert roll == "A roll against HT each time avoids the harm, and ends it"


def test_a_secret_effect_is_marked_for_the_gm_and_its_harm_does_not_name_it():
    fight, _, orc = in_a_fight(hp=30)
    curse = {"name": "Grave rot", "attack": -2, "harm": "1d tox", "resist": {"attribute": "ht"}}
    fight.do(GM, "add_effect", effect=curse, characters=[orc], secret=True)
    assert fight.news(GM) == "Orc: Grave rot (secret)."
    (shown,) = fight.view(GM).characters[str(orc)].effects
    assert shown.secret
    assert len(shown.does) == 3
    end_turns(fight, 1, 15, [2])
    assert fight[orc].hp == 28
    assert "Grave rot" not in repr((fight.view(ANA), fight.cards(ANA), fight.seen(ANA)))


def test_what_cannot_be_kept_secret_is_refused_and_nobody_places_a_switch():
    fight, id = monster()
    assert fight.refusal(GM, "add_effect", condition="darkness", secret=True) == "bad_effect"
    mist = {"name": "Mist", "sight": -2, "secret": True}
    assert fight.refusal(GM, "add_effect", effect=mist, characters=[id]) == "bad_effect"
    forged = {"name": "On", "trait": "Weakness"}
    assert fight.refusal(GM, "add_effect", effect=forged, characters=[id]) == "bad_effect"


def test_the_gm_is_warned_of_an_immunity_and_obeyed():
    fight, mira, orc = in_a_fight("Doesn't Sleep")
    fight.do(GM, "add_effect", condition="drowsy", characters=[orc, mira])
    assert fight.cards(GM)[-1].warnings == ["Drowsy would do nothing to Orc."]
    assert len(fight.effects(orc)) == 1
    assert fight.cards(ANA)[-1].warnings == []


def test_a_condition_can_be_given_its_own_duration():
    fight, id = monster()
    fight.do(GM, "add_effect", condition="vomiting", characters=[id], seconds=3)
    assert [(each.entry, each.seconds) for each in fight.effects(id)] == [("vomiting", 3)]
