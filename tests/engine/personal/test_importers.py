"""Each file of word_lists/ was written for these tests, from its format's description."""

import gzip
import zipfile
from pathlib import Path

import pytest

from foreword.engine import ForewordError, load
from foreword.engine.personal import importers, transfer
from foreword.engine.personal.importers import parse_word_list, read_word_list
from foreword.engine.personal.profile import Profile
from foreword.engine.personal.word_list import SkipReason
from tests.support import AS_SAVED

FILES = Path(__file__).parent / "word_lists"
# Words, phrases with their abbreviations, banned words, and what is skipped.
EXPECTED = {
    "dictionary.txt": (
        ["Zorvik", "Zoë", "Oyelaran"],
        [
            ("omw", 'On my way, "really"!'),
            ("oy", "Oyelaran"),
            ("", "sam@example.org"),
            ("#1", "number one"),
        ],
        [],
        {"my cafe": SkipReason.SPACED},
    ),
    "en_wordlist.combined": (
        ["Zorvik", "Zoë", "asap"],
        [("brb", "back in a bit, promise"), ("asap", "as soon as possible")],
        [],
        {"blast": SkipReason.OFFENSIVE, "drat": SkipReason.OFFENSIVE, "C++": SkipReason.NOT_A_WORD},
    ),
    "standard.dic": (
        ["Zorvik", "Zoë", "approx", "Oyelaran", "Schiffahrt"],
        [("", "New Zorvik")],
        [],
        {"C++": SkipReason.NOT_A_WORD},
    ),
    "exceptions.dic": ([], [("teh", "the"), ("cafè", "café")], ["teh", "moist", "cafè"], {}),
    "CUSTOM.DIC": (["Zorvik", "Zoë", "O’Brien-Smith"], [], [], {"R&D": SkipReason.NOT_A_WORD}),
    "hunspell_en_GB": (
        ["Zorvik", "Zoë"],
        [],
        ["moist"],
        {"TCP/IP": SkipReason.NOT_A_WORD, "zorvik": SkipReason.ALSO_WANTED},
    ),
    "hotstrings.ahk": (
        [],
        [
            ("brb", "back in a bit"),
            ("s@", "sam@example.org"),
            ("cf", "At the café!\nCome ; or not"),
            ("sum", "1+1 = {two}"),
            ("ty", "Thank you!"),
            ("Zor", "Zorvik"),
            ("addr", "12 Fern Road ; rear door!\n  Zorvik"),
            ("pl", "C++ {raw}"),
            ("eu", "€5"),
        ],
        [],
        dict.fromkeys(["now", "np"], SkipReason.SCRIPT)
        | dict.fromkeys(["tag", "all"], SkipReason.KEYS)
        | {"tino": SkipReason.PART_OF_WORD, "a lot": SkipReason.SPACED},
    ),
    "base.yml": (
        [],
        [
            (":brb", "back in a bit"),
            (":ty", "Thank you, Zoë"),
            ("thx", "Thank you, Zoë"),
            ("no", "0123"),
            (":addr", "12 Fern Road\nZorvik"),
            (":b", "<b></b> {{x}}"),
        ],
        [],
        dict.fromkeys([":date", ":ip", r":hi\((?P<who>.*)\)", ":form"], SkipReason.SCRIPT)
        | {"../work.yml": SkipReason.OTHER_FILE, ":cat": SkipReason.NOT_TEXT},
    ),
}


