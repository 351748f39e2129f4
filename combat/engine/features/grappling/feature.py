"""Grapples, nets, lassos and bolas."""

from combat.engine.feature import Feature, handles, logs, performs, tells, with_blow
from combat.engine.features.contests.events import ContestDecided
from combat.engine.features.grappling import decide, evolve, narrate
from combat.engine.features.grappling.commands import Wrestle
from combat.engine.features.grappling.events import HoldChanged
from combat.engine.features.grappling.steps import Entangle, RollEscape

FEATURE = Feature(
    commands=[handles(Wrestle, decide.wrestle, replayable=True, request=decide.request)],
    steps=[
        performs(Entangle, with_blow(decide.entangle)),
        performs(RollEscape, decide.roll_escape),
    ],
    events=[logs(HoldChanged, evolve.hold_changed, narrate.hold_changed)],
    tells=[tells(ContestDecided, narrate.move_failed)],
)
