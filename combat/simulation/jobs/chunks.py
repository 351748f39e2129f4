"""Simulations as rows. A chunk may be played any number of times, and is counted once."""

from datetime import timedelta
from itertools import islice
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from campaigns import storage
from campaigns.models import Member, User
from combat.engine.core.refusal import Refusal
from combat.models import Chunk, Simulation
from combat.simulation.jobs.plan import Plan, chunks_of, is_enough
from combat.simulation.report.briefing import Briefing, briefing_of
from combat.simulation.report.summary import summary_of
from combat.simulation.report.tally import Tally, merged_by_variant
from combat.simulation.scenario.faults import fault_in
from rules.core.message import Message, Words, msg

Status = Simulation.Status

LEASE = timedelta(seconds=10)  # a chunk whose worker is silent this long goes to another
CHUNKS_AHEAD = 200  # all of a long job's would be 60,000 rows, written while the tables wait
MOST_LIVE_FIGHTS = 20_000
MOST_LIVE_TURNS = 20_000  # in one fight of each variant, which a worker plays without a break


class OverQuota(Refusal):
    pass


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def require_affordable(plan: Plan) -> None:
    lineups = [each.lineup for each in plan.variants if each.engine == "live"]
    live = plan.fights * len(lineups)
    turns = sum(len(each.entrants) * each.scenario.turn_limit for each in lineups)
    if turns > MOST_LIVE_TURNS:
        message = msg("simulation.too_many_live_turns", turns=turns, most=MOST_LIVE_TURNS)
        raise fault_in("turn_limit", "too_long", message, "scenario.turn_limit")
    if live > MOST_LIVE_FIGHTS:
        message = msg("simulation.too_many_live_fights", count=MOST_LIVE_FIGHTS, asked=live)
        raise fault_in("fights", "too_many_fights", message)


class Draft(NamedTuple):
    """A job that is ready to be stored, with its first chunks."""

    name: str
    fights: int
    texts: dict[str, str]
    chunks: list[range]


def draft_of(plan: Plan) -> Draft:
    briefing = briefing_of(plan)
    texts = {"trial": _json(plan.trial), "briefing": _json(briefing)}
    return Draft(briefing.name, plan.fights, texts, list(islice(plan.chunks(), CHUNKS_AHEAD)))


def start(member: Member, draft: Draft) -> Simulation:
    name, fights, texts, chunks = draft
    size = storage.size_of(texts.values())
    with transaction.atomic():
        owner = User.objects.select_for_update(no_key=True).get(pk=member.user_id)
        quota = settings.SIMULATION_QUOTA
        if owner.simulation_set.filter(status__in=Simulation.UNFINISHED).count() >= quota:
            message = msg("simulation.over_quota", count=quota)
            raise OverQuota("over_quota", message if quota else msg("simulation.none_run"))
        storage.spend(owner, member.campaign_id, size)
        job = owner.simulation_set.create(
            campaign_id=member.campaign_id,
            name=name,
            fights=fights,
            size=size,
            **texts,
        )
        Chunk.objects.bulk_create(
            Chunk(simulation=job, number=number, first=each.start, count=len(each))
            for number, each in enumerate(chunks)
        )
    return job


def briefing_for(job: Simulation) -> Briefing:
    return msgspec.json.decode(job.briefing, type=Briefing)


def words_in(stored: str) -> Words:
    """A job's summary or error. It is a Message as JSON, or an earlier release's English."""
    return msgspec.json.decode(stored, type=Message) if stored.startswith("{") else stored


def tallies_of(stored: str) -> list[Tally]:
    return msgspec.json.decode(stored, type=list[Tally])


def claim() -> Chunk | None:
    """By its number first, so that a short job does not wait for a long one."""
    now = timezone.now()
    free = Chunk.objects.filter(Q(claimed=None) | Q(claimed__lt=now - LEASE), tallies="")
    while chunk := free.order_by("number", "simulation").first():
        if free.filter(pk=chunk.pk).update(claimed=now, claims=F("claims") + 1):
            waiting = Simulation.objects.filter(pk=chunk.simulation_id, status=Status.QUEUED)
            if chunk.number == 0:
                waiting.update(status=Status.RUNNING)
            return chunk
    return None


def renew(chunk: Chunk) -> bool:
    """False if it is no longer wanted."""
    return bool(Chunk.objects.filter(pk=chunk.pk, tallies="").update(claimed=timezone.now()))


def release_all() -> None:
    Chunk.objects.exclude(claimed=None).update(claimed=None)


def hand_in(chunk: Chunk, tallies: list[Tally], seconds: float) -> None:
    if job := Simulation.objects.only("briefing").filter(pk=chunk.simulation_id).first():
        _count(chunk, _json(tallies), seconds, briefing_for(job))  # coded before tables wait


@transaction.atomic
def _count(chunk: Chunk, tallies: str, seconds: float, briefing: Briefing) -> None:
    """Chunks are counted in order, so that a job stops at the same fight whoever played it."""
    row = Simulation.objects.defer("trial", "briefing").filter(pk=chunk.simulation_id)
    job = row.select_for_update().first()
    if not (job and job.chunk_set.filter(pk=chunk.pk, tallies="").update(tallies=tallies)):
        return
    total = tallies_of(job.tallies)
    _add_a_chunk(job, briefing.precision)
    while due := job.chunk_set.filter(first=job.played).exclude(tallies="").first():
        total = merged_by_variant(total, tallies_of(due.tallies))
        job.played += due.count
        due.delete()
        if job.played == job.fights or is_enough(total, briefing.precision):
            _finish(job, Status.DONE)
    tallied = _json(total)
    if job.owner_id and (growth := len(tallied) - len(job.tallies)):
        job.size += growth
        storage.charge(job.owner_id, job.campaign_id, growth)
    job.tallies, job.seconds = tallied, job.seconds + seconds
    job.summary = _json(summary_of(briefing, total)) if total else ""
    job.save(update_fields=["played", "tallies", "seconds", "summary", "size"])


def _add_a_chunk(job: Simulation, precision: float | None) -> None:
    """In place of one that has been played. It is as long as the longest of the others."""
    last = job.chunk_set.latest("first")
    if rest := range(last.first + last.count, job.fights):
        fights = next(chunks_of(rest, job.chunk_set.latest("count").count, precision))
        job.chunk_set.create(number=last.number + 1, first=fights.start, count=len(fights))


@transaction.atomic
def stop(id: int, status: Status, error: Message | None = None) -> None:
    """What has been counted is kept."""
    unfinished = Simulation.objects.filter(pk=id, status__in=Simulation.UNFINISHED)
    if job := unfinished.only("status").select_for_update().first():
        _finish(job, status, _json(error) if error else "")


def _finish(job: Simulation, status: Status, error: str = "") -> None:
    job.chunk_set.all().delete()
    job.status, job.error, job.finished = status, error, timezone.now()
    job.save(update_fields=["status", "error", "finished"])
