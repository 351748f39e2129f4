"""Getting past a foe (B368)."""

import pytest

from combat.engine.features.maps.preview import Whither, move_options
from tests.support.fight import ANA, GM, duel, melee, terms

BEYOND = (10, 8)


def corridor(**mira):
    """Only the orc's hex leads north."""
    fight, first, orc = melee(mira={"dx": 13} | mira)
    fight.paint("wall", *((column, row) for column in range(30) for row in (9,) if column != 10))
    return fight, first, orc


def evasion(fight, mira, to=BEYOND):
    return move_options(fight.scene(ANA), Whither(mira, to)).evasion


def test_dx_13_past_a_standing_foe_of_dx_10_from_the_side_is_10_against_10():
    fight, mira, orc = corridor()
    fight.put(orc, (10, 9), facing=1)
    assert terms(evasion(fight, mira).score) == {"foe standing": -5, "from the side": 2}
    went = fight.do(ANA, "move", 9, 10, character=mira, to=BEYOND, evade=True)
    assert went.round_fought.scores == (10, 10)
    assert (fight[mira].token.hex, fight[mira].turn.yards) == (BEYOND, 2)
    assert "Mira gets past." in fight.news(ANA)


@pytest.mark.parametrize(
    ("posture", "facing", "total"), [("kneeling", 3, 11), ("lying", 3, 18), ("standing", 0, 13)]
)
def test_his_posture_and_facing_count(posture, facing, total):
    fight, mira, orc = corridor()
    fight.put(orc, (10, 9), facing=facing, elevation=1)
    if posture != "standing":
        fight.do(GM, "adjust", character=orc, posture=posture)
    assert evasion(fight, mira).score.total == total


def test_a_tie_stops_him_in_the_foes_hex_for_the_turn():
    fight, mira, _ = corridor()
    fight.do(ANA, "move", 8, 10, character=mira, to=BEYOND, evade=True)
    assert fight[mira].token.hex == (10, 9)
    assert "Orc stops Mira." in fight.news(ANA)
    assert fight.refusal(ANA, "move", character=mira, to=BEYOND, evade=True) == "stopped"


def test_two_short_moves_do_not_get_round_the_contest():
    fight, mira, _ = corridor()
    fight.do(ANA, "move", character=mira, to=(10, 9))
    assert fight.refusal(ANA, "move", character=mira, to=BEYOND) == "must_evade"
    fight.do(ANA, "move", 5, 12, character=mira, to=BEYOND, evade=True)
    assert fight[mira].token.hex == BEYOND


def test_each_foe_on_the_route_has_his_contest():
    fight, mira, _ = corridor()
    fight.enlist("Goblin", BEYOND, facing=3)
    fight.do(ANA, "move", 5, 12, 12, 5, character=mira, to=(10, 7), evade=True)
    assert fight[mira].token.hex == BEYOND


def test_a_hidden_foe_is_in_nobodys_way():
    fight, mira, orc = corridor()
    fight.do(GM, "set_hidden", characters=[orc])
    assert evasion(fight, mira) is None
    fight.do(ANA, "move", character=mira, to=BEYOND, evade=True)
    assert fight[mira].token.hex == BEYOND


def test_without_a_map_it_is_offered_among_the_other_maneuvers_and_takes_no_turn():
    fight, mira, orc = duel(mira={"dx": 13})
    offer = fight.offers(ANA, mira, orc)["Evade Orc from behind"]
    assert (offer.score.total, offer.pressing) == (13, False)
    fight.do(ANA, "evade", 12, 5, character=mira, target=orc, arc="rear")
    assert fight.refusal(ANA, "evade", character=mira, target=orc) == "stopped"
    assert not fight.option(ANA, mira, orc).objections
