"""`/hp -1d`: a roll, and then the adjustment that it comes to."""

from msgspec.structs import replace

from combat.engine.commands.campaign import Adjust
from combat.engine.commands.talk import RollAdjustment
from combat.engine.decide import adjustment_requests, play
from combat.engine.decide.chat import GM, free_roll, typed_roll
from combat.engine.entry import Audience
from combat.engine.table import Table


def adjust(table: Table, command: RollAdjustment) -> None:
    id, dice = command.character, typed_roll(command.text, None, "text")
    label = f"{table[id].name}'s {command.pool.upper()}"
    rolled, told = free_roll(table, dice, label), table.audience([id]).numbers
    table.emit(rolled if told == "all" else replace(rolled, to=GM), audience=Audience.only(told))
    if rolled.result <= 0:
        return
    change = -rolled.result if command.loss else rolled.result
    hp, fp = (change, 0) if command.pool == "hp" else (0, change)
    # It is an exchange of its own, since undo takes back no plain dice.
    own = Table(table.state, table.context)
    carry_out = play.carry_out if table.viewer.is_gm else adjustment_requests.ask
    carry_out(own, Adjust(id, hp, fp, reason=command.reason))
    table.take_over(own)
