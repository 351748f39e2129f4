"""The spoils of a fight, and the party's stash."""

from combat.engine.feature import Feature, handles, logs
from combat.engine.features.loot import edits, evolve, narrate, spoils, stash
from combat.engine.features.loot.commands import (
    AddLoot,
    EditLoot,
    ImportLoot,
    KeepSpoils,
    LeaveSpoils,
    RemoveLoot,
    Search,
    ShareOut,
    StashItem,
    TakeLoot,
)
from combat.engine.features.loot.events import LootMoved, LotsChanged

FEATURE = Feature(
    commands=[
        handles(TakeLoot, stash.take),
        handles(StashItem, stash.put),
        handles(ShareOut, stash.share_out),
        handles(KeepSpoils, spoils.keep),
        handles(LeaveSpoils, spoils.leave),
        handles(Search, spoils.search),
        handles(AddLoot, edits.add, gm_only=True),
        handles(EditLoot, edits.edit, gm_only=True),
        handles(RemoveLoot, edits.remove, gm_only=True),
        handles(ImportLoot, edits.import_list, gm_only=True, public=False),
    ],
    events=[
        logs(LootMoved, narrate=narrate.loot_moved),
        logs(LotsChanged, evolve.lots_changed),
    ],
)
