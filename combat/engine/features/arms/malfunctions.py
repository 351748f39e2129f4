"""A gun that fails as it is fired, and the rolls to put it right (B407, optional)."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.arms import jams
from combat.engine.features.arms.events import JamChanged, Malfunctioned
from combat.engine.features.arms.steps import ClearJam
from combat.engine.features.checks import rolls
from combat.engine.features.injury import condition
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.weapons import grips, in_hands
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.features.weapons.events import MagazineChanged
from combat.engine.rolling import roll_dice
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.fighting import Jamming
from combat.engine.values.rolls import Score, score
from rules.character.sheet import Attack
from rules.core.message import msg
from rules.gear import malfunctions
from rules.gear.malfunctions import Jam, Malfunction


def roll_for(table: Table, id: int, attack_id: str | None, total: int) -> Malfunctioned | None:
    """After an attack roll of this `total`. It is for `suffer` to log."""
    malf = jams.malf_of(table, id, attack_id)
    if total < malf or not (attack := find_attack(table, id, attack_id)):
        return None
    roll = roll_dice(table, id, "malfunction", ask="never")
    level = malfunctions.tech_level_of(table.sheet(id), attack, jams.notes_on(table, id, attack))
    return Malfunctioned(id, attack.weapon, malfunctions.malfunction(roll.total, level), malf, roll)


def most_hits(failure: Malfunctioned | None, hits: int) -> int:
    return hits if failure is None else min(hits, int(failure.result == "stoppage"))


def suffer(table: Table, failure: Malfunctioned, attack_id: str | None, seq: int | None) -> Steps:
    """`seq` declared the attack."""
    id, result = failure.character, failure.result
    attack = find_attack(table, id, attack_id)
    assert attack
    table.emit(failure, id)
    _keep_the_unfired(table, id, attack, result)
    if result == "explosion":
        grips.set_weapon(table, id, attack, "broken")
        return (RollDamage(_burst(table, id, seq)),)
    if not (result == "misfire" and malfunctions.is_a_revolver(attack)):
        table.emit(JamChanged(id, attack.weapon, Jamming(result)), id)
    return ()


def _keep_the_unfired(table: Table, id: int, attack: Attack, result: Malfunction) -> None:
    """The whole burst was counted off when he declared it."""
    last, magazine = table[id].last_attack, in_hands.magazine(table, id, attack)
    if not last or last.attack != attack.id or table[id].turn.suppression_shots:
        return
    if magazine.shots is not None and (unfired := last.shots - (result != "mechanical")):
        shots = min(magazine.shots + unfired, in_hands.capacity(attack) or 0)
        key, kept = in_hands.magazine_key(attack), replace(magazine, shots=shots)
        table.emit(MagazineChanged(id, attack.weapon, "gathered", key, kept), id)


def _burst(table: Table, id: int, seq: int | None) -> Blow:
    token = table[id].token
    table.dice.entered = [each for each in table.dice.entered if each.purpose != "damage"]
    return Blow(
        attack=seq,
        target=id,
        cause=msg("arms.burst_gun"),
        damage=malfunctions.BURST_BARREL,
        location=table.body(id).center.id,
        line=(token.hex, token.hex) if token else None,
    )


def clear(table: Table, step: ClearJam) -> None:
    """One Ready of the three, or an hour at a mechanism."""
    id, attack = step.character, find_attack(table, step.character, step.attack_id)
    if not (attack and (jam := table[id].jams.get(attack.weapon))):
        return
    now: Jamming | None = replace(jam, readies=jam.readies + 1)
    if jam.kind == "mechanical" or jam.readies + 1 >= malfunctions.READIES_TO_CLEAR:
        skill = _skill_to_clear(table, id, attack, jam.kind)
        verdict = rolls.roll(table, id, "clearing", skill, attack.weapon, "for_real_dice")
        now = None if verdict.passed else Jamming("mechanical" if verdict.is_a_fumble else jam.kind)
        if verdict.is_a_fumble and jam.kind == "mechanical":
            grips.set_weapon(table, id, attack, "broken")
            now = None
    if now != jam:
        table.emit(JamChanged(id, attack.weapon, now), id)


def _skill_to_clear(table: Table, id: int, attack: Attack, jam: Jam) -> Score:
    sheet, (to_armoury, to_skill) = table.sheet(id), malfunctions.TO_CLEAR[jam]
    why, known = msg(f"arms.jam.{jam}"), sheet.best_skill("Armoury", "Armory")
    untrained = score(msg("attribute.iq"), sheet.iq).plus(
        msg("arms.modifier.no_armoury"), malfunctions.UNTRAINED_ARMOURY
    )
    ways = [(score(known.name, known.level) if known else untrained).plus(why, to_armoury)]
    if to_skill is not None:
        shots = (each for each in sheet.attacks if each.weapon == attack.weapon)
        gun = next((each for each in shots if each.delivery == "shot"), attack)
        by_iq = score(gun.label, gun.level).plus(msg("arms.modifier.by_iq"), sheet.iq - sheet.dx)
        ways.append(by_iq.plus(why, to_skill))
    return condition.skilled(table, id, "iq", max(ways, key=lambda each: each.total))
