"""A loaded model as `Engine`, the window and the commands use it: to type, score and explain.

None of this is public. A method that yields works in slices, so that a caller can pause or drop it.
What the first suggestion does not need is imported when it is first used.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from .channel.stroke import Centres, Points, Stroke
from .library import loading
from .library.adaptation import AdaptationStatus, adapt, adaptation_status
from .library.registry import ModelEntry
from .models import sampling
from .models.language_model import LanguageModel
from .models.sampling import Sample, SampledWord, Sampling
from .personal.profile import Profile
from .prediction import anticipation, inflection, phrases
from .prediction.decoder import Decoder
from .prediction.next_keys import next_keys
from .prediction.offers import Offerer
from .prediction.suggester import DEFAULTS, Preferences, Suggester, Suggestion
from .prediction.user_words import Misspelling
from .proofreading.flag import Eagerness, Flag

if TYPE_CHECKING:
    from .explaining import Explaining
    from .proofreading.proofreader import Proofreader
    from .scoring import Scoring

# Tokens in a pass of proofreading: where a longer one is no faster for each, and within a frame.
_PASS_ALONE, _PASS_BETWEEN_KEYS = 96, 6


class Typing:
    """Suggests, proofreads and samples text, shaped by the profile if there is one."""

    def __init__(self, model: LanguageModel, profile: Profile | None = None) -> None:
        self._model = model
        self._suggester = Suggester(model, profile)
        self.offers = Offerer(self._suggester)

    def warm_up(self) -> None:
        """Load and cache what the first suggestion needs, so that it comes quickly."""
        self.suggest("", 1, Preferences(wait=False))

    def load_tables(self) -> Iterator[None]:
        """Load in slices what the first keys and picks need, without asking a network."""
        yield from self._suggester.load_tables()
        yield
        self.endings("walk ", polite=True)

    def suggest(self, text: str, k: int, preferences: Preferences = DEFAULTS) -> list[Suggestion]:
        return self._suggester.suggest(text, k, preferences)

    def correct(self, text: str, preferences: Preferences = DEFAULTS) -> Suggestion | None:
        from .proofreading import autocorrect

        return autocorrect.correct(self._suggester, self._proofreader, text, preferences)

    def decode(
        self, text: str, path: Points, keys: Centres, k: int, preferences: Preferences = DEFAULTS
    ) -> list[Suggestion]:
        return self._decoder.decode(text, Stroke.of(path, keys), k, preferences)

    @cached_property
    def _decoder(self) -> Decoder:
        return Decoder(self._suggester)

    def anticipate(self, text: str, k: int, preferences: Preferences = DEFAULTS) -> Iterator[None]:
        return anticipation.anticipate(self._suggester, text, k, preferences)

    def next_letters(
        self, text: str, k: int, preferences: Preferences = DEFAULTS
    ) -> dict[str, float]:
        return self._suggester.next_letters(text, k, preferences)

    def next_keys(
        self, text: str, k: int, preferences: Preferences, unwanted: Collection[str], picked: bool
    ) -> dict[str, float]:
        return next_keys(self._suggester, text, k, preferences, unwanted, picked)

    def endings(self, text: str, polite: bool) -> dict[str, Suggestion]:
        return inflection.endings(self._suggester, text, polite)

    def phrase(self, text: str, k: int, preferences: Preferences) -> Iterator[Suggestion | None]:
        """Search for the best phrase. Yield None between steps, then the phrase or None."""
        return phrases.phrase(self._suggester, self.offers, text, k, preferences)

    def adaptation(self) -> AdaptationStatus | None:
        """Report how far the model is adapted; None without a profile, or if it cannot be."""
        user = self._suggester.user
        if not user:
            return None
        user.catch_up()
        return adaptation_status(self._model, user.profile.folder, user.messages)

    def adapt(self, profile: Profile) -> None:
        adapt(self._model, profile)

    def proofread(
        self, text: str, eagerness: Eagerness = Eagerness.USUAL, start: int = 0, alone: bool = False
    ) -> Iterator[Flag | None]:
        """Yield flags in order, and None between slices of work, which are longer if `alone`.

        The text before `start` is only context.
        """
        barred = self._suggester.barred(polite=True)
        pass_size = _PASS_ALONE if alone else _PASS_BETWEEN_KEYS
        return self._proofreader.flags(text, eagerness, start, barred, pass_size)

    def spelling_only(self, text: str, start: int = 0) -> set[str]:
        """Name the languages of a text in which proofreading cannot find a wrong real word."""
        return self._proofreader.spelling_only(text, start)

    def own_misspellings(self) -> Iterator[Misspelling | None]:
        """Yield the profile's likely misspellings, the most used first, and None between slices."""
        if user := self._suggester.user:
            user.catch_up()
            yield from user.find_misspellings()

    @cached_property
    def _proofreader(self) -> "Proofreader":
        from .proofreading.proofreader import Proofreader

        return Proofreader(self._suggester.model, self._suggester.user)

    def sample(self, prompt: str, options: Sampling, polite: bool) -> Iterator[Sample]:
        return sampling.stream(self._model, prompt, options, self._suggester.barred(polite))

    def instead_of(self, sample: Sample, word: SampledWord, polite: bool) -> list[Sample]:
        return sampling.instead_of(self._model, sample, word, self._suggester.barred(polite))


class ModelHandle:
    """Hands out the three uses of one model. Use them from one thread at a time."""

    def __init__(self, model: LanguageModel, profile: Profile | None = None) -> None:
        self._model = model
        self.typing = Typing(model, profile)

    @cached_property
    def scoring(self) -> "Scoring":
        from .scoring import Scoring

        return Scoring(self._model)

    @cached_property
    def explaining(self) -> "Explaining":
        from .explaining import Explaining

        return Explaining(self._model)

    @classmethod
    def open(cls, entry: ModelEntry, device: str, profile: Profile | None = None) -> "ModelHandle":
        return cls(loading.open_model(entry, device), profile)

    def with_profile(self, profile: Profile | None) -> "ModelHandle":
        return ModelHandle(self._model, profile)

    def rest(self) -> None:
        """Free what only scoring and sampling need, if neither was done since the last call."""
        self._model.rest()

    @property
    def device(self) -> str:
        """The device that the model runs on now. Any thread may read it."""
        return self._model.device
