"""A spell that a GM has made, or has ruled on. The log stores these."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.magic.spells import SpellUse

COLUMNS = ("kind", "cost", "upkeep", "time", "duration")
NO_BEARING = "No bearing on a fight"  # as what a spell `means`

_Column = Annotated[str, Meta(max_length=200)]


class MadeSpell(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Its columns are written as a sheet's are. One that is left empty goes by each sheet."""

    kind: _Column = ""
    cost: _Column = ""
    upkeep: _Column = ""
    time: _Column = ""
    duration: _Column = ""
    use: SpellUse = SpellUse()

    @property
    def columns(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in COLUMNS}
