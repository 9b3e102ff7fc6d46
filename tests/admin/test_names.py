import re

from django.contrib.admin.models import LogEntry

from games import names
from games.admin import holders, search
from games.models import BlockedWord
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


def test_a_search_that_too_many_match_keeps_to_the_start(moderator, alice, carol, monkeypatch):
    monkeypatch.setattr(search, "MOST_FOUND_INSIDE", 1)
    assert moderator.rows("games/player/", q="c") == ["Carol"]
    assert "only those that start" in moderator.read("games/player/", q="c")


def test_a_list_of_holders_says_when_it_is_not_whole(moderator, alice, bob, monkeypatch):
    word = BlockedWord.objects.create(word="alice")
    assert "only some" not in moderator.read("games/player/", holding=word.id)
    monkeypatch.setattr(holders, "MOST_EXAMINED", 1)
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
