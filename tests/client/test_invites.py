"""Codes and links, after keyboards and chat apps have had their way with them."""

from tests.support.clients import full_width


def test_a_link_opens_its_table_whatever_is_on_its_end(new_tab, ann):
    url, tab = ann.create(open_seats=1)["invite"]["url"], new_tab()
    endings = (".", ")", "/", "?utm_source=chat", " see you at 8!", "。", "%", "/.")
    for link in (*(url + ending for ending in endings), url.replace("#", "%23")):
        tab.visit("/#/settings").sees("Devices")
        tab.visit(link).sees("Ann invites you")
    tab.press("Take a seat")
    assert tab.game["you"]["seat"] == 1


def test_the_code_box_takes_a_code_a_link_or_a_message(new_tab, ann):
    invite, tab = ann.create(open_seats=1)["invite"], new_tab()
    code, url = invite["code"], invite["url"]
    for typed in (full_width(code), f"{code}.", f"{url}/", f"Play? ({url}?utm_source=chat) at 8/9"):
        tab.visit("/#/friends").enter("Invite code", typed)
        tab.press("Find table")
        tab.sees("Ann invites you")


def test_the_code_box_says_so_when_there_is_no_code(new_tab):
    for typed in ("..", "/", " ", "%"):
        tab = new_tab().visit("/#/friends")
        tab.enter("Invite code", typed)
        tab.press("Find table")
        tab.sees("No table has that invite code.")
