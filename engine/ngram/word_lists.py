"""The words of a language as people write them, which suggestions are made from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ..models.forecast import Forecast, Query, Source
from ..models.language_model import Casing, LanguageModel
from ..models.multilingual import Multilingual
from ..text.languages import rules_of
from ..text.vocabulary import Vocabulary
from .english import english
from .frequencies import STOP, Bins, Unigrams, read_wordfreq
from .rare_words import Analogy, RareWords
from .spellings import in_cyrillic, restored

_CYRILLIC = 0.25  # how likely Serbo-Croatian's second alphabet is, beside its first, in a new text


class FrequencyList(Unigrams):
    """A language's unigram model for suggestions. It lists each word in its commonest casing."""

    def __init__(self, code: str, frequencies: Mapping[str, float], rare: Bins = ()) -> None:
        fold = rules_of(code).fold
        usual: dict[str, str] = {}
        totals: dict[str, float] = {}
        capitalised: dict[str, float] = {}
        for word in sorted(frequencies, key=frequencies.__getitem__, reverse=True):
            listed = usual.setdefault(fold(word), word)
            totals[listed] = totals.get(listed, 0) + frequencies[word]
            if word[0].isupper():
                capitalised[listed] = capitalised.get(listed, 0) + frequencies[word]
        words = [usual[key] for key in sorted(usual)]
        super().__init__(code, Vocabulary(words, False, fold), totals)
        shares = [capitalised.get(word, 0) / totals[word] for word in words]
        self._casing = Casing(np.array(shares, np.float32), {})
        spell = Analogy(words, self.frequencies().tolist()).spelling if code == "de" else str
        self._rare = RareWords(rare, spell)

    def casing_at(self, history: str) -> Casing:
        return self._casing

    def sources(self, adapter: Path | None = None) -> list[Source]:
        return [_Always(Forecast(self.frequencies(), unlisted=self._rare, marks={".": STOP}))]


class _Always(Source):
    def __init__(self, forecast: Forecast) -> None:
        self._forecast = forecast

    def forecast(self, query: Query, prior: Forecast | None) -> Forecast:
        return self._forecast


def word_lists(codes: Sequence[str], own: LanguageModel | None = None) -> LanguageModel:
    """Build the model that suggests in some languages, perhaps beside a model of the user's."""
    lists: list[LanguageModel] = []
    weights: list[float] = []
    for code in codes:
        weights.append(1)
        if code == "en":
            lists.append(english().for_typing)
            continue
        common, rare = read_wordfreq(code)
        frequencies = restored(code, common)
        lists.append(FrequencyList(code, frequencies, rare))
        if code == "sh":
            lists.append(FrequencyList(code, in_cyrillic(frequencies)))
            weights.append(_CYRILLIC)
    return lists[0] if len(lists) == 1 and not own else Multilingual(lists, weights, own)
