"""Whether the services that this process needs are answering."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Lock

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import Redis, RedisError

from deploy.outages import drop_dead_connections

_PATIENCE_SECONDS = 3


def ping_redis() -> None:
    with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1) as redis:
        redis.ping()


def _ping_the_database() -> None:
    try:
        drop_dead_connections()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM combat_log LIMIT 1")
    finally:
        connection.close()


class _Pinger:
    """One ping at a time is out, in a thread of its own, so nobody has to wait for its end."""

    def __init__(self, ping: Callable[[], None]) -> None:
        self.ping = ping
        self.thread = ThreadPoolExecutor(1, "ping")
        self.latest: Future[bool] | None = None
        self.lock = Lock()

    def ask(self) -> Future[bool]:
        with self.lock:
            if not self.latest or self.latest.done():
                self.latest = self.thread.submit(self._is_answered)
            return self.latest

    def _is_answered(self) -> bool:
        try:
            self.ping()
        except (Error, RedisError):
            return False
        return True


_database, _redis = _Pinger(_ping_the_database), _Pinger(ping_redis)


def services() -> dict[str, bool]:
    pings = {"database": _database.ask()} | ({"redis": _redis.ask()} if settings.REDIS_URL else {})
    wait(pings.values(), _PATIENCE_SECONDS)
    return {name: ping.done() and ping.result() for name, ping in pings.items()}


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Play goes on without Redis, so its loss must not take a process out of service."""
    answers = services()
    status = "ok" if all(answers.values()) else "degraded" if answers["database"] else "down"
    words = {name: "ok" if is_up else "down" for name, is_up in answers.items()}
    return JsonResponse({"status": status} | words, status=503 if status == "down" else 200)
