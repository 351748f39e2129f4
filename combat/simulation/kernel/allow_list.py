"""The elements, and the fields of attacks and effects, that the kernel plays or may pass over.

Whatever is not named here leaves a fight to the live engine, so a new rule is never ignored.
"""

from typing import NamedTuple

from rules.character.sheet import Manner, Tag
from rules.elements.facts import FAMILIES, Facts, facts, family
from rules.elements.hooks import Key
from rules.elements.kinds import (
    BonusElement,
    Element,
    FlagElement,
    LimitElement,
    PeriodicElement,
    ScaleElement,
)


class Allowed(NamedTuple):
    """Besides these `facts`, an element may ask for any flag that its bearer cannot lose."""

    kinds: tuple[type[Element], ...]
    facts: Facts = 0


_ADDED, _FLAG = (BonusElement,), (FlagElement,)
_FOLDED = (BonusElement, ScaleElement, LimitElement)

OF_DAMAGE = family("damage", FAMILIES["damage"]) | family("source", FAMILIES["source"])
_PART = family("part", FAMILIES["part"])
_BLOW = OF_DAMAGE | _PART
_WOUND = _BLOW | facts("wound:vulnerable")
_ATTACK = facts("attack:melee", "attack:ranged")
_DEFENSE = _ATTACK | facts("defense:dodge", "defense:parry", "defense:block")
_ROLLED = ("knockdown", "consciousness", "death", "recovery", "balance", "bleeding")
_CHECK = family("check", _ROLLED) | family("against", FAMILIES["against"]) | _PART
_BELOW_ZERO = facts("self:below_zero")

_PLAIN_HOOKS: tuple[Key, ...] = (
    "pain", "shock", "knockback", "collapse", "attacks", "initiative", "hands",
)  # fmt: skip
_ARMOR_HOOKS: tuple[Key, ...] = ("dr", "hardened_dr", "hardening", "wounding", "injury")
_PLAIN_FLAGS: tuple[Key, ...] = (
    "unliving", "homogenous", "diffuse", "no_blood", "no_brain", "no_vitals", "no_eyes", "no_neck",
    "no_head", "no_legs", "brittle", "no_reeling", "no_stun", "no_fainting", "never_freezes",
    "tireless", "no_action", "no_defense", "master",
)  # fmt: skip

# Of a trait, or of an effect that outlasts the fight. `loading` folds these beforehand.
STEADY: dict[Key, Allowed] = {
    **dict.fromkeys(_PLAIN_HOOKS, Allowed(_FOLDED)),
    **dict.fromkeys(_ARMOR_HOOKS, Allowed(_FOLDED, _BLOW)),
    **dict.fromkeys(_PLAIN_FLAGS, Allowed(_FLAG)),
    "attack": Allowed(_ADDED, _ATTACK),
    "defense": Allowed(_ADDED, _DEFENSE),
    "check": Allowed(_ADDED, _CHECK),
    "dx": Allowed(_ADDED),
    "damage": Allowed(_ADDED, _ATTACK),
    "damage_per_die": Allowed(_ADDED, _ATTACK),
    "move": Allowed(_FOLDED, _BELOW_ZERO),
    "no_crippling": Allowed(_FLAG, _BELOW_ZERO),
    "immune": Allowed(_FLAG, _BLOW),
    "death": Allowed(_FOLDED, _WOUND),
    "no_death_rolls": Allowed(_FLAG, _WOUND),
    "undying": Allowed(_FLAG, _WOUND),
}
# Of one trait, and only if it heals.
REGENERATION = Allowed((PeriodicElement,), _BLOW)
# Of an effect that may run out.
PASSING: dict[Key, Allowed] = {
    "attack": Allowed(_ADDED),
    "defense": Allowed(_ADDED),
    "no_action": Allowed(_FLAG),
    "no_defense": Allowed(_FLAG),
}

# No rule asks for these in a fight that the kernel plays.
IDLE: frozenset[Key] = frozenset({
    # Nobody rests, wakes, casts, spends Luck or makes a Fright Check.
    "healing", "waking", "fit", "very_fit", "unhealing", "heals_anyway", "no_waking", "resting",
    "iq", "magery", "magic_resistance", "casting", "no_concentration", "heals_by_touch", "luck",
    "own_luck_only", "unfazeable", "resisting", "begins",
    # Nobody grapples, or fights with two weapons.
    "grappling", "grappled", "constricts", "bites_and_holds", "leech", "feeds_fully",
    "telekinesis", "ambidextrous",
    # There is no map.
    "flies", "sees_sides", "sees_behind", "no_side_vision", "supple", "ground_speed",
    # Darkness, the invisible and those in the air are not played, so what helps there is idle.
    "night_vision", "sees_in_dark", "sees_heat", "sees_invisible", "winged", "air_move",
    "air_speed", "fall",
    # Only other elements ask for these.
    "stoic", "tender",
})  # fmt: skip
# These come to an effect only when it is over.
AT_THE_END: frozenset[Key] = frozenset({"ends", "runs_out"})
_UNROLLED = (
    "resist", "crippling", "mortal_wound", "waking", "healing", "coma", "fright", "self_control",
    "vision", "hearing", "taste_and_smell", "touch", "skill", "spell",
    "escape", "break_free", "holding_on", "takedown", "pin", "choke",
)  # fmt: skip
NEVER_TRUE = family("check", _UNROLLED) | facts("attack:grapple", "wound:blast")

# Any other field must be as its default has it. An effect's numbers count as elements.
EFFECT_FIELDS = frozenset({
    "name", "seconds", "attack", "defense", "dr", "move", "damage", "dx", "iq", "no_action",
    "no_defense", "blind", "location", "disables", "elements", "entry", "sources", "secret",
    "trait",
    # These only say more of its `harm`.
    "every", "ignores_dr", "resist", "grazes",
})  # fmt: skip
ATTACK_FIELDS = frozenset({
    "id", "name", "title", "usage", "level", "damage", "delivery", "skill", "swung", "unarmed",
    "parry", "block", "fencing", "unbalanced", "half_damage_yards", "max_yards", "stats", "notes",
    "hands", "quantity", "tags", "typed_area", "pounds", "fp_cost", "beam", "power", "opposes",
    "talent", "levels", "equivalent_dice", "spare", "offered", "item", "specialty", "muscle",
    "reach_sm", "sources",
})  # fmt: skip
TAGS: frozenset[Tag] = frozenset({"kick", "bite", "flail", "small", "cheap", "sturdy"})
# An attack that he never makes may have these too.
UNUSED_ATTACK_FIELDS = ATTACK_FIELDS | {
    "riders", "area", "fuse", "ignores_dr", "resist", "cycles", "every", "recharge", "uses",
    "manner",
}  # fmt: skip
UNUSED_MANNERS: frozenset[Manner | None] = frozenset({None, "emanation", "malediction"})
