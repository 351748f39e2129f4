"""One command's workbench: it rolls the dice, and keeps the state in step with the new events."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec.structs import replace

from combat.engine import limits
from combat.engine.blow import Blow
from combat.engine.commands.acts import Answer
from combat.engine.disguises import aliases_in
from combat.engine.entry import GM_ONLY, Audience, Cause, Entry, Members, starts_afresh
from combat.engine.events import Event
from combat.engine.events.campaign import SheetRecorded
from combat.engine.events.prompts import PromptEvent, PromptOpened
from combat.engine.events.turns import RuleWaived
from combat.engine.evolve import evolve
from combat.engine.map_values import Ruling
from combat.engine.refusal import Forbidden, Refusal
from combat.engine.scene import Archive, Scene
from combat.engine.state import State
from combat.engine.values import Entered, PromptKind, Purpose, Roll, Score, Viewer
from rules.character.sheet import Sheet
from rules.core.dice import is_possible

Die = Callable[[], int]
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


class Context(NamedTuple):
    """All that a decision takes from the outside world."""

    author: Viewer
    author_name: str
    time: datetime
    die: Die
    archive: Archive
    time_may_pass: Callable[[int], bool] = lambda seconds_left: True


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


class Table(Scene):
    lets_wake = True  # whether the unconscious may come round
    weighs_drops = True  # whether a weapon that falls lightens its owner's load

    def __init__(self, state: State, context: Context, replaying: bool = False) -> None:
        super().__init__(state, context.archive, context.author)
        self.context = context
        self.entries: list[Entry] = []
        self.exchange = self.next_seq
        # A campaign that is past the limit may still put one effect in the place of another.
        self.most_effects = max(limits.MAX_EFFECTS, len(state.game.effects))
        self.cause: Cause | None = None  # for the next event
        self.waives_rules = self.viewer.is_gm
        self.alone = False  # whether an edit to a mook leaves out those who share his sheet
        self.replaying = replaying
        self.outer: Table | None = None  # in a replay, the table that has the earlier commands
        self.entered: list[Entered] = []
        self.rulings: tuple[Ruling, ...] = ()
        self.answered = False  # whether the step under way has just had its prompt answered
        self.holding = False  # whether the GM looks at the step's roll first, if it is an NPC's
        self.let_through: int | None = None  # an exchange in which he has stopped looking
        self.released: Roll | None = None  # a held roll that the GM has just let stand

    @property
    def next_seq(self) -> int:
        return self.state.seq + 1

    def sheet(self, id: int) -> Sheet:
        return self.sheet_at(self[id].sheet)

    def sheet_at(self, seq: int) -> Sheet:
        """One that this command has recorded is not in the archive yet."""
        if self.entries and seq >= self.entries[0].seq:
            recorded = self.entries[seq - self.entries[0].seq].event
            assert isinstance(recorded, SheetRecorded)
            return recorded.sheet
        return self.outer.sheet_at(seq) if self.outer else self.archive.sheet(seq)

    def emit(self, event: Event, *cast: int | None, audience: Audience | None = None) -> int:
        """Log an event about these characters. Its numbers are the first one's."""
        present = [id for id in cast if id is not None]
        entry = Entry(
            seq=self.next_seq,
            version=event.version,
            time=self.context.time,
            author=self.viewer.member,
            author_name=self.context.author_name,
            exchange=self.exchange,
            audience=audience or self.audience(present),
            names={id: self[id].name for id in present},
            event=event,
            cause=self.cause,
        )
        unknown = [id for id in present if self.is_veiled(id)]
        self.cause = None
        self.state = evolve(self.state, entry, self.archive.game_at)
        # The event itself may bring him into sight.
        if veiled := tuple(id for id in unknown if self.is_veiled(id)):
            owner, *others = {self.control(id).owner for id in veiled}
            aliases, insider = aliases_in(event, veiled), None if others else owner
            entry = replace(entry, veiled=veiled, aliases=aliases, insider=insider)
        self.entries.append(entry)
        return entry.seq

    def take_over(self, other: "Table") -> None:
        """Go on from where a command that began with this table's state left off."""
        self.entries += other.entries
        self.state = other.state

    def audience(self, cast: list[int]) -> Audience:
        public = not cast or any(self.is_on_stage(id) for id in cast)
        outline: Members = "all" if public else self.owners(cast)
        is_open = not cast or (self.has_open_numbers(cast[0]) and self.is_on_stage(cast[0]))
        return Audience(outline, outline if is_open else self.owners(cast[:1]))

    def joint_audience(self, one: int, other: int) -> Audience:
        """For numbers that tell of both characters."""
        first, second = self.audience([one, other]), self.audience([other, one])
        if "all" in (first.numbers, second.numbers):
            return second if first.numbers == "all" else first
        return first if first.numbers == second.numbers else Audience(first.outline, ())

    def emit_prompt(self, event: PromptEvent, opened: PromptOpened, *cast: int) -> None:
        """Its closing goes to those who were told of its opening."""
        told = None
        if opened.is_secret:
            told = GM_ONLY if opened.held else self.privately(opened.character)
        present = (id for id in (opened.character, *cast) if id in self.game.characters)
        self.emit(event, *present, audience=told)

    def privately(self, id: int) -> Audience:
        return Audience.only(self.owners([id]))

    def owners(self, cast: list[int]) -> tuple[int, ...]:
        return tuple(owner for id in cast if (owner := self.control(id).owner))

    def enforce(self, character: int, objections: Iterable[Refusal]) -> None:
        """A player is refused. The GM is warned, and obeyed."""
        for objection in objections:
            if not self.waives_rules:
                raise objection
            waived = RuleWaived(character, objection.code, str(objection))
            self.emit(waived, character, audience=GM_ONLY)

    def accept_dice(self, typed: tuple[Entered, ...], roller: int | None) -> None:
        """Take typed totals. A player's count only for `roller`."""
        if typed and not self.viewer.is_gm:
            self.require_real_dice("dice")
            if any(each.roller not in (None, roller) for each in typed):
                raise Forbidden("not_your_roll", "That roll is not yours.", "dice")
            typed = tuple(Entered(each.purpose, each.total, roller) for each in typed)
        self.entered = list(typed)
        for purpose in sorted({each.purpose for each in typed} - _NOT_3D):
            self.vet(purpose, 3)

    def require_real_dice(self, field: str) -> None:
        if not (self.viewer.is_gm or self.state.options.real_dice):
            raise Forbidden("real_dice_off", "This campaign uses the server's dice.", field)

    def vet(self, purpose: Purpose, dice: int, roller: int | None = None) -> None:
        """Call this before any roll: once a die is drawn, a refusal would be a free reroll."""
        for each in self.entered:
            if each.purpose == purpose and (roller is None or each.roller in (None, roller)):
                require_possible(dice, each.total, "dice")

    def roll(
        self,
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
        typed = self._typed(roller, purpose, dice) if dice else None
        unanswered = dice and typed is None and not self.answered
        if roller is not None and unanswered and self.waits_for(roller, ask):
            raise Pause(roller, "roll", purpose, dice, score)
        kept = self._kept(roller, purpose, dice, against)
        if self.holding and dice:
            self.holding = False  # a pause after this roll would have the step make it again
            if roller is not None and typed is None and self._is_held(roller, ask):
                held = kept or self.draw(roller, purpose, dice, against)
                raise Pause(roller, "held", purpose, dice, score, held)
        released = self._release(roller, purpose, dice)
        # In a replay, the kept roll may be the correction of the typed one.
        if typed is not None and not (kept and self.replaying):
            return Roll(roller, purpose, typed, None, True, dice, against)
        return released or kept or self.draw(roller, purpose, dice, against)

    def consider_holding(self, cast: tuple[int, ...]) -> None:
        """For a step about these characters. What no player would see is not held."""
        wanted = self.released is None and self.exchange != self.let_through
        self.holding = wanted and self.audience(list(cast)).outline == "all"

    def _is_held(self, roller: int, ask: Ask) -> bool:
        """A wait for someone hidden would give him away."""
        return ask != "never" and not (self.is_players(roller) or self.is_lurking(roller))

    def _release(self, roller: int | None, purpose: Purpose, dice: int) -> Roll | None:
        roll = self.released
        if roll is None or (roll.roller, roll.purpose, roll.dice) != (roller, purpose, dice):
            return None
        self.released = None
        return roll

    def draw(
        self, roller: int | None, purpose: Purpose, dice: int, against: int | None = None
    ) -> Roll:
        faces = tuple(self.context.die() for _ in range(dice))
        return Roll(roller, purpose, sum(faces), faces, False, dice, against)

    def _kept(
        self, roller: int | None, purpose: Purpose, dice: int, against: int | None
    ) -> Roll | None:
        if starts_afresh(self.cause, self.exchange, self.next_seq):
            return None
        wanted = (roller, purpose, dice, against)
        return next((each for each in self.unused_dice() if each.kind == wanted), None)

    def unused_dice(self) -> list[Roll]:
        """What is kept from an earlier playing, but for the rolls that are being held."""
        unused = list(self.state.kept)
        for prompt in self.game.prompts.values() if unused else ():
            if (held := prompt.opened.held) and held in unused:
                unused.remove(held)
        return unused

    def _typed(self, roller: int | None, purpose: Purpose, dice: int) -> int | None:
        for each in self.entered:
            if each.purpose == purpose and each.roller in (None, roller):
                self.entered.remove(each)
                return each.total if is_possible(dice, each.total) else None
        return None

    def standing_orders(self, blow: Blow) -> Answer | None:
        """A defense that was chosen beforehand, as a simulated fighter's is."""
        return None

    def waits_for(self, roller: int, ask: Ask) -> bool:
        control = self.control(roller)
        may_type = self.state.options.real_dice or control.owner is None
        wanted = ask == "always" or (ask == "for_real_dice" and control.real_dice and may_type)
        return wanted and not self.is_automatic(roller)


def require_possible(dice: int, total: int, field: str) -> None:
    if not is_possible(dice, total):
        message = f"{dice}d cannot show {total}: it shows {dice} to {6 * dice}."
        raise Refusal("impossible_roll", message, field)
