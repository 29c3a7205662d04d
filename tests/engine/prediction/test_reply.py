import pytest

from foreword.engine.handle import ModelHandle
from foreword.engine.library import registry
from foreword.engine.personal.profile import Profile
from foreword.engine.prediction.suggester import DEFAULTS
from tests.support import words


@pytest.fixture(scope="module")
def model():
    return ModelHandle.open(registry.find("english"), "cpu").typing


@pytest.mark.parametrize(
    ("heard", "expected"),
    [
        ("Is it raining?", {"Yes", "No"}),
        ("I made tea. so, would you like some", {"Yes", "No", "Sure"}),
        ("Hello! How are you?", {"Fine", "I'm"}),
        ("Why didn’t you call?", {"Because"}),
        ("Thank you.", {"You're"}),
    ],
)
def test_the_first_word_answers(model, heard, expected):
    found = model.suggest_reply(heard, "", 5, DEFAULTS)
    assert expected <= set(words(found)) - set(words(model.suggest("", 5)))
    assert (len(found), sum(each.probability for each in found) <= 1) == (5, True)


@pytest.mark.parametrize("heard", ["", "Dogs bark.", "Don't go.", "Can't stay, sorry."])
def test_what_is_no_question_leaves_the_first_word_to_the_model(model, heard):
    assert words(model.suggest_reply(heard, "", 3, DEFAULTS)) == words(model.suggest("", 3))


def test_a_banned_word_is_no_opening(model, home):
    (profile := Profile(home)).ban(["sure"])
    found = model.with_profile(profile).suggest_reply("Can you come?", "", 5, DEFAULTS)
    assert {"Yes", "Sure"} & set(words(found)) == {"Yes"}


def test_german_gets_no_english_openings():
    german = ModelHandle.open(registry.find("lang:de"), "cpu").typing
    assert "Yes" not in words(german.suggest_reply("Was willst du?", "", 5, DEFAULTS))
