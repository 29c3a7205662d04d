"""The public API: `load`, and the `Engine` that it returns."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from .base.errors import ForewordError
from .channel.stroke import Centres, Points
from .handle import ModelHandle
from .library.loading import open_model
from .library.registry import DEFAULT, find
from .models.language_model import LanguageModel, Opening
from .models.sampling import Sampling
from .personal.calibration import Outcome
from .personal.profile import Profile
from .prediction.offers import Occasion
from .prediction.suggester import Preferences, Suggestion
from .prediction.trail import Trail
from .proofreading.flag import Flag, FlagKind
from .ranking.rank import RankedSentence, RankOptions, Step, measure_for
from .ranking.surprisal import Detail, surprisal_rows

__all__ = ["Engine", "Flag", "FlagKind", "RankedSentence", "Step", "Suggestion", "load"]

_USUAL_K = 5
_MOST_UNSAVED = 10_000  # outcomes that wait for `learn`; older ones would have faded


class Engine:
    """A loaded model and perhaps a profile, as `load` returns it. Use one thread at a time."""

    def __init__(
        self, name: str, model: LanguageModel, profile: Profile | None = None, polite: bool = True
    ) -> None:
        self.name = name
        self._handle = ModelHandle(model, profile)
        self._profile = profile
        self._preferences = Preferences(polite=polite)
        self._ahead: Callable[[], Iterator[None]] | None = None  # the work of `anticipate`
        self._trail = Trail()
        self._unsaved: deque[Outcome] = deque(maxlen=_MOST_UNSAVED if profile else 0)

    @property
    def device(self) -> str:
        """The device that the model runs on now: "cpu", "cuda" or "mps"."""
        return self._handle.device

    def suggest(self, text: str, k: int = _USUAL_K) -> list[Suggestion]:
        """Return the k likeliest words, best first, given all the text before the caret."""
        _require_one(k)
        self._ahead = partial(self._handle.typing.anticipate, text, k, self._preferences)
        return self._handle.typing.suggest(text, k, self._preferences)

    def correct(self, text: str) -> Suggestion | None:
        """Give what the word that ends the text is all but sure to stand for, or else None.

        That is its spelling or its capitals mended, or an abbreviation's phrase.
        """
        return self._handle.typing.correct(text, self._preferences)

    def offers(self, text: str, k: int = _USUAL_K) -> list[Suggestion]:
        """Return the k offers that together save most keys: words, or several with their marks.

        Call it at each key. What it offered before, and the user typed past, is then less likely.
        """
        return self._offer(text, k, by_pointer=False)

    def continuations(self, text: str, k: int = _USUAL_K) -> list[Suggestion]:
        """Return the k likeliest words, each with up to three likely words or marks after it."""
        return self._offer(text, k, by_pointer=True)

    def decode(self, text: str, path: Points, keys: Centres, k: int = _USUAL_K) -> list[Suggestion]:
        """Return the k likeliest words for a path over the keys, best first, to follow the text.

        `path` holds (x, y, milliseconds), and `keys` each letter's centre, in any one unit.
        """
        _require_one(k)
        return self._handle.typing.decode(text, path, keys, k, self._preferences)

    def phrase(self, text: str) -> Suggestion | None:
        """Suggest several words with their punctuation, or None if the model is not sure enough."""
        *_, found = self._handle.typing.phrase(text, _USUAL_K, self._preferences)
        return found

    def anticipate(self) -> None:
        """Work out now what the key after the last suggestions or offers is likely to need."""
        for _ in self._ahead() if self._ahead else ():
            pass

    def proofread(self, text: str) -> list[Flag]:
        """Flag the words that are probably not the ones meant, in order, each with its fixes."""
        return [flag for flag in self._handle.typing.proofread(text, alone=True) if flag]

    def score(
        self, sentences: Iterable[str], *, context: str = "", start: bool = True, stop: bool = True
    ) -> list[float]:
        """Return ln P(sentence | context) for each sentence, in the order given.

        Turn `start` or `stop` off for a fragment that begins or ends in mid-sentence.
        """
        terms = RankOptions(Opening(context, start), stop)
        scores: list[float] = self._handle.scoring.score(_listed(sentences), terms).totals.tolist()
        return scores

    def rank(
        self,
        sentences: Iterable[str],
        *,
        context: str = "",
        start: bool = True,
        stop: bool = True,
        by: str | None = None,
    ) -> list[RankedSentence]:
        """Put the sentences in order, best first.

        Sentences of one length are ranked by "total" probability, and others by how "natural"
        each is. `by` chooses one of those, or "word" or "slor".
        """
        listed = _listed(sentences)
        terms = RankOptions(Opening(context, start), stop, by or measure_for(listed))
        scores = self._handle.scoring.score(listed, terms)
        return list(map(scores.sentence, scores.order.tolist()))

    def surprisal(
        self,
        sentences: Iterable[str],
        *,
        context: str = "",
        start: bool = True,
        stop: bool = False,
        entropy: bool = False,
        rank: bool = False,
        tokens: bool = False,
        punctuation: bool = True,
    ) -> list[dict[str, Any]]:
        """Give each word's surprisal in bits, as the rows of `foreword surprisal --json`."""
        lines = [text.replace("\n", " ").strip() for text in _listed(sentences)]
        scores = self._handle.scoring.score(lines, RankOptions(Opening(context, start), stop))
        return surprisal_rows(self.name, scores, Detail(entropy, rank, tokens, punctuation))

    def generate(
        self,
        prompt: str = "",
        *,
        seed: int | None = None,
        temperature: float = Sampling.temperature,
        length: int = Sampling.length,
        top_k: int = Sampling.top_k,
        top_p: float = Sampling.top_p,
        one_sentence: bool = False,
    ) -> str:
        """Return the prompt and `length` words sampled after it. One seed always gives one text."""
        sampling = Sampling(temperature, length, seed, top_k, top_p, one_sentence)
        last = deque(
            self._handle.typing.sample(prompt, sampling, self._preferences.polite), maxlen=1
        )
        return (last[0].text if last else prompt).rstrip()

    def learn(self, text: str) -> None:
        """Take in text that the user wrote. What looks like a password or a key is left out."""
        profile = self._personal()
        profile.learn(text)
        self._follow(f"{text}\n")
        profile.note_outcomes(self._unsaved)
        self._unsaved.clear()

    def adapt(self) -> None:
        """Fit the model to the profile's kept text. It takes minutes, and changes only suggestions.

        It does nothing if the model cannot be adapted, or if there is too little text.
        """
        if self._profile:
            self._handle.typing.adapt(self._profile)

    def forget(self, word: str) -> None:
        """Erase a word from the profile, and never suggest or learn it again."""
        self._personal().ban([word.strip()])

    def _offer(self, text: str, k: int, by_pointer: bool) -> list[Suggestion]:
        _require_one(k)
        self._follow(text)
        offerer = self._handle.typing.offers
        occasion = Occasion(text, k, self._preferences, self._trail.passed(), by_pointer)
        *_, offering = filter(None, offerer.search(occasion))
        self._trail.note(text, offering)
        self._ahead = partial(offerer.anticipate, occasion, offering)
        return list(offering.suggestions)

    def _follow(self, text: str) -> None:
        outcomes = self._trail.follow(text)
        self._handle.typing.offers.observe(outcomes)
        self._unsaved += outcomes

    def _personal(self) -> Profile:
        if self._profile is None:
            raise ForewordError("This needs a profile: give `load` a folder as `profile`.")
        return self._profile


