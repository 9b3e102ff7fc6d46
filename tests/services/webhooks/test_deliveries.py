"""Retries, against a real receiver that misbehaves."""

import datetime as dt
import socket
import ssl
import subprocess
import threading
from collections import Counter

import certifi
import pytest
from django.utils import timezone

from games.models import App, Notice
from games.services.webhooks import deliveries, dispatcher, notices, pacing, sending
from games.tasks import clear_expired
from tests.support.apps import Receiver
from tests.support.programs import require


def tell(times=1):
    for _ in range(times):
        notices.tell_of_day(dt.date(2027, 3, 9))


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (500, "Answered 500."),
        (404, "Answered 404."),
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
            impatient.setattr(sending, "ANSWER_SECONDS", 1)
        dispatcher.deliver_due()
    assert Notice.objects.get().failure.startswith(failure)

    receiver.answer = 200
    # For longer than a signature is good for.
    clock.shift(600)
    dispatcher.deliver_due()
    failed, accepted = receiver.posts
    assert (failed.path, failed.id, failed.body) == (accepted.path, accepted.id, accepted.body)
    assert len(receiver.heard()) == 1
    assert not Notice.objects.exists()
    assert App.objects.values_list("deliveries", "failures").get() == (1, 1)


def test_a_status_is_enough_however_long_the_body(bot):
    bot.receiver.answer = "endless_body"
    tell()
    dispatcher.deliver_due()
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
        dispatcher.deliver_due()
        assert "CERTIFICATE_VERIFY_FAILED" in Notice.objects.get().failure

        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        monkeypatch.setattr(sending, "trusted_authorities", sending.trusted_authorities.__wrapped__)
        clock.shift(2)
        dispatcher.deliver_due()
        assert len(receiver.accepted) == 1

    public = ssl.create_default_context(cafile=certifi.where()).get_ca_certs(binary_form=True)
    assert set(public) < set(sending.trusted_authorities().get_ca_certs(binary_form=True))


def test_the_time_limit_covers_a_lookup_that_hangs(bot, monkeypatch):
    released, ended = threading.Event(), threading.Event()

    def hang(*_, **__):
        released.wait(30)
        ended.set()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", hang)
    monkeypatch.setattr(sending, "ANSWER_SECONDS", 0.5)
    App.objects.update(webhook_url=bot.receiver.url.replace("127.0.0.1", "localhost"))
    tell()
    dispatcher.deliver_due()
    assert not ended.is_set()
    released.set()
    assert Notice.objects.get().failure.startswith("No answer within")


def test_a_password_in_the_url_is_sent_and_never_logged(bot, caplog):
    App.objects.update(webhook_url=bot.receiver.url.replace("//", "//me:hunter2@"))
    bot.receiver.answer = 500
    tell()
    dispatcher.deliver_due()
    assert bot.receiver.posts[0].headers["authorization"] == "Basic bWU6aHVudGVyMg=="
    (record,) = caplog.records
    assert record.fields["app"] == "Bot"
    assert "hunter2" not in str(vars(record))


def test_a_receiver_that_is_down_is_a_failure_like_any_other(bot):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        App.objects.update(webhook_url=f"http://127.0.0.1:{not_listening.getsockname()[1]}/")
        tell()
        dispatcher.deliver_due()
    assert Notice.objects.get(due_at__isnull=False).failure.startswith("ConnectError")


def test_waits_double_for_a_day_and_then_it_is_given_up_and_kept_a_week(bot, clock):
    bot.receiver.answer = 500
    tell()

    def wait_after_a_try():
        dispatcher.deliver_due()
        due_at = Notice.objects.get().due_at
        return due_at and (due_at - timezone.now()).total_seconds()

    a_day_on = timezone.now() + dt.timedelta(days=1)
    for wait in (2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900):
        waited = wait_after_a_try()
        assert 0.75 * wait <= waited <= wait
        clock.shift(waited - 1)
        assert not deliveries.any_due()
        clock.shift(2)
    clock.move_to(a_day_on - dt.timedelta(seconds=1), tick=False)
    assert wait_after_a_try() > 600
    clock.shift(900)
    assert wait_after_a_try() is None

    for days, kept in ((5, 1), (1, 0)):
        clock.shift(dt.timedelta(days=days))
        clear_expired()
        assert Notice.objects.count() == kept


