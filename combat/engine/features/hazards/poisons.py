"""What a poison or a disease has besides a rider's cycles: delay, symptoms and care (B437-439)."""

from typing import Any

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.effects import lasting
from combat.engine.features.effects.steps import Afflict
from combat.engine.features.hazards.events import AilmentsChanged, Dosed
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from combat.engine.values.ailments import Ailment
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import Score
from rules.catalog import entries
from rules.core.message import Words, msg
from rules.damage import effects
from rules.damage.effects import Effect, Rider
from rules.damage.notation import NotationError
from rules.health.poisons import Poison, PoisonName, delay_for, poisons, rider_of, stage_at


def name_of(poison: PoisonName) -> Words:
    return msg(f"poison.{poison}")


def asked_for(name: PoisonName | None, own: Poison | None, doses: int) -> tuple[Poison, Rider]:
    if name and not own:
        return poisons()[name], rider_of(poisons()[name], name_of(name), doses)
    if name or not own:
        raise Refusal("bad_poison", msg("hazards.poison_or_own"), "poison")
    if own.condition and own.condition not in entries.conditions():
        message = msg("effect_field.entry.unknown", name=own.condition)
        raise Refusal("bad_poison", message, "own.condition")
    try:
        rider = rider_of(own, own.name.strip(), doses)
        effects.vet(rider)
    except NotationError as error:
        raise Refusal("bad_notation", error.message, "own.damage") from None
    except effects.EffectError as error:
        raise Refusal("bad_poison", error.message, "own") from None
    return own, rider


def dose(scene: Scene, id: int, rider: Rider) -> Afflict:
    """It is already in him, past any armor."""
    place = scene.sheet(id).body.center.id
    blow = Blow(target=id, cause=rider.name, damage="", location=place, secondary=True)
    return Afflict(blow, rider, True, True)


def incubate(table: Table, id: int, rider: Rider) -> Steps:
    """Its delay is an effect, which whatever ends a poison can end."""
    seconds, due = delay_for(rider.delay, table.sheet(id).sm), replace(rider, delay=0)
    if not seconds:
        return (dose(table, id, due),)
    effect, name = table.next_seq, msg("hazards.incubating", poison=rider.name)
    lasting.begin_effect(table, id, Effect(name, seconds, sources=rider.sources))
    if effect in table.game.effects:
        table.emit(Dosed(id, effect, due), id, audience=GM_ONLY)
    return ()


def at_work(scene: Scene, id: int) -> list[Lasting]:
    """The poisons and diseases that are still to do him harm."""
    return [
        each
        for each in scene.effects.placed_on[id]
        if (each.dose or each.effect.harm) and {"poison", "disease"} & {*each.effect.sources}
    ]


def called(course: Lasting) -> Words:
    return course.dose.name if course.dose else course.effect.name


def ailment_of(scene: Scene, id: int, name: Words) -> Ailment:
    return next((each for each in scene[id].ailments if each.name == name), Ailment(name))


def note(table: Table, id: int, name: Words, **changes: Any) -> None:
    before = ailment_of(table, id, name)
    if (after := replace(before, **changes)) != before:
        others = (each for each in table[id].ailments if each.name != name)
        table.emit(AilmentsChanged(id, (*others, after)), id, audience=GM_ONLY)


def aided(scene: Scene, id: int, name: Words, total: Score) -> Score:
    """A roll to resist it, with what treatment has added."""
    for aid in ailment_of(scene, id, name).aids:
        total = total.plus(aid.label, aid.value)
    return total


def worsen(table: Table, blow: Blow, injury: int) -> None:
    id, ailment = blow.target, ailment_of(table, blow.target, blow.cause)
    if ailment.stages and blow.secondary:
        note(table, id, ailment.name, lost=ailment.lost + injury)
        _show(table, id, ailment_of(table, id, ailment.name))


def _show(table: Table, id: int, ailment: Ailment) -> None:
    """Its symptoms go as he heals, and his other wounds heal first."""
    most = table.sheet(id).hp
    lost = min(ailment.lost, max(most - table[id].hp, 0))
    stage, name = stage_at(ailment.stages, lost, most), msg("hazards.symptoms", poison=ailment.name)
    note(table, id, ailment.name, lost=lost, stage=stage)
    if stage == ailment.stage:
        return
    for each in list(table.effects.placed_on[id]):
        if each.effect.name == name:
            lasting.end_effect(table, each.id)
    if stage:  # it tells of his HP
        shown = Effect(name, dx=stage.dx, iq=stage.iq, secret=not has_open_numbers(table, id))
        lasting.begin_effect(table, id, shown)


def show_symptoms(table: Table, id: int) -> None:
    for each in table[id].ailments:
        _show(table, id, each)


def review(table: Table, id: int) -> None:
    """One is forgotten once it neither works nor shows, unless a roll against it may be waiting."""
    show_symptoms(table, id)
    working = [called(each) for each in at_work(table, id)]
    left = tuple(each for each in table[id].ailments if each.stage or each.name in working)
    if left != table[id].ailments and not table.game.prompts:
        table.emit(AilmentsChanged(id, left), id, audience=GM_ONLY)
