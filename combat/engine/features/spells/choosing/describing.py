"""What a spell does, in a few words."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.features.effects.describing import what_it_does
from rules.catalog.describing import condition_name, roll_name
from rules.core.dice import dice_text
from rules.core.message import Words, duration, listed, msg, semicolons
from rules.core.scores import attribute_name
from rules.damage.effects import Effect
from rules.damage.notation import readable
from rules.damage.types import DamageType
from rules.elements.kinds import BonusElement, GrantElement, Happening, ReminderElement, When
from rules.magic.areas import SpellArea
from rules.magic.spells import SpellUse

_MOST_SENTENCES = 2  # of an effect


def in_brief(use: SpellUse, energy: int, step: int | None = None) -> Words:
    """Of a `use` as it comes out for that `energy`. With a `step`, it is for each so much more."""
    parts = amounts(use)
    if step and use.heals and use.cure and use.cure.shared:  # it costs HP, and no energy
        parts[0] = msg("spells.does.shares_some")
    elif parts and step:
        parts[0] = msg("spells.does.for_each", what=parts[0], count=step)
    parts += _deeds(use, energy)
    if use.damage and use.ignores_dr:
        parts.append(msg("spells.does.ignores_dr"))
    if use.resisted_by:
        parts.append(msg("spells.does.resisted", attribute=attribute_name(use.resisted_by)))
    return semicolons(parts) if parts else ""


def in_full(use: SpellUse, energy: int) -> Words:
    parts = [each for each in (in_brief(use, energy),) if each]
    if use.effect and not parts:  # it is only marked as on
        parts.append(msg("spells.does.ask_the_gm"))
    if use.reach != "direct":
        parts.append(msg(f"spells.does.reach.{use.reach}"))
    if use.effect and use.effect.seconds:
        parts.append(msg("spells.does.lasts", time=duration(use.effect.seconds)))
    return semicolons(parts) if parts else ""


def amounts(use: SpellUse) -> list[Words]:
    """What more energy may make more of."""
    lasting = _lasting(use.effect, use.ground) if use.effect else ""
    return [*_restoring(use), *filter(None, (in_words(use.damage), lasting))]


def in_words(text: str) -> Words:
    """Damage, where its notation would mislead or puzzle."""
    damage = readable(text)
    if damage and "withering" in damage.sources:
        return msg("spells.does.injury", dice=dice_text(damage.dice))
    if damage and damage.type == DamageType.CRUSHING and "nw" in damage.modifiers:
        return msg("spells.does.knockback", dice=dice_text(damage.dice))
    return text


def _restoring(use: SpellUse) -> Iterator[Words]:
    if use.cure and use.cure.all_hp:
        yield msg("spells.does.all_hp")
    elif use.heals and use.cure and use.cure.lent:
        yield msg("spells.does.lends", points=use.heals)
    elif use.heals and use.cure and use.cure.shared:
        yield msg("spells.does.shares", points=use.heals)
    elif use.heals:
        yield msg(f"spells.does.restores.{use.restores}", points=use.heals)


def _lasting(effect: Effect, ground: SpellArea | None) -> Words:
    played = tuple(each for each in effect.elements if not isinstance(each, ReminderElement))
    is_his_state = effect.entry and not (effect.harm or ground or effect.touches("darkness"))
    name = (condition_name(effect.entry),) if is_his_state else ()
    risks = tuple(_risks(effect)) if name else ()
    if name:  # it stands for the finer points
        played = tuple(it for it in played if it.when == When() and not isinstance(it, Happening))
    does = what_it_does(replace(effect, elements=played), ground)[:_MOST_SENTENCES]
    rows = [row.element for filed in effect.makeup.filed.values() for row in filed]
    if not name and len(does) == len(rows) > 1 and all(isinstance(it, BonusElement) for it in rows):
        return listed(does)  # so that "per energy" is read as being of both
    return semicolons((*name, *does, *risks)) if name or does else ""


def _risks(effect: Effect) -> Iterator[Words]:
    for it in effect.elements:
        if isinstance(it, GrantElement) and it.on == "begins" and it.gives and it.roll:
            condition, roll = condition_name(it.gives), roll_name(it.roll)
            yield msg("spells.does.unless", condition=condition, roll=roll)


def _deeds(use: SpellUse, energy: int) -> Iterator[Words]:
    if use.cure and (ailments := use.cure.ailments(energy)):
        yield msg("spells.does.ends", what=listed(msg(f"spells.ailment.{it}") for it in ailments))
    if jolt := use.jolt:
        if jolt.status:
            yield msg(f"spells.does.status.{jolt.status}")
        if jolt.drops:
            yield msg("spells.does.drops")
        if jolt.fright is not None:
            yield msg("spells.does.fright")
    if use.attack and use.attack.blinds:
        yield msg("spells.does.blinds")
    if use.blocks:
        yield msg(f"spells.does.blocks.{use.blocks}")
    if use.dispels:
        yield msg(f"spells.does.dispels.{use.dispels}")
    if use.area and use.area.blocks:
        yield msg("spells.does.bars")
    if use.speeds_rest:
        yield msg("spells.does.speeds_rest")
