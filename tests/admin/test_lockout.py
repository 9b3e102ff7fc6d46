import datetime as dt

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

PASSWORD = "a long enough password"


@pytest.fixture
def log_in(browser_of, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    User.objects.create_superuser("olive", password=PASSWORD)

    def attempt(password, username="olive", address="192.0.2.1", **options):
        form = {"username": username, "password": password}
        browser = browser_of(address=address)
        return browser.post("login/?next=/admin/", data=form, follow_redirects=False, **options)

    return attempt


@pytest.fixture
def locked_out(log_in):
    assert [log_in("wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]


def test_a_new_server_has_no_user(db):
    assert not User.objects.exists()


def test_five_failures_lock_out_even_the_right_password(log_in, locked_out):
    answer = log_in(PASSWORD)
    assert (answer.status_code, answer.headers["retry-after"]) == (429, "900")
    assert "locked for up to 15 minutes" in answer.text
    assert "sessionid" not in answer.cookies


def test_a_stranger_cannot_lock_out_another_address(log_in, locked_out):
    assert log_in(PASSWORD, address="192.0.2.2").status_code == 302


def test_new_usernames_forged_headers_and_a_good_login_buy_no_more_guesses(log_in):
    for guess in range(4):
        forged = {"X-Forwarded-For": f"198.51.100.{guess}", "User-Agent": str(guess)}
        log_in("wrong", username=f"user{guess}", headers=forged)
    assert log_in(PASSWORD).status_code == 302
    assert log_in("wrong").status_code == 429


def test_the_lock_lifts_by_itself_however_often_it_is_tried(log_in, locked_out, clock):
    clock.shift(dt.timedelta(minutes=10))
    assert log_in("wrong").status_code == 429
    clock.shift(dt.timedelta(minutes=6))
    assert log_in(PASSWORD).status_code == 302


def test_an_operator_lifts_the_lock(log_in, locked_out):
    call_command("axes_reset_ip", "192.0.2.1")
    assert log_in(PASSWORD).status_code == 302
