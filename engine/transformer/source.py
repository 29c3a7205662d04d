"""A subword model's forecast: one pass at each gap between words, and looks where it is unsure."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from cachetools import LRUCache

from ..base.arrays import Floats, Ints, Likelihood, largest
from ..channel.near_words import is_slip
from ..models.forecast import MARKS, Forecast, Query, Source, among
from ..text.words import fold
from .beam_search import BeamSearch
from .context import context
from .estimate import Estimate, Tokens
from .lexicon import AS_LISTED, END, LONGEST, Lexicon
from .reader import Reader
from .tuning import Tuning

_KEPT = 30  # estimates, of about a megabyte each: the letters of a word, and what may follow it
_LEAST_PRIOR = 1e-12
NO_CAPITAL = 0.01  # P(a spelling that has no capital is typed with one), by keystrokes saved
_UNLISTED = 3  # words of the prior that the network is asked about

# How far each casing is believed: as listed, capitalised, lower, upper. They were chosen by
# keystrokes saved where a pick must have the right case. The network copies a writer who skips
# capitals, so "china" must beat "China" by far.
_BEFORE_A_LETTER = (1, 0.7, 0.005, 0.1)
_AFTER_A_CAPITAL = (1, 1, 1, 0.5)
_AFTER_LOWER_CASE = (1, 0.02, 0.005, 0)
_AT_THE_START = (1, 0, 0, 0)  # the capital that starts a sentence is the suggester's to add
_AFTER_SHOUTING = (1, 0.7, 0.005, 10)
# " V" may be likely for many reasons, and a share of it says little for VERSION.
_GUESSED = 0.02


@dataclass(frozen=True)
class _Candidate:
    tokens: Tokens
    probability: float  # as far as it is known
    prior: float


class TransformerSource(Source):
    reads_prefix = True

    def __init__(self, reader: Reader, lexicon: Lexicon, tuning: Tuning) -> None:
        self.weight = tuning.weight
        self.reader = reader
        self._lexicon = lexicon
        self._tuning = tuning
        self._beam_search = BeamSearch(reader.tree, lexicon.subwords)
        self._spell = lru_cache(1000)(lexicon.subwords.spell_one)
        self._marks = {mark: lexicon.subwords.encode(f"a{mark}")[-1] for mark in MARKS}
        self._anything = Likelihood.flat(np.arange(len(lexicon.vocabulary)))
        self._estimates: LRUCache[tuple[Query, Forecast], Estimate] = LRUCache(_KEPT)

    def forecast(self, query: Query, prior: Forecast | None) -> Forecast:
        assert prior
        self.reader.follow(query)
        estimate, tuning = self._estimate(query, prior), self._tuning_at(query)
        evidence = self._evidence(query)
        words = self._words(estimate, query, evidence.ids)
        leading = largest(_mixed(words, prior, evidence, tuning), query.k + 1)
        best = evidence.ids[leading]
        unlisted = {w: c.probability for w, c in self._unlisted(estimate, query, prior).items()}
        known = max([0, *estimate.words[best] * evidence.values[leading], *unlisted.values()])
        if tuning.beam_search and BeamSearch.is_worthwhile(query.prefix, known):
            unlisted = self._searched(query, taken=set(map(fold, unlisted))) | unlisted

        spellings = {word: self._spelling(estimate, word, query) for word in best.tolist()}
        first_token = estimate.looks[()].prediction
        marks = {mark: float(first_token[token]) for mark, token in self._marks.items()}
        # An unlisted word shares its first token with listed ones, which have counted it too.
        total = float(words.sum()) + sum(unlisted.values()) + sum(marks.values())
        if total > 1:
            words = words / np.float32(total)
            unlisted = {word: probability / total for word, probability in unlisted.items()}
        return Forecast(words, None, among(unlisted), spellings, marks, tuning.weight / self.weight)

    def prepare(self, asked: Sequence[tuple[Query, Forecast]]) -> Iterator[None]:
        reader = self.reader
        yield from reader.read([reader.tip(query) for query, _ in asked])
        nodes = []
        for query, prior in asked:
            if (earlier := query.earlier) and (query, prior) not in self._estimates:
                before = self._estimate(earlier, prior)
                tip = reader.tip(query)
                nodes += [reader.tree.grow(path, tip) for path in self._plan(before, query, prior)]
                yield
        yield from reader.read(nodes)

    def _estimate(self, query: Query, prior: Forecast) -> Estimate:
        """Refine the estimate for the prefix less its last letter, whether or not that was asked.

        So the looks of a word add up, and yet the result does not depend on the way here.
        """
        if (query, prior) not in self._estimates:
            if earlier := query.earlier:
                estimate = self._estimate(earlier, prior)
                if paths := self._plan(estimate, query, prior):
                    estimate = estimate.refined(self.reader.look(query, paths))
            else:
                estimate = self._first_estimate(query, prior)
            self._estimates[query, prior] = estimate
        return self._estimates[query, prior]

    def _first_estimate(self, query: Query, prior: Forecast) -> Estimate:
        (first_token,) = self.reader.predict([self.reader.tip(query)])
        tuning = self._tuning_at(query)
        flattened = (prior.words + np.float32(_LEAST_PRIOR)) ** np.float32(tuning.prior_power)
        spellings = self._lexicon.spellings[context(query.history).spaced]
        of_rows = flattened.take(spellings.words) * self._of_casings(query)
        return Estimate.of_rows(spellings, of_rows, first_token, tuning.trust)

    def _tuning_at(self, query: Query) -> Tuning:
        return self._tuning

    def _of_casings(self, query: Query) -> Floats:
        """Weigh each row of the spellings by how usual its casing is here."""
        spellings = self._lexicon.spellings[context(query.history).spaced]
        return spellings.casing_weights[query.starts_sentence]

    def _evidence(self, query: Query) -> Likelihood:
        key = self._lexicon.vocabulary.fold(query.prefix)
        if query.likelihood:
            return query.likelihood(key)
        span = self._lexicon.vocabulary.starting_with(key)
        return Likelihood(self._anything.ids[span], self._anything.values[span])

    def _words(self, estimate: Estimate, query: Query, ids: Ints) -> Floats:
        """Return all the words' probabilities, with those of `ids` weighed by a typed capital."""
        if not query.is_capitalised:
            return estimate.words
        return estimate.given_case(ids, np.where(self._lexicon.has_capital[ids], 1, NO_CAPITAL))

    def _spelling(self, estimate: Estimate, word: int, query: Query) -> str:
        recase = self._lexicon.casings[likeliest_casing(estimate, word, casing_beliefs(query))]
        return recase(self._lexicon.vocabulary.words[word])

    def _unlisted(self, estimate: Estimate, query: Query, prior: Forecast) -> dict[str, _Candidate]:
        known = prior.unlisted(fold(query.prefix), _UNLISTED)
        spaced, found = context(query.history).spaced, {}
        for word in sorted(known, key=known.__getitem__, reverse=True)[:_UNLISTED]:
            tokens = self._spell(word, spaced)[:LONGEST]
            flattened = known[word] ** self._tuning_at(query).prior_power
            found[word] = _Candidate(tokens, estimate.of_unlisted(tokens, flattened), flattened)
        return found

    def _plan(self, estimate: Estimate, query: Query, prior: Forecast) -> list[Tokens]:
        """Choose the paths to look after: those that leave the leading words most in doubt."""
        tuning = self._tuning_at(query)
        evidence = self._evidence(query)
        weights = _mixed(self._words(estimate, query, evidence.ids), prior, evidence, tuning)
        best = largest(weights, query.k + tuning.contenders)
        candidates = list(self._unlisted(estimate, query, prior).values())
        total = float(weights.sum()) + sum(each.probability for each in candidates)
        ids = evidence.ids[best]
        rows = estimate.spellings.rows[ids, estimate.casings(ids).argmax(1)].tolist()
        for row, likelihood in zip(rows, evidence.values[best].tolist(), strict=True):
            tokens, weight = estimate.spellings.of_row(row), estimate.rows[row] * likelihood
            candidates.append(_Candidate(tokens, weight, estimate.prior[row]))

        stakes: defaultdict[Tokens, float] = defaultdict(float)
        for each in candidates:
            if path := estimate.next_look(each.tokens):
                share = min(1, each.prior / max(estimate.prior_below(path), _LEAST_PRIOR))
                tokens_left = len(each.tokens) - len(path) + 1
                stake = each.probability * (1 - share / tokens_left)
                stakes[path] += stake
                if tuning.deeper and tokens_left > 1:
                    stakes[each.tokens[: len(path) + 1]] += tuning.deeper * stake
        paths = sorted(stakes, key=stakes.__getitem__, reverse=True)[: tuning.looks]
        paths = [path for path in paths if stakes[path] > tuning.least_stake * total]
        return paths if sum(stakes[path] for path in paths) >= tuning.stake * total else []

    def _searched(self, query: Query, taken: set[str]) -> dict[str, float]:
        tip, spaced = self.reader.tip(query), context(query.history).spaced
        found = self._beam_search.complete(tip, query.prefix, spaced)
        return {
            word: probability
            for word, probability in found.items()
            if fold(word) not in taken and not is_slip(fold(word), self._lexicon.vocabulary)
        }


def _mixed(words: Floats, prior: Forecast, evidence: Likelihood, tuning: Tuning) -> Floats:
    """Approximate the blend's weights, which decide the words that need care."""
    share = np.float32(prior.confidence / tuning.weight)
    return evidence.times(words) + share * evidence.times(prior.words)


def casing_beliefs(query: Query) -> tuple[float, ...]:
    """Return how far each casing is believed, given what is typed and what came before."""
    first = query.prefix[:1]
    if query.follows_shouting and not first.islower():
        return _AFTER_SHOUTING
    if query.starts_sentence:
        return _AT_THE_START
    if not first:
        return _BEFORE_A_LETTER
    return _AFTER_A_CAPITAL if first.isupper() else _AFTER_LOWER_CASE


def likeliest_casing(estimate: Estimate, word: int, beliefs: tuple[float, ...]) -> int:
    scores = {}
    for casing, row in enumerate(estimate.spellings.rows[word].tolist()):
        if row != END:
            scores[casing] = estimate.rows[row] * beliefs[casing]
            if casing != AS_LISTED and estimate.spellings.of_row(row)[:-1] not in estimate.looks:
                scores[casing] *= _GUESSED
    return max(scores, key=scores.__getitem__)
