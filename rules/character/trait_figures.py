"""What traits put `in_sheet`: DR on the body, and bonuses to one kind of defense.

A file has counted these already. A trait that is typed or edited here has to move them itself.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.catalog.names import plain
from rules.catalog.reading import own_words, read
from rules.catalog.trait import Trait
from rules.character.sheet import Attack, Sheet
from rules.damage.body import Location, Part
from rules.elements.facts import BLOCK, DODGE, FAMILIES, PARRY, Facts, facts, family
from rules.elements.fold import Row, fold, holding
from rules.elements.hooks import Hook
from rules.elements.kinds import BonusElement

_PARTS = family("part", FAMILIES["part"])


class _Counted(NamedTuple):
    """One trait's rows, and the plain words that may say where or with what they count."""

    trait: Trait
    rows: list[Row]
    words: str

    def says(self, *phrases: str) -> bool:
        return any(f" {plain(each)} " in self.words for each in phrases if each)


class _Skin(NamedTuple):
    dr: int
    hide: int  # the share of it that is flexible
    is_tough_skin: bool


def _counted(sheet: Sheet, hook: Hook) -> Iterator[_Counted]:
    for trait in sheet.traits if hook in sheet.makeup.in_sheet else ():
        rows = [
            row
            for row in read(trait).rows
            if isinstance(it := row.element, BonusElement) and it.in_sheet and it.at == hook
        ]
        if rows:
            yield _Counted(trait, rows, f" {plain(f'{trait.name} {own_words(trait)}')} ")


def enhanced_dodge(sheet: Sheet) -> int:
    """Beyond the `defense_bonus` that all his defenses have."""
    return sheet.makeup.counted("defense", DODGE) - sheet.makeup.counted("defense")


def enhanced(attacks: tuple[Attack, ...], sheet: Sheet, sign: int = 1) -> tuple[Attack, ...]:
    """With what his traits add to Parry or Block alone, or for a `sign` of -1, without it."""
    for each in _counted(sheet, "defense"):
        is_for_all = _is_for_any_weapon(each, (*sheet.attacks, *sheet.stowed, *attacks))
        parry, block = (sign * _beyond_the_rest(each.rows, true) for true in (PARRY, BLOCK))
        attacks = tuple(
            replace(it, parry=it.parry and it.parry + parry, block=it.block and it.block + block)
            if is_for_all or each.says(it.weapon, it.skill)
            else it
            for it in attacks
        )
    return attacks


def _beyond_the_rest(rows: list[Row], true: Facts) -> int:
    return fold(holding(rows, true)) - fold(holding(rows, 0))


def _is_for_any_weapon(counted: _Counted, attacks: tuple[Attack, ...]) -> bool:
    """B51: it may be for bare hands, or for one skill."""
    names_one = any(counted.says(each.weapon, each.skill) for each in attacks)
    return counted.says("all") or not (names_one or "(" in counted.trait.name)


def _skins(sheet: Sheet, places: tuple[Location, ...]) -> list[_Skin]:
    skins = [_Skin(0, 0, False)] * len(places)
    for each in _counted(sheet, "dr"):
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
    attacks, stowed = (enhanced(enhanced(each, old, -1), new) for each in (new.attacks, new.stowed))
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
    parries = enhanced(typed.attacks, typed)
    attacks = (
        replace(now, block=was.block) for was, now in zip(typed.attacks, parries, strict=True)
    )
    return _with_skins(replace(typed, attacks=tuple(attacks)), stated, skins)
