"""The game sessions that the GM has opened to everyone."""

from combat.engine.core.scene import Archive
from combat.engine.features.journal.events import SessionRevealed
from combat.engine.secrecy.lens import Lens
from combat.engine.values.members import Viewer


def lens_of(archive: Archive, viewer: Viewer) -> Lens:
    return Lens(viewer, () if viewer.is_gm else revealed_edges(archive))


def revealed_edges(archive: Archive) -> tuple[int, ...]:
    events = (entry.event for entry in archive.entries_of([SessionRevealed]))
    latest = {each.session: each for each in events if isinstance(each, SessionRevealed)}
    spans = sorted((id, each.closed + 1) for id, each in latest.items() if each.revealed)
    return tuple(edge for span in spans for edge in span)
