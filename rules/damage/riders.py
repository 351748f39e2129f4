"""Afflictions, linked damage and follow-ups, as weapon tables and notes write them."""

import re
from contextlib import suppress

from rules.catalog import entries
from rules.core.message import Words, msg
from rules.damage.conditions import condition
from rules.damage.effects import Effect, Resistance, Rider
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


def _stated_effect(notes: str) -> Effect | None:
    """Of "Irritant (Coughing)", the later word says more."""
    named = {name.lower(): id for id, each in entries.conditions().items() for name in each.names}
    words = [each.strip().lower() for each in re.split(r"[;,:().]", notes)]
    return next((condition(named[each]) for each in reversed(words) if each in named), None)


def split_damage(name: Words, text: str, notes: str = "") -> tuple[str, tuple[Rider, ...]]:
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
            damage = damage_text(read_damage(linked))
            return own, (Rider(msg("rider.linked_damage"), "linked", damage),)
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