def _require_one(k: int) -> None:
    if k < 1:
        raise ForewordError(f"Ask for at least one suggestion, not {k}.")


def _listed(sentences: Iterable[str]) -> list[str]:
    if isinstance(sentences, str) or not isinstance(sentences, Iterable):
        raise ForewordError("Give a list of sentences, not one string or value.")
    listed = list(sentences)
    for number, sentence in enumerate(listed, 1):
        if not isinstance(sentence, str):
            raise ForewordError(
                f"Sentence {number} is of type {type(sentence).__name__}, not text. If it is a "
                "missing value, such as NaN, drop or fill its row first."
            )
    return listed


def load(
    name: str | Path = DEFAULT,
    *,
    device: str = "auto",
    profile: str | Path | None = None,
    polite: bool = True,
    keep_text: bool = False,
) -> Engine:
    """Open a model by its name, as hf:OWNER/NAME, or by its path.

    A model from the hub is downloaded the first time; after that, loading uses no network.
    `profile` is a folder for what the engine learns; without one, nothing personal is read or
    written. With `keep_text` it keeps whole sentences too, which phrases and `adapt` draw on.
    Unless `polite` is off, slurs and obscenities are neither suggested nor generated.
    """
    entry = find(name)
    personal = None if profile is None else Profile(Path(profile).expanduser(), keep_text)
    return Engine(entry.name, open_model(entry, device), personal, polite)
