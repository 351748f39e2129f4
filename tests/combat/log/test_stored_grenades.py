"""A grenade that was handed out with too wide an area plays with the true one."""

import pytest
from msgspec.structs import replace

from combat.engine.features.weapons import decide as weapons
from rules.damage.effects import Effect
from rules.gear.grenades import GRENADES
from rules.space.areas import Area

FIRE = Effect("Fire", harm="1d-1(5) burn")
STORED = {
    "molotov": Area(yards=1, lingers=FIRE, lasts="10d"),
    "smoke": Area(yards=2, lingers=Effect("Smoke", 80, sight=-10)),
    "gas": Area(yards=2, lingers=Effect("Tear gas", 80, attack=-3, sight=-2)),
    "stun": Area(yards=10),
}


def areas(table, id):
    sheet = table.gm.get(f"characters/{id}/sheet").json()
    return {each["id"]: each["area"] for each in sheet["attacks"] if each["area"]}


@pytest.fixture
def thrower(table, monkeypatch):
    stored = {name: replace(GRENADES[name], area=area) for name, area in STORED.items()}
    monkeypatch.setattr(weapons, "GRENADES", stored)
    id = table.gm.add("Thrower")
    for name in STORED:
        table.gm.send("hand_out", characters=[id], grenade=name)
    return id


def test_each_has_the_area_of_one_handed_out_today(table, thrower):
    today = table.gm.client.get("/api/v1/rules").json()["grenades"]
    assert areas(table, thrower) == {name: today[name]["area"] for name in STORED}


def test_an_area_that_is_typed_stands_even_if_it_is_the_same(table, thrower):
    table.gm.send("edit_attack", character=thrower, attack="stun", area={"yards": 10})
    flash = {"name": "Flash", "skill": 12, "damage": "HT-5 aff", "delivery": "thrown"}
    table.gm.send("add_attack", character=thrower, weapon=flash | {"area": {"yards": 10}})
    assert list(areas(table, thrower).values())[-2:] == [{"yards": 10}] * 2
