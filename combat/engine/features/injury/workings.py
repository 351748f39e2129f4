"""A wound's arithmetic, from the damage roll to the HP that are left."""

from collections.abc import Iterator

from combat.engine.features.injury.arithmetic import Arithmetic
from combat.engine.features.injury.events import DamageRolled, DamageRuled, WoundTaken
from combat.engine.features.injury.phrases import fp_of, hp_of
from combat.engine.narration.phrases import as_written
from combat.engine.narration.story import Story
from combat.engine.narration.workings import HOUSE_RULE, Working, dice_roll
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, commas, msg
from rules.damage.types import TYPE_SPELLINGS, sources_of
from rules.elements.hooks import Hook


def damage_ruled(seen: Seen[DamageRuled], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    damage = seen.event.damage or msg("injury.working.no_damage")
    return [Working(msg("injury.working.ruling"), msg("injury.working.gms_word"), damage, "")]


def damage_rolled(seen: Seen[DamageRolled], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    rolled = seen.event
    halved = [msg("injury.working.half_damage")] * rolled.half_damage
    text = commas([rolled.damage, *rolled.notes, *halved])
    return [dice_roll(msg("injury.working.damage"), text, str(rolled.basic), "B378", rolled.roll)]


def wound_taken(seen: Seen[WoundTaken], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    wound = seen.event
    left = commas([hp_of(wound.hp), fp_of(wound.fp or 0)]) if wound.fatigue else hp_of(wound.hp)
    who = as_written(seen.name(wound.target))
    return [*wound_workings(wound.arithmetic), Working(msg("injury.working.left"), who, left, "")]


def wound_workings(sums: Arithmetic) -> list[Working]:
    return [*_before_the_armor(sums), *_at_the_armor(sums), *_in_the_flesh(sums)]


def _before_the_armor(sums: Arithmetic) -> Iterator[Working]:
    if sums.sources and sums.sources != sources_of(TYPE_SPELLINGS[sums.rolled_type], ()):
        named = commas(msg(f"source.{each}") for each in sums.sources)
        yield Working(msg("injury.working.source"), named, "", "")
    if sums.blast_yards:
        text = msg("injury.working.blast_sum", damage=sums.rolled, yards=sums.blast_yards)
        yield Working(msg("injury.working.blast"), text, str(sums.after_blast), "B414")
    if sums.grazes:
        grazed = sums.basic if sums.after_graze is None else sums.after_graze
        yield Working(
            msg("injury.working.grazed"),
            f"{sums.after_blast} ÷ {sums.graze_divisor}",
            str(grazed),
            HOUSE_RULE,
        )
    if sums.after_graze is not None:
        yield Working(
            msg("injury.working.rolled_with_it"), str(sums.after_graze), str(sums.basic), "MA87"
        )
    if sums.type != sums.rolled_type:
        text = msg("injury.working.graze_changes", type=sums.rolled_type)
        yield Working(_why_changed(sums), text, sums.type, HOUSE_RULE)


def _why_changed(sums: Arithmetic) -> Words:
    if sums.tip_slash:
        return msg("injury.working.tip_slash")
    return msg(
        "injury.working.no_expansion"
        if sums.type.startswith("pi")
        else "injury.working.damage_type"
    )


def _at_the_armor(sums: Arithmetic) -> Iterator[Working]:
    if sums.unhalved:
        halved = msg("arms.working.halved", dr=sums.unhalved)
        yield Working(msg("arms.working.chinks"), halved, str(sums.armor), "B400")
    yield Working(msg("injury.working.armor"), _armor(sums), str(sums.dr), "B378")
    text = msg("injury.working.penetrating_sum", basic=sums.basic, dr=sums.dr)
    yield Working(msg("injury.working.penetrating"), text, str(sums.penetrating), "B378")


def _armor(sums: Arithmetic) -> Words:
    dr = msg("injury.working.dr", dr=sums.armor)
    if shares := [
        msg("injury.working.share", share=value, trait=name) for name, value in _by(sums, "dr")
    ]:
        dr = msg("injury.working.dr_with", dr=dr, shares=commas(shares))
    if sums.armor_multiplier != "1":
        dr = msg("injury.working.dr_grazed", dr=dr, factor=sums.armor_multiplier)
    if sums.cover_dr:
        dr = msg("injury.working.dr_covered", dr=dr, cover=sums.cover_dr)
    if sums.dr_factor != 1:
        dr = msg("injury.working.dr_massed", dr=dr, factor=sums.dr_factor)
    if sums.armor_divisor != "1":
        dr = msg("injury.working.dr_divided", dr=dr, divisor=sums.armor_divisor)
        for name, levels in _by(sums, "hardening")[:1]:
            dr = msg("injury.working.dr_hardened", dr=dr, trait=name, levels=levels)
    if sums.gap in ("half_down", "half_up"):
        return msg("injury.working.dr_halved", dr=dr)
    return msg("injury.working.dr_ignored", dr=dr) if sums.gap == "bare" else dr


def _by(sums: Arithmetic, hook: Hook) -> list[tuple[Words, str]]:
    return [(each.label, each.value) for each in sums.applied if each.at == hook]


def _in_the_flesh(sums: Arithmetic) -> Iterator[Working]:
    if sums.blunt_trauma:
        text = msg("injury.working.blunt_trauma_sum", basic=sums.basic, type=sums.type)
        yield Working(msg("injury.working.blunt_trauma"), text, str(sums.wound), "B379")
    elif sums.penetrating:
        yield Working(msg("injury.working.wounding"), _wounding(sums), str(sums.wound), "B379")
    unabsorbed = sums.wound - sums.absorbed
    if sums.absorbed:
        text = msg(
            "injury.working.toughness_sum",
            wound=sums.wound,
            absorbed=sums.absorbed,
            toughness=sums.toughness,
        )
        yield Working(msg("injury.working.toughness"), text, str(unabsorbed), HOUSE_RULE)
    if sums.reduced is not None:
        names, factors = zip(*_by(sums, "injury"), strict=True)
        product = " × ".join((str(unabsorbed), *factors))
        yield Working(commas(names), product, str(sums.reduced), "")
        unabsorbed = sums.reduced
    cap = msg("injury.working.capped") if sums.injury < unabsorbed else ""
    yield Working(msg("injury.working.injury"), cap, str(sums.injury), "B419")
    if sums.shock:
        yield Working(
            msg("injury.working.shock"),
            msg("injury.working.shock_counts"),
            f"−{sums.shock}",
            "B419",
        )


def _wounding(sums: Arithmetic) -> Words:
    text = msg(
        "injury.working.wounding_sum",
        damage=sums.penetrating,
        factor=sums.multiplier,
        type=msg("injury.working.draw_cut") if sums.draw_cut else sums.type,
        part=msg(f"injury.working.part.{sums.part}"),
    )
    for name, factor in _by(sums, "wounding"):
        text = msg("injury.working.made_worse", sum=text, factor=factor, trait=name)
    return msg("injury.working.edge_protection", sum=text, points=sums.ep) if sums.ep else text
