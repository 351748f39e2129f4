from django.contrib import admin
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from deploy import pages

urlpatterns = [
    path("api/v1/", include("combat.api.urls")),
    path("api/v1/", include("campaigns.api.urls")),
    path("api/v1/schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("api/v1/docs", SpectacularSwaggerSplitView.as_view(url_name="schema")),
    path("admin", pages.to_admin),
    path("admin/", admin.site.urls),
    path("healthz", pages.health),
    re_path(r"^(?:|account|blast|odds|(?:join|setup|reset|campaigns)/.+)$", pages.app),
]
handler404 = pages.missing
handler500 = pages.broken
