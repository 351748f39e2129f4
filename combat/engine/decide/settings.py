"""The campaign's ruleset and its table options."""

from combat.engine.commands.campaign import SetRules
from combat.engine.commands.talk import SetOptions
from combat.engine.events.campaign import RulesChanged
from combat.engine.events.talk import OptionsChanged
from combat.engine.refusal import Refusal
from combat.engine.steps import Steps
from combat.engine.table import Table
from combat.engine.values import Options
from rules.ruleset import RulesetError, read_ruleset, spec_of


def set_rules(table: Table, command: SetRules) -> Steps:
    table.require_gm()
    try:
        table.emit(RulesChanged(spec_of(read_ruleset(command.rules))))
    except RulesetError as error:
        raise Refusal("bad_ruleset", str(error), "rules") from None
    return ()


def set_options(table: Table, command: SetOptions) -> None:
    table.require_gm()
    now = table.state.options
    options = Options(
        real_dice=now.real_dice if command.real_dice is None else command.real_dice,
        open_numbers=now.open_numbers if command.open_numbers is None else command.open_numbers,
    )
    table.emit(OptionsChanged(options))
