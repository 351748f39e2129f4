"""A spell before it is cast (B235-241)."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.areas import dispelling, ground
from combat.engine.features.areas import plan as areas
from combat.engine.features.injury import condition
from combat.engine.features.maps.plan import objections_to_the_ground_covered
from combat.engine.features.party.resources import require_pool
from combat.engine.features.spells import caster, extent, mana, tries
from combat.engine.features.spells.commands import Intent
from combat.engine.features.spells.reading import Columns
from combat.engine.features.turns.acting import objections_to_acting
from combat.engine.secrecy.guards import require_known, require_own
from combat.engine.values.rolls import Score
from combat.engine.values.spells import Casting
from rules.casting import played
from rules.casting.columns import as_played
from rules.character.sheet import Attack, Sheet, Spell
from rules.core.checks import LOWEST_SKILL
from rules.core.message import Words, duration, listed, msg
from rules.fighting import spell_weapons
from rules.magic import spell_text, spells, vetting
from rules.magic.spells import Energy, SpellUse


class SpellPlan(NamedTuple):
    casting: Casting
    score: Score
    payment: Energy
    unread: list[Refusal]  # what the caster has to type, since the sheet's text cannot be read
    notes: list[Words]  # what is left to the GM
    objections: list[Refusal]


class Script(NamedTuple):
    """What a scroll holds. Its writer's `magery` counts, and not its reader's."""

    spell: Spell
    magery: int


def plan_spell(scene: Scene, intent: Intent, script: Script | None = None) -> SpellPlan:
    id = require_own(scene, intent.character, "character").id
    sheet = scene.sheet(id)
    spell, magery = script or (
        caster.require_spell(scene, id, intent.spell),
        sheet.makeup.amount("magery"),
    )
    spell = as_played(spell)
    if intent.pool:
        require_pool(scene, id, intent.pool)
    known = played.use_of(sheet, spell)
    intent = dispelling.aimed(scene, intent, known)
    intent = extent.widened(intent, spell, known)
    divine = spell.divine or mana.is_divine(scene, id, spell.name)
    ritual = mana.ritual_skill(scene, spell.level, divine)
    reading = Columns(spell, known, intent, ritual, magery, _is_attacked(scene, id))
    unsized = reading.use()
    use = caster.use_with(unsized, reading.energy)
    targets = tuple(require_known(scene, each, "targets").id for each in intent.targets)
    targets = tuple(dict.fromkeys(targets or (id,))) if use.reach == "direct" else ()
    factor, radius, hex = ground.extent_of(scene, intent, spell, known, targets or (id,))
    casting = Casting(
        caster=id,
        spell=spell.name,
        level=spell.level,
        energy=reading.energy,
        cost=reading.reduced(reading.energy * factor) if intent.cost is None else intent.cost,
        seconds=reading.seconds(use, factor),
        use=use,
        targets=targets,
        modifier=intent.modifier,
        pool=intent.pool or None,
        hp=intent.hp,
        upkeep=reading.upkeep(factor)
        if use.reach == "jet" or (use.effect and use.effect.seconds)
        else None,
        kept=intent.keep,
        reminder=spell.page if _is_left_to_the_gm(sheet, spell, use) else None,
        information="info" in spell.kind.lower(),
        area=radius > 0,
        radius=radius,
        hex=hex,
        factor=factor,
        unrolled=bool(script) and not _is_opposed(spell, use, radius > 0),
        divine=divine,
        attack=None if use.reach == "direct" else _attack(sheet, spell, use, reading.energy),
    )
    casting = replace(casting, yards=extent.yards_for(scene, intent, casting))
    casting = areas.placed(scene, intent, casting, known)
    reading.notes += areas.notes_on(scene, casting)
    casting = replace(casting, growth=reading.growth(unsized, casting))
    skill = caster.foreseen_skill(scene, casting)
    payment = caster.payment(scene, id, casting.cost, casting.pool, casting.hp)
    objections = [
        *_objections_to_the_moment(scene, casting, reading),
        *mana.objections(scene, casting, needs_the_gift=not script),
        *tries.objections(scene, casting),
        *_objections_to_the_casting(scene, casting, reading),
        *areas.objections_to(scene, casting),
    ]
    reading.notes += mana.notes(scene, casting)
    if casting.seconds >= spells.LONG_CASTING and not scene.is_fighting(id):
        reading.notes.append(msg("spell.note_long_casting", time=duration(casting.seconds)))
    return SpellPlan(casting, skill, payment, reading.unread, reading.notes, objections)


def _is_opposed(spell: Spell, use: SpellUse, is_an_area: bool) -> bool:
    """Whether anything is rolled against its caster's roll. A touch is resisted when it lands."""
    is_resisted = use.resisted_by or not spell_text.is_blank(spell.resisted_by)
    can_be_warded = spells.is_hostile(use) and not is_an_area
    return bool(use.dispels or (use.reach == "direct" and (is_resisted or can_be_warded)))


