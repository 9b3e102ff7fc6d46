import re
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry

from games import migrations, names
from games.admin import search, word_search
from games.models import BlockedWord
from games.names import blocklist
from tests.support.clients import ok, refused


def test_a_word_with_symbols_blocks_itself_and_no_letter_of_it(moderator, visitor):
    BlockedWord.objects.all().delete()
    moderator.submit("games/blockedword/add/", word="a$$")
    assert BlockedWord.objects.get().word == "a$$"
    visitor.new_player("Just A Guy")
    assert refused(visitor.post("/players", {"name": "Big A$$"})) == (400, "invalid")


def test_a_moderator_finds_a_name_by_any_part_and_lists_who_holds_a_word(moderator, visitor):
    for name in ("Big Turd", "bigturd99", "7 u r d", "Тürd", "Saturday", "Alice"):
        visitor.new_player(name)
    assert moderator.rows("games/player/", q="TURD") == ["Big Turd", "bigturd99", "Saturday"]
    assert moderator.rows("games/player/", q="%") == []

    saved = moderator.post("games/blockedword/add/", data={"word": "turd"}).text
    word_id = re.search(r'stay until you reset them. <a href="[^"]*holding=(\d+)', saved)[1]
    found = moderator.rows("games/player/", holding=word_id)
    assert sorted(found) == ["7 u r d", "Big Turd", "bigturd99", "Тürd"]


def test_match_anywhere_decides_whether_a_word_is_found_inside_others(moderator, visitor):
    alice = visitor.new_player("Sturdy")
    moderator.submit("games/blockedword/add/", word="turd")
    word = BlockedWord.objects.get(word="turd")
    for ticked, status, holders in [({"anywhere": "on"}, 400, ["Sturdy"]), ({}, 201, [])]:
        moderator.submit(f"games/blockedword/{word.id}/change/", word="turd", **ticked)
        assert moderator.rows("games/player/", holding=word.id) == holders
        for route in ("/players", "/leagues"):
            assert alice.post(route, {"name": "Saturday"}).status_code == status


@pytest.mark.parametrize(
    ("typed", "told", "stored"),
    [
        ("idiot, moron", "That is a list", []),
        ("idiot*", "no wildcards or patterns", []),
        ("idiot moron", "is one phrase", ["idiot moron"]),
        ("id*t", "match only themselves", ["id*t"]),
    ],
)
def test_a_list_or_a_wildcard_is_never_stored_in_silence(moderator, typed, told, stored):
    assert told in moderator.submit("games/blockedword/add/", word=typed)
    assert [each.word for each in BlockedWord.objects.filter(word__startswith="id")] == stored


def test_the_log_has_a_word_as_it_is_stored(moderator):
    moderator.submit("games/blockedword/add/", word="Turd!")
    page = f"games/blockedword/{BlockedWord.objects.get(word='turd').id}/change/"
    for typed in ("TURD", "Big-Turd"):
        moderator.submit(page, word=typed)
    assert [(e.object_repr, e.get_change_message()) for e in LogEntry.objects.order_by("id")] == [
        ("turd", "Added."),
        ("turd", "No fields changed."),
        ("big turd", "Changed word from “turd” to “big turd”."),
    ]


def test_holders_are_listed_whatever_their_script_and_whoever_else_is_there(moderator, visitor):
    names = {"كلب": "كـلـب", "笨蛋": "笨 蛋", "capullón": "CAPULLON", "sss5t": "5" * 23 + "t"}
    for name in (*names.values(), "5" * 24, "*" * 24):
        visitor.new_player(name)
    for word, name in names.items():
        holding = BlockedWord.objects.create(word=word).id
        assert moderator.rows("games/player/", holding=holding) == [name]


def test_a_new_server_refuses_slurs_and_oaths_in_each_language(visitor):
    for name in ("N1gger", "faggot99", "HijoDePuta", "Maricon", "傻 逼", "黑鬼"):
        assert refused(visitor.post("/players", {"name": name})) == (400, "invalid")
    for name in (
        "Who're You",
        "Wang Shi T.",
        "Niger",
        "Kike García",
        "Computadora",
        "曹操",
        "Spicer",
    ):
        visitor.new_player(name)
    for word in BlockedWord.objects.values_list("word", flat=True):
        assert blocklist.as_stored(word) == word


def test_an_upgrade_leaves_an_operators_words_as_they_made_them(moderator):
    (path,) = Path(migrations.__file__).parent.glob("*_default_blocked_words.py")
    upgrade = import_module(f"games.migrations.{path.stem}").block

    def words():
        return dict(BlockedWord.objects.values_list("word", "anywhere"))

    BlockedWord.objects.exclude(word__in=["ass", "shit", "puta"]).delete()
    BlockedWord.objects.create(word="mierda", anywhere=True)
    for word in BlockedWord.objects.filter(word__in=["shit", "puta"]):
        moderator.submit(f"games/blockedword/{word.id}/delete/", post="yes")
    upgrade(apps, None)
    expected = {"ass": False, "mierda": True, "傻逼": False, "shit": None, "puta": None}
    assert {word: words().get(word) for word in expected} == expected

    BlockedWord.objects.all().delete()
    upgrade(apps, None)
    assert words() == {}


def test_a_search_that_too_many_match_keeps_to_the_start(moderator, alice, carol, monkeypatch):
    monkeypatch.setattr(search, "MOST_FOUND_INSIDE", 1)
    assert moderator.rows("games/player/", q="c") == ["Carol"]
    assert "only those that start" in moderator.read("games/player/", q="c")


def test_a_list_of_holders_says_when_it_is_not_whole(moderator, alice, bob, monkeypatch):
    word = BlockedWord.objects.create(word="alice")
    assert "only some" not in moderator.read("games/player/", holding=word.id)
    monkeypatch.setattr(word_search, "MOST_EXAMINED", 1)
    assert "only some" in moderator.read("games/player/", holding=word.id)


def test_a_made_up_name_holds_no_blocked_word(moderator, alice, visitor):
    BlockedWord.objects.bulk_create(BlockedWord(word=each.lower()) for each in names._MOODS[1:])
    moderator.take("games/player/reset-name", alice.id)
    for player in (alice, visitor.new_player()):
        assert ok(player.get("/players/me"))["name"].startswith("Bold ")
    BlockedWord.objects.create(word="bold")
    assert ok(visitor.new_player().get("/players/me"))["name"].isdigit()


def test_a_double_click_resets_a_name_once(moderator, alice):
    path = f"games/player/reset-name/?id={alice.id}"
    seen = re.findall(r'name="seen" value="(\w+)"', moderator.get(path).text)
    moderator.submit(path, seen=seen)
    name = ok(alice.get("/players/me"))["name"]
    assert "changed since you looked" in moderator.submit(path, seen=seen)
    assert (ok(alice.get("/players/me"))["name"], LogEntry.objects.count()) == (name, 1)
