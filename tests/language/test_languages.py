"""`lang`, and the `params` and `cause` that let a client write its own sentences."""

import re

import pytest

from games.bots.coach import phrases
from games.errors import try_again
from games.language import catalogues, say
from games.models import Preset
from tests.support.clients import any_move, ok

NO_TOKEN = {"es": "Envía un token", "en": "Send a token"}


@pytest.mark.parametrize(
    ("query", "tag"),
    [
        *((f"lang={asked}", "es") for asked in ("es", "ES", "es-CL", "es_cl", "es-419", "+es%20")),
        *((f"lang={asked}", "en") for asked in ("", "en-GB", "xx", "est", "-", "../es", "%ff%00")),
        ("lang=en&limit=1&lang=es", "es"),
        ("slang=es", "en"),
        ("lang=" + "es-" * 5000, "es"),
    ],
    ids=lambda value: value[:24],
)
def test_lang_chooses_the_language_and_accept_language_does_not(visitor, alice, query, tag):
    other = {"Accept-Language": "es" if tag == "en" else "en"}
    refusal, answer = (who.request("GET", f"/games?{query}", other) for who in (visitor, alice))
    assert refusal.json()["detail"].startswith(NO_TOKEN[tag])
    assert refusal.headers["Content-Language"] == answer.headers["Content-Language"] == tag
    assert answer.status_code == 200


@pytest.fixture
def many_languages(tmp_path, monkeypatch):
    for name in ("zh_Hans", "pt", "pt_PT", "fr_CA", "en_GB", "he", "sr_Latn"):
        (folder := tmp_path / name / "LC_MESSAGES").mkdir(parents=True)
        (folder / "messages.po").write_text('msgid "Print"\nmsgstr "?"\n')
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogues.paths.cache_clear()
    yield
    catalogues.paths.cache_clear()


@pytest.mark.parametrize(
    ("tag", "asked"),
    [
        (
            "zh-Hans",
            "zh zh-CN ZH_cn zh-SG zh-Hans-HK zh-hans cmn-CN zh_CN.UTF-8 zh-CN-u-nu-hanidec",
        ),
        ("en", "zh-TW zh-HK zh-MO zh-Hant zh-Hant-CN sr sr-RS en en-AU und"),
        ("pt", "pt pt-BR pt-AO"),
        ("pt-PT", "pt-PT pt-Latn-PT"),
        ("fr-CA", "fr fr-BE"),
        ("en-GB", "en-GB"),
        ("he", "he-IL iw"),
        ("sr-Latn", "sr-ME sr-Latn-RS"),
    ],
)
def test_a_tag_finds_its_catalogue_by_its_likely_subtags(many_languages, tag, asked):
    found = {each: catalogues.asked_in(f"lang={each}").tag for each in asked.split()}
    assert found == dict.fromkeys(asked.split(), tag)


def test_a_sheet_runs_the_way_that_its_language_does(many_languages, visitor):
    assert '<html lang="he" dir="rtl">' in visitor.get("/presets/zhai/sheet", lang="he").text


def test_an_illegal_bid_names_its_values_in_both_languages(alice, seeds):
    seeds.append(bytes(range(32)))
    game = alice.create(preset="dudo", bots=["normal"] * 5, rules={"dice": 6})
    standing = game["round"]["bids"][-1]
    bid = {"version": game["version"], "count": standing["count"], "face": standing["face"]}
    english, spanish = (
        alice.post(f"/games/{game['id']}/bids?lang={lang}", bid).json() for lang in ("en", "es")
    )
    assert english["params"] == spanish["params"]
    assert (english["params"]["standing_count"], english["params"]["standing_face"]) == (
        standing["count"],
        standing["face"],
    )
    assert {"lowest_count", "lowest_face", "need_any_face", "need_ones"} <= set(english["params"])
    assert (spanish["title"], spanish["reason"]) == ("Contenido no procesable", "not_a_raise")
    assert "o más ases" in spanish["detail"]


@pytest.mark.parametrize(
    ("path", "body", "field", "cause", "params"),
    [
        ("/players", {"name": "x" * 25}, "name", "too_long", {"max": 24}),
        ("/players", {"name": "a\nb"}, "name", "bad_characters", {}),
        ("/players", {"name": "a\0b"}, "name", "bad_characters", {}),
        ("/players", {"name": "shit"}, "name", "blocked_word", {}),
        ("/players", {"name": 7}, "name", "wrong_type", {}),
        ("/tokens", {}, "code", "required", {}),
        ("/tokens", {"code": " "}, "code", "blank", {}),
        ("/games", [], None, "wrong_type", {}),
        ("/games", {"my_typo": 1}, "my_typo", "unknown_field", {}),
        ("/games", {"preset": "x" * 51}, "preset", "too_long", {"max": 50}),
        ("/games", {"preset": "{0}"}, "preset", "not_found", {"preset": "{0}"}),
        ("/games", {"open_seats": 6}, "open_seats", "too_large", {"max": 5}),
        ("/games", {"rules": {"dice": 0}}, "rules.dice", "too_small", {"min": 1}),
        ("/games", {"rules": {"counters": 2}}, "rules.counters", "not_in_this_game", {}),
        ("/games", {"turn_seconds": 3}, "turn_seconds", "too_small", {"min": 5, "off": 0}),
        ("/games", {"bots": ["easy"] * 6}, "bots", "too_many", {"max": 5}),
        ("/games", {"bots": []}, "bots", "too_few_seats", {"min": 2, "max": 6, "seats": 1}),
        (
            *("/games", {"bots": ["hard"]}, "bots", "not_a_choice"),
            {"choices": ["easy", "normal", "sharp", "master"]},
        ),
    ],
)
def test_a_wrong_field_has_a_cause_and_params_and_no_raw_name(
    alice, path, body, field, cause, params
):
    problem = alice.post(path, body).json()
    (error,) = problem["errors"]
    assert (error["field"], error["cause"], error["params"]) == (field, cause, params)
    assert (problem["detail"], problem["cause"], problem["params"]) == (
        error["detail"],
        cause,
        params,
    )
    assert "_" not in problem["detail"]
    assert not problem["detail"].startswith(f"{field}:")


