import datetime as dt
import re
from contextlib import suppress

import pytest
from django.contrib.auth.models import Permission, User
from standardwebhooks import Webhook, WebhookVerificationError

from games.models import App, Notice, OldSecret
from games.services.webhooks import dispatcher, notices
from games.tasks import clear_expired
from tests.support.apps import AppServer, Receiver
from tests.support.clients import refused


def shown(prefix, page):
    return re.search(rf"{prefix}_\S+", page)[0]


def hidden_fields(browser, path):
    inputs = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', browser.get(path).text)
    return dict(inputs)


def tell():
    notices.tell_of_day(dt.date(2027, 3, 9))


def signers(receiver, secrets):
    """Which of these secrets sign a notice that is sent now."""
    tell()
    dispatcher.deliver_due()
    post, found = receiver.posts[-1], []
    for secret in secrets:
        with suppress(WebhookVerificationError):
            Webhook(secret).verify(post.body, post.headers)
            found.append(secret)
    return found


@pytest.fixture
def page(bot):
    return f"games/app/{App.objects.get().id}"


@pytest.fixture
def failed(bot):
    bot.receiver.answer = 503
    tell()
    dispatcher.deliver_due()
    bot.receiver.answer = 200
    return Notice.objects.get()


def test_a_new_apps_key_and_secret_are_shown_once(operator, visitor):
    response = operator.post("games/app/add/", data={"name": "<b>Bot</b>"})
    assert "no-store" in response.headers["cache-control"]
    assert "<b>Bot" not in response.text
    key, secret = re.findall("<code>(.*)</code>", response.text)
    AppServer(visitor.http, key).sign_in("dora", 201)
    app = App.objects.get()
    assert secret == app.webhook_secret

    pages = ["games/app/", f"games/app/{app.id}/change/", f"games/app/{app.id}/history/"]
    later = "".join(operator.get(path).text for path in [*pages, "admin/logentry/"])
    assert key not in later
    assert secret not in later


def test_what_an_app_lacks_is_shown_as_a_dash(operator):
    operator.submit("games/app/add/", name="Quiet")
    page = operator.read(f"games/app/{App.objects.get().id}/change/")
    assert "Webhook: - " in page
    assert "None" not in page


def test_a_bad_url_is_explained(operator):
    answer = operator.submit("games/app/add/", name="Bot", webhook_url="bot.example")
    assert "Give an http or https URL" in answer
    assert not App.objects.exists()


def test_a_replaced_key_stops_working_and_its_tokens_do_not(operator, bot, page, visitor):
    assert "Replace key" in operator.read(f"{page}/change/")
    assert "stops working" in operator.read(f"{page}/replace-key/")
    dora = bot.sign_in("dora")
    key = shown("ldk", operator.submit(f"{page}/replace-key/"))
    assert refused(bot.ask("dora")) == (401, "not_authenticated")
    assert AppServer(visitor.http, key).sign_in("dora", 200).id == dora.id
    assert dora.get("/players/me").is_success
    assert "Key replaced" in operator.read("admin/logentry/")


def test_a_replaced_secret_signs_the_retries(operator, bot, page, failed, clock):
    bot.receiver.secret = shown("whsec", operator.submit(f"{page}/replace-webhook-secret/"))
    clock.shift(2)
    dispatcher.deliver_due()
    assert len(bot.receiver.heard()) == 1


def test_a_double_save_shows_the_same_new_app(operator, visitor):
    form = hidden_fields(operator, "games/app/add/") | {"name": "Bot"}
    first, second = (operator.submit("games/app/add/", **form) for _ in range(2))
    assert [shown(kind, second) for kind in ("ldk", "whsec")] == [
        shown("ldk", first),
        App.objects.get().webhook_secret,
    ]
    AppServer(visitor.http, shown("ldk", second)).sign_in("dora", 201)
    other = operator.submit("games/app/add/", **form | {"name": "Other"})
    assert shown("ldk", other) != shown("ldk", first)
    fresh = hidden_fields(operator, "games/app/add/")
    assert "already exists" in operator.submit("games/app/add/", **form | fresh)


@pytest.mark.parametrize(("what", "prefix"), [("key", "ldk"), ("webhook-secret", "whsec")])
def test_a_reload_replaces_nothing_and_a_stale_page_undoes_nothing(operator, page, what, prefix):
    path, stored = (
        f"{page}/replace-{what}/",
        App.objects.values_list("key_digest", "webhook_secret"),
    )
    form = hidden_fields(operator, path)
    first, then = shown(prefix, operator.submit(path, **form)), stored.get()
    assert (shown(prefix, operator.submit(path, **form)), stored.get()) == (first, then)
    assert operator.read("admin/logentry/").count("replaced") == 1

    assert shown(prefix, operator.submit(path, **hidden_fields(operator, path))) != first
    now, stale = stored.get(), operator.submit(path, **form)
    assert ("Left alone" in stale, prefix in stale, stored.get()) == (True, False, now)


def test_an_old_secret_signs_for_a_day_unless_revoked(operator, bot, page, new_app, clock):
    def replace(page, **choice):
        return shown("whsec", operator.submit(f"{page}/replace-webhook-secret/", **choice))

    other = new_app("Other").receiver
    secrets = [bot.receiver.secret, replace(page)]
    clock.shift(dt.timedelta(hours=23, minutes=59))
    secrets.append(replace(page))
    others = [other.secret, replace(f"games/app/{App.objects.get(name='Other').id}")]
    assert signers(bot.receiver, secrets + others) == secrets
    clock.shift(60)
    assert signers(bot.receiver, secrets) == secrets[1:]
    clear_expired()
    assert {old.secret for old in OldSecret.objects.all()} == {secrets[1], others[0]}

    assert "Revoke the old one" in operator.read(f"{page}/replace-webhook-secret/")
    secrets.append(replace(page, revoke="on"))
    assert signers(bot.receiver, secrets) == secrets[-1:]
    assert signers(other, others) == others


