"""Chat, free rolls, and how the table is run."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from combat.engine.commands.base import Bonus, ChatLine, Costs, Order, RealDice, Spot, Text
from rules.character.stats import Name


class Say(Order, frozen=True, tag="say"):
    """Chat. `to` whispers to "gm" or to a username; the GM reads every whisper."""

    text: ChatLine
    to: Name | None = None


class RollDice(Order, frozen=True, tag="roll"):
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


class RollExplosion(Order, frozen=True, tag="roll_explosion"):
    """Roll the blast and the fragments of `damage` at each of these `yards`. Nobody is hurt."""

    damage: Text
    yards: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=100_000)], ...], Meta(min_length=1, max_length=20)
    ] = (0,)


class RollAdjustment(Order, frozen=True, tag="roll_adjustment"):
    """Roll the dice of `text`, and adjust a pool by that much. It comes only from a `Line`."""

    character: int
    pool: Literal["hp", "fp"]
    loss: bool
    text: Text
    reason: Text = ""


class Line(Order, frozen=True, tag="line"):
    """A line as typed in the chat box: plain talk, `/r 3d`, `[HT-1]`, `/w gm psst`.

    It becomes one of the other commands, with that command's permissions. It speaks for
    `character`: by default yours, or for the GM whoever is up. `GET /completions` lists the forms.
    """

    text: ChatLine
    character: int | None = None
    target: int | None = None


class PingHex(Order, frozen=True, tag="ping"):
    """Point at a hex, for everyone."""

    hex: Spot


class SetControl(Order, frozen=True, tag="set_control"):
    """Who plays a character (GM only), whether it answers by itself, and with whose dice."""

    character: int
    owner: int | UnsetType | None = UNSET
    automatic: bool | None = None
    real_dice: bool | None = None


class SetOptions(Order, frozen=True, tag="set_options"):
    """GM only. Whether players may type their own dice, and whether they see NPCs' numbers.

    With `hold_npcs`, each roll that an NPC makes by itself waits for you to look at it.
    """

    real_dice: bool | None = None
    open_numbers: bool | None = None
    hold_npcs: bool | None = None


class Undo(Order, frozen=True, tag="undo"):
    """GM only. With `to` from the undo preview, only if that is still what would go."""

    to: int | None = None


class Redo(Order, frozen=True, tag="redo"):
    """GM only. Possible until the next game event."""


Talk = Say | RollDice | RollExplosion | Line | PingHex | SetControl | SetOptions | Undo | Redo
