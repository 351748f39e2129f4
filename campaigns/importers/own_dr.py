"""A character's own DR. His body's figures hold all but the Limited, which its trait adds."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from campaigns.importers.armor import GROUPS, SOFT, Plate
from campaigns.importers.traits import modified, wording_of
from rules.catalog.limits import TO_A_PART
from rules.catalog.names import entry_named
from rules.catalog.reading import read
from rules.catalog.trait import Trait, TraitModifier
from rules.core.message import Message, msg
from rules.damage.body import Body, Location
from rules.damage.body_plans import PARTS, kind_of
from rules.elements.facts import facts
from rules.elements.kinds import BonusElement

DR = "Damage Resistance"
_LONGEST = 400  # characters that are looked at in one text
_AIMED = re.compile(r"(?:only )?(?:vs\.?|versus|against) (.+)|(.+) only", re.I)
_DENIED = re.compile(r"\b(?:not|no|non|except|but|other)\b", re.I)
# By itself, one of these can only be what DR is against. "Magical" or "Wooden" may be what it is.
_HARMS = re.compile(
    r"(?!ice$)(?:(?:fire|heat|cold|ice|acid|electricity|electrical|lightning|crushing|cutting|impaling"
    r"|piercing|burning|corrosion|toxic|and|or|attacks|damage)\b[ /&]*)+",
    re.I,
)
_ONLY_AGAINST = re.compile(
    r"\b(?:limited(?! use)\b\W{0,2}|only (?:vs\.?|against) )[\w /]{1,40}"
    r"|\b(?:vs\.?|against) [\w /]{1,40} only\b",
    re.I,
)
_PARTIAL = re.compile(rf"\b(?:partial|only)\b|{TO_A_PART.pattern}", re.I)
_SPLIT = re.compile(r"([0-9]{1,6})((?:/[0-9]{1,6}){1,9})(\*?)")


def is_dr(trait: Trait) -> bool:
    return entry_named(trait.name) == entry_named(DR)


@lru_cache(maxsize=2048)
def dr_elements(trait: Trait) -> tuple[BonusElement, ...]:
    elements = (row.element for row in read(trait).rows)
    return tuple(each for each in elements if isinstance(each, BonusElement) and each.at == "dr")


def is_limited(trait: Trait) -> bool:
    """To anything at all. If the catalog does not know what that is, the GM is reminded."""
    return is_dr(trait) and not any(each.in_sheet for each in dr_elements(trait))


def has_bane(trait: Trait) -> bool:
    return any(each.value < 0 for each in dr_elements(trait))


def limit(against: str, amount: int = 1) -> TraitModifier:
    """For DR that is so much more against that, or so much less."""
    return TraitModifier("Limited" if amount > 0 else "Bane", notes=against)


def harms_in(text: str) -> tuple[str, ...]:
    """The sources and damage types that it names, as facts."""
    elements = dr_elements(Trait(DR, modifiers=(limit(text[:_LONGEST]),)))
    return tuple(fact for each in elements for fact in each.when.any)


def names_a_source(text: str) -> bool:
    return any(each.startswith("source:") for each in harms_in(text))


def is_only_harms(text: str) -> bool:
    return bool(_HARMS.fullmatch(text.strip()[:_LONGEST]))


def with_its_limit(trait: Trait) -> Trait:
    """ "DR 5 (Fire)", or one with the note "vs. cold only", is Limited without that word."""
    if not is_dr(trait) or is_limited(trait) or has_bane(trait):
        return trait
    name = re.sub(r" (?=vs\b|versus\b|against\b)", ";", trait.name, count=1)
    named = []
    for clause in re.split(r"[()\[\];,]", wording_of(replace(trait, name=name))[:_LONGEST]):
        aimed = _AIMED.fullmatch(clause.strip(" ."))
        subject = aimed[1] or aimed[2] if aimed else clause.strip(" .")
        if (aimed or is_only_harms(subject)) and not _DENIED.search(clause) and harms_in(subject):
            named.append(subject)
    return modified(trait, limit(", ".join(named))) if named else trait


def warn_of_limit(item: str, words: str, warnings: list[Message]) -> None:
    """Only its words say so, and they may be about a part of its DR."""
    found = _ONLY_AGAINST.search(words[:_LONGEST])
    if found and harms_in(found[0]):
        warnings.append(msg("report.limited_item", item=item[:100], words=found[0].strip()))


def covers(places: Collection[str], place: Location) -> bool:
    return place.id in places or place.kind in places if places else place.wounded_as != "eye"


def places_of(covered: Iterable[Location], body: Body) -> tuple[str, ...]:
    """None for all of him. A kind stands for every location of that kind."""
    ids = {each.id for each in covered}
    bare = [each for each in body.locations if each.id not in ids]
    if all(each.wounded_as == "eye" for each in bare):
        return ()
    partly = {each.kind for each in bare}
    names = (x.id if x.kind in partly else x.kind for x in body.locations if x.id in ids)
    return tuple(dict.fromkeys(names))


def placed(trait: Trait, body: Body) -> Trait:
    """With the places that its words name: "Partial (Torso)", "Skull only"."""
    if trait.places or not is_dr(trait):
        return trait
    said = ((x.name, f"{x.name} {x.notes}".strip()) for x in trait.modifiers or ())
    texts = [text for name, text in said if _PARTIAL.search(name) or TO_A_PART.match(text)]
    texts += filter(_PARTIAL.search, re.split(r"[;.]", f"{trait.name};{trait.notes[:_LONGEST]}"))
    for text in texts:
        named, *spared = map(_kinds_in, _DENIED.split(text[:_LONGEST], maxsplit=1))
        covered = [
            place
            for place in body.locations
            if (kind_of(place.kind) in named if named else place.wounded_as != "eye")
            and not any(kind_of(place.kind) in each for each in spared)
        ]
        if places := places_of(covered, body):
            return replace(trait, places=places)
    return trait


def _kinds_in(text: str) -> set[str]:
    words = re.findall("[a-z]+", text.lower())
    return {kind for word in words for kind in GROUPS.get(word, [kind_of(word)]) if kind in PARTS}


def by_amount(trait: Trait, amounts: Mapping[str, int], body: Body) -> Iterator[Trait]:
    """It, once for each of the amounts that it has at these ids, as its level."""
    covered = defaultdict(list)
    for place in body.locations:
        if amount := amounts.get(place.id):
            covered[abs(amount)].append(place)
    for level, places in covered.items():
        yield replace(trait, level=level, places=places_of(places, body))


def shares_of(trait: Trait, body: Body) -> dict[str, int]:
    """What the body's figures should hold of it, by each location's id."""
    if not (elements := [each for each in dr_elements(trait) if each.in_sheet]):
        return {}
    is_all_over = is_a_field(trait)
    return {
        place.id: sum(
            each.value
            for each in elements
            if (each.when.all or is_all_over or covers(trait.places, place))
            and each.when.holds(facts(f"part:{place.wounded_as}"))
        )
        for place in body.locations
    }


def is_a_field(trait: Trait) -> bool:
    """It covers the eyes too (B47)."""
    return "force field" in wording_of(trait).lower() and not trait.places


def is_soft(trait: Trait) -> bool:
    return bool(SOFT.search(wording_of(trait)))


def hide_at(place: Location, traits: Iterable[Trait]) -> int:
    """`traits` are kinds of DR that the body holds."""
    return sum(each.level for each in traits if not each.places or covers(each.places, place))


def hides_among(traits: Iterable[Trait]) -> list[Trait]:
    return [each for each in traits if is_dr(each) and not is_limited(each)]


def with_hide(body: Body, traits: Iterable[Trait]) -> Body:
    """Marks the share of DR that a flexible Damage Resistance gives."""
    if not (hides := list(filter(is_soft, hides_among(traits)))):
        return body
    is_tough = any("tough skin" in wording_of(each).lower() for each in hides)
    places = (
        replace(
            place,
            hide_dr=(hide := max(min(hide_at(place, hides), place.dr - place.natural_dr), 0)),
            tough_skin=is_tough,
            flexible=place.flexible or 0 < hide == place.dr,
        )
        for place in body.locations
    )
    return replace(body, locations=tuple(places))


def with_more(body: Body, amounts: Mapping[str, int]) -> Body:
    """Against every damage type."""

    def changed(place: Location, more: int) -> Location:
        split = {kind: max(dr + more, 0) for kind, dr in place.dr_against.items()}
        return replace(place, dr=place.dr + more, dr_against=split)

    return replace(body, locations=tuple(changed(x, amounts.get(x.id, 0)) for x in body.locations))


def unsplit(plates: Iterable[Plate], traits: Iterable[Trait]) -> tuple[list[Plate], set[int]]:
    """In "8/18", the 18 may be with a Limited DR 10. The levels that were shown so come too."""
    levels, shown, plain = {each.level for each in traits if is_limited(each)}, set[int](), []
    for plate in plates:
        if found := _SPLIT.fullmatch(plate.dr):
            extras = [int(each) - int(found[1]) for each in found[2][1:].split("/")]
            shown.update(levels.intersection(extras))
            kept = (f"/{int(found[1]) + each}" for each in extras if each not in levels)
            plate = plate._replace(dr=f"{found[1]}{''.join(kept)}{found[3]}")
        plain.append(plate)
    return plain, shown


def counted_once(
    body: Body,
    traits: Sequence[Trait],
    stated: Collection[str],
    computed: list[Message],
    worn: Callable[[Location], int] = lambda _: 0,
    apart: Collection[int] = (),
) -> Body:
    """For a file that gives only totals, at the `stated` ids. They count what they have room for.

    A Limited DR whose level is `apart` is known to be in none of them.
    """
    room = {x.id: x.dr - x.natural_dr - worn(x) for x in body.locations}
    empty = {id for id, left in room.items() if left <= 0}
    change, wholes = dict.fromkeys(room, 0), {each.within for each in traits}
    for trait in (each for each in traits if each.name not in wholes):
        shares = {id: share for id, share in shares_of(trait, body).items() if share}
        is_missing = empty.issuperset(shares)
        for id, share in shares.items():
            more = share if is_missing or id not in stated else 0
            change[id] += more
            room[id] += more - share
        if shares and is_missing:
            computed.append(msg("computed.with_trait_dr", trait=trait.name, dr=trait.level))
    for trait in sorted(filter(is_limited, traits), key=lambda each: -each.level):
        ids = [x.id for x in body.locations if x.id in stated and covers(trait.places, x)]
        if ids and trait.level not in apart and 0 < trait.level <= min(room[id] for id in ids):
            if is_a_field(trait):
                ids = [id for id in room if id in stated and room[id] >= trait.level]
            for id in ids:
                change[id] -= trait.level
                room[id] -= trait.level
            computed.append(msg("computed.without_limited_dr", trait=trait.name, dr=trait.level))
    return with_more(body, change)
