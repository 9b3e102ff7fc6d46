from urllib.parse import quote

import pytest
from django.contrib.admin.models import LogEntry

from daily.models import Attempt

LISTS = [
    *("games/player/", "games/game/", "games/preset/", "games/blockedword/"),
    *("daily/attempt/", "daily/day/", "admin/logentry/", "auth/user/", "auth/group/"),
]
PARAMETERS = ["q", "after", "player", "day", "flag", "user__id__exact", "id__regex"]
MARKUP = "<img src=x onerror=a()>"


@pytest.mark.parametrize("odd", ["\0", "('%\\ÿ\n", "9" * 30, "0000-00-00"])
def test_odd_text_is_never_a_server_error(operator, result, odd):
    text = quote(odd)
    paths = [
        *(f"{page}?{parameter}={text}" for page in LISTS for parameter in PARAMETERS),
        *(f"{page}{text}/{view}/" for page in LISTS for view in ("change", "history", "delete")),
        f"daily/day/{result.day_id}/change/?after={text}",
        f"daily/attempt/disqualify/?id={text}",
        f"daily/attempt/disqualify/?id={result.id}&next=/{text}",
        f"autocomplete/?app_label=daily&model_name=attempt&field_name=player&term={text}",
        f"r/1/{text}/",
    ]
    for path in paths:
        assert operator.get(path, follow_redirects=False).status_code < 500, path
    for page in LISTS:
        for action in ("delete_selected", "ban", "disqualify"):
            ticked = {"action": action, "index": 0, "_selected_action": odd}
            assert operator.post(page, data=ticked, follow_redirects=False).status_code < 500, page


def test_half_a_surrogate_pair_is_refused(browser_of, operator):
    utf7 = {"Content-Type": "text/plain; charset=utf-7"}
    assert operator.get("games/player/?q=%2B2AA-", headers=utf7).status_code == 400
    assert browser_of().post("login/", data={"username": "\0", "password": "x"}).status_code == 400


def test_a_name_or_a_reason_is_never_markup(operator, visitor):
    player = visitor.new_player(MARKUP)
    game = player.play_out(player.attempt())
    result = Attempt.objects.get()
    day_page = operator.get(f"daily/day/{result.day_id}/change/")
    operator.take("daily/attempt/disqualify", result.id, reason=MARKUP)
    paths = [
        *("", "games/player/", "games/game/", "daily/attempt/", "admin/logentry/"),
        f"games/player/{player.id}/change/",
        f"games/player/ban/?id={player.id}",
        f"games/game/?player={player.id}",
        f"games/game/{game['id']}/change/",
        f"daily/attempt/{result.id}/change/",
        f"daily/attempt/{result.id}/history/",
        f"admin/logentry/{LogEntry.objects.get().id}/change/",
    ]
    for response in [day_page, *map(operator.get, paths)]:
        assert "&lt;img src=x" in response.text, response.url
        assert MARKUP not in response.text, response.url
