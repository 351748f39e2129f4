"""A character of our own, in the layout that GCS saves."""

import json

from rules.damage.body_plans import bare


def weapon(id, damage, level, skill, st="", calc=None, **columns):
    return {
        "id": id,
        "damage": {"type": damage.split()[-1], "st": st},
        "defaults": [{"type": "dx", "modifier": -5}, {"type": "skill", "name": skill}],
        "calc": {"level": level, "damage": damage, **(calc or {})},
        **columns,
    }


def item(description, weight, **fields):
    calc = {"extended_weight": f"{weight} lb"}
    return {"description": description, "quantity": 1, "equipped": True, "calc": calc, **fields}


def location(place):
    mailed = place.kind in ("torso", "vitals")
    return {
        "id": place.kind,
        "table_name": place.name,
        "hit_penalty": place.penalty,
        "dr_bonus": place.natural_dr,
        "calc": {
            "roll_range": "-".join(map(str, place.rolls)) or "-",
            "dr": {"all": 4, "crushing": -2} if mailed else {"all": place.dr},
        },
    }


def character():
    scores = {"st": 12, "dx": 13, "iq": 10, "ht": 12, "will": 11, "per": 10, "hp": 13, "fp": 12}
    scores |= {"basic_speed": 6.25, "basic_move": 6}
    attributes = [{"attr_id": id, "calc": {"value": value}} for id, value in scores.items()]
    mail = {"type": "dr_bonus", "locations": ["torso", "vitals"]}
    body = {
        "name": "Humanoid",
        "roll": "3d",
        "locations": list(map(location, bare("humanoid").locations)),
    }
    return {
        "version": 5,
        "profile": {"name": "Inês Coração-de-Leão", "gender": "Female"},
        "settings": {"body_type": body},
        "attributes": [*attributes, {"attr_id": "separator"}],
        "traits": [
            {"name": "Toughness", "levels": 2},
            {"name": "High Pain Threshold", "disabled": True},
            {
                "name": "Natural Attacks",
                "weapons": [
                    weapon("w1", "1d-2 cr", 13, "Brawling", "thr", {"parry": "11"}, usage="Punch")
                ],
            },
        ],
        "skills": [
            {"name": "Broadsword", "calc": {"level": 15}},
            {"name": "Shield", "specialization": "Shield", "calc": {"level": 14}},
        ],
        "equipment": [
            item(
                "Broadsword",
                3,
                weapons=[
                    weapon(
                        "w2", "1d+3 cut", 15, "Broadsword", "sw", {"parry": "12"}, usage="Swung"
                    ),
                    weapon(
                        "w3", "1d+1 imp", 15, "Broadsword", "thr", {"parry": "12"}, usage="Thrust"
                    ),
                ],
            ),
            item(
                "Medium Shield",
                15,
                features=[{"type": "attribute_bonus", "attribute": "dodge", "amount": 2}],
                weapons=[weapon("w4", "1d-1 cr", 14, "Shield", "thr", {"block": "12"}, block="0")],
            ),
            item(
                "Mail Shirt",
                16,
                local_notes="Flexible",
                features=[
                    mail | {"amount": 4},
                    mail | {"amount": -2, "specialization": "crushing"},
                ],
            ),
            item(
                "Short Bow",
                2,
                weapons=[weapon("W5", "1d imp", 12, "Bow", "thr", {"range": "120/180"})],
            ),
            item("Spare Axe", 4, equipped=False, weapons=[weapon("w6", "2d cut", 9, "Axe/Mace")]),
        ],
        "calc": {
            "thrust": "1d-1",
            "swing": "1d+2",
            "basic_lift": "29 lb",
            "dodge": [11, 10, 9, 8, 7],
        },
    }


def spell(name, level, kind="Regular", cost="1", time="1 sec", duration="Instant", **fields):
    """`fields` may be `maintenance_cost`, `resist` or `weapons`."""
    columns = {"spell_class": kind, "casting_cost": cost, "casting_time": time}
    return {"name": name, **columns, "duration": duration, "calc": {"level": level}, **fields}


def caster(name="Isolde Marsh", reserve=6):
    """The swordswoman as a mage, with an Energy Reserve, a powerstone, a wand and a pack."""
    document = character()
    document["profile"]["name"] = name
    document["traits"] += [
        {"name": "Magery", "levels": 3},
        {"name": "Energy Reserve", "specialization": "Magical", "levels": reserve},
        {"name": "Curious", "cr": 12},
    ]
    document["skills"].append(
        {"name": "Innate Attack", "specialization": "Projectile", "calc": {"level": 14}}
    )
    ball = weapon("W7", "1d burn/point", 14, "Innate Attack", calc={"range": "25/50"}, accuracy="1")
    document["spells"] = [
        spell("Fireball", 15, "Missile", "1-Magery", "1-3 sec", weapons=[ball]),
        spell("Minor Healing", 14, cost="1-3", duration="Permanent"),
        spell("Shield", 14, cost="2", duration="1 min", maintenance_cost="Half"),
        spell("Daze", 13, cost="3", time="2 sec", duration="1 min", maintenance_cost="2",
              resist="HT"),
    ]  # fmt: skip
    packed = [item("Healing Potion", 1.5, quantity=3), item("Rope", 15)]
    document["equipment"] += [
        item("Powerstone", 0, uses=4, max_uses=5),
        item("Wand of Sparks", 0.5, uses=7, max_uses=10),
        item("Backpack", 19.5, children=packed),
    ]
    helm = [{"type": "dr_bonus", "locations": ["skull"], "amount": 4}]
    document["other_equipment"] = [item("Pot Helm", 5, features=helm)]
    return document


def saved(document=None):
    return json.dumps(document or character(), ensure_ascii=False, indent="\t").encode()
