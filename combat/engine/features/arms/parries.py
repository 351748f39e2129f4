"""Defending a weapon that is struck at (B401), and parrying a heavy one (B376)."""

from collections.abc import Iterator

from combat.engine.core.scene import Scene
from combat.engine.features.arms.events import BreakageRolled
from combat.engine.features.weapons import grips
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import audience_for
from combat.engine.secrecy.concealment import has_open_numbers, is_on_stage
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.fighting import heavy_parries


def restrictions(scene: Scene, blow: Blow, attack: Attack) -> Iterator[Message]:
    """Why he cannot parry with this."""
    sheet = scene.sheet(blow.target)
    struck = find_attack(scene, blow.target, blow.at_item) if blow.at_item else None
    if struck and struck.weapon != attack.weapon:
        yield msg("arms.no_parry.other_weapon")
    if blow.weight > heavy_parries.heaviest_parried(sheet, attack):
        yield msg("arms.no_parry.too_heavy")
    if heavy_parries.risk_to(sheet, attack, blow.weight) > heavy_parries.SURE_TO_BREAK:
        yield msg("arms.no_parry.would_snap", weapon=attack.weapon)


def is_swept_aside(scene: Scene, blow: Blow, attack_id: str | None) -> bool:
    """His weapon breaks, and stops nothing. Only the GM can have let him try."""
    attack = find_attack(scene, blow.target, attack_id) if blow.weight else None
    risk = heavy_parries.risk_to(scene.sheet(blow.target), attack, blow.weight) if attack else 0
    return risk > heavy_parries.SURE_TO_BREAK


def roll_for_breakage(table: Table, blow: Blow, attack_id: str | None) -> None:
    """His weapon has met the blow."""
    id, sheet = blow.target, table.sheet(blow.target)
    attack = find_attack(table, id, attack_id) if blow.weight else None
    if not (attack and (chance := heavy_parries.risk_to(sheet, attack, blow.weight))):
        return
    roll = roll_dice(table, None, "chance", 1)
    rolled = BreakageRolled(
        character=id,
        weapon=attack.weapon,
        broke=roll.total <= chance,
        roll=roll,
        chance=chance,
        weight=heavy_parries.weight_of(sheet, attack),
        parried=blow.weight,
        quality=heavy_parries.quality_of(attack),
    )
    told, foe = audience_for(table, [id]), blow.attacker or id
    is_open = has_open_numbers(table, foe) and is_on_stage(table, foe)
    table.emit(rolled, id, audience=told if is_open else told.without_numbers())
    if rolled.broke:
        grips.set_weapon(table, id, attack, "broken")
