"""The kernel's memory. These classes are never made: `layout` turns them into C-like records."""

from enum import IntEnum
from typing import Annotated

from combat.engine.core.commands import MAX_COMBATANTS
from combat.simulation.scenario import tactics
from rules.core.dice import Dice
from rules.core.ratio import Ratio
from rules.core.scores import Stance
from rules.damage.body import Part
from rules.damage.grazes import Easing, Trigger
from rules.damage.toughness import Flesh
from rules.damage.types import DamageType
from rules.damage.wounding import Armor, Victim, WoundRules
from rules.health.fire import Blaze

MOST_PLACES = 40
MOST_WEAPONS = 32
MOST_MODES = 32
MOST_EFFECTS = 64
MOST_NATURES = 48  # damage types, each with its sources, in one fight
MOST_GAITS = 8  # how many different Moves the loss of legs can leave him
MOST_ROLL = 60  # for a hit location

NOBODY = 255  # as an Index; it stands for no place or weapon too
FOREVER = 2**40  # seconds
NO_ROLL = -(2**31)  # as a Small score
DOUSED = len(Blaze)  # in place of one
VERDICTS = 2048  # that are kept for each fighter

# Unsigned, or numba would check each one for counting from the end. Do no sums with these.
Index = Annotated[int, "uint8"]
WideIndex = Annotated[int, "uint16"]
Small = Annotated[int, "int32"]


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
    id: int  # of its own in the whole fight, from 1
    dice: Dice
    type: DamageType
    divisor: Ratio
    blast_yards: int
    knockback_factor: int
    blunt_trauma: bool
    wounding: bool
    hollow_point: bool
    from_inside: bool
    natures: Annotated[list[Index], len(DamageType)]  # by the type that it wounds as


class Place:
    part: Part
    flesh: Flesh
    penalty: int
    pd: int
    graze_width: int
    slashed: Index  # the place where a tip slash lands
    struck: Index  # itself, unless he lacks that part
    shield_side: bool
    hand: int  # a bit for the hand that is lost with it


class Doom:
    """When a loss of HP kills him."""

    dead_at: int  # in multiples of HP below 0
    undying: bool
    rolls: bool


class Reception:
    """What a blow of one nature meets at one place."""

    armor: Armor
    doom: Doom
    beyond_regeneration: bool
    kindles: bool
    douses: bool


class Verdict:
    """What the rules make of a hit. It is kept for the next one like it, in 32 bytes."""

    key: int
    injury: Small
    shock: Small
    knockback: Small
    knockdown: Small  # the score to roll against
    reception: WideIndex
    place: Index
    crippled: Index  # 2 if the part is lost
    blaze: Index  # that it starts, or DOUSED
    penetrated: bool
    impaled: bool
    bleeds: bool


class Lasting:
    seconds: int
    attack: int
    defense: int
    no_action: bool
    no_defense: bool
    disables: int  # a bit for the place


class Fire:
    """What a Blaze is to him."""

    harm: Harm
    dx: int
    readies: int
    catches: bool
    is_fought: bool


class Weapon:
    """What is in the hand."""

    hands: int
    is_shield: bool
    is_missed: bool  # once it is broken, his other weapons have to be readied
    first_grip: Grip
    grip: Grip
    lodged: bool
    jammed: bool
    victim: Index
    place: Index
    injury: int


class Point:
    """A weapon that a foe who fumbles may run onto, with his own thrust for dice."""

    weapon: Index
    harm: Harm


class Magazine:
    shots: int
    spare: int
    reloading: int


class Parrier:
    score: int  # without his shield
    against_thrown: int  # what his traits then add, beyond that
    heaviest: int  # blow that it can stop
    mode: Index
    weapon: Index
    deft: bool
    is_master: bool
    fencing: bool
    unbalanced: bool
    fears_swings: bool
    too_light_for_flails: bool


class WeaponMode:
    """One way to use a weapon."""

    weapon: Index
    hands: int
    hands_needed: int
    melee_skills: Annotated[list[Small], len(Pose)]  # with all that cannot change
    flight: Flight
    shortest: int
    reach: int
    fp_cost: int
    weight: int
    swung: bool
    unarmed: bool
    kick: bool
    bite: bool
    flail: bool
    small: bool
    cheap: bool
    too_heavy: bool
    st_based: bool
    beam: bool
    is_a_jet: bool
    harm: Harm
    # To defend with.
    block: int
    breaks_under: int  # the lightest blow that may break it
    quality: int
    # To shoot with.
    ranged_skills: Annotated[list[Small], 4]  # with 1 for an Aim, and 2 for a burst
    gain_by_aiming: int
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
    limb: Index
    level: int
    counter_penalty: int
    has_own_harm: bool
    own_harm: Harm
    mishaps: Annotated[list[Mishap], 2 * 3 * 16]  # by parrying, reroll and roll


class Pace:
    """In yards."""

    step: int
    half: int
    full: int


class Edge:
    """What his traits and steady effects add to each defense, but for a Parry."""

    dodge: int
    block: int
    power_parry: int


