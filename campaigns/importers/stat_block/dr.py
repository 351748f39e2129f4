"""DR as it is written: "4/2*", "3 (Tough Skin)", "6 (against fire)", "4 (torso), 2 (limbs)"."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.importers import own_dr
from campaigns.importers.armor import GROUPS, SOFT, Plate, plated, read_against
from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.figures import Figure
from campaigns.importers.stat_block.limited_dr import lacking, traits_for
from campaigns.importers.stat_block.vocabulary import DAMAGE_TYPES, PLACES
from campaigns.importers.text import whole
from rules.catalog.reading import read
from rules.catalog.trait import Trait
from rules.core.message import Message, msg
from rules.damage.body import Body, Location
from rules.damage.body_plans import PARTS, Plan, bare, kind_of, plan_named

_MOST_LAYERS = 20
_AMOUNT = re.compile(
    r"(?:^|(?<=[(,;] )|(?<=\())(?:DR )?(\+?[0-9]{1,6}(?:/[0-9]{1,6})?\*?)(?![0-9%])"
)
_AGAINST = re.compile(r"\b(?:vs|versus|against|contra|limited)\b", re.IGNORECASE)
_EXCEPT = re.compile(r"\b(?:not|except|but|bane|exceto|não)\b", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:vs|versus|against|contra|limited|not|except|but|bane|exceto|não|only|apenas|on|the|and|or|e"
    r"|damage|attacks|partial|tough skin|flexible)\b|[-+][0-9]{1,3}%|[().:]",
    re.IGNORECASE,
)
_DAMAGE_TYPE = re.compile(rf"\b{DAMAGE_TYPES.pattern}")
_PLACE = re.compile(rf"\b{PLACES.pattern}")
_EVERYTHING_ELSE = re.compile(
    r"\b(?:elsewhere|all|rest|others?|everything|else|outros)\b", re.IGNORECASE
)


class Layer(NamedTuple):
    """With `types` of None it stops them all, and with no `places` it covers all but the eyes."""

    dr: str
    types: frozenset[str] | None
    places: frozenset[str]
    stacks: bool  # on the others, where a figure such as "(5 vs. fire)" is a total
    against: str = ""  # in words, if it has `types` or is against something else


def add_dr(draft: Draft, stated: list[Figure]) -> None:
    """A stated DR counts that of the traits already, unless theirs is against one kind of harm."""
    body = bare(_plan(draft.traits))
    further = _further_layers(draft)
    draft.traits = [own_dr.placed(own_dr.with_its_limit(each), body) for each in draft.traits]
    written = [each.value + (f" ({each.remark})" if each.remark else "") for each in stated]
    layers = [x for each in dict.fromkeys(written) for x in _stated_layers(draft, each)]
    totals = [each for each in layers if each.types is None and not (each.places or each.stacks)]
    for each in totals[1:]:
        draft.warnings.append(msg("stat_block.second_dr", dr=each.dr, kept=totals[0].dr))
    hides = own_dr.hides_among(draft.traits)
    if not any(each.types is None for each in layers):
        layers += [layer for hide in hides for layer in _own_layers(draft, hide)]
    layers += further
    if len(layers) > _MOST_LAYERS:
        draft.warnings.append(msg("stat_block.too_many_drs", most=_MOST_LAYERS))
    body = _with_layers(draft, body, layers[:_MOST_LAYERS])
    if len(totals) == len(layers) == 1:
        body = _without_limited(draft, body, whole(totals[0].dr) - sum(x.level for x in hides))
    others = [each for each in draft.traits if not own_dr.is_dr(each)]
    body = own_dr.counted_once(body, others, {x.id for x in body.locations}, draft.computed)
    if soft := next((each for each in written if SOFT.search(each)), None):
        hides = [Trait("DR", whole(soft), modifiers=(), notes=", ".join(SOFT.findall(soft)))]
    draft.body = own_dr.with_hide(body, hides)


def _further_layers(draft: Draft) -> list[Layer]:
    """Among the traits, "DR 4 (22 vs. fire)" is a plain DR 4, and a figure against fire."""
    further = []
    for nth, trait in enumerate(draft.traits):
        bare_name, bracket, remark = trait.name.partition(" (")
        if own_dr.is_dr(trait) and _AMOUNT.match(remark):
            rest = _layers(f"{trait.level}{bracket}{remark}", [])[1:]
            if rest and all(each.against for each in rest):
                draft.traits[nth] = replace(trait, name=bare_name)
                further += rest
    return further


def _stated_layers(draft: Draft, text: str) -> list[Layer]:
    """ "DR 8 (Hardened 2)" says what only a trait can hold."""
    found = re.fullmatch(r"([0-9]{1,4}) (\([^()]*\))", text)
    trait = Trait(f"DR {found[2]}", int(found[1]), modifiers=()) if found else None
    if not (trait and _has_a_form(trait)):
        return _layers(text, draft.warnings)
    if not own_dr.hides_among(draft.traits):
        draft.traits.append(trait)
    return [Layer(str(trait.level), None, frozenset(), False)]


def _has_a_form(trait: Trait) -> bool:
    reading, limits = read(trait), own_dr.dr_elements(trait)
    is_plain = not (own_dr.is_limited(trait) or reading.is_partial or _EXCEPT.search(trait.name))
    return is_plain and len(reading.rows) > len(limits)


def _own_layers(draft: Draft, hide: Trait) -> list[Layer]:
    """The catalog reads a trait's other words, and tells the GM of those that it cannot."""
    _, bracket, remark = hide.name.partition(" (")
    if own_dr.has_bane(hide) or hide.places or _has_a_form(hide):
        return [Layer(str(hide.level), None, frozenset(hide.places), True)]
    layers = _layers(f"{hide.level}{bracket}{remark}", draft.warnings)
    return [each._replace(stacks=True) for each in layers]


