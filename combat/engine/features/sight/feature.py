"""Darkness and light."""

from combat.engine.feature import Feature, handles
from combat.engine.features.sight import decide
from combat.engine.features.sight.commands import CarryLight, SetDarkness

FEATURE = Feature(
    commands=[
        handles(SetDarkness, decide.set_darkness, gm_only=True),
        handles(CarryLight, decide.carry_light),
    ],
)
