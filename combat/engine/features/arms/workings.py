"""The arithmetic of broken weapons, pierced shields and failing guns."""

from combat.engine.features.arms.events import (
    BreakageRolled,
    ItemStruck,
    Malfunctioned,
    Overpenetrated,
)
from combat.engine.features.injury.workings import wound_workings
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll
from combat.engine.secrecy.visibility import Seen
from rules.core.message import msg


def item_struck(seen: Seen[ItemStruck], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    struck = seen.event
    left = msg("arms.hp", hp=struck.hp, most=struck.max_hp)
    lines = wound_workings(struck.arithmetic)
    lines.append(Working(msg("injury.working.left"), struck.item, left, "B483"))
    if struck.through:
        sums = msg("arms.working.shield", basic=struck.arithmetic.basic, cover=struck.cover_dr)
        lines.append(Working(msg("arms.through"), sums, str(struck.through), "B484"))
    return lines


def breakage_rolled(seen: Seen[BreakageRolled], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    rolled = seen.event
    sums = msg(
        "arms.working.weights",
        weight=f"{rolled.weight / 100:g}",
        parried=f"{rolled.parried / 100:g}",
        quality=f"{rolled.quality:+}",
        chance=rolled.chance,
    )
    result = msg("arms.working.breaks" if rolled.broke else "arms.working.holds")
    return [dice_roll(msg("arms.working.breakage"), sums, result, "B376", rolled.roll)]


def malfunctioned(seen: Seen[Malfunctioned], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    failure = seen.event
    malf, result = msg("arms.malf", malf=failure.malf), msg(f"arms.jam.{failure.result}")
    return [dice_roll(msg("event.malfunctioned"), malf, result, "B407", failure.roll)]


def overpenetrated(seen: Seen[Overpenetrated], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    went = seen.event
    cover = msg("arms.working.cover", dr=went.dr, hp=went.hp)
    if went.divisor != "1":
        cover = msg("arms.working.divided", cover=cover, divisor=went.divisor)
    sums = msg("arms.working.beyond", basic=went.basic, stopped=went.stopped, cover=cover)
    return [Working(msg("event.overpenetrated"), sums, str(went.basic - went.stopped), "B408")]
