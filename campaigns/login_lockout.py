"""django-axes counts failed logins for each name. This stops an address that tries many names."""

from axes.helpers import get_client_ip_address, get_cool_off
from axes.models import AccessAttempt
from django.db.models import Sum
from django.http import HttpRequest
from django.utils import timezone

MAX_FAILURES_BY_ADDRESS = 50  # well above a whole table's typing mistakes on one network


def locks_out_address(request: HttpRequest) -> bool:
    """If so, django-axes' middleware puts its refusal in place of the view's answer."""
    recent = AccessAttempt.objects.filter(
        ip_address=get_client_ip_address(request), attempt_time__gte=timezone.now() - get_cool_off()
    )
    failures = recent.aggregate(all=Sum("failures_since_start", default=0))["all"]
    vars(request)["axes_locked_out"] = is_over = bool(failures >= MAX_FAILURES_BY_ADDRESS)
    return is_over
