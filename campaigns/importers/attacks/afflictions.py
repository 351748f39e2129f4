"""An Affliction whose roll to resist is not in its damage, but in its level (B35)."""

import re

from campaigns.importers.attacks.mode import Mode, Modifier
from campaigns.importers.attacks.phrases import phrases_in
from campaigns.importers.text import number_in
from rules.damage.effects import Effect, Resistance, Rider
from rules.damage.notation import read_start
from rules.damage.riders import written
from rules.damage.wordings import condition_listed, is_a_stun, resistance_in
from rules.elements.kinds import ReminderElement

_PENALTY = re.compile(r"(DX|IQ) Penalty", re.I)
_UNNAMED = re.compile(r"(HT|ST) Penalty|(Gives|Negates) ", re.I)
_HARDEST = -30


def afflicts(mode: Mode) -> bool:
    read = written(mode.damage)
    is_named = mode.name.startswith("Affliction") or (mode.damage and not read.own)
    return bool(is_named and not (read.riders or read_start(read.own)))


def affliction(mode: Mode, modifiers: list[Modifier]) -> tuple[Rider, list[Modifier]]:
    """With the modifiers that are left. It has one effect: the first that they name."""
    name = mode.title.strip()[:100] or mode.name[:100]
    left, effect, stuns, divisor = [], None, False, 1.0
    resist = Resistance("ht", max(1 - mode.levels, _HARDEST))
    said = (each.notes for each, _ in phrases_in(mode.notes) if each.name == "Resistible")
    resist = resistance_in(next(said, "")) or resist
    for each in modifiers:
        if is_a_stun(each.name):
            stuns = True
        elif each.name.startswith("Resist") and (roll := resistance_in(each.text)):
            resist = roll
        elif each.name.startswith("Based on") and (roll := resistance_in(each.text)):
            resist = Resistance(roll.attribute, resist.modifier)
        elif each.name.startswith("Armor Divisor"):
            stated = number_in(each.text.removeprefix("Armor Divisor").strip(" ,("))
            divisor = min(max(stated or 1, 0.01), 1000)
            left += [] if stated else [each]
        elif not effect and (effect := _effect_of(each, name)):
            left += [each] if _is_a_reminder(effect) else []
        else:
            left.append(each)
    effect = effect or condition_listed(f"{mode.title}, {mode.usage}, {mode.notes}")
    stuns = stuns or not effect
    rider = Rider(name, "linked", resist=resist, armor_divisor=divisor, effect=effect, stuns=stuns)
    return rider, left


def _effect_of(modifier: Modifier, name: str) -> Effect | None:
    if penalty := _PENALTY.fullmatch(modifier.name):
        amount = -min(max(modifier.level, 1), 100)
        return Effect(name, dx=amount) if penalty[1].upper() == "DX" else Effect(name, iq=amount)
    if modifier.name.startswith(("Secondary", "Symptom", "Side Effect")):
        return None
    named = condition_listed(modifier.text.removeprefix("Gives "))
    reminder = ReminderElement(on="begins", text=modifier.text[:200])
    return named or (Effect(name, elements=(reminder,)) if _UNNAMED.match(modifier.name) else None)


def _is_a_reminder(effect: Effect) -> bool:
    return bool(effect.elements) and all(isinstance(e, ReminderElement) for e in effect.elements)
