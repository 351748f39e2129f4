"""Setting up what a spell does, and correcting its columns."""

from msgspec.structs import replace

from combat.engine.core.commands import given
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.sheets.editing import record
from combat.engine.features.spells import caster
from combat.engine.features.spells.commands import EditSpell
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.character.sheet import Sheet
from rules.character.sheet_changes import differences
from rules.core.message import msg
from rules.damage import effects
from rules.damage.notation import NotationError, read_damage
from rules.magic.spell_text import damage_for
from rules.magic.spells import SpellUse

MOST_PER_POINT = 1000


def edit(table: Table, command: EditSpell) -> Steps:
    id = require_own(table, command.character, "character").id
    old, spell = table.sheet(id), caster.require_spell(table, id, command.spell)
    changes = given(command, "spell") | ({"use": None} if command.use is None else {})
    edited = replace(spell, **changes)
    vet_use(edited.use, "use")
    new: Sheet = replace(
        old, spells=tuple(edited if each is spell else each for each in old.spells)
    )
    return record(table, id, new, differences(old, new))


def vet_use(use: SpellUse | None, field: str) -> None:
    if use is None:
        return
    figures = (use.heals, use.points_per_level, use.most_levels, use.tires)
    if not all(0 <= each <= MOST_PER_POINT for each in figures):
        message = msg("spell.bad_per_point", most=MOST_PER_POINT)
        raise Refusal("bad_effect", message, field)
    try:
        if len(use.damage) > 100:
            raise NotationError(msg("spell.damage_too_long"))
        if use.damage:
            damage_for(use.damage, 1)
        if use.area and use.area.passing:
            read_damage(use.area.passing)
        if use.effect:
            effects.vet(use.effect)
    except NotationError as error:
        message = msg("spell.bad_damage", fault=error.message)
        raise Refusal("bad_notation", message, field) from None
    except effects.EffectError as error:
        raise Refusal("bad_effect", error.message, field) from None
