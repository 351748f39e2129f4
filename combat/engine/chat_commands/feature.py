"""A typed line, which becomes the command that it means."""

from combat.engine.chat_commands.reading import read_line
from combat.engine.feature import Feature, handles
from combat.engine.features.chat.commands import Line
from combat.engine.features.prompts import play
from combat.engine.table import Table


def _give_what_it_means(table: Table, line: Line) -> None:
    play.give(table, read_line(table, line))


FEATURE = Feature(commands=[handles(Line, _give_what_it_means, aside=True)])
