"""What a physician has tried."""

from combat.engine.core.events import FightEvent, Outline
from combat.engine.values.ailments import Procedure


class ProcedureTried(FightEvent, frozen=True, tag="procedure_tried"):
    """It is the `attempt`th in a row."""

    character: Outline[int]
    healer: Outline[int]
    procedure: Outline[Procedure]
    worked: Outline[bool]
    attempt: Outline[int]
    seconds: Outline[int]
