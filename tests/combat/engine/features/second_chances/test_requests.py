import pytest

from tests.support.fight import ANA, BO, GM, duel


@pytest.mark.parametrize(
    ("who", "granted", "refused"), [(GM, False, True), (GM, True, False), (ANA, False, False)]
)
def test_a_requests_card_tells_whether_the_gm_turned_it_down(who, granted, refused):
    fight, mira, orc = duel()
    fight.do_nothing(mira)
    fight.do(
        ANA,
        "ask_gm",
        command={"type": "maneuver", "character": mira, "maneuver": "evaluate", "target": orc},
    )
    (request,) = fight.view(ANA).requests
    fight.do(who, "override", request=request.id, granted=granted)
    assert [card.id for card in fight.cards(ANA) if card.refused] == [request.id] * refused
    assert not any(card.refused for card in fight.cards(BO))
