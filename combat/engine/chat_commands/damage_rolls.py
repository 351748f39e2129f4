"""`2d+1`, `sw+1 cut @Vitals`, `D:Spear`, and an explosion's distances."""

import re

from combat.engine.chat_commands import sheet_rolls
from combat.engine.chat_commands.names import (
    Speaker,
    bad_line,
    matches,
    only,
    pick,
    split_at,
    squashed,
)
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.attacks.attempt import RANDOM
from combat.engine.features.blasts.commands import RollExplosion
from combat.engine.features.chat.commands import RollDice, RollTitled
from combat.engine.features.injury.commands import DealDamage
from combat.engine.secrecy.guards import require_gm
from combat.engine.values.blows import AREA
from rules.core.dice import Dice, plus
from rules.core.message import msg
from rules.damage.notation import Muscle, NotationError, read_roll, readable
from rules.damage.riders import split_damage
from rules.damage.types import Damage, damage_text

_MUSCLE = re.compile(r"\[?\s*(sw|thr)", re.IGNORECASE)
_ANYONES = Muscle(Dice(1), Dice(1))


def _spaced(text: str) -> str:
    """`3dcr` is `3d cr`."""
    return re.sub(r"(?i)([0-9]\s*d6?)(?=(?!x)[a-z]{2})", r"\1 ", text)


def reading(text: str) -> Damage | None:
    """Whether it is dice or damage, whoever rolls it."""
    try:
        return read_roll(_spaced(split_at(text)[0]), _ANYONES)
    except NotationError:
        return None


def places(scene: Scene, target: int) -> list[tuple[str, str]]:
    """Each location's name and id."""
    named = [(each.name, each.id) for each in scene.body(target).locations]
    return [*named, ("Random", RANDOM), ("Large area", AREA)]


def _place(scene: Scene, target: int, typed: str) -> tuple[str, str]:
    """`@arm` is the first arm, as it is for an attack."""
    named, wanted = places(scene, target), squashed(typed)
    id = next((id for name, id in named if squashed(name) == wanted), None)
    if id is None and (place := scene.body(target).find(typed.lower())):
        id = place.id
    id = id or pick(typed, named, msg("line.no_location", name=scene[target].name, typed=typed))
    return next(each for each in named if each[1] == id)


def roll(speaker: Speaker, text: str) -> RollDice:
    dice, location = split_at(text)
    if location and speaker.target is not None:
        location = _place(speaker.scene, speaker.target, location)[0]
    return RollDice(_spaced(dice), character=_wielder(speaker, dice), location=location)


def of_weapon(speaker: Speaker, text: str) -> RollDice:
    """`D:Spear +1 @Vitals`. The @ may name whose weapon it is instead."""
    (_, name, modifiers), after = sheet_rolls.parts(text), split_at(text)[1]
    if reading(name + modifiers):
        return roll(speaker, text.partition(":")[2].strip())
    scene, who = speaker.scene, after if speaker.is_someone(after) else ""
    id = speaker.character(who)
    attacks = [each for each in scene.sheet(id).attacks if each.offered]
    # The 12 of a Mk-12 is no modifier.
    if any(each.weapon.casefold() == (name + modifiers).casefold() for each in attacks):
        name, modifiers = name + modifiers, ""
    # Usages that do the same damage are the same roll.
    found = matches(name, ((each.label, each.damage) for each in reversed(attacks)))
    written = only(name, found, msg("line.no_attack", name=scene[id].name, typed=name))
    whose = msg("line.whose_attack", name=scene[id].name, attack=found[written])
    damage = readable(split_damage(whose, written)[0], scene.muscle(id))
    if damage is None:
        raise bad_line(msg("line.unrollable_damage", attack=whose, damage=written))
    damage = damage._replace(dice=plus(damage.dice, sheet_rolls.total_of(modifiers)))
    aimed = roll(speaker, f"{damage_text(damage)} @{'' if who else after}")
    return RollTitled(aimed.text, character=id, location=aimed.location, title=whose)


def _wielder(speaker: Speaker, dice: str) -> int | None:
    if not _MUSCLE.match(dice):
        return None
    if speaker.usual is None:
        message = msg("line.whose_st")
        raise Refusal("no_character", message, "character")
    return speaker.usual


def deal(speaker: Speaker, text: str) -> DealDamage | None:
    scene, (dice, location) = speaker.scene, split_at(text)
    if not dice:
        return None
    require_gm(scene)
    target, dice = speaker.require_target(), _spaced(dice)
    if (wielder := _wielder(speaker, dice)) and reading(dice):
        try:
            dice = damage_text(read_roll(dice, scene.muscle(wielder)))
        except NotationError as error:
            raise Refusal("bad_notation", error.message, "text") from None
    return DealDamage(target, dice, _place(scene, target, location)[1] if location else None)


def explode(_: Speaker, text: str) -> RollExplosion | None:
    words = re.split(r"(?:\s|,(?!\s*[a-z]|[0-9]+\s*\)))+", text.replace("]", "] ").strip())
    yards: list[str] = []
    while len(words) > 1 and re.fullmatch("[0-9]{1,9}", words[-1]):
        yards.insert(0, words.pop())
    # The first of those numbers may end the damage: 6d x 2.
    if yards and not reading(" ".join(words)) and reading(" ".join([*words, yards[0]])):
        words.append(yards.pop(0))
    return RollExplosion(_spaced(" ".join(words)), tuple(map(int, yards or "0"))) if text else None
