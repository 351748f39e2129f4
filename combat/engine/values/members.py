"""Who sits at a table, and how it is run."""

from typing import Literal

from msgspec import Struct

Role = Literal["gm", "player", "spectator"]


class Viewer(Struct, frozen=True):
    member: int
    role: Role

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """How the table plays, apart from the rules of the game."""

    real_dice: bool = False
    open_numbers: bool = False
    hold_npcs: bool = False
