import html
import re

import pytest
from django.contrib.admin.models import LogEntry

from daily.models import Attempt
from games.models import BlockedWord, Player
from tests.support.clients import ok, refused


def on_the_board(visitor):
    return [entry["name"] for entry in ok(visitor.get("/daily/today/leaderboard"))["results"]]


def logged():
    entries = LogEntry.objects.order_by("id")
    return [(e.user.username, e.object_repr, e.get_change_message()) for e in entries]


def test_a_ban_shuts_a_player_out_until_it_is_lifted(moderator, visitor, alice, result):
    moderator.take("games/player/ban", alice.id, reason="Abuse")
    assert refused(alice.get("/players/me")) == (403, "banned")
    assert on_the_board(visitor) == []
    assert "Player banned" in moderator.read("daily/attempt/")

    moderator.take("games/player/unban", alice.id)
    assert on_the_board(alice) == ["Alice"]
    assert logged() == [("mona", "Alice", "Banned: Abuse"), ("mona", "Alice", "Unbanned")]


def test_a_reset_logs_the_name_that_earned_it(moderator, alice):
    moderator.take("games/player/reset-name", alice.id)
    assert ok(alice.get("/players/me"))["name"] != "Alice"
    assert logged() == [("mona", "Alice", "Name reset")]


def test_an_action_passes_over_rows_it_does_not_apply_to(moderator, alice, bob):
    moderator.take("games/player/ban", alice.id)
    page = moderator.take("games/player/ban", alice.id, bob.id)
    assert "Banned: Bob “Ban” has been done already, or does not apply: Alice" in page
    Player.objects.filter(id=alice.id).update(name=None)
    assert "does not apply" in moderator.take("games/player/reset-name", alice.id)
    assert [name for _, name, _ in logged()] == ["Alice", "Bob"]


@pytest.mark.parametrize("standing", ["Deleted", "Banned and deleted"])
def test_a_deleted_player_is_offered_no_action(operator, alice, standing):
    if "Banned" in standing:
        operator.take("games/player/ban", alice.id)
    operator.take("games/player/erase", alice.id)
    page = f"games/player/{alice.id}/change/"
    assert 'class="button"' not in operator.get(page).text
    assert f"Standing {standing}" in operator.read(page)


def test_an_unban_does_not_lift_a_later_ban(moderator, alice, clock):
    moderator.take("games/player/ban", alice.id)
    page = moderator.get(f"games/player/{alice.id}/change/").text
    stale = html.unescape(re.search(r'"/admin/([^"]*)">Unban', page)[1])
    moderator.submit(stale)
    clock.shift(60)
    moderator.take("games/player/ban", alice.id)
    assert "changed since you looked: Alice" in moderator.submit(stale)
    assert refused(alice.get("/players/me")) == (403, "banned")


def test_a_list_asks_first_and_acts_only_on_the_ticked_rows(moderator, alice, bob):
    action = {"action": "ban", "index": 0, "select_across": 1, "_selected_action": alice.id}
    question = moderator.post("games/player/?q=a", data=action)
    assert logged() == []
    answer = moderator.post(question.url)
    assert answer.url.raw_path == b"/admin/games/player/?q=a"
    assert moderator.rows("games/player/", standing="banned") == ["Alice"]


def test_an_action_never_leads_off_the_site(moderator, alice):
    path = f"games/player/ban/?id={alice.id}&next=//elsewhere.test/"
    answer = moderator.post(path, follow_redirects=False)
    assert answer.headers["location"] == "/admin/games/player/"


def test_a_result_is_disqualified_and_restored_with_a_reason(moderator, visitor, result):
    for action, reason, board in [("disqualify", "Scouted", []), ("restore", "Appeal", ["Alice"])]:
        path = f"daily/attempt/{action}"
        assert "required" in moderator.take(path, result.id, reason="  ")
        assert "at most 200" in moderator.take(path, result.id, reason="x" * 201)
        assert on_the_board(visitor) != board
        moderator.take(path, result.id, reason=reason)
        assert on_the_board(visitor) == board
    assert [message for *_, message in logged()] == ["Disqualified: Scouted", "Restored: Appeal"]


def test_a_results_reason_says_which_decision_it_was_given_for(moderator, result):
    page = f"daily/attempt/{result.id}/change/"
    assert "Reason" not in moderator.read(page)
    for action, label, reason, undoing in [
        ("disqualify", "Reason for disqualifying", "Scouted", "restore"),
        ("restore", "Reason for restoring", "Appeal", "disqualify"),
    ]:
        moderator.take(f"daily/attempt/{action}", result.id, reason=reason)
        assert f"{label} {reason}" in moderator.read(page)
        assert f"{label}: {reason}" in moderator.read(f"daily/attempt/{undoing}/", id=result.id)


def test_an_attempt_disqualified_in_play_never_reaches_the_board(moderator, alice):
    game = alice.attempt()
    moderator.take("daily/attempt/disqualify", Attempt.objects.get().id, reason="Scouted")
    alice.resign(game)
    assert on_the_board(alice) == []


def test_a_blocked_word_refuses_whole_words_until_it_is_removed(moderator, visitor):
    moderator.submit("games/blockedword/add/", word=" SAND ")
    assert refused(visitor.post("/players", {"name": "Mr Sand"})) == (400, "invalid")
    visitor.new_player("Cassandra")
    word = BlockedWord.objects.get(word="sand")
    moderator.submit(f"games/blockedword/{word.id}/delete/", post="yes")
    visitor.new_player("Mr Sand")
    page = moderator.read("admin/logentry/")
    assert page.index("mona Blocked word sand Deleted.") < page.index("sand Added.")


@pytest.mark.parametrize(
    ("word", "complaint"),
    [("ASS", "already exists"), ("?!", "at least one letter"), ("㍿" * 30, "too long")],
)
def test_a_bad_blocked_word_is_refused(moderator, word, complaint):
    assert complaint in moderator.submit("games/blockedword/add/", word=word)


def test_a_moderator_reads_only_the_log_of_moderation(moderator, operator, alice):
    operator.submit("auth/group/add/", name="Night shift")
    operator.take("games/player/ban", alice.id, reason="Abuse")
    assert "Night shift" in operator.read("admin/logentry/", user__id__exact=operator.user.id)
    page = moderator.read("admin/logentry/")
    assert "olive Player Alice Banned: Abuse" in page
    assert "Night shift" not in page
    hidden = LogEntry.objects.get(object_repr="Night shift")
    assert moderator.get(f"admin/logentry/{hidden.id}/change/").status_code == 404
