from django.contrib import admin
from django.urls import include, path
from django.views.decorators.cache import cache_page
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView

from liarsdice_api import client, errors, health, metrics

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("daily.urls")),
    path("api/schema", cache_page(300)(SpectacularAPIView.as_view()), name="schema"),
    path("api/docs", SpectacularSwaggerView.as_view(url_name="schema")),
    path("health/live", health.live),
    path("health/ready", health.ready),
    path("metrics", metrics.export),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
    path("", client.page),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
