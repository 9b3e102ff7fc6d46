from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from games.api.openapi.reference import DocsView, SchemaView
from liarsdice_api import admin_export, client, errors, health, metrics

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("daily.urls")),
    path("api/schema", SchemaView.as_view(), name="schema"),
    path("api/docs", DocsView.as_view()),
    path("health/live", health.live),
    path("health/ready", health.ready),
    path("metrics", metrics.export),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/games/player/<uuid:id>/export/", admin_export.download, name="export_player"),
    path("admin/", admin.site.urls),
    path("", client.page),
    path("manifest.json", client.manifest),
    # Some chat apps escape the `#` of a link.
    path("#/<path:screen>", RedirectView.as_view(url="/#/%(screen)s")),
    # Others take the punctuation after it for part of it.
    re_path(
        r"^api/v1/presets/(?P<slug>[\w-]+)/sheet\W+$",
        RedirectView.as_view(url="/api/v1/presets/%(slug)s/sheet", query_string=True),
    ),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
