"""Campaigns, with what an administrator does to their logs."""

from collections.abc import Iterator
from functools import partial

from django.contrib import admin, messages
from django.db.models import F, QuerySet
from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst

from campaigns import errands
from campaigns.admin import CampaignAdmin
from campaigns.api.problems import Problem
from campaigns.errands.lanes import LONG
from campaigns.models import Campaign
from combat.log.export.writing import MEDIA_TYPE, export
from combat.log.folding import BrokenLog
from combat.log.maintenance import REBUILD, VERIFY, MaintenanceJob, length_of
from combat.streams import download, streamed
from wording.text import text

_REPORT = "<!-- report -->"


@admin.register(Campaign)
class CampaignLogAdmin(CampaignAdmin):
    list_display = ["name", "id", "events", "archived", "created"]
    actions = ["verify", "rebuild", "export", "archive", "reopen"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Campaign]:
        return super().get_queryset(request).annotate(length=F("log__seq"))

    @admin.display(ordering="length")
    def events(self, campaign: Campaign) -> str:
        url, length = reverse("admin:combat_event_changelist"), vars(campaign)["length"] or 0
        return format_html('<a href="{}?campaign={}">{}</a>', url, campaign.pk, f"{length:,}")

    def has_export_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("combat.view_event")

    @admin.action(description="Verify the selected campaigns' logs", permissions=["change"])
    def verify(self, request: HttpRequest, campaigns: QuerySet[Campaign]) -> StreamingHttpResponse:
        return self._watch(request, VERIFY, list(campaigns))

    @admin.action(description="Rebuild the selected campaigns' state", permissions=["change"])
    def rebuild(self, request: HttpRequest, campaigns: QuerySet[Campaign]) -> StreamingHttpResponse:
        return self._watch(request, REBUILD, list(campaigns))

    @admin.action(description="Export the selected campaign", permissions=["export"])
    def export(
        self, request: HttpRequest, campaigns: QuerySet[Campaign]
    ) -> StreamingHttpResponse | None:
        if len(campaigns) > 1:
            self.message_user(request, "Export one campaign at a time.", messages.WARNING)
            return None
        chosen = campaigns[0]
        return download(request, partial(export, chosen), MEDIA_TYPE, chosen.name, ".zip")

    def _watch(
        self, request: HttpRequest, job: MaintenanceJob, campaigns: list[Campaign]
    ) -> StreamingHttpResponse:
        context = self.admin_site.each_context(request) | {"title": job.title}
        frame = render_to_string("admin/combat/maintenance.html", context, request)
        top, bottom = frame.split(_REPORT)

        user = request.user.pk
        assert user

        def page() -> Iterator[str]:
            yield top
            for campaign in campaigns:
                yield from _report(job, campaign, user)
            yield bottom

        return streamed(request, map(str.encode, page()), "text/html; charset=utf-8")


def _report(job: MaintenanceJob, campaign: Campaign, user: int) -> Iterator[str]:
    """Each bar hides the one before it."""
    length, done = length_of(campaign.pk), 0
    yield format_html('<section class="maintenance"><h2>{}</h2>', campaign.name)
    try:
        for done in errands.stream(LONG, user, job.steps, campaign.pk):
            yield f'<progress value="{done}" max="{length}"></progress>'
        yield format_html("<p>{}</p></section>", capfirst(job.verdict.format(done)))
    except BrokenLog as fault:
        yield format_html('<p class="errornote">{}</p></section>', text(fault.message))
    except Problem as problem:
        yield format_html('<p class="errornote">{}</p></section>', text(problem.details.detail))
