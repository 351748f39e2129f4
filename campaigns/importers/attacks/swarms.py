"""Whether a character is a swarm (B461). Few files have a trait for it."""

import re
from collections.abc import Iterable

from campaigns.importers.draft import Draft
from campaigns.importers.text import one_line
from campaigns.importers.traits import wording_of
from rules.catalog.trait import Trait

SWARM, TINY = "Swarm", "Tiny Swarm"
SWARM_NAME = re.compile(r"swarm(?: attacks?)?(?: ?\(.*)?", re.I)
_INJURY = r"[0-9]{1,3} (?:HP|hit points|points)\b"
_DISPERSES = re.compile(
    rf"(?:\A|[.!:] )(?:(?:(?:a|the|this|each|one) )?swarm [^.]{{0,40}}"
    rf"(?:{_INJURY}[^.]{{0,40}}dispers|dispers[^.]{{0,40}}{_INJURY})"
    rf"|dispersed? (?:after|by|at) [^.]{{0,20}}{_INJURY})",
    re.I,
)
_ANOTHER = re.compile(r"\b(?:summon|conjur|releas)", re.I)
_TINY = re.compile(
    r"\b(?:insect|bee|wasp|hornet|ant|termite|flea|gnat|midge|locust|fly|flie|mosquitoe?)s?\b", re.I
)


def mark_tiny(draft: Draft) -> None:
    """A swarm of insects, unless its attack has a rule of its own for DR."""
    names = {each.name for each in draft.traits}
    is_named = SWARM in names and TINY not in names and _TINY.search(draft.name)
    if is_named and not any(re.search(r"\bDR\b", f"{x.notes} {x.remarks}") for x in draft.modes):
        draft.traits.append(Trait(TINY, modifiers=()))


def mark_swarm(draft: Draft, notes: Iterable[str] = ()) -> None:
    """Gives it the trait. A note counts if it says what disperses it."""
    if any(each.name == SWARM for each in draft.traits):
        return
    names = [each.name for each in draft.traits] + [
        name for each in draft.modes if each.owner != "spell" for name in (each.name, each.usage)
    ]
    is_diffuse = any(
        "diffuse" in f"{each.name} {wording_of(each)}".lower() for each in draft.traits
    )
    if (
        any(map(SWARM_NAME.fullmatch, names))
        or (is_diffuse and re.search(r"\bswarm\b", draft.name, re.I))
        or any(_DISPERSES.search(one_line(each)) and not _ANOTHER.search(each) for each in notes)
    ):
        draft.traits.append(Trait(SWARM, modifiers=()))
