"""The interface of a language model, which gives P(word | history) from START to STOP."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from ..base.arrays import Bools, Floats, Ints, sum_by_group
from ..base.errors import ForewordError
from ..base.formula import Equation
from ..base.progress import Report
from ..text.vocabulary import Vocabulary
from .forecast import Source

# P(a word that has a capital is typed without it), for the sake of those who leave it to a pick.
LOWER_CASE_TYPED = 0.2


@dataclass(frozen=True)
class Opening:
    """The context that comes before each sentence that is scored."""

    context: str = ""
    start: bool = True  # whether START does; a fragment is cut from the middle of something

    def __post_init__(self) -> None:
        if not isinstance(self.context, str):
            raise ForewordError(f"The context must be text, not {type(self.context).__name__}.")


SENTENCE = Opening()


@dataclass(frozen=True)
class Distribution:
    """P(· | history). The three parts of a normalised model sum to one."""

    words: Floats  # one for each entry of the model's vocabulary
    stop: float
    other: float


@dataclass(frozen=True)
class StepLogProbs:
    """The log-probability of each step of some sentences, end to end. Each ends with its STOP."""

    log_probs: Floats  # ln P(step | history); for an unknown word, ln P(OTHER | history)
    spelling: Floats  # ln P(spelling) of an unknown word; 0 for the others
    unknown: Bools
    lengths: Ints  # the steps in each sentence

    def totals(self) -> Floats:
        sentence = np.repeat(np.arange(len(self.lengths)), self.lengths)
        return sum_by_group(sentence, self.log_probs + self.spelling, len(self.lengths))

    def of_sentences(self, chosen: Ints) -> "StepLogProbs":
        lengths = self.lengths[chosen]
        shifts = np.cumsum(self.lengths)[chosen] - np.cumsum(lengths)
        steps = np.arange(lengths.sum()) + np.repeat(shifts, lengths)
        return StepLogProbs(
            self.log_probs[steps], self.spelling[steps], self.unknown[steps], lengths
        )

    def without_stops(self) -> "StepLogProbs":
        stops = np.cumsum(self.lengths) - 1
        return StepLogProbs(
            np.delete(self.log_probs, stops),
            np.delete(self.spelling, stops),
            np.delete(self.unknown, stops),
            self.lengths - 1,
        )

    @staticmethod
    def joined(traces: Sequence["StepLogProbs"]) -> "StepLogProbs":
        columns = zip(*(vars(trace).values() for trace in traces), strict=True)
        return StepLogProbs(*map(np.concatenate, columns))


@dataclass(frozen=True, slots=True)
class Token:
    """One of the units that a model reads: a word, a mark or a subword. STOP has no text."""

    text: str
    start: int  # where it lies in the sentence
    end: int
    log_prob: float  # ln P(this | the tokens before)
    unknown: bool = False
    entropy: float | None = None  # of all that might have come in its place, in nats
    rank: int | None = None  # among those, where 1 is the likeliest


def entropy(weights: Floats) -> float:
    """Compute −Σ p ln p, where p is in proportion to the weights."""
    shares = weights[weights > 0] / weights.sum(dtype=float)
    return float(-(shares * np.log(shares)).sum(dtype=float))


@dataclass(frozen=True, eq=False)
class Casing:
    """One language's use of capitals in mid-sentence, for each word of a vocabulary."""

    capitals: Floats  # for each word, P(it starts with a capital)
    spellings: Mapping[int, str]  # the usual one, where it is not the listed one

    @cached_property
    def typed_in_lower_case(self) -> Floats:
        """The probability that each word is typed with a lower-case first letter."""
        return 1 - np.float32(1 - LOWER_CASE_TYPED) * self.capitals


class Continuation(ABC):
    """The ways a prompt can go on, in the units that the model writes: words, or subwords."""

    @abstractmethod
    def weights(self, units: Sequence[int]) -> Floats:
        """Weigh each unit by how likely it is to follow the prompt and `units`, in a new array.

        The array is new.
        """

    @abstractmethod
    def text(self, units: Sequence[int]) -> str:
        """Return the prompt with `units` written after it."""


class Branch(NamedTuple):
    """Another way in which a text might go on."""

    at: int  # in the text, where a word starts
    words: str  # what comes there, in the place of all that does


class TextScorer(Protocol):
    """A network's quick scorer of the branches of one short text. It keeps what it has read."""

    def log_probs(
        self, branches: Sequence[Branch], first_token: bool = False
    ) -> Generator[None, None, Floats]:
        """Estimate ln P(each branch's words | the text before them). Yield after each pass.

        With `first_token` alone, any number of branches cost no more than reading the text.
        """


