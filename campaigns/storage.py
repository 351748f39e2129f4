"""The storage quota. Whoever makes the server keep something pays for it, in any campaign."""

from collections.abc import Iterable
from uuid import UUID

from django.conf import settings
from django.db.models import F, QuerySet, Sum

from campaigns.api.problems import Problem
from campaigns.models import Holding, Member, User
from rules.core.message import Message, msg, sentences

ROW_BYTES = 400  # beside its text: its other columns, and its indexes
GUEST_QUOTAS = 3  # what a host's guests have between them, so that new accounts are no way round
TAB_BYTES = 64 * 1024
SEAT_BYTES = TAB_BYTES  # taking a seat pays for the tab that may be left open there
_PLAY_PERCENT = 110  # so that a GM's last map does not stop his table

# What each seat's commands have stored since it was last charged. Most commands thus cost no query.
_tabs: dict[tuple[int, UUID], int] = {}


def size_of(texts: Iterable[str]) -> int:
    return sum(len(text.encode()) + ROW_BYTES for text in texts)


def quota_of(user: User) -> int:
    return int(settings.STORAGE_MB if user.storage_mb is None else user.storage_mb) << 20


def used_by(user: User, with_imports: bool = False) -> int:
    """An import that is under way takes room, but is not shown."""
    return _total(user.holdings.all(), with_imports)


def used_by_guests_of(host: User, with_imports: bool = False) -> int:
    return _total(Holding.objects.filter(user__host=host, user__storage_mb=None), with_imports)


def shared_through(user: User) -> User | None:
    """The host with whose other guests he shares. A quota of his own sets him apart."""
    return user.host if user.storage_mb is None else None


def require_room(user: User, size: int, percent: int = 100) -> None:
    """`size` is in bytes, and `percent` is how much of a quota may be filled."""
    if used_by(user, with_imports=True) + size > quota_of(user) * percent // 100:
        raise _full(msg("storage.account_full", most=quota_of(user) >> 20))
    if host := shared_through(user):
        shared = GUEST_QUOTAS * quota_of(host)
        if used_by_guests_of(host, with_imports=True) + size > shared * percent // 100:
            raise _full(msg("storage.guests_full", host=host.username, most=shared >> 20))


def charge(user: int, campaign: UUID, size: int) -> None:
    """Call it in the transaction that stores those bytes. A refund is negative."""
    holding = Holding.objects.filter(user=user, campaign=campaign)
    if not holding.update(size=F("size") + size) and size > 0:
        Holding.objects.bulk_create(
            [Holding(user_id=user, campaign_id=campaign)], ignore_conflicts=True
        )
        holding.update(size=F("size") + size)


def spend(user: User, campaign: UUID, size: int) -> None:
    require_room(user, size)
    charge(user.pk, campaign, size)


def open_tab(member: Member) -> None:
    """Before a command is decided, since nothing is refused once a die is drawn."""
    if (member.user_id, member.campaign_id) not in _tabs:
        require_room(member.user, ROW_BYTES, _PLAY_PERCENT)


def put_on_tab(member: Member, size: int) -> None:
    """Call it while the campaign's log is claimed."""
    seat = member.user_id, member.campaign_id
    owed = _tabs.pop(seat, 0) + size
    if owed < TAB_BYTES:
        _tabs[seat] = owed
    else:
        charge(*seat, owed)


def _total(holdings: QuerySet[Holding], with_imports: bool) -> int:
    counted = holdings if with_imports else holdings.filter(campaign__in_limbo=False)
    return int(counted.aggregate(total=Sum("size", default=0))["total"])


def _full(limit: Message) -> Problem:
    return Problem(422, "storage_full", sentences([limit, msg("storage.remedy")]))