@pytest.mark.parametrize("credentials", ["me:hunter2", "me:p@ss:hunter2", "hunter2"])
def test_no_page_prints_a_password_and_saving_keeps_it(operator, bot, page, failed, credentials):
    url, change = f"http://{credentials}@127.0.0.1:1/hook", f"{page}/change/"
    refusal = operator.post(change, data={"name": "", "webhook_url": url}).text
    (redrawn,) = re.findall('name="webhook_url" value="([^"]*)"', refusal)
    assert "Put the password" in operator.submit(change, name="Bot", webhook_url=redrawn)

    operator.submit(change, name="Bot", webhook_url=url)
    paths = ["", "games/app/", change, f"{page}/history/", f"games/notice/{failed.id}/change/"]
    pages = [refusal, *(operator.get(path).text for path in [*paths, "admin/logentry/"])]
    assert "hunter2" not in "".join(pages)
    (offered,) = re.findall('name="webhook_url" value="([^"]*)"', operator.get(change).text)
    operator.submit(change, name="Renamed", webhook_url=f"{offered}s")
    assert App.objects.values_list("name", "webhook_url").get() == ("Renamed", f"{url}s")


def test_a_webhook_that_410_turned_off_is_turned_on_by_its_operator(operator, bot, page, new_app):
    bot.receiver.answer = new_app("Other").receiver.answer = 410
    tell()
    dispatcher.deliver_due()
    bot.receiver.answer = 200
    operator.submit(f"{page}/change/", name="Renamed", webhook_url=bot.receiver.url)
    assert operator.read("games/app/").count("Off since") == 2
    assert "Turn webhook on" in operator.read(f"{page}/change/")

    assert "Turn webhook on" not in operator.submit(f"{page}/turn-on/")
    assert operator.read("games/app/").count("Off since") == 1
    operator.take("games/notice/send-again", *Notice.objects.values_list("id", flat=True))
    tell()
    dispatcher.deliver_due()
    assert (len(bot.receiver.heard()), Notice.objects.get().due_at) == (2, None)


def test_failures_are_shown_and_one_given_up_can_be_sent_again(operator, bot, page, failed, clock):
    for path in ("games/app/", f"{page}/change/", "games/notice/"):
        assert "Answered 503." in operator.read(path)
    assert "2027-03-09" in operator.read(f"games/notice/{failed.id}/change/")
    assert operator.rows("games/notice/", state="retrying", app__id__exact=failed.app_id)
    assert not operator.rows("games/notice/", state="given-up")

    bot.receiver.answer = 500
    clock.shift(dt.timedelta(days=1))
    dispatcher.deliver_due()
    assert operator.rows("games/notice/", state="given-up") == ["day.closed"]
    bot.receiver.answer = 200
    operator.take("games/notice/send-again", failed.id)
    clock.shift(1)
    dispatcher.deliver_due()
    assert [post.id for post in bot.receiver.accepted] == [failed.webhook_id]
    assert not operator.rows("games/notice/")
    assert "has been delivered" in operator.read(f"games/notice/{failed.id}/change/")
    assert "Answered 500." in operator.read(f"{page}/change/")


def test_a_mended_url_gets_what_failed_at_once(operator, bot, page, failed):
    with Receiver() as mended:
        operator.submit(f"{page}/change/", name="Bot", webhook_url=mended.url)
        dispatcher.deliver_due()
        assert [post.id for post in mended.accepted] == [failed.webhook_id]
    bot.sign_in("dora")


def test_with_the_url_go_its_notices(operator, page, failed):
    operator.submit(f"{page}/change/", name="Bot", webhook_url="")
    assert not Notice.objects.exists()


def test_deleting_an_app_asks_first(operator, bot, page, failed):
    dora = bot.sign_in("dora")
    assert "every token that it made" in operator.read(f"{page}/delete/")
    assert dora.get("/players/me").is_success
    assert "Deleted: Bot" in operator.submit(f"{page}/delete/")
    assert refused(dora.get("/players/me")) == (401, "not_authenticated")
    assert not Notice.objects.exists()
    assert operator.post(f"{page}/delete/").status_code == 404


def test_no_permission_stands_in_for_being_a_superuser(browser_of, operator, page, failed):
    operator.submit(f"{page}/change/", name="Renamed", webhook_url=failed.app.webhook_url)
    user = User.objects.create_user("pat", is_staff=True)
    user.user_permissions.set(Permission.objects.all())
    pat = browser_of(user)
    assert "games/app/" not in pat.get("").text
    assert "Renamed" not in pat.read("admin/logentry/")
    for path in (
        *("games/app/", "games/app/add/", "games/notice/", f"games/notice/{failed.id}/change/"),
        *(f"{page}/{end}/" for end in ("change", "delete", "history", "replace-key", "turn-on")),
        *(f"{page}/replace-webhook-secret/", f"games/notice/send-again/?id={failed.id}"),
    ):
        assert pat.get(path).status_code == pat.post(path).status_code == 403, path
