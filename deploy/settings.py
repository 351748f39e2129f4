"""Django's settings. Operators set environment variables instead: see docs/hosting.md."""

import os
import re
from datetime import timedelta
from typing import Any

import dj_database_url
import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from campaigns.limits import MAX_BODY_BYTES
from deploy.data import data_folder, secret_key

django_stubs_ext.monkeypatch()

DATA = data_folder()
SECRET_KEY = os.environ.get("FLESHWOUND_SECRET_KEY") or secret_key(DATA)
DEBUG = False
# At home, phones reach the server by whatever address it has today. No link is built from Host.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "deploy.urls"
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "deploy",
    "combat",
    "campaigns",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / "fleshwound.sqlite3",
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
if _url := os.environ.get("DATABASE_URL"):
    if not _url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must be a postgresql:// URL, or unset for SQLite.")
    DATABASES["default"] = dj_database_url.parse(_url)
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 20}

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if _url := os.environ.get("REDIS_URL"):
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [_url], "prefix": "fleshwound"},
    }

CELERY_BROKER_URL = os.environ.get("REDIS_URL", "")
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": 2,
    "max_retries": 0,
    # No message needs redelivery, and an acknowledgement that Redis missed would stall the worker.
    "ack_emulation": False,
}
CELERY_TASK_DEFAULT_QUEUE = "fleshwound"
CELERY_TASK_IGNORE_RESULT = True
# Together these keep a busy worker from holding a message that an idle one could take.
CELERY_TASK_ACKS_LATE = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

_quota = os.environ.get("FLESHWOUND_SIMULATION_QUOTA") or "3"
if not re.fullmatch(r"[0-9]{1,4}", _quota):
    raise ImproperlyConfigured("FLESHWOUND_SIMULATION_QUOTA must be a whole number of jobs.")
SIMULATION_QUOTA = int(_quota)

AUTH_USER_MODEL = "campaigns.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
SESSION_COOKIE_AGE = timedelta(days=90).total_seconds()
# By name and address together, so that a stranger cannot lock the GM out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_CALLABLE = "campaigns.api.problems.locked_out"

STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_IMMUTABLE_FILE_TEST = r"^/static/app/assets/"
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES

_megabytes = os.environ.get("FLESHWOUND_IMPORT_MB") or "1024"
if not re.fullmatch(r"[0-9]{1,7}", _megabytes):
    raise ImproperlyConfigured("FLESHWOUND_IMPORT_MB must be a whole number of megabytes.")
MAX_IMPORT_BYTES = int(_megabytes) << 20

_rate = os.environ.get("FLESHWOUND_RATE_LIMIT") or "600/min"
if not re.fullmatch(r"off|[1-9][0-9]*/(s|sec|second|min|minute|hour|day)", _rate):
    raise ImproperlyConfigured('FLESHWOUND_RATE_LIMIT must be like "600/min", or "off".')

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "campaigns.api.access.BearerAuthentication",
        "campaigns.api.access.CookieAuthentication",
    ],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "campaigns.api.bodies.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_THROTTLE_RATES": {"user": None if _rate == "off" else _rate},
    "EXCEPTION_HANDLER": "campaigns.api.problems.handle",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Fleshwound",
    "DESCRIPTION": "A combat server for GURPS 4e campaigns. Its socket sends the `Frame` schema.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": ["campaigns.api.schema.add_components"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
