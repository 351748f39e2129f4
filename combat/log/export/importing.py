"""Makes a new campaign from an export: all of it, or none."""

from collections.abc import Callable, Mapping

from django.db import transaction

from campaigns.models import Campaign, EmptySeat, User
from combat.engine.entry import Entry
from combat.engine.events.campaign import SheetRecorded
from combat.engine.journal import sessions_of
from combat.engine.scene import Scene
from combat.engine.values import Viewer
from combat.engine.views import view_of
from combat.log import projection
from combat.log.export.reading import BadExport, ExportFile
from combat.log.folding import BATCH, BrokenLog, Fold
from combat.log.locking import locked, writers_turn
from combat.log.reader import Reader
from combat.log.writer import append
from combat.models import Log

_BATCH_CHARACTERS = 4_000_000  # a run of sheets is far larger than a run of blows


def import_campaign(
    file: ExportFile, accounts: Mapping[int, User], progress: Callable[[int], object] = int
) -> Campaign:
    """`accounts` are by member number. Members who have none leave empty seats."""
    contents = file.contents
    if not any(each.role == "gm" and each.number in accounts for each in contents.members):
        raise BadExport("no_gm", "None of its GMs has an account here.")
    if len(set(accounts.values())) < len(accounts):
        raise BadExport("seated_twice", "One account cannot take two seats.")
    with writers_turn(), transaction.atomic(), file.refusing():
        campaign = Campaign.objects.create(
            name=contents.name, last_member_number=contents.last_member_number
        )
        for each in contents.members:
            seat = EmptySeat.objects.create(
                campaign=campaign, number=each.number, username=each.username, role=each.role
            )
            if each.number in accounts:
                seat.give_to(accounts[each.number])
        with locked(campaign.pk) as log:
            _copy_events(file, log, progress)
            for digest, content in file.pictures():
                log.picture_set.create(digest=digest, content=content)
    return campaign


def _follow_sheets(entry: Entry, recorded: set[int]) -> None:
    """A sheet that was replaced since is still needed by a replay."""
    sheet = getattr(entry.event, "sheet", None)
    if isinstance(entry.event, SheetRecorded):
        recorded.add(entry.seq)
    elif isinstance(sheet, int) and sheet not in recorded:
        raise BrokenLog(f"Event {entry.seq} refers to a sheet that is not in it.")


def _copy_events(file: ExportFile, log: Log, progress: Callable[[int], object]) -> None:
    fold, batch, size = Fold(Reader(log.pk)), list[tuple[Entry, str]](), 0

    def store() -> None:
        append(log, batch)
        fold.apply(entry for entry, _ in batch)
        projection.save_snapshots(log, fold)
        batch.clear()
        progress(log.seq)

    sheets = set[int]()
    for entry, body in file.events():
        _follow_sheets(entry, sheets)
        batch.append((entry, body))
        size += len(body)
        if len(batch) == BATCH or size > _BATCH_CHARACTERS:
            store()
            size = 0
    store()
    projection.save(log, fold.state)
    try:
        view_of(Scene(fold.state, fold.reader, Viewer(0, "gm")))
        sessions_of(fold.reader)
    except (LookupError, AssertionError, ValueError) as error:
        raise BrokenLog("Its events refer to things that are not in it.") from error
