"""What the GM may look up: his spells, and those in the campaign that are still reminders."""

from collections import defaultdict
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.traits.book.events import SpellBound, SpellDefined
from combat.engine.features.traits.book.preview import (
    MOST_LISTED,
    TraitHolder,
    TraitInUse,
    first_of,
    sheets_in,
)
from combat.engine.features.traits.book.projection import book_of, spell_key
from combat.engine.features.traits.book.spell_words import will_do
from combat.engine.secrecy.guards import require_gm
from rules.casting import played
from rules.casting.columns import as_played
from rules.character.sheet import Sheet, Spell
from rules.core.message import Words
from rules.magic import grimoire
from rules.magic.made import COLUMNS, MadeSpell


class SpellInUse(TraitInUse, frozen=True, kw_only=True):
    """`spell` is what it does now. So many of its holders have `set_up` their own."""

    spell: MadeSpell
    does: tuple[Words, ...] = ()
    page: str = ""
    set_up: int = 0


class BoundSpell(SpellInUse, frozen=True, kw_only=True):
    means: str | None


class CampaignSpells(Struct, frozen=True):
    """The commonest `reminders` come first. So many are `unlisted`."""

    reminders: tuple[SpellInUse, ...]
    unlisted: int
    bound: tuple[BoundSpell, ...]
    own: tuple[SpellInUse, ...]


def campaign_spells(scene: Scene) -> CampaignSpells:
    require_gm(scene)
    book = book_of(scene.archive)
    uses = defaultdict[str, list[tuple[TraitHolder, Sheet, Spell]]](list)
    for holder, sheet in sheets_in(scene):
        for key, spell in {spell_key(each.name): each for each in reversed(sheet.spells)}.items():
            uses[key].append((holder, sheet, spell))

    def held(key: str) -> dict[str, Any]:
        set_up = sum(spell.use is not None for _, _, spell in uses[key])
        return first_of([holder for holder, _, _ in uses[key]]) | {"set_up": set_up}

    left = {
        key: found
        for key in uses.keys() - book.keys()
        if (found := next((it for it in uses[key] if _is_a_reminder(*it[1:])), None))
    }
    reminders = []
    for key in sorted(left, key=lambda key: (-len(uses[key]), key))[:MOST_LISTED]:
        _, sheet, spell = left[key]
        made = _as_it_stands(sheet, spell)
        reminders.append(SpellInUse(name=spell.name, spell=made, page=spell.page, **held(key)))
    bound, own = [], []
    for key, it in sorted(book.items()):
        if isinstance(it, SpellDefined):
            own.append(
                SpellInUse(name=it.name, spell=it.spell, does=will_do(it.spell), **held(key))
            )
        elif isinstance(it, SpellBound):
            entry = grimoire.entry_named(it.means or "")
            made = grimoire.as_made(entry) if entry else MadeSpell()
            does = will_do(made) if entry else ()
            bound.append(
                BoundSpell(name=it.name, means=it.means, spell=made, does=does, **held(key))
            )
    return CampaignSpells(tuple(reminders), len(left) - len(reminders), tuple(bound), tuple(own))


def _is_a_reminder(sheet: Sheet, spell: Spell) -> bool:
    return played.support_of(sheet, spell) == "reminder"


def _as_it_stands(sheet: Sheet, spell: Spell) -> MadeSpell:
    shown = as_played(spell)
    columns = {name: getattr(shown, name)[:200] for name in COLUMNS}
    return replace(MadeSpell(use=played.use_of(sheet, spell)), **columns)
