"""What the scripts are written with."""

import msgspec

from tests.support.haunting import MARK

SCRIPTS = {}
CHAIN = MARK + "Chain"


def script(*types):
    def keep(function):
        SCRIPTS.update(dict.fromkeys(types or [function.__name__], function))
        return function

    return keep


def plainly(type, **fields):
    """It needs nothing set up."""
    SCRIPTS[type] = lambda fight: fight.send(type, **fields)


def of_ghost(type, field="character", **fields):
    def play(fight):
        whom = [fight.ghost, fight.mira] if field == "characters" else fight.ghost
        fight.send(type, **{field: whom}, **fields)

    SCRIPTS[type] = play


def sheet_of(fight):
    return msgspec.to_builtins(fight.sheet(fight[fight.ghost].sheet))


def gear_of(fight):
    return fight.sheet(fight[fight.ghost].sheet).items


def latest(fight, type):
    return next(each.seq for each in reversed(fight.log) if each.event.type == type)
