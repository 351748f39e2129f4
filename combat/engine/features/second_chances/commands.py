"""Second thoughts: asking the GM to waive a rule, and playing an exchange again."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core import unions
from combat.engine.core.commands import BaseCommand, Rulings
from combat.engine.features.campaign.commands import Adjust
from rules.damage.effects import Sources


class AskGm(BaseCommand, frozen=True, tag="ask_gm"):
    """Ask the GM to allow a `command` that the rules refuse. It replaces your last request.

    You may also ask for an `adjust` of your own character, which joins one that is waiting.
    """

    command: "unions.Act | Adjust"


class Override(BaseCommand, frozen=True, tag="override"):
    """The GM carries out a player's request, or turns it down. The player may turn it down too."""

    request: int
    granted: bool = True


class UseLuck(BaseCommand, frozen=True, tag="use_luck"):
    """Reroll a `roll` from `GET /second-chances` twice, and keep the best of the three.

    With real dice, give the two `totals`.
    """

    roll: int
    character: int
    totals: Annotated[tuple[int, ...], Meta(max_length=2)] = ()


class CorrectRoll(BaseCommand, frozen=True, tag="correct_roll"):
    """Put right a `roll` from `GET /second-chances`. A player may correct only what he typed."""

    roll: int
    total: int


class FleshWound(BaseCommand, frozen=True, tag="flesh_wound"):
    """Pay a character point to cut the injury from the latest exchange to 1."""

    character: int


class RuleOnBlast(BaseCommand, frozen=True, tag="rule_on_blast"):
    """GM only. Play the latest blast again, with the same dice and this word on its victims."""

    victims: Rulings


class SetSources(BaseCommand, frozen=True, tag="set_sources"):
    """GM only. Play a blow again with the same dice, and these `sources` in place of any he gave.

    `exchange` is one of the `blows` of `GET /second-chances`: by default, the latest.
    """

    sources: Sources
    exchange: int | None = None


class Undo(BaseCommand, frozen=True, tag="undo"):
    """GM only. With `to` from the undo preview, only if that is still what would go."""

    to: int | None = None


class Redo(BaseCommand, frozen=True, tag="redo"):
    """GM only. Possible until the next game event."""
