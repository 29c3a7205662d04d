"""Print the weights for engine/ranking/naturalness.py, by logistic regression on pairs.

python -m scripts.fit_naturalness MODEL TEXT

The pairs are benchmarks/pairs/*-tuning.tsv, and scrambles and slips made from every second line of
TEXT, which has a sentence a line. The other lines are left to `benchmarks.ranking --held-out`.
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.measuring import read_lines
from benchmarks.scrambles import PAIRS, Pair, halves, read_pairs, scrambles
from foreword.engine.base.arrays import Floats
from foreword.engine.library import loading, registry
from foreword.engine.models.language_model import LanguageModel
from foreword.engine.ranking.naturalness import TraitWeights, traits
from foreword.engine.ranking.rank import measure_for

SMALL_WORDS = ("the", "a", "of", "to", "is", "in", "it", "for", "was", "with")
# What one pair counts for. The written ones are few, and a slip may leave a good sentence.
WRITTEN, SCRAMBLED, SLIPPED = 3, 1, 0.3
PENALTY = 0.1  # on each squared weight
NEWTON_STEPS = 25


def slips(lines: Sequence[str]) -> Iterator[Pair]:
    """Set each line against itself with a word more or fewer: a small one, or a mishearing."""
    known = sorted({word for line in lines for word in line.split() if word.isalpha()})
    for line in lines:
        chance, words = random.Random(line), line.split()
        at = chance.randrange(len(words))
        taken, given = chance.choice([(1, 2), (2, 1)])
        wrong = {
            "added": [*words[:at], chance.choice(SMALL_WORDS), *words[at:]],
            "misheard": [*words[:at], *chance.sample(known, given), *words[at + taken :]],
        }
        if small := [at for at, word in enumerate(words) if word in SMALL_WORDS]:
            del words[chance.choice(small)]
            wrong["dropped"] = words
        yield from (Pair(condition, line, " ".join(bad)) for condition, bad in wrong.items())


def half_unmarked(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Take the final mark from half the good sentences, lest a full stop alone seem natural.

    A bad sentence that ends in the same word loses its mark too.
    """
    for pair in pairs:
        good, bad = pair.good.rstrip(".?!"), pair.bad.rstrip(".?!")
        if random.Random(good).random() < 0.5:
            yield pair
        else:
            alike = good.split()[-1:] == bad.split()[-1:]
            yield Pair(pair.condition, good, bad if alike else pair.bad)


def differences(model: LanguageModel, pairs: Iterable[Pair]) -> Floats:
    """Subtract the bad sentence's traits from the good one's, where their lengths differ."""
    both = ([pair.good, pair.bad] for pair in pairs)
    texts = [text for two in both if measure_for(two) == "natural" for text in two]
    found = traits(model, texts, model.trace(texts), stop=True)
    return found[::2] - found[1::2]


def fit(rows: Floats, counts: Floats) -> Floats:
    """Find the weights under which each row is likeliest to be positive, by Newton's method."""
    weights = np.zeros(rows.shape[1])
    for _ in range(NEWTON_STEPS):
        wrong = np.exp(-np.logaddexp(0, rows @ weights))
        gradient = rows.T @ (counts * wrong) - PENALTY * weights
        hessian = (rows.T * counts * wrong * (1 - wrong)) @ rows + PENALTY * np.eye(len(weights))
        weights += np.linalg.solve(hessian, gradient)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("text", type=Path)
    options = parser.parse_args()
    model = loading.open_model(registry.find(options.model), "auto")
    lines, _ = halves(read_lines(options.text))
    written = [pair for path in sorted(PAIRS.glob("*-tuning.tsv")) for pair in read_pairs(path)]

    sets = written, scrambles(lines), slips(lines)
    parts = [differences(model, half_unmarked(pairs)) for pairs in sets]
    rows = np.concatenate(parts)
    counts = np.repeat([WRITTEN, SCRAMBLED, SLIPPED], list(map(len, parts)))
    weights = fit(rows, counts)
    print(TraitWeights(*weights.round(2).tolist()))
    print(f"Loss: {np.average(np.logaddexp(0, -rows @ weights), weights=counts):.4f}")


if __name__ == "__main__":
    main()
