"""What traits and conditions do by themselves, what the GM is reminded of, and his own book."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.traits import evolve, happenings, narrate, questions
from combat.engine.features.traits.book import decide as book
from combat.engine.features.traits.book import narrate as book_cards
from combat.engine.features.traits.book import spell_rulings
from combat.engine.features.traits.book.commands import (
    BindSpell,
    BindTrait,
    DefineSpell,
    DefineTrait,
    ForgetSpell,
    ForgetTrait,
)
from combat.engine.features.traits.book.events import (
    SpellBound,
    SpellDefined,
    SpellForgotten,
    TraitBound,
    TraitDefined,
    TraitForgotten,
)
from combat.engine.features.traits.events import Reminded, ShruggedOff
from combat.engine.features.traits.steps import Befall

FEATURE = Feature(
    commands=[
        handles(DefineTrait, book.define, gm_only=True),
        handles(BindTrait, book.bind, gm_only=True),
        handles(ForgetTrait, book.forget, gm_only=True),
        handles(DefineSpell, spell_rulings.define, gm_only=True),
        handles(BindSpell, spell_rulings.bind, gm_only=True),
        handles(ForgetSpell, spell_rulings.forget, gm_only=True),
    ],
    steps=[performs(Befall, happenings.befall, asks=questions.happening)],
    events=[
        logs(Reminded, evolve.reminded, narrate.reminded),
        logs(ShruggedOff, narrate=narrate.shrugged_off),
        logs(TraitDefined, narrate=book_cards.defined),
        logs(TraitBound, narrate=book_cards.bound),
        logs(TraitForgotten, narrate=book_cards.forgotten),
        logs(SpellDefined, narrate=book_cards.spell_defined),
        logs(SpellBound, narrate=book_cards.bound),
        logs(SpellForgotten, narrate=book_cards.forgotten),
    ],
)
