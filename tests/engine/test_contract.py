"""What every model must do, whatever its kind."""

import copy
import math

import pytest

from foreword.engine import Engine, load
from foreword.engine.library import curation
from foreword.engine.library.training import train_on_text
from foreword.engine.models.forecast import Query
from foreword.engine.models.mixture import Mixture
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.neural.model import NetworkModel
from foreword.engine.personal.profile import Profile
from foreword.engine.transformer.model import PretrainedModel
from tests.support import LETTER, model_of, suggester_of, with_exact_weights, words

SENTENCES = ["Call me DK", "", "Today is Thursday.", "we don’t know, Oyelaran", "?!", "😀 ok 你好"]
AWKWARD = [
    "",
    " ",
    "?!…",
    "😀",
    "你好",
    "مرحبا ",
    "a" * 10_000,
    "\0\n\t",
    "\ud83d",
    "<s> </s> <unk> ",
]


CONFIGS = {
    "kneser-ney": TrainingConfig(order=5),
    "additive": TrainingConfig(smoothing="additive", tokenized=True),
    "interpolation": TrainingConfig(smoothing="interpolation", prune=1),
    "feedforward": TrainingConfig("feedforward", device="cpu"),
    "lstm": TrainingConfig("lstm", device="cpu"),
}
MIXTURES = {"alike": ["kneser-ney", "lstm"], "unlike": ["english", "interpolation", "additive"]}


@pytest.fixture(scope="module")
def made(tmp_path_factory, tiny_folder):
    mixtures = MIXTURES | {"with a transformer": [str(tiny_folder), "lstm"]}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOREWORD_HOME", str(tmp_path_factory.mktemp("home")))
        for name, config in CONFIGS.items():
            train_on_text(LETTER * 3 + "I will call you tomorrow, or today.", "test", name, config)
        for name, parts in mixtures.items():
            curation.mix(parts, name)
        return {name: load(name, device="cpu") for name in [*CONFIGS, *mixtures]}


@pytest.fixture(
    params=["english", "tiny", "smollm2", "distilgpt2", *CONFIGS, *MIXTURES, "with a transformer"]
)
def engine(request, made):
    return made.get(request.param) or request.getfixturevalue(request.param)


@pytest.mark.parametrize("history", ["", "Call ", "It rained. ", "qzxv qzxv ", "Well, (", "the "])
def test_probabilities_sum_to_one(engine, history):
    distribution = model_of(engine).predict(history)
    assert distribution.words.min() >= 0
    total = distribution.words.sum(dtype=float) + distribution.stop + distribution.other
    assert total == pytest.approx(1, abs=1e-3)


def afresh(model, exact):
    """With none of the state that earlier questions have left."""
    if isinstance(model, PretrainedModel):
        if exact:
            return model_of(with_exact_weights(Engine("model", model)))
        return model  # each engine has sources of its own
    if isinstance(model, Mixture):
        return Mixture([afresh(part.model, exact) for part in model._parts], model.weights.tolist())
    twin = copy.copy(model)
    if isinstance(model, NetworkModel):
        old = model.network
        twin.network = type(old)(old.tensors, old.start + 1, old.width, old.window)
    return twin


def typed_and_fresh(engine, exact):
    text = "Call Oyelaran today. I will call you tomorrow"
    typing, fresh = (Engine("model", afresh(model_of(engine), exact)) for _ in range(2))
    typing.suggest("Something else entirely, and then we will ca")
    for typed in [*range(len(text) + 1), 9]:  # type, and delete
        typing.suggest(text[:typed])
    for asked in "Call Oyelaran today. I will tell you ", "Call Oyelaran today. I will call you to":
        yield [{s.word: s.probability for s in each.suggest(asked)} for each in (typing, fresh)]


def test_incremental_equals_fresh(engine):
    for incremental, fresh in typed_and_fresh(engine, exact=True):
        assert list(incremental) == list(fresh)
        assert incremental == pytest.approx(fresh, rel=1e-3)


