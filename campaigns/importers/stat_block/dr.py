"""DR as it is written: "4/2*", "3 (Tough Skin)", "6 (against fire)", "4 (torso), 2 (limbs)"."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.importers.armor import SOFT, Plate, plated, read_against, with_hide
from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.figures import Figure
from campaigns.importers.stat_block.vocabulary import DAMAGE_TYPES, PLACES
from campaigns.importers.text import whole
from campaigns.importers.traits import Listed
from rules.core.message import msg
from rules.damage.body import Location
from rules.damage.body_plans import PARTS, Plan, bare, kind_of, plan_named

_MOST_LAYERS = 20
_AMOUNT = re.compile(
    r"(?:^|(?<=[(,;] )|(?<=\())(?:DR )?(\+?[0-9]{1,6}(?:/[0-9]{1,6})?\*?)(?![0-9%])"
)
_AGAINST = re.compile(r"\b(?:vs|versus|against|contra|limited)\b", re.IGNORECASE)
_EXCEPT = re.compile(r"\b(?:not|except|but|exceto|não)\b", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:vs|versus|against|contra|limited|not|except|but|exceto|não|only|apenas|on|the|and|or|e"
    r"|damage|attacks|partial|tough skin|flexible)\b|[-+][0-9]{1,3}%|[().:]",
    re.IGNORECASE,
)
_DAMAGE_TYPE = re.compile(rf"\b{DAMAGE_TYPES.pattern}")
_PLACE = re.compile(rf"\b{PLACES.pattern}")
_EVERYTHING_ELSE = re.compile(
    r"\b(?:elsewhere|all|rest|others?|everything|else|outros)\b", re.IGNORECASE
)
_GROUPS = {
    "torso": ("torso", "vitals"),
    "body": ("torso", "vitals", "groin"),
    "head": ("skull", "face"),
    "limbs": ("arm", "leg"),
    "extremities": ("hand", "foot"),
}


class Layer(NamedTuple):
    """With `types` of None it stops them all, and with no `places` it covers all but the eyes."""

    dr: str
    types: frozenset[str] | None
    places: frozenset[str]
    stacks: bool  # on the others, where a figure such as "(5 vs. fire)" is a total


def add_dr(draft: Draft, stated: list[Figure]) -> None:
    """A stated DR counts that of the traits already, unless theirs is against one kind of harm."""
    hides = [each for each in draft.traits if each.is_dr]
    written = [each.value + (f" ({each.remark})" if each.remark else "") for each in stated]
    layers = [layer for each in dict.fromkeys(written) for layer in _layers(draft, each)]
    totals = [each for each in layers if each.types is None and not (each.places or each.stacks)]
    for each in totals[1:]:
        draft.warnings.append(msg("stat_block.second_dr", dr=each.dr, kept=totals[0].dr))
    own = []
    for hide in hides:
        _, bracket, remark = hide.name.partition(" (")
        own += _layers(draft, f"{hide.level}{bracket}{remark}")
    is_stated = any(each.types is None for each in layers)
    known = {each[:3] for each in layers}
    layers += [
        each._replace(stacks=True)
        for each in own
        if not (is_stated and each.types is None) and each[:3] not in known
    ]
    if len(layers) > _MOST_LAYERS:
        draft.warnings.append(msg("stat_block.too_many_drs", most=_MOST_LAYERS))
    if soft := next((each for each in written if SOFT.search(each)), None):
        hides = [Listed("DR", whole(soft), soft)]
    body = bare(_plan(draft.traits))
    places = (_covered(draft, place, layers[:_MOST_LAYERS]) for place in body.locations)
    draft.body = with_hide(replace(body, locations=tuple(places)), hides)


def _plan(traits: list[Listed]) -> Plan:
    names = " ".join(trait.name for trait in traits)
    found = re.search("Quadruped|Vermiform|Ichthyoid|Hexapod|Centaur|Avian", names)
    winged = found and "Winged" in names and plan_named(f"winged {found[0]}")
    return winged or (found and plan_named(found[0])) or "humanoid"


def _layers(draft: Draft, text: str) -> list[Layer]:
    if re.fullmatch(r"[0-9]+,[0-9]{3}", text):
        text = text.replace(",", "")
    _, *parts = _AMOUNT.split(re.sub(r"(?<=[0-9])\+(?=[0-9])", ", +", text))
    layers: list[Layer] = []
    for dr, words in zip(parts[::2], parts[1::2], strict=True):
        types, places, strange = _limits(words)
        is_the_rest = _EVERYTHING_ELSE.search(words) and not strange
        is_first, is_limited = (
            not layers,
            bool(types or (_AGAINST.search(words) and not is_the_rest)),
        )
        if strange:
            what = ", ".join(strange) if is_limited else words.strip(" (),;")
            draft.warnings.append(
                msg("stat_block.dr_limit_left", written=text[:200], limit=what)
                if is_first
                else msg("stat_block.dr_left_out", written=text[:200], dr=dr, limit=what)
            )
        if _EXCEPT.search(words):
            layers.append(Layer(dr, None, frozenset(), False))
            layers += [Layer("0", types, frozenset(), False)] if types else []
            layers += [Layer("0", None, places, False)] if places and not strange else []
        elif types and "/" in dr:
            layers += _split(draft, dr, types, places)
        elif is_limited:
            adds = dr.startswith("+") or (is_first and not _EVERYTHING_ELSE.search(text))
            layers.append(Layer(dr, types, places, adds))
        elif is_first or not strange:
            layers.append(Layer(dr, None, frozenset() if strange else places, dr.startswith("+")))
    return layers


def _split(draft: Draft, dr: str, types: frozenset[str], places: frozenset[str]) -> list[Layer]:
    """ "4/2 vs. crushing" names the second figure, and "12/5 vs. piercing" the first (B283-284)."""
    first, second = dr.rstrip("*").split("/")
    usual, limited = (first, second) if "cr" in types else (second, first)
    named = ", ".join(sorted(types))
    draft.warnings.append(
        msg("stat_block.split_dr", written=dr, limited=limited, types=named, usual=usual)
    )
    return [
        Layer(usual + "*" * dr.endswith("*"), None, places, False),
        Layer(limited, types, places, False),
    ]


def _limits(words: str) -> tuple[frozenset[str], frozenset[str], list[str]]:
    """The damage types and the kinds of location that they name, and the words that are neither."""
    words = _DAMAGE_TYPE.sub(lambda word: DAMAGE_TYPES.get(word[0]) or "", words)
    words = _PLACE.sub(lambda word: PLACES.get(word[0]) or "", words)
    types, others = read_against(_FILLER.sub(",", _EVERYTHING_ELSE.sub(",", words)))
    places: set[str] = set()
    strange = []
    for word in others:
        if word in _GROUPS or (" " not in word and kind_of(word) in PARTS):
            places.update(_GROUPS.get(word, (kind_of(word),)))
        else:
            strange.append(word)
    return frozenset(types), frozenset(places), strange


def _covered(draft: Draft, place: Location, layers: list[Layer]) -> Location:
    here = [x for x in layers if (place.kind in x.places if x.places else place.kind != "eye")]
    general = [each for each in here if each.types is None]
    # Of the totals, one for this very place stands before one for the whole body.
    totals = sorted((x for x in general if not x.stacks), key=lambda each: not each.places)
    counted = [each.dr for each in (*totals[:1], *(x for x in general if x.stacks))]
    bone = place.dr
    if counted:
        warnings = [] if bone else draft.warnings  # the skull's would be the same, with its bone
        place = plated(place, Plate(place.name, " +".join([*counted, str(bone)])), warnings)
    against = dict(place.dr_against)
    for layer in here:
        for kind in sorted(layer.types or ()):
            against[kind] = whole(layer.dr) + (
                against.get(kind, place.dr) if layer.stacks else bone
            )
    return replace(place, dr_against={kind: dr for kind, dr in against.items() if dr != place.dr})
