"""What a sheet's spell does, and how much of that the rules play."""

from msgspec.structs import replace

from rules.casting.columns import entry_for
from rules.catalog.reading import Support
from rules.character.sheet import Sheet, Spell
from rules.damage.effects import Effect
from rules.damage.notation import NotationError
from rules.elements.kinds import ReminderElement
from rules.fighting import spell_weapons
from rules.magic import grimoire, spell_text
from rules.magic.made import NO_BEARING
from rules.magic.spells import SpellUse


def use_of(sheet: Sheet, spell: Spell) -> SpellUse:
    """As it was set up, or as the GM or the catalog has it, or else as far as its columns tell."""
    if spell.use:
        return spell.use
    if spell.made or spell.means == NO_BEARING:
        return spell.made.use if spell.made else SpellUse()
    column = spell_text.read_resistance(spell.resisted_by) or spell_text.read_resistance(spell.kind)
    entry = entry_for(spell)
    if entry is None:
        return replace(spell_weapons.use_from_rows(sheet, spell), resisted_by=column)
    use = spell_weapons.with_its_rows_dice(sheet, spell, entry.use)
    if use.resisted_by and column:
        use = replace(use, resisted_by=column)
    if use.most_levels and (price := spell_text.read_price(spell.cost)):
        use = replace(use, points_per_level=price)
    return use


def support_of(sheet: Sheet, spell: Spell) -> Support:
    if is_played(use_of(sheet, spell)):
        return "automated"
    is_idle = not (spell.made or spell.means) and grimoire.has_no_bearing(spell.name)
    return "none" if is_idle or spell.means == NO_BEARING else "reminder"


def is_by_the_book(spell: Spell, use: SpellUse) -> bool:
    """Its caster is held to its figures. An owner's set-up may mean anything by them."""
    return spell.use is None and is_played(use)


def is_played(use: SpellUse) -> bool:
    """Whether anything comes of it but the roll, the cost and a word to the GM."""
    deeds = (use.heals, use.cure, use.jolt, use.blocks, use.dispels, use.speeds_rest)
    if any(deeds) or (use.area and use.area.blocks) or (use.attack and use.attack.blinds):
        return True
    return _deals(use.damage) or (use.effect is not None and _acts(use.effect))


def _deals(damage: str) -> bool:
    try:
        return bool(damage and spell_text.damage_for(damage, 1))
    except NotationError:
        return False


def _acts(effect: Effect) -> bool:
    rows = (row for filed in effect.makeup.filed.values() for row in filed)
    is_more = any((effect.harm, effect.sight, effect.disables, effect.symptoms, effect.entry))
    return is_more or any(not isinstance(row.element, ReminderElement) for row in rows)
