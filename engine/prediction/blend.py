"""Interpolating a model's sources with the cache model and the user's profile."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cachetools import LRUCache

from ..models.forecast import Forecast, Query, Source, interpolate, overlaid
from ..models.language_model import LanguageModel
from ..personal import adapters
from ..text.languages import rules_of
from .cache_model import CacheModel
from .capitals import Capitals
from .longest_match import LongestMatch
from .own_languages import OwnLanguages
from .user_model import UserModel
from .user_words import UserWords

_CACHED = 30  # forecasts: enough for Backspace, a phrase, and what the next key may ask for


class Blend:
    """The forecast for a query, from all sources by their weights. Recent ones are cached."""

    def __init__(self, model: LanguageModel, user: UserWords | None, capitals: Capitals) -> None:
        self._model = model
        self._user = user
        self._capitals = capitals
        self._of_text: list[Source] = [CacheModel(model.vocabulary)]
        self._of_user: list[Source] = []
        self._user_model: UserModel | None = None
        if user:
            self._user_model = UserModel(user, model.vocabulary, model.frequencies())
            self._of_user = [self._user_model, LongestMatch(user, model.vocabulary)]
        self._languages: OwnLanguages | None = None
        if user and model.languages != ("en",):
            self._languages = OwnLanguages(user, model.vocabulary, model.languages)
        self._priors: LRUCache[Hashable, Forecast] = LRUCache(_CACHED)
        self._forecasts: LRUCache[Hashable, Forecast] = LRUCache(_CACHED)
        self._revision = user.state.revision if user else 0
        self._load_sources(self._find_adapter())

    @property
    def is_slow(self) -> bool:
        return bool(self._at_each_key)

    def forecast(self, query: Query) -> Forecast:
        prior = self.prior(query.history)
        if not self._at_each_key:
            return self._given_case(prior, query)
        key = query, prior
        if key not in self._forecasts:
            parts = [source.forecast(query, prior) for source in self._at_each_key]
            weights = [source.weight for source in self._at_each_key]
            mixed = interpolate([self._given_case(prior, query), *parts], [1, *weights])
            self._forecasts[key] = mixed
        return self._forecasts[key]

    def prepare(self, queries: Sequence[Query]) -> Iterator[None]:
        """Do ahead of time the slow part of these forecasts, pausing often."""
        asked = []
        for query in queries:
            asked.append((query, self.prior(query.history)))
            yield
        for source in self._at_each_key:
            yield from source.prepare(asked)

    def _given_case(self, prior: Forecast, query: Query) -> Forecast:
        """Weigh the prior by the prefix's case, as sources that read the prefix do themselves."""
        if query.is_capitalised:
            prior = replace(prior, words=prior.words * self._capitals.chances())
        elif prior.spellings and query.prefix.islower():
            prior = replace(prior, spellings={})
        casing = self._model.casing_at(query.history)
        if casing and query.is_lower_case:
            prior = replace(prior, words=prior.words * casing.typed_in_lower_case)
        if casing and casing.spellings:
            prior = replace(prior, spellings=overlaid(casing.spellings, prior.spellings))
        return prior

    def prior(self, history: str) -> Forecast:
        """Interpolate the sources that do not read the prefix, which are quick."""
        key = history, self._user.state if self._user else None
        if key not in self._priors:
            self._reload_adapter()
            query = Query(history, language=rules_of(self._model.language_at(history)))
            sources = self._of_model + self._of_text
            parts = [source.forecast(query, None) for source in sources]
            weights = [source.weight for source in sources]
            if self._user_model:
                own = len(self._of_model)
                relevance = likeness = self._user_model.relevance(history)
                learned = [source.forecast(query, None) for source in self._of_user]
                if languages := self._languages:
                    in_use = languages.in_use(history)
                    likeness *= languages.share(in_use)
                    learned = [languages.weighed(part, in_use) for part in learned]
                parts[:own] = [self._user_model.rescaled(part, likeness) for part in parts[:own]]
                parts += learned
                weights += [relevance * source.weight for source in self._of_user]
            self._priors[key] = interpolate(parts, weights)
        return self._priors[key]

    def _reload_adapter(self) -> None:
        """Reload the LoRA adapter if the profile's revision changed."""
        if self._user and self._user.state.revision != self._revision:
            self._revision = self._user.state.revision
            adapter = self._find_adapter()
            if adapter != self._adapter:
                self._load_sources(adapter)

    def _find_adapter(self) -> Path | None:
        if not self._user or not self._model.adaptable:
            return None
        found = adapters.find(self._user.profile.folder, self._model.adaptable.identity)
        return found.folder if found else None

    def _load_sources(self, adapter: Path | None) -> None:
        self._adapter = adapter
        sources = self._model.sources(adapter)
        self._of_model = [source for source in sources if not source.reads_prefix]
        self._at_each_key = [source for source in sources if source.reads_prefix]
