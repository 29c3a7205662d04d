"""The base of all models over a fixed list of words, which turns their text into word ids."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import compress
from pathlib import Path

import numpy as np

from ..base.arrays import Bools, Floats, Ints, largest
from ..base.formula import Equation, Number, Symbol, conditional
from ..text.sentences import current_sentence
from ..text.tokenizers import SPACES, UNKNOWN, WORDS, Tokenizer, UpperCase, is_upper_case
from ..text.vocabulary import MARKERS, Vocabulary, with_markers
from .forecast import MARKS, Forecast, Query, Source
from .language_model import (
    SENTENCE,
    Continuation,
    Distribution,
    LanguageModel,
    Opening,
    StepLogProbs,
)
from .numbers import CLASSES, class_of
from .oov import OovModel

_LEAST_FREQUENCY = 1e-12  # keeps SLOR finite under an unsmoothed model


class WordLevelModel(LanguageModel):
    """A model that needs only to put probabilities on word ids.

    A token that it does not list is OTHER, or, for a number, its class if that is listed.
    """

    spells_numbers = False  # True at version 1, where a number is spelt like any unknown word

    def __init__(self, vocabulary: Vocabulary, tokenizer: Tokenizer) -> None:
        self.vocabulary = vocabulary
        self.tokenized = tokenizer.name == SPACES.name
        self.upper_case = self.tokenized and is_upper_case(vocabulary.words)
        tokenizer = tokenizer.with_fold(vocabulary.fold)
        self.tokenizer = UpperCase(vocabulary.ids) if self.upper_case else tokenizer

    @abstractmethod
    def next_probabilities(self, context: Sequence[int]) -> Floats:
        """Return P(id | context) for each word, STOP and OTHER, in a new array.

        The context begins with START, unless it is that of a fragment.
        """

    @abstractmethod
    def log_probs(self, ids: Ints, start: bool) -> Floats:
        """Return ln P of each id after those since the latest START, at which it is unused.

        Unless `start`, a START only parts one fragment from the next.
        """

    def orders(self, ids: Ints, start: bool) -> Ints:
        """Return the length of the n-gram behind each of `log_probs`; 0 for other models."""
        return np.zeros(len(ids), np.int8)

    def equations(self, context: Sequence[int], word: int) -> list[Equation]:
        """Write the equations that give one of `next_probabilities`."""
        value = self.next_probabilities(context)[word]
        return [Equation(self.chance_of(context, word), Number(value))]

    def name_of(self, word: int) -> str:
        """Return an id's word. STOP, OTHER and START are written as in an ARPA file."""
        words = self.vocabulary.words
        return words[word] if word < len(words) else MARKERS[word - len(words)]

    def words_of(self, ids: Sequence[int]) -> str:
        return " ".join(map(self.name_of, ids))

    def chance_of(self, history: Sequence[int], word: int, sub: str = "") -> Symbol:
        """Make the symbol P(word | history), or S(…) for a score."""
        given = conditional(self.name_of(word), list(map(self.name_of, history)))
        return Symbol("P" if self.normalised else "S", sub, given)

    @cached_property
    def spelling(self) -> OovModel:
        """The model of P(token | OTHER)."""
        return OovModel(self.vocabulary.keys, not self.spells_numbers and not self.classes)

    @cached_property
    def classes(self) -> dict[str, int]:
        """The id of each class of numbers that is listed."""
        return {name: self.vocabulary.ids[name] for name in CLASSES if name in self.vocabulary.ids}

    def stand_in(self, token: str) -> int:
        """Return the id that stands for a token that is not listed: its class, or OTHER."""
        kind, other = class_of(token), self.vocabulary.other
        return self.classes.get(kind.name, other) if kind else other

    def encode(self, tokens: Sequence[str]) -> tuple[Ints, Ints]:
        """Return the id of each token, and the places of those that are not listed."""
        ids = self.vocabulary.encode(tokens)
        unlisted = np.flatnonzero(ids == self.vocabulary.other)
        if self.classes:
            ids[unlisted] = [self.stand_in(tokens[at]) for at in unlisted.tolist()]
        return ids, unlisted

    def spelled(self, tokens: Sequence[str], ids: Ints) -> Floats:
        """Return ln P(each unlisted token | the id that stands for it)."""
        log_probs, unknown = np.zeros(len(tokens)), ids == self.vocabulary.other
        if words := list(compress(tokens, unknown)):
            is_spelled = [word not in UNKNOWN for word in words]
            log_probs[unknown] = self.spelling.log_probs(words) * is_spelled
        for at in np.flatnonzero(~unknown).tolist():
            log_probs[at] = CLASSES[self.vocabulary.words[ids[at]]].log_prob(tokens[at])
        return log_probs

    def of_tokens(self, context: Sequence[int]) -> Floats:
        """Return P(id | context) for the words and STOP, with 0 for each class of numbers."""
        probabilities = self.next_probabilities(context)[: self.vocabulary.other]
        probabilities[list(self.classes.values())] = 0
        return probabilities

    def predict(self, history: str, start: bool = True) -> Distribution:
        ids = self.encode(self.tokenizer.context(history))[0].tolist()
        probabilities = self.next_probabilities([self.vocabulary.start, *ids] if start else ids)
        return Distribution(probabilities[:-2], *probabilities[-2:].tolist())

    def sources(self, adapter: Path | None = None) -> list[Source]:
        return [_WordSource(self)]

    def forecast(self, history: str) -> Forecast:
        """Forecast what follows text as people type it.

        In a model that sees no punctuation, the end of a sentence stands for a full stop.
        """
        following, ids = self.next_probabilities(self.loose_context(history)), self.vocabulary.ids
        if not self.normalised:
            following /= following.sum()
        marks = {mark: float(following[ids[mark]]) for mark in MARKS if mark in ids}
        return Forecast(following[:-2], marks=marks or {".": float(following[-2])})

    def frequencies(self) -> Floats:
        return self.next_probabilities([])[:-2]

    def unigram_trace(self, sentences: Sequence[str]) -> StepLogProbs:
        _, ids, is_step, _ = self.encoded(sentences)
        frequencies = np.maximum(self.next_probabilities([]), _LEAST_FREQUENCY)
        return replace(self.trace(sentences), log_probs=np.log(frequencies[ids[is_step]]))

    def tokens(self, sentence: str) -> list[str]:
        return self.tokenizer.tokens(sentence)

    def context_length(self, opening: Opening) -> int:
        return int(opening.start) + len(self.tokenizer.context(f"{opening.context} "))

    def loose_context(self, history: str) -> list[int]:
        """Return the `loose_ids` of the sentence in which the history stops."""
        return self.loose_ids(current_sentence(history))

    def loose_ids(self, sentence: str) -> list[int]:
        """Encode typed text. An unlisted token is tried in another case, and without its marks."""
        vocabulary = self.vocabulary
        ids = [vocabulary.start]
        for token in self.tokenizer.begun(sentence):
            if token in vocabulary.ids:
                ids.append(vocabulary.ids[token])
            elif (number := self.stand_in(token)) != vocabulary.other:
                ids.append(number)
            elif self.tokenized:
                ids += map(vocabulary.plainest, WORDS.with_fold(vocabulary.fold).context(token))
            else:
                ids.append(vocabulary.plainest(vocabulary.fold(token)))
        return ids

    def spans(self, sentence: str) -> list[tuple[int, int]]:
        return self.tokenizer.spans(sentence)

    def trace(self, sentences: Sequence[str], opening: Opening = SENTENCE) -> StepLogProbs:
        unlisted_tokens, ids, is_step, counts = self.encoded(sentences, opening)
        trace, places = self._steps(ids, is_step, counts, opening.start), list(unlisted_tokens)
        trace.spelling[places] = self.spelled(list(unlisted_tokens.values()), ids[is_step][places])
        return trace

    def unspelled_trace(self, sentences: Sequence[str]) -> StepLogProbs:
        return self._steps(*self.encoded(sentences)[1:], start=True)

    def _steps(self, ids: Ints, is_step: Bools, counts: Ints, start: bool) -> StepLogProbs:
        unknown = ids[is_step] == self.vocabulary.other
        log_probs = self.log_probs(ids, start)[is_step]
        return StepLogProbs(log_probs, np.zeros(len(unknown)), unknown, counts + 1)

    def expected(
        self, sentence: str, position: int, opening: Opening, k: int
    ) -> list[tuple[str, float]]:
        _, ids, is_step, _ = self.encoded([sentence], opening)
        context = ids[0 if opening.start else 1 : np.flatnonzero(is_step)[position]].tolist()
        probabilities, words = self.of_tokens(context), [*self.vocabulary.words, ""]
        return [(words[i], math.log(probabilities[i])) for i in largest(probabilities, k)]

    def derive(self, sentence: str, position: int, start: bool = True) -> list[Equation]:
        *context, word = self.encoded([sentence])[1][0 if start else 1 : position + 2].tolist()
        return self.equations(context, word)

    def backed_off_to(self, sentence: str, opening: Opening) -> list[int]:
        _, ids, is_step, _ = self.encoded([sentence], opening)
        orders: list[int] = self.orders(ids, opening.start)[is_step].tolist()
        return orders

    def continuation(self, prompt: str) -> Continuation:
        return _WordContinuation(self, prompt)

    def encoded(
        self, sentences: Sequence[str], opening: Opening = SENTENCE
    ) -> tuple[dict[int, str], Ints, Bools, Ints]:
        """Encode sentences for scoring.

        Return the unlisted tokens by step, the ids with markers and context, a mask of the ids that
        are steps, and the sentences' lengths.
        """
        vocabulary, found = self.vocabulary, self.tokenizer.indexed(sentences)
        of_types, unlisted = self.encode(found.types)
        is_unlisted, counts = np.zeros(len(of_types), bool), found.lengths
        is_unlisted[unlisted] = True
        places = np.flatnonzero(is_unlisted[found.tokens])
        unlisted_tokens = [found.types[index] for index in found.tokens[places].tolist()]
        steps = places + np.cumsum(counts).searchsorted(places, "right")  # each STOP is a step too
        ids = with_markers(of_types[found.tokens], counts, vocabulary)
        is_step = ids != vocabulary.start
        if context := self.tokenizer.context(f"{opening.context} "):
            before = np.repeat(np.flatnonzero(~is_step) + 1, len(context))
            ids = np.insert(ids, before, np.tile(self.encode(context)[0], len(counts)))
            is_step = np.insert(is_step, before, False)
        return dict(zip(steps.tolist(), unlisted_tokens, strict=True)), ids, is_step, counts


