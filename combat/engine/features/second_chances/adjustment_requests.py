"""A player asks the GM to adjust his character, which only the GM may do."""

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
from combat.engine.values.members import Viewer

_GMS_ALONE = Objection("gm_only", "Only the GM adjusts a character.")


def ask(table: Table, command: Adjust) -> None:
    id, member = require_own(table, command.character, "character").id, table.viewer.member
    if table.viewer.is_gm:
        raise Refusal("no_objection", "You are the GM: there is no need to ask.", "command")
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


def _what(command: Adjust) -> str:
    changes = [
        command.hp and f"{command.hp:+} HP",
        command.fp and f"{command.fp:+} FP",
        command.toughness is not None and f"Toughness {command.toughness}",
        command.posture,
        *command.add,
        *(f"no longer {each}" for each in command.remove),
    ]
    reason = f" ({command.reason.strip()})" if command.reason.strip() else ""
    return ", ".join(str(each).replace("_", " ") for each in changes if each) + reason


def grant(table: Table, request: Request) -> None:
    """It is the GM's own adjustment, and an exchange of its own for undo."""
    own = Table(table.state, table.context)
    play.carry_out(own, msgspec.convert(request.command, Adjust))
    table.take_over(own)
