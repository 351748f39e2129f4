"""What traits and conditions do by themselves, and what the GM is reminded of."""

from combat.engine.feature import Feature, logs, performs
from combat.engine.features.traits import evolve, happenings, narrate, questions
from combat.engine.features.traits.events import Reminded, ShruggedOff
from combat.engine.features.traits.steps import Befall

FEATURE = Feature(
    steps=[performs(Befall, happenings.befall, asks=questions.happening)],
    events=[
        logs(Reminded, evolve.reminded, narrate.reminded),
        logs(ShruggedOff, narrate=narrate.shrugged_off),
    ],
)
