def found(seat, text):
    return [card["id"] for card in seat.get("search", text=text).json()["cards"]]


def test_a_word_in_a_cards_arithmetic_is_found(evening):
    cards = evening.cards
    assert found(evening.gm, "penetrating") == [cards.hit, cards.graze, cards.knockout]
    assert found(evening.gm, "maul shock -4") == [cards.knockout]


def test_but_only_in_the_sums_that_the_viewer_may_open(evening):
    assert found(evening.ana, "penetrating") == [evening.cards.knockout]
    assert found(evening.fan, "31 HP") == []
    assert evening.cards.hit in found(evening.gm, "31 HP")
