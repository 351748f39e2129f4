"""Spells that attack, and spells that answer an attack."""

from combat.engine.feature import Feature, logs, performs
from combat.engine.features.spell_attacks import blocking, narrate, questions
from combat.engine.features.spell_attacks.events import WardTried
from combat.engine.features.spell_attacks.steps import BlockWithSpell, OfferWard, RollWard

FEATURE = Feature(
    steps=[
        performs(BlockWithSpell, blocking.block, asks=questions.roll),
        performs(OfferWard, blocking.offer_ward, asks=questions.ward, answers=blocking.take_ward),
        performs(RollWard, blocking.roll_ward, asks=questions.roll),
    ],
    events=[logs(WardTried, narrate=narrate.ward_tried, workings=narrate.ward_workings)],
)
