"""Whether the services that this process needs are answering."""

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import Redis, RedisError

from deploy.outages import drop_dead_connections


def ping_redis() -> None:
    with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1) as redis:
        redis.ping()


def _ping_the_database() -> None:
    drop_dead_connections()
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM combat_log LIMIT 1")


def services() -> dict[str, bool]:
    pings = {"database": _ping_the_database} | ({"redis": ping_redis} if settings.REDIS_URL else {})
    answers = dict.fromkeys(pings, True)
    for name, ping in pings.items():
        try:
            ping()
        except (Error, RedisError):
            answers[name] = False
    return answers


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Play goes on without Redis, so its loss must not take a process out of service."""
    answers = services()
    status = "ok" if all(answers.values()) else "degraded" if answers["database"] else "down"
    words = {name: "ok" if is_up else "down" for name, is_up in answers.items()}
    return JsonResponse({"status": status} | words, status=503 if status == "down" else 200)
