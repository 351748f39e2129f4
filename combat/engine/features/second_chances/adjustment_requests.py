"""A player asks the GM to adjust his character, which only the GM may do."""

from collections.abc import Iterator

import msgspec

from combat.engine.core.audience import Audience
from combat.engine.core.refusal import Objection, Refusal
from combat.engine.core.state import Request
from combat.engine.features.campaign import roster
from combat.engine.features.campaign.commands import Adjust
from combat.engine.features.prompts import play
from combat.engine.features.second_chances.events import OverrideAsked
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from combat.engine.values.fighting import condition_name
from combat.engine.values.members import Viewer
from rules.core.message import Message, commas, msg
from rules.core.scores import posture_name

_GMS_ALONE = Objection("gm_only", msg("requests.gm_adjusts"))


def ask(table: Table, command: Adjust) -> None:
    id, member = require_own(table, command.character, "character").id, table.viewer.member
    if table.viewer.is_gm:
        raise Refusal("no_objection", msg("requests.you_are_the_gm"), "command")
    # An adjustment rolls nothing, so it can be tried and thrown away.
    roster.adjust(Table(table.state, table.context._replace(author=Viewer(member, "gm"))), command)
    # A member has one request at a time, and asking for FP should not withdraw the HP.
    for each in table.state.requests:
        if each.member == member and each.is_adjustment and each.character == id:
            command = _joined(msgspec.convert(each.command, Adjust), command)
    asked = OverrideAsked(id, _what(command), (_GMS_ALONE,), command.as_json())
    table.emit(asked, id, audience=Audience.only((member,)))


def _joined(old: Adjust, new: Adjust) -> Adjust:
    return msgspec.structs.replace(
        msgspec.convert(old.as_json() | new.as_json(), Adjust),
        add=tuple(dict.fromkeys(old.add + new.add)),
        remove=tuple(dict.fromkeys(old.remove + new.remove)),
    )


def _what(command: Adjust) -> Message:
    changes = commas(_changes(command))
    reason = command.reason.strip()
    return msg("requests.with_reason", changes=changes, reason=reason) if reason else changes


def _changes(command: Adjust) -> Iterator[Message]:
    if command.hp:
        yield msg("requests.hp", change=command.hp)
    if command.fp:
        yield msg("requests.fp", change=command.fp)
    if command.toughness is not None:
        yield msg("requests.toughness", level=command.toughness)
    if command.posture:
        yield posture_name(command.posture)
    yield from map(condition_name, command.add)
    for each in command.remove:
        yield msg("requests.no_longer", condition=condition_name(each))


def grant(table: Table, request: Request) -> None:
    """It is the GM's own adjustment, and an exchange of its own for undo."""
    own = Table(table.state, table.context)
    play.carry_out(own, msgspec.convert(request.command, Adjust))
    table.take_over(own)
