"""For each command, a script that carries it out with the hidden ghost involved."""

from tests.support.haunting_scripts import around_the_game, fighting, rulings, sheets_and_gear
from tests.support.haunting_scripts.tools import SCRIPTS

__all__ = ["SCRIPTS", "around_the_game", "fighting", "rulings", "sheets_and_gear"]
