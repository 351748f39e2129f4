"""First Aid, bleeding, waking and natural healing."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.healing import decide, evolve, narrate, touch
from combat.engine.features.healing.commands import FirstAid, HealByTouch
from combat.engine.features.healing.events import (
    BleedingChanged,
    TouchedToHeal,
    Treated,
    WakingMissed,
)
from combat.engine.features.healing.steps import RollFirstAid, RollHealing
from rules.core.message import msg

FEATURE = Feature(
    commands=[
        handles(
            FirstAid, decide.first_aid, replayable=True, request=lambda *_: msg("healing.first_aid")
        ),
        handles(
            HealByTouch, touch.heal, replayable=True, request=lambda *_: msg("healing.cause_touch")
        ),
    ],
    steps=[
        performs(RollFirstAid, decide.roll_first_aid),
        performs(RollHealing, touch.roll_healing),
    ],
    events=[
        logs(BleedingChanged, evolve.bleeding_changed, narrate.bleeding_changed),
        logs(Treated, evolve.treated, narrate.treated),
        logs(TouchedToHeal, evolve.touched_to_heal, narrate.touched_to_heal),
        logs(WakingMissed, evolve.waking_missed, narrate.waking_missed),
    ],
)
