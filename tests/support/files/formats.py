"""One swordswoman of our own in each format but GCS's later JSON, and two stat blocks."""

import base64
import io
import json

from PIL import Image


def picture(color="teal"):
    output = io.BytesIO()
    Image.new("RGB", (60, 80), color).save(output, "PNG")
    return output.getvalue()


PORTRAIT = base64.b64encode(picture()).decode()


def _skill(name, difficulty, points, *defaults):
    rows = "".join(
        f"<default><type>Skill</type><name>{other}</name><modifier>{by}</modifier></default>"
        for other, by in defaults
    )
    return (
        f"<skill><name>{name}</name><difficulty>{difficulty}</difficulty>"
        f"<points>{points}</points>{rows}</skill>"
    )


def _bonus(attribute, amount):
    return (
        f"<attribute_bonus><attribute>{attribute}</attribute><amount>{amount}</amount>"
        "</attribute_bonus>"
    )


def _using(skill):
    return f"<default><type>Skill</type><name>{skill}</name><modifier>0</modifier></default>"


_DEFENSES = ("dodge", "parry", "block")

GCS_XML = f"""<?xml version="1.0" encoding="UTF-8" ?>
<character version="3">
<profile><name>Zoë Faraday</name><gender>Female</gender><body_type>humanoid</body_type>
<tech_level>3</tech_level><portrait>{PORTRAIT}</portrait></profile>
<HP>1</HP><FP>0</FP><ST>11</ST><DX>13</DX><IQ>10</IQ><HT>11</HT>
<will>1</will><perception>0</perception><speed>0</speed><move>0</move>
<advantage_list><advantage_container><name>Gifts</name>
<advantage><name>Combat Reflexes</name>{"".join(_bonus(each, 1) for each in _DEFENSES)}</advantage>
<advantage><name>Hardy Folk</name>{_bonus("st", 1)}</advantage>
<advantage enabled="no"><name>Giant Form</name>{_bonus("st", 9)}</advantage>
<advantage><name>Toughness</name><levels>2</levels></advantage>
</advantage_container></advantage_list>
<skill_list>
{_skill("Shortsword", "DX/A", 1, ("Broadsword", -2))}
{_skill("Broadsword", "DX/A", 12, ("Shortsword", -2))}
{_skill("Shield", "DX/E", 2)}{_skill("Bow", "DX/A", 2)}
<technique limit="2"><name>Disarming</name><difficulty>H</difficulty><points>5</points>
{_using("Broadsword")}</technique>
</skill_list>
<spell_list><spell><name>Spark</name><casting_cost>1</casting_cost></spell></spell_list>
<equipment_list>
<equipment state="equipped"><description>Broadsword</description><weight>3 lb</weight>
<melee_weapon><damage>sw+1 cut</damage><usage>Swung</usage><strength>10</strength><reach>1</reach>
<parry>0</parry>{_using("Broadsword")}</melee_weapon></equipment>
<equipment state="equipped"><description>Medium Shield</description><weight>15 lb</weight>
<melee_weapon><damage type="cr" st="thr"/><parry>No</parry><block>0</block>{_using("Shield")}
</melee_weapon>{"".join(_bonus(each, 2) for each in _DEFENSES)}</equipment>
<equipment state="equipped"><description>Short Bow</description><weight>2 lb</weight>
<ranged_weapon><damage>thr imp</damage><range>x10/x15</range><shots>1(2)</shots>{_using("Bow")}
</ranged_weapon></equipment>
<equipment state="carried"><quantity>20</quantity><description>Arrow</description>
<weight>0.1 lb</weight></equipment>
<equipment state="equipped"><description>Mail Shirt</description><weight>16 lb</weight>
<dr_bonus><location>torso</location><amount>4</amount></dr_bonus></equipment>
<equipment state="not carried"><description>Great Helm</description><weight>100 lb</weight>
<dr_bonus><location>skull</location><amount>7</amount></dr_bonus></equipment>
</equipment_list>
</character>"""


def _json_bonuses(amount, *attributes):
    return [{"type": "attribute_bonus", "attribute": each, "amount": amount} for each in attributes]


def _json_item(name, pounds, kind=None, skill=None, features=(), **weapon):
    defaults = [{"type": "Skill", "name": skill}]
    return {
        "description": name,
        "quantity": 20 if name == "Arrow" else 1,
        "equipped": True,
        "weight": f"{pounds} lb",
        "features": features,
        "weapons": [{"type": f"{kind}_weapon", "defaults": defaults, **weapon}] if kind else [],
    }


