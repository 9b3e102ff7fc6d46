"""Prometheus metrics, summed over the worker processes of one `liarsdice serve`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import Error
from django.db.models import Min, Q, Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from prometheus_client.registry import Collector

from games.api.http import limits, problems
from games.api.http.addresses import client_address
from games.api.http.media import language_of
from games.errors import Refused
from games.language import say
from games.models import App, JobRun, Setback

REQUESTS = Counter("liarsdice_requests", "Requests answered.", ["method", "route", "status"])
SECONDS = Histogram(
    "liarsdice_request_seconds",
    "Time to answer a request that did not wait for events.",
    ["route"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
SHED = Counter("liarsdice_requests_shed", "Requests refused because the queue was full.")
LATE = Counter("liarsdice_late_changes", "Changes that were found with no announcement.")
RESUMED = Counter("liarsdice_resumed_polls", "Long polls that went on without their view.")
WAITING = Gauge(
    "liarsdice_waiting_requests", "Requests waiting for events.", multiprocess_mode="livesum"
)


class Jobs(Collector):
    """Read from the database, since the worker that runs them is not scraped."""

    def collect(self) -> Iterator[Metric]:
        ages = GaugeMetricFamily(
            "liarsdice_job_age_seconds", "Time since Celery last finished a job.", labels=["job"]
        )
        # The other metrics matter most just when the database is away.
        with suppress(Error):
            for run in JobRun.objects.all():
                ages.add_metric([run.name], (timezone.now() - run.finished_at).total_seconds())
            yield ages
            yield CounterMetricFamily(
                "liarsdice_game_failures",
                "Times that a game raised an error and was passed over.",
                Setback.objects.aggregate(all=Sum("failures", default=0))["all"],
            )
            yield from self._webhooks()

    def _webhooks(self) -> Iterator[Metric]:
        tries = CounterMetricFamily(
            "liarsdice_webhook_tries", "Tries at delivering a notice.", labels=["app", "outcome"]
        )
        delays = GaugeMetricFamily(
            "liarsdice_webhook_delay_seconds",
            "Age of the oldest notice that is still to be delivered.",
            labels=["app"],
        )
        off = GaugeMetricFamily(
            "liarsdice_webhook_off", "1 while a 410 keeps an app's webhook off.", labels=["app"]
        )
        oldest = Min("notices__created_at", filter=Q(notices__due_at__isnull=False))
        for app in App.objects.exclude(webhook_url="").annotate(oldest=oldest):
            now = timezone.now()
            tries.add_metric([app.name, "delivered"], app.deliveries)
            tries.add_metric([app.name, "failed"], app.failures)
            delays.add_metric([app.name], (now - (app.oldest or now)).total_seconds())
            off.add_metric([app.name], bool(app.turned_off_at))
        yield from (tries, delays, off)


def _forget_dead_workers(shared: Path) -> None:
    """A worker that was killed would otherwise count its waiters for ever."""
    for gauge in shared.glob("gauge_live*.db"):
        pid = int(gauge.stem.rpartition("_")[2])
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        try:
            limits.UNAUTHENTICATED.charge(client_address(request))
        except Refused as refused:
            return problems.refusal(refused, language_of(request))
        detail = say("Send LIARSDICE_METRICS_TOKEN as a bearer.")
        return problems.refusal(Refused("not_authenticated", detail), language_of(request))

    registry = CollectorRegistry()
    registry.register(Jobs())
    if shared := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        _forget_dead_workers(Path(shared))
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)
