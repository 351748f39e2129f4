"""A gas, and the symptoms of those who do not resist it (B439)."""

from typing import get_args

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.clock import periodic_rolls
from combat.engine.features.effects import bearing
from combat.engine.features.effects.events import EffectsAged, Exposed
from combat.engine.features.effects.lasting import begin_effect
from combat.engine.features.effects.steps import ResistSymptom
from combat.engine.features.prompts.steps import InTurn, Together
from combat.engine.features.traits import immunity
from combat.engine.secrecy.concealment import is_on_stage
from combat.engine.table import Table
from rules.core.message import msg
from rules.damage.conditions import condition as named
from rules.damage.effects import Effect, Sources, Symptom, seconds_for

_OF_A_GAS: Sources = ("poison",)
_BESIDE_THE_POINT = ("name", "entry", "sources", "elements")


def expose(table: Table) -> Steps:
    """Whoever has come to be in a gas, in whatever way, rolls once against each symptom."""
    has_gas = any(each.effect.symptoms for each in table.game.effects.values())
    if not has_gas or table.exchange in table.game.waiting_exchanges:
        return ()
    for each in list(table.game.effects.values()):
        if each.age and is_kept_up(table, each):  # he is back in it, so its minutes start again
            table.emit(EffectsAged((each.id,), -each.age), audience=GM_ONLY)
    # The unseen come last, so that they never take a die that was typed for someone else.
    living = sorted(periodic_rolls.living(table), key=lambda id: not is_on_stage(table, id))
    fates = tuple(InTurn(steps) for id in living if (steps := _inhale(table, id)))
    return fates if table.dice.entered or not fates else (Together(fates),)


def _inhale(table: Table, id: int) -> Steps:
    steps: Steps = ()
    for gas in bearing.lastings_on(table, id, "symptoms"):
        if id not in gas.exposed:
            table.emit(Exposed(gas.id, id), id, audience=GM_ONLY)
            name, roll = gas.effect.name, gas.effect.resist
            sources = gas.effect.sources or _OF_A_GAS
            if immunity.shrugs_off(table, id, name, sources):
                continue
            total = (
                rolls.resist(table, id, roll.attribute, name, roll.modifier, sources)
                if roll
                else None
            )
            symptoms = dict.fromkeys(gas.effect.symptoms)
            steps += tuple(ResistSymptom(id, each, total) for each in symptoms)
    return steps


def resist(table: Table, step: ResistSymptom) -> Steps:
    id, symptom = step.character, step.symptom
    has_it = symptom in map(_symptom_of, bearing.effects_on(table, id))
    if has_it or "dead" in table[id].conditions or immunity.is_spared(table, id, named(symptom)):
        return ()
    verdict = step.score and rolls.roll(table, id, "resist", step.score, msg(f"symptom.{symptom}"))
    if not (verdict and verdict.passed):
        seconds = seconds_for(verdict.margin if verdict else 0)
        begin_effect(table, id, replace(named(symptom), seconds=seconds))
    return ()


def is_kept_up(scene: Scene, lasting: Lasting) -> bool:
    """A symptom does not begin to wear off until he is out of the gas."""
    id, symptom = lasting.character, _symptom_of(lasting.effect)
    if id is None or symptom is None:
        return False
    return any(symptom in each.symptoms for each in bearing.effects_on(scene, id, "symptoms"))


def _symptom_of(effect: Effect) -> Symptom | None:
    """By what it does, since one that the GM has placed is named in his own language."""
    alike = (
        symptom
        for symptom in get_args(Symptom)
        if (usual := named(symptom))
        == replace(
            effect, seconds=None, **{each: getattr(usual, each) for each in _BESIDE_THE_POINT}
        )
    )
    return next(alike, None)
