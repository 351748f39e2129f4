"""A stated figure such as "22 vs. fire", as the traits that bring it about."""

from collections.abc import Iterator, Mapping, Sequence

from campaigns.importers import own_dr
from rules.catalog.trait import Trait
from rules.damage.body import Body
from rules.damage.types import ABBREVIATIONS, DamageType, sources_of
from rules.elements.facts import Facts, facts


def lacking(
    wanted: Mapping[str, int], against: str, traits: Sequence[Trait], body: Body
) -> dict[str, int]:
    """So much more DR is `wanted` against that, or less, at each id. His traits may give it."""
    blows = [_blow(each) for each in own_dr.harms_in(against)]
    elements = [x for trait in traits for x in own_dr.dr_elements(trait) if not x.in_sheet]
    giving = [[each for each in elements if each.when.holds(blow)] for blow in blows]
    left = {}
    for place in (each for each in body.locations if each.id in wanted):
        given = (sum(x.value for x in each if own_dr.covers(x.places, place)) for each in giving)
        rest = wanted[place.id] - max(given, key=abs, default=0)
        left[place.id] = rest if rest * wanted[place.id] > 0 else 0
    return left


def _blow(fact: str) -> Facts:
    """Fire is most often burning, and burning most often fire."""
    for kind in DamageType:
        usual = [f"damage:{ABBREVIATIONS[kind]}", *(f"source:{x}" for x in sources_of(kind, ()))]
        if fact in usual:
            return facts(*usual)
    return facts(fact)


def traits_for(amounts: Mapping[str, int], against: str, body: Body) -> Iterator[Trait]:
    for sign in (1, -1):
        alike = {id: amount for id, amount in amounts.items() if amount * sign > 0}
        trait = Trait(own_dr.DR, modifiers=(own_dr.limit(against, sign),))
        yield from own_dr.by_amount(trait, alike, body)
