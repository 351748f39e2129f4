import logging
from unittest.mock import patch

from django.db import OperationalError
from django.test import Client

from deploy.logs import Brief


def test_a_bug_is_logged_with_its_trace_and_without_the_link(db, caplog):
    with patch("campaigns.models.Invitation.with_token", side_effect=PermissionError):
        Client(raise_request_exception=False).get("/api/v1/invitations/a-secret-link")
    (record,) = caplog.records
    assert record.getMessage() == "A request failed at /api/v1/invitations/<str:token>"
    assert record.exc_info


def test_an_outage_gets_a_line_a_minute():
    brief, error = Brief(), (OperationalError, OperationalError("it is\n\taway"), None)
    fields = {"name": "combat.live", "msg": "No feed", "exc_info": error}
    records = [logging.makeLogRecord(fields | {"created": at}) for at in (1000, 1059, 1061)]
    assert list(map(brief.filter, records)) == [True, False, True]
    assert logging.Formatter().format(records[0]) == "No feed (it is away)"
