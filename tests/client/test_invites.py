"""Codes and links, after keyboards and chat apps have had their way with them."""

from tests.support.clients import full_width, ok

ENDINGS = (".", ")", "/", "?utm_source=chat", " see you at 8!", "。", "%", "/.")


def test_a_link_opens_its_table_whatever_is_on_its_end(new_tab, ann):
    url, tab = ann.create(open_seats=1)["invite"]["url"], new_tab()
    for link in (*(url + ending for ending in ENDINGS), url.replace("#", "%23")):
        tab.visit("/#/settings").sees("Played before?")
        tab.visit(link).sees("Ann's table")
    tab.press("Take a seat")
    assert tab.game["you"]["seat"] == 1


def test_the_code_box_takes_a_code_a_link_or_a_message(new_tab, ann):
    invite, tab = ann.create(open_seats=1)["invite"], new_tab()
    code, url = invite["code"], invite["url"]
    for typed in (full_width(code), f"{code}.", f"{url}/", f"Play? ({url}?utm_source=chat) at 8/9"):
        tab.visit("/#/friends").enter("Invite code", typed)
        tab.press("Find table")
        tab.sees("Ann's table")


def test_the_code_box_says_so_when_there_is_no_code(new_tab):
    for typed in ("..", "/", " ", "%"):
        tab = new_tab().visit("/#/friends")
        tab.enter("Invite code", typed)
        tab.press("Find table")
        tab.sees("No table has that invite code.")


def test_a_daily_link_and_a_leagues_open_whatever_is_on_their_ends(new_tab, ann):
    day, tab = ok(ann.get("/daily/today")), new_tab()
    links = {day["you"]["share_url"]: "Deal me in", ann.found()["url"]: "Night Shift"}
    for url, landmark in links.items():
        for link in (*(url + ending for ending in (*ENDINGS, "-")), url.replace("#", "%23") + "."):
            tab.visit("/#/nowhere").sees("Nothing under this cup")
            tab.visit(link).sees(landmark)
