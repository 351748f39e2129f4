"""The campaign's ruleset and its table options."""

from msgspec.structs import replace

from combat.engine.commands.base import given
from combat.engine.commands.campaign import SetRules
from combat.engine.commands.talk import SetOptions
from combat.engine.events.campaign import RulesChanged
from combat.engine.events.talk import OptionsChanged
from combat.engine.refusal import Refusal
from combat.engine.steps import Steps
from combat.engine.table import Table
from rules.house_rules.ruleset import RulesetError, overlaid, read_ruleset, spec_of


def set_rules(table: Table, command: SetRules) -> Steps:
    table.require_gm()
    spec = overlaid(spec_of(table.rules), command.rules) if command.merge else command.rules
    try:
        table.emit(RulesChanged(spec_of(read_ruleset(spec))))
    except RulesetError as error:
        raise Refusal("bad_ruleset", str(error), "rules") from None
    return ()


def set_options(table: Table, command: SetOptions) -> None:
    table.require_gm()
    table.emit(OptionsChanged(replace(table.state.options, **given(command))))
