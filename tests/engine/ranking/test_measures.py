"""The measure that is chosen by default, naturalness, shares and blanks."""

import math

import numpy as np
import pytest

from benchmarks.scrambles import PAIRS, read_pairs
from foreword.engine import Engine
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.ngram.train import train_ngram
from foreword.engine.ranking.naturalness import traits
from foreword.engine.ranking.rank import MEASURES, measure_for
from foreword.engine.text.corpus import Corpus
from foreword.engine.text.tokenizers import PROSE
from tests.support import model_of

WALK = "We walked to the station after lunch."


@pytest.fixture(params=["english", "smollm2"])
def engine(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def unsmoothed():
    config = TrainingConfig(order=2, smoothing="mle")
    return Engine("mle", train_ngram(Corpus.of("a b\nb c", PROSE), config))


@pytest.mark.parametrize(
    ("sentences", "measure"),
    [
        ([], "total"),
        (["Call me DK", "DK me Call"], "total"),
        (["Let's eat, Grandma!", "let's  eat grandma"], "total"),
        (["a well-known fact", "a well known fact"], "total"),
        (["", "Call me", " ", "me Call"], "total"),
        ([".", "?!"], "total"),
        (["Call me", "me Call", "Call me later"], "natural"),
        (["Hello", "..."], "natural"),
    ],
)
def test_one_length_is_one_number_of_words(sentences, measure):
    assert measure_for(sentences) == measure


@pytest.mark.parametrize(
    ("natural", "other"),
    [
        (WALK, "of the"),
        (WALK, "asdf qwer"),
        (WALK, "..."),
        (" and then ".join([WALK[:-1].lower(), "we took the train to the coast"] * 3), "of the"),
        ("The lecture was far more interesting than I expected.", "Of the."),
        ("The door is open.", "Open the is door and in can anyone walk just."),
        ("Time is up.", "go go go go go go go go go go"),
        ("She resigned.", "and one of the things that we have to do is to"),
        ("I was born in 1999", "born I in was purple"),
        ("I was born in 1999", "born I in was"),
        *(("The door is open.", digits) for digits in ("42", "83920174", "1234567890", "5 9 2 7")),
    ],
)
def test_the_natural_sentence_wins_with_no_options(engine, natural, other):
    assert engine.rank([other, natural])[0].text == natural


def test_a_number_alone_may_go_on_from_a_context(engine):
    assert engine.rank(["was purple", "1999"], context="I was born in")[0].text == "1999"


@pytest.mark.parametrize(("name", "least"), [("shorter-test", 98), ("longer-test", 45)])
def test_the_held_out_pairs(engine, name, least):
    pairs = read_pairs(PAIRS / f"{name}.tsv")
    assert sum(engine.rank([pair.bad, pair.good])[0].text == pair.good for pair in pairs) >= least


def test_total_probability_can_be_asked_for(english):
    texts = [WALK, "of the"]
    usual, by_total = english.rank(texts), english.rank(texts, by="total")
    assert [(s.text, s.measure) for s in usual] == [(WALK, "natural"), ("of the", "natural")]
    assert [(s.text, s.measure) for s in by_total] == [("of the", "total"), (WALK, "total")]
    assert [s.log_prob for s in usual] == english.score(texts) == [s.score for s in by_total[::-1]]


@pytest.mark.parametrize("by", MEASURES)
def test_shares_follow_the_scores(english, by):
    first, second = english.rank(["I don't know what to say", "of the"], by=by)
    assert first.share + second.share == pytest.approx(1)
    assert math.log(first.share / second.share) == pytest.approx(first.score - second.score)


@pytest.mark.parametrize("by", [None, *MEASURES])
@pytest.mark.parametrize("stop", [True, False])
def test_a_blank_never_wins(engine, by, stop):
    first, *blanks = engine.rank(["", " \t", "\u200b\u00a0", "xqzvw kjhgfd"], by=by, stop=stop)
    assert (first.text, first.share) == ("xqzvw kjhgfd", 1)
    assert [blank.score for blank in blanks] == [-math.inf] * 3


def test_a_blank_comes_after_an_impossible_sentence_and_that_after_any_other(unsmoothed):
    ranked = unsmoothed.rank(["", "a b c a", "a b"])
    assert [(s.text, s.share) for s in ranked] == [("a b", 1), ("a b c a", 0), ("", 0)]


def test_a_unigram_model_knows_only_that_gibberish_is_unnatural():
    model = train_ngram(Corpus.of("a a a b\na a c", PROSE), TrainingConfig(order=1))
    first, second, last = Engine("unigram", model).rank(["xqzvw", "a b", "b c a"])
    assert first.score == pytest.approx(second.score, abs=1e-5)
    assert last.text == "xqzvw"


def test_the_traits_worked_from_the_steps(english):
    model, text = model_of(english), "very very Oyelaran the"
    traces = model.trace([text]), model.unigram_trace([text])
    given, alone = (trace.log_probs + trace.spelling for trace in traces)
    assert given[1] > alone[1]  # so the repeat would gain
    assert alone[2] < -12
    gains = np.array([given[0] - alone[0], 0, given[2] + 12, given[3] - alone[3]])
    gain = np.mean(gains / (1 + abs(gains) / 4))
    frequency = (alone[0] + alone[1] - 12 + alone[3]) / 4 + 7
    whole, open_ended = (traits(model, [text], traces[0], stop)[0] for stop in (True, False))
    assert whole == pytest.approx(
        [gain, frequency, 1 / 4, given[4] - alone[4], 0, math.log(4)], 1e-5
    )
    assert open_ended == pytest.approx([gain, frequency, 1 / 4, 0, 0, math.log(4)], 1e-5)
