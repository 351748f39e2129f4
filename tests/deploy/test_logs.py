import io
import logging
from logging.config import DictConfigurator
from unittest.mock import patch

import pytest
from django.core.exceptions import SuspiciousOperation
from django.db import OperationalError
from django.test import Client

from deploy.logs import Brief, configuration


def test_a_bug_is_logged_with_its_trace_and_without_the_link(db, caplog):
    with patch("campaigns.models.Invitation.with_token", side_effect=PermissionError):
        Client(raise_request_exception=False).get("/api/v1/invitations/a-secret-link")
    (record,) = caplog.records
    assert record.getMessage() == "A request failed at /api/v1/invitations/<str:token>"
    assert record.exc_info


@pytest.fixture(params=["text", "json"])
def log(request, monkeypatch):
    """What our handler writes, in each format."""
    formatter = configuration(request.param, "info")["formatters"][request.param]
    (handler,) = (each for each in logging.root.handlers if each.name == "console")
    monkeypatch.setattr(handler, "formatter", DictConfigurator({}).configure_formatter(formatter))
    monkeypatch.setattr(handler, "stream", io.StringIO())
    return handler.stream


def test_no_failed_request_is_logged_with_its_link(db, log):
    client, token = Client(raise_request_exception=False, enforce_csrf_checks=True), "a-secret-link"
    with patch("campaigns.models.Invitation.with_token", side_effect=PermissionError):
        assert client.get(f"/api/v1/invitations/{token}").status_code == 500
    with patch("deploy.pages.HttpResponse", side_effect=SuspiciousOperation("Odd")):
        assert client.get(f"/reset/{token}").status_code == 400
    assert client.get(f"/jion/{token}").status_code == 404
    assert client.post(f"/setup/{token}").status_code == 403
    assert ("PermissionError" in log.getvalue(), "Odd" in log.getvalue()) == (True, True)
    assert token not in log.getvalue()


def test_an_outage_gets_a_line_a_minute():
    brief, error = Brief(), (OperationalError, OperationalError("it is\n\taway"), None)
    fields = {"name": "combat.sockets", "msg": "No feed", "exc_info": error}
    records = [logging.makeLogRecord(fields | {"created": at}) for at in (1000, 1059, 1061)]
    assert list(map(brief.filter, records)) == [True, False, True]
    assert logging.Formatter().format(records[0]) == "No feed (it is away)"
