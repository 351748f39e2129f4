"""A physician's care, surgery and resuscitation."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.medicine import care, decide, evolve, narrate
from combat.engine.features.medicine.commands import Treat
from combat.engine.features.medicine.events import ProcedureTried
from combat.engine.features.medicine.steps import RollCare, RollProcedure, RollTraumaCare

FEATURE = Feature(
    commands=[handles(Treat, decide.treat, replayable=True, request=decide.request)],
    steps=[
        performs(RollProcedure, decide.roll_procedure),
        performs(RollCare, care.roll_care),
        performs(RollTraumaCare, care.roll_trauma_care),
    ],
    events=[logs(ProcedureTried, evolve.procedure_tried, narrate.procedure_tried)],
)
