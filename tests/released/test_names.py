"""The names that logs, programs and operators rely on. `names.json` only ever grows."""

import json
from pathlib import Path
from typing import get_args

import pytest
from django.core.management import get_commands
from django.db.migrations.loader import MigrationLoader

from combat.engine.core import unions
from deploy import environment
from deploy.celery import app
from rules.house_rules.ruleset import settings

RELEASED = json.loads((Path(__file__).parent / "names.json").read_text())
OURS = ("campaigns", "combat", "deploy")


def tags(union):
    return [kind.__struct_config__.tag for kind in get_args(union)]


@pytest.fixture
def names(client, db):
    document = client.get("/api/v1/schema").json()
    return {
        "events": tags(unions.AnyEvent),
        "steps": tags(unions.AnyStep),
        "commands": tags(unions.AnyCommand),
        "schemas": list(document["components"]["schemas"]),
        "routes": [
            f"{method.upper()} {path} {operation['operationId']}"
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        ],
        "house rules": [f"{each.group}.{each.key}" for each in settings()],
        "variables": list(environment.NAMES),
        "shell commands": [name for name, of in get_commands().items() if of in OURS],
        "tasks": [name for name in app.tasks if not name.startswith("celery.")],
        "migrations": [
            ".".join(key) for key in MigrationLoader(None).graph.nodes if key[0] in OURS
        ],
    }


def test_every_released_name_is_still_there(names):
    lost = {kind: set(released) - set(names[kind]) for kind, released in RELEASED.items()}
    assert lost == {kind: set() for kind in names}


def test_a_tag_is_written_out_and_does_not_follow_its_class():
    every = tags(unions.AnyEvent) + tags(unions.AnyStep) + tags(unions.AnyCommand)
    assert [tag for tag in every if not tag.islower()] == []
