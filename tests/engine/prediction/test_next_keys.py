import pytest

from foreword.engine.handle import Typing
from foreword.engine.ngram.english import english
from foreword.engine.prediction.suggester import DEFAULTS


@pytest.fixture(scope="module")
def next_keys():
    typing = Typing(english())
    return lambda text, unwanted=(), picked=False: typing.next_keys(
        text, 5, DEFAULTS, unwanted, picked
    )


def likeliest(chances):
    return max(chances, key=chances.get)


@pytest.mark.parametrize("text", ["", "I ", "I want", "Is th", "Hello,", "Xqzv", "It is 5"])
@pytest.mark.parametrize("picked", [False, True])
def test_the_chances_sum_to_one(next_keys, text, picked):
    assert sum(next_keys(text, {"the", "want"}, picked).values()) == pytest.approx(1, abs=1e-4)


def test_a_word_that_was_offered_does_not_count(next_keys):
    assert likeliest(next_keys("Thank you very m")) == "u"
    assert next_keys("Thank you very m", {"much"})["u"] < 0.3


def test_a_word_that_was_offered_does_not_end(next_keys):
    assert likeliest(next_keys("I want")) == " "
    assert next_keys("I want", {"want"})[" "] < 1e-4


def test_a_mark_may_follow_a_pick_but_not_a_space(next_keys):
    assert likeliest(next_keys("Thank you very much ", picked=True)) == "."
    assert "." not in next_keys("Thank you very much ")


def test_a_space_follows_a_mark_and_an_unknown_word(next_keys):
    assert likeliest(next_keys("Hello,")) == likeliest(next_keys("Xqzv")) == " "
