"""What the user's own writing changes, and what it must not."""

import pytest

from foreword.engine import Engine, load
from foreword.engine.models.forecast import Query
from foreword.engine.personal.profile import Phrase, Profile
from foreword.engine.prediction import longest_match
from foreword.engine.prediction.suggester import DEFAULTS, Preferences
from tests.support import model_of, on_disk, suggester_of, words

SENTENCE = "Please remember to water the purple ferns, and then feed Oyelaran's tortoise."
BEGUN = "Please remember to water the purple "


@pytest.fixture(params=["english", "smollm2"])
def engine(request, tmp_path):
    model = model_of(request.getfixturevalue(request.param))
    return Engine("model", model, Profile(tmp_path / "profile", keep_text=True))


def test_a_sentence_written_once_is_finished_the_second_time(engine):
    assert engine.phrase(BEGUN) is None
    engine.learn(SENTENCE)
    assert words(engine.suggest(BEGUN))[0] == "ferns"
    phrase = engine.phrase(BEGUN)
    assert phrase.word.startswith("ferns, and")
    assert SENTENCE.startswith(BEGUN + phrase.word)
    assert (phrase.replaces, 0.3 < phrase.probability < 1) == (0, True)


def test_no_phrase_comes_where_the_model_is_unsure(engine):
    assert [engine.phrase(text) for text in ("", "The ", "I think that we ", "a" * 100)] == [
        None
    ] * 4


def test_a_phrase_is_not_pressed_on_someone_who_types_past_its_first_word(engine):
    engine.learn(SENTENCE)
    assert engine.phrase(BEGUN + "f") is None


def test_a_saved_phrase_is_offered_by_its_beginning(tmp_path):
    Profile(tmp_path).add_phrases([Phrase("Turn me over, please.")])
    phrase = load(profile=tmp_path).phrase("Hello. Turn m")
    assert (phrase.word, phrase.replaces) == ("Turn me over, please.", 6)


def test_sentences_are_kept_only_when_asked(tmp_path):
    load(profile=tmp_path).learn(SENTENCE)
    assert b"purple ferns, and" not in on_disk(tmp_path)
    load(profile=tmp_path, keep_text=True).learn(SENTENCE)
    assert b"purple ferns, and" in on_disk(tmp_path)


def test_a_forgotten_word_comes_back_in_no_phrase_and_no_context(engine):
    engine.learn(f"{SENTENCE}\n" * 3)
    assert "ferns" in engine.phrase(BEGUN).word
    engine.forget("ferns")
    assert "ferns" not in words(engine.suggest(BEGUN + "fe"))
    assert engine.phrase(BEGUN) is None
    assert suggester_of(engine).query(BEGUN, 5, DEFAULTS).messages == ()


@pytest.mark.parametrize("text", ["You are my fr", "You are my fre", "You are my frend"])
def test_a_misspelling_does_not_displace_its_correction(engine, text):
    for _ in range(4):
        engine.learn("You are my frend.")
    offered = words(engine.suggest(text))
    assert offered[0] == "friend"


def test_a_misspelling_made_once_never_comes_back(engine):
    engine.learn("I will recieve it.")
    assert "recieve" not in words(engine.suggest("I will reci"))


@pytest.mark.parametrize(
    ("learned", "text", "word"),
    [
        ("Ask Will. Tell Will.", "I wi", "will"),
        ("Then I Will go.", "Then I wi", "will"),
        ("Ask IT. Tell IT.", "I like i", "it"),
        ("Ask IT. Tell IT.", "I really like ", "it"),
        ("Ask Will. Tell Will.", "Ask W", "Will"),
        ("Ask IT. Tell IT.", "Please ask I", "IT"),
        ("The Wi-Fi is down. Our Wi-Fi is slow.", "Is the wi", "Wi-Fi"),
        ("I take B12 daily. Buy more B12 today.", "I take b", "B12"),
        ("Ask O'Brien-Smith. Tell O'Brien-Smith.", "Ask O'Br", "O'Brien-Smith"),
        ("Thanks Zorvik😀 and bye Zorvik🎉", "Hi zor", "Zorvik"),
    ],
)
def test_words_are_offered_as_they_are_meant(engine, learned, text, word):
    engine.learn(learned)
    assert word in words(engine.suggest(text))


def test_a_large_profile_counts_once_the_text_is_like_it(tmp_path):
    engine = load(profile=tmp_path)
    engine.learn("The counterparty signed the netting annex.\n" * 20_000)
    engine.suggest("")
    relevance = suggester_of(engine).blend._user_model.relevance
    assert relevance("I would like a cup of ") < 0.1
    assert relevance("The counterparty wants a netting annex, and ") > 0.8


def test_the_sorted_index_finds_what_a_full_search_does(tmp_path, english, monkeypatch):
    def forecasts(folder):
        engine = load(profile=folder, keep_text=True)
        for text in SENTENCE, "We water the garden.", "Do water the purple ones", "Yes", SENTENCE:
            engine.learn(text)
            engine.suggest("")
        source = suggester_of(engine).blend._of_user[1]
        found = [source.forecast(Query(text), None) for text in ("", "water the ", BEGUN)]
        return [(each.ids.tolist(), each.words.tolist(), each.confidence) for each in found]

    unsorted = forecasts(tmp_path / "one")
    monkeypatch.setattr(longest_match, "_MOST_UNSORTED", 8)
    assert forecasts(tmp_path / "other") == unsorted
    garden = model_of(english).vocabulary.ids["garden"]
    assert garden in unsorted[1][0]


def test_the_network_reads_earlier_messages_in_a_pause_if_it_may_not_wait(tiny, tmp_path):
    engine = Engine("model", model_of(tiny), Profile(tmp_path, keep_text=True))
    engine.learn(SENTENCE)
    typing, suggester, hurried = (
        engine._handle.typing,
        suggester_of(engine),
        Preferences(wait=False),
    )
    typing.suggest("We ", 5, hurried)
    assert suggester.query("We ", 5, hurried).messages == ()
    assert suggester.query("We ", 5, DEFAULTS).messages == (SENTENCE,)
    list(typing.anticipate("We ", 5, hurried))
    assert suggester.query("We ", 5, hurried).messages == (SENTENCE,)
    assert suggester.query(f"{SENTENCE}\nWe ", 5, DEFAULTS).messages == ()