class Scores:
    consciousness: int
    death: int
    recovery: int
    mental_recovery: int
    bleeding: int
    balance: int
    put_out: int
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
    severed: int  # likewise
    target: Index
    beset_by: int
    stunned: bool
    mentally_stunned: bool
    recovering: bool
    surprised: bool
    frozen: Small
    surprised_turns: Small
    cut_in: Small  # while he bleeds: that round, or one a whole number of minutes from it
    clotting: Small
    beyond_regeneration: int
    hurt_in: Small  # the round in which he was last whole, if he regenerates
    is_hurt: bool
    unconscious: bool
    mortally_wounded: bool
    dead: bool
    gave_up: bool
    out: bool
    blaze: Index
    beaten: Small  # Readies toward his next try to put it out
    # His turn.
    taken: Taken
    stance: tactics.Stance
    aimed_before: bool
    turn_shock: int
    attacked_with: int  # a bit for each weapon
    parries: Annotated[list[Annotated[int, "int16"]], MOST_WEAPONS]
    blocked: bool
    power_parried: bool
    retreated_from: Index
    aim_seconds: int
    aim_target: Index
    aim_weapon: Index
    # What his gear, wounds and effects come to.
    busy_hands: int
    shield: Index
    blocker: Index  # his best shield, where `shield` is the first
    sure_choice: Index
    block: int
    dodge: int
    pace: WideIndex  # where his paces begin, for as weak as he is
    gait: Index
    phase: Index  # 1 below 0 HP, if a trait of his minds that
    working_hands: int
    disarmed: bool
    ready: int  # a bit for each mode
    untried: int  # a bit for each weapon that has not come up
    lame: bool
    effect_count: int
    dx: Small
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
    index: Index
    side: int
    habits: tactics.Habits
    freezes: bool  # in total surprise
    can_bleed: bool
    reels: bool
    stuns: bool
    faints: bool
    tires: bool
    trips: bool
    is_aloft: bool
    lame_at: int  # legs and feet lost
    has_phases: bool
    heals: int  # HP, by Regeneration
    heals_every: int
    aims_at: Index  # into a foe's `aimpoints`
    victim: Victim
    max_fp: int
    scores: Scores
    edges: Annotated[list[Edge], 2]  # in melee, and at range
    doom: Doom  # from what is no wound
    db: int
    sm: int
    extra_attacks: int
    extra_hands: int
    hard_to_kill: int
    numb_seconds: int
    jaw_seconds: int
    quickness: int
    is_tied: bool
    luck: int
    last_range: int
    last_range_penalty: int
    reply: Index
    center: Index
    has_an_odd_center: bool  # it is harder or easier to hit than a torso
    eye: Index
    right_arm: Index
    right_leg: Index
    location_dice: int
    place_count: int
    weapon_count: int
    mode_count: int
    parrier_count: int
    repertoire_count: int
    repertoire: Annotated[list[Index], MOST_MODES]
    parriers: Annotated[list[Parrier], MOST_MODES]
    aimpoints: Annotated[list[Index], len(Part) + 1]  # the last is a random one
    rolled: Annotated[list[Index], MOST_ROLL + 1]
    obstacle: Harm
    tearing: Harm  # of a pick that is pulled free
    weapons: Annotated[list[Weapon], MOST_WEAPONS]
    modes: Annotated[list[WeaponMode], MOST_MODES]
    places: Annotated[list[Place], MOST_PLACES]
    first_effects: Annotated[list[Lasting], MOST_EFFECTS]
    effects: Annotated[list[Lasting], MOST_EFFECTS]
    verdicts: Annotated[list[Verdict], VERDICTS]
    # By gait, phase, weaknesses and pose.
    paces: Annotated[list[Pace], MOST_GAITS * 2 * 3 * len(Pose)]
    gaits: Annotated[list[Index], MOST_PLACES + 1]  # by legs and feet lost
    point_count: int
    points: Annotated[list[Point], MOST_WEAPONS]
    knockdowns: Annotated[list[int], len(Part)]  # the score to roll against
    victims: Annotated[list[Victim], 2]  # by phase
    fires: Annotated[list[Fire], len(Blaze)]
    receptions: Annotated[list[Reception], MOST_NATURES * MOST_PLACES]


class Rules:
    wounding: WoundRules
    trigger: Trigger
    easing: Easing
    half_miss: bool
    relative_size: bool
    ricochets: bool
    contests: bool
    regular: bool
    extreme_scores: bool
    scale: int


class Words:
    a: int
    b: int
    c: int
    counter: int


class Fight:
    stream: Words
    attacks: int
    turn_limit: int
    round: int
    dry_rounds: int  # before anyone could regenerate, or roll for bleeding
    freezes: bool  # anyone
    burns: bool  # whether anyone can catch fire
    rules: Rules
    stances: Annotated[list[Stance], len(Pose)]
    standing: Annotated[list[int], 2]
    edges: Annotated[list[int], 3]  # where each side's fighters begin, and where the last ends
    order: Annotated[list[Index], MAX_COMBATANTS]  # the fallen drop out of it
    whole_order: Annotated[list[Index], MAX_COMBATANTS]  # kept only if it `burns`
    next_up: int  # in that
    fighters: Annotated[list[Fighter], MAX_COMBATANTS]