def test_a_built_in_preset_is_translated_until_the_operator_rewords_it(visitor):
    Preset.objects.filter(slug="classic").update(description="Ours")
    Preset.objects.filter(slug="loose").update(name="Strict")
    first = ok(visitor.get("/presets", lang="es", limit=3))
    listed = first["results"] + ok(visitor.get(first["next"]))["results"]
    assert [preset["name"] for preset in listed[:6]] == [
        "Clásico", "Sin comodines", "Estricto", "Strict", "Dudo", "Mostrar y relanzar",
    ]  # fmt: skip
    assert listed[0]["description"] == "Ours"
    assert "palifico" in listed[4]["description"]
    assert ok(visitor.get("/presets/classic"))["name"] == "Classic"


def test_a_sheet_that_was_read_follows_its_presets_rewording(visitor):
    assert "Dados Mentirosos: Estricto" in visitor.get("/presets/strict/sheet", lang="es").text
    Preset.objects.filter(slug="strict").update(name="<Ours>")
    assert "Mentirosos: &lt;Ours&gt;" in visitor.get("/presets/strict/sheet", lang="es").text
    assert "Dice: &lt;Ours&gt;" in visitor.get("/presets/strict/sheet").text


def test_a_games_sheet_is_in_the_language_that_the_game_was_read_in(visitor, alice):
    game = alice.create(preset="dudo")
    sheet = visitor.get(ok(alice.get(f"/games/{game['id']}", lang="ES-cl"))["sheet_url"])
    assert sheet.headers["Content-Language"] == "es"
    for words in (
        '<html lang="es" dir="ltr">',
        "<b>dudo</b>",
        "<b>calzo</b>",
        "tres ases",
        "palifico",
    ):
        assert words in sheet.text
    assert "lang=" not in alice.game(game)["sheet_url"]


# Western punctuation, or a space beside Chinese punctuation.
NOT_CHINESE = re.compile(r"[,.:;!?()]|[，。：；、] | [，。：；、]")


@pytest.mark.parametrize("asked", ["zh", "zh-CN", "zh-SG", "zh-Hans-CN"])
def test_the_bar_games_sheet_has_the_bars_words(visitor, asked):
    sheet = visitor.get("/presets/zhai/sheet", lang=asked)
    assert sheet.headers["Content-Language"] == "zh-Hans"
    for words in ('<html lang="zh-Hans" dir="ltr">', "大话骰", "<b>斋</b>", "“飞”", "<b>开</b>"):
        assert words in sheet.text


@pytest.mark.parametrize("preset", ["zhai", "difference", "poker-duel"])
def test_sentences_made_of_parts_are_punctuated_as_chinese(alice, seeds, rng, preset):
    seeds.append(bytes(range(32)))
    game = alice.create(preset=preset)
    path, said = f"/games/{game['id']}", []
    while game["status"] == "playing":
        said.append(ok(alice.get(f"{path}/hint", lang="zh-CN"))["why"])
        game = ok(alice.send(game, *any_move(game, rng)))["game"]
    said += [move["why"] for move in ok(alice.get(f"{path}/review", lang="zh-CN"))["moves"]]
    assert [why for why in said if NOT_CHINESE.search(why) or not why.endswith("。")] == []


def test_a_list_of_dice_takes_its_languages_commas():
    held = phrases.dice([5, 2, 4, 4])
    assert held == "one 2, two 4s and one 5"
    assert catalogues.asked_in("lang=zh").render(held) == "一个2、两个4和一个5"


def test_a_review_that_was_worked_out_once_is_read_in_either_language(alice):
    path = f"/games/{alice.play_out(alice.create(rules={'dice': 1}))['id']}/review"
    for lang, words in (("es", "[Aa]puesta|Apostar"), ("en", "bid")) * 2:
        assert re.search(words, ok(alice.get(path, lang=lang))["moves"][0]["why"])


def test_pages_that_stay_english_say_so(visitor):
    for path in ("/api/schema", "/api/docs"):
        assert visitor.http.get(f"{path}?lang=es").headers["Content-Language"] == "en"
    assert "Log in" in visitor.http.get("/admin/login/?lang=es").text


@pytest.mark.parametrize(
    ("wait", "english", "spanish", "chinese"),
    [
        (59, "59 seconds", "59 segundos", "59秒"),
        (60, "1 minute", "1 minuto", "1分钟"),
        (597, "10 minutes", "10 minutos", "10分钟"),
        (7201, "3 hours", "3 horas", "3小时"),
    ],
)
def test_a_wait_is_rounded_up_in_words_and_exact_as_data(wait, english, spanish, chinese):
    refusal = try_again(say("Too many requests."), wait)
    assert refusal.detail == f"Too many requests. Try again in {english}."
    assert f" {spanish}." in catalogues.asked_in("lang=es").render(refusal.detail)
    assert chinese in catalogues.asked_in("lang=zh").render(refusal.detail)
    assert (refusal.detail.params, refusal.retry_after) == ({"wait": wait}, wait)
