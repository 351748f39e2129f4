"""Character files that are made to be slow to read. Each grows in step with its size."""

import json

from tests.support.files import gcs
from tests.support.files.formats import GCS_XML, MONSTER, export, gca, listed, tags
from tests.support.files.traits import dr_bonus, resistance

MARKS = "\u0301\u0316"
DX_BONUS = {"type": "attribute_bonus", "attribute": "dx", "amount": 1}
SKILL_BONUS = {"type": "skill_bonus", "amount": 1, "name": {"compare": "is", "qualifier": "Bow"}}
SWING = {"damage": {"st": "sw", "type": "cut"}, "defaults": [{"type": "dx"}]}


def gcs_with(places=0, **rows):
    """The swordswoman with more rows, and more `places` to be hit."""
    document = gcs.character()
    more = [{"id": f"spot{n}", "table_name": f"Spot {n}"} for n in range(places)]
    document["settings"]["body_type"]["locations"] += more
    for name, added in rows.items():
        document[name] = document.get(name, []) + added
    return json.dumps(document, ensure_ascii=False)


def gca_with(**rows):
    text = gca()
    for name, added in rows.items():
        text = text.replace(f"</{name}>", f"{added}</{name}>")
    return text


def armor(*places):
    return {"type": "dr_bonus", "amount": 1, "locations": places}


def nested(depth, **fields):
    inner = [nested(depth - 1, **fields)] if depth > 1 else []
    return {"description": "Box", "equipped": True, "weight": "1 lb", **fields, "children": inner}


def _block(lead, unit):
    return lambda n: MONSTER + lead + unit * (n // len(unit))


def _table(n):
    return MONSTER + "|Name|" + "Dmg|" * (n // 8) + "Skill\n" + "|a|1\n" * (n // 10)


def _namesakes(n):
    names = [f"Coin #{number}" for number in range(n // 2, n)] + ["Coin"] * (n // 2)
    return gcs_with(equipment=[{"description": name} for name in names])


def _resistants(n):
    return [{"name": f"Resistant (Poison {k})"} for k in range(n)]


def _gca_weapon(n):
    modes = tags(attackmode=tags(chardamage="1d", chardamtype="cr")) * (n // 10)
    modifiers = tags(modifier=tags(name="Area")) * 10
    row = tags(name="Ray", attackmodes=modes, modifiers=modifiers) + "<x/>" * (50 * n)
    return gca_with(advantages=tags(trait=row))


def _export_weapon(n):
    modes = listed(*[{"level": 9, "damage": "1d cr"}] * (n // 10))
    weapon = listed({"name": "Club", "text": "a " * (500 * n), "meleemodelist": modes})
    return export().replace("</meleecombatlist>", f"{weapon}</meleecombatlist>")


# With the largest size to try, which is near a limit or past it.
LINEAR = {
    "marks in a note": (lambda n: gcs_with(traits=[{"name": "A", "notes": MARKS * n}]), 2_000_000),
    "marks as references": (lambda n: GCS_XML.replace("Gifts", "&#769;&#790;" * n), 500_000),
    "marks in a stat block": (_block("Skills: a", MARKS), 19_000),
    **{
        f"an attack line of {unit!r}": (_block("Bite (14): 1d cr ", unit), 19_000)
        for unit in ("1", "+1 ", ";", "x,", "(", "1d cr or ")
    },
    "a wide and long table": (_table, 19_000),
    "skills": (lambda n: gcs_with(skills=[gcs.spell(f"S{k}", 9) for k in range(n)]), 990),
    "attacks": (lambda n: gcs_with(traits=[{"name": "Claw", "weapons": [SWING]}] * n), 190),
    "items of one name": (_namesakes, 990),
    "deep containers": (lambda n: gcs_with(equipment=[nested(n)] * 20), 40),
    "modifiers": (lambda n: gcs_with(traits=[{"modifiers": [{"name": "Fine"}] * n}]), 50_000),
    "kinds of Limited DR": (
        lambda n: gcs_with(
            traits=[resistance(k, dr_bonus(), limited=f"Fire {k}") for k in range(n)]
        ),
        990,
    ),
    "a container's modifiers": (
        lambda n: gcs_with(
            traits=[{"modifiers": [{"name": "Odd " * 99}] * 50, "children": _resistants(n)}]
        ),
        990,
    ),
    "kinds of DR in a stat block": (
        lambda n: MONSTER + "Traits: " + "".join(f"DR {k} (vs. fire); " for k in range(n)),
        900,
    ),
    "blanks to fill in": (
        lambda n: gcs_with(traits=[{"notes": "@a@" * n, "replacements": {"a": "b" * n}}]),
        1_000_000,
    ),
    "a GCA weapon's modes": (_gca_weapon, 1500),
    "an exported weapon's modes": (_export_weapon, 1500),
}

# Each row of one kind meets each of another. These are about the largest that are worked out.
PRODUCTS = {
    "skills by bonuses": lambda n=950: gcs_with(
        traits=[{"name": "Talent", "features": [SKILL_BONUS] * n}],
        skills=[{"name": f"S{k}", "difficulty": "dx/e", "points": 1} for k in range(n // 2)],
    ).replace('"calc": {"level"', '"was": {"level"'),
    "items with bonuses": lambda n=990: gcs_with(
        equipment=[gcs.item("Ring", 0, features=[DX_BONUS])] * n
    ),
    "armor by locations": lambda n=180: gcs_with(
        places=n, equipment=[gcs.item("Coat", 0, features=[armor("torso", "skull")])] * (3 * n)
    ),
}
