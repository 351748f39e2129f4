"""Chat, free rolls, and how the table is run."""

from msgspec import UNSET, UnsetType

from combat.engine.commands.base import Bonus, ChatLine, Order, RealDice, Spot, Text
from rules.stats import Name


class Say(Order, frozen=True):
    """Chat. `to` whispers to "gm" or to a username; the GM reads every whisper."""

    text: ChatLine
    to: Name | None = None


class RollDice(Order, frozen=True, tag="roll"):
    """Roll dice such as `2d+1`, or 3d `against` a number. Only the GM sees a `blind` result."""

    text: Text = "3d"
    label: Text = ""
    against: Bonus | None = None
    to: Name | None = None
    blind: bool = False
    dice: RealDice = ()


class Line(Order, frozen=True):
    """A line as typed in the chat box: plain talk, `/r 3d`, `/w gm psst`."""

    text: ChatLine


class PingHex(Order, frozen=True, tag="ping"):
    """Point at a hex, for everyone."""

    hex: Spot


class SetControl(Order, frozen=True):
    """Who plays a character (GM only), whether it answers by itself, and with whose dice."""

    character: int
    owner: int | UnsetType | None = UNSET
    automatic: bool | None = None
    real_dice: bool | None = None


class SetOptions(Order, frozen=True):
    """GM only. Whether players may type their own dice, and whether they see NPCs' numbers."""

    real_dice: bool | None = None
    open_numbers: bool | None = None


class Undo(Order, frozen=True):
    """GM only. With `to` from the undo preview, only if that is still what would go."""

    to: int | None = None


class Redo(Order, frozen=True):
    """GM only. Possible until the next game event."""


Talk = Say | RollDice | Line | PingHex | SetControl | SetOptions | Undo | Redo
