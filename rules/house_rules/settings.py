"""Every house-rule setting, with its values and the sentence that the rules page shows."""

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


def _about(title: str, description: str, *values: float, **labels: str) -> Meta:
    """Numbers are listed as `values`. Named values each get a label, in the order to offer them."""
    listed = {"enum": list(values)} if values else {"x-labels": labels} if labels else None
    return Meta(title=title, description=description, extra_json_schema=listed)


class GrazeSettings(Struct, frozen=True):
    trigger: Annotated[
        Literal["success_0", "classic", "failure_1", "off"],
        _about(
            "Which rolls graze",
            "A blow that only just lands, or is only just stopped, is a graze.",
            success_0="Attack or defense made exactly",
            classic="Attack made exactly, defense missed by 1",
            failure_1="Attack or defense missed by 1",
            off="None: no grazes",
        ),
    ] = "success_0"
    divisor: Annotated[
        int | float,
        _about("Damage divisor", "Each level of graze divides basic damage by this.", 2, 1.5),
    ] = 2
    dr_multiplier: Annotated[
        int | float,
        _about("DR multiplier", "Each level multiplies DR and Toughness by this.", 2, 1.5, 1),
    ] = 2
    stacking: Annotated[
        bool, _about("Stacking", "A grazing attack and a grazing defense make two levels.")
    ] = False
    easier_defense: Annotated[
        bool, _about("Easier defense", "A grazing attack roll is defended at +2.")
    ] = False
    easier_second_defense: Annotated[
        bool,
        _about("Easier second defense", "In a Double Defense, a first that grazes gives +2."),
    ] = False
    resist_bonus: Annotated[
        int,
        _about(
            "Resistance bonus", "For each level, to resist an attack's own affliction.", 0, 2, 3
        ),
    ] = 0
    reduced_follow_up: Annotated[
        bool,
        _about(
            "Reduced follow-up",
            "Poison and other follow-ups are divided too, and resisted at +2 a level (+3 with "
            "a resistance bonus of 3).",
        ),
    ] = False
    tip_slash: Annotated[
        bool, _about("Tip slash", "An impaling or piercing attack that grazes cuts instead.")
    ] = False
    lose_armor_divisor: Annotated[
        bool, _about("Lose the armor divisor", "A graze loses any armor divisor above 1.")
    ] = False
    hollow_point_fails: Annotated[
        bool, _about("Hollow-points fail", "A grazing hollow-point wounds one size smaller.")
    ] = False
    keep_going: Annotated[
        bool,
        _about("Keep going", "What grazes goes on, and may hit someone else for half damage."),
    ] = False
    ricochet: Annotated[
        bool, _about("Ricochet", "A missile that keeps going may veer 60° to either side.")
    ] = False
    slams: Annotated[bool, _about("Slams graze", "A grazing slam is lessened for both sides.")] = (
        False
    )
    hold: Annotated[
        Literal["off", "half_st", "break_free_5", "break_free_4", "one_hand"],
        _about(
            "Weak holds",
            "How a grazing grapple holds for a turn. Unless off, a grazing net or lasso is +2 to "
            "escape, and bolas do not entangle.",
            off="Off",
            half_st="With half ST",
            break_free_5="At +5 to resist",
            break_free_4="At +4 to resist",
            one_hand="With one hand",
        ),
    ] = "off"
    half_miss: Annotated[
        bool,
        _about(
            "Half a miss",
            "A grazing kick needs a DX+2 roll to stay up. A grazing flask breaks half the time.",
        ),
    ] = False
    take_the_hit: Annotated[
        bool,
        _about("Take the hit", "A defender may Dodge at +1, to turn the blow into a graze."),
    ] = False
    intentional: Annotated[
        bool,
        _about(
            "Intentional grazes",
            "An attacker may graze on purpose, at -2 a level. Half of his misses hit solidly.",
        ),
    ] = False
    draw_cut: Annotated[
        bool,
        _about("Draw cuts", "A cut may be drawn: one level of graze, but a higher multiplier."),
    ] = False
    draw_cut_multiplier: Annotated[
        int | float,
        _about("Draw cut multiplier", "In place of a cut's ×1.5.", 4, 2, 2.5, 3, 3.5, 5, 6),
    ] = 4
    pd: Annotated[
        Literal["off", "multiplier", "width", "both", "graze_bonus", "always"],
        _about(
            "Passive Defense",
            "What armor's 3e PD does.",
            off="Nothing",
            multiplier="A graze multiplies DR by 1 + PD/2",
            width="PD-1 margins graze",
            both="Multiplies DR, and widens the graze",
            graze_bonus="PD, not +2, against a grazing attack",
            always="PD, not 4e's +3, on every defense",
        ),
    ] = "off"
    flesh_wounds: Annotated[
        bool, _about("Flesh wounds", "A character point turns one attack's injury into 1 (B417).")
    ] = False


