"""Every house-rule setting and its values, in the order to offer them.

What each one means is in `en.po`: see `ruleset.settings` for the keys.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.core.dice import DamageTable

Preset = Literal["graze-2023", "graze-2009", "basic"]

PRESETS: dict[Preset, dict[str, dict[str, Any]]] = {
    "graze-2023": {},
    "graze-2009": {
        "graze": {
            "trigger": "classic",
            "easier_defense": True,
            "resist_bonus": 2,
            "reduced_follow_up": True,
            "slams": True,
        }
    },
    "basic": {
        "graze": {"trigger": "off"},
        "toughness": {"mode": "off"},
        "explosions": {"dive_bonus": 3, "fragment_location": "random"},
    },
}


def _one_of(*values: float) -> Meta:
    return Meta(extra_json_schema={"enum": list(values)})


class GrazeSettings(Struct, frozen=True):
    trigger: Literal["success_0", "classic", "failure_1", "off"] = "success_0"
    divisor: Annotated[int | float, _one_of(2, 1.5)] = 2
    dr_multiplier: Annotated[int | float, _one_of(2, 1.5, 1)] = 2
    stacking: bool = False
    easier_defense: bool = False
    easier_second_defense: bool = False
    resist_bonus: Annotated[int, _one_of(0, 2, 3)] = 0
    reduced_follow_up: bool = False
    tip_slash: bool = False
    lose_armor_divisor: bool = False
    hollow_point_fails: bool = False
    keep_going: bool = False
    ricochet: bool = False
    slams: bool = False
    hold: Literal["off", "half_st", "break_free_5", "break_free_4", "one_hand"] = "off"
    half_miss: bool = False
    take_the_hit: bool = False
    intentional: bool = False
    draw_cut: bool = False
    draw_cut_multiplier: Annotated[int | float, _one_of(4, 2, 2.5, 3, 3.5, 5, 6)] = 4
    pd: Literal["off", "multiplier", "width", "both", "graze_bonus", "always"] = "off"
    flesh_wounds: bool = False


class ToughnessSettings(Struct, frozen=True):
    mode: Literal["purchased", "free", "required", "off"] = "purchased"
    skull_dr_from_st: bool = False
    point_cost: Annotated[int, _one_of(3, 1, 2, 4, 5)] = 3
    limit: Annotated[int | float, _one_of(2, 1, 1.5, 3, 4, 5)] = 2
    halve_vs_small_piercing: bool = False
    halve_vs_x1: bool = False
    by_location: bool = False
    shock: Literal["after", "before"] = "after"
    st_damage: DamageTable = "basic"


class ExplosionSettings(Struct, frozen=True):
    dive_bonus: Annotated[int, _one_of(0, 3)] = 0
    blast_dr: Literal["torso", "large_area"] = "torso"
    damage_rolls: Literal["blast_once", "all_once", "per_target"] = "blast_once"
    fragment_location: Literal["torso", "random"] = "torso"
    fuse: Literal["instant", "timed"] = "instant"


Fractions = tuple[int | float, ...]


class BeamSettings(Struct, frozen=True):
    mode: Literal["parry", "volley", "volley_until_failure", "quick", "regular"] = "parry"
    start: Literal["parry", "wait_parry", "wait_attack", "wait_automatic", "will"] = "parry"
    scale: Annotated[int, _one_of(1, 10, 100)] = 1
    extreme_scores: bool = True
    fp_cost: Annotated[int, _one_of(0, 1)] = 0
    uses_action: bool = False
    partial_damage: Fractions | None = None

    @property
    def holds_contests(self) -> bool:
        return self.mode in ("quick", "regular")


class MeleeSettings(Struct, frozen=True):
    relative_size: bool = False


class ArmsSettings(Struct, frozen=True):
    malfunctions: bool = False
    shield_damage: bool = False


class InjurySettings(Struct, frozen=True):
    bleeding: bool = True


class Ruleset(Struct, frozen=True):
    preset: Preset = "graze-2023"
    graze: GrazeSettings = GrazeSettings()
    toughness: ToughnessSettings = ToughnessSettings()
    explosions: ExplosionSettings = ExplosionSettings()
    beams: BeamSettings = BeamSettings()
    melee: MeleeSettings = MeleeSettings()
    injury: InjurySettings = InjurySettings()
    arms: ArmsSettings = ArmsSettings()
