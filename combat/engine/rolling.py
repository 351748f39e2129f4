"""Making a roll at the table, which may have to wait for a player or for the GM."""

from typing import Literal

from combat.engine.core.entry import starts_afresh
from combat.engine.core.prompts import PromptKind
from combat.engine.core.refusal import Forbidden
from combat.engine.secrecy.audiences import audience_for
from combat.engine.secrecy.concealment import is_automatic, is_lurking
from combat.engine.table import Table
from combat.engine.values.rolls import Entered, Purpose, Roll, Score
from rules.core.message import msg

Ask = Literal["never", "for_real_dice", "always"]

_NOT_3D: set[Purpose] = {
    "damage",
    "follow_up",
    "location",
    "chance",
    "free",
    "scatter",
    "fragment_damage",
    "duration",
    "power_parry",
}


class Pause(Exception):
    """A step cannot go on until someone answers."""

    def __init__(
        self,
        character: int,
        kind: PromptKind,
        purpose: Purpose | None = None,
        dice: int = 0,
        score: Score | None = None,
        held: Roll | None = None,
    ) -> None:
        self.character = character
        self.kind = kind
        self.purpose = purpose
        self.dice = dice
        self.score = score
        self.held = held


def accept_dice(table: Table, typed: tuple[Entered, ...], roller: int | None) -> None:
    """Take typed totals. A player's count only for `roller`."""
    if typed and not table.viewer.is_gm:
        require_real_dice(table, "dice")
        if any(each.roller not in (None, roller) for each in typed):
            raise Forbidden("not_your_roll", msg("dice.not_your_roll"), "dice")
        typed = tuple(Entered(each.purpose, each.total, roller) for each in typed)
    table.dice.entered = list(typed)
    for purpose in sorted({each.purpose for each in typed} - _NOT_3D):
        table.dice.vet(purpose, 3)


def require_real_dice(table: Table, field: str) -> None:
    if not (table.viewer.is_gm or table.state.options.real_dice):
        raise Forbidden("real_dice_off", msg("dice.real_dice_off"), field)


def roll_dice(
    table: Table,
    roller: int | None,
    purpose: Purpose,
    dice: int = 3,
    ask: Ask = "for_real_dice",
    score: Score | None = None,
    against: int | None = None,
) -> Roll:
    """A typed total, a die kept from an earlier playing of the exchange, or the server's dice.

    `ask` says when it waits for the roller's player, who is then shown the `score`.
    """
    typed = table.dice.take_typed(roller, purpose, dice) if dice else None
    unanswered = dice and typed is None and not table.dice.answered
    if roller is not None and unanswered and waits_for(table, roller, ask):
        raise Pause(roller, "roll", purpose, dice, score)
    kept = _kept(table, roller, purpose, dice, against)
    if table.dice.holding and dice:
        table.dice.holding = False  # a pause after this roll would have the step make it again
        if roller is not None and typed is None and _is_held(table, roller, ask):
            held = kept or table.dice.draw(roller, purpose, dice, against)
            raise Pause(roller, "held", purpose, dice, score, held)
    released = table.dice.take_released(roller, purpose, dice)
    # In a replay, the kept roll may be the correction of the typed one.
    if typed is not None and not (kept and table.replaying):
        return Roll(roller, purpose, typed, None, True, dice, against)
    return released or kept or table.dice.draw(roller, purpose, dice, against)


def waits_for(table: Table, roller: int, ask: Ask) -> bool:
    control = table.control(roller)
    may_type = table.state.options.real_dice or control.owner is None
    wanted = ask == "always" or (ask == "for_real_dice" and control.real_dice and may_type)
    return wanted and not is_automatic(table, roller)


def consider_holding(table: Table, cast: tuple[int, ...]) -> None:
    """For a step about these characters. What no player would see is not held."""
    wanted = table.dice.released is None and table.exchange != table.dice.let_through
    table.dice.holding = wanted and audience_for(table, list(cast)).is_public


def _is_held(table: Table, roller: int, ask: Ask) -> bool:
    """A wait for someone hidden would give him away."""
    return ask != "never" and not (table.is_players(roller) or is_lurking(table, roller))


def _kept(
    table: Table, roller: int | None, purpose: Purpose, dice: int, against: int | None
) -> Roll | None:
    if starts_afresh(table.cause, table.exchange, table.next_seq):
        return None
    wanted = (roller, purpose, dice, against)
    return next((each for each in unused_dice(table) if each.kind == wanted), None)


def unused_dice(table: Table) -> list[Roll]:
    """What is kept from an earlier playing, but for the rolls that are being held."""
    unused = list(table.state.kept)
    for prompt in table.game.prompts.values() if unused else ():
        if (held := prompt.opened.held) and held in unused:
            unused.remove(held)
    return unused