def _with_layers(draft: Draft, body: Body, layers: list[Layer]) -> Body:
    """Split DR holds a damage type. Anything else goes to a trait, unless one has it already."""
    general = [each for each in layers if each.types is None]
    usual = {x.id: _covered(x, general, []).dr - x.dr for x in body.locations}
    kept = []
    for layer in layers:
        wanted = {
            place.id: whole(layer.dr) - (0 if layer.stacks else usual[place.id])
            for place in body.locations
            if layer.against and own_dr.covers(layer.places, place)
        }
        left = lacking(wanted, layer.against, draft.traits, body) if wanted else wanted
        is_split = bool(layer.types) and not own_dr.names_a_source(layer.against)
        if not layer.against or (is_split and left == wanted):
            kept.append(layer)
        else:
            draft.traits += traits_for(left, layer.against, body)
    places = (_covered(place, kept, draft.warnings) for place in body.locations)
    return replace(body, locations=tuple(places))


def _without_limited(draft: Draft, body: Body, unexplained: int) -> Body:
    """A block's one DR may be the sum of all his traits', the Limited among them."""
    limited = [each for each in draft.traits if own_dr.is_limited(each) and not each.places]
    if unexplained <= 0 or unexplained != sum(each.level for each in limited):
        return body
    draft.computed += (
        msg("computed.without_limited_dr", trait=each.name, dr=each.level) for each in limited
    )
    covered = (each.id for each in body.locations if own_dr.covers((), each))
    return own_dr.with_more(body, dict.fromkeys(covered, -unexplained))


def _plan(traits: list[Trait]) -> Plan:
    names = " ".join(trait.name for trait in traits)
    found = re.search("Quadruped|Vermiform|Ichthyoid|Hexapod|Centaur|Avian", names)
    winged = found and "Winged" in names and plan_named(f"winged {found[0]}")
    return winged or (found and plan_named(found[0])) or "humanoid"


