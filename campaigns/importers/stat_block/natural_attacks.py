"""A beast's block lists teeth and claws among its traits, and no attacks (B460)."""

import re
from collections.abc import Iterator

from campaigns.importers.attacks import Mode
from campaigns.importers.draft import Draft
from rules.core.dice import dice_text, plus, thrust
from rules.core.message import msg


def natural_modes(draft: Draft) -> Iterator[Mode]:
    traits = " ".join(trait.name for trait in draft.traits)
    dx, st = (int(draft.scores.get(key, 10)) for key in ("dx", "st"))
    level = max([dx, *(skill.level for skill in draft.skills if skill.name == "Brawling")])
    dice = thrust(min(st, 5000))
    dice = plus(dice, dice.number * (level >= dx + 2) - 1)
    bite = (
        "imp" if "Fangs" in traits else "cut" if re.search("Sharp (Teeth|Beak)", traits) else "cr"
    )
    claw = "cut" if re.search("Sharp Claws|Talons", traits) else "cr"
    extra = dice.number * bool(re.search("Blunt Claws|Hooves", traits))
    paw = "Claw" if re.search("Claws|Talons|Hooves", traits) else "Punch"
    draft.computed.append(msg("stat_block.computed_natural_attacks", first="Bite", second=paw))
    for name, damage in (
        ("Bite", f"{dice_text(dice)} {bite}"),
        (paw, f"{dice_text(plus(dice, extra))} {claw}"),
    ):
        yield Mode(
            name=name,
            owner="trait",
            level=level,
            damage=damage,
            ranged=False,
            columns={"reach": "C"},
        )
