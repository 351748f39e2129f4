"""A spell's arithmetic."""

from combat.engine.features.spells.events import Backfired, SkillCapped, SpellCast, SpellRecited
from combat.engine.narration.story import Story
from combat.engine.narration.workings import Working, dice_roll, sums_of
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.rolls import outcome_name
from rules.core.message import msg


def spell_cast(seen: Seen[SpellCast] | Seen[SpellRecited], story: Story) -> list[Working]:
    cast, label = seen.event, msg("spells.working.spell")
    if isinstance(cast, SpellCast):
        sums, outcome = sums_of(known(cast.score)), outcome_name(cast.outcome)
        lines = [dice_roll(label, sums, outcome, "B235", seen.roll)]
    else:
        why, outcome = msg("spells.working.no_roll"), outcome_name("success")
        lines = [Working(label, why, outcome, "M57")] if seen.has_numbers else []
    if seen.has_numbers:
        energy = msg("spells.working.for_energy", energy=cast.energy)
        lines.append(Working(msg("spells.working.cost"), energy, str(cast.cost), "B236"))
    return lines


def backfired(seen: Seen[Backfired], story: Story) -> list[Working]:
    label, hint = msg("spells.working.backfire"), msg("spells.working.choose_another")
    return [dice_roll(label, "", hint, "B236", seen.roll)]


def skill_capped(seen: Seen[SkillCapped], story: Story) -> list[Working]:
    if not seen.has_numbers:
        return []
    skill = msg("spells.working.skill", level=seen.event.skill)
    return [Working(msg("spells.working.rule_of_16"), skill, str(seen.event.cap), "B349")]
