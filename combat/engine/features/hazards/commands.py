"""The hazards that the GM brings on, and what a character does about a fire."""

from typing import Annotated, Literal

from msgspec import Meta

from combat.engine.core.commands import BaseCommand, Party, RealDice, Unspent
from rules.health.breath import Exertion
from rules.health.poisons import Doses, Poison, PoisonName

Height = Annotated[int, Meta(ge=1, le=100_000, description="In yards.")]
Flames = Literal["brief", "full", "alight", "ablaze", "doused"]
Air = Literal["none", "held", "drowning", "restored"]


class Drop(BaseCommand, frozen=True, tag="fall"):
    """GM only. They fall so many `yards`, and a token that is above the ground comes down.

    Acrobatics and Catfall count if the fall is `controlled`. One who is `diving` can go faster.
    """

    characters: Party
    yards: Height
    hard: bool = True
    controlled: bool = True
    diving: bool = False
    dice: RealDice = ()


class Burn(BaseCommand, frozen=True, tag="burn"):
    """GM only. They are in `flames` for a `brief` part of a turn, or a `full` one.

    Or else part of their clothes are `alight`, all are `ablaze`, or they are `doused` with water.
    """

    characters: Party
    flames: Flames = "full"
    dice: RealDice = ()


class Suffocate(BaseCommand, frozen=True, tag="suffocate"):
    """GM only. Their `air` is `none`, `held` or `restored`, or they are `drowning`.

    How long a breath is held goes by `exertion`, and by whether he took a `deep_breath`.
    """

    characters: Party
    air: Air = "none"
    exertion: Exertion = "heavy"
    deep_breath: bool = True


class GivePoison(BaseCommand, frozen=True, tag="poison"):
    """GM only. A `poison` or a disease from `GET /hazards`, or his `own`, has got into them."""

    characters: Party
    poison: PoisonName | None = None
    own: Poison | None = None
    doses: Doses = 1
    dice: RealDice = ()


class PutOut(BaseCommand, frozen=True, tag="put_out"):
    """A Ready against the fire on himself, or on a `target`. The last that it takes rolls DX."""

    character: int
    target: int | None = None
    dice: RealDice = ()
    turn: Unspent = None
