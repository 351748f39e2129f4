"""The GM's own spells, and the names that he binds to the catalog's."""

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.spells.spellbook import refuse_the_first
from combat.engine.features.traits.book.commands import BindSpell, DefineSpell, ForgetSpell
from combat.engine.features.traits.book.decide import amend
from combat.engine.features.traits.book.events import (
    BookEvent,
    SpellBound,
    SpellDefined,
    SpellForgotten,
)
from combat.engine.features.traits.book.projection import Book, book_of, spell_key
from combat.engine.table import Table
from rules.core.message import msg
from rules.magic import grimoire
from rules.magic.vetting import faults_of_made


def define(table: Table, command: DefineSpell) -> Steps:
    book, name = book_of(table.archive), command.name.strip()
    refuse_the_first(faults_of_made(command.spell), "spell")
    events: list[BookEvent] = [SpellDefined(name, command.spell)]
    if command.was and spell_key(command.was) != spell_key(name):
        if spell_key(name) in book:
            raise Refusal("name_taken", msg("spell_book.name_taken", name=name), "name")
        events.append(_forgotten(book, command.was, "was"))
    return amend(table, book, *events)


def bind(table: Table, command: BindSpell) -> Steps:
    entry = grimoire.entry_named(command.means) if command.means else None
    if command.means and entry is None:
        message = msg("spell_book.not_in_catalog", name=command.means)
        raise Refusal("unknown_spell", message, "means")
    bound = SpellBound(command.name.strip(), entry.names[0] if entry else None)
    return amend(table, book_of(table.archive), bound)


def forget(table: Table, command: ForgetSpell) -> Steps:
    book = book_of(table.archive)
    return amend(table, book, _forgotten(book, command.name, "name"))


def _forgotten(book: Book, name: str, field: str) -> SpellForgotten:
    if spell_key(name) not in book:
        raise Refusal("unknown_spell", msg("spell_book.not_in_book", name=name), field)
    return SpellForgotten(book[spell_key(name)].name)