def test_a_claimed_notice_is_left_alone_until_its_sender_must_have_died(bot, clock):
    tell()
    ((_, (claimed,)),) = deliveries.claim(Counter())
    clock.shift(sending.ANSWER_SECONDS + 1)
    dispatcher.deliver_due()
    assert bot.receiver.posts == []
    clock.shift(deliveries.LOST_AFTER)
    dispatcher.deliver_due()
    assert [post.id for post in bot.receiver.posts] == [claimed.webhook_id]


def test_an_app_with_all_its_tries_under_way_takes_none_of_anothers(bot, new_app):
    new_app("Other")
    tell(pacing.TRIES_AT_ONCE + 1)
    busy = Counter({App.objects.get(name="Bot").id: pacing.TRIES_AT_ONCE})
    claimed = [(app.name, len(notices)) for app, notices in deliveries.claim(busy)]
    assert claimed == [("Other", pacing.TRIES_AT_ONCE)]


def test_notices_that_fail_together_are_not_retried_together(bot):
    bot.receiver.answer = 500
    tell(5)
    dispatcher.deliver_due()
    assert len(set(Notice.objects.values_list("due_at"))) == 5


def test_410_turns_off_that_app_alone(bot, new_app, clock):
    other = new_app("Other")
    bot.receiver.answer = other.receiver.answer = 500
    tell()
    dispatcher.deliver_due()
    bot.receiver.answer, other.receiver.answer = 410, 200
    tell()
    dispatcher.deliver_due()

    bot.receiver.answer = 200
    clock.shift(60)
    tell()
    dispatcher.deliver_due()
    assert (len(bot.receiver.posts), len(other.receiver.accepted)) == (2, 3)
    assert list(Notice.objects.values_list("app__name", "due_at")) == [("Bot", None)] * 2


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [
        *((status, None, 2) for status in (429, 502, 503, 504)),
        (429, "120", 120),
        (503, "Wed, 10 Mar 2027 12:05:00 GMT", 300),
        (503, "Wed Mar 10 12:05:00 2027", 300),
        (429, "9" * 400, 3600),
        (429, "Wed, 10 Mar 2027 11:00:00 GMT", 1),
        (429, "soon", 2),
    ],
)
def test_an_app_that_asks_for_less_is_paused(bot, new_app, clock, status, retry_after, seconds):
    other, receiver = new_app("Other"), bot.receiver
    receiver.answer, receiver.retry_after = status, retry_after
    tell()
    dispatcher.deliver_due()

    receiver.answer = 200
    tell(2)
    clock.shift(seconds - 0.6)
    dispatcher.deliver_due()
    assert (len(receiver.posts), len(other.receiver.accepted)) == (1, 3)
    clock.shift(0.6)
    dispatcher.deliver_due()
    assert len(receiver.accepted) >= 2
    assert App.objects.get(name="Bot").paused_until is None


def test_a_try_that_was_under_way_neither_ends_nor_shortens_a_pause(bot):
    tell(3)
    ((_, claimed),) = deliveries.claim(Counter())
    failures = sending.Failure("", 429, 600), None, sending.Failure("", 503)
    for notice, failure in zip(claimed, failures, strict=True):
        deliveries.settle([deliveries.Outcome(notice, failure)])
    assert App.objects.get().paused_until == timezone.now() + dt.timedelta(seconds=600)


def test_a_410_from_the_old_url_does_not_turn_off_the_new(bot):
    tell()
    ((_, (notice,)),) = deliveries.claim(Counter())
    App.objects.update(webhook_url=f"{bot.receiver.url}/new")
    deliveries.settle([deliveries.Outcome(notice, sending.Failure("", 410))])
    assert App.objects.listening().exists()


def test_an_app_that_fails_every_try_gets_one_a_second_until_it_recovers(bot, clock):
    bot.receiver.answer = 500
    tell(40)
    dispatcher.deliver_due()
    burst = len(bot.receiver.posts)
    assert pacing.DOWN_AFTER <= burst < pacing.DOWN_AFTER + pacing.TRIES_AT_ONCE
    for second in (1, 2):
        clock.shift(1)
        dispatcher.deliver_due()
        assert len(bot.receiver.posts) == burst + second

    bot.receiver.answer = 200
    clock.shift(4)
    dispatcher.deliver_due()
    assert len(bot.receiver.accepted) == 40


def test_one_refused_notice_holds_up_no_other(bot):
    for bot.receiver.answer in (500, 200):
        tell()
        dispatcher.deliver_due()
    assert len(bot.receiver.accepted) == 1
