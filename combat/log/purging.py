"""Takes a campaign away at once, with or without a copy. Do it while `limbo.attended`."""

from collections import deque
from pathlib import Path

from msgspec.structs import replace

from campaigns.models import Campaign
from combat import scratch
from combat.log.export.format import Contents
from combat.log.export.reading import ExportFile
from combat.log.export.writing import contents_of, export
from combat.log.locking import locked
from combat.management.files import flush, put_in_place


def withdraw(campaign: Campaign) -> None:
    """Being archived, it also refuses a command that is under way."""
    with locked(campaign.pk):
        Campaign.objects.filter(pk=campaign.pk).update(in_limbo=True, archived=True)
        campaign.invitations.all().delete()
        campaign.members.all().delete()
        campaign.holdings.all().delete()


def save_and_withdraw(campaign: Campaign, path: Path) -> None:
    """It goes only when a copy that has been read back holds all of it."""
    row, was_archived = Campaign.objects.filter(pk=campaign.pk), campaign.archived
    try:
        while True:
            saved = _save(campaign, path)
            with locked(campaign.pk):
                if replace(contents_of(campaign), exported=saved.exported) == saved:
                    return withdraw(campaign)
                row.update(archived=True)  # someone is playing, and would outrun every copy
    finally:
        row.update(archived=was_archived)


def _save(campaign: Campaign, path: Path) -> Contents:
    with scratch.held() as draft:
        with draft.open("r+b") as file:
            file.writelines(export(campaign))
            flush(file)
            copy = ExportFile(file)
            deque(copy.events(), maxlen=0)
            deque(copy.pictures(), maxlen=0)
        put_in_place(draft, path)
    return copy.contents