GCS_JSON_1 = json.dumps(
    {
        "type": "character", "version": 1, "ST": 11, "DX": 13, "IQ": 10, "HT": 11, "HP_adj": 1,
        "will_adj": 1, "profile": {"name": "Zoë Faraday", "body_type": "humanoid"},
        "advantages": [
            {"name": "Combat Reflexes", "features": _json_bonuses(1, *_DEFENSES)},
            {"name": "Hardy Folk", "features": _json_bonuses(1, "st")},
            {"name": "Toughness", "levels": "2"},
        ],
        "skills": [
            {"name": "Broadsword", "difficulty": "DX/A", "points": 12},
            {"name": "Shield", "difficulty": "DX/E", "points": 2},
            {"name": "Bow", "difficulty": "DX/A", "points": 2},
        ],
        "spells": [{"name": "Spark", "difficulty": "IQ/H", "points": 1, "casting_cost": "1"}],
        "equipment": [
            _json_item("Broadsword", 3, "melee", "Broadsword", usage="Swung", parry="0",
                       damage={"type": "cut", "st": "sw", "base": "1"}),
            _json_item("Medium Shield", 15, "melee", "Shield", _json_bonuses(2, *_DEFENSES),
                       block="0", damage={"type": "cr", "st": "thr"}),
            _json_item("Short Bow", 2, "ranged", "Bow", range="x10/x15", shots="1(2)",
                       damage={"type": "imp", "st": "thr"}),
            _json_item("Arrow", 0.1),
            _json_item("Mail Shirt", 16,
                       features=[{"type": "dr_bonus", "location": "torso", "amount": 4}]),
        ],
    },
    indent=1, ensure_ascii=False,
)  # fmt: skip


def tags(**children):
    return "".join(f"<{name}>{text}</{name}>\n" for name, text in children.items())


def gca_row(key="", **fields):
    return f'<trait idkey="{key}">{tags(**fields)}</trait>'


def _armed(key, name, extra=None, /, **mode):
    modes = tags(attackmode=tags(**mode))
    return gca_row(key, name=name, count=1, attackmodes=modes, **(extra or {}))


def _plates(**dr):
    return "".join(tags(bodyitem=tags(name=name, dr=text)) for name, text in dr.items())


def gca(padding=""):
    scores = {"ST": 12, "DX": 13, "IQ": 10, "HT": 11, "Will": 11, "Hit Points": 13, "Dodge": 10}
    scores |= {"Fatigue Points": 11, "Basic Speed": 6, "Basic Lift": 29}
    vest = tags(
        chardr="4/2*",
        charlocation="torso",
        drnotes="{Split DR: use the lower DR against crushing attacks.}",
    )
    equipment = [
        _armed(1, "Broadsword", name="Swung", chardamage="1d+3", chardamtype="cut", dmg="sw",
               charskillscore=16, charparryscore=12),
        _armed(2, "Medium Shield", {"armordata": tags(chardb=2)}, chardamage="1d-1",
               chardamtype="cr", charskillscore=14, charskillused='"SK:Shield (Shield)"',
               charparryscore="No"),
        _armed(3, "Short Bow", chardamage="1d-1", chardamtype="imp", dmg="thr", charskillscore=13,
               charskillused='"SK:Bow"', charrangehalfdam=120, charrangemax=180, charshots="1(2)"),
        gca_row(4, name="Arrow", count=20),
        gca_row(5, name="Mail Shirt", count=1, armordata=vest),
        gca_row(6, name="Great Helm", count=1, armordata=tags(chardr=7, charlocation="skull")),
    ]  # fmt: skip
    loadout = tags(
        name="Road",
        weight=38,
        shielddb=2,
        items="".join(f'<item idkey="{key}"/>' for key in range(1, 6)),
        body=_plates(Skull=2, Torso="4/2*", LeftArm=0, Hands=0),
    )
    traits = tags(
        attributes="".join(gca_row(name=name, score=score) for name, score in scores.items()),
        advantages=gca_row(name="Combat Reflexes", level=1)
        + gca_row(name="Toughness", level=2)
        + gca_row(name="Fit", level=2, calcs=tags(levelnames=",Very Fit")),
        skills=gca_row(name="Broadsword", level=16) + padding,
        spells=gca_row(name="Spark", level=8, ref=tags(castingcost="1/2")),
        equipment="".join(equipment),
    )
    character = tags(
        system=tags(version=5),
        name="Zoë Faraday",
        bodytype="Humanoid",
        currentloadout="Road",
        basicdefense=tags(blockscore=11),
        body=_plates(Skull=9, Torso="4/2*"),
        traits=traits,
        loadouts=tags(loadout=loadout),
    )
    return f'<?xml version="1.0"?>\n<gca5 xmlns="gca5">{tags(character=character)}</gca5>'


