"""A spell before it is cast (B235-241)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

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
from combat.engine.features.turns.acting import objections_to_acting
from combat.engine.secrecy.guards import require_known, require_own
from combat.engine.values.rolls import Score
from combat.engine.values.spells import Casting, Growth
from rules.casting import levels, played
from rules.casting.columns import as_played, entry_for
from rules.character.sheet import Attack, Sheet, Spell
from rules.core.checks import LOWEST_SKILL
from rules.core.message import Words, duration, listed, msg
from rules.damage.conditions import is_timed_by_dice
from rules.damage.effects import Effect
from rules.damage.notation import NotationError
from rules.fighting import spell_weapons
from rules.magic import spell_text, spells, vetting
from rules.magic.spells import Energy, SpellUse

_Typed = Literal["energy", "seconds", "upkeep"]  # what is typed if its column cannot be read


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
    known = caster.use_of(sheet, spell)
    intent = dispelling.aimed(scene, intent, known)
    reading = _Reading(sheet, spell, magery, intent, _is_attacked(scene, id))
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
        divine=spell.divine or mana.is_divine(scene, id, spell.name),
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
        *mana.objections(scene, casting),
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


class _Reading:
    """The sheet's columns, where the caster has not typed a figure of his own."""

    def __init__(
        self, sheet: Sheet, spell: Spell, magery: int, intent: Intent, attacked: bool
    ) -> None:
        self.sheet, self.spell, self.intent = sheet, spell, intent
        self.unread: list[Refusal] = []
        self.notes: list[Words] = []
        self.is_blocking = spell_text.is_blocking(spell.kind, attacked)
        self.magery = magery
        self.cost = spell_text.read_cost(spell.cost)
        # A cost of "2 to 2×Magery" grows twice as fast.
        self.rate = self.magery * (
            max(self.cost.least, 1) if self.cost and not self.cost.most else 1
        )
        self.listed_seconds: int | None = None
        typed = intent.cost if intent.energy is None and not self.cost else intent.energy
        if typed is None and not self.cost:
            self._ask("energy", spell.cost)
        self.known = caster.use_of(sheet, spell)
        self.energies = levels.energies(spell, self.known, self.magery)
        self.energy = typed if typed is not None else self.energies.least if self.energies else 0
        self.is_by_the_book = not (intent.by_hand or spell.use) and played.is_played(self.known)
        if self.energies and self.is_by_the_book:
            given, self.energy = self.energy, self.energies.useful(self.energy)
            if given != self.energy:
                self.notes.append(msg("spell.note_spare_energy", given=given, used=self.energy))

    def _ask(self, field: _Typed, text: str) -> None:
        if text.strip():
            message = msg(f"spell.unreadable.{field}", spell=self.spell.name, text=text)
        else:
            message = msg(f"spell.blank.{field}", spell=self.spell.name)
        self.unread.append(Refusal("unreadable_spell", message, field))

    def reduced(self, cost: int) -> int:
        if self.known.cure and self.known.cure.shared:
            return 0
        is_in_full = self.is_blocking or self.known.full_cost
        return cost if is_in_full else max(cost - spells.discount(self.spell.level), 0)

    def seconds(self, use: SpellUse, factor: int) -> int:
        given = spell_text.read_seconds(self.spell.time)
        if use.timed_by:
            given = self.energy * (factor if use.timed_by == "cost" else 1)
        if self.is_blocking:
            self.listed_seconds = 0
        elif use.reach == "missile":
            self.listed_seconds = spells.missile_seconds(self.energy, self.rate or self.energy)
            if not self.magery and self.energy > 1:
                self.notes.append(msg("spell.note_no_magery"))
        elif given is not None:
            self.listed_seconds = spells.casting_seconds(max(given, 1), self.spell.level)
        elif self.intent.seconds is None:
            self._ask("seconds", self.spell.time)
        if self.intent.seconds is not None:
            return self.intent.seconds
        return 1 if self.listed_seconds is None else self.listed_seconds

    def growth(self, use: SpellUse, casting: Casting) -> Growth | None:
        """None if the caster takes longer than he needs to: then it is rolled at the end."""
        grows = use.reach == "missile" and self.rate
        if not (grows and 0 < casting.seconds <= (self.listed_seconds or 0)):
            return None
        is_typed = self.intent.cost is not None
        return Growth(
            use=use,
            rate=max(self.rate, -(-self.energy // casting.seconds)),
            wanted=self.energy,
            discount=self.energy - casting.cost if is_typed else spells.discount(self.spell.level),
            seconds_left=max(spells.MISSILE_SECONDS, casting.seconds) - 1,
        )

    def upkeep(self, factor: int) -> int | None:
        text = self.cost.upkeep if self.cost and self.cost.upkeep else self.spell.upkeep
        if self.intent.upkeep is not None or spell_text.is_blank(text):
            return self.intent.upkeep
        given = spell_text.read_upkeep(text, self.energy * factor)
        if given and given == spell_text.read_upkeep(text, 0):  # a figure, not a share of the cost
            given *= factor
        if given is None and self.intent.keep:
            self._ask("upkeep", text)
        return given and self.reduced(given)

    def use(self) -> SpellUse:
        if self.intent.by_hand:
            return SpellUse()
        use = caster.use_of(self.sheet, self.spell)
        is_settled = self.spell.use or use.resisted_by or entry_for(self.spell)
        if not (is_settled or spell_text.is_blank(self.spell.resisted_by)):
            self.notes.append(msg("spell.note_resistance", text=self.spell.resisted_by))
        try:
            if use.damage:
                spell_text.damage_for(use.damage, self.energy)
        except NotationError as error:
            self.notes.append(msg("spell.note_damage", fault=error.message))
        return replace(use, effect=self._effect(use))

    def _effect(self, use: SpellUse) -> Effect | None:
        """Any spell that lasts is on, and so has an effect, if only by name."""
        given = spell_text.read_seconds(self.spell.duration)
        seconds = self.intent.duration or (use.effect and use.effect.seconds) or given
        if (seconds == 0 or use.reach == "jet") and not use.effect:
            return None
        if seconds == 0 and self.is_blocking:
            seconds = 1
        if seconds is None and not (use.effect and is_timed_by_dice(use.effect)):
            self.notes.append(msg("spell.note_duration", text=self.spell.duration))
        return replace(use.effect or Effect(self.spell.name[:100]), seconds=seconds or None)


def _attack(sheet: Sheet, spell: Spell, use: SpellUse, energy: int) -> Attack:
    return caster.charged(spell_weapons.delivering(sheet, spell, use, energy), use, energy)


def _is_attacked(scene: Scene, id: int) -> bool:
    asked = (each.opened for each in scene.game.prompts.values())
    return any(each.character == id and each.kind in ("defense", "dive") for each in asked)


def _objections_to_the_moment(
    scene: Scene, casting: Casting, reading: _Reading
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


def _objections_to_its_kind(casting: Casting, reading: _Reading) -> Iterator[Refusal]:
    use, spell = casting.use, casting.spell
    if use.speeds_rest:
        yield Refusal("never_cast", msg("spell.never_cast", spell=spell), "spell")
    if reading.spell.use and use.effect and vetting.repeats_too_often(use.effect):
        message = msg("spell.too_many_repeats", spell=spell, most=vetting.MOST_REPEATS)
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
    scene: Scene, casting: Casting, reading: _Reading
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
