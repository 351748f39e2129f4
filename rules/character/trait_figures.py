"""What traits put `in_sheet`: DR on the body, and bonuses to one kind of defense.

A file has counted these already. A trait that is typed or edited here has to move them itself.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.catalog import entries
from rules.catalog.names import plain
from rules.catalog.reading import own_words, read
from rules.catalog.trait import Trait
from rules.character.sheet import Attack, Sheet
from rules.core.message import Message, msg
from rules.damage.body import Location, Part
from rules.elements.facts import BLOCK, DODGE, FAMILIES, PARRY, Facts, facts, family
from rules.elements.fold import Row, fold, holding
from rules.elements.kinds import BonusElement
from rules.gear.weapon_kinds import weapon_facts

_PARTS = family("part", FAMILIES["part"])


class _Counted(NamedTuple):
    """One trait's DR, and the plain words that may say where it counts."""

    trait: Trait
    rows: list[Row]
    words: str

    def says(self, *phrases: str) -> bool:
        return any(f" {plain(each)} " in self.words for each in phrases)


class _Skin(NamedTuple):
    dr: int
    hide: int  # the share of it that is flexible
    is_tough_skin: bool


def _counted(sheet: Sheet) -> Iterator[_Counted]:
    for trait in sheet.traits if "dr" in sheet.makeup.in_sheet else ():
        rows = [
            row
            for row in read(trait).rows
            if isinstance(it := row.element, BonusElement) and it.in_sheet and it.at == "dr"
        ]
        if rows:
            yield _Counted(trait, rows, f" {plain(f'{trait.name} {own_words(trait)}')} ")


def _beyond_the_rest(sheet: Sheet, true: Facts) -> int:
    """What one defense has besides the `defense_bonus` that they all have."""
    return sheet.makeup.counted("defense", true) - sheet.makeup.counted("defense")


def enhanced_dodge(sheet: Sheet) -> int:
    return _beyond_the_rest(sheet, DODGE)


def enhanced(attack: Attack, sheet: Sheet, sign: int = 1) -> Attack:
    """With what his traits add to its Parry or Block alone, or for a `sign` of -1, without it."""
    if "defense" not in sheet.makeup.in_sheet:
        return attack
    kinds = weapon_facts(attack)
    parry, block = (sign * _beyond_the_rest(sheet, each | kinds) for each in (PARRY, BLOCK))
    return replace(
        attack,
        parry=attack.parry and attack.parry + parry,
        block=attack.block and attack.block + block,
    )


def _skins(sheet: Sheet, places: tuple[Location, ...]) -> list[_Skin]:
    skins = [_Skin(0, 0, False)] * len(places)
    for each in _counted(sheet):
        is_tough = each.says("Tough Skin")
        is_soft, covered = is_tough or each.says("Flexible"), _covered(each, places)
        for at, (place, skin) in enumerate(zip(places, skins, strict=True)):
            if place.id in covered:
                dr = fold(holding(each.rows, facts(f"part:{place.wounded_as}")))
                skins[at] = _Skin(
                    skin.dr + dr, skin.hide + dr * is_soft, skin.is_tough_skin or is_tough
                )
    return skins


def _covered(counted: _Counted, places: tuple[Location, ...]) -> set[str]:
    """B46-47: all but the eyes, unless it says where."""
    named = set(counted.trait.places)
    if not named and counted.says("only", "Partial"):
        named = {each.kind for each in places if counted.says(each.kind, f"{each.kind}s")}
    if named:
        return {each.id for each in places if each.id in named or each.kind in named}
    is_on_eyes = counted.says("Force Field") or any(row.all & _PARTS for row in counted.rows)
    return {each.id for each in places if is_on_eyes or each.part != Part.EYE}


def _skinned(place: Location, was: _Skin, now: _Skin) -> Location:
    if was == now:
        return place
    dr = max(place.dr + now.dr - was.dr, place.natural_dr)
    hide = min(max(place.hide_dr + now.hide - was.hide, 0), dr)
    has_rigid = now.dr > now.hide or (place.dr > was.dr and not place.flexible)
    return replace(
        place,
        dr=dr,
        dr_against={kind: max(it + dr - place.dr, 0) for kind, it in place.dr_against.items()},
        hide_dr=hide,
        flexible=dr > 0 and not has_rigid,
        tough_skin=hide > 0 and (now.is_tough_skin or (place.tough_skin and not was.is_tough_skin)),
    )


def _with_skins(sheet: Sheet, were: list[_Skin], are: list[_Skin]) -> Sheet:
    places = tuple(map(_skinned, sheet.body.locations, were, are))
    return replace(sheet, body=replace(sheet.body, locations=places))


def following_traits(old: Sheet, new: Sheet) -> Sheet:
    """`new` has other traits, and still the DR, Parry and Block that those of `old` gave."""
    if old.traits == new.traits:
        return new
    attacks, stowed = (
        tuple(enhanced(enhanced(each, old, -1), new) for each in listed)
        for listed in (new.attacks, new.stowed)
    )
    were, are = (_skins(each, new.body.locations) for each in (old, new))
    return _with_skins(replace(new, attacks=attacks, stowed=stowed), were, are)


def with_trait_figures(typed: Sheet) -> Sheet:
    """For a sheet made from numbers. A typed Block has its traits' share, as has a DR with room."""
    places = typed.body.locations
    skins = _skins(typed, places)
    stated = [
        _Skin(min(skin.dr, place.dr - place.natural_dr), min(skin.hide, place.hide_dr), False)
        for place, skin in zip(places, skins, strict=True)
    ]
    attacks = tuple(replace(enhanced(each, typed), block=each.block) for each in typed.attacks)
    return _with_skins(replace(typed, attacks=attacks), stated, skins)


def left_to_type(old: Sheet, new: Sheet) -> list[Message]:
    """A trait such as Striking ST is nothing but figures, which only a file works out."""
    had, known = set(old.traits), entries.traits()
    fresh = (each for each in new.traits if each not in had)
    names = tuple(each.name for each in fresh if (id := read(each).entry) and known[id].counted)
    return [msg("changes.left_to_type", traits=names)] if names else []
