"""The profile's counts as a source: the user's frequent words, recent words, pairs and triples.

After a history h that the user has written c times, with t different words after it, a word w
gains  weight × (c(h·w) − D) / (c + θ) × c / t.  So a history counts for more the more often it was
written, and the more predictably it went on, as in Witten-Bell smoothing.

The numbers were fitted by likelihood to e-mail by two writers and to everyday sentences, with the
condition that 200,000 words of unrelated chat do no harm. Fitting them to one writer gains nothing.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
from cachetools import LRUCache

from ..base.arrays import Bools, Floats, Ints, largest, sum_by_group
from ..models.forecast import NO_FORECAST, Forecast, Query, Source
from ..personal.learnable import sentence_runs
from ..personal.profile import KNOWN_AFTER, ProfileState, Word
from ..text.sentences import current_sentence
from ..text.vocabulary import Vocabulary, starting_with
from ..text.words import WORD, fold
from .user_words import UNLISTED, UserWords

_FREQUENT, _HALF_AT = 0.21, 1000  # the weight of the word frequencies, half of it at so many words
_RECENT = ((0.037, 60), (0.098, 600))  # a weight, and the words after which a use is worth 1/e
_FOLLOWERS = ((0.33, 2.3), (0.19, 0.85))  # the weight and θ, for one word of history and for two
_DISCOUNT = 0.5
_MOST_PREDICTABLE = 8  # c / t
_RESCALE, _PRIOR = 0.7, 0.4  # a word is scaled by ((uses + prior) / (expected + prior)) ^ rescale
_STEM = 6  # the first letters, which the words of one stem share
_STEM_RATIOS = 0.7, 30  # the bounds on a stem's ratio of seen to expected uses
_LEAST_RATIO = 0.3  # a word not used so far may be tomorrow's subject
# A large profile has seen many subjects, and counts in full only once the text shows itself to be
# like it: by the evidence, in nats, of its last words.
_SMALL_PROFILE = 6000  # words
_HALF_CONVINCING = 12
_EVIDENCE_OF_UNLISTED = 3
_LOOK_BACK = 400  # characters


@dataclass(frozen=True)
class _Tables:
    """The weights derived from the profile's counts, cached until its state changes."""

    state: ProfileState
    total: float
    usual: Floats  # for each of the user's words, its weight by frequency and recency
    offered: Bools  # an unlisted word is offered after KNOWN_AFTER uses, or if messages are kept
    listed: Ints  # the places of the user's words that the model lists
    factors: Floats  # for each word of the vocabulary
    habits: Sequence[
        tuple[str, str, int, float]
    ]  # a misspelling; its word, place and share of uses
    followers: LRUCache[tuple[str, ...], tuple[Ints, Floats]] = field(
        default_factory=lambda: LRUCache(1000)
    )


