import pytest

from foreword.engine.meaning import parts_of_speech, wordnet
from foreword.engine.meaning.alternatives import alternatives, find_word
from tests.support import model_of


def found(engine, sentence, word):
    return alternatives(model_of(engine), sentence, *find_word(sentence, word))


@pytest.mark.parametrize("name", ["english", "smollm2"])
def test_the_best_fit_leads_and_is_inflected(request, name):
    best = found(request.getfixturevalue(name), "I purchased a car", "purchased")[0]
    assert (best.word, best.relation, best.sentence) == ("bought", "synonym", "I bought a car")


@pytest.mark.parametrize(
    ("sentence", "word", "other", "relation"),
    [
        ("Big dogs bark", "big", "Large", "synonym"),
        ("IT IS HOT", "hot", "COLD", "antonym"),
        ("The dogs bark", "dogs", "puppies", "narrower"),
        ("I like oaks", "oaks", "trees", "broader"),
        ("My finger hurts", "finger", "hand", "part of"),
        ("He snored", "snored", "slept", "entails"),
        ("See you on Monday", "Monday", "Tuesday", "used alike"),
    ],
)
def test_each_relation(english, sentence, word, other, relation):
    assert {each.word: each.relation for each in found(english, sentence, word)}[other] == relation


def test_the_article_follows(english):
    assert "It is a difficult task" in [
        a.sentence for a in found(english, "It is an easy task", "easy")
    ]


def test_a_word_that_nobody_lists_has_none(english):
    assert found(english, "Ask Oyelaran", "Oyelaran") == []


@pytest.mark.parametrize(
    ("sentence", "word", "offered", "withheld"),
    [
        ("I walked the dog today", "dog", "canine", "chase"),
        ("Scandals will dog him", "dog", "chase", "canine"),
        ("The train left the track", "track", "rails", "chase"),
        ("Can you track it?", "track", "chase", "racetrack"),
        ("I read a book", "book", "volume", "reserve"),
        ("We should book a table", "book", "reserve", "volume"),
        ("I can go", "can", "could", "container"),
        ("Open a can of beans", "can", "container", "could"),
        ("He is in bed", "in", "on", "inch"),
    ],
)
def test_the_sentence_decides_the_part_of_speech(english, sentence, word, offered, withheld):
    words = [each.word for each in found(english, sentence, word)]
    assert offered in words
    assert withheld not in words


@pytest.mark.parametrize(
    ("sentence", "word", "offered", "withheld"),
    [
        ("It is a big house", "big", "large", {"bigger", "biggest", "larger", "greater"}),
        ("It is a bigger house", "bigger", "larger", {"big", "biggest", "large", "huge"}),
        ("The house is big", "big", "large", {"bigger", "intense"}),
        ("It is a small house", "small", "little", {"smaller", "littler"}),
        ("The dog barked", "dog", "cat", {"dogs", "cats"}),
        ("See you later", "later", "afterwards", {"late", "latest"}),
    ],
)
def test_degree_and_number_stay_as_they_were(english, sentence, word, offered, withheld):
    words = {each.word for each in found(english, sentence, word)}
    assert offered in words
    assert not words & withheld


def test_common_words_stand_for_an_inflected_class():
    """A form that English does not list is rare, however likely some unknown word is."""
    plurals = parts_of_speech._commonest(wordnet.NOUN, wordnet.WITH_S)
    assert {"things", "days", "children"} <= set(plurals)
    assert "abscissae" not in plurals
