"""Events, to be read and searched. Every list goes by an index, and nothing counts a whole log."""

from collections import defaultdict
from contextlib import suppress
from functools import cached_property, reduce
from operator import or_
from typing import Any, get_args
from uuid import UUID

import msgspec
from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters, ShowFacets
from django.contrib.admin.views.main import ChangeList
from django.core.paginator import Paginator
from django.db.models import Prefetch, Q, QuerySet
from django.db.models.sql import Query
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator

from campaigns import errands
from campaigns.caseless import containing
from campaigns.errands.lanes import LONG
from campaigns.models import Campaign
from combat.engine.core import unions
from combat.engine.core.audience import Sight
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import AnySeen, seen_as
from combat.engine.viewing.lines import line_of
from combat.log.codec import UnreadableEvent, decode_entry
from combat.log.reader import Reader
from combat.models import Event, Log
from combat.review.reading_cost import lane_for
from wording.text import text

MOST_LISTED = 10_000
MOST_FOUND = 1000
_COLUMNS = ("seq", "sentence", "type", "author_name", "log", "time")


def _campaign_in(request: HttpRequest) -> UUID | None:
    try:
        return UUID(request.GET["campaign"])
    except (KeyError, ValueError):
        return None


class CampaignFilter(admin.SimpleListFilter):
    title = parameter_name = "campaign"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        campaigns = Campaign.objects.order_by("name")
        return [(str(each.pk), f"{each.name} ({each.pk.hex[:4]})") for each in campaigns]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Event]) -> QuerySet[Event]:
        return queryset.filter(log=_campaign_in(request)) if self.value() else queryset


class TypeFilter(admin.SimpleListFilter):
    title = parameter_name = "type"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        tags = sorted(kind.__struct_config__.tag for kind in get_args(unions.AnyEvent))
        return [(tag, tag.replace("_", " ")) for tag in tags]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Event]) -> QuerySet[Event]:
        if not self.value():
            return queryset
        if self.value() not in dict(self.lookup_choices):
            raise IncorrectLookupParameters
        # The index leads with the campaign.
        return queryset.filter(type=self.value(), log__in=Campaign.objects.values("pk"))


class AuthorFilter(admin.SimpleListFilter):
    """An author is a number within one campaign, so this appears once a campaign is chosen."""

    title = parameter_name = "author"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        campaign = Campaign.objects.filter(pk=_campaign_in(request) or UUID(int=0)).first()
        if campaign is None:
            return []
        names = Reader(campaign.pk).seats()
        numbers = range(1, min(campaign.last_member_number, 500) + 1)
        return [(str(each), names.get(each, f"Former member {each}")) for each in numbers]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Event]) -> QuerySet[Event]:
        if self.value() is None:
            return queryset
        if self.value() not in dict(self.lookup_choices):
            raise IncorrectLookupParameters
        return queryset.filter(author=int(self.value() or 0))


class BoundedPaginator(Paginator[Event]):
    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[:MOST_LISTED].count()


class EventList(ChangeList):
    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Event]) -> list[Any]:
        return _newest_first(request)

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        _tell(request, list(self.result_list))


def _newest_first(request: HttpRequest) -> list[str]:
    return ["-log_id", "-seq"] if request.GET.keys() & {"campaign", "type"} else ["-id"]


def _first_ids(query: Query) -> list[int]:
    """An errand, since it may read every event. Pickling a QuerySet would have run it."""
    return list(QuerySet(Event, query).values_list("pk", flat=True)[:MOST_FOUND])


def _tell(request: HttpRequest, events: list[Event]) -> None:
    """Gives each its author's name and its sentence, which may depend on its whole exchange."""
    places = [(each.log_id, each.exchange, each.seq) for each in events]
    exchanges = (Q(log=campaign, exchange=id) for campaign, id in {each[:2] for each in places})
    lane = lane_for(Event.objects.filter(reduce(or_, exchanges, Q(pk__in=[]))))
    assert request.user.pk
    for event, told in zip(events, errands.run(lane, request.user.pk, _told, places), strict=True):
        vars(event)["told"] = told


def _told(places: list[tuple[UUID, int, int]]) -> list[tuple[str, str]]:
    """A place is a campaign, an exchange and a seq."""
    wanted: dict[UUID, set[int]] = defaultdict(set)
    for campaign, exchange, _ in places:
        wanted[campaign].add(exchange)
    cards = {campaign: _cards(Reader(campaign), ids) for campaign, ids in wanted.items()}
    return [_line(cards[campaign][exchange], seq) for campaign, exchange, seq in places]


def _line(card: list[AnySeen], seq: int) -> tuple[str, str]:
    if seen := next((each for each in card if each.seq == seq), None):
        return seen.author_name, text(line_of(seen, Story(card)).text)
    return "?", "It cannot be read."


def _cards(reader: Reader, exchanges: set[int]) -> dict[int, list[AnySeen]]:
    cards: dict[int, list[AnySeen]] = defaultdict(list)
    for _, body in sorted(reader.events.filter(exchange__in=exchanges).values_list("seq", "body")):
        with suppress(UnreadableEvent):
            seen = seen_as(decode_entry(body), Sight.EVERYTHING)
            cards[seen.exchange].append(seen)
    return cards


@admin.register(Event)
class EventAdmin(admin.ModelAdmin[Event]):
    list_display = _COLUMNS
    list_filter = [CampaignFilter, AuthorFilter, TypeFilter]
    fields = readonly_fields = (*_COLUMNS, "hash", "content")
    search_fields = ["body"]
    search_help_text = (
        "A number finds that seq. Words find the names, weapons, chat and notes that events store, "
        f"but not the wording around them. A search shows the newest {MOST_FOUND:,}, and any "
        f"other list the newest {MOST_LISTED:,}."
    )
    paginator = BoundedPaginator
    list_select_related = ()  # a join would sort every event of a type
    sortable_by = ()
    show_facets = ShowFacets.NEVER
    show_full_result_count = False

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return EventList

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        logs = Log.objects.select_related("campaign").defer("state")
        events = Event.objects.exclude(
            log__in=Campaign.even_in_limbo.filter(in_limbo=True).values("pk")
        )
        return events.prefetch_related(Prefetch("log", logs))

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Event | None:
        event = super().get_object(request, *args, **kwargs)
        _tell(request, [event] if event else [])
        return event

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        if term.isascii() and term.isdigit() and len(term) < 18:
            return queryset.filter(seq=int(term), log__in=Campaign.objects.values("pk")), False
        as_stored = (msgspec.json.encode(word).decode()[1:-1] for word in term.split()[:10])
        order = _newest_first(request)
        found = queryset.filter(*(containing("body", each) for each in as_stored)).order_by(*order)
        assert request.user.pk
        ids = errands.run(LONG, request.user.pk, _first_ids, found.query)
        return self.get_queryset(request).filter(pk__in=ids).order_by(*order), False

    @admin.display(description="author")
    def author_name(self, event: Event) -> str:
        return str(vars(event)["told"][0])

    @admin.display(description="what happened")
    def sentence(self, event: Event) -> str:
        return Truncator(vars(event)["told"][1][:1000]).chars(300)  # it is quadratic in marks

    @admin.display
    def content(self, event: Event) -> str:
        with suppress(msgspec.DecodeError):
            return format_html("<pre>{}</pre>", msgspec.json.format(event.body))
        return event.body

    def has_add_permission(self, *args: Any, **kwargs: Any) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission
