"""Every user's simulations, to be watched over and cancelled."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from campaigns.caseless import searched
from combat.models import Simulation
from combat.simulation.jobs import chunks
from wording.text import text

_COLUMNS = ("name", "campaign", "owner", "status", "progress", "work", "created")


@admin.register(Simulation)
class SimulationAdmin(admin.ModelAdmin[Simulation]):
    list_display = _COLUMNS
    list_filter = ["status"]
    list_select_related = ["campaign", "owner"]
    search_fields = searched("name", "campaign__name", "owner__username")
    fields = readonly_fields = (*_COLUMNS, "finished", "outcome", "engine", "failure")
    actions = ["cancel"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Simulation]:
        return super().get_queryset(request).defer("trial", "briefing", "tallies")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Simulation]) -> None:
        for job in queryset:
            job.delete()  # which gives its owner the room back

    @admin.display(ordering="played")
    def progress(self, job: Simulation) -> str:
        bar = '<progress value="{}" max="{}"></progress> {}'
        return format_html(bar, job.played, job.fights, f"{job.played:,} of {job.fights:,}")

    @admin.display(ordering="seconds")
    def work(self, job: Simulation) -> str:
        return f"{job.seconds:,.1f} s"

    def engine(self, job: Simulation) -> str:
        return " ".join(dict.fromkeys(text(each.why) for each in chunks.briefing_for(job).variants))

    @admin.display(description="summary")
    def outcome(self, job: Simulation) -> str:
        return text(chunks.words_in(job.summary))

    @admin.display(description="error")
    def failure(self, job: Simulation) -> str:
        return text(chunks.words_in(job.error))

    @admin.action(description="Cancel the selected simulations", permissions=["change"])
    def cancel(self, request: HttpRequest, selected: QuerySet[Simulation]) -> None:
        unfinished = list(selected.filter(status__in=Simulation.UNFINISHED))
        for job in unfinished:
            chunks.stop(job.pk, Simulation.Status.CANCELLED)
        self.message_user(request, f"Cancelled: {len(unfinished)}.")
