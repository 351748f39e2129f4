"""All that a form needs to offer, for a GM to build a trait or to bind a name."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, TypeVar, get_args

from msgspec import Struct

from rules.catalog import describing, entries
from rules.catalog.listing import CatalogTrait, listed_traits
from rules.catalog.subjects import vocabulary
from rules.core.message import Words, msg
from rules.damage import vetting
from rules.elements.facts import FAMILIES
from rules.elements.hooks import Flag, Hook, Moment
from rules.elements.kinds import Resisted, Status

K = TypeVar("K", bound=str)
Group = Literal[
    "rolls", "dealing", "taking", "dying", "resting", "acting", "powers", "body", "enduring",
    "doing", "seeing", "moving", "fighting",
]  # fmt: skip
Family = Literal[
    "damage", "source", "part", "wound", "attack", "weapon", "defense", "check", "against",
    "self", "has",
]  # fmt: skip

# The first of each group, as `hooks.py` has them.
_HOOK_GROUPS: dict[Hook, Group] = {
    "attack": "rolls", "damage": "dealing", "dr": "taking", "death": "dying",
    "healing": "resting", "move": "acting", "night_vision": "seeing", "legs": "moving",
    "magery": "powers",
}  # fmt: skip
_FLAG_GROUPS: dict[Flag, Group] = {
    "unliving": "body", "sees_in_dark": "seeing", "free_accuracy": "fighting",
    "immune": "enduring", "tireless": "resting", "no_action": "doing",
}  # fmt: skip


class NamedChoice(Struct, frozen=True):
    id: str
    name: Words


class KeyChoice(NamedChoice, frozen=True):
    """A hook, a flag or a moment: the `kinds` of element that it takes, and the facts known there.

    One that is `switched` comes only to an element that is. Facts in `never` are not true there.
    """

    kinds: tuple[str, ...]
    families: tuple[str, ...]
    group: Words = ""
    switched: bool = False
    never: tuple[str, ...] = ()


class FactFamily(NamedChoice, frozen=True):
    facts: tuple[NamedChoice, ...]


class TraitVocabulary(Struct, frozen=True):
    """`statuses` can be given, as `conditions` can, but not cured.

    An entry's details may name `subjects` that it is against, or `weapons` that it is for.
    """

    hooks: tuple[KeyChoice, ...]
    flags: tuple[KeyChoice, ...]
    moments: tuple[KeyChoice, ...]
    families: tuple[FactFamily, ...]
    healed: tuple[str, ...]  # the families that an element which heals may ask for
    rolls: tuple[NamedChoice, ...]
    conditions: tuple[NamedChoice, ...]
    statuses: tuple[NamedChoice, ...]
    entries: tuple[CatalogTrait, ...]
    subjects: tuple[str, ...]
    weapons: tuple[str, ...]


def _grouped(keys: tuple[K, ...], firsts: dict[K, Group]) -> Iterator[tuple[K, Words]]:
    group = next(iter(firsts.values()))
    for key in keys:
        group = firsts.get(key, group)
        yield key, msg(f"trait_form.group.{group}")


def _choice(id: Hook | Flag, name: Words, kinds: tuple[str, ...], group: Words) -> KeyChoice:
    return KeyChoice(id, name, kinds, vetting.families_at(id), group, never=vetting.never_at(id))


def _moment(id: Moment) -> KeyChoice:
    kinds = ("reminder",) if id in vetting.ONLY_TO_REMIND else ("grant", "reminder")
    name, families = describing.moment_name(id), vetting.families_at(id)
    return KeyChoice(id, name, kinds, families, switched=id in vetting.OF_AN_EFFECT)


def _family(id: str) -> FactFamily:
    facts = (f"{id}:{each}" for each in FAMILIES[id])
    named = tuple(NamedChoice(each, describing.fact_name(each)) for each in facts)
    return FactFamily(id, msg(f"trait_form.family.{id}"), named)


def _conditions(ids: tuple[str, ...]) -> tuple[NamedChoice, ...]:
    return tuple(NamedChoice(id, describing.condition_name(id)) for id in ids)


@cache
def trait_vocabulary() -> TraitVocabulary:
    return TraitVocabulary(
        hooks=tuple(
            _choice(id, describing.hook_name(id), vetting.arithmetic_at(id), group)
            for id, group in _grouped(get_args(Hook), _HOOK_GROUPS)
        ),
        flags=tuple(
            _choice(id, describing.flag_name(id), ("flag",), group)
            for id, group in _grouped(get_args(Flag), _FLAG_GROUPS)
        ),
        moments=tuple(_moment(id) for id in get_args(Moment) if id != vetting.ONLY_WITH_A_DURATION),
        families=tuple(map(_family, FAMILIES)),
        healed=vetting.families_at("periodic"),
        rolls=tuple(NamedChoice(id, describing.roll_name(id)) for id in get_args(Resisted)),
        conditions=_conditions(tuple(entries.conditions())),
        statuses=_conditions(get_args(Status)),
        entries=listed_traits(),
        subjects=tuple(each.names[0] for each in vocabulary().subjects.values() if each.facts),
        weapons=tuple(names[0] for names in entries.tables("weapons.toml")["kinds"].values()),
    )
