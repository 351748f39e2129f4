"""Weapons and shields that are knocked away, broken, jammed or mended; chinks; overpenetration."""

from combat.engine.feature import (
    Feature,
    handles,
    logs,
    performs,
    tells,
    with_blow,
    with_character,
)
from combat.engine.features.arms import (
    disarming,
    evolve,
    malfunctions,
    mending,
    narrate,
    overpenetration,
    wear,
    workings,
)
from combat.engine.features.arms.commands import MendItem
from combat.engine.features.arms.events import (
    BreakageRolled,
    ItemMended,
    ItemStruck,
    JamChanged,
    Malfunctioned,
    Overpenetrated,
)
from combat.engine.features.arms.steps import ClearJam, DamageItem, Disarm, GoThrough, Strain
from combat.engine.features.checks.events import CheckRolled
from combat.engine.features.contests.events import ContestDecided

FEATURE = Feature(
    commands=[handles(MendItem, mending.mend, replayable=True, request=mending.request)],
    steps=[
        performs(Disarm, with_blow(disarming.contest)),
        performs(DamageItem, wear.damage_item),
        performs(Strain, with_character(wear.strain)),
        performs(GoThrough, overpenetration.go_through),
        performs(ClearJam, malfunctions.clear),
    ],
    events=[
        logs(ItemStruck, narrate=narrate.item_struck, workings=workings.item_struck),
        logs(ItemMended, evolve.item_mended, narrate.item_mended),
        logs(BreakageRolled, narrate=narrate.breakage_rolled, workings=workings.breakage_rolled),
        logs(Malfunctioned, narrate=narrate.malfunctioned, workings=workings.malfunctioned),
        logs(JamChanged, evolve.jam_changed, narrate.jam_changed),
        logs(Overpenetrated, narrate=narrate.overpenetrated, workings=workings.overpenetrated),
    ],
    tells=[
        tells(CheckRolled, narrate.check_rolled),
        tells(ContestDecided, narrate.contest_decided),
    ],
)