def contents(found):
    return (
        [word for word, _ in found.words],
        [(phrase.abbreviation, phrase.text) for phrase in found.phrases],
        found.banned,
        {each.entry: each.reason for each in found.skipped},
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_exactly_its_words_and_shortcuts(name):
    assert contents(read_word_list(FILES / name)) == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_it_may_be_renamed_and_saved_another_way(tmp_path, name):
    text = (FILES / name).read_text("utf-16" if name == "CUSTOM.DIC" else "utf-8")
    for saved in AS_SAVED.values():
        (tmp_path / "list.txt").write_bytes(saved(text))
        words, phrases, banned, _ = contents(read_word_list(tmp_path / "list.txt"))
        # An empty line within a phrase is part of it.
        spaced = [(short, text.split()) for short, text in phrases]
        assert spaced == [(short, text.split()) for short, text in EXPECTED[name][1]]
        assert (words, banned) == (EXPECTED[name][0], EXPECTED[name][2])


def zipped(path, name, data):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return path


def test_packed_as_they_are_published(tmp_path):
    gboard = zipped(tmp_path / "a.zip", "dictionary.txt", (FILES / "dictionary.txt").read_bytes())
    assert contents(read_word_list(gboard)) == EXPECTED["dictionary.txt"]
    aosp = tmp_path / "en.combined.gz"
    aosp.write_bytes(gzip.compress((FILES / "en_wordlist.combined").read_bytes()))
    assert contents(read_word_list(aosp)) == EXPECTED["en_wordlist.combined"]


@pytest.mark.parametrize(
    ("name", "text", "words", "phrases"),
    [
        (
            "a.txt",
            "# Gboard Dictionary version:1\n# From OS\n\tZoë\t\nty\tTa!\ten",
            ["Zoë"],
            [("ty", "Ta!")],
        ),
        (
            "a.csv",
            '"# Gboard Dictionary version:1";;\n;Zoë;\nty;"Ta; ""you""";en',
            ["Zoë"],
            [("ty", 'Ta; "you"')],
        ),
        ("a.txt", " word=Zorvik,f=120", ["Zorvik"], []),
        ("a.txt", "::brb::back in a bit", [], [("brb", "back in a bit")]),
        (
            "a.ahk",
            "::a::\n(Join`s LTrim\n  one\n  two\n)\n::b::\nSend x\nreturn",
            [],
            [("a", "one two")],
        ),
        ("a.ahk", "::a::\n(\n one\n two\n)", [], [("a", "one\n two")]),
        ("a.ahk", "::`:)::{Text}Smile! {x}", [], [(":)", "Smile! {x}")]),
        ("en.dic", "2\nfern/SM po:noun\nword\n", ["fern", "word"], []),
        (".hunspell_de_DE", "Wort\nz.B.\n", ["Wort"], []),
        (".aspell.en.pws", "personal_ws-1.1 en 1\nZorvik\n", ["Zorvik"], []),
        ("a.csv", "w/o\twithout\nb/c\tbecause", [], [("w/o", "without"), ("b/c", "because")]),
        (
            "a.yml",
            'matches:\n- 3\n- {trigger: a, replace: [b]}\n- {trigger: b, replace: "\\ud83d"}',
            [],
            [],
        ),
    ],
)
def test_other_forms(name, text, words, phrases):
    assert contents(parse_word_list(text, name))[:2] == (words, phrases)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.yml", b"matches:\n  - trigger: a\n   replace: b\n", "line 3 is not valid YAML"),
        ("a.yml", b"[" * 5000, "not valid YAML"),
        ("a.yml", b"toggle_key: ALT\n", "no words"),
        ("a.ahk", b"^j::Send hello\n", "no words"),
        ("a.dic", b"OOoUserDict1\nlang: en\n", "three hyphens"),
        ("a.zip", b"cut short", "not a zip file"),
        ("main_en.dict", b"\x9b\xc1\x3a\xfe\0", r"Import its \.combined"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ForewordError, match=cause):
        read_word_list(tmp_path / name)


def test_a_zip_must_hold_a_dictionary_within_the_limit(tmp_path, monkeypatch):
    with pytest.raises(ForewordError, match=r"no dictionary\.txt"):
        read_word_list(zipped(tmp_path / "a.zip", "photo.jpg", b""))
    monkeypatch.setattr(importers, "LARGEST_WORD_LIST", 1000)
    with pytest.raises(ForewordError, match="larger than"):
        read_word_list(zipped(tmp_path / "a.zip", "dictionary.txt", b"a" * 1001))


def test_what_is_imported_is_suggested(tmp_path):
    profile = Profile(tmp_path)
    for name in EXPECTED:
        transfer.add_word_list(profile, read_word_list(FILES / name))
    engine = load("english", profile=tmp_path)
    assert engine.suggest("Ask Oyel")[0].word == "Oyelaran"
    for typed, phrase in (":ty", "Thank you, Zoë"), ("s@", "sam@example.org"):
        best = engine.suggest(f"Well {typed}")[0]
        assert (best.word, best.replaces) == (phrase, len(typed))
