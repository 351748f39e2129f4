"""A stored command has its ids as JSON keys, which are text."""

from tests.support.fight import ANA, GM, duel


def test_a_maneuver_with_distances_can_be_allowed_by_the_gm():
    fight, mira, orc = duel()
    fight.do_nothing(mira)
    late = {"type": "maneuver", "character": mira, "maneuver": "move", "distances": {orc: 7}}
    fight.do(ANA, "ask_gm", command=late)
    fight.do(GM, "override", request=len(fight.log))
    assert fight[mira].distances == {orc: 7}


def test_a_maneuver_with_distances_can_be_played_again():
    fight, mira, orc = duel()
    fight.do(GM, "adjust", character=orc, hp=-10)
    fight.maneuver(ANA, mira, "move", 9, distances={orc: 7})
    fight.do(GM, "correct_roll", roll=fight.chances(GM).rolls[0].roll, total=8)
    assert fight[mira].distances == {orc: 7}
