"""A fantasy party of our own, with its rows as the GCS library's lists write them."""

from tests.support.files import gcs
from tests.support.files.gcs import item, spell, weapon

LIMBS = ("arm", "leg", "hand", "foot")


def _hero(name, st, dx, iq, ht, dr, dodge, traits, skills, equipment, spells=()):
    document = gcs.character()
    speed = (dx + ht) / 4
    scores = {"st": st, "dx": dx, "iq": iq, "ht": ht, "will": iq, "per": iq, "hp": st, "fp": ht}
    scores |= {"basic_speed": speed, "basic_move": int(speed)}
    covered = ["torso", "vitals", "groin", *LIMBS]
    for place in document["settings"]["body_type"]["locations"]:
        place["calc"]["dr"] = {"all": place["dr_bonus"] + dr[1] * (place["id"] in covered)}
    armor = item(
        dr[0], dr[1] * 5, features=[{"type": "dr_bonus", "locations": covered, "amount": dr[1]}]
    )
    thrust, swing = {10: ("1d-2", "1d"), 12: ("1d-1", "1d+2"), 14: ("1d", "2d")}[st]
    fist = weapon("w0", f"{thrust} cr", dx, "Brawling", "thr", usage="Punch", reach="C")
    return document | {
        "profile": {"name": name, "tech_level": "3"},
        "attributes": [{"attr_id": id, "calc": {"value": value}} for id, value in scores.items()],
        "traits": [{"name": "Natural Attacks", "weapons": [fist]}, *traits],
        "skills": [_skill(*each) for each in skills.items()],
        "spells": list(spells),
        "equipment": [*equipment, armor],
        "calc": {
            "thrust": thrust,
            "swing": swing,
            "basic_lift": f"{round(st * st / 5)} lb",
            "move": [int(speed) * (5 - load) // 5 for load in range(5)],
            "dodge": [dodge - load for load in range(5)],
        },
    }


def _skill(name, level):
    name, _, specialty = name.rstrip(")").partition(" (")
    return {"name": name, "specialization": specialty, "calc": {"level": level}}


def knight():
    def sword(id, damage, st, usage):
        parry = {"parry": "13"}
        return weapon(id, damage, 16, "Broadsword", st, parry, usage=usage, reach="1", parry="0")

    bonus = [
        {"type": "attribute_bonus", "attribute": each, "amount": 2}
        for each in ("dodge", "parry", "block")
    ]
    bash = weapon(
        "w3",
        "1d cr",
        14,
        "Shield",
        "thr",
        {"block": "12"},
        usage="Shield Bash",
        reach="1",
        block="0",
    )
    lance = weapon(
        "w4", "1d+3 imp", 14, "Lance", "thr", usage="Thrust", reach="4", parry="No", strength="12"
    )
    blade = [sword("w1", "2d+1 cut", "sw", "Swung"), sword("w2", "1d+2 imp", "thr", "Thrust")]
    skills = {"Broadsword": 16, "Shield (Shield)": 14, "Lance": 14, "Riding (Equines)": 13}
    gear = [
        item("Thrusting Broadsword", 3, base_value="600", weapons=blade),
        item("Medium Shield", 15, base_value="60", features=bonus, weapons=[bash]),
        item("Lance", 6, base_value="60", weapons=[lance]),
    ]
    traits = [{"name": "High Pain Threshold"}]
    return _hero("Dame Aldith", 14, 13, 10, 13, ("Scale Armor", 4), 11, traits, skills, gear)


def archer():
    columns = {
        "accuracy": "3",
        "range": "x15/x20",
        "rate_of_fire": "1",
        "shots": "1(2)",
        "bulk": "-8",
    }
    bow = weapon(
        "W1", "1d+1 imp", 16, "Bow", "thr", {"range": "180/240"}, strength="11†", **columns
    )
    blade = weapon(
        "w2",
        "1d+2 cut",
        14,
        "Shortsword",
        "sw",
        {"parry": "10"},
        usage="Swung",
        reach="1",
        parry="0",
    )
    skills = {
        "Bow": 16,
        "Fast-Draw (Arrow)": 14,
        "Shortsword": 14,
        "Acrobatics": 13,
        "Physician": 12,
    }
    gear = [
        item("Longbow", 3, tags=["Missile Weapon", "UsesAmmoType:Arrow"], weapons=[bow]),
        item("Shortsword", 2, weapons=[blade]),
        item("Hip Quiver", 3, children=[item("Arrow", 2, quantity=20, tags=["AmmoType:Arrow"])]),
        item("Minor Healing Potion", 1, quantity=2, base_value="120"),
        item("Torch", 1),
    ]
    traits = [{"name": "Night Vision", "levels": 3}]
    return _hero("Wren", 12, 14, 11, 11, ("Leather Armor", 2), 9, traits, skills, gear)


def _innate(id, damage, specialty, **columns):
    row = weapon(id, damage, 14, "Innate Attack", **columns)
    row["defaults"][1]["specialization"] = specialty
    return [row]


def _lasting(name, kind, cost, upkeep, time="1 sec", duration="1 min", **fields):
    return spell(name, 15, kind, cost, time, duration, maintenance_cost=upkeep, **fields)


def wizard():
    ball = _innate("W2", "1d burn/point", "Projectile", accuracy="1", range="25/50")
    jet = _innate("w3", "1d burn/point", "Beam", usage="Jet", reach="1")
    fire = [{"id": "w4", "usage": "Area", "calc": {"damage": "1d-1 burn"}}]
    spells = [
        spell("Fireball", 15, "Missile", "1-Magery", "1-3 sec", weapons=ball),
        _lasting("Flame Jet", "Regular", "1-3", "Same", duration="1 sec", weapons=jet),
        _lasting("Create Fire", "Area", "2", "Half", weapons=fire),
        _lasting("Shield", "Regular", "2 per DB", "Half"),
        _lasting("Armor", "Regular", "2 per DR", "Half"),
        _lasting("Light", "Regular", "1", "1"),
        _lasting("Daze", "Regular", "3", "2", "2 sec", resist="HT"),
        _lasting("Ignite Fire", "Regular", "1-4", "Same", duration="1 sec"),
        spell("Sleep", 15, cost="4", time="3 sec", resist="HT"),
        spell("Deflect Missile", 15, "Blocking"),
        spell("Iron Arm", 15, "Blocking"),
        spell("Seek Earth", 15, "Info", "3", "10 sec"),
        spell("Lend Energy", 15, cost="1/pt", duration="Permanent"),
        spell("Recover Energy", 15, "Special", "0", duration="Special"),
    ]
    staff = weapon(
        "w1",
        "1d+2 cr",
        12,
        "Staff",
        "sw",
        {"parry": "11"},
        usage="Swung",
        reach="1,2",
        parry="2",
        strength="7†",
    )
    skills = {"Staff": 12, "Innate Attack (Projectile)": 14, "Innate Attack (Beam)": 14}
    gear = [item("Quarterstaff", 4, weapons=[staff])]
    traits = [{"name": "Magery", "levels": 3}, {"name": "Energy Reserve", "levels": 6}]
    return _hero("Ysolde", 10, 12, 14, 12, ("Cloth Armor", 1), 9, traits, skills, gear, spells)


def cleric():
    spells = [
        spell("Major Healing", 15, cost="1-4", duration="Permanent"),
        spell("Minor healing", 15, cost="1-3", duration="Permanent"),
        spell("Recover Energy", 15, "Special", "0", duration="Special"),
    ]
    mace = weapon("w1", "1d+5 cr", 12, "Axe/Mace", "sw", {"parry": "9U"}, reach="1", parry="0U")
    traits, gear = [{"name": "Power Investiture", "levels": 3}], [item("Mace", 5, weapons=[mace])]
    skills = {"Axe/Mace": 12, "First Aid": 13}
    return _hero("Odo", 12, 10, 12, 10, ("Leather Armor", 2), 8, traits, skills, gear, spells)
