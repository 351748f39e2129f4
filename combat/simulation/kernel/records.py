"""The kernel's memory. These classes are never made: `layout` turns them into C-like records."""

from enum import IntEnum
from typing import Annotated

from combat.engine.commands.base import MAX_COMBATANTS
from combat.simulation import tactics
from rules.body import Part
from rules.damage import DamageType
from rules.dice import Dice
from rules.grazes import Easing, Trigger
from rules.ratio import Ratio
from rules.scores import Stance
from rules.toughness import Flesh
from rules.wounding import Victim, WoundRules

MOST_PLACES = 40
MOST_WEAPONS = 32
MOST_ARMS = 32
MOST_EFFECTS = 64
MOST_ROLL = 60  # for a hit location

NOBODY = -1  # also for a place, a weapon or a defense that is not there
FOREVER = 2**40  # seconds


class Pose(IntEnum):
    STANDING = 0
    CROUCHING = 1
    KNEELING = 2
    SITTING = 3
    CRAWLING = 4
    LYING = 5


class Grip(IntEnum):
    """The order matters: it is in the hand from READY to STUCK, and lost from STUCK on."""

    UNKNOWN = 0
    STOWED = 1
    READY = 2
    UNREADY = 3
    DRAWN = 4
    STUCK = 5
    DROPPED = 6
    BROKEN = 7


class Flight(IntEnum):
    MELEE = 0
    THROWN = 1
    MISSILE = 2
    SHOT = 3


class Taken(IntEnum):
    """As much of his maneuver as matters until his next turn."""

    NOTHING = 0
    PLAIN = 1
    AIM = 2
    ALL_OUT_ATTACK = 3
    ALL_OUT_DODGE = 4


class Mishap(IntEnum):
    """A fumble, or a roll again."""

    BREAKS = 0
    HITS_SELF = 1
    NICKS_SELF = 2
    OFF_BALANCE = 3
    TURNS = 4
    DROPS = 5
    FLIES = 6
    STRAINS_ARM = 7
    FALLS = 8
    KNOCKED_OUT = 9
    STRAINS_LIMB = 10
    HITS_OBSTACLE = 11
    SCRAPES_OBSTACLE = 12
    STUMBLES = 13
    TRIPS = 14
    DROPS_GUARD = 15
    TEARS_MUSCLE = 16
    AGAIN_BREAK = 17
    AGAIN_SELF = 18


class Harm:
    dice: Dice
    type: DamageType
    divisor: Ratio
    blast_yards: int
    knockback_factor: int
    blunt_trauma: bool
    wounding: bool
    hollow_point: bool


class Place:
    part: Part
    flesh: Flesh
    penalty: int
    pd: int
    graze_width: int
    graze_multiplier: Ratio
    flexible: bool
    ep: int
    slashed: int  # the place where a tip slash lands
    shield_side: bool
    hand: int  # a bit for the hand that is lost with it
    dr: Annotated[list[int], len(DamageType)]


class Lasting:
    seconds: int
    attack: int
    defense: int
    no_action: bool
    no_defense: bool
    disables: int  # a bit for the place


class Weapon:
    """What is in the hand."""

    hands: int
    is_shield: bool
    is_pointed: bool
    first_grip: Grip
    grip: Grip
    parries: int


class Magazine:
    shots: int
    spare: int
    reloading: int


class Arm:
    """One way to use a weapon."""

    weapon: int
    hands: int
    hands_needed: int
    level: int
    flight: Flight
    reach: int
    fp_cost: int
    swung: bool
    unarmed: bool
    kick: bool
    bite: bool
    flail: bool
    small: bool
    cheap: bool
    too_heavy: bool
    beam: bool
    harm: Harm
    # To defend with.
    parry: int
    block: int
    deft: bool
    fencing: bool
    unbalanced: bool
    fears_swings: bool
    # To shoot with.
    max_yards: int
    half_damage_yards: int
    accuracy: int
    scope: int
    rate_of_fire: int
    fewest_shots: int
    pellets: int
    recoil: int
    reload_turns: int
    load: int
    first_magazine: Magazine
    magazine: Magazine
    fast_draw: int
    fast_reload: int
    # When things go wrong.
    limb: int
    counter_penalty: int
    has_own_harm: bool
    own_harm: Harm
    mishaps: Annotated[list[Mishap], 2 * 3 * 16]  # by parrying, reroll and roll


class Pace:
    """In yards."""

    step: int
    half: int
    full: int


class Scores:
    knockdown: int
    consciousness: int
    death: int
    recovery: int
    mental_recovery: int
    balance: int
    will: int
    st: int
    dodge: int
    power_parry: int


class Now:
    """All of a fighter that a new fight resets, but for his gear and effects."""

    hp: int
    fp: int
    position: int
    pose: Pose
    shock: int
    crippled: int  # a bit for each place
    target: int
    beset_by: int
    stunned: bool
    mentally_stunned: bool
    recovering: bool
    unconscious: bool
    mortally_wounded: bool
    dead: bool
    gave_up: bool
    out: bool
    # His turn.
    taken: Taken
    stance: tactics.Stance
    aimed_before: bool
    turn_shock: int
    attacked_with: int  # a bit for each weapon
    parried: bool
    blocked: bool
    power_parried: bool
    retreated_from: int
    aim_seconds: int
    aim_target: int
    aim_weapon: int
    # What his gear, wounds and effects come to.
    busy_hands: int
    working_hands: int
    disarmed: bool
    lame: bool
    effect_count: int
    attack_bonus: int
    defense_bonus: int
    no_action: bool
    no_defense: bool
    # For the report.
    hits: int
    grazes: int


class Fighter:
    now: Now
    first: Now
    index: int
    side: int
    habits: tactics.Habits
    aims_at: int  # into a foe's `aimpoints`
    victim: Victim
    max_fp: int
    scores: Scores
    db: int
    sm: int
    is_master: bool
    extra_attacks: int
    extra_hands: int
    hard_to_kill: int
    numb_seconds: int
    jaw_seconds: int
    quickness: int
    is_tied: bool
    luck: int
    reply: int
    center: int
    eye: int
    right_arm: int
    right_leg: int
    location_dice: int
    place_count: int
    weapon_count: int
    arm_count: int
    repertoire_count: int
    repertoire: Annotated[list[int], MOST_ARMS]
    aimpoints: Annotated[list[int], len(Part) + 1]  # the last is a random one
    rolled: Annotated[list[int], MOST_ROLL + 1]
    paces: Annotated[list[Pace], 3 * len(Pose)]  # by weaknesses and pose
    obstacles: Annotated[list[Harm], 2]  # a wall, and a point
    weapons: Annotated[list[Weapon], MOST_WEAPONS]
    arms: Annotated[list[Arm], MOST_ARMS]
    places: Annotated[list[Place], MOST_PLACES]
    first_effects: Annotated[list[Lasting], MOST_EFFECTS]
    effects: Annotated[list[Lasting], MOST_EFFECTS]


class Rules:
    wounding: WoundRules
    trigger: Trigger
    easing: Easing
    half_miss: bool
    ricochets: bool
    contests: bool
    regular: bool
    extreme_scores: bool
    scale: int


class Fight:
    stream: Annotated[list[int], 4]
    draws: int
    attacks: int
    turn_limit: int
    rules: Rules
    stances: Annotated[list[Stance], len(Pose)]
    standing: Annotated[list[int], 2]
    edges: Annotated[list[int], 3]  # where each side's fighters begin, and where the last ends
    order: Annotated[list[int], MAX_COMBATANTS]
    fighters: Annotated[list[Fighter], MAX_COMBATANTS]
