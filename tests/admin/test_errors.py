"""Whichever layer refuses a request for the admin site, a person reads a page."""

import pytest
from django.db import OperationalError

from games.admin.players import PlayerAdmin
from games.api.http import limits
from games.api.http.problems import BUSY
from games.errors import Refused
from liarsdice_api.server import answers


def raising(error):
    def fail(*_):
        raise error

    return fail


def assert_page(response, status, says):
    assert response.status_code == status
    assert response.headers["Content-Type"].startswith("text/html")
    assert says in response.text
    assert 'href="/admin/"' in response.text


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("games/player/?name__gt=a", 400, "cannot be read"),
        ("games/player/ban/?id=nobody", 400, "cannot be read"),
        ("games/player/?q=%00", 400, "cannot be read"),
        ("games/preset/", 403, "Not allowed"),
        ("games/nothing/", 404, "nothing at this address"),
        ("logout/", 405, "only from its button"),
    ],
)
def test_a_bad_request(moderator, path, status, says):
    assert_page(moderator.get(path), status, says)


@pytest.mark.parametrize(
    ("error", "status", "says"), [(OperationalError, 503, "busy"), (KeyError, 500, "went wrong")]
)
def test_a_failure(moderator, monkeypatch, error, status, says):
    monkeypatch.setattr(PlayerAdmin, "get_queryset", raising(error))
    assert_page(moderator.get("games/player/"), status, says)


def test_a_wrong_host_and_too_many_requests(moderator, monkeypatch, settings):
    settings.ALLOWED_HOSTS = ["testserver"]
    assert_page(moderator.get("", headers={"Host": "other.test"}), 400, "ALLOWED_HOSTS")
    slow_down = Refused("throttled", "Slow down.", retry_after=3)
    monkeypatch.setattr(type(limits.WITHOUT_TOKEN), "charge_request", raising(slow_down))
    last = moderator.get("")
    assert_page(last, 429, "Too Many Requests")
    assert last.headers["Retry-After"] == "3"


def test_the_answer_that_a_busy_server_keeps_ready():
    language = answers.language_in(b"")
    page, problem = (answers.refusal(BUSY, language, admin) for admin in (True, False))
    assert (page.body[:9], problem.body[:1]) == (b"<!doctype", b"{")
