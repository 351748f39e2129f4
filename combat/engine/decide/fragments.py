"""What an explosive throws out (B414-415)."""

from combat.engine.events.blows import FragmentsRolled
from combat.engine.steps import Blow, RollDamage, Steps
from combat.engine.table import Table
from combat.engine.values import score
from rules.damage import Damage, damage_text
from rules.explosions import FRAGMENT_SKILL, fragment_hits
from rules.notation import read_damage
from rules.scores import STANCES


def roll_fragments(table: Table, blow: Blow) -> Steps:
    id, fragments = blow.target, read_damage(blow.damage).fragments
    assert fragments
    sheet, posture = table.sheet(id), table[id].posture
    skill = score("Fragments", FRAGMENT_SKILL).plus("size", sheet.sm)
    skill = skill.plus(posture, STANCES[posture].as_target)
    roll = table.roll(None, "fragments")
    hits = fragment_hits(skill.total, roll.total, struck=True)
    table.emit(FragmentsRolled(blow.attack, id, skill, roll, hits), id)
    fragment = Blow(
        attack=blow.attack,
        attacker=blow.attacker,
        target=id,
        cause="A fragment",
        damage=damage_text(Damage(*fragments)),
        location=sheet.body.center.id,
        secondary=True,
        rides=True,
    )
    return (RollDamage(fragment),) * hits
