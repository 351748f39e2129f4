"""Rulesets as people write them (a preset, then overrides) and as the arithmetic wants them."""

from functools import cache
from typing import Any, get_args

import msgspec

from rules.core.message import Message, MessageError, Words, msg
from rules.core.ratio import ratio_of
from rules.damage.grazes import Easing, Trigger
from rules.damage.toughness import Mode, ToughnessRules
from rules.damage.wounding import WoundRules
from rules.house_rules.settings import PRESETS, Ruleset

RulesetSpec = dict[str, Any]


class RulesetError(MessageError, ValueError):
    """The message names the key or value at fault."""


MOST_FRACTIONS = 100


class Setting(msgspec.Struct, frozen=True):
    """One with no `values` takes null, or a list of fractions.

    `labels` has what people read in place of each named value.
    """

    group: str
    key: str
    title: Words
    description: Words
    values: tuple[bool | int | float | str, ...]
    labels: dict[str, Words]


@cache
def settings() -> tuple[Setting, ...]:
    """In the catalog each has `setting.GROUP.KEY`, and after that `.about` and `.is.VALUE`."""
    found = []
    for group in msgspec.structs.fields(Ruleset)[1:]:
        schema = msgspec.json.schema(group.type)["$defs"][group.type.__name__]
        for field in msgspec.structs.fields(group.type):
            about, key = schema["properties"][field.name], f"setting.{group.name}.{field.name}"
            listed = about.get("enum", (False, True) if field.type is bool else ())
            values = tuple(sorted(listed, key=lambda value: value != field.default))
            named = (each for each in get_args(field.type) if isinstance(each, str))
            labels: dict[str, Words] = {each: Message(f"{key}.is.{each}") for each in named}
            words = Message(key), Message(f"{key}.about")
            found.append(Setting(group.name, field.name, *words, values, labels))
    return tuple(found)


def read_ruleset(spec: RulesetSpec) -> Ruleset:
    preset = spec.get("preset", Ruleset().preset)
    _require(preset, tuple(PRESETS), "preset")
    merged: RulesetSpec = {"preset": preset, **PRESETS[preset]}
    for group, overrides in spec.items():
        if group == "preset":
            continue
        known = {setting.key: setting.values for setting in settings() if setting.group == group}
        if not known:
            raise RulesetError(msg("ruleset.unknown_setting", name=group))
        if not isinstance(overrides, dict):
            raise RulesetError(msg("ruleset.not_an_object", group=group))
        for key, value in overrides.items():
            if key not in known:
                raise RulesetError(msg("ruleset.unknown_setting", name=f"{group}.{key}"))
            if known[key]:
                _require(value, known[key], f"{group}.{key}")
            elif value is not None:
                _require_fractions(value, f"{group}.{key}")
        merged[group] = merged.get(group, {}) | overrides
    return msgspec.convert(merged, Ruleset)


def _require(value: object, allowed: tuple[object, ...], name: str) -> None:
    # To Python, 1 == True.
    if value not in allowed or isinstance(value, bool) != isinstance(allowed[0], bool):
        given, *choices = (msgspec.json.encode(each).decode() for each in (value, *allowed))
        raise RulesetError(msg("ruleset.bad_value", name=name, given=given, choices=tuple(choices)))


def _require_fractions(value: object, name: str) -> None:
    if not (
        isinstance(value, list | tuple)
        and 2 <= len(value) <= MOST_FRACTIONS
        and all(type(each) in (int, float) and 0 <= each <= 1 for each in value)
    ):
        raise RulesetError(msg("ruleset.bad_fractions", name=name, most=MOST_FRACTIONS))
    if value[0] != 0:
        raise RulesetError(msg("ruleset.tie_harms", name=name))


def spec_of(ruleset: Ruleset) -> RulesetSpec:
    """The shortest way to write a ruleset, which stays right when settings are added."""
    spec: RulesetSpec = {"preset": ruleset.preset}
    preset = read_ruleset(spec)
    for setting in settings():
        value = getattr(getattr(ruleset, setting.group), setting.key)
        if value != getattr(getattr(preset, setting.group), setting.key):
            written = list(value) if isinstance(value, tuple) else value
            spec.setdefault(setting.group, {})[setting.key] = written
    return spec


def overlaid(spec: RulesetSpec, changes: RulesetSpec) -> RulesetSpec:
    """Whatever is amiss with the changes is left for `read_ruleset` to name."""
    groups = {
        group: spec[group] | each
        for group, each in changes.items()
        if isinstance(each, dict) and isinstance(spec.get(group), dict)
    }
    return spec | changes | groups


def trigger(ruleset: Ruleset) -> Trigger:
    return Trigger[ruleset.graze.trigger.upper()]


def easing(ruleset: Ruleset) -> Easing:
    graze = ruleset.graze
    return Easing(
        after_attack=graze.easier_defense,
        after_defense=graze.easier_second_defense,
        stacking=graze.stacking,
        pd_for_grazes=graze.pd == "graze_bonus",
        pd_always=graze.pd == "always",
    )


@cache
def wound_rules(ruleset: Ruleset) -> WoundRules:
    graze, toughness = ruleset.graze, ruleset.toughness
    return WoundRules(
        graze_divisor=ratio_of(graze.divisor),
        graze_dr_multiplier=ratio_of(graze.dr_multiplier),
        tip_slash=graze.tip_slash,
        lose_armor_divisor=graze.lose_armor_divisor,
        hollow_point_fails=graze.hollow_point_fails,
        draw_cut_multiplier=ratio_of(graze.draw_cut_multiplier),
        toughness=ToughnessRules(
            mode=Mode[toughness.mode.upper()],
            skull_dr_from_st=toughness.skull_dr_from_st,
            halve_vs_small_piercing=toughness.halve_vs_small_piercing,
            halve_vs_x1=toughness.halve_vs_x1,
            by_location=toughness.by_location,
            shock_before=toughness.shock == "before",
        ),
    )
