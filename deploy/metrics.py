"""What Prometheus is told. Each web process counts for itself."""

import shutil
from collections.abc import Iterator
from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import REGISTRY, Counter, Histogram, disable_created_metrics
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from campaigns.api.access import bearer_secret
from campaigns.api.problems import Problem, not_found
from combat.models import Simulation
from combat.sockets.capacity import capacity, refusals
from combat.sockets.feed import feeds
from combat.sockets.seat import seats
from deploy.health import services
from deploy.protocols import connections

disable_created_metrics()  # type: ignore[no-untyped-call]

REQUESTS = Counter("fleshwound_requests", "Requests answered", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "fleshwound_request_seconds",
    "The time to answer a request",
    ["method", "route"],
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


class _Gauges(Collector):
    def describe(self) -> list[GaugeMetricFamily]:
        return []  # or registering it would ask the database

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("fleshwound_sockets", "Open sockets", len(seats))
        yield GaugeMetricFamily("fleshwound_tables", "Campaigns with a socket open", len(feeds))
        free = shutil.disk_usage(settings.DATA).free
        yield GaugeMetricFamily("fleshwound_data_free_bytes", "Room in the data folder", free)
        up = GaugeMetricFamily("fleshwound_service_up", "Whether it answers", labels=["service"])
        for name, is_up in (answers := services()).items():
            up.add_metric([name], is_up)
        yield up
        if answers["database"]:
            with suppress(Error):
                jobs = Simulation.objects.filter(status__in=Simulation.UNFINISHED).count()
                yield GaugeMetricFamily("fleshwound_simulations", "Unfinished simulations", jobs)


class _Crowding(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily | CounterMetricFamily]:
        yield GaugeMetricFamily("fleshwound_connections", "Open connections", len(connections))
        room = GaugeMetricFamily("fleshwound_capacity", "How many it takes", labels=["limit"])
        for limit, most in capacity()._asdict().items():
            room.add_metric([limit], most)
        yield room
        refused = CounterMetricFamily(
            "fleshwound_turned_away", "For lack of room", labels=["limit"]
        )
        for limit, count in refusals.copy().items():
            refused.add_metric([limit], count)
        yield refused


REGISTRY.register(_Crowding())
REGISTRY.register(_Gauges())


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return not_found("route").response()
    given = bearer_secret(request.headers.get("Authorization", "")) or ""
    if not constant_time_compare(given, settings.METRICS_TOKEN):
        return Problem(401, "bad_token", "Send FLESHWOUND_METRICS_TOKEN as a Bearer.").response()
    encode, kind = choose_encoder(request.headers.get("Accept", ""))
    return HttpResponse(encode(REGISTRY), content_type=kind)
