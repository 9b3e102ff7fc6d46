from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from games.api.reference import DocsView, SchemaView
from liarsdice_api import client, errors, health, metrics

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("daily.urls")),
    path("api/schema", SchemaView.as_view(), name="schema"),
    path("api/docs", DocsView.as_view()),
    path("health/live", health.live),
    path("health/ready", health.ready),
    path("metrics", metrics.export),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
    path("", client.page),
    # Some chat apps escape the `#` of a link.
    path("#/<path:screen>", RedirectView.as_view(url="/#/%(screen)s")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
