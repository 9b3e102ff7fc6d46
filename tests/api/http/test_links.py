import pytest

from tests.support.clients import ok

ENDINGS = (
    ".",
    ")",
    "/",
    "!?",
    ").",
    "%22",
    "。",
    "?utm_source=x",
    ".?a=1&b=2",
    ",&fbclid=x",
    " at 8",
)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_sheets_link_opens_the_same_sheet_whatever_is_on_its_end(alice, visitor, lang):
    for preset in ("dudo", "one-set"):
        game = alice.create(preset=preset)
        url = ok(alice.get(f"/games/{game['id']}", lang=lang))["sheet_url"]
        sheet = visitor.get(url).text
        assert f'lang="{lang}"' in sheet
        for link in (*(url + ending for ending in ENDINGS), url.replace("&", "&amp;")):
            assert visitor.get(link).text == sheet, link


def test_a_wrong_value_in_a_sheets_link_is_still_refused(visitor):
    for dice in ("3.5", "-3", "three", "."):
        assert visitor.get("/rules/sheet", game="standard", dice=dice).status_code == 400


def test_a_presets_sheet_opens_whatever_is_on_the_end_of_its_link(visitor):
    url = "/presets/dudo/sheet"
    for link in (f"{url}.", f"{url})", f"{url}.?utm_source=x", f"{url}?utm_source=x"):
        assert visitor.request("GET", link, follow_redirects=True).text == visitor.get(url).text
    assert visitor.get(f"{url}?lang=es).").text == visitor.get(url, lang="es").text
