"""What an import asks of a log whose hashes are sound, since anyone can write those."""

from collections.abc import Sized

from combat.engine import limits
from combat.engine.bestiary import bestiary_of
from combat.engine.commands.base import MAX_COMBATANTS
from combat.engine.entry import Entry
from combat.engine.events.campaign import SheetRecorded
from combat.engine.journal import sessions_of
from combat.engine.scene import Scene
from combat.engine.state import Game
from combat.engine.values import Viewer
from combat.engine.views import view_of
from combat.log.export.reading import BadExport
from combat.log.folding import BrokenLog, Fold


def follow_sheets(entry: Entry, recorded: set[int]) -> None:
    """A sheet that was replaced since is still needed by a replay."""
    sheet = getattr(entry.event, "sheet", None)
    if isinstance(entry.event, SheetRecorded):
        recorded.add(entry.seq)
    elif isinstance(sheet, int) and sheet not in recorded:
        raise BrokenLog(f"Event {entry.seq} refers to a sheet that is not in it.")


def require_room(game: Game) -> None:
    """Only the limits that every release has held. An honest export may be past the others."""
    _require_at_most(limits.MAX_CHARACTERS, "characters", game.characters)
    _require_at_most(MAX_COMBATANTS, "combatants", game.encounter.order if game.encounter else ())


def require_playable(fold: Fold) -> None:
    """Once all of it is stored."""
    try:
        view_of(Scene(fold.state, fold.reader, Viewer(0, "gm")))
        sessions_of(fold.reader)
        shelf = bestiary_of(fold.reader)
    except (LookupError, AssertionError, ValueError) as error:
        raise BrokenLog("Its events refer to things that are not in it.") from error
    saved = [each for each in shelf.beasts.values() if not each.starter]
    _require_at_most(limits.MAX_ENTRIES, "NPCs in its bestiary", saved)
    _require_at_most(limits.MAX_ENTRIES, "prepared encounters", shelf.encounters)


def _require_at_most(most: int, what: str, held: Sized) -> None:
    if len(held) > most:
        raise BadExport("too_many", str(limits.too_many(most, what)))
