"""A player asks the GM to waive a rule, and the GM answers with a tap."""

import msgspec

from combat.engine.core import dispatch, unions
from combat.engine.core.audience import Audience
from combat.engine.core.events import RuleWaived
from combat.engine.core.refusal import Objection, Refusal, Stale
from combat.engine.features.campaign.commands import Adjust
from combat.engine.features.prompts import play
from combat.engine.features.second_chances import adjustment_requests
from combat.engine.features.second_chances.commands import AskGm, Override
from combat.engine.features.second_chances.events import OverrideAnswered, OverrideAsked
from combat.engine.secrecy.guards import require_gm
from combat.engine.table import Table
from combat.engine.values.members import Viewer
from rules.core.message import msg


def ask(table: Table, asked: AskGm) -> None:
    if isinstance(asked.command, Adjust):
        adjustment_requests.ask(table, asked.command)
        return
    # Beginning an act rolls nothing, so it can be tried and thrown away.
    trial = Table(table.state, table.context)
    trial.waives_rules = True
    play.begin(trial, asked.command)
    waived = [entry.event for entry in trial.entries if isinstance(entry.event, RuleWaived)]
    if not waived:
        raise Refusal("no_objection", msg("requests.no_objection"), "command")
    request = dispatch.COMMANDS[type(asked.command)].request
    assert request
    event = OverrideAsked(
        character=waived[0].character,
        what=request(table, asked.command),
        objections=tuple(Objection(each.code, each.message) for each in waived),
        command=asked.command.as_json(),
    )
    told = (table.viewer.member,)
    table.emit(event, event.character, audience=Audience.only(told))


def answer(table: Table, command: Override) -> None:
    if command.granted:
        require_gm(table)
    request = next((each for each in table.state.requests if each.id == command.request), None)
    if request is None or not (table.viewer.is_gm or request.member == table.viewer.member):
        raise Stale("stale_request", msg("requests.stale"), "request")
    table.exchange, told = request.id, (request.member,)
    table.emit(OverrideAnswered(request.id, command.granted), audience=Audience.only(told))
    if command.granted and request.is_adjustment:
        adjustment_requests.grant(table, request)
    elif command.granted:
        name = table.archive.members().get(request.member, "")
        context = table.context._replace(author=Viewer(request.member, "player"), author_name=name)
        theirs = Table(table.state, context)
        play.carry_out(
            theirs, msgspec.convert(request.command, unions.Act, str_keys=True), waived=True
        )
        table.take_over(theirs)