def _is_left_to_the_gm(sheet: Sheet, spell: Spell, use: SpellUse) -> bool:
    """An effect may have a reminder of its own."""
    says_so = use.effect and use.effect.touches("begins")
    return not says_so and played.support_of(sheet, spell) == "reminder"


def _attack(sheet: Sheet, spell: Spell, use: SpellUse, energy: int) -> Attack:
    return caster.charged(spell_weapons.delivering(sheet, spell, use, energy), use, energy)


def _is_attacked(scene: Scene, id: int) -> bool:
    asked = (each.opened for each in scene.game.prompts.values())
    return any(each.character == id and each.kind in ("defense", "dive") for each in asked)


def _objections_to_the_moment(
    scene: Scene, casting: Casting, reading: Columns
) -> Iterator[Refusal]:
    id, name = casting.caster, scene[casting.caster].name
    if scene.is_fighting(id) and casting.seconds:
        yield from objections_to_acting(scene, id, "concentrate")
        yield from objections_to_the_ground_covered(scene, id, "concentrate")
    elif scene[id].is_down or scene[id].is_stunned:
        yield Refusal("down", msg("spell.caster_down", name=name))
    elif scene.is_mid_exchange(id) and casting.seconds:
        yield Refusal("prompt_open", msg("turn.mid_exchange", name=name))
    least = 1 if reading.listed_seconds is None else reading.listed_seconds
    if scene.is_fighting(id) and casting.seconds < least:
        yield Refusal(
            "too_quick", msg("spell.too_quick", spell=casting.spell, seconds=least), "seconds"
        )
    if not scene.is_fighting(id) and any(map(scene.is_fighting, casting.targets)):
        yield Refusal("absent", msg("encounter.absent", name=name), "character")
    if casting.use.blocks and scene.is_fighting(id) and _is_attacked(scene, id):
        message = msg("spell_attack.only_as_a_defense", spell=casting.spell)
        yield Refusal("answer_the_prompt", message, "spell")
    if reading.is_blocking and scene.is_fighting(id):  # B241
        if not _is_attacked(scene, id):
            yield Refusal("not_attacked", msg("spell.not_attacked"))
        elif scene[id].turn.warded:
            yield Refusal("already_warded", msg("spell.already_blocked", name=name))
    elif (held := scene[id].held) and held.use.reach != "jet":
        message = msg("spell.holding", name=name, spell=held.spell)
        yield Refusal("holding_a_spell", message)


def _objections_to_its_kind(casting: Casting, reading: Columns) -> Iterator[Refusal]:
    use, spell = casting.use, casting.spell
    if use.speeds_rest:
        yield Refusal("never_cast", msg("spell.never_cast", spell=spell), "spell")
    if use.effect and vetting.repeats_too_often(use.effect, most := vetting.most_repeats(use)):
        message = msg("spell.too_many_repeats", spell=spell, most=most)
        yield Refusal("too_many_repeats", message, "duration")
    is_a_gift = (use.full_cost and use.restores == "fp") or (use.cure and use.cure.shared)
    if is_a_gift and casting.caster in casting.targets:
        yield Refusal("not_on_himself", msg("spell.not_on_himself", spell=spell), "targets")
    if reading.is_by_the_book and len(casting.targets) > 1 and not casting.area:
        yield Refusal("one_subject", msg("spell.one_subject", spell=spell), "targets")
    least = reading.energies.least if reading.energies and reading.is_by_the_book else 0
    if casting.energy < least:
        message = msg("spell.below_its_cost", spell=spell, least=least)
        yield Refusal("below_its_cost", message, "energy")


def _objections_to_the_casting(
    scene: Scene, casting: Casting, reading: Columns
) -> Iterator[Refusal]:
    id = casting.caster
    payment = caster.payment(scene, id, casting.cost, casting.pool, casting.hp)
    if not caster.can_afford(scene, id, payment):
        has = msg("spell.has_fp", fp=max(condition.fp_to_spend(scene, id) or 0, 0))
        if casting.pool:
            has = listed([has, msg("spell.has_in_pool", energy=payment.pool, pool=casting.pool)])
        message = msg(
            "spell.cannot_afford",
            spell=casting.spell,
            cost=casting.cost,
            name=scene[id].name,
            has=has,
        )
        yield Refusal("too_little_energy", message, "cost")
    yield from _objections_to_its_kind(casting, reading)
    if (most := reading.energies and reading.energies.most) and casting.energy > most:
        yield Refusal(
            "too_much_energy",
            msg("spell.too_much_energy", spell=casting.spell, most=most),
            "energy",
        )
    for subject in (
        scene[each] for each in casting.targets if casting.use.heals or casting.use.cure
    ):
        if "dead" in subject.conditions:
            yield Refusal("dead", msg("spell.subject_dead", name=subject.name), "targets")
        elif subject.inanimate and not casting.area:
            yield Refusal("inanimate", msg("spell.subject_inanimate", name=subject.name), "targets")
    if caster.foreseen_skill(scene, casting).total < LOWEST_SKILL:
        yield Refusal("skill_too_low", msg("attack.skill_too_low"))
