from django.contrib import admin
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from campaigns.api.schema import OnceGenerator, OnceRenderer
from deploy import pages
from deploy.health import health
from deploy.metrics import metrics

schema = SpectacularJSONAPIView.as_view(
    generator_class=OnceGenerator, renderer_classes=[OnceRenderer]
)
docs = SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="deploy/api_docs.html")

urlpatterns = [
    path("api/v1/", include("combat.api.urls")),
    path("api/v1/", include("campaigns.api.urls")),
    path("api/v1/schema", schema, name="schema"),
    path("api/v1/docs", docs),
    path("admin", pages.to_admin),
    path("admin/", admin.site.urls),
    path("healthz", health),
    path("metrics", metrics),
    re_path(r"^(?:|account|blast|odds|(?:join|setup|reset|campaigns)/.+)$", pages.app, name="page"),
]
handler404 = pages.missing
handler500 = pages.broken
