"""Retries, against a real receiver that misbehaves."""

import datetime as dt
import socket
import ssl
import subprocess
from collections import Counter

import pytest
from django.utils import timezone

from games.models import App, Notice
from games.services import courier, deliveries, notices, webhooks
from games.tasks import clear_expired
from tests.support.apps import Receiver
from tests.support.programs import require


def tell(times=1):
    for _ in range(times):
        notices.tell_every_app("day.closed", {"date": "2027-03-09"})


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (500, "Answered 500."),
        (410, "Answered 410."),
        (307, "Answered 307. Redirects are not followed."),
        ("hang", "No answer within"),
        ("drip", "No answer within"),
        ("hang_up", "RemoteProtocolError"),
        ("babble", "RemoteProtocolError"),
        ("huge_headers", "RemoteProtocolError"),
    ],
)
def test_a_failed_try_is_repeated_under_the_same_id(bot, clock, monkeypatch, answer, failure):
    receiver = bot.receiver
    receiver.answer = answer
    tell()
    with monkeypatch.context() as impatient:
        if answer in ("hang", "drip"):
            impatient.setattr(webhooks, "ANSWER_SECONDS", 1)
        courier.deliver_due()
    assert Notice.objects.get().failure.startswith(failure)

    receiver.answer = 200
    # For longer than a signature is good for.
    clock.shift(600)
    courier.deliver_due()
    failed, accepted = receiver.posts
    assert (failed.path, failed.id, failed.body) == (accepted.path, accepted.id, accepted.body)
    assert len(receiver.heard()) == 1
    assert not Notice.objects.exists()
    assert App.objects.values_list("deliveries", "failures").get() == (1, 1)


def test_a_status_is_enough_however_long_the_body(bot):
    bot.receiver.answer = "endless_body"
    tell()
    courier.deliver_due()
    assert (Notice.objects.count(), App.objects.get().deliveries) == (0, 1)


def test_a_certificate_must_be_one_that_the_operator_trusts(bot, clock, tmp_path, monkeypatch):
    pem = tmp_path / "receiver.pem"
    request = "req -x509 -newkey ed25519 -nodes -subj /CN=bot -addext subjectAltName=IP:127.0.0.1"
    openssl = require("openssl", package="openssl")
    subprocess.run([openssl, *request.split(), "-keyout", pem, "-out", pem], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with Receiver(tls=tls) as receiver:
        App.objects.update(webhook_url=receiver.url)
        tell()
        courier.deliver_due()
        assert "CERTIFICATE_VERIFY_FAILED" in Notice.objects.get().failure

        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(
            webhooks, "trusted_authorities", webhooks.trusted_authorities.__wrapped__
        )
        clock.shift(2)
        courier.deliver_due()
        assert len(receiver.accepted) == 1


def test_a_password_in_the_url_is_sent_and_never_logged(bot, caplog):
    App.objects.update(webhook_url=bot.receiver.url.replace("//", "//me:hunter2@"))
    bot.receiver.answer = 500
    tell()
    courier.deliver_due()
    assert bot.receiver.posts[0].headers["authorization"] == "Basic bWU6aHVudGVyMg=="
    (record,) = caplog.records
    assert record.fields["app"] == "Bot"
    assert "hunter2" not in str(vars(record))


def test_a_receiver_that_is_down_is_a_failure_like_any_other(bot):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        App.objects.update(webhook_url=f"http://127.0.0.1:{not_listening.getsockname()[1]}/")
        tell()
        courier.deliver_due()
    assert Notice.objects.get(due_at__isnull=False).failure.startswith("ConnectError")


def test_waits_double_for_a_day_and_then_it_is_given_up_and_kept_a_week(bot, clock):
    bot.receiver.answer = 500
    tell()

    def wait_after_a_try():
        courier.deliver_due()
        due_at = Notice.objects.get().due_at
        return due_at and (due_at - timezone.now()).total_seconds()

    a_day_on = timezone.now() + dt.timedelta(days=1)
    for wait in (2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900):
        assert wait_after_a_try() == wait
        clock.shift(wait - 1)
        assert not deliveries.any_due()
        clock.shift(1)
    clock.move_to(a_day_on - dt.timedelta(seconds=1), tick=False)
    assert wait_after_a_try() == 900
    clock.shift(900)
    assert wait_after_a_try() is None

    for days, kept in ((5, 1), (1, 0)):
        clock.shift(dt.timedelta(days=days))
        clear_expired()
        assert Notice.objects.count() == kept


def test_a_claimed_notice_is_left_alone_until_its_sender_must_have_died(bot, clock):
    tell()
    (claimed,) = deliveries.claim(Counter())
    clock.shift(webhooks.ANSWER_SECONDS + 1)
    courier.deliver_due()
    assert bot.receiver.posts == []
    clock.shift(deliveries.LOST_AFTER)
    courier.deliver_due()
    assert [post.id for post in bot.receiver.posts] == [claimed.webhook_id]


def test_an_app_with_all_its_tries_under_way_takes_none_of_anothers(bot, new_app):
    new_app("Other")
    tell(deliveries.TRIES_AT_ONCE + 1)
    busy = Counter({App.objects.get(name="Bot").id: deliveries.TRIES_AT_ONCE})
    claimed = [notice.app.name for notice in deliveries.claim(busy)]
    assert claimed == ["Other"] * deliveries.TRIES_AT_ONCE
