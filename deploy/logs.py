"""The server's own log, as lines of text or of JSON."""

import logging
from typing import Any

from django import db
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

_OUTAGES = (db.OperationalError, db.InterfaceError, RedisError, BrokerError, TimeoutError)
_QUIET_SECONDS = 60
_REMEMBERED = 100


class Brief(logging.Filter):
    """An outage meets every request and every retry. It gets one line a minute, and no trace."""

    def __init__(self) -> None:
        self.said: dict[tuple[str, str], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        # Its path may hold a link's token, and JSON would print it as one of the record's fields.
        request = vars(record).pop("request", None)
        if record.name == "django.request":  # whose message names the path too
            if not error:
                return False
            found = getattr(request, "resolver_match", None)
            record.msg, record.args = f"A request failed at /{found.route if found else '?'}", None
        is_outage = isinstance(error, _OUTAGES) or (error and record.name == "deploy.outages")
        if not (is_outage or record.name.startswith(("psycopg", "celery.work"))):
            return True
        kind = record.name, f"{record.msg} {type(error)}"
        if record.created - self.said.get(kind, 0) < _QUIET_SECONDS:
            return False
        self.said = (self.said if len(self.said) < _REMEMBERED else {}) | {kind: record.created}
        message = record.getMessage()
        if is_outage:
            message, record.exc_info = f"{message} ({error})", None
        record.msg, record.args = " ".join(message.split()), None
        return True


def configuration(format: str, level: str) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "filters": {"brief": {"()": Brief}},
        "formatters": {
            "text": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
            "json": {
                "()": "pythonjsonlogger.json.JsonFormatter",
                "fmt": ["levelname", "name", "message"],
                "rename_fields": {"levelname": "level", "name": "logger", "exc_info": "traceback"},
                "timestamp": "time",
            },
        },
        "handlers": {
            "console": {"class": "logging.StreamHandler", "formatter": format, "filters": ["brief"]}
        },
        "root": {"handlers": ["console"], "level": "WARNING"},
        "loggers": {"deploy": {"level": level.upper()}, "django": {"level": "ERROR"}},
    }
