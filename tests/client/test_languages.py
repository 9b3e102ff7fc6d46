"""The web client in other languages than English."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.client.catalogues import pseudo_language
from tests.client.tab import two_at_a_table
from tests.client.tour import WALKS, Tour

# Everything that a player could have read or heard, however briefly, and all the API's answers.
LISTEN = """{
    window.said = new Set();
    window.answers = [];
    const listen = () => {
        if (document.documentElement.lang === "en") return;
        const texts = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            const { data, parentElement } = texts.currentNode;
            if (!parentElement.closest("script, noscript, kbd, code, .code")) said.add(data);
        }
        for (const name of ["aria-label", "title", "placeholder", "alt", "download"]) {
            const bearers = document.querySelectorAll(`[${name}]`);
            for (const element of bearers) said.add(element.getAttribute(name));
        }
    };
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(listen).observe(document, everything);
    const { parse } = JSON, { json } = Response.prototype;
    const keep = (answer) => (answers.push(answer), answer);
    JSON.parse = (text) => (text?.includes('"version"') ? keep(parse(text)) : parse(text));
    Response.prototype.json = function () {
        return this.url.includes("/api/") ? json.call(this).then(keep) : json.call(this);
    };
}"""
PREFER = """(value) => {
    Object.defineProperty(navigator, "languages", { value, configurable: true });
    dispatchEvent(new HashChangeEvent("hashchange"));
}"""
SERVERS_WORDS = {"name", "label", "description", "detail", "why", "share", "share_url"}
NO_WORDS = {"English", "Español", "ABCD-EFGH-JKMN", "ABCD-EFGH-"}


def servers_words(answer):
    items = answer.items() if isinstance(answer, dict) else enumerate(answer)
    for field, value in items:
        if isinstance(value, dict | list):
            yield from servers_words(value)
        elif field in SERVERS_WORDS and value:
            yield value


def offer_language(tab, code, sentences):
    files = {}
    for key, entry in sentences.items():
        file, _, name = key.partition(".")
        files.setdefault(file, {})[name] = entry
    offer = json.dumps({"name": "⁂", "files": {file: f"/{code}/{file}" for file in files}})

    tab.offers = offers = f'{getattr(tab, "offers", "")}"{code}": {offer}, '

    def add_to_page(route):
        page = route.fetch()
        listed = page.text().replace('"languages": {', f'"languages": {{{offers}')
        route.fulfill(response=page, body=listed)

    tab.context.route(f"{tab.server.url}/", add_to_page)
    tab.context.route(
        f"**/{code}/*", lambda route: route.fulfill(json=files[route.request.url.split("/")[-1]])
    )


@pytest.mark.parametrize("walk", WALKS)
def test_no_sentence_is_outside_the_catalogues(new_tab, deployment, server, walk):
    sentences = pseudo_language()

    def disguised_tab(player):
        tab = new_tab(player, locale="el")
        offer_language(tab, "el", sentences)
        tab.context.add_init_script(LISTEN)
        return tab

    def check(tab, screen):
        said, answers = tab.page.evaluate("[[...said], answers]")
        known = sorted({*servers_words(answers), *NO_WORDS}, key=len, reverse=True)
        theirs = re.compile("|".join(map(re.escape, known)))
        assert len(said) > 5, screen
        assert [text for text in said if re.search("[A-Za-z]", theirs.sub("", text))] == [], screen

    walk(Tour(disguised_tab, deployment, server, sentences, check))


def test_the_browsers_language_reaches_every_request_and_sheet(new_tab, ann, ben):
    mover, _, game = two_at_a_table(ann, ben)
    tab, asked = new_tab(mover, locale="es-CL"), []
    tab.page.on("request", lambda request: asked.append(request.url))
    with tab.page.expect_request("**/stream?*"):
        tab.sit(game)
    tab.press("Apostar")
    tab.sees("Apuestas un dos.", ".log")
    expect(tab.page.locator("html")).to_have_attribute("lang", "es")
    sheet = tab.page.get_by_role("link", name="Reglamento").get_attribute("href")
    assert [url for url in [*asked, sheet] if "/api/" in url and url.count("lang=es") != 1] == []


def test_the_bar_game_is_played_in_its_own_words(new_tab, ann, ben):
    opener, rival, game = two_at_a_table(ann, ben, preset="zhai")
    tab = new_tab(opener, locale="zh-CN").sit(game)
    tab.press("斋")
    tab.press("叫斋")
    tab.sees("你叫两个2斋。", ".log")
    rival.send(rival.game(game), "bids", {"count": 6, "face": 5})
    tab.sees("飞了，叫六个5，1点恢复万能。", ".log")
    tab.press("开！")
    tab.sees("叫六个5，你开了。", ".log")
    lines = tab.page.locator(".log li").all_text_contents()
    assert [line for line in lines if re.search("[,.:!]|。 ", line)] == []


@pytest.mark.parametrize(
    ("locale", "labels"),
    [
        ("en", ["Day streak", "Day played", "Wins"]),
        ("es", ["Día de racha", "Día jugado", "Victorias"]),
    ],
)
def test_a_label_agrees_with_its_count(new_tab, ann, locale, labels):
    ann.resign(ann.attempt())
    page = new_tab(ann, locale=locale).visit("/#/daily").page
    for label, count in zip(labels, "110", strict=True):
        figure = page.locator(".figures div", has=page.get_by_text(label, exact=True))
        expect(figure.locator("dd")).to_have_text(count)


def test_a_choice_in_settings_overrides_the_browser_and_is_kept(new_tab):
    tab = new_tab(locale="de").visit("/#/settings")
    tab.page.get_by_role("combobox", name="Language").select_option("Español")
    expect(tab.page).to_have_title("Ajustes · Dados Mentirosos")
    tab.page.reload()
    expect(tab.button("Cómo jugar")).to_be_visible()
    tab.page.get_by_role("combobox", name="Idioma").select_option("El del navegador")
    expect(tab.button("How to play")).to_be_visible()
    expect(tab.page.locator("html")).to_have_attribute("lang", "en")


def test_english_needs_no_request_and_stands_in_for_a_lost_catalogue(new_tab):
    tab, lost = new_tab(locale="en-US"), []
    tab.page.route("**/catalogues/**", lambda route: lost.append(route.abort()))
    menu = tab.visit("/#/settings").page.get_by_role("combobox", name="Language")
    menu.wait_for()
    assert not lost
    menu.select_option("Español")
    tab.follow("Liar's Dice")
    expect(tab.button("Play")).to_be_visible()
    assert lost


def test_a_catalogue_is_found_by_its_language_and_script(new_tab):
    tab = new_tab()
    for code, direction in [("pt", "ltr"), ("pt-br", "ltr"), ("ar", "rtl")]:
        offer_language(tab, code, {"language.direction": direction})
    html = tab.visit("/#/nowhere").page.locator("html")
    for tags, code in [
        (["zh-CN"], "zh-hans"),
        (["zh-TW", "es-419"], "es"),
        (["zh"], "zh-hans"),
        (["pt-PT"], "pt"),
        (["zh-SG"], "zh-hans"),
        (["zh-HK"], "en"),
        (["zh-Hans-CN"], "zh-hans"),
        (["pt-BR"], "pt-br"),
        (["pt"], "pt"),
        (["!", "es_CL.UTF-8"], "es"),
        (["ar-EG"], "ar"),
    ]:
        tab.page.evaluate(PREFER, tags)
        expect(html).to_have_attribute("lang", code)
        expect(html).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
