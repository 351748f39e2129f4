"""One exchange, down to its dice, and as it would have gone under other rules."""

from random import Random

from msgspec import Struct

from campaigns.errands.lanes import Lane
from combat.engine.core.audience import Sight
from combat.engine.core.entry import Entry
from combat.engine.core.prompts import PromptClosed, PromptOpened
from combat.engine.core.refusal import Forbidden, Refusal
from combat.engine.core.state import State
from combat.engine.features.attacks.events import AttackRolled
from combat.engine.features.injury.events import WoundTaken
from combat.engine.features.second_chances.what_if import is_repeatable, play_again
from combat.engine.secrecy.lens import Lens
from combat.engine.viewing.cards import Card, narrate
from combat.engine.viewing.lines import EventLine, lines_of
from combat.log import cards
from combat.log.cards import Exchange
from combat.log.reader import LAST_SEQ, Reader
from combat.review.reading_cost import lane_for, of_kinds
from rules.core.message import msg, sentences
from rules.house_rules.settings import Ruleset

_LOOK_BACK = 2000  # events, for the command that led to a card which has none of its own


class Closeup(Struct, frozen=True):
    """`rules` are those that it was played under. `what_if` says whether you may try others."""

    id: int
    card: Card | None
    lines: list[EventLine]
    rules: Ruleset
    what_if: bool


class WhatIf(Struct, frozen=True):
    """`new_rolls` is how many it needed that were never made at the table."""

    card: Card
    rules: Ruleset
    new_rolls: int


def exchange_with(reader: Reader, lens: Lens, head: State, seq: int) -> Exchange | None:
    entry = lens.find(reader, seq, head.seq)
    return cards.load(reader, [entry.exchange], head)[0] if entry else None


def closeup_lane(reader: Reader, seq: int) -> Lane | None:
    card = reader.events.filter(seq=seq).values("exchange")
    return lane_for(
        reader.events.filter(exchange__in=card), of_kinds(reader, (), min(seq, LAST_SEQ))
    )


def closeup(reader: Reader, lens: Lens, exchange: Exchange) -> Closeup:
    id, entries = exchange.entries[0].seq, exchange.entries
    lines = lines_of(lens.seen(entries))
    rules = reader.game_at(id - 1).rules
    may_try = _may_try(lens, entries) and is_repeatable(_from_its_command(reader, entries))
    return Closeup(id, exchange.card(lens), lines, rules, may_try)


def _may_try(lens: Lens, entries: list[Entry]) -> bool:
    """A what-if plays an exchange to its end, which a player must have seen already."""
    events = [each.event for each in entries]
    asked = sum(isinstance(each, PromptOpened) for each in events)
    answered = sum(isinstance(each, PromptClosed) and not each.cancelled for each in events)
    if lens.viewer.is_gm or (asked == answered and all(map(lens.opens, entries))):
        return any(isinstance(each, AttackRolled | WoundTaken) for each in events)
    return asked == answered and _shows_its_numbers(lens, entries)


def _shows_its_numbers(lens: Lens, entries: list[Entry]) -> bool:
    """Trying rule after rule on a wound whose numbers are hidden would give them away."""
    wounds = [each for each in entries if isinstance(each.event, WoundTaken) and lens.sight(each)]
    return bool(wounds) and all(lens.sight(each) >= Sight.NUMBERS for each in wounds)


def what_if(reader: Reader, lens: Lens, exchange: Exchange, rules: Ruleset) -> WhatIf:
    entries, id = exchange.entries, exchange.entries[0].seq
    if not _may_try(lens, entries):
        raise _closed(lens)
    # Played again, it may run on into the seqs of another session.
    lens = Lens(lens.viewer, (id,) if all(map(lens.opens, entries)) else ())
    entries = _from_its_command(reader, entries)
    # The same new dice every time, which no player can foresee: he is not given hashes.
    chance = Random(reader.records(id - 1, 1)[0].hash)
    try:
        before = reader.state_at(entries[0].seq - 1)
        again = play_again(before, entries, id, rules, reader, lambda: chance.randint(1, 6))
    except Refusal as refusal:
        why = refusal.message if lens.viewer.is_gm else None
        message = sentences([msg("review.unplayable"), why])
        raise Refusal("unplayable", message, "rules") from None
    harmed = any(isinstance(each.event, WoundTaken) for each in again.entries)
    if harmed and not _shows_its_numbers(lens, again.entries):
        raise _closed(lens)
    card = narrate(lens.seen(again.entries), False, again.waiting)
    if card is None:
        raise Refusal("unplayable", msg("review.nothing_would_happen"), "rules")
    new_rolls = sum(lens.sight(entry) > Sight.NOTHING for entry in again.newly_rolled)
    return WhatIf(card, rules, new_rolls)


def _closed(lens: Lens) -> Refusal:
    if lens.viewer.is_gm:
        return Refusal("no_hit", msg("review.no_hit"))
    return Forbidden("numbers_hidden", msg("review.numbers_hidden"))


def _from_its_command(reader: Reader, entries: list[Entry]) -> list[Entry]:
    """A fuse or a poison strikes as a turn starts, within the command that ended the one before."""
    if entries[0].cause:
        return entries
    id = entries[0].seq
    earlier = list(reader.entries(max(id - 1 - _LOOK_BACK, 0), id - 1))
    start = max((n for n, entry in enumerate(earlier) if entry.cause), default=0)
    return earlier[start:] + entries
