"""First Aid, bleeding, waking and natural healing."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.healing import decide, evolve, narrate
from combat.engine.features.healing.commands import FirstAid
from combat.engine.features.healing.events import BleedingChanged, Treated, WakingMissed
from combat.engine.features.healing.steps import RollFirstAid
from rules.core.message import msg

FEATURE = Feature(
    commands=[
        handles(
            FirstAid, decide.first_aid, replayable=True, request=lambda *_: msg("healing.first_aid")
        )
    ],
    steps=[performs(RollFirstAid, decide.roll_first_aid)],
    events=[
        logs(BleedingChanged, evolve.bleeding_changed, narrate.bleeding_changed),
        logs(Treated, evolve.treated, narrate.treated),
        logs(WakingMissed, evolve.waking_missed, narrate.waking_missed),
    ],
)
