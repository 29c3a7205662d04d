import lzma
import re

import pytest

from foreword.engine.explore.texts import NOVEL
from foreword.engine.handle import ModelHandle
from foreword.engine.library import registry
from foreword.engine.personal.profile import Profile
from foreword.engine.prediction.suggester import DEFAULTS
from tests.support import words


@pytest.fixture(scope="module")
def model():
    return ModelHandle.open(registry.find("english"), "cpu").typing


@pytest.fixture(scope="module")
def exchanges():
    """The questions in Pride and Prejudice, each with the first word of its answer."""
    novel = lzma.decompress(NOVEL.read_bytes()).decode()
    return re.findall(r'"([^"]+\?)"\s+"([A-Za-z\']+)', novel)


def test_the_question_helps_to_foresee_the_first_word_of_real_answers(model, exchanges):
    questions, answers = zip(*exchanges, strict=True)

    def foreseen(heard):
        offers = (words(model.suggest_reply(each, "", 5, DEFAULTS)) for each in heard)
        return sum(answer in offer for answer, offer in zip(answers, offers, strict=True))

    half = len(questions) // 2
    unrelated, nothing = questions[half:] + questions[:half], [""] * len(questions)
    assert len(questions) > 100
    assert foreseen(questions) > max(foreseen(unrelated), foreseen(nothing))


def test_the_suggestions_are_distinct_and_in_order_of_probability(model, exchanges):
    for question, _ in exchanges:
        found = model.suggest_reply(question, "", 5, DEFAULTS)
        chances = [each.probability for each in found]
        assert len({word.lower() for word in words(found)}) == 5
        assert chances == sorted(chances, reverse=True)
        assert sum(chances) <= 1


@pytest.mark.parametrize(
    ("heard", "alike"),
    [
        ("I made tea. so, would you like some", "Would you like some?"),
        ("Hello! How are you?", "How are you?"),
        ("Why didn’t you call?", "WHY DIDN'T YOU CALL"),
        ("Thank you. That was kind.", "Thank you."),
    ],
)
def test_only_the_last_cue_counts_however_it_is_written(model, heard, alike):
    found, expected, unprompted = (
        words(model.suggest_reply(each, "", 5, DEFAULTS)) for each in (heard, alike, "")
    )
    assert found == expected != unprompted


@pytest.mark.parametrize("heard", ["", "Dogs bark.", "Don't go.", "Can't stay, sorry."])
def test_what_is_no_question_leaves_the_first_word_to_the_model(model, heard):
    assert words(model.suggest_reply(heard, "", 3, DEFAULTS)) == words(model.suggest("", 3))


def test_a_banned_word_is_no_opening(model, home):
    first, *others = words(model.suggest_reply("Can you come?", "", 5, DEFAULTS))
    (profile := Profile(home)).ban([first])
    personal = ModelHandle.open(registry.find("english"), "cpu", profile).typing
    found = words(personal.suggest_reply("Can you come?", "", 5, DEFAULTS))
    assert first not in found
    assert others[0] in found


def test_german_gets_no_english_openings():
    german = ModelHandle.open(registry.find("lang:de"), "cpu").typing
    assert "Yes" not in words(german.suggest_reply("Was willst du?", "", 5, DEFAULTS))
