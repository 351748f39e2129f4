"""Lines typed in the chat box."""

import pytest

from combat.engine.core.refusal import Refusal
from combat.engine.features.chat.commands import Line


def type_in(fight, who, text, **fields):
    """Every die shows 3."""
    return fight.run(who, Line(text, **fields), lambda: 3)


def refusal(fight, who, text, **fields):
    before = len(fight.log)
    with pytest.raises(Refusal) as refused:
        fight.do(who, "line", text=text, **fields)
    assert len(fight.log) == before
    return refused.value
