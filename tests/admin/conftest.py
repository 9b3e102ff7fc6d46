"""The staff: an operator, who is a superuser, and a moderator."""

import html
import re

import httpx
import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from daily.models import Attempt

CSRF_TOKEN = "x" * 32


class Browser(httpx.Client):
    """Not Django's test client, whose requests would make later API calls close the database."""

    def __init__(self, application, user=None, address="127.0.0.1"):
        super().__init__(
            transport=httpx.WSGITransport(application, remote_addr=address),
            base_url="http://testserver/admin/",
            headers={"X-CSRFToken": CSRF_TOKEN},
            cookies={"csrftoken": CSRF_TOKEN},
            follow_redirects=True,
        )
        self.user = user
        if user:
            client = Client()
            client.force_login(user)
            self.cookies["sessionid"] = client.session.session_key

    def read(self, path, **params):
        """The text of a page that must open."""
        return self._text(self.get(path, params=params or None))

    def submit(self, path, **fields):
        """The text of the page that answers a form."""
        return self._text(self.post(path, data=fields))

    def take(self, action, *ids, reason=""):
        return self.submit(f"{action}/?{httpx.QueryParams(id=ids)}", reason=reason)

    def rows(self, path, **params):
        """The first column of a list, through all its pages."""
        found, response = [], self.get(path, params=params or None)
        while True:
            assert (response.status_code, response.history) == (200, [])
            found += re.findall(r'<th class="field-[^>]*><a [^>]*>(.*?)</a>', response.text)
            if not (more := re.search(r'href="([^"]*)" rel="next"', response.text)):
                return found
            response = self.get(path + html.unescape(more[1]))

    @staticmethod
    def _text(response):
        assert response.status_code == 200, response.url
        assert response.url.path != "/admin/login/"
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


@pytest.fixture
def browser_of(db, application, seeds, clock):
    return lambda user=None, **options: Browser(application, user, **options)


@pytest.fixture
def operator(browser_of):
    return browser_of(User.objects.create_superuser("olive"))


@pytest.fixture
def moderator(browser_of):
    user = User.objects.create_user("mona", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return browser_of(user)


@pytest.fixture
def result(alice):
    """Alice has played today's game to its end."""
    return Attempt.objects.get(game=alice.play_out(alice.attempt())["id"])
