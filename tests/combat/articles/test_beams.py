"""The two examples in the article on beam contests, played through the API with entered dice."""

import pytest

from tests.support.supers import super_stats


@pytest.mark.parametrize(
    ("mode", "rolls", "damage", "scores", "leads", "title"),
    [
        ("quick", [9, 13], 26, [35, 35], [4], "Alice's Flame overpowers Bob's Frost: Bob"),
        (
            "regular",
            [10, 10, 5, 9, 11, 5],
            43,
            [10, 10],
            [0, 4, -6],
            "Bob's Frost overpowers Alice's Flame: Alice",
        ),
    ],
)
def test_10d_against_10d(table, mode, rolls, damage, scores, leads, title):
    gm = table.gm
    gm.send("set_rules", rules={"beams": {"mode": mode}})
    alice, bob = (
        gm.add(**super_stats("Alice", "Flame", dx=12)),
        gm.add(**super_stats("Bob", "Frost")),
    )
    gm.send("start_encounter", characters=[alice, bob])
    totals = [
        ("attack", 10),
        ("defense", 10),
        *(("contest", each) for each in rolls),
        ("damage", damage),
    ]
    dice = [{"purpose": purpose, "total": total} for purpose, total in totals]
    events = gm.send("attack", attacker=alice, target=bob, attack="1", dice=dice)["events"]

    assert all(each["data"]["roll"]["entered"] for each in events if "roll" in each["data"])
    rounds = [each["data"] for each in events if each["type"] == "round_fought"]
    assert [(each["scores"], each["lead"]) for each in rounds] == [(scores, lead) for lead in leads]
    (card,) = (each for each in gm.get("cards").json()["cards"] if each["tug"])
    assert card["title"] == f"{title} takes {damage} injury."
