"""What the built-in models know of English."""

import math

import pytest

from tests.support import words


@pytest.fixture(params=["english", "smollm2"])
def engine(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("Call me DK", "DK me Call"),
        ("Call me DK", "me Call DK"),
        ("Today is Thursday", "Thursday Today is"),
        ("Today is Thursday", "Today is Minneapolis"),
        ("kiss the sky", "kiss this guy"),
        ("Excuse me while I kiss the sky", "Excuse me while I kiss this guy"),
        ("I would like a cup of tea", "xqzvw kjhgfd"),
        ("I met Oyelaran", "I met Xkqjzvwp"),
    ],
)
def test_the_better_sentence_wins(engine, better, worse):
    assert engine.rank([worse, better])[0].text == better


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Thank you very ", "much"),
        ("I will see you tomo", "tomorrow"),
        ("See you on mon", "Monday"),
        ("We flew to lond", "London"),
        ("I live in new y", "York"),
        ("I don'", "don't"),
        ("I don’", "don’t"),
        ("It rained. Tomo", "Tomorrow"),
        ("SEE YOU TOMO", "TOMORROW"),
        ("Please pay the bil", "bill"),
        ("a well-kno", "known"),
    ],
)
def test_the_expected_word_is_offered(engine, text, word):
    assert word in words(engine.suggest(text, k=2))


def test_a_sentence_starts_with_a_capital(engine):
    assert all(word[0].isupper() for word in words(engine.suggest("That was fun. ")))


def test_english_keeps_the_proportions_of_its_source(english):
    """Sphinx gives log10 P(me | call) = −1.3143; rebuilding moves it only a little."""
    steps = english.rank(["zzyzzx call me"])[0].words
    assert steps[2].log_prob / math.log(10) == pytest.approx(-1.3143, abs=0.05)


def test_a_word_processor_changes_no_score(engine):
    plain, dressed = engine.score(["I don't mind it", "I don’t\u00a0mind\u202fit"])
    assert dressed == pytest.approx(plain, abs=1e-3)
