"""Potions and scrolls, and whatever else is used up."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.gear import decide as gear
from combat.engine.features.gear.commands import UseItem
from combat.engine.features.potions import decide, doses, evolve, narrate
from combat.engine.features.potions.events import PotionDrunk, PotionReadied, ScrollRead
from combat.engine.features.potions.steps import TakeDose

FEATURE = Feature(
    commands=[handles(UseItem, decide.use, replayable=True, request=gear.request)],
    steps=[performs(TakeDose, doses.take_dose)],
    events=[
        logs(PotionReadied, evolve.potion_readied, narrate.potion_readied),
        logs(PotionDrunk, evolve.potion_drunk, narrate.potion_drunk),
        logs(ScrollRead, narrate=narrate.scroll_read),
    ],
)
