"""Without a map, a distance holds until another is stated."""

import pytest

from tests.support.fight import ANA, GM, duel

BOW = {"name": "Bow", "skill": 14, "damage": "1d imp", "delivery": "missile", "hands": 0}


@pytest.mark.parametrize("maneuver", ["aim", "wait", "ready", "all_out_dodge"])
def test_a_range_given_with_a_maneuver_holds_for_the_shot(maneuver):
    fight, mira, orc = duel({"also": [BOW]})
    aim = {"target": orc, "attack": "2"} if maneuver == "aim" else {}
    fight.maneuver(ANA, mira, maneuver, distances={orc: 20}, **aim)
    fight.do_nothing(orc)
    assert fight.view(ANA).characters[str(mira)].controls.distances == {str(orc): 20}
    assert fight.attack(ANA, mira, orc, 12, attack="2").attack_rolled.score.total == 8


def test_a_blow_with_no_distance_brings_them_together():
    fight, mira, orc = duel({"also": [BOW]})
    fight.attack(ANA, mira, orc, 12, attack="2", yards=20)
    assert fight.attack(GM, orc, mira, 14).attack_declared.yards == 1
    assert fight.option(ANA, mira, orc, "2").score.total == 14


def test_no_distance_can_be_given_to_a_stranger():
    fight, mira, _ = duel()
    lurker = fight.add(GM, "Lurker")
    command = {"character": mira, "maneuver": "wait", "distances": {lurker: 3}}
    assert fight.refusal(ANA, "maneuver", **command) == "unknown_character"
