"""The bundled model: its list, its marks, and the lecture's examples."""

import pytest

from foreword.engine.meaning.sources import english_vectors
from foreword.engine.models.forecast import Query
from foreword.engine.ngram.english import english as bundled
from foreword.engine.text.english import misspellings


def marks(history):
    return bundled().sources()[0].forecast(Query(history), None).marks


def test_the_list_has_no_known_misspelling_and_the_right_capitals():
    vocabulary = bundled().vocabulary
    assert not misspellings().keys() & vocabulary.ids.keys()
    for word in "cafe", "McAvoy", "iCloud", "wishlist", "Zurich's":
        assert vocabulary.words[vocabulary.ids[word.lower()]] == word


def test_the_vectors_are_of_this_list():
    assert set(english_vectors().words) <= set(bundled().vocabulary.words)


@pytest.mark.parametrize(
    ("right", "rivals"),
    [
        ("Call me DK", ["DK me Call", "me Call DK"]),
        ("Today is Thursday", ["Today is Minneapolis", "Thursday is Today"]),
        ("Excuse me while I kiss the sky", ["Excuse me while I kiss this guy"]),
        ("I received their letter", ["I recieved their letter", "I received thier letter"]),
    ],
)
def test_the_right_sentence_is_the_likeliest(english, right, rivals):
    assert english.score([right])[0] > max(english.score(rivals))


@pytest.mark.parametrize(
    ("history", "mark"),
    [
        ("Do you want to come to the party with us ", "?"),
        ("I want to come to the party with you ", "."),
        ("That sounds good, what time should we be there ", "?"),
        ("It rained. Well ", ","),
        ("Yes ", ","),
    ],
)
def test_the_likeliest_mark_suits_the_whole_sentence(history, mark):
    found = marks(history)
    assert max(found, key=found.get) == mark


def test_the_final_marks_share_the_end_of_the_sentence():
    found, stop = marks("How are you "), bundled().predict("How are you ").stop
    assert found["."] + found["?"] + found["!"] == pytest.approx(stop)
    assert sum(marks("I went to the ").values()) < 0.02


@pytest.mark.parametrize("history", ["", "Yes, ", "It rained. ", "Dear Ann\n"])
def test_a_mark_follows_only_a_word(history):
    assert not any(marks(history).values())


def test_a_clause_may_begin_as_a_sentence_does(english):
    offered = [english.suggest(text, k=1)[0].word for text in ("When I got ", "When I got up, ")]
    assert offered[0] != offered[1] == "I"
