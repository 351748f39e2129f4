from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet, Sum
from django.http import HttpRequest
from django.utils.html import format_html

from campaigns import resets, storage
from campaigns.caseless import searched
from campaigns.links import shared_origin
from campaigns.login_lockout import locks_out_address
from campaigns.models import Campaign, Invitation, Member, Token, User


class LoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if self.request and locks_out_address(self.request):
            raise self.get_invalid_login_error()
        return super().clean()


admin.site.login_form = LoginForm
admin.site.site_header = admin.site.site_title = "Fleshwound"
admin.site.unregister(Group)


def _to_copy(url: str) -> str:
    return format_html('<a class="to-copy" href="{0}">{0}</a>', url)


def _switch(users: QuerySet[User], is_active: bool) -> int:
    """One by one, since it is `save` that ends a user's logins."""
    for user in users:
        user.is_active = is_active
        user.save(update_fields=["is_active"])
    return len(users)


class UserAdmin(auth_admin.UserAdmin[User]):
    """`combat` adds to it, and registers it."""

    list_display = ["username", "is_active", "is_staff", "last_login", "stored"]
    fieldsets = [
        *(auth_admin.UserAdmin.fieldsets or ()),
        ("Storage", {"fields": ["stored", "storage_mb", "host"]}),
    ]
    readonly_fields = ["stored"]
    raw_id_fields = ["host"]
    search_fields = searched("username", "first_name", "last_name", "email")
    filter_horizontal = ()  # its tooltips break WCAG's rules for screen readers
    actions = ["disable", "enable", "issue_reset_link"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).alias(used=Sum("holdings__size", default=0))

    @admin.display(ordering="used")
    def stored(self, user: User) -> str:
        return f"{storage.used_by(user) / 2**20:,.1f} of {storage.quota_of(user) >> 20:,} MB"

    @admin.action(description="Disable the selected users", permissions=["change"])
    def disable(self, request: HttpRequest, users: QuerySet[User]) -> None:
        others = users.exclude(username=request.user.get_username())
        if others.count() < users.count():
            self.message_user(request, "You cannot disable yourself.", messages.WARNING)
        self.message_user(request, f"Disabled {_switch(others, is_active=False)}.")

    @admin.action(description="Enable the selected users", permissions=["change"])
    def enable(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self.message_user(request, f"Enabled {_switch(users, is_active=True)}.")

    @admin.action(description="Issue a password-reset link", permissions=["change"])
    def issue_reset_link(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if not user.is_active:
                self.message_user(request, f"{user} is disabled.", messages.WARNING)
                continue
            link = _to_copy(f"{shared_origin(request)}/reset/{resets.token_for(user)}")
            message = "Send {} this link. It works once, for three days: {}"
            self.message_user(request, format_html(message, user, link))


class MemberInline(admin.TabularInline[Member, Campaign]):
    model = Member
    fields = readonly_fields = ("number", "user", "role")
    show_change_link = True
    max_num = 0
    can_delete = False


class CampaignAdmin(admin.ModelAdmin[Campaign]):
    """`combat` adds what concerns the log, and registers it."""

    list_filter = ["archived"]
    search_fields = searched("name")
    inlines = [MemberInline]
    fieldsets = [
        (
            None,
            {
                "fields": ["name", "archived"],
                "description": "To save a campaign to a file and erase it: fleshwound purge ID",
            },
        )
    ]

    @admin.action(description="Archive the selected campaigns", permissions=["change"])
    def archive(self, request: HttpRequest, campaigns: QuerySet[Campaign]) -> None:
        self.message_user(request, f"Archived {campaigns.update(archived=True)}.")

    @admin.action(description="Reopen the selected campaigns", permissions=["change"])
    def reopen(self, request: HttpRequest, campaigns: QuerySet[Campaign]) -> None:
        self.message_user(request, f"Reopened {campaigns.update(archived=False)}.")

    def has_delete_permission(self, request: HttpRequest, obj: Campaign | None = None) -> bool:
        return False


@admin.register(Member)
class MemberAdmin(admin.ModelAdmin[Member]):
    list_display = ["user", "campaign", "role", "number"]
    list_filter = ["role"]
    search_fields = searched("user__username", "campaign__name")
    autocomplete_fields = ["user", "campaign"]

    def get_readonly_fields(self, request: HttpRequest, obj: Member | None = None) -> list[str]:
        # The log ties a number to one person in one campaign.
        return ["user", "campaign", "number"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.is_last_gm())


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_filter = ["revoked", "role"]
    autocomplete_fields = ["campaign"]
    actions = ["revoke"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        origin = shared_origin(request)

        def link(invitation: Invitation) -> str:
            return _to_copy(f"{origin}/join/{invitation.token}")

        return ["campaign", "role", "expires", "revoked", link]

    def save_model(self, request: HttpRequest, obj: Invitation, form: Any, change: bool) -> None:
        obj.maker_id = obj.maker_id or request.user.pk
        super().save_model(request, obj, form, change)

    @admin.action(description="Revoke the selected invitations", permissions=["change"])
    def revoke(self, request: HttpRequest, invitations: QuerySet[Invitation]) -> None:
        self.message_user(request, f"Revoked {invitations.update(revoked=True)}.")


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    list_display = readonly_fields = ("name", "user", "created")
    search_fields = searched("user__username")

    def has_add_permission(self, request: HttpRequest, *args: Any) -> bool:
        return False