class ToughnessSettings(Struct, frozen=True):
    mode: Annotated[
        Literal["purchased", "free", "required", "off"],
        _about(
            "Who has Toughness",
            "Toughness comes off the injury of each hit, after DR and the wounding multiplier.",
            purchased="Whoever has it on the sheet",
            free="Everyone: ST/5 on top of the sheet's",
            required="Everyone: at least ST/5",
            off="Nobody",
        ),
    ] = "purchased"
    skull_dr_from_st: Annotated[
        bool,
        _about("Skull DR from ST", "The skull's own DR is ST/5, or Toughness if that is higher."),
    ] = False
    point_cost: Annotated[
        int, _about("Point cost", "For each level, as the sheet shows it.", 3, 1, 2, 4, 5)
    ] = 3
    limit: Annotated[
        int | float,
        _about("Limit", "The sheet warns above this many times ST/5.", 2, 1, 1.5, 3, 4, 5),
    ] = 2
    halve_vs_small_piercing: Annotated[
        bool, _about("Half against pi-", "Small bullets meet half Toughness.")
    ] = False
    halve_vs_x1: Annotated[
        bool,
        _about("Half against ×1", "Impaling and piercing hits that wound at ×1 meet half."),
    ] = False
    by_location: Annotated[
        bool,
        _about(
            "By location",
            "Half on a hand, a foot, the groin, nose or throat; ×1.5 on the back, upper chest, "
            "upper arm or thigh. These can then be aimed at, and so can the kidneys and spine.",
        ),
    ] = False
    shock: Annotated[
        Literal["after", "before"],
        _about(
            "Shock",
            "Worked out first, and then lessened by Toughness, the shock of a blow to the groin "
            "can hurt without injuring.",
            after="From the final injury",
            before="From the wound before Toughness",
        ),
    ] = "after"
    st_damage: Annotated[
        DamageTable,
        _about(
            "Damage for ST",
            "For characters with no file.",
            basic="The Basic Set's table",
            tbone_1="T Bone's: thrust is 1d per 10 ST",
            tbone_2="T Bone's: swing is 1d per 10 ST",
        ),
    ] = "basic"


class ExplosionSettings(Struct, frozen=True):
    dive_bonus: Annotated[
        int,
        _about(
            "Bonus to dive", "On the Dodge roll to dive for cover. 3 is Dodge and Drop's.", 0, 3
        ),
    ] = 0
    blast_dr: Annotated[
        Literal["torso", "large_area"],
        _about(
            "DR against a blast",
            "A large area's is halfway between the torso's and that of the weakest spot (B400).",
            torso="The torso's",
            large_area="A large area's",
        ),
    ] = "torso"
    damage_rolls: Annotated[
        Literal["blast_once", "all_once", "per_target"],
        _about(
            "Damage rolls",
            "With real dice, fewer rolls are quicker.",
            blast_once="Blast once, and each fragment",
            all_once="Blast once, and fragments once",
            per_target="All of them anew for each victim",
        ),
    ] = "blast_once"
    fragment_location: Annotated[
        Literal["torso", "random"],
        _about(
            "Where fragments hit",
            "A random location is rolled for each one.",
            torso="The torso",
            random="A random location",
        ),
    ] = "torso"
    fuse: Annotated[
        Literal["instant", "timed"],
        _about(
            "Fuses",
            "While its fuse burns, a grenade may be thrown back or lain on.",
            instant="It goes off as it lands",
            timed="It lies there until its fuse ends",
        ),
    ] = "instant"


Fractions = tuple[int | float, ...]


class BeamSettings(Struct, frozen=True):
    mode: Annotated[
        Literal["parry", "volley", "volley_until_failure", "quick", "regular"],
        _about(
            "After a Power Parry",
            "In a volley, each parry takes off damage and returns fire. A beam contest is a tug "
            "of war, whose loser takes the winner's damage.",
            parry="Its damage comes off the attack's",
            volley="A volley, until damage gets through",
            volley_until_failure="A volley, until a parry fails",
            quick="A beam contest: Quick, in one roll",
            regular="A beam contest: Regular, in rounds",
        ),
    ] = "parry"
    start: Annotated[
        Literal["parry", "wait_parry", "wait_attack", "wait_automatic", "will"],
        _about(
            "How a contest starts",
            "Only where a Power Parry leads to a beam contest.",
            parry="With any Power Parry",
            wait_parry="With a Wait, then a Power Parry",
            wait_attack="With a Wait, then an attack roll",
            wait_automatic="With a Wait, and no roll",
            will="Unless the target makes a Will roll",
        ),
    ] = "parry"
    scale: Annotated[
        int,
        _about(
            "Scale", "Dice are divided by this for a contest's scores, not for damage.", 1, 10, 100
        ),
    ] = 1
    extreme_scores: Annotated[
        bool,
        _about("Extreme scores", "In a Regular Contest, 35 against 35 becomes 10 against 10."),
    ] = True
    fp_cost: Annotated[
        int,
        _about(
            "FP for a contest",
            "Paid by a side whose attack costs no FP, and who uses no Extra Effort.",
            0,
            1,
        ),
    ] = 0
    uses_action: Annotated[
        bool, _about("It takes a turn", "Entering a contest spends the defender's next turn.")
    ] = False
    partial_damage: Annotated[
        Fractions | None,
        _about(
            "Partial damage",
            "The share that gets through at each margin of victory, from a tie up, such as 0, "
            "0.2, 0.4, 0.6, 0.8, 1. Without any, all of it does.",
        ),
    ] = None

    @property
    def holds_contests(self) -> bool:
        return self.mode in ("quick", "regular")


class MeleeSettings(Struct, frozen=True):
    relative_size: Annotated[
        bool,
        _about(
            "Relative size",
            "A melee attack takes the target's SM less the attacker's, +4 at most, in place of the "
            "target's SM alone.",
        ),
    ] = False


class InjurySettings(Struct, frozen=True):
    bleeding: Annotated[
        bool,
        _about(
            "Bleeding",
            "Cuts, stabs and bullet wounds take an HT roll each minute until they close, in a "
            "fight as well as between fights (B420).",
        ),
    ] = True


class Ruleset(Struct, frozen=True):
    preset: Preset = "graze-2023"
    graze: GrazeSettings = GrazeSettings()
    toughness: ToughnessSettings = ToughnessSettings()
    explosions: ExplosionSettings = ExplosionSettings()
    beams: BeamSettings = BeamSettings()
    melee: MeleeSettings = MeleeSettings()
    injury: InjurySettings = InjurySettings()
