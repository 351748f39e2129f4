"""A physician's rolls."""

from combat.engine.features.healing.steps import OnPatient
from combat.engine.values.ailments import Procedure


class RollProcedure(OnPatient, frozen=True, tag="roll_procedure"):
    procedure: Procedure
    tech_level: int


class RollCare(OnPatient, frozen=True, tag="roll_care"):
    """To heal him, as time passes."""


class RollTraumaCare(OnPatient, frozen=True, tag="roll_trauma_care"):
    """In place of the patient's own roll against a mortal wound."""
