import datetime as dt
import re

import pytest
from django.contrib.auth.models import Permission, User

from games.models import App, Notice
from games.services import courier, notices
from tests.support.apps import AppServer, Receiver
from tests.support.clients import refused


def shown(prefix, page):
    return re.search(rf"{prefix}_\S+", page)[0]


@pytest.fixture
def page(bot):
    return f"games/app/{App.objects.get().id}"


@pytest.fixture
def failed(bot):
    bot.receiver.answer = 503
    notices.tell_every_app("day.closed", {"date": "2027-03-09"})
    courier.deliver_due()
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
    courier.deliver_due()
    assert len(bot.receiver.heard()) == 1


def test_failures_are_shown_and_one_given_up_can_be_sent_again(operator, bot, page, failed, clock):
    for path in ("games/app/", f"{page}/change/", "games/notice/"):
        assert "Answered 503." in operator.read(path)
    assert "2027-03-09" in operator.read(f"games/notice/{failed.id}/change/")
    assert operator.rows("games/notice/", state="retrying", app__id__exact=failed.app_id)
    assert not operator.rows("games/notice/", state="given-up")

    bot.receiver.answer = 500
    clock.shift(dt.timedelta(days=1))
    courier.deliver_due()
    assert operator.rows("games/notice/", state="given-up") == ["day.closed"]
    bot.receiver.answer = 200
    operator.take("games/notice/send-again", failed.id)
    courier.deliver_due()
    assert [post.id for post in bot.receiver.accepted] == [failed.webhook_id]
    assert not operator.rows("games/notice/")
    assert "Answered 500." in operator.read(f"{page}/change/")


def test_a_mended_url_gets_what_failed_at_once(operator, bot, page, failed):
    with Receiver() as mended:
        operator.submit(f"{page}/change/", name="Bot", webhook_url=mended.url)
        courier.deliver_due()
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
        *(f"{page}/{end}/" for end in ("change", "delete", "history", "replace-key")),
        *(f"{page}/replace-webhook-secret/", f"games/notice/send-again/?id={failed.id}"),
    ):
        assert pat.get(path).status_code == pat.post(path).status_code == 403, path
