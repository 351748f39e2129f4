"""Scenarios, jobs and their reports. They tell of every NPC, and so are the GM's alone."""

from datetime import datetime
from typing import Annotated, Literal, cast
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request

from campaigns.api.access import gm_of
from campaigns.api.bodies import read_json, read_query, read_upload, reply
from campaigns.api.problems import Problem, not_found
from campaigns.api.schema import documented
from campaigns.api.viewpoint import Inquiry
from campaigns.limits import MAX_SCENARIO_BYTES
from combat.api.base import TableView, UploadView, scene_of
from combat.api.characters import UPLOAD
from combat.api.queries import CardRange, Moment, scene_at
from combat.api.review import ReviewView
from combat.engine.commands.base import Characters
from combat.engine.refusal import Refusal
from combat.engine.views import StateView
from combat.log import projection
from combat.log.cards import CardPage
from combat.models import Simulation
from combat.review.timeline import Timeline
from combat.simulation import capture, jobs
from combat.simulation.briefing import Briefing, briefing_of
from combat.simulation.fingerprint import rules_hash
from combat.simulation.lineup import line_up
from combat.simulation.plan import Plan, plan_of
from combat.simulation.reading import convert, read_scenario
from combat.simulation.report import SimulationReport, report_of
from combat.simulation.scenario import Scenario
from combat.simulation.tasks import call_a_worker
from combat.simulation.trial import Trial
from combat.simulation.vetting import require_within_limits
from combat.simulation.watching import Recording, recording_of
from rules.ruleset import read_ruleset

Status = Literal["queued", "running", "done", "cancelled", "failed"]
PAGE = 50


class Source(Moment):
    prepared: str | None = None
    against: Characters = ()
    map: bool = False
    rested: bool = False


class Page(Struct):
    before: Annotated[int, Meta(ge=0, le=2**62)] | None = None


class Job(Struct):
    """It has `played` so many of each variant's `fights`."""

    id: int
    name: str
    status: Status
    summary: str
    error: str
    created: datetime
    fights: int
    played: int


class Jobs(Struct):
    """Newest first. Ask again with `before`, unless it is null, for older ones."""

    results: list[Job]
    before: int | None


class JobReport(Job):
    """The `report` is of the fights so far. After `rules_changed` in an upgrade, a fight may not
    replay as it was counted. `settings_changed` is for the campaign's own ruleset."""

    report: SimulationReport | None
    rules_changed: bool
    settings_changed: bool


class Watching(CardRange):
    variant: Annotated[int, Meta(ge=0)] = 0


def _job(job: Simulation) -> Job:
    status = cast(Status, job.status)
    return Job(
        job.pk, job.name, status, job.summary, job.error, job.created, job.fights, job.played
    )


def _trial(job: Simulation) -> Trial:
    return msgspec.json.decode(job.trial, type=Trial)


def _with_report(job: Simulation) -> JobReport:
    briefing, tallies = jobs.briefing_for(job), jobs.tallies_of(job.tallies)
    now = projection.head(job.campaign_id).game.rules
    return JobReport(
        **msgspec.structs.asdict(_job(job)),
        report=report_of(briefing, tallies, job.seconds) if tallies else None,
        rules_changed=briefing.rules_hash != rules_hash(),
        settings_changed=read_ruleset(_trial(job).scenario.rules) != now,
    )


def _jobs(request: Request, campaign: UUID) -> QuerySet[Simulation]:
    return Simulation.objects.filter(campaign=gm_of(request, campaign).campaign_id)


def _find(request: Request, campaign: UUID, id: int) -> Simulation:
    if job := _jobs(request, campaign).filter(pk=id).first():
        return job
    raise not_found("simulation")


def _plan(request: Request, campaign: UUID) -> Plan:
    document = read_json(request, object, MAX_SCENARIO_BYTES)
    try:
        trial = convert(document, Trial)
    except Refusal as error:
        raise Problem(400, error.code, str(error), error.field) from None
    require_within_limits(trial.scenario, scene_of(request, campaign))
    return plan_of(trial)


