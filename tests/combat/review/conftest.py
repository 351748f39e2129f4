from types import SimpleNamespace

import pytest

from tests.support.fight import typed


@pytest.fixture
def evening(table):
    """Mira cuts the orc twice, once by a graze, and misses once. He knocks her out."""
    gm, ana = table.gm, table.ana
    gm.send("set_options", real_dice=True)
    session = gm.send("open_session", name="The ford")["seq"]
    mira = ana.add("Mira", dx=12, dr=1, toughness=2)
    orc = gm.add("Orc", skill=12, hp=40, dr=2, weapon={"name": "Maul", "damage": "3d cr"})
    gm.send("set_control", character=orc, automatic=False)
    gm.send("start_encounter", characters=[mira, orc], name="At the ford")

    def blow(attacker, target, attack, location=None, **totals):
        fields = {"attacker": attacker, "target": target, "location": location}
        events = gm.send("attack", attack="1", dice=typed(attack=attack), **fields)["events"]
        while prompts := gm.get("state").json()["prompts"]:
            choices = [each["id"] for each in prompts[0]["question"]["choices"]]
            choice = "dodge" if "dodge" in choices else choices[0]
            gm.send("answer", prompt=prompts[0]["id"], choice=choice, dice=typed(**totals))
        return next(each["exchange"] for each in events if each["type"] == "attack_declared")

    cards = SimpleNamespace(
        hit=blow(mira, orc, 8, defense=14, damage=8),
        graze=blow(mira, orc, 8, defense=8, damage=12),
        miss=blow(mira, orc, 16),
        undone=blow(mira, orc, 8, defense=14, damage=12),
    )
    gm.send("undo")
    cards.knockout = blow(orc, mira, 8, defense=14, damage=12, knockdown=16)
    gm.send("end_encounter")
    gm.send("close_session")
    ana.send("say", text="Ouch, Mira’s head.")
    return SimpleNamespace(**vars(table), session=session, mira=mira, orc=orc, cards=cards)
