"""Opening and downloading the model that a registry entry names."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ..base import torch_support
from ..base.arrays import Floats, Ints
from ..base.errors import ForewordError
from ..base.formula import Equation
from ..base.progress import Report, quietly
from ..base.translation import tr
from ..models.language_model import LanguageModel
from ..models.mixture import Mixture
from ..models.training_config import require_weights
from ..models.word_level import WordLevelModel
from ..ngram import npz
from ..ngram.arpa import read_arpa
from ..ngram.english import english
from ..ngram.frequencies import word_frequencies
from ..ngram.word_lists import word_lists
from ..text.tokenizers import WORDS
from ..text.vocabulary import Vocabulary, version_1_fold
from ..transformer import devices
from .registry import ModelEntry, find

if TYPE_CHECKING:
    from ..meaning.vectors import Vectors
    from ..transformer.runner import Runner

DEVICES = ("auto", "cpu", "cuda", "mps")


def read_ahead() -> None:
    """Begin to read the bundled model, which every choice of model needs, on another thread."""

    def read() -> None:
        with suppress(ForewordError):  # whoever opens the model will meet it again
            english()

    threading.Thread(target=read, daemon=True).start()


def open_model(entry: ModelEntry, device: str) -> LanguageModel:
    if entry.languages:
        require_device(device)
        return _in_languages(entry, device)
    return open_for_scores(entry, device)


def open_for_scores(entry: ModelEntry, device: str) -> LanguageModel:
    """Open a model as it is mixed or exported, with a language's words left folded."""
    require_device(device)
    if entry.kind not in OPENERS:
        raise ForewordError(
            entry.source
            if entry.kind == "unreadable"
            else tr(
                "{name} ({description}) does not predict words. Choose another model.",
                name=entry.name,
                description=entry.description,
            )
        )
    return OPENERS[entry.kind](entry, device)


def open_vectors(entry: ModelEntry) -> "Vectors":
    from ..meaning import vectors
    from ..meaning.sources import vectors_of
    from ..meaning.vector_files import holds_vectors, read_vectors

    if entry.is_vectors:
        return vectors.Vectors.read(entry.path / vectors.FILE)
    if entry.kind == "arpa" and holds_vectors(entry.path):  # any file is taken for that kind
        return read_vectors(entry.path)
    return vectors_of(open_for_scores(entry, "cpu"))


def require_device(device: str) -> None:
    """Refuse an unknown or absent device, even for an n-gram model that would not use it."""
    if device not in DEVICES:
        raise ForewordError(
            tr(
                "There is no device “{device}”. Choose one of {names}.",
                device=device,
                names=", ".join(DEVICES),
            )
        )
    if device not in ("auto", "cpu"):
        devices.choose(device)


def lacks_torch(entry: ModelEntry, device: str) -> bool:
    """Return True if opening the model would ask for torch. Other faults are ignored."""
    if torch_support.is_installed():
        return False
    from ..transformer.checkpoint import Checkpoint
    from ..transformer.runner import runs_in_onnx

    entry = entry.partner or entry
    with suppress(ForewordError):
        if entry.kind == "pretrained" and not runs_in_onnx(Checkpoint.open(entry.path, entry.name)):
            return True
    return devices.is_fitted(device)


def download_size(entry: ModelEntry, report: Report = quietly) -> int:
    from ..transformer.checkpoint import hub_files

    entry = entry.partner or entry
    return entry.download_size or sum(file.size for file in hub_files(entry.repository))


def download(entry: ModelEntry, report: Report = quietly) -> bool:
    """Fetch a model, or its damaged files. Return True if anything was fetched."""
    entry = entry.partner or entry
    if not entry.repository:
        return False
    from ..transformer import checkpoint

    return checkpoint.download(entry.repository, entry.revision, entry.path, report)


def _runner(entry: ModelEntry, device: str) -> "Runner":
    from ..transformer.checkpoint import Checkpoint
    from ..transformer.runner import Runner

    if entry.needs_download:
        download(entry)
    return Runner(Checkpoint.open(entry.path, entry.name), device)


def _pretrained(entry: ModelEntry, device: str) -> LanguageModel:
    from ..transformer.model import PretrainedModel

    return PretrainedModel(_runner(entry, device))


def _network(entry: ModelEntry, device: str) -> LanguageModel:
    from ..neural import store as networks

    return networks.read(entry.path, device)


def _mixture(entry: ModelEntry, device: str, last: LanguageModel | None = None) -> Mixture:
    """Open a mixture's parts. `last` is its last part, if that is open already."""
    parts = entry.manifest.parts if entry.manifest else ()
    require_weights(weights := [part.weight for part in parts])
    closed = parts[:-1] if last else parts
    try:
        models = [open_for_scores(find(part.model), device) for part in closed]
    except RecursionError:
        raise ForewordError(
            tr("{name} is damaged: it is a part of itself.", name=entry.name)
        ) from None
    return Mixture([*models, last] if last else models, weights)


class InLanguages(WordLevelModel):
    """A cased model for suggestions, paired with a lower-case one that opens on the first score."""

    tokenizer, spells_numbers = WORDS.with_fold(version_1_fold), True  # as `word_frequencies` has

    def __init__(
        self, typing: LanguageModel, open_scoring: Callable[[], WordLevelModel], order: int = 0
    ) -> None:
        self._typing = typing
        self._open_scoring = open_scoring
        self.language, self.adaptable, self.order = typing.language, typing.adaptable, order

    @property
    def for_typing(self) -> LanguageModel:
        return self._typing

    @property
    def device(self) -> str:
        return self._typing.device

    @property
    def vocabulary(self) -> Vocabulary:  # type: ignore[override]
        return self._scoring.vocabulary

    def next_probabilities(self, context: Sequence[int]) -> Floats:
        return self._scoring.next_probabilities(context)

    def log_probs(self, ids: Ints, start: bool) -> Floats:
        return self._scoring.log_probs(ids, start)

    def orders(self, ids: Ints, start: bool) -> Ints:
        return self._scoring.orders(ids, start)

    def equations(self, context: Sequence[int], word: int) -> list[Equation]:
        return self._scoring.equations(context, word)

    def frequencies(self) -> Floats:
        return self._scoring.frequencies()

    def rest(self) -> None:
        if "_scoring" in vars(self):  # it has been opened
            self._scoring.rest()

    @cached_property
    def _scoring(self) -> WordLevelModel:
        return self._open_scoring()


def _in_languages(entry: ModelEntry, device: str) -> LanguageModel:
    if entry.kind == "language":
        return InLanguages(
            word_lists(entry.languages), lambda: word_frequencies(entry.path.name), 1
        )
    if not entry.partner or not entry.is_network:
        own = open_for_scores(entry.partner, device) if entry.partner else None
        return InLanguages(word_lists(entry.languages, own), partial(_mixture, entry, device, own))
    from ..transformer.language_source import NetworkInLanguages
    from ..transformer.model import PretrainedModel

    runner = _runner(entry.partner, device)
    typing = NetworkInLanguages(runner, word_lists(entry.languages))
    return InLanguages(typing, lambda: _mixture(entry, device, PretrainedModel(runner)))


OPENERS: dict[str, Callable[[ModelEntry, str], LanguageModel]] = {
    "bundled": lambda entry, device: english(),
    "language": lambda entry, device: word_frequencies(entry.path.name),
    "ngram": lambda entry, device: npz.read(entry.path / npz.FILE),
    "arpa": lambda entry, device: read_arpa(entry.path),
    "pretrained": _pretrained,
    "feedforward": _network,
    "lstm": _network,
    "mixture": _mixture,
}
