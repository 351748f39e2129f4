"""What a blow is, to the spells that stop only some."""

from combat.engine.core.scene import Scene
from combat.engine.features.injury.armor import sources_in
from combat.engine.features.traits import asking
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.values.blows import Blow
from rules.damage.notation import readable
from rules.damage.types import DamageType
from rules.elements.hooks import Flag
from rules.magic.attack_spells import Blocks

_ENERGIES = {"fire", "electricity", "light", "radiation"}
_SHIELDS: tuple[Flag, ...] = ("returns_missiles", "turns_missiles")


def is_a_spells_jet(blow: Blow) -> bool:
    return blow.spell is not None and blow.spell.use.reach == "jet"


def _is_energy(blow: Blow) -> bool:
    """A flask of burning oil is not, nor is a flaming arrow."""
    if blow.delivery == "thrown" or (blow.delivery == "melee" and not is_a_spells_jet(blow)):
        return False
    damage = readable(blow.damage)
    burns = damage is not None and damage.type in (DamageType.BURNING, DamageType.TIGHT_BEAM)
    return burns or bool(blow.spell and _ENERGIES.intersection(sources_in(blow)))


def _is_a_missile(scene: Scene, blow: Blow) -> bool:
    """Any Missile spell is. A beam, a jet, a gaze or a force of the mind is not."""
    if blow.delivery == "melee" or blow.spell:
        return blow.delivery != "melee"
    is_here = blow.attacker in scene.game.characters
    attack = find_attack(scene, blow.attacker or 0, blow.attack_id) if is_here else None
    if attack and (attack.is_a_jet or "telekinesis" in attack.tags):
        return False
    if attack and attack.specialty.casefold() in ("beam", "breath", "gaze"):
        return False
    return blow.delivery != "shot" or (bool(blow.damage) and not _is_energy(blow))


def is_stopped_by(scene: Scene, blow: Blow, blocks: Blocks) -> bool:
    match blocks:
        case "energy":
            return _is_energy(blow)
        case "missile":
            return _is_a_missile(scene, blow)
        case "melee":
            return blow.delivery in ("melee", "thrown") and not is_a_spells_jet(blow)
    return blocks == "attack"


def is_shielded(scene: Scene, id: int) -> bool:
    return any(asking.has(scene, id, each) for each in _SHIELDS)


def shield_against(scene: Scene, blow: Blow) -> Flag | None:
    """What its target has that no such missile gets past (M168)."""
    if blow.delivery == "melee":
        return None
    flag = next((each for each in _SHIELDS if asking.has(scene, blow.target, each)), None)
    return flag if flag and _is_a_missile(scene, blow) else None
