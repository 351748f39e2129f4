"""The routes that look back. Each covers a `session`, an `encounter`, or else the campaign."""

from uuid import UUID

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from campaigns import errands
from campaigns.api.access import member_of, user_of
from campaigns.api.bodies import Input, read_body, read_query
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from campaigns.api.slow import reply_by_errand
from campaigns.api.throttles import UserThrottle
from campaigns.api.viewpoint import Inquiry
from campaigns.errands.lanes import BRIEF
from combat.api.base import TableView
from combat.api.queries import Seq
from combat.engine.features.journal.reveals import lens_of
from combat.engine.secrecy.lens import Lens
from combat.engine.values.members import Viewer
from combat.log import projection
from combat.log.cards import Exchange
from combat.log.reader import Reader
from combat.log.writer import viewer_of
from combat.review.awards import Ledger, ledger_lane, ledger_of
from combat.review.closeup import Closeup, WhatIf, closeup, closeup_lane, exchange_with, what_if
from combat.review.contents import Journal, journal_lane, journal_of, journal_page
from combat.review.history import Stretch, VisibleHistory
from combat.review.notes import Notes, notes_in, notes_lane
from combat.review.search import Filters, Found, reach_of, search
from combat.review.statistics import Statistics, statistics_of
from combat.review.timeline import Timeline, part_of, timeline_of
from rules.core.message import msg
from rules.house_rules.ruleset import RulesetError, RulesetSpec, read_ruleset
from rules.house_rules.settings import Ruleset


class Scope(Struct, kw_only=True):
    session: int | None = None
    encounter: int | None = None


class Earlier(Struct, kw_only=True):
    before: Seq | None = None


class NotesPart(Scope, kw_only=True):
    card: Seq | None = None
    before: Seq | None = None


class TimelinePart(Scope, kw_only=True):
    at: Seq | None = None


class Whose(Scope, kw_only=True):
    character: int | None = None


class Query(Filters, kw_only=True):
    session: int | None = None
    encounter: int | None = None
    after: Seq = 0


class OtherRules(Input, frozen=True):
    rules: RulesetSpec


def history_of(request: Request, campaign: UUID, as_viewer: Viewer | None = None) -> VisibleHistory:
    member, scope = member_of(request, campaign), read_query(request, Scope)
    head, reader = projection.head(campaign), Reader(campaign)
    lens = lens_of(reader, as_viewer or viewer_of(member))
    stretch = Stretch(member.campaign.name, 0, head.seq)
    if scope != Scope():
        lane, user = journal_lane(reader), user_of(request).pk
        stretch = errands.run(lane, user, _stretch, reader, lens, head.seq, scope)
    return VisibleHistory(reader, lens, head, stretch)


def _stretch(reader: Reader, lens: Lens, head: int, scope: Scope) -> Stretch:
    if scope.session is not None and scope.encounter is not None:
        raise Problem(400, "invalid", msg("scope.both"), "encounter")
    journal = journal_of(reader, lens, head)
    for session in journal.sessions:
        if session.id == scope.session:
            return Stretch(session.name, session.id - 1, session.closed or head)
    for fight in journal.encounters:
        if fight.id == scope.encounter:
            return Stretch(fight.name, fight.first - 1, fight.last or head)
    if scope.encounter is None:
        raise not_found("game_session")
    raise Problem(404, "not_found", msg("scope.no_encounter"))


class ReviewView(TableView):
    """These read much of the log, and so count against the rate limit."""

    throttle_classes = (UserThrottle,)


class JournalView(TableView):
    @documented("get_journal", Journal, query=Earlier)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The game sessions and the encounters, but for any that was undone."""
        reader, lens, head, _ = history_of(request, campaign)
        lane, before = journal_lane(reader), read_query(request, Earlier).before
        return reply_by_errand(request, lane, journal_page, reader, lens, head.seq, before)


class AwardsView(TableView):
    @documented("list_awards", Ledger, query=Earlier)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """Character points and loot, as they were given and spent."""
        viewer, reader = viewer_of(member_of(request, campaign)), Reader(campaign)
        lens, head = lens_of(reader, viewer), projection.head(campaign).seq
        lane, before = ledger_lane(reader), read_query(request, Earlier).before
        return reply_by_errand(request, lane, ledger_of, reader, lens, head, before)


class NotesView(TableView):
    @documented("list_notes", Notes, query=NotesPart)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The notes and bookmarks that you may read, or those on one `card`."""
        history, part = history_of(request, campaign), read_query(request, NotesPart)
        if part.card is not None:
            history = history.within(part.card - 1, part.card)
        lane = notes_lane(history, part.before)
        return reply_by_errand(request, lane, notes_in, history, part.before)


class TimelineView(ReviewView):
    @documented("get_timeline", Timeline, query=TimelinePart)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """A replay's stops. `/state` and `/cards` give the table `at` each one's `seq`."""
        at = read_query(request, TimelinePart).at
        history = history_of(request, campaign)
        return reply_by_errand(request, part_of(history, at).lane, timeline_of, history, at)


class StatisticsView(ReviewView):
    @documented("get_statistics", Statistics, query=Whose)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        character = read_query(request, Whose).character
        history = history_of(request, campaign)
        return reply_by_errand(request, history.lane, statistics_of, history, character)


class SearchView(ReviewView):
    @documented("search_cards", Found, query=Query)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The cards that have every word of `text`, and pass the other filters."""
        history, query = history_of(request, campaign), read_query(request, Query)
        lane = reach_of(history, query.after).lane
        return reply_by_errand(request, lane, search, history, query, query.after)


def _exchange(history: VisibleHistory, seq: int) -> Exchange:
    if exchange := exchange_with(history.reader, history.lens, history.head, seq):
        return exchange
    raise not_found("event")


def _closeup(history: VisibleHistory, seq: int) -> Closeup:
    return closeup(history.reader, history.lens, _exchange(history, seq))


def _what_if(history: VisibleHistory, seq: int, rules: Ruleset) -> WhatIf:
    return what_if(history.reader, history.lens, _exchange(history, seq), rules)


class CloseupView(TableView):
    @documented("get_card", Closeup)
    def get(self, request: Request, campaign: UUID, seq: int) -> HttpResponse:
        """The card that this event is on, and each of its events in a line."""
        history = history_of(request, campaign)
        return reply_by_errand(request, closeup_lane(history.reader, seq), _closeup, history, seq)


class WhatIfView(Inquiry, ReviewView):
    @documented("what_if", WhatIf, body=OtherRules)
    def post(self, request: Request, campaign: UUID, seq: int) -> HttpResponse:
        """That card under other rules, with the same dice. Nothing is stored."""
        history = history_of(request, campaign)
        try:
            rules = read_ruleset(read_body(request, OtherRules).rules)
        except RulesetError as error:
            raise Problem(422, "bad_ruleset", error.message, "rules") from None
        # Under other rules, even a short exchange may set off a long one.
        return reply_by_errand(request, BRIEF, _what_if, history, seq, rules)
