"""Talk, free rolls and typed lines."""

from typing import Literal

from combat.engine.core.commands import BaseCommand, Bonus, ChatLine, Costs, RealDice, Text
from rules.character.stats import Name
from rules.core.message import Words


class Say(BaseCommand, frozen=True, tag="say"):
    """Chat. `to` whispers to "gm" or to a username; the GM reads every whisper."""

    text: ChatLine
    to: Name | None = None


class RollDice(BaseCommand, frozen=True, tag="roll"):
    """Roll dice such as `2d+1`, or 3d `against` a number. Only the GM sees a `blind` result.

    `sw` and `thr` are a `character`'s, and he pays any `costs`. Damage may say which `location`
    it is meant for.
    """

    text: Text = "3d"
    label: Text = ""
    against: Bonus | None = None
    to: Name | None = None
    blind: bool = False
    dice: RealDice = ()
    character: int | None = None
    location: Text = ""
    costs: Costs = ()


class RollTitled(RollDice, frozen=True, tag="roll_titled"):
    """A roll that the server has a `title` for, as its label. It comes only from a `Line`."""

    title: Words = ""


class RollAdjustment(BaseCommand, frozen=True, tag="roll_adjustment"):
    """Roll the dice of `text`, and adjust a pool by that much. It comes only from a `Line`."""

    character: int
    pool: Literal["hp", "fp"]
    loss: bool
    text: Text
    reason: Text = ""


class Line(BaseCommand, frozen=True, tag="line"):
    """A line as typed in the chat box: plain talk, `/r 3d`, `[HT-1]`, `/w gm psst`.

    It becomes one of the other commands, with that command's permissions. It speaks for
    `character`: by default yours, or for the GM whoever is up. `GET /completions` lists the forms.
    """

    text: ChatLine
    character: int | None = None
    target: int | None = None
