"""An attack's arithmetic, up to where it lands."""

from combat.engine.features.attacks.events import (
    AttackRolled,
    CriticalRolled,
    Grazed,
    LocationRolled,
)
from combat.engine.narration.story import Story
from combat.engine.narration.workings import HOUSE_RULE, Working, dice_roll, sums_of
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.rolls import outcome_name
from rules.core.message import msg

_LOCATION = msg("attacks.working.location")


def attack_rolled(seen: Seen[AttackRolled], story: Story) -> list[Working]:
    attack = seen.event
    sums, outcome = sums_of(known(attack.score)), outcome_name(attack.outcome)
    lines = [dice_roll(msg("attacks.working.attack"), sums, outcome, "B369", seen.roll)]
    if attack.strayed:
        lines.append(Working(_LOCATION, msg("attacks.working.miss_by_one"), "", "B552"))
    if attack.hits > 1:
        lines.append(
            Working(
                msg("attacks.working.hits"),
                msg("attacks.working.hits_by_margin"),
                str(attack.hits),
                "B373",
            )
        )
    return lines


def grazed(seen: Seen[Grazed], story: Story) -> list[Working]:
    why = msg(f"attacks.working.graze.{seen.event.cause}")
    level = msg("attacks.working.graze_level", level=seen.event.levels)
    return [Working(msg("attacks.working.graze"), why, level, HOUSE_RULE)]


def location_rolled(seen: Seen[LocationRolled], story: Story) -> list[Working]:
    return [dice_roll(_LOCATION, "", seen.event.location_name, "B552", seen.roll)]


def critical_rolled(seen: Seen[CriticalRolled], story: Story) -> list[Working]:
    text = msg(f"attacks.working.table.{seen.event.table}", result=seen.event.result)
    return [dice_roll(msg("attacks.working.critical"), text, "", "B556", seen.roll)]
