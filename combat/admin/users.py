"""Users, added and deleted without holding up the tables."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.admin import UserAdmin
from campaigns.models import User
from combat.log.pacing import step
from combat.models import Simulation

Context = dict[str, Any] | None


@admin.register(User)
class PacedUserAdmin(UserAdmin):
    """Django's views take SQLite's write lock first, and then hash a password or list his rows.

    These call the same views without their transactions.
    """

    _add_view: Any
    _changeform_view: Any
    _delete_view: Any

    @method_decorator(sensitive_post_parameters())
    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Context = None
    ) -> Any:
        return self._add_view(request, form_url, extra_context)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Context = None,
    ) -> Any:
        view = super().changeform_view if object_id else self._changeform_view
        return view(request, object_id, form_url, extra_context)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Context = None
    ) -> Any:
        return self._delete_view(request, object_id, extra_context)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        """To forget a simulation's owner, SQLite writes all of its megabytes again."""
        for job in list(Simulation.objects.filter(owner=obj).values_list("pk", flat=True)):
            with step():
                Simulation.objects.filter(pk=job).update(owner=None)
        super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)
