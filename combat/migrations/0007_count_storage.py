"""Counts what was stored before there was a quota."""

from collections import Counter
from typing import Any

from django.conf import settings
from django.db import migrations
from django.db.models import Sum
from django.db.models.functions import Length

ROW_BYTES = 400


def _size(column: str) -> Sum:
    return Sum(Length(column) + ROW_BYTES, default=0)


def _sizes(apps: Any, campaign: Any) -> Counter[int]:
    """By user. The first GM pays for what has no author, or none who is still there."""
    members = campaign.members.order_by("number")
    users = dict(members.values_list("number", "user"))
    gm = members.filter(role="gm").values_list("user", flat=True).first()
    campaign.invitations.update(maker=gm)

    def rows(model: str) -> Any:
        return apps.get_model("combat", model).objects.filter(log=campaign.pk)

    sizes = Counter[Any]()
    for model, column, by in (("Event", "body", "author"), ("Receipt", "key", "member")):
        for number, size in rows(model).values_list(by).annotate(size=_size(column)):
            sizes[users.get(number, gm)] += size
    for model, column in (("Picture", "content"), ("Snapshot", "state")):
        sizes[gm] += rows(model).aggregate(size=_size(column))["size"]
    jobs = campaign.simulation_set
    jobs.update(size=Length("trial") + Length("briefing") + Length("tallies"))
    sizes.update(dict(jobs.values_list("owner").annotate(total=Sum("size"))))
    del sizes[None]
    return sizes


def count(apps: Any, editor: Any) -> None:
    holdings, totals = apps.get_model("campaigns", "Holding").objects, Counter[int]()
    for campaign in apps.get_model("campaigns", "Campaign").objects.all():
        for user, size in _sizes(apps, campaign).items():
            holdings.create(user_id=user, campaign=campaign, size=size)
            totals[user] += size
    # An upgrade stops no table: whoever is near the quota gets a whole one on top.
    users = apps.get_model("campaigns", "User").objects
    for user, size in totals.items():
        if size >> 20 > settings.STORAGE_MB // 2:
            users.filter(pk=user).update(storage_mb=(size >> 20) + settings.STORAGE_MB)
    # A restore migrates in one transaction, and PostgreSQL alters no table with checks pending.
    editor.connection.check_constraints([holdings.model._meta.db_table])


def forget(apps: Any, editor: Any) -> None:
    apps.get_model("campaigns", "Holding").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_storage"), ("combat", "0006_simulation_size")]
    operations = [migrations.RunPython(count, forget)]