class UserModel(Source):
    def __init__(self, user: UserWords, vocabulary: Vocabulary, frequencies: Floats) -> None:
        self._user = user
        self._plainest = vocabulary.plainest_ids
        self._expected = sum_by_group(self._plainest, frequencies, len(vocabulary)).astype(
            np.float32
        )
        stems = np.array(vocabulary.keys, f"U{_STEM}")
        self._stems = np.cumsum(np.append(0, stems[1:] != stems[:-1]))
        self._vocabulary = vocabulary
        self._tables = self._tabulate()

    def forecast(self, query: Query, prior: Forecast | None) -> Forecast:
        tables, user = self._current(), self._user
        weights = tables.usual.copy()
        *_, run = sentence_runs(current_sentence(query.history, query.language))
        with user.ignoring_read_errors():
            self._add_followers(list(map(fold, run[-2:])), weights)
        weights *= tables.offered
        total = float(weights.sum())
        if not total:
            return NO_FORECAST
        weights /= total
        of_listed = weights[tables.listed]
        misspelt = [
            (wrong, right, share * weights[at]) for wrong, right, at, share in tables.habits
        ]
        weights[tables.listed] = 0
        unlisted = partial(_likeliest, user.keys, user.words, weights, misspelt)
        return Forecast(of_listed, user.rows["id"][tables.listed], unlisted, confidence=total)

    def relevance(self, history: str) -> float:
        """Estimate, from 0 to 1, how far the profile should be trusted for this text."""
        total, evidence = self._current().total, 0.0
        for key in WORD.findall(fold(history[-_LOOK_BACK:])):
            own, listed = self._user.words.get(key), self._vocabulary.plainest(key)
            if listed != self._vocabulary.other:
                share = own.uses / (total + 100) if own else 0
                evidence += math.log(0.5 + 0.5 * share / max(self._expected[listed], 1e-9))
            elif own:
                evidence += _EVIDENCE_OF_UNLISTED
        unproven = _SMALL_PROFILE / (_SMALL_PROFILE + total)
        proof = max(0, evidence) ** 2
        return unproven + (1 - unproven) * proof / (proof + _HALF_CONVINCING**2)

    def rescaled(self, forecast: Forecast, relevance: float) -> Forecast:
        """Scale each word by how much more, or less, the user writes it than the model expects."""
        scaled = forecast.words * self._current().factors
        share = np.float32(math.sqrt(relevance))
        scaled *= share * forecast.words.sum() / (scaled.sum() or 1)
        scaled += (1 - share) * forecast.words
        return replace(forecast, words=scaled)

    def _add_followers(self, recent: Sequence[str], weights: Floats) -> None:
        """Add bigram and trigram gains. `recent` has the last folded words, "" for the start."""
        known = self._tables.followers
        for length in range(1, len(recent) + 1):
            history = tuple(recent[-length:])
            if history not in known:
                known[history] = self._followers(history)
            places, gains = known[history]
            weights[places] += gains

    def _followers(self, history: Sequence[str]) -> tuple[Ints, Floats]:
        """Return the places of the words that have followed a history, and what each gains."""
        user = self._user
        found, total, kinds = user.followers(history)
        counts = {key: count for key, count in found.items() if key in user.words}
        weight, theta = _FOLLOWERS[len(history) - 1]
        each = weight * min(total / max(kinds, 1), _MOST_PREDICTABLE) / (total + theta)
        places = np.fromiter(map(user.place, counts), int)
        return places, each * (np.fromiter(counts.values(), np.float32) - _DISCOUNT)

    def _current(self) -> _Tables:
        if self._tables.state != self._user.state:
            self._tables = self._tabulate()
        return self._tables

    def _tabulate(self) -> _Tables:
        rows = self._user.rows
        uses, ages = rows["uses"], rows["used"].max(initial=0) - rows["used"]
        total = float(uses.sum())
        usual = _FREQUENT * uses / (total + _HALF_AT)
        for weight, span in _RECENT:
            recency = np.exp(-np.minimum(ages / span, 50))
            usual += weight * recency / (recency.sum() + span / 2)
        is_listed = rows["id"] != UNLISTED
        seen = sum_by_group(rows["id"][is_listed], uses[is_listed], len(self._expected))
        return _Tables(
            self._user.state,
            total,
            usual.astype(np.float32),
            is_listed | (uses >= (1 if self._user.messages else KNOWN_AFTER)),
            np.flatnonzero(is_listed),
            self._factors(seen.astype(np.float32), total * self._expected),
            list(self._user.habits()),
        )

    def _factors(self, seen: Floats, expected: Floats) -> Floats:
        """Compute each word's ratio of seen to expected uses, with a prior from its stem."""
        others_seen, others_expected = (
            sum_by_group(self._stems, counts, 0).astype(np.float32)[self._stems] - counts + _PRIOR
            for counts in (seen, expected)
        )
        of_stem = np.clip(others_seen / others_expected, *_STEM_RATIOS) ** _RESCALE
        ratios = np.maximum((seen + _PRIOR * of_stem) / (expected + _PRIOR), _LEAST_RATIO)
        factors: Floats = (ratios**_RESCALE)[self._plainest]
        return factors


def _likeliest(
    keys: Sequence[str],
    words: Mapping[str, Word],
    weights: Floats,
    misspelt: Sequence[tuple[str, str, float]],
    prefix: str,
    k: int,
) -> dict[str, float]:
    """Weigh the best unlisted words, and the habitual misspellings that the prefix has gone into.

    The belief passes the weight of those to the words meant: so "fre" leads to friend.
    """
    span = starting_with(keys, prefix)
    best = span.start + largest(weights[span], k)
    found = {words[keys[place]].usual_spelling: float(weights[place]) for place in best.tolist()}
    for wrong, right, weight in misspelt if len(prefix) > 1 else ():
        if wrong.startswith(prefix) and not right.startswith(prefix):
            found[wrong] = float(weight)
    return found
