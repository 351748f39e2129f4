"""What a casting costs, takes and does, by a spell's columns and what its caster has typed."""

from typing import Literal

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.features.spells.commands import Intent
from combat.engine.values.spells import Casting, Growth
from rules.casting import levels, played
from rules.casting.columns import entry_for
from rules.character.sheet import Spell
from rules.core.message import Words, msg
from rules.damage.conditions import is_timed_by_dice
from rules.damage.effects import Effect
from rules.damage.notation import NotationError
from rules.magic import spell_text, spells
from rules.magic.spells import SpellUse

_Typed = Literal["energy", "seconds", "upkeep"]  # what is typed if its column cannot be read


class Columns:
    """The spell is `known` to do that. Its cost and time go by his `ritual` skill."""

    def __init__(
        self,
        spell: Spell,
        known: SpellUse,
        intent: Intent,
        ritual: int,
        magery: int,
        attacked: bool,
    ) -> None:
        self.spell, self.known, self.intent, self.ritual = spell, known, intent, ritual
        self.unread: list[Refusal] = []
        self.notes: list[Words] = []
        self.is_blocking = spell_text.is_blocking(spell.kind, attacked)
        self.magery = magery
        self.cost = spell_text.read_cost(spell.cost)
        self.rate = levels.growth_rate(self.cost, magery)
        self.listed_seconds: int | None = None
        typed = intent.cost if intent.energy is None and not self.cost else intent.energy
        if typed is None and not self.cost:
            self._ask("energy", spell.cost)
        self.energies = levels.energies(spell, self.known, self.magery)
        self.energy = typed if typed is not None else self.energies.least if self.energies else 0
        self.is_by_the_book = not intent.by_hand and played.is_by_the_book(spell, known)
        if self.energies and self.is_by_the_book:
            given = self.energy
            self.energy = min(self.energies.useful(given), levels.one_price(spell, known) or given)
            if given != self.energy:
                self.notes.append(msg("spell.note_spare_energy", given=given, used=self.energy))

    def _ask(self, field: _Typed, text: str) -> None:
        if text.strip():
            message = msg(f"spell.unreadable.{field}", spell=self.spell.name, text=text)
        else:
            message = msg(f"spell.blank.{field}", spell=self.spell.name)
        self.unread.append(Refusal("unreadable_spell", message, field))

    def reduced(self, cost: int) -> int:
        if self.known.cure and self.known.cure.shared:
            return 0
        is_in_full = self.is_blocking or self.known.full_cost
        return cost if is_in_full else max(cost - spells.discount(self.ritual), 0)

    def seconds(self, use: SpellUse, factor: int) -> int:
        given = spell_text.read_seconds(self.spell.time)
        if use.timed_by:
            given = self.energy * (factor if use.timed_by == "cost" else 1)
        if self.is_blocking:
            self.listed_seconds = 0
        elif use.reach == "missile":
            self.listed_seconds = spells.missile_seconds(self.energy, self.rate or self.energy)
            if not self.magery and self.energy > 1:
                self.notes.append(msg("spell.note_no_magery"))
        elif given is not None:
            self.listed_seconds = spells.casting_seconds(max(given, 1), self.ritual)
        elif self.intent.seconds is None:
            self._ask("seconds", self.spell.time)
        if self.intent.seconds is not None:
            return self.intent.seconds
        return 1 if self.listed_seconds is None else self.listed_seconds

    def growth(self, use: SpellUse, casting: Casting) -> Growth | None:
        """None if the caster takes longer than he needs to: then it is rolled at the end."""
        grows = use.reach == "missile" and self.rate
        if not (grows and 0 < casting.seconds <= (self.listed_seconds or 0)):
            return None
        is_typed = self.intent.cost is not None
        return Growth(
            use=use,
            rate=max(self.rate, -(-self.energy // casting.seconds)),
            wanted=self.energy,
            discount=self.energy - casting.cost if is_typed else spells.discount(self.ritual),
            seconds_left=max(spells.MISSILE_SECONDS, casting.seconds) - 1,
        )

    def upkeep(self, factor: int) -> int | None:
        text = self.cost.upkeep if self.cost and self.cost.upkeep else self.spell.upkeep
        if self.intent.upkeep is not None or spell_text.is_blank(text):
            return self.intent.upkeep
        given = spell_text.read_upkeep(text, self.energy * factor)
        if given and given == spell_text.read_upkeep(text, 0):  # a figure, not a share of the cost
            given *= factor
        if given is None and self.intent.keep:
            self._ask("upkeep", text)
        return given and self.reduced(given)

    def use(self) -> SpellUse:
        if self.intent.by_hand:
            return SpellUse()
        use = self.known
        is_settled = self.spell.use or use.resisted_by or entry_for(self.spell)
        if not (is_settled or spell_text.is_blank(self.spell.resisted_by)):
            self.notes.append(msg("spell.note_resistance", text=self.spell.resisted_by))
        try:
            if use.damage:
                spell_text.damage_for(use.damage, self.energy)
        except NotationError as error:
            self.notes.append(msg("spell.note_damage", fault=error.message))
        return replace(use, effect=self._effect(use))

    def _effect(self, use: SpellUse) -> Effect | None:
        """Any spell that lasts is on, and so has an effect, if only by name."""
        given = spell_text.read_seconds(self.spell.duration)
        seconds = self.intent.duration or (use.effect and use.effect.seconds) or given
        if (seconds == 0 or use.reach == "jet") and not use.effect:
            return None
        if seconds == 0 and self.is_blocking:
            seconds = 1
        if seconds is None and not (use.effect and is_timed_by_dice(use.effect)):
            self.notes.append(msg("spell.note_duration", text=self.spell.duration))
        return replace(use.effect or Effect(self.spell.name[:100]), seconds=seconds or None)
