"""A made-up spell book, as `edit_sheet` takes it."""


def spell(name, level=13, **columns):
    usual = {"kind": "Regular", "cost": "2", "time": "1 sec", "duration": "Instant"}
    return {"name": name, "level": level} | usual | columns


LASTING = {"duration": "1 min", "upkeep": "Half"}
BOOK = [
    spell("Mend", cost="1-3", use={"heals": 2}),
    spell("Salve", cost="1-3", use={"heals": 1, "repeat_penalty": -3}),
    spell("Second Wind", cost="Varies", use={"heals": 1, "restores": "fp"}),
    spell("Ember", kind="Missile", cost="1-Magery", time="1-3 sec",
          use={"reach": "missile", "damage": "1d burn/point"}),
    spell("Rot", kind="Melee", cost="1-3",
          use={"reach": "touch", "damage": "1d cor/point", "ignores_dr": True}),
    spell("Ward", **LASTING, use={"effect": {"name": "Ward", "defense": 1}, "points_per_level": 2}),
    spell("Flinch", kind="Blocking", cost="1",
          use={"effect": {"name": "Flinch", "defense": 3}, "one_defense": True}),
    spell("Drowse", **LASTING, resisted_by="HT",
          use={"resisted_by": "ht", "effect": {"name": "Drowsy", "no_action": True}}),
    spell("Slow Thunder", time="3 sec", use={"damage": "2d cr"}),
    spell("Glow", **LASTING),
    spell("Wish", cost="Special", time="As long as it takes"),
]  # fmt: skip
BLOCKS = [
    spell("Sidestep", kind="Blocking", use={"blocks": "attack"}),
    spell("Gainsay", kind="Blocking", use={"blocks": "spell"}),
]
RESERVE = {"name": "Energy Reserve", "count": 4, "most": 4, "energy": True, "every": 600}
MAGERY = {"name": "Magery", "level": 3}


def teach(character, **changes):
    """The command that makes a wizard of him."""
    learned = {"spells": BOOK, "traits": [MAGERY], "resources": [RESERVE]}
    return {"type": "edit_sheet", "character": character} | learned | changes
