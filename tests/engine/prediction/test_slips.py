"""Suggestions and autocorrect for a hand that slips."""

from dataclasses import replace

import pytest

from foreword.engine import load
from foreword.engine.channel.keys import board
from foreword.engine.personal.profile import Profile
from foreword.engine.personal.saved_phrase import Phrase
from foreword.engine.prediction.suggester import DEFAULTS
from tests.support import suggester_of, words

SLIPS = [
    ("Happy nirt", "birthday"),
    ("Thank you very n", "much"),
    ("I read the rep0rt", "report"),
    ("See you to,orrow", "tomorrow"),
    ("See you to,or", "tomorrow"),
    ("I like it very ,uch", "much"),
    ("It is well-knpwn", "known"),
    ("Good mkrninh", "morning"),
    ("Good mmorn", "morning"),
    ("Good mroni", "morning"),
    ("Good mrnin", "morning"),
    ("We flew to Pondon", "London"),
]


@pytest.mark.parametrize("name", ["english", "smollm2"])
def test_the_word_meant_comes_first_and_replaces_all_that_was_typed(request, name):
    engine = request.getfixturevalue(name)
    firsts = {text: engine.suggest(text)[0] for text, _ in SLIPS}
    assert {text: (first.word, first.replaces) for text, first in firsts.items()} == {
        text: (word, len(text.replace("-", " ").split()[-1])) for text, word in SLIPS
    }


@pytest.mark.parametrize(("text", "word"), [("hello,wor", "world"), ("tea/cof", "coffee")])
def test_a_mark_between_two_words_is_no_slip(english, text, word):
    assert {each.word: each.replaces for each in english.suggest(text)}[word] == 3


@pytest.mark.parametrize(("text", "word"), [("Viele Gruesse", "Grüße"), ("Ich bin mued", "müde")])
def test_two_letters_stand_for_one_that_the_keys_lack(text, word):
    assert words(load("lang:de").suggest(text))[0] == word


def test_a_learned_name_is_found_through_a_slip(tmp_path):
    engine = load(profile=tmp_path)
    engine.learn("Ask Oyelaran. Call Oyelaran.")
    for text in "Ask Iyel", "Ask Oywla", "Ask Oyleara":
        assert words(engine.suggest(text))[0] == "Oyelaran"


def test_where_the_pointer_was_decides_between_two_words(english):
    def first(x):
        tapped = replace(DEFAULTS, keys=board("english"), taps=((x, 0), None, None))
        return suggester_of(english).suggest("I wore a gat", 1, tapped)[0].word[:3]

    assert (first(-0.5), first(0.5)) == ("fat", "hat")


def corrected(engine, text):
    fix = engine.correct(text)
    return text[: len(text) - fix.replaces] + fix.word if fix else text


@pytest.mark.parametrize("name", ["english", "smollm2"])
def test_autocorrect(request, name):
    mended = {
        "I think teh": "I think the",
        "I think teh ": "I think the ",
        "See you tomorrpw.": "See you tomorrow.",
        "See you to,orrow": "See you tomorrow",
        "He said (definately)": "He said (definitely)",
        "Read the rep0rt": "Read the report",
        "I dont": "I don't",
        "A cup pf": "A cup of",
        "Thank you very mich": "Thank you very much",
        "It is in thehouse": "It is in the house",
        "Now i": "Now I",
        "So do i.": "So do I.",
        "Hello wrold": "Hello world",
        "Now i'm": "Now I'm",
        "It rained. then": "It rained. Then",
        "It rained. tge": "It rained. The",
        "PLEASE HRLP": "PLEASE HELP",
        "It rained. THe": "It rained. The",
        "Show your IDs": "Show your IDs",
    }
    engine = request.getfixturevalue(name)
    assert {text: corrected(engine, text) for text in mended} == mended


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "Hello ", "We met at noon", "Fill in the form", "I saw a", "Apples, etc. and"),
        *("Mail ann@exmaple", "See www.exmaple", "See http://exmaple", "Open /usr/lcoal"),
        *("Use my_vraiable", "Use getVlaue", "Run it with --vrebose", "Ask @jhon", "Tag #hlelo"),
        *("Call `teh", "```\nteh", "x = teh", "Call print(teh"),
        *("An mp3", "A b2b", "On the 5th", "At NASAA", "It is sooo", "See item (i)"),
        *(
            "Ask Oyelaran",
            "Ask Dr Kowalczyk",
            "My timesheet",
            "My cell battery's",
            "Oh shit",
            "Thanks lol",
        ),
    ],
)
def test_autocorrect_leaves_alone(english, text):
    assert english.correct(text) is None


def test_autocorrect_leaves_the_users_own_words_and_expands_their_abbreviations(tmp_path):
    engine = load(profile=tmp_path)
    assert corrected(engine, "I saw the gardn") == "I saw the garden"
    profile = Profile(tmp_path)
    profile.add_words([("gardn", 20)])
    profile.add_phrases([Phrase("on my way", "omw")])
    assert engine.correct("I saw the gardn") is None
    assert corrected(engine, "I am omw") == "I am on my way"
    assert corrected(engine, "I am omw, ") == "I am on my way, "
    assert engine.correct("Run `omw") is None
