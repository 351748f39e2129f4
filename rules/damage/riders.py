"""Afflictions, linked damage and follow-ups, as weapon tables and notes write them."""

import re
from contextlib import suppress

from rules.core.scores import STUNNED_DEFENSE
from rules.damage.effects import SYMPTOMS, Effect, Resistance, Rider
from rules.damage.notation import NotationError, read_damage
from rules.damage.types import damage_text

_DIVISOR = r"\(\s*([1-9][0-9]{0,2}|0?\.[1-9])\s*\)"
_AFFLICTION = re.compile(
    rf"(?:{_DIVISOR}\s*)?(ht|will)\s*+([-+]\s*[0-9]{{1,2}})?\s*+(?:{_DIVISOR})?\s*aff\.?", re.I
)
_FOLLOW_UP = re.compile(
    r"follow-?up:?\s+(?P<damage>[0-9][^,;.]{0,30}?)"
    r"(?: damage)?(?: (?:(?:every|per) second )?"
    r"for (?P<cycles>[1-9][0-9]{0,2}) (?:seconds|one-second cycles))?"
    r"(?: \((?P<resist>HT)(?P<modifier>[-+][0-9]{1,2})? to resist\))?\s*(?:[,;.]|$)",
    re.I,
)
# What an Affliction's enhancements make of it (B36, B428-429).
_INCAPACITATING = (
    "Agony", "Choking", "Coma", "Daze", "Ecstasy", "Heart Attack", "Incapacitation", "Paralysis",
    "Retching", "Seizure", "Sleep", "Unconsciousness",
)  # fmt: skip
_LEFT_TO_THE_GM = (
    "Advantage", "Attribute Penalty", "Disadvantage", "Drunk", "Euphoria", "Hallucinating",
    "Irritant", "Moderate Pain", "Nauseated", "Negated Advantage", "Severe Pain", "Terrible Pain",
    "Tipsy",
)  # fmt: skip
_HELPLESS = (Effect(name, defense=STUNNED_DEFENSE, no_action=True) for name in _INCAPACITATING)
_STATED = {each.name.lower(): each for each in (*_HELPLESS, *map(Effect, _LEFT_TO_THE_GM))}
_STATED.update(SYMPTOMS.items())


def _stated_effect(notes: str) -> Effect | None:
    """Of "Irritant (Coughing)", the later word says more."""
    words = [each.strip().lower() for each in re.split(r"[;,:().]", notes)]
    return next((_STATED[each] for each in reversed(words) if each in _STATED), None)


def split_damage(name: str, text: str, notes: str = "") -> tuple[str, tuple[Rider, ...]]:
    """The attack's own damage (none for `HT-4(2) aff`), and what is linked to it.

    An affliction stuns, unless the attack's `notes` name another effect (B35).
    """
    if found := _AFFLICTION.fullmatch(text.strip()):
        before, attribute, modifier, after = found.groups("")
        bonus = int("".join(modifier.split()) or 0)
        resist = Resistance("will" if attribute.lower() == "will" else "ht", bonus)
        effect, divisor = _stated_effect(notes), float(before or after or 1)
        affliction = Rider(
            name, "linked", resist=resist, armor_divisor=divisor, effect=effect, stuns=not effect
        )
        return "", (affliction,)
    own, _, linked = text.partition(" and linked ")
    with suppress(NotationError):
        if linked:
            return own, (Rider("Linked damage", "linked", damage_text(read_damage(linked))),)
    return text, ()


def split_notes(notes: str) -> tuple[str, tuple[Rider, ...]]:
    """The other notes, and the rider in `Follow-Up: 1d cor every second for 5 seconds`."""
    if found := _FOLLOW_UP.search(notes):
        with suppress(NotationError):
            damage = damage_text(read_damage(found["damage"]))
            resist = Resistance("ht", int(found["modifier"] or 0)) if found["resist"] else None
            rider = Rider(
                "Follow-up", damage=damage, cycles=int(found["cycles"] or 1), resist=resist
            )
            return notes.replace(found[0], "").strip(), (rider,)
    return notes, ()
