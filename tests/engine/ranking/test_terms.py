"""The terms of a comparison, its variants, and the reasons for it."""

import math

import pytest

from foreword.engine import ForewordError
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.ngram.train import train_ngram
from foreword.engine.ranking import why
from foreword.engine.ranking.rank import RankOptions, score, score_in_slices
from foreword.engine.ranking.ties import Cause, ties
from foreword.engine.ranking.variants import expand, reorderings
from foreword.engine.text.corpus import Corpus
from foreword.engine.text.tokenizers import PROSE
from tests.support import model_of


@pytest.fixture(params=["english", "smollm2"])
def engine(request):
    return request.getfixturevalue(request.param)


def test_text_before_is_the_chain_rule(engine):
    whole, (part,) = (
        engine.rank(["I like green tea"])[0],
        engine.rank(["tea"], context="I like green"),
    )
    assert part.words[-1].log_prob == pytest.approx(whole.words[-1].log_prob, abs=0.01)
    assert part.log_prob == pytest.approx(sum(s.log_prob for s in whole.words[3:]), abs=0.05)


def test_a_fragment_has_no_start_or_stop(engine):
    (fragment,) = engine.rank(["of the"], start=False, stop=False)
    assert [step.text for step in fragment.words] == ["of", "the"]
    assert fragment.log_prob > engine.score(["of the"])[0] + 2


def test_each_measure_prefers_its_own(english):
    pair = ["Green tea", "I don't know what you are talking about"]
    assert [english.rank(pair, by=by)[0].text for by in ("total", "word")] == pair
    slor = {s.text: s.score for s in english.rank(["Hong Kong", "it it"], by="slor")}
    assert slor["Hong Kong"] > 0 > slor["it it"]


def test_choices_expand(english):
    assert expand("I {do|} {go|stay}", model_of(english), RankOptions()) == [
        *("I do go", "I do stay", "I go", "I stay")
    ]
    with pytest.raises(ForewordError, match="1,000"):
        expand("{a|b}" * 10, model_of(english), RankOptions())


def test_a_gap_is_judged_by_both_sides(english):
    assert (
        expand("I went to ___ Angeles", model_of(english), RankOptions())[0]
        == "I went to Los Angeles"
    )


def test_reorderings_keep_the_final_mark_and_stay_few():
    assert reorderings("Call me.") == ["me Call."]
    assert len(reorderings(" ".join(map(str, range(90))))) == 23


def test_a_step_says_how_far_it_backed_off(english):
    scores = score(model_of(english), ["Thank you very zebra"], RankOptions())
    listed, odd = why.reason(scores, 0, 2), why.reason(scores, 0, 3)
    assert (listed.order, odd.order, odd.longest) == (4, 1, 4)


def test_what_was_expected_has_the_probability_that_it_would_score(engine):
    scores = score(model_of(engine), ["Thank you very zebra"], RankOptions())
    word, log_prob = why.reason(scores, 0, 3).expected[0]
    assert word == "much"
    assert log_prob == pytest.approx(
        engine.rank(["Thank you very much"])[0].words[3].log_prob, 0.01
    )
    assert math.exp(log_prob) > 0.3


def test_only_the_ngram_model_is_blind_to_commas(engine):
    scores = score(model_of(engine), ["Let's eat, Grandma", "let's eat grandma"], RankOptions())
    causes = [tie.cause for tie in ties(scores)]
    assert causes == ([Cause.UNSEEN] if engine.name == "english" else [])


@pytest.mark.parametrize(
    ("order", "texts", "cause"),
    [
        (1, ["a b", "b a"], Cause.NO_ORDER),
        (2, ["x y", "y x"], Cause.UNKNOWN),
        (2, ["a b", "a b"], Cause.SAME),
        (2, ["a b"] * 3, Cause.SAME),
    ],
)
def test_a_tie_has_its_cause(order, texts, cause):
    model = train_ngram(Corpus.of("a b\nb c", PROSE), TrainingConfig(order=order))
    assert [tie.cause for tie in ties(score(model, texts, RankOptions()))] == [cause]


def test_a_run_of_spaces_counts_as_one(engine):
    texts = ["Call me later", "Call  me \t\u00a0later"]
    (tie,) = ties(scores := score(model_of(engine), texts, RankOptions()))
    assert tie.cause == Cause.SPACES
    assert [step.start for step in scores.sentence(1).words] == [0, 6, 11, 16]


def test_slices_give_the_scores_of_one_batch(tiny):
    texts = ["b a", "a", "", "b a", "c c c", "a b", "a c", "zebra"]
    *_, sliced = score_in_slices(model_of(tiny), texts, RankOptions())
    whole = score(model_of(tiny), texts, RankOptions())
    assert sliced.trace.lengths.tolist() == whole.trace.lengths.tolist()
    assert sliced.trace.log_probs == pytest.approx(whole.trace.log_probs, abs=1e-4)
