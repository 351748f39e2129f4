"""Reads an attack's powers from its damage, its modifiers, its notes and its name."""

import re

from campaigns.importers.attacks.afflictions import affliction, afflicts
from campaigns.importers.attacks.mode import Mode, Modifier
from campaigns.importers.attacks.modifiers import listed_in, play, rank
from campaigns.importers.attacks.phrases import phrases_in
from campaigns.importers.attacks.powers import Powers
from campaigns.importers.text import one_line
from rules.catalog.properties import Property, in_name, listed_as, sources_in
from rules.damage.effects import Rider
from rules.damage.notation import read_start
from rules.damage.riders import FOLLOW_UP, split_notes, written
from rules.damage.types import MODIFIER_SPELLINGS
from rules.damage.wordings import condition_listed
from rules.elements.facts import SOURCES

AURA = re.compile(r"\baura\b", re.I)
_OF_A_POISON = ("Resist", "Cyclic", "Contact", "Respiratory", "Blood")
_MOST_CLAUSES = 40  # of a note, in which a property is looked for


def powers_of(mode: Mode) -> Powers:
    mode.title = mode.title or mode.name
    read = written(mode.damage)
    notes, riders = split_notes(one_line(mode.notes).rstrip("."))
    powers = Powers(
        notes=notes, riders=list(riders), resist=read.resist, cycles=read.cycles, every=read.every
    )
    modifiers = [each for each in mode.modifiers if each.name]
    if afflicts(mode):
        rider, modifiers = affliction(mode, modifiers)
        powers.riders.insert(0, rider)
    properties, modifiers = _properties(mode, modifiers)
    implied = _implied(mode, modifiers)
    left = _played(powers, mode, modifiers, implied)
    if powers.manner == "emanation" and not powers.area:
        powers.manner, left = None, [*left, Modifier("Emanation")]
    if mode.owner != "item":  # an Innate Attack's modifiers change what it does; an item's seldom
        words = (text for each in left for text in _told(each, mode))
        powers.unplayed = [each for each in dict.fromkeys(words) if each not in powers.notes]
    if read.remark or (read.radius and not powers.area):
        powers.unplayed.append(mode.damage)
    _add_properties(powers, mode, properties)
    return powers


def _implied(mode: Mode, modifiers: list[Modifier]) -> list[Modifier]:
    """An aura that fills an area needs no touch, so it is played as an emanation.

    So is an area that has no range and no skill.
    """
    implied = []
    if radius := written(mode.damage).radius:
        implied.append(Modifier("Area Effect", notes=str(radius)))
    is_named = mode.owner == "trait" and not mode.muscle and AURA.search(mode.names)
    is_an_aura = is_named or any(each.name == "Aura" for each in modifiers)
    is_unaimed = mode.owner == "trait" and not (mode.ranged or mode.muscle or mode.level > 0)
    has_an_area = any(each.name.startswith("Area") for each in modifiers + implied)
    if has_an_area and (is_an_aura or is_unaimed):
        implied.append(Modifier("Emanation"))
    elif is_named and not (mode.ranged and mode.level > 0):
        implied.append(Modifier("Aura"))
    return implied


def _played(
    powers: Powers, mode: Mode, modifiers: list[Modifier], implied: list[Modifier]
) -> list[Modifier]:
    """Takes what is played out of the notes, and gives the modifiers that are not."""
    said = _said(powers.notes, mode, powers)
    for brackets in re.findall(r"\([^()]*\)", mode.title)[:3]:
        implied += _said(brackets, mode, powers)
    left = []
    for each in sorted(dict.fromkeys([*implied, *said, *modifiers]), key=rank):
        is_played = play(powers, mode, each)
        if is_played and said.get(each):
            notes = powers.notes.replace(said[each], "", 1)
            powers.notes = notes.replace("; ; ", "; ").strip(" .,;")
        elif not is_played and each not in said and each not in implied:
            left.append(each)
    return left


def _said(text: str, mode: Mode, powers: Powers) -> dict[Modifier, str]:
    """Beside a solid blow, a roll to resist is about a poison on it, and so may other words be."""
    found = list(phrases_in(text))
    spent = {words.strip(" .,;") for _, words in found}
    found += [(each, words) for each, words in listed_in(text) if words not in spent]
    has_a_rider = powers.riders or "follow" in powers.notes.lower()
    barred = (*_OF_A_POISON, *["Ignore"] * bool(has_a_rider)) if mode.is_solid else ()
    return {each: words for each, words in found if not each.name.startswith(barred)}


def _told(modifier: Modifier, mode: Mode) -> tuple[str, ...]:
    """`split_damage` finds an Explosion or a condition in the notes, if it stands alone there."""
    if mark := MODIFIER_SPELLINGS.get(modifier.name.lower()):
        read = read_start(mode.damage)
        more = (f"{modifier.name} {modifier.level}",) * (modifier.level > 1)
        return more if read and mark in read[0].modifiers else (modifier.name, *more)
    is_a_condition = not modifier.name.startswith("Secondary") and condition_listed(modifier.name)
    return (modifier.name if is_a_condition and len(modifier.notes) > 20 else modifier.text,)


def _properties(mode: Mode, modifiers: list[Modifier]) -> tuple[list[Property], list[Modifier]]:
    """With the modifiers that are more than that."""
    is_solid, left = mode.is_solid, []
    found = [*in_name(mode.names, is_solid)]
    if not (found or is_solid) and mode.owner == "trait":
        found += in_name(mode.heading, is_solid)
    for each in modifiers:
        if each.name.startswith(("Hazard", "Power Modifier", "Material")):
            named = _listed(each.text, is_solid)
        else:
            named = _listed(each.name, is_solid)[:1] if mode.owner == "item" else []
            named = named or list(filter(None, [listed_as(each.name, is_solid)]))
        found += named
        left += [each] if not named or each.name.lower() in MODIFIER_SPELLINGS else []
    if not re.search("(?i)follow|linked", f"{mode.notes} {mode.remarks}"):
        found += _listed(mode.notes, is_solid) + _listed(mode.remarks, is_solid)
    return found, left


def _listed(text: str, is_solid: bool) -> list[Property]:
    clauses = re.split(r"[,;:.()\n]", text, maxsplit=_MOST_CLAUSES)[:_MOST_CLAUSES]
    return list(filter(None, (listed_as(each, is_solid) for each in clauses if each)))


def _add_properties(powers: Powers, mode: Mode, properties: list[Property]) -> None:
    sources = {*powers.sources, *mode.stated, *sources_in(properties)}
    sources |= {"magic"} if mode.owner == "spell" else set()
    powers.sources = tuple(each for each in SOURCES if each in sources)
    if not any(each.damage for each in powers.riders):  # or the file has given it already
        added = (each for each in dict.fromkeys(properties) if each.follow_up)
        powers.riders += (Rider(FOLLOW_UP, damage=e.follow_up, sources=e.sources) for e in added)
    if listed_as(powers.notes, mode.is_solid) and powers.notes.lower() not in MODIFIER_SPELLINGS:
        powers.notes = ""
