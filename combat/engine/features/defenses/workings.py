"""A defense's arithmetic, or why there was none."""

from combat.engine.features.defenses.events import DefenseRolled, Undefended
from combat.engine.narration.phrases import as_written
from combat.engine.narration.story import Story
from combat.engine.narration.workings import HOUSE_RULE, Working, dice_roll, sums_of
from combat.engine.secrecy.visibility import Seen, known
from combat.engine.values.fighting import defense_name
from combat.engine.values.rolls import outcome_name
from rules.core.message import Words, msg

_SOURCES: dict[str, Words] = {"power_parry": "P167", "counterfire": HOUSE_RULE}


def defense_rolled(seen: Seen[DefenseRolled], story: Story) -> list[Working]:
    rolled = seen.event
    sums, outcome = sums_of(known(rolled.score)), outcome_name(rolled.outcome)
    source = _SOURCES.get(rolled.defense, "B374")
    return [dice_roll(defense_name(rolled.defense), sums, outcome, source, seen.roll)]


def undefended(seen: Seen[Undefended], story: Story) -> list[Working]:
    none = seen.event
    why = as_written(none.why) if none.why else msg(f"defenses.working.none.{none.reason}")
    return [Working(msg("defenses.working.defense"), why, "", "B374")]
