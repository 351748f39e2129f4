"""The campaign's ruleset and its table options."""

from msgspec.structs import replace

from combat.engine.core.commands import given
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.campaign.commands import SetOptions, SetRules
from combat.engine.features.campaign.events import OptionsChanged, RulesChanged
from combat.engine.table import Table
from rules.house_rules.ruleset import RulesetError, overlaid, read_ruleset, spec_of


def set_rules(table: Table, command: SetRules) -> Steps:
    spec = overlaid(spec_of(table.rules), command.rules) if command.merge else command.rules
    try:
        table.emit(RulesChanged(spec_of(read_ruleset(spec))))
    except RulesetError as error:
        raise Refusal("bad_ruleset", error.message, "rules") from None
    return ()


def set_options(table: Table, command: SetOptions) -> None:
    table.emit(OptionsChanged(replace(table.state.options, **given(command))))
