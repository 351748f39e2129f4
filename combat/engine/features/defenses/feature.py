"""Dodging, parrying and blocking."""

from combat.engine.feature import Feature, logs, performs, with_blow
from combat.engine.features.defenses import decide, evolve, narrate, questions, workings
from combat.engine.features.defenses.events import DefenseRolled, Undefended
from combat.engine.features.defenses.steps import ChooseDefense, Forgo, Listen, RollDefense

FEATURE = Feature(
    steps=[
        performs(Listen, with_blow(decide.listen)),
        performs(
            ChooseDefense,
            with_blow(decide.choose),
            asks=questions.defense,
            answers=with_blow(decide.take_choice),
        ),
        performs(Forgo, with_blow(decide.undefended)),
        performs(RollDefense, decide.roll_defense),
    ],
    events=[
        logs(
            DefenseRolled,
            evolve.defense_rolled,
            narrate.defense_rolled,
            workings=workings.defense_rolled,
        ),
        logs(Undefended, narrate=narrate.undefended, workings=workings.undefended),
    ],
)
