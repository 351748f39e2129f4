"""Mira as a wizard, in a fight and out of one."""

import msgspec

from combat.engine.features.spells.commands import Intent
from combat.engine.features.spells.preview import casting_preview
from tests.support.fight import ANA, BO, GM, Fight, duel
from tests.support.spells import teach
from wording.wire import worded


def wizard_duel(rules=None, orc=None, **changes):
    fight, mira, foe = duel(orc={"hp": 30} | (orc or {}), rules=rules)
    fight.do(GM, **teach(mira, **changes))
    return fight, mira, foe


def camp(**changes):
    fight = Fight()
    mira, wren = fight.add(ANA, "Mira"), fight.add(BO, "Wren")
    fight.do(ANA, **teach(mira, **changes))
    return fight, mira, wren


def cast(fight, caster, name, *rolls, who=ANA, **fields):
    return fight.do(who, "cast", *rolls, character=caster, spell=name, **fields)


def preview(fight, caster, name, **fields):
    intent = msgspec.convert({"character": caster, "spell": name, **fields}, Intent)
    return worded(casting_preview(fight.scene(ANA), intent))


def controls(fight, id):
    return fight.view(ANA).characters[str(id)].controls


def pass_turn(fight, id):
    fight.maneuver(GM, id, "do_nothing")


def begin_thunder(fight, mira, orc):
    cast(fight, mira, "Slow Thunder", targets=[orc])
    assert fight.view(BO).characters[str(mira)].casting == "Slow Thunder"
