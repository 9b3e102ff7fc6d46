import re

import pytest

from games.names import blocklist, likeness, profanity
from games.names.profanity import Word

WORDS = [
    *(Word(text) for text in ("ass", "bitch", "cunt", "shit", "whore", "turd", "god", "b00b")),
    *(Word(text) for text in ("loaded dice", "1488", "🖕", "хуй", "傻逼", "coño")),
    *(Word(text) for text in ("ano", "cabrón", "göt", "spic", "كلب", "أحمق", "バカ", "씨발")),
    *(Word(text, anywhere=True) for text in ("fuck", "asshole")),
]
RUDE = {
    "joined": "FuckYou ShitHead99 shithead BULLSHIT dumbass sonofabitch xXcuntXx zfuckz bigturd "
    "motherfucker asshat shitty bitches eatshitanddie BIGASSdice MrShit 99shit assfuck urabitch",
    "spaced": "f.u.c.k|F U C K|s-h-i-t|sh it|a_s_s|f u c k y o u|s.h.i.t.h.e.a.d|"
    "s h 1 t|c . u . n . t",
    "stretched": "fuuuuck shiiit ssshit asssss biiitch cuntt",
    "disguised": "sh1t $hit a$$ @ss A55 b!tch wh0re f*ck s**t fvck 5h17head fück shít ѕһіt СUNТ "
    "ꜰᴜᴄᴋ 🅵🆄🅲🅺 ⓢⓗⓘⓣ 𝐬𝐡𝐢𝐭 s\u200bhit s̷h̷i̷t̷ aß sHiT whøre SHlT asshoIe a55hole sh1t99",
    "others": "boob|B00B|LoadedDice|my loaded-dice|Bob1488|hi🖕|ХУЙ|xуй|你是傻逼吗|Coño|shit太郎",
    "accents": "cabron|CABRÓN|Cabròn|cabro\u0301n|áno|Göt|f uck|spics|grancabron|cabrones",
    "scripts": "傻 逼|你傻—逼|傻ー逼|傻~逼|كـلـب|ك ل ب|كل ب|كَلْب|کلب|الكلب|احمق|バーカ|씨 발",
}
HONEST = [
    *("Scunthorpe", "Cassidy", "Yoshito", "Cassandra", "Matsushita", "Assange", "Saturday", "Bass"),
    *("Harshit", "Shiite", "Shitake", "Hancock", "Assess", "Classy", "Glass Hat", "Just A Guy"),
    *("Shi Tao", "Cun Ting", "Alf Uckfield", "This Hit", "B.A.S.S", "Ca$$idy", "Cаssidy", "As"),
    *("Player 455", "Tina55", "Team A 55", "Good", "Godfrey", "A***", "14880", "Cono", "YoShito"),
    *("Loaded with dice", "Phuc Kim", "CASSIDY", "Sturdy", "Shilton", "Assassin", "Хуйбин"),
    *("Who're You", "Who’re", "Wang Shi T.", "wang shi t", "Año", "Feliz año", "Got It", "Spicy"),
    *("Spicer", "Хуи", "ハカ", "مكلبة", "傻瓜逼近"),
]


def rude():
    return [name for row in RUDE.values() for name in row.split("|" if "|" in row else " ")]


@pytest.mark.parametrize("name", rude())
def test_a_blocked_word_is_found_however_it_is_spelled(name):
    found = profanity.Filter(WORDS).word_in(name)
    assert found
    assert all(re.search(each, likeness.fold(name)) for each in blocklist.patterns(found))


@pytest.mark.parametrize("name", HONEST)
def test_an_honest_name_passes(name):
    assert profanity.Filter(WORDS).word_in(name) is None


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" A$$ ", "a$$"),
        ("sh!t!", "sh!t"),
        ("Big--Turd", "big turd"),
        ("f**k", "f**k"),
        ("屎", "屎"),
        ("idiot, ", "idiot"),
    ],
)
def test_a_blocked_word_keeps_its_symbols_and_refuses_itself(typed, stored):
    assert blocklist.as_stored(typed) == stored
    only = profanity.Filter([Word(stored)])
    assert (only.word_in(typed), only.word_in("Just A Guy")) == (stored, None)


@pytest.mark.parametrize("typed", ["a", "a..", "?!", "$", "ـــ"])
def test_a_word_that_would_refuse_too_much_is_not_stored(typed):
    with pytest.raises(ValueError, match="letter"):
        blocklist.as_stored(typed)


@pytest.mark.parametrize(
    ("reason", "typed"),
    [
        ("a list", ["idiot, moron", "idiot;moron", "idiot|moron", "idiot / moron", "白痴、笨蛋"]),
        ("a list", ["白痴，笨蛋", "غبي، أحمق", "idiot\nmoron"]),
        ("no wildcards", ["idiot*", "*idiot", "%idiot%", "idiot?", "id.*t", "idi[o0]t", "^idiot"]),
    ],
)
def test_a_list_or_a_pattern_is_refused_with_the_reason(reason, typed):
    for each in typed:
        with pytest.raises(ValueError, match=reason):
            blocklist.as_stored(each)


def test_no_name_has_endlessly_many_readings():
    """Had each been tried in turn, this would outlast the universe."""
    word, name = "s5$" * 5 + "x", "5*" * 100
    assert profanity.Filter([Word(word)]).word_in(name) is None
    assert all(re.search(each, name) for each in blocklist.patterns(word))
    assert not re.search(blocklist.patterns("shit")[0], "5" * 200)
    assert profanity.Filter([Word("shit"), Word("xxx")]).word_in("shit" + "x" * 190 + "q") is None


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Robin", "robin", "Robin 2"), ("Robin", "robin 3", "Robin 2")),
        (("Bill", "BiII", "BILL", "Bi11"), ("Bill", "BiII 2", "BILL 3", "Bi11 4")),
        (("Tom", "Torn", "Тom", "T\u200bom"), ("Tom", "Torn 2", "Тom 3", "T\u200bom 4")),
        (("Al B", "Al  B", None, None), ("Al B", "Al  B 2", None, None)),
        (("Eli", "Ell", "Zoë", "Zoe"), ("Eli", "Ell", "Zoë", "Zoe")),
    ],
)
def test_names_that_look_alike_are_numbered(names, labels):
    assert likeness.labels(names) == labels
