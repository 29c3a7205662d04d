"""The fast paths against stock float32 transformers."""

import math
from dataclasses import replace

import numpy as np
import pytest

from foreword.engine import Engine
from foreword.engine.ranking.lists import SentenceList
from foreword.engine.ranking.rank import RankOptions, score
from foreword.engine.ranking.surprisal import passages, surprisal_sheet
from foreword.engine.transformer.backend import line
from foreword.engine.transformer.checkpoint import Checkpoint
from foreword.engine.transformer.model import PretrainedModel
from foreword.engine.transformer.runner import Runner
from foreword.engine.transformer.subwords import Subwords
from foreword.engine.transformer.tuning import Tuning
from tests.reference import Reference
from tests.support import model_of

PRIMER = "Messages\n\nHow are you?\n"


@pytest.fixture(scope="module", params=["smollm2-135m", "hf:distilbert/distilgpt2"])
def folder(request, downloaded):
    return downloaded(request.param)


@pytest.fixture(scope="module")
def reference(folder):
    return Reference(folder)


@pytest.fixture(autouse=True)
def _cached_spellings(home, shared_home, monkeypatch):
    monkeypatch.setenv("FOREWORD_HOME", str(shared_home))


def opened(folder, **tuning):
    runner = Runner(Checkpoint.open(folder, "model"), "cpu")
    return Engine("model", PretrainedModel(runner, Tuning(**tuning)))


def test_a_score_counts_every_token_and_the_ending(folder, reference):
    engine = opened(folder)
    pieces = reference.tokenizer.batch_decode([[t] for t in range(len(reference.tokenizer))])
    line_ends = [t for t, piece in enumerate(pieces) if piece.lstrip(" ")[:1] in ("\n", "\r")]
    line_ends.append(reference.network.config.eos_token_id)
    marks = [t for t, piece in enumerate(pieces) if piece[:1] in (".", "?", "!")]
    for sentence, stops in ("Call me DK", line_ends + marks), ("Oh, it's Oyelaran!", line_ends):
        tokens, following = reference.token_log_probs(sentence)
        expected = tokens.sum().item() + math.log(following[stops].sum())
        assert engine.score([sentence]) == pytest.approx([expected], abs=0.01)


def test_each_words_surprisal_is_that_of_its_tokens_and_its_boundary(folder, reference):
    """With B = P(the next token carries on no word), a word has P(tokens) B(after) / B(before)."""
    listed = SentenceList.of([sentence := "The unflappable keys, Oyelaran said, aren't here."])
    scores = score(model_of(opened(folder)), [sentence], RankOptions(stop=False))
    rows = surprisal_sheet(["sentence"], passages(listed), {"model": scores}).rows
    words, before = sentence.split(), 0
    for (*_, position, word, bits), expected in zip(rows, words, strict=True):
        tokens, following = reference.token_log_probs(" ".join(words[:position]))
        boundary = following[reference.ends_word].sum() if word[-1].isalpha() else 1
        so_far = tokens.sum().item() + math.log(boundary)
        assert (word, bits) == (expected, pytest.approx((before - so_far) / math.log(2), abs=0.002))
        before = so_far


@pytest.mark.parametrize(
    ("looks", "least"),
    [({"stake": 0, "least_stake": 0, "looks": 8}, 13), ({}, 12)],
    ids=["all", "usual"],
)
def test_the_five_words_agree_with_the_exact_ones(folder, reference, looks, least, monkeypatch):
    """Of 15. The usual stake skips some passes, and so misses a word more.

    This is of the search. Rounding, which swaps close words by chance, has the next test.
    """
    monkeypatch.setattr(Runner, "typing", lambda runner, adapter: runner.exact)
    engine = opened(folder, primer=PRIMER, weight=100, ngram_weight=15, **looks)
    agreed = 0
    for history, prefix in ("I need a new ", "tooth"), ("It was ", "unb"), ("We ate some ", "sp"):
        best = reference.best_words(history, prefix, 6, PRIMER, ngram_weight=0.15)
        exact = [word for word in best if word != prefix][:5]  # "tooth" gives up its place
        fast = [s.word.lower() for s in engine.suggest(history + prefix)]
        assert fast[0] == exact[0]
        agreed += len(set(exact) & set(fast))
    assert agreed >= least


def test_rounding_to_8_bits_moves_the_distribution_little(downloaded):
    """The mean KL divergence is about 0.003 nats. Without equalising the weights, it is 0.007."""
    runner = Runner(Checkpoint.open(downloaded("smollm2-135m"), "model"), "cpu")
    tokens = np.array([0, *Subwords(runner.checkpoint).encode(Tuning().primer)][:200])
    batch = replace(line(tokens), wanted=np.arange(len(tokens)))
    exact, rounded = (
        attempt(lambda backend: backend.predict(batch, backend.new_cache(np.empty(0, int))))
        for attempt in (runner.exact, runner.typing(None))
    )
    assert 0 < (exact * np.log(exact.clip(1e-30) / rounded.clip(1e-30))).sum(1).mean() < 0.005


def test_a_sentence_longer_than_the_window_is_scored_in_full(tiny):
    trace = model_of(tiny).trace(["so " * 1500])
    assert trace.lengths.tolist() == [1501]
    assert (trace.log_probs < 0).all()


def test_each_tokens_surprisal_entropy_and_rank(folder, reference):
    sentence = "The unflappable keys, Oyelaran said, aren't here."
    rows = opened(folder).surprisal([sentence], tokens=True, entropy=True, rank=True)
    ids = reference.encode(sentence)
    assert len(rows) == len(ids)
    for at, row in enumerate(rows):
        following = reference.token_log_probs(reference.tokenizer.decode(ids[:at]))[1].double()
        chance, spread = following[ids[at]], -following.xlogy(following).sum() / math.log(2)
        *_, bits, entropy, rank = row.values()
        assert (bits, entropy) == pytest.approx((-math.log2(chance), spread.item()), abs=0.003)
        assert rank == pytest.approx(1 + (following > chance).sum().item(), rel=0.002)
