"""Turns a command into events, or refuses it. One module for each topic.

What undo can rewind goes to `play`, which begins it. `exchange` then runs the steps that are left,
and `perform` finds the rule for each.
"""

from combat.engine.commands import AnyCommand, appeals, talk
from combat.engine.commands.bestiary import ImportBeast, Shelving
from combat.engine.commands.journal import Journaling
from combat.engine.decide import (
    chat,
    free_blasts,
    journal,
    maps,
    overrides,
    play,
    replays,
    rolled_adjustments,
    roster,
    settings,
    shelves,
    undo,
)
from combat.engine.entry import Entry
from combat.engine.refusal import Forbidden
from combat.engine.state import State
from combat.engine.table import Context, Table
from combat.engine.typed import read_line


def decide(state: State, command: AnyCommand, context: Context) -> tuple[list[Entry], State]:
    """The new events, and the state that they leave."""
    if context.author.role == "spectator":
        raise Forbidden("spectator", "Spectators can only watch.")
    table = Table(state, context)
    if isinstance(command, talk.Line):
        meant = read_line(table, command)
        if isinstance(meant, talk.RollAdjustment):
            rolled_adjustments.adjust(table, meant)
            return table.entries, table.state
        command = meant
    match command:
        case talk.Say() | talk.RollDice():
            chat.talk(table, command)
        case talk.RollExplosion():
            free_blasts.explode(table, command)
        case talk.PingHex():
            maps.ping(table, command)
        case talk.SetControl():
            roster.set_control(table, command)
        case talk.SetOptions():
            settings.set_options(table, command)
        case talk.Undo():
            undo.undo(table, command)
        case talk.Redo():
            undo.redo(table)
        case appeals.AskGm():
            overrides.ask(table, command)
        case appeals.Override():
            overrides.answer(table, command)
        case appeals.UseLuck():
            replays.use_luck(table, command)
        case appeals.CorrectRoll():
            replays.correct(table, command)
        case appeals.FleshWound():
            replays.buy_flesh_wound(table, command)
        case appeals.RuleOnBlast():
            replays.rule_on_blast(table, command)
        case _ if isinstance(command, Shelving | ImportBeast):
            shelves.shelve(table, command)
        case _ if isinstance(command, Journaling):
            journal.keep(table, command)
        case _:
            play.carry_out(table, command)
    return table.entries, table.state
