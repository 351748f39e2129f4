"""A gun's Malf., and what a jam keeps its owner from doing (B407, optional)."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.values.fighting import Jamming
from rules.character.sheet import Attack
from rules.core.message import Message, msg
from rules.fighting.arms import item_of
from rules.gear import malfunctions
from rules.odds.rolls import NEVER


def notes_on(scene: Scene, id: int, attack: Attack) -> str:
    item = item_of(scene.sheet(id), attack)
    return item.notes if item else ""


def malf_of(scene: Scene, id: int | None, attack_id: str | None) -> int:
    """The lowest attack roll at which it fails."""
    attack = find_attack(scene, id, attack_id) if id and scene.rules.arms.malfunctions else None
    if not (id and attack and malfunctions.can_malfunction(attack)):
        return NEVER
    return malfunctions.malf_of(scene.sheet(id), attack, notes_on(scene, id, attack))


def terms(scene: Scene, id: int, attack: Attack) -> list[Message]:
    malf = malf_of(scene, id, attack.id)
    return [msg("arms.malf", malf=malf)] if malf < NEVER else []


def objection_to_firing(scene: Scene, id: int, attack: Attack) -> Refusal | None:
    jam = scene[id].jams.get(attack.weapon) if attack.delivery == "shot" else None
    if jam is None:
        return None
    return Refusal("jammed", msg(f"arms.jammed.{jam.kind}", weapon=attack.weapon), "attack")


def in_his_hands(scene: Scene, id: int, attack: Attack) -> Jamming | None:
    """The jam that a Ready would go toward clearing."""
    is_ready = scene[id].weapons.get(attack.weapon, "ready") == "ready"
    return scene[id].jams.get(attack.weapon) if is_ready else None


def offer_to_clear(jam: Jamming, attack: Attack) -> Message:
    turns = malfunctions.READIES_TO_CLEAR
    return msg("arms.offer_clear", weapon=attack.weapon, turn=jam.readies + 1, turns=turns)
