"""Hand-written statements keep the ways of Django's own, on whichever database."""

import datetime as dt

import pytest
from django.db import IntegrityError, OperationalError, ProgrammingError, connection, transaction

from games.models import InboxChange

pytestmark = pytest.mark.django_db

ADD = "INSERT INTO games_inboxchange (id, player, at) VALUES (%s, %s, %s)"
PLAYER, AT = "0" * 32, "2027-03-10 12:00:00"


def test_one_statement_takes_parameters_of_changing_types():
    values = [1, None, 2**40, 1]
    statement = "SELECT CAST(%s AS bigint)"
    assert [connection.fetch(statement, [each]) for each in values] == [[(v,)] for v in values]


def test_a_refusal_is_djangos_error_and_the_statement_outlasts_the_rollback():
    assert connection.fetch(ADD, [1, PLAYER, AT]) == []
    with pytest.raises(IntegrityError), transaction.atomic():
        connection.fetch(ADD, [1, PLAYER, AT])
    connection.fetch(ADD, [2, PLAYER, AT])
    assert InboxChange.objects.get(id=2).at == dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC)


def test_a_statement_that_could_not_be_prepared_is_tried_again():
    with pytest.raises((ProgrammingError, OperationalError)), transaction.atomic():
        connection.fetch("SELECT n FROM later", [])
    connection.cursor().execute("CREATE TABLE later AS SELECT 7 AS n")
    assert connection.fetch("SELECT n FROM later", []) == [(7,)]


def test_the_first_statement_of_a_transaction_is_rolled_back_with_it(on_either):
    script = f"""
from django.db import connection, transaction
with transaction.atomic():
    connection.fetch({ADD!r}, [1, {PLAYER!r}, {AT!r}])
    transaction.set_rollback(True)
connection.fetch({ADD!r}, [2, {PLAYER!r}, {AT!r}])"""
    on_either.run("shell", "-v0", "-c", script).check_returncode()
    assert on_either.sql("SELECT id FROM games_inboxchange") == [(2,)]
