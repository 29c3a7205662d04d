"""Scoring a long text on several cores."""

import numpy as np
import pytest

from foreword.engine.models.language_model import Opening
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.ngram import model
from foreword.engine.ngram.table import ABSENT, find
from foreword.engine.ngram.train import train_ngram
from foreword.engine.text.corpus import Corpus
from foreword.engine.text.tokenizers import SPACES


@pytest.mark.parametrize("smoothing", ["kneser-ney", "stupid-backoff"])
@pytest.mark.parametrize("start", [True, False])
@pytest.mark.parametrize("sentences", [1, 2, 40])
def test_threads_give_the_scores_of_one(smoothing, start, sentences, monkeypatch):
    random = np.random.default_rng(0)
    lines = [" ".join(random.choice(list("abcdef"), 12)) for _ in range(40 + sentences)]
    corpus = Corpus.of("\n".join(lines[:40]), SPACES)
    trained = train_ngram(corpus, TrainingConfig(order=4, smoothing=smoothing))
    texts, opening = [f"{line} zorvik" for line in lines[40:]], Opening("a b", start)
    alone = trained.trace(texts, opening)
    monkeypatch.setattr(model, "_LEAST_SHARE", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 3)
    np.testing.assert_equal(vars(trained.trace(texts, opening)), vars(alone))
    unspelled, spelled = trained.unspelled_trace(texts), trained.trace(texts)
    assert np.array_equal(unspelled.log_probs, spelled.log_probs)


@pytest.mark.parametrize("listed_count", [1, 2, 255, 256, 257, 3000])
def test_many_keys_are_found_where_a_few_are(listed_count):
    listed = np.sort(np.random.default_rng(0).choice(6000, listed_count, replace=False))
    keys = np.arange(-300, 6300)
    rows = {key: row for row, key in enumerate(listed.tolist())}
    assert find(listed, keys).tolist() == [rows.get(key, ABSENT) for key in keys.tolist()]
