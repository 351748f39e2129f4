"""Where an element takes hold. Each name here is asked for by some rule, and so is code."""

from typing import Literal

# A number that a rule works out.
Hook = Literal[
    # Rolls. `dx` and `iq` count for their skills too, and `pain` for both and for self-control.
    "attack", "defense", "check", "dx", "iq", "pain",
    # What he deals.
    "damage", "damage_per_die",
    # What he takes. The three after `dr` are shares of it.
    "dr", "hardened_dr", "ablative_dr", "semi_ablative_dr", "hardening", "wounding", "injury",
    "shock", "knockback",
    # `death` is in multiples of HP below 0. Whom only `collapse` saves falls as if dead.
    "death", "collapse",
    # Time and rest.
    "healing", "waking", "luck",
    # His turn.
    "move", "attacks", "maneuvers", "initiative", "hands",
    # Powers.
    "magery", "magic_resistance", "telekinesis", "leech",
]  # fmt: skip

# Something that is so, or is not.
Flag = Literal[
    # His body.
    "unliving", "homogenous", "diffuse", "no_blood", "no_brain", "no_vitals", "no_eyes",
    "no_neck", "no_head", "no_legs", "brittle", "explosive",
    # What he shrugs off.
    "immune", "no_crippling", "no_reeling", "no_stun", "no_fainting", "no_death_rolls", "undying",
    "unfazeable", "never_freezes", "stoic", "tender",
    # Rest.
    "tireless", "fit", "very_fit", "unhealing", "heals_anyway", "no_waking",
    # What he may do.
    "no_action", "no_defense", "must_attack", "no_concentration", "blind",
    "ambidextrous", "master", "flies", "sees_sides", "sees_behind", "supple",
    "swarm", "constricts", "bites_and_holds", "heals_by_touch", "feeds_fully", "own_luck_only",
]  # fmt: skip

# Something that happens to him. The last three happen to the effect that has the element.
Moment = Literal[
    "fight_begins", "turn", "moving", "attacking", "casting", "attacked", "grappling", "grappled",
    "resisting", "wounded", "stunned", "felling", "dying", "resting", "fight_ends",
    "begins", "ends", "runs_out",
]  # fmt: skip

Key = Literal[Hook, Flag, Moment, "periodic"]

# These are multipliers, to which nothing can be added.
RATIOS: tuple[Hook, ...] = ("wounding", "injury")
# The dice are not yet rolled, so these can only be added to.
ADDS: tuple[Hook, ...] = ("damage", "damage_per_die")

_BLOW = ("damage", "source", "part")
_WOUND = (*_BLOW, "wound")
# The families of facts that are known at each, besides those of himself.
KNOWN_AT: dict[Key, tuple[str, ...]] = {
    "attack": ("attack",),
    "damage": ("attack",),
    "damage_per_die": ("attack",),
    "attacking": ("attack",),
    "attacked": ("attack",),
    "defense": ("defense", "attack"),
    "check": ("check", "against", "source", "part"),
    "resisting": ("source",),
    "periodic": ("damage", "source"),  # of the injury that it heals
    "dr": _BLOW,
    "hardened_dr": _BLOW,
    "ablative_dr": _BLOW,
    "semi_ablative_dr": _BLOW,
    "hardening": _BLOW,
    "wounding": _BLOW,
    "injury": _BLOW,
    "immune": _BLOW,
    "death": _WOUND,
    "no_death_rolls": _WOUND,
    "undying": _WOUND,
    "wounded": _WOUND,
}
