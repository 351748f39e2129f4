"""Rolling against a number on the sheet, or calling on others to."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import (
    BaseCommand,
    Bonus,
    Costs,
    Listed,
    Party,
    RealDice,
    Text,
)
from rules.character.ratings import RatingGroup


class MakeCheck(BaseCommand, frozen=True, tag="check"):
    """Roll against a `name` from `GET /characters/{id}/checks`.

    Only you and the GM see a `private` roll. Only the GM sees the result of a `blind` one.
    Any `costs` are paid as the dice fall.
    """

    character: int
    name: Listed
    modifier: Bonus = 0
    private: bool = False
    blind: bool = False
    dice: RealDice = ()
    group: Annotated[RatingGroup | None, Meta(description="Where two groups have that name.")] = (
        None
    )
    reason: Text = ""
    costs: Costs = ()


class CallChecks(BaseCommand, frozen=True, tag="call_checks"):
    """GM only. Each of them is asked to roll against `name`, and the results share a card.

    One who lacks it rolls a `default` such as "DX-5". `at_once` asks nobody. With `private`, a
    player sees only his own result. No player is asked for a `blind` roll, or sees any of it.
    """

    characters: Party
    name: Listed
    modifier: Bonus = 0
    default: Text = ""
    reason: Text = ""
    private: bool = False
    blind: bool = False
    at_once: bool = False
    dice: RealDice = ()


Checking = MakeCheck | CallChecks
