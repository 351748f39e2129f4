"""The GM's bestiary and prepared encounters. Each entry is known by its name."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand
from combat.engine.features.bestiary.events import Foes
from rules.character.sheet import Sheet
from rules.character.stats import Name


class SaveBeast(BaseCommand, frozen=True, tag="save_beast"):
    """GM only. Keep a `character`'s sheet in the bestiary, in place of any of that name.

    By default the `name` is his own, less the number that he was given as a mook.
    With `replace` off, it is refused as `name_taken` where another sheet has that name.
    """

    character: int
    name: Name | None = None
    replace: bool = True


class ImportBeast(BaseCommand, frozen=True, tag="import_beast"):
    """Made by the server from an uploaded file."""

    sheet: Sheet
    replace: bool = True


class DropBeast(BaseCommand, frozen=True, tag="drop_beast"):
    """GM only."""

    name: Name


class PrepareEncounter(BaseCommand, frozen=True, tag="prepare_encounter"):
    """GM only. Keep a list of foes from the bestiary, in place of any of that name.

    `was` renames the one of that name, which keeps the foes who are waiting for it.
    """

    name: Name
    foes: Annotated[tuple[Foes, ...], Meta(min_length=1, max_length=50)]
    notes: Annotated[str, Meta(max_length=4000)] = ""
    was: Name | None = None


class DropEncounter(BaseCommand, frozen=True, tag="drop_encounter"):
    """GM only. Forget a prepared encounter."""

    name: Name