class ScenarioView(Inquiry, UploadView):
    @documented("get_scenario", Scenario, query=Source)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        """The encounter that is under way, now or `at` a `seq`, with its `map` if you ask. Or a
        `prepared` one, `against` these characters or else the PCs, who may be `rested`."""
        gm_of(request, campaign)
        scene, source = scene_at(request, campaign), read_query(request, Source)
        if source.rested:
            scene = capture.with_a_rested_party(scene)
        if source.prepared is None:
            return reply(capture.of_encounter(scene, source.map))
        return reply(capture.of_prepared(scene, source.prepared, source.against))

    @documented("read_scenario", Scenario, body=UPLOAD)
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """Check a scenario file, and give it back as plain JSON. Nothing is stored."""
        gm_of(request, campaign)
        scenario = read_scenario(read_upload(request))
        require_within_limits(scenario, scene_of(request, campaign))
        return reply(line_up(scenario).scenario)


class BriefingView(Inquiry, ReviewView):
    @documented("preview_simulation", Briefing, body=Trial)
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        """Which engine it would get, and how each fighter would behave. Nothing is stored."""
        gm_of(request, campaign)
        plan = _plan(request, campaign)
        jobs.require_affordable(plan)
        return reply(briefing_of(plan))


class JobsView(UploadView):
    @documented("list_simulations", Jobs, query=Page)
    def get(self, request: Request, campaign: UUID) -> HttpResponse:
        rows = _jobs(request, campaign).defer("trial", "briefing", "tallies").order_by("-pk")
        before = read_query(request, Page).before
        found = list((rows if before is None else rows.filter(pk__lt=before))[: PAGE + 1])
        return reply(
            Jobs(list(map(_job, found[:PAGE])), found[PAGE - 1].pk if found[PAGE:] else None)
        )

    @documented("start_simulation", JobReport, body=Trial, status=201)
    def post(self, request: Request, campaign: UUID) -> HttpResponse:
        member = gm_of(request, campaign)
        try:
            job = jobs.start(member, _plan(request, campaign))
        except jobs.OverQuota as error:
            raise Problem(429, error.code, str(error)) from None
        transaction.on_commit(call_a_worker, robust=True)
        return reply(_with_report(job), 201)


class JobView(TableView):
    @documented("get_simulation", JobReport)
    def get(self, request: Request, campaign: UUID, id: int) -> HttpResponse:
        return reply(_with_report(_find(request, campaign, id)))

    @documented("delete_simulation")
    def delete(self, request: Request, campaign: UUID, id: int) -> HttpResponse:
        job = _find(request, campaign, id)
        jobs.stop(job.pk, Simulation.Status.CANCELLED)
        job.delete()
        return reply()


class CancelView(TableView):
    @documented("cancel_simulation", JobReport)
    def post(self, request: Request, campaign: UUID, id: int) -> HttpResponse:
        """It keeps the report of the fights so far."""
        jobs.stop(_find(request, campaign, id).pk, Simulation.Status.CANCELLED)
        return reply(_with_report(_find(request, campaign, id)))


class TrialView(TableView):
    @documented("get_trial", Trial)
    def get(self, request: Request, campaign: UUID, id: int) -> HttpResponse:
        """What was asked for, with its seed. Posting this gives the same report again."""
        return reply(_trial(_find(request, campaign, id)))


def _recording(request: Request, campaign: UUID, id: int, fight: int) -> Recording:
    job, variant = _find(request, campaign, id), read_query(request, Watching).variant
    if fight >= job.fights or variant >= len(jobs.briefing_for(job).variants):
        raise not_found("fight")
    return recording_of(job.trial, variant, fight)


class FightTimelineView(ReviewView):
    @documented("get_fight_timeline", Timeline, query=Watching)
    def get(self, request: Request, campaign: UUID, id: int, fight: int) -> HttpResponse:
        """Any of a job's fights, counted from 0, as the live engine plays its seed."""
        return reply(_recording(request, campaign, id, fight).timeline())


class FightStateView(TableView):
    @documented("get_fight_state", StateView, query=Watching)
    def get(self, request: Request, campaign: UUID, id: int, fight: int) -> HttpResponse:
        at = read_query(request, Watching).at
        return reply(_recording(request, campaign, id, fight).state(at))


class FightCardsView(TableView):
    @documented("list_fight_cards", CardPage, query=Watching)
    def get(self, request: Request, campaign: UUID, id: int, fight: int) -> HttpResponse:
        asked = read_query(request, Watching)
        return reply(_recording(request, campaign, id, fight).cards(asked.at, asked.before))
