"""The worked examples in Game Geekery's grenade article, through the API with entered dice."""

import pytest

from rules.space import hexes
from tests.support.api import problem
from tests.support.fight import typed
from tests.support.grenade_scene import MARK, lay_out


def events(answer, type):
    return [each["data"] for each in answer["events"] if each["type"] == type]


@pytest.fixture
def throw(table):
    """Throwing 15, at 10 yards from a man with Dodge 11."""
    gm = table.gm
    thrower = table.ana.add("Thrower", dx=15, skills=["Throwing 15"])
    man = gm.add("Man", dodge=11)
    gm.send("hand_out", characters=[thrower], grenade="concussion")
    gm.send("set_map", columns=20, rows=30)
    gm.send(
        "place_tokens",
        tokens=[
            {"character": thrower, "hex": [9, 25]},
            {"character": man, "hex": [9, 15], "facing": 3},
        ],
    )
    gm.send("start_encounter", characters=[thrower, man])

    def landing(ground=False, **totals):
        fields = {
            "attacker": thrower,
            "target": man,
            "ground": ground,
            "dice": typed(scatter=2, **totals),
        }
        answer = gm.send("attack", attack="concussion", **fields)
        (rolled,), (landed,) = events(answer, "attack_rolled"), events(answer, "landed")
        assert rolled["score"]["total"] == (15 if ground else 11)
        assert hexes.distance((9, 15), tuple(landed["marks"]["center"])) == landed["off"]
        return "a hit" if landed["struck"] else landed["off"]

    return landing


@pytest.mark.parametrize(
    ("dice", "lands"),
    [
        ({"attack": 14}, 3),
        ({"attack": 10, "defense": 12}, "a hit"),
        ({"attack": 11, "defense": 10}, 1),
        ({"attack": 18}, 5),
        ({"attack": 11, "defense": 3}, 5),
        ({"attack": 16, "ground": True}, 1),
        ({"attack": 12, "ground": True}, 0),
    ],
)
def test_where_a_throw_lands(throw, dice, lands):
    assert throw(**dice) == lands


def test_a_concussion_grenade_at_0_to_3_yards(table):
    victims = [
        {"character": table.gm.add(f"At {yards}", hp=99), "yards": yards} for yards in range(4)
    ]
    answer = table.gm.send(
        "set_off", grenade="concussion", victims=victims, awareness="unaware", dice=typed(damage=18)
    )
    assert [each["injury"] for each in events(answer, "wound_taken")] == [36, 12, 6, 4]


def test_the_four_victims(table):
    ids = lay_out(table.gm.send)
    table.gm.send("start_encounter", characters=list(ids.values()))
    totals = {
        "attack": [15], "scatter": [3], "damage": [35],
        # Nearest first: the kneeling sentry, the dog, the handler and the sentry by the wall.
        "dive": [13, 11, 8], "fragments": [9, 14, 11], "fragment_damage": [13, 10, 12],
    }  # fmt: skip
    dice = [{"purpose": purpose, "total": each} for purpose in totals for each in totals[purpose]]
    table.gm.send(
        "attack", attacker=ids["Grenadier"], attack="fragmentation", hex=MARK, dice=dice,
        victims=[{"character": ids["Dog"], "awareness": "unaware"}],
    )  # fmt: skip
    card = next(each for each in table.gm.get("cards").json()["cards"] if each["victims"])
    assert card["title"] == "Grenadier's Fragmentation grenade lands 2 yards off: 3 of 4 hurt."
    columns = ("name", "yards", "dive", "cover", "blast", "fragment_roll", "fragments")
    assert [tuple(row[column] for column in columns) for row in card["victims"]] == [
        ("Kneeling sentry", 2, "too slow", "", "3", "9 against 13: 2 hits", ["16", "12"]),
        ("Dog", 3, "unaware", "", "3", "14 against 12: miss", []),
        ("Handler", 4, "too slow", "", "2", "11 against 13: 1 hit", ["18"]),
        ("Wall sentry", 6, "dives", "low wall", "", "", []),
    ]


def test_the_distance_table_is_served_and_bad_damage_refused(table):
    def get(damage):
        return table.ana.client.get("/api/v1/rules/blast", {"damage": damage})

    rows = get("8d cr ex [3d]").json()["distances"]
    assert [(each["divisor"], each["fragment_skill"]) for each in (rows[4], rows[16])] == [
        (12, 13),
        (48, None),
    ]
    assert [problem(get(each)) for each in ("3d cr", "boom", "999dx999 cr ex")] == [
        *((422, "no_table"), (422, "bad_notation"), (422, "no_table"))
    ]


def test_moves_and_throws_are_previewed_by_hex(table):
    ids = lay_out(table.gm.send)
    table.gm.send("start_encounter", characters=list(ids.values()))
    (throw,) = table.gm.get("attacks", attacker=ids["Grenadier"], hex=MARK).json()["attacks"]
    assert (throw["score"]["total"], len(throw["blast"]["inside"])) == (13, 4)
    chosen = table.gm.get("moves", character=ids["Grenadier"], to=[2, 12]).json()["chosen"]
    assert chosen["path"][-1] == [2, 12]
    assert problem(table.gm.get("moves", character=ids["Grenadier"], to=[2])) == (400, "invalid")
