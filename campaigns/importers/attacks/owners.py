"""Which traits are an attack on the sheet, and which should be one and are not."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from campaigns.importers.attacks.mode import Mode
from campaigns.importers.traits import listed
from rules.catalog import entries
from rules.catalog.names import entry_named, plain
from rules.catalog.trait import Trait

# A trait with one of these in its name is an attack and no more. A "Ghost Form" may have one too.
_ONLY_AN_ATTACK = re.compile(
    r"\b(?:attack|aura|beam|bite|blast|bolt|breath|claw|fang|gaze|jet|ray|spit|spray|sting|stinger"
    r"|strike|touch|venom)s?\b"
)
_PLAIN_USAGES = {"", "attack", "melee", "ranged", "primary"}


def with_their_attacks(
    traits: tuple[Trait, ...], modes: list[Mode], played: Collection[int], idle: Collection[int]
) -> Iterator[Trait]:
    """Of the `modes`, by their places, the rules roll those `played`. The `idle` are no attack."""
    owned, under = defaultdict(list), defaultdict(list)
    for nth, mode in enumerate(modes):
        if mode.owner == "trait" and nth not in idle:
            owned[_key(mode.title or mode.name)].append(nth)
            under[_key(mode.heading)].append(nth)
    counts = Counter(_key(each.name) for each in traits)
    others = (each for each in modes if not (each.item or each.owner == "spell"))
    strays = (each for each in others if _key(each.title or each.name) not in counts)
    # An Innate Attack may be listed under a name of its own.
    has_a_stray = any(each.ranged or not each.is_solid for each in strays)
    for trait in traits:
        key, id = _key(trait.name), entry_named(trait.name)
        own = [nth for nth in owned.get(key, ()) if counts[key] == 1 or _fits(modes[nth], trait)]
        if not own and _ONLY_AN_ATTACK.search(key):  # a heading, with its Innate Attack under it
            own = under.get(key, [])
        is_played = bool(own) and all(nth in played for nth in own)
        if id is None:
            is_all = not trait.situations and all(_is_all_of(modes[nth], key) for nth in own)
            yield replace(trait, has_attack=True) if is_played and is_all else trait
        elif entries.traits()[id].is_attack and (own or not has_a_stray):
            yield replace(trait, has_attack=is_played)
        else:
            yield trait


def _key(name: str) -> str:
    return plain(listed(name).name)


def _fits(mode: Mode, trait: Trait) -> bool:
    """For a sheet with several traits of one name."""
    named = {each.name for each in trait.modifiers or ()}
    return all(each.name.strip() in named for each in mode.modifiers if each.name)


def _is_all_of(mode: Mode, name: str) -> bool:
    usage = plain(mode.usage)
    is_alike = not set(usage.split()).isdisjoint(name.split())
    return is_alike or usage in _PLAIN_USAGES or bool(_ONLY_AN_ATTACK.search(name))
