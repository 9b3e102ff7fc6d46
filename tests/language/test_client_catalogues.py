"""The web client's catalogues against each other, and against its code."""

import json
import re
import shutil
from pathlib import Path

import pytest
from babel import Locale

from liarsdice_api import client as web_client
from tests.client.catalogues import LANGUAGES, NAMED_VALUE, entries, forms
from tests.support.deployment import ROOT

ENGLISH = entries("en")
CLIENT = web_client.CATALOGUES.parent
SCRIPTS = list(CLIENT.glob("js/**/*.js"))
SOURCES = [*SCRIPTS, *(ROOT / "liarsdice_api/templates/client").iterdir()]
CODE = "\n".join(path.read_text() for path in SOURCES)
FILES = "|".join({key.partition(".")[0] for key in ENGLISH})
# A key in quotes, or the start of one that a template literal completes. `h` takes selectors.
WHOLE = rf'(?<!\bh\()"((?:{FILES})(?:\.\w+)+)"'
BEGUN = rf"`((?:{FILES})(?:\.\w+)*)\.\$"
NAMED = {*re.findall(WHOLE, CODE), *re.findall(BEGUN, CODE)}


def stems(key):
    parts = key.split(".")
    return {".".join(parts[: length + 1]) for length in range(len(parts))}


def values_in(entry):
    return {name for form in forms(entry) for name in NAMED_VALUE.findall(form)}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_translation_has_every_sentence_with_the_same_values(language):
    translated = entries(language)
    assert translated.keys() == ENGLISH.keys()
    for key, entry in translated.items():
        assert values_in(entry) == values_in(ENGLISH[key]), key
        assert all(forms(entry)), key
        assert isinstance(entry, dict) or isinstance(ENGLISH[key], str), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_has_a_form_for_every_count(language):
    catalogue = entries(language)
    rule = Locale.parse(catalogue["language.locale"], sep="-").plural_form
    needed = {rule(count) for count in range(200)} | {"other"}
    for key, entry in catalogue.items():
        if isinstance(entry, dict):
            assert needed <= entry.keys(), key
            assert all(form in rule.tags | {"other"} or form[1:].isdigit() for form in entry), key
        assert not any(re.search("[{}]", NAMED_VALUE.sub("", form)) for form in forms(entry)), key


def test_every_counted_sentence_has_plural_forms():
    counted = {key for key, entry in ENGLISH.items() if "count" in values_in(entry)}
    assert [key for key in counted if isinstance(ENGLISH[key], str)] == []


@pytest.mark.parametrize(
    ("language", "life"),
    [("en", r"\b(life|lives)\b"), ("es", r"\bvidas?\b"), ("zh-Hans", "命(?!令)")],
)
def test_what_a_round_costs_is_called_a_die_or_a_counter(language, life):
    catalogue = entries(language)
    assert [key for key in catalogue if re.search(life, str(catalogue[key]), re.IGNORECASE)] == []
    for key in catalogue:
        if re.fullmatch(r"(lessons|rules)\..+\.(die|counter)", key):
            stem = key.rpartition(".")[0]
            assert catalogue[f"{stem}.die"] != catalogue[f"{stem}.counter"]


def test_every_sentence_is_used():
    # The server reads these, and so does the script that starts the client.
    read_directly = {"language.name", "browser"}
    assert [key for key in ENGLISH if not stems(key) & (NAMED | read_directly)] == []


def test_every_sentence_that_the_code_names_exists():
    asked = re.findall(r"""(?:\b(?:t|rich)\(\s*|data-(?:text|label)=)["`]([\w.]*\w)""", CODE)
    assert len(asked) > 100
    assert (NAMED | set(asked)) - {stem for key in ENGLISH for stem in stems(key)} == set()


def test_no_script_holds_a_sentence_of_its_own():
    """The walk through the screens cannot take every branch."""
    not_words = {"Bearer ", "Date", "Escape", "Plus", "Plus ="}
    code = re.sub(r"(?ms)/\*.*?\*/|^\s*//.*?$", "", "".join(map(Path.read_text, SCRIPTS)))
    capitalised = re.findall(r"""["`]([A-Z][a-z]+(?:[ !?.,'…][^"`$]*)?)["`$]""", code)
    assert set(capitalised) - not_words == set()


def test_a_new_folder_is_a_new_language(visitor, settings, monkeypatch, tmp_path):
    shutil.copytree(web_client.CATALOGUES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "pt-BR").mkdir()
    (tmp_path / "pt-BR/language.json").write_text('{"name": "Português"}', encoding="utf-8")
    monkeypatch.setattr(web_client, "CATALOGUES", tmp_path)
    settings.CLIENT_PREFIX = "client-with-portuguese"

    [listing] = re.findall(r'<script id="catalogues".*?>(.*?)</script>', visitor.http.get("/").text)
    assert json.loads(listing)["languages"]["pt-br"] == {
        "name": "Português",
        "files": {"language": "/static/client-with-portuguese/catalogues/pt-BR/language.json"},
    }