def test_with_8_bit_weights_incremental_is_near_fresh(smollm2):
    for incremental, fresh in typed_and_fresh(smollm2, exact=False):
        shared = incremental.keys() & fresh.keys()
        assert len(shared) >= 4
        assert all(abs(incremental[word] - fresh[word]) < 0.05 for word in shared)


@pytest.mark.parametrize("prefix", ["", "O", "to"])
def test_a_forecast_sums_to_at_most_one(engine, prefix, tmp_path):
    personal = Engine("model", model_of(engine), Profile(tmp_path))
    personal.learn(LETTER * 2)
    personal.suggest("")
    query = Query("We met Oyelaran. Then we met ", prefix, 5)
    forecast = suggester_of(personal).blend.forecast(query)
    assert forecast.words.min() >= 0
    assert 0 < forecast.words.sum() + sum(forecast.unlisted("", 99).values()) <= 1 + 1e-4


def test_spelling_the_profile_and_the_filter_apply(engine, tmp_path):
    personal = Engine("model", model_of(engine), Profile(tmp_path))
    assert "train" in words(personal.suggest("Call me when the trian"))
    personal.learn("Ask Zorvik now. Tell Zorvik too.")
    assert "Zorvik" in words(personal.suggest("Ask Zorv"))
    personal.forget("train")
    assert "train" not in words(personal.suggest("Call me when the trai"))


def test_steps_add_up_to_the_score(engine):
    scores = dict(zip(SENTENCES, engine.score(SENTENCES), strict=True))
    for sentence in engine.rank(SENTENCES):
        assert sum(step.log_prob for step in sentence.words) == pytest.approx(sentence.log_prob)
        assert sentence.log_prob == pytest.approx(scores[sentence.text], abs=1e-3)
        assert sentence.words[-1].text == "</s>"
        assert all(step.log_prob <= 1e-4 for step in sentence.words)


def test_a_score_does_not_depend_on_its_batch(engine):
    alone = [engine.score([sentence])[0] for sentence in SENTENCES]
    assert engine.score(SENTENCES * 3) == pytest.approx(alone * 3, abs=1e-3)
    assert engine.score([]) == engine.rank([]) == []


def test_a_ranking_is_best_first_and_its_shares_sum_to_one(engine):
    ranked = engine.rank(SENTENCES)
    assert [s.score for s in ranked] == sorted((s.score for s in ranked), reverse=True)
    assert [s.share for s in ranked] == sorted((s.share for s in ranked), reverse=True)
    assert sum(s.share for s in ranked) == pytest.approx(1)


@pytest.mark.parametrize(("text", "prefix"), [("", ""), ("Call ", ""), ("I said th", "th")])
def test_suggestions_are_distinct_whole_words_best_first(engine, text, prefix):
    offered = engine.suggest(text, k=3)
    assert len({word.lower() for word in words(offered)}) == len(offered) > 0
    assert all(s.word.replace("'", "").isalpha() and s.replaces == len(prefix) for s in offered)
    assert offered[0].word.lower().startswith(prefix)
    probabilities = [s.probability for s in offered]
    assert probabilities == sorted(probabilities, reverse=True)
    assert 0 < sum(probabilities) <= 1 + 1e-6


def test_the_same_seed_gives_the_same_text(engine):
    texts = [engine.generate("Today is", seed=seed, length=8, temperature=1) for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]
    assert texts[0].startswith("Today is")
    assert len(texts[0].split()) <= 10


@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: ascii(text[:8]))
def test_awkward_text_is_handled(engine, text):
    assert len(engine.suggest(text)) <= 5
    assert not math.isnan(engine.score([text[:300]])[0])
    assert engine.generate(text, seed=0, length=2).startswith(text.rstrip())


def test_a_megabyte_of_text_is_followed(engine):
    assert engine.suggest("One thing after another. " * 40_000 + "And th")