def _layers(text: str, warnings: list[Message]) -> list[Layer]:
    if re.fullmatch(r"[0-9]+,[0-9]{3}", text):
        text = text.replace(",", "")
    _, *parts = _AMOUNT.split(re.sub(r"(?<=[0-9])\+(?=[0-9])", ", +", text))
    layers: list[Layer] = []
    for dr, words in zip(parts[::2], parts[1::2], strict=True):
        types, places, strange, named = _limits(words)
        is_the_rest = _EVERYTHING_ELSE.search(words) and not strange
        is_first, is_excepting = not layers, bool(_EXCEPT.search(words))
        is_limited = bool(
            types
            or (_AGAINST.search(words) and not is_the_rest)
            or is_excepting
            or any(map(own_dr.is_only_harms, strange))
        )
        against = ", ".join(named) if is_limited else ""
        if unknown := [each for each in strange if not (is_limited and own_dr.harms_in(each))]:
            what = ", ".join(unknown) if is_limited else words.strip(" (),;")
            warnings.append(
                msg("stat_block.dr_limit_left", written=text[:200], limit=what)
                if is_first or is_limited
                else msg("stat_block.dr_left_out", written=text[:200], dr=dr, limit=what)
            )
        if is_excepting:
            layers.append(Layer(dr, None, frozenset(), False))
            is_named = types or own_dr.harms_in(against)
            layers += [Layer("0", types, frozenset(), False, against)] if is_named else []
            layers += [Layer("0", None, places, False)] if places and not strange else []
        elif types and "/" in dr:
            layers += _split(dr, types, places, against, warnings)
        elif is_limited:
            adds = dr.startswith("+") or (is_first and not _EVERYTHING_ELSE.search(text))
            layers.append(Layer(dr, types, places, adds, against))
        elif is_first or not strange:
            layers.append(Layer(dr, None, frozenset() if strange else places, dr.startswith("+")))
    return layers


def _split(
    dr: str, types: frozenset[str], places: frozenset[str], against: str, warnings: list[Message]
) -> list[Layer]:
    """ "4/2 vs. crushing" names the second figure, and "12/5 vs. piercing" the first (B283-284)."""
    first, second = dr.rstrip("*").split("/")
    usual, limited = (first, second) if "cr" in types else (second, first)
    named = ", ".join(sorted(types))
    warnings.append(
        msg("stat_block.split_dr", written=dr, limited=limited, types=named, usual=usual)
    )
    return [
        Layer(usual + "*" * dr.endswith("*"), None, places, False),
        Layer(limited, types, places, False, against),
    ]


def _limits(words: str) -> tuple[frozenset[str], frozenset[str], list[str], list[str]]:
    """The damage types and kinds of location that they name, the words that are neither, and all
    the words that are no location.
    """
    words = _DAMAGE_TYPE.sub(lambda word: DAMAGE_TYPES.get(word[0]) or "", words)
    words = _PLACE.sub(lambda word: PLACES.get(word[0]) or "", words)
    words = _FILLER.sub(",", _EVERYTHING_ELSE.sub(",", words))
    types, others = read_against(words)
    places: set[str] = set()
    strange = []
    for word in others:
        if word in GROUPS or (" " not in word and kind_of(word) in PARTS):
            places.update(GROUPS.get(word, (kind_of(word),)))
        else:
            strange.append(word)
    parts = filter(None, map(str.strip, re.split("[/,;&]", words.lower())))
    named = [each for each in parts if each in strange or each not in others]
    return frozenset(types), frozenset(places), strange, named


def _covered(place: Location, layers: list[Layer], warnings: list[Message]) -> Location:
    here = [x for x in layers if own_dr.covers(x.places, place)]
    general = [each for each in here if each.types is None]
    # Of the totals, one for this very place stands before one for the whole body.
    totals = sorted((x for x in general if not x.stacks), key=lambda each: not each.places)
    counted = [each.dr for each in (*totals[:1], *(x for x in general if x.stacks))]
    bone = place.dr
    if counted:
        warnings = [] if bone else warnings  # the skull's would be the same, with its bone
        place = plated(place, Plate(place.name, " +".join([*counted, str(bone)])), warnings)
    against = dict(place.dr_against)
    for layer in here:
        for kind in sorted(layer.types or ()):
            against[kind] = whole(layer.dr) + (
                against.get(kind, place.dr) if layer.stacks else bone
            )
    return replace(place, dr_against={kind: dr for kind, dr in against.items() if dr != place.dr})
