"""`/hp -1d`: a roll, and then the adjustment that it comes to."""

from msgspec.structs import replace

from combat.engine.core.audience import Audience
from combat.engine.features.campaign.commands import Adjust
from combat.engine.features.chat.commands import RollAdjustment
from combat.engine.features.chat.decide import GM, free_roll, typed_roll
from combat.engine.features.prompts import play
from combat.engine.features.second_chances import adjustment_requests
from combat.engine.secrecy.audiences import audience_for
from combat.engine.table import Table
from rules.core.message import msg


def adjust(table: Table, command: RollAdjustment) -> None:
    id, dice = command.character, typed_roll(command.text, None, "text")
    label = msg(f"chat.pool.{command.pool}", name=table[id].name)
    rolled, told = free_roll(table, dice, label), audience_for(table, [id])
    rolled = rolled if told.has_open_numbers else replace(rolled, to=GM)
    table.emit(rolled, audience=Audience.only(told.numbers))
    if rolled.result <= 0:
        return
    change = -rolled.result if command.loss else rolled.result
    hp, fp = (change, 0) if command.pool == "hp" else (0, change)
    # It is an exchange of its own, since undo takes back no plain dice.
    own = Table(table.state, table.context)
    carry_out = play.carry_out if table.viewer.is_gm else adjustment_requests.ask
    carry_out(own, Adjust(id, hp, fp, reason=command.reason))
    table.take_over(own)
