"""Second thoughts: asking the GM to waive a rule, and playing an exchange again."""

from typing import Annotated

from msgspec import Meta

from combat.engine.commands.acts import Act
from combat.engine.commands.base import Order, Rulings
from combat.engine.commands.campaign import Adjust


class AskGm(Order, frozen=True, tag="ask_gm"):
    """Ask the GM to allow a `command` that the rules refuse. It replaces your last request.

    You may also ask for an `adjust` of your own character, which joins one that is waiting.
    """

    command: Act | Adjust


class Override(Order, frozen=True, tag="override"):
    """The GM carries out a player's request, or turns it down. The player may turn it down too."""

    request: int
    granted: bool = True


class UseLuck(Order, frozen=True, tag="use_luck"):
    """Reroll a `roll` from `GET /second-chances` twice, and keep the best of the three.

    With real dice, give the two `totals`.
    """

    roll: int
    character: int
    totals: Annotated[tuple[int, ...], Meta(max_length=2)] = ()


class CorrectRoll(Order, frozen=True, tag="correct_roll"):
    """Put right a `roll` from `GET /second-chances`. A player may correct only what he typed."""

    roll: int
    total: int


class FleshWound(Order, frozen=True, tag="flesh_wound"):
    """Pay a character point to cut the injury from the latest exchange to 1."""

    character: int


class RuleOnBlast(Order, frozen=True, tag="rule_on_blast"):
    """GM only. Play the latest blast again, with the same dice and this word on its victims."""

    victims: Rulings


Appeal = AskGm | Override | UseLuck | CorrectRoll | FleshWound | RuleOnBlast