class _WordSource(Source):
    def __init__(self, model: WordLevelModel) -> None:
        self._model = model

    def forecast(self, query: Query, prior: Forecast | None) -> Forecast:
        return self._model.forecast(query.history)


class _WordContinuation(Continuation):
    def __init__(self, model: WordLevelModel, prompt: str) -> None:
        self._model = model
        self._opening = model.loose_context(prompt)
        self._units: list[int] = []
        self._texts = [prompt]  # after each of those units

    def weights(self, units: Sequence[int]) -> Floats:
        vocabulary = self._model.vocabulary
        context = list(self._opening)
        for unit in units:
            if unit == vocabulary.stop:
                context = [vocabulary.start]
            else:
                context.append(unit)
        weights = self._model.of_tokens(context)
        if not weights.any():  # only an unknown word was ever seen here
            weights = self._model.of_tokens([])
        if len(context) == 1:
            weights[vocabulary.stop] = 0  # an empty sentence would write nothing
        return weights

    def text(self, units: Sequence[int]) -> str:
        vocabulary, tokenizer = self._model.vocabulary, self._model.tokenizer
        while self._units != list(units[: len(self._units)]):
            del self._units[-1], self._texts[-1]
        for unit in units[len(self._units) :]:
            self._units.append(unit)
            if unit == vocabulary.stop:
                self._texts.append(tokenizer.close(self._texts[-1]))
            else:
                self._texts.append(tokenizer.attach(self._texts[-1], vocabulary.words[unit]))
        return self._texts[-1]
