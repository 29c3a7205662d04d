"""Fit the model of engine/ngram/punctuation.py to the tidy sentences of some conversation."""

from collections.abc import Iterable, Iterator

import numpy as np
from chitchat import WRITERS, Sentence

from foreword.engine.ngram.punctuation import (
    CLAUSE_BREAK,
    ENDINGS,
    PAUSES,
    Punctuation,
    features,
    shares,
)

# By judgement.
LEAST_USES, EPOCHS, RATE = 8, 2, 0.15
BATCH = 2000
EXCLAIMED = 0.5  # the odds of "!" in other writing, as a share of those in chat


def gaps(sentences: Iterable[Sentence]) -> Iterator[list[int]]:
    """For each gap after a word: the writer, whether it ends a sentence, its mark, its features."""
    for sentence in sentences:
        start, *words, _ = sentence.ids
        context, clause = [start], [start]
        for word, gap in zip(words, sentence.gaps, strict=True):
            context, clause = [*context, word], [*clause, word]
            is_last = len(context) > len(words)
            marks = ENDINGS if is_last else PAUSES
            mark = ("?" if "?" in gap else gap[-1]) if is_last else gap.strip()
            if mark in marks:
                yield [sentence.writer, is_last, marks.index(mark), *features(context, clause)]
            if CLAUSE_BREAK.search(gap):
                clause = [start]


def fit_marks(sentences: Iterable[Sentence]) -> Punctuation:
    """By AdaGrad. A feature that is rare, or that one person alone has, gets no weight."""
    examples = np.array(list(gaps(each for each in sentences if each.is_tidy)))
    writers, is_last, marks = examples[:, :3].T
    keys, rows, uses = np.unique(examples[:, 3:], return_inverse=True, return_counts=True)
    people = writers.max() + 1
    users = np.bincount(np.unique(rows * people + writers[:, None]) // people)
    kept = (uses >= LEAST_USES) & (users >= WRITERS)
    rows = np.where(kept, np.cumsum(kept) - 1, -1)[rows]  # the last row stands for those dropped

    weights = np.zeros((kept.sum() + 1, 2, len(PAUSES)))
    squares, chance = np.full_like(weights, 0.1), np.random.default_rng(0)
    for _ in range(EPOCHS):
        for batch in np.array_split(chance.permutation(len(rows)), len(rows) // BATCH):
            places = rows[batch], is_last[batch, None]
            errors = shares(weights[places].sum(1)) - np.eye(len(PAUSES))[marks[batch]]
            gradient = np.zeros_like(weights)
            np.add.at(gradient, places, errors[:, None])
            squares += gradient**2
            weights[:-1] -= RATE * gradient[:-1] / np.sqrt(squares[:-1])
    weights[0, 1, ENDINGS.index("!")] += np.log(EXCLAIMED)  # every gap has the first feature
    return Punctuation(keys[kept], weights[:-1])