def gca_caster(reserve):
    """`reserve` is the score of the attribute that tracks her Energy Reserve."""
    added = {
        "attributes": gca_row(name="Energy Reserve", score=reserve),
        "advantages": gca_row(name="Magery 0", level=1)
        + gca_row(name="Magery", level=3)
        + gca_row(name="Energy Reserve", nameext="Magical", level=6),
        "equipment": gca_row(7, name="Powerstone", nameext="10 points", count=1)
        + gca_row(8, name="Staff", count=1, usernotes="Power item: 8 FP")
        + gca_row(9, name="Manastone", count=1, ref=tags(uses=4)),
    }
    text = gca()
    for kind, rows in added.items():
        text = text.replace(f"</{kind}>", f"{rows}</{kind}>")
    return text


def listed(*rows):
    return "".join(f"<id-{n}>{tags(**row)}</id-{n}>" for n, row in enumerate(rows, 1))


def export(db_counted=True, protection=None):
    db = 2 * db_counted
    sword = listed({"name": "Swung", "level": 16, "damage": "1d+3 cut", "parry": 12 + db})
    shield = listed({"level": 14, "damage": "1d-1 cr", "parry": "No", "block": 13})
    bow = listed({"level": 13, "damage": "1d-1 imp", "range": "x10/x15", "shots": "1(2)"})
    human = listed({"location": "Torso", "dr": 4}, {"location": "Skull", "dr": 2})
    character = tags(
        name="Zoë Faraday",
        abilities=tags(
            skilllist=listed({"name": "Weapons"}, {"name": "Broadsword", "level": 16}),
            spelllist=listed({"name": "Spark", "level": 8, "cost": 1}),
        ),
        attributes=tags(
            strength=12, dexterity=13, intelligence=10, health=11, will=11, hitpoints=13, hps=4,
            fatiguepoints=11, basicspeed=6, thrust="1d-1", swing="1d+2",
        ),
        combat=tags(
            dodge=9 + db,
            meleecombatlist=listed(
                {"name": "Broadsword", "meleemodelist": sword},
                {"name": "Medium Shield", "meleemodelist": shield},
            ),
            rangedcombatlist=listed({"name": "Short Bow", "rangedmodelist": bow}),
            protectionlist=protection or tags(bodyplan="Humanoid") + human,
        ),
        encumbrance=tags(enc_1=1),
        traits=tags(adslist=listed({"name": "Combat Reflexes"}, {"name": "Toughness 2 "})),
        inventorylist=listed({"name": "Arrow", "count": 20, "carried": 1}),
    )  # fmt: skip
    return f'<root release="Foundry" version="GCS-5">{tags(character=character)}</root>'


MONSTER = """Fen Stalker

ST: 15    HP: 17    Speed: 6.25
DX: 13    Will: 11  Move: 7
IQ: 6     Per: 12
HT: 12    FP: 12    SM: +1

Dodge: 10  Parry: 11  DR: 3 (Tough Skin)

Bite or Claw (15): 1d+2 cutting + follow-up 1d toxic. Reach C, 1.
Barbed Spear (14): 1d+3 impaling or 1d+1 crushing. Reach 1-2.
Spit (12): 2d−1(2) corrosion. Acc 3, Range 10/100. Blinds on a hit
   to the face.

Traits: Combat Reflexes; Extra Attack 1; Injury Tolerance (Unliving; No
   Blood); Toughness 2.
Skills: Brawling-15; Stealth-13; lurking about.
Class: Hybrid.
"""
BEAST = (
    "Crag Cat\nST 14; DX 13; IQ 4; HT 11. Will 11; Per 12; Speed 6; Dodge 9; Move 10. "
    "SM 0; 200 lbs. Traits: DR 1; Quadruped; Sharp Claws; Sharp Teeth. Skills: Brawling-15."
)

SWORDSWOMAN = {
    "GCS XML 3": GCS_XML,
    "GCS JSON 1": GCS_JSON_1,
    "GCA5": gca(),
    "Foundry export": export(),
}
EVERY_FORMAT = SWORDSWOMAN | {"Stat block": MONSTER}
