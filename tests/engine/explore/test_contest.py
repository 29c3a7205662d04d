import json
import random

import pytest

from foreword.engine.evaluation import what_it_counts
from foreword.engine.explore import contest
from foreword.engine.explore.contest import Contest
from foreword.engine.explore.texts import TOY, plain_corpus
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.neural import store
from foreword.engine.ngram.train import train_ngram
from foreword.engine.text.tokenizers import PROSE, SPACES, WORDS
from tests.support import model_of, python


def test_the_bundled_contest_needs_no_torch_and_ends_as_the_tour_says():
    done = python(
        "-c",
        "import sys; sys.modules['torch'] = None; sys.argv[1:] = ['contest', '--json'];"
        "from foreword.app.cli import main; main()",
    )
    assert done.returncode == 0, done.stderr
    *ngrams, feedforward, lstm, mixture = (
        r["perplexity"] for r in json.loads(done.stdout)["results"]
    )
    assert mixture < min(feedforward, lstm) <= max(feedforward, lstm) < min(ngrams)


def test_a_text_of_ones_own(tmp_path):
    """Every tenth sentence is tested on, and has a word that no other has."""
    choices = random.Random(0).choices(["Cats purr.", "Dogs bark."], k=100)
    lines = ["Zebras bark." if place % 10 == 9 else each for place, each in enumerate(choices)]
    (path := tmp_path / "pets.txt").write_text("\n\n".join(lines))
    held = Contest(path)
    assert held.train.vocabulary.words == ["bark", "cats", "dogs", "purr"]
    assert "on 30 unseen ones. Vocabulary: 4 words; the rest (50%)" in held.terms
    assert (held.has_networks, len(list(held.standings()))) == (False, 5)

    contest.train(path)
    standings = list(held.standings())
    assert [len(each.steps.log_probs) for each in standings] == [30] * 8
    assert store.read(held.folder / "lstm").vocabulary.words == held.train.vocabulary.words
    for each in standings:
        assert each.derivation.value == pytest.approx(each.steps.perplexity)

    path.write_text("\n\n".join(["Cats bark.", *lines]))
    assert not Contest(path).has_networks


def test_a_perplexity_says_what_it_counts(tiny):
    models = [
        train_ngram(plain_corpus(TOY, each), TrainingConfig()) for each in (WORDS, PROSE, SPACES)
    ]
    assert [what_it_counts(model).split(";")[0] for model in models] == [
        "words",
        "words and punctuation",
        "tokens",
    ]
    assert what_it_counts(models[0]) == "words; 29 known"
    assert what_it_counts(model_of(tiny)) == "words and punctuation; all known"
