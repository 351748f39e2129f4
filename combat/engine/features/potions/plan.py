"""What using a potion or a scroll would take, and what the rules have against it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.gear.commands import UseItem
from combat.engine.features.gear.plan import objections_to_reaching, objections_to_taking, plan_gear
from combat.engine.features.party.resources import count_of
from combat.engine.features.spells.choosing import suggesting
from combat.engine.features.spells.commands import Cast
from combat.engine.features.spells.plan import Script, SpellPlan, plan_spell
from combat.engine.features.traits.book.projection import book_of, on_a_scroll
from combat.engine.secrecy.guards import require_known
from rules.casting import played
from rules.casting.columns import as_played, entry_for
from rules.casting.levels import energies
from rules.character.items import Item
from rules.character.resources import Resource
from rules.character.sheet import Sheet, Spell
from rules.core.message import msg
from rules.gear.consumables import SCROLL_TIME, Scroll, can_read, readies_to_drink
from rules.magic import grimoire

MOST_DOSES = 20  # in one command


class Drink(NamedTuple):
    item: Item
    drinker: int
    readies: int  # with this one
    needed: int
    objections: list[Refusal]


class Reading(NamedTuple):
    script: Script
    cast: Cast
    plan: SpellPlan
    objections: list[Refusal]  # to the scroll. The plan has those to the spell


def counter_of(scene: Scene, id: int, item: Item) -> Resource | None:
    """What has charges, as a wand does, spends one and is not used up."""
    counters = scene.sheet(id).resources if item.quantity == 1 else ()
    return next(
        (each for each in counters if each.name == item.name and (each.most or 0) > 1), None
    )


def _require_charges(scene: Scene, id: int, item: Item, count: int) -> None:
    counter = counter_of(scene, id, item)
    if counter and count_of(scene, id, counter) < count:
        raise Refusal("too_few", msg("potions.no_charges", item=item.name), "item")


def plan_drink(scene: Scene, command: UseItem) -> Drink:
    plan, id = plan_gear(scene, command), command.character
    drinker, item = require_known(scene, command.to or id, "to"), plan.item
    if command.count > MOST_DOSES:
        raise Refusal("too_many", msg("potions.too_many", most=MOST_DOSES), "count")
    _require_charges(scene, id, item, command.count)
    objections = [*plan.objections, *_objections_to_drinking(scene, command, drinker.id)]
    if not scene.is_fighting(id):
        return Drink(item, drinker.id, 0, 0, objections)
    name, spent = scene[id].potion or ("", 0)
    needed = readies_to_drink(item)
    return Drink(item, drinker.id, 1 + spent * (name == item.name), needed, objections)


def _objections_to_drinking(scene: Scene, command: UseItem, drinker: int) -> Iterator[Refusal]:
    id = command.character
    if scene[id].is_down and not scene.is_fighting(id):
        yield Refusal("down", msg("potions.down", name=scene[id].name), "character")
    if command.count > 1 and scene.is_fighting(id):
        yield Refusal("too_slow", msg("potions.one_at_a_time"), "count")
    if drinker != id:
        if scene.is_fighting(id) or scene.is_fighting(drinker):
            yield from objections_to_reaching(scene, id, drinker)
        if not scene[drinker].is_down:
            yield from objections_to_taking(scene, drinker)
    if "dead" in scene[drinker].conditions:
        yield Refusal("dead", msg("healing.dead", name=scene[drinker].name), "to")


def spell_on(scene: Scene, id: int, scroll: Scroll) -> Spell | None:
    """As the GM's book or the catalog has it, or else as the reader's own sheet does."""
    if ruled := on_a_scroll(book_of(scene.archive), scroll.spell):
        is_known = entry_for(ruled)
        return as_played(replace(ruled, level=scroll.skill)) if is_known else None
    if grimoire.entry_named(scroll.spell):
        is_divine = scroll.reader == "cleric"
        return as_played(Spell(scroll.spell, scroll.skill, divine=is_divine))
    known = (each for each in scene.sheet(id).spells if each.name.lower() == scroll.spell.lower())
    return next((replace(each, level=scroll.skill) for each in known), None)


def _full_energy(sheet: Sheet, spell: Spell) -> int | None:
    """What a scroll holds, if it does not say: the most that Magery 1 could put into it."""
    amounts = energies(spell, played.use_of(sheet, spell), 1)
    return amounts and (amounts.most or amounts.least)


def plan_reading(
    scene: Scene, command: UseItem, item: Item, scroll: Scroll, spell: Spell
) -> Reading:
    """It takes twice as long, and no skill makes it cheaper (M57)."""
    id, sheet = command.character, scene.sheet(command.character)
    most = scroll.energy or _full_energy(sheet, spell)
    script = Script(spell, most or 1)  # so a missile is whole as soon as it is read
    _require_charges(scene, id, item, 1)
    energy = command.energy or (most if scroll.charged else scroll.energy)
    cast = Cast(
        character=id,
        spell=spell.name,
        targets=(command.to,) if command.to else (),
        energy=energy,
        radius=command.radius,
        dice=command.dice,
        turn=command.turn,
    )
    usual = plan_spell(scene, cast, script).casting
    if energy is None:
        energy = suggesting.suggested(scene, cast, usual, script)
        cast = replace(cast, energy=min(energy, most or energy))
        usual = plan_spell(scene, cast, script).casting
    cost = 0 if scroll.charged else usual.energy * usual.factor
    cast = replace(cast, cost=cost, seconds=SCROLL_TIME * usual.seconds)
    objections = []
    if not can_read(sheet, scroll):
        reader = scroll.reader
        message = msg(
            f"potions.not_a.{reader}" if reader else "potions.no_magic", name=scene[id].name
        )
        objections.append(Refusal("no_magic", message, "item"))
    least = plan_spell(scene, replace(cast, radius=None), script).casting if cast.radius else usual
    is_wider = scroll.charged and usual.radius > least.radius
    is_too_wide = is_wider and usual.energy * usual.factor > (most or 0)
    if most and (usual.energy > most or is_too_wide):
        message = msg("potions.holds_less", item=item.name, most=most)
        objections.append(Refusal("too_much_energy", message, "energy"))
    return Reading(script, cast, plan_spell(scene, cast, script), objections)
