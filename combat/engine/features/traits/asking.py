"""What a character's traits and effects come to, wherever a rule asks."""

from collections.abc import Sequence
from functools import partial

from combat.engine.core.scene import Scene
from combat.engine.features.effects.bearing import effects_on
from combat.engine.values.rolls import Score
from rules.core.message import Words
from rules.elements.facts import OF_HIMSELF, Facts, family
from rules.elements.fold import Row, fold, holding, shares
from rules.elements.hooks import Flag, Hook, Key
from rules.elements.makeup import Ask


def rows_on(scene: Scene, id: int, key: Key, true: Facts = 0) -> Sequence[Row]:
    """Those that hold if these facts are true, besides what is true of himself."""
    rows = every_row(scene, id, key)
    if not rows:
        return ()
    if any((row.all | row.any | row.none) & OF_HIMSELF for row in rows):
        true |= facts_about(scene, id)
    return holding(rows, true)


def every_row(scene: Scene, id: int, key: Key) -> Sequence[Row]:
    rows = scene.makeup(id).filed.get(key, ())
    if not (scene.state.game.effects and key in scene.effects.keys):
        return rows
    return [*rows, *(row for each in effects_on(scene, id, key) for row in each.makeup.filed[key])]


def facts_about(scene: Scene, id: int) -> Facts:
    character, sheet = scene[id], scene.sheet(id)
    states = {
        "below_zero": character.hp < 0,
        "out_of_hp": character.hp <= 0,
        "near_death": character.hp <= -sheet.hp,
        "out_of_fp": character.fp is not None and character.fp <= 0,
        "last_fp": character.fp is not None and character.fp <= 1,
        "down": character.is_down,
    }
    true = sheet.makeup.flags | family("self", filter(states.get, states))
    for effect in effects_on(scene, id):
        true |= effect.makeup.flags
    return true


def asker(scene: Scene, id: int) -> Ask:
    """For the functions in `rules`, which know of no scene."""
    return partial(rows_on, scene, id)


def amount(scene: Scene, id: int, hook: Hook, base: int = 0, true: Facts = 0) -> int:
    return fold(rows_on(scene, id, hook, true), base)


def has(scene: Scene, id: int, flag: Flag, true: Facts = 0) -> bool:
    return bool(rows_on(scene, id, flag, true))


def cause_of(scene: Scene, id: int, flag: Flag, true: Facts = 0) -> Words | None:
    """The trait or the effect by which he has it."""
    rows = rows_on(scene, id, flag, true)
    return rows[0].label if rows else None


def adjusted(scene: Scene, id: int, hook: Hook, total: Score, true: Facts = 0) -> Score:
    """Each trait and effect has its own line in the sum."""
    rows = rows_on(scene, id, hook, true)
    for row, share in shares(rows, total.total) if rows else ():
        total = total.plus(row.label, share)
    return total