@dataclass(frozen=True)
class HeldOut:
    """The perplexity of some of the user's text that training did not see."""

    before: float
    after: float

    @property
    def is_better(self) -> bool:
        return self.after < self.before


class Adaptable(Protocol):
    identity: str  # of the weights, which an adapter fits alone

    def train(self, messages: Sequence[str], folder: Path, report: Report) -> HeldOut:
        """Fill the folder with an adapter, if the result is better."""


class LanguageModel(ABC):
    """A model of raw text, which owns its tokenisation. None is safe on two threads at once."""

    vocabulary: Vocabulary
    normalised: bool = True
    tokenized: bool = False  # whether it expects text that is split at spaces already
    pretrained: bool = False  # whether it is a large network, which knows much and is slow
    adaptable: Adaptable | None = None
    language: str = "en"
    order: int = 0  # of an n-gram model

    @property
    def device(self) -> str:
        return "cpu"

    @property
    def for_typing(self) -> "LanguageModel":
        """The model that suggests. Where scores are of folded words, it lists them as written."""
        return self

    @property
    def languages(self) -> tuple[str, ...]:
        return (self.language,)

    def language_at(self, history: str) -> str:
        """Tell which of `languages` is being written."""
        return self.language

    def casing_at(self, history: str) -> Casing | None:
        """Return the casing of the language here, or None if the listed spellings are all."""
        return None

    @abstractmethod
    def predict(self, history: str, start: bool = True) -> Distribution:
        """Return P(· | history), where the history stops between two words."""

    @abstractmethod
    def spans(self, sentence: str) -> list[tuple[int, int]]:
        """Find where each step of the sentence starts and ends, STOP aside."""

    @abstractmethod
    def trace(self, sentences: Sequence[str], opening: Opening = SENTENCE) -> StepLogProbs:
        """Compute the exact log-probability of each step."""

    def unspelled_trace(self, sentences: Sequence[str]) -> StepLogProbs:
        """Compute each step's log-probability for a perplexity. `spelling` may be left at 0."""
        return self.trace(sentences)

    @abstractmethod
    def continuation(self, prompt: str) -> Continuation:
        """Return the ways in which the prompt can go on, for sampling."""

    @abstractmethod
    def sources(self, adapter: Path | None = None) -> list[Source]:
        """Make the sources of suggestions. The first does not read the prefix.

        They are new, and the caller's own. `adapter` is a folder that `adaptable` has filled.
        """

    @abstractmethod
    def frequencies(self) -> Floats:
        """Return P(word), for each entry of the vocabulary."""

    @abstractmethod
    def unigram_trace(self, sentences: Sequence[str]) -> StepLogProbs:
        """Compute `trace` as if each word were drawn by its frequency alone."""

    @abstractmethod
    def expected(
        self, sentence: str, position: int, opening: Opening, k: int
    ) -> list[tuple[str, float]]:
        """List the k likeliest steps in the place of one, each with its exact ln P. STOP is ""."""

    @abstractmethod
    def derive(self, sentence: str, position: int, start: bool = True) -> list[Equation]:
        """Write the equations that give the probability of one step of `trace`."""

    def unigram_spans(self, sentence: str) -> list[tuple[int, int]]:
        """Find the `spans` of the steps of `unigram_trace`."""
        return self.spans(sentence)

    def tokens(self, sentence: str) -> list[str]:
        """Split the sentence into the model's tokens."""
        return sentence.split()

    def subword_trace(
        self, sentences: Sequence[str], opening: Opening, ranked: bool
    ) -> list[list[Token]] | None:
        """List each sentence's subwords and STOP. Return None if its tokens are its steps."""
        return None

    def context_length(self, opening: Opening) -> int:
        """Count the tokens of an n-gram that may lie before a sentence's first."""
        return 0

    def word_list(self, language: str) -> "LanguageModel":
        """Return the part that lists the words of one of the model's `languages`."""
        return self

    def text_scorer(self, text: str, pass_size: int) -> TextScorer | None:
        """Return a scorer with `pass_size` tokens to a pass, if a pretrained network can serve."""
        return None

    def embeddings(self) -> tuple[Sequence[str], Floats] | None:
        """Return a network's words, and the vector that it has learned for each."""
        return None

    def rest(self) -> None:  # noqa: B027  # most models hold nothing of the kind
        """Free what only scoring and sampling need, if neither was done since the last call."""

    def backed_off_to(self, sentence: str, opening: Opening) -> list[int]:
        """Return the length of the n-gram behind each step; 0 for other kinds of model."""
        return [0] * (len(self.spans(sentence)) + 1)
