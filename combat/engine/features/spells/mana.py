"""The mana and the sanctity of the scene, and who draws on which (B235, B242)."""

from collections.abc import Iterator

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.injury import fatigue
from combat.engine.features.spells.events import EnergyOwed
from combat.engine.features.traits import asking
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from combat.engine.values.spells import Casting
from rules.core.message import Message, Words, msg
from rules.magic.mana import Level, is_for_mages_only, skill_penalty


def is_divine(scene: Scene, id: int, spell: str) -> bool:
    """Files often leave a cleric's spells marked as arcane, so his traits count too."""
    if id not in scene.game.characters:
        return False
    if any(each.divine for each in scene.sheet(id).spells if each.name == spell):
        return True
    return asking.has(scene, id, "cleric") and not asking.has(scene, id, "mage")


def _as_set(scene: Scene, divine: bool) -> Level | None:
    return scene.game.sanctity if divine else scene.game.mana


def level_of(scene: Scene, divine: bool) -> Level:
    return _as_set(scene, divine) or "normal"


def ritual_skill(scene: Scene, level: int, divine: bool) -> int:
    """What a spell's cost, time and ritual go by: of all modifiers, only low mana counts (B236)."""
    return level + skill_penalty(level_of(scene, divine))


def name_of(level: Level, divine: bool) -> Message:
    return msg(f"spell.sanctity.{level}") if divine else msg(f"spell.mana.{level}")


def _is_gifted(scene: Scene, id: int) -> bool:
    return asking.has(scene, id, "mage") or asking.has(scene, id, "cleric")


def _lacks_the_gift(scene: Scene, casting: Casting) -> bool:
    """An NPC is taken to have it: a monster's file seldom says why it can cast."""
    id, level = casting.caster, level_of(scene, casting.divine)
    return is_for_mages_only(level) and scene[id].kind == "pc" and not _is_gifted(scene, id)


def forgetting(spell: str) -> Message:
    """The name of the effect that keeps him from casting it."""
    return msg("spell.forgotten", spell=spell)


def objections(scene: Scene, casting: Casting, needs_the_gift: bool = True) -> Iterator[Refusal]:
    """A scroll has its own rule for who may read it."""
    id, spell = casting.caster, casting.spell
    if level_of(scene, casting.divine) == "none":
        message = msg("spell.needs_mana", spell=spell, level=name_of("none", casting.divine))
        yield Refusal("no_mana", message)
    level = _as_set(scene, casting.divine)
    if level and needs_the_gift and _lacks_the_gift(scene, casting):
        message = msg("spell.no_mage", name=scene[id].name, level=name_of(level, casting.divine))
        yield Refusal("not_a_mage", message)
    if any(each.effect.name == forgetting(spell) for each in scene.effects.placed_on[id]):
        message = msg("spell.has_forgotten", name=scene[id].name, spell=spell)
        yield Refusal("spell_forgotten", message, "spell")


def notes(scene: Scene, casting: Casting) -> Iterator[Words]:
    level = level_of(scene, casting.divine)
    if level == "very_high":
        yield msg("spell.note_very_high", level=name_of(level, casting.divine))
    elif _lacks_the_gift(scene, casting) and not _as_set(scene, casting.divine):
        yield msg("spell.note_no_mage", level=name_of(level, casting.divine))


def lend(table: Table, casting: Casting, fp: int) -> None:
    """In very high mana, the FP that a mage has just spent come back on his next turn."""
    id = casting.caster
    if not (fp and level_of(table, casting.divine) == "very_high" and _is_gifted(table, id)):
        return
    table.emit(EnergyOwed(id, table[id].energy_owed + fp), id, audience=discreetly(table, id))
    if not table.is_fighting(id):
        repay(table, id)


def repay(table: Table, id: int) -> None:
    if owed := table[id].energy_owed:
        table.emit(EnergyOwed(id, 0), id, audience=discreetly(table, id))
        fatigue.refresh(table, id, msg("spell.cause_rich_place"), owed)
