"""Rulesets as people write them (a preset, then overrides) and as the arithmetic wants them."""

from functools import cache
from typing import Any

import msgspec

from rules.core.ratio import ratio_of
from rules.damage.grazes import Easing, Trigger
from rules.damage.toughness import Mode, ToughnessRules
from rules.damage.wounding import WoundRules
from rules.house_rules.settings import PRESETS, Ruleset

RulesetSpec = dict[str, Any]


class RulesetError(ValueError):
    """The message names the key or value at fault."""


MOST_FRACTIONS = 100


class Setting(msgspec.Struct, frozen=True):
    """One with no `values` takes null, or a list of fractions.

    `labels` has what people read in place of each named value.
    """

    group: str
    key: str
    title: str
    description: str
    values: tuple[bool | int | float | str, ...]
    labels: dict[str, str]


@cache
def settings() -> tuple[Setting, ...]:
    found = []
    for group in msgspec.structs.fields(Ruleset)[1:]:
        schema = msgspec.json.schema(group.type)["$defs"][group.type.__name__]
        for key, about in schema["properties"].items():
            listed = about.get("enum", (False, True) if about.get("type") == "boolean" else ())
            values = tuple(sorted(listed, key=lambda value: value != about["default"]))
            words = about["title"], about["description"]
            found.append(Setting(group.name, key, *words, values, about.get("x-labels", {})))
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
            raise RulesetError(f"Unknown setting {group}.")
        if not isinstance(overrides, dict):
            raise RulesetError(f"{group} must be an object of settings.")
        for key, value in overrides.items():
            if key not in known:
                raise RulesetError(f"Unknown setting {group}.{key}.")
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
        raise RulesetError(f"{name} cannot be {given}: choose from {', '.join(choices)}.")


def _require_fractions(value: object, name: str) -> None:
    if not (
        isinstance(value, list | tuple)
        and 2 <= len(value) <= MOST_FRACTIONS
        and all(type(each) in (int, float) and 0 <= each <= 1 for each in value)
    ):
        raise RulesetError(f"{name} must be null, or 2 to {MOST_FRACTIONS} numbers from 0 to 1.")
    if value[0] != 0:
        raise RulesetError(f"{name} must start with 0: that is for a tie, which harms no one.")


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
