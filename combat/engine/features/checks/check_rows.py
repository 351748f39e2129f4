"""A roll that the GM asked of many has a row for each on its card."""

from msgspec import Struct

from combat.engine.core.prompts import PromptOpened
from combat.engine.features.checks.events import CheckMade, ChecksCalled, CheckSkipped, FrightRolled
from combat.engine.features.checks.narrate import fright_row, result_of, roll_against
from combat.engine.narration.phrases import labeled
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import known
from combat.engine.values.rolls import OutcomeName
from rules.core.message import Words, msg

_NO_ROLL = msg("checks.row.no_roll")


class CheckRow(Struct, frozen=True):
    """One character's part in a roll that the GM asked of many."""

    character: int
    name: Words
    outcome: OutcomeName | None
    result: Words
    detail: Words


def check_rows(story: Story, waiting: bool) -> list[CheckRow]:
    if not story.has(ChecksCalled):
        return []
    frights = {
        each.event.character: each.event for each in story.all(FrightRolled) if each.has_numbers
    }
    rows: dict[int, CheckRow] = {}
    for seen in story.events:
        match event := seen.event:
            case PromptOpened(character=id):
                rows[id] = CheckRow(
                    id, seen.name(id), None, msg("checks.row.to_roll") if waiting else _NO_ROLL, ""
                )
            case CheckSkipped(character=id):
                rows[id] = CheckRow(id, seen.name(id), None, _NO_ROLL, known(event.why) or "")
            case CheckMade(character=id) if not seen.has_numbers:
                rows[id] = CheckRow(id, seen.name(id), None, msg("checks.row.rolled"), "")
            case CheckMade(character=id):
                detail = _detail(event, frights.get(id))
                rows[id] = CheckRow(id, seen.name(id), event.outcome, result_of(event), detail)
    return list(rows.values())


def _detail(made: CheckMade, fright: FrightRolled | None) -> Words:
    sums = labeled(made.name, roll_against(made))
    return msg("checks.row.with_fright", sums=sums, fright=fright_row(fright)) if fright else sums
