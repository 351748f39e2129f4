"""Area spells and walls, and the spells that end others."""

from combat.engine.feature import Feature, logs
from combat.engine.features.areas import evolve, narrate
from combat.engine.features.areas.events import Singed, SpellContested

FEATURE = Feature(
    events=[
        logs(Singed, evolve.singed),
        logs(SpellContested, narrate=narrate.spell_contested, workings=narrate.contest_workings),
    ],
)
