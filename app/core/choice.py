"""The user's choice of model, languages and device, and how far it has been carried out."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...engine import ForewordError
from ...engine.base.progress import Progress, Report
from ...engine.base.translation import tr
from ...engine.handle import ModelHandle
from ...engine.library import loading, registry
from ...engine.library.registry import ModelEntry
from .active_model import ActiveModel
from .job import Job, Work
from .layouts import BY_FREQUENCY, layout_for
from .settings_file import SettingsFile


class ChoiceState(Enum):
    NOT_STARTED = auto()
    NEEDS_CONSENT = auto()  # to a download; it waits for a window that can ask
    FETCHING = auto()  # a job is looking it up, downloading it or building its caches
    LOADING = auto()
    READY = auto()
    CANCELLED = auto()  # here and after a failure, another model answers
    FAILED = auto()


class WantedModel(QObject):
    """The model that the user wants, which it fetches, has `active` load, and then stores."""

    changed = Signal()  # `state` was set
    warned = Signal(str)
    moved_on = Signal()  # the user has chosen again, so earlier messages are out of date
    language_changed = Signal()

    def __init__(self, settings: SettingsFile, active: ActiveModel) -> None:
        super().__init__()
        self._settings, self._active = settings, active
        self.state = ChoiceState.NOT_STARTED
        self.entry = registry.find(registry.DEFAULT)
        self.languages, self.device = settings.values.languages, settings.values.device
        self.download_size: int | None = None  # bytes, once it is known
        self.job = Job(self)
        self.job.failed.connect(self._fail)
        self.job.cancelled.connect(partial(self._enter, ChoiceState.CANCELLED))
        active.ready.connect(self._loaded)
        active.failed.connect(self._loading_failed)

    @property
    def is_pending(self) -> bool:
        return self.state in (ChoiceState.NEEDS_CONSENT, ChoiceState.FETCHING, ChoiceState.LOADING)

    @property
    def in_effect(self) -> ModelEntry:
        """The model that is loading, or else the one that answers."""
        current = self._active.current
        return current.entry if current and self.state is not ChoiceState.LOADING else self.entry

    def start(self, model: str | None = None, device: str | None = None) -> None:
        """Choose the model given, or else the one used last. Only the first call counts."""
        if self.state is not ChoiceState.NOT_STARTED:
            return
        values = self._settings.values
        self.languages, self.device = values.languages, device or values.device
        self._settings.changed.connect(self._follow_language)
        entry = self._find(model or values.model) or self.entry
        # Foreword may have been closed before a new language's model was ready.
        self.choose(entry.name if model else self.in_languages(entry).name)
        if not self._active.loading:
            self._active.choose(registry.DEFAULT, "auto")

    def choose(self, name: str) -> None:
        """Use the model of exactly this name. A download waits for `fetch` or `decline`."""
        if not (entry := self._find(name)):
            return
        self.job.cancel()
        self.entry = entry
        if entry.needs_download:
            self._await_consent(entry.download_size or None)
        elif loading.lacks_torch(entry, self.device):
            self.fetch(entry)
        else:
            self._active.choose(entry.name, self.device)
            self._enter(ChoiceState.LOADING)

    def choose_for_language(self, name: str) -> None:
        """Use this model, in the languages of the settings."""
        if not (found := self._find(name)):
            return
        entry = self.in_languages(found)
        if entry.languages and entry.is_network and not entry.needs_download:
            # The first time, it has a whole vocabulary to spell out. The words serve meanwhile.
            words = self.in_languages(registry.find(registry.DEFAULT))
            self._active.choose(words.name, self.device)
            self.fetch(entry)
        else:
            self.choose(entry.name)

    def choose_device(self, device: str) -> None:
        self.moved_on.emit()
        self.device = device
        self.choose(self.in_effect.name)

    def in_languages(self, entry: ModelEntry) -> ModelEntry:
        return registry.in_languages(self.languages, entry)

    def look_up_size(self) -> None:
        """Ask the hub how large the download is, and then wait for consent again."""
        title = tr("Looking up {title}", title=self.entry.title)
        self.job.run(title, partial(loading.download_size, self.entry), self._await_consent)
        self._enter(ChoiceState.FETCHING)

    def decline(self) -> None:
        self._enter(ChoiceState.CANCELLED)

    def fetch(self, entry: ModelEntry) -> None:
        """Get a model ready and use it, with no question: the user has agreed to any download."""
        work = partial(download if entry.needs_download else prepare, entry, self.device)
        title = tr("Getting {title}", title=entry.title)
        self._get(entry, title, work, lambda _: self.choose(entry.name))

    def repair(self, entry: ModelEntry) -> None:
        """Download a model's missing or damaged files again, and use it."""
        work = partial(download, entry, self.device)
        self._get(entry, tr("Repairing {title}", title=entry.title), work, self._repaired)

    def _get(self, entry: ModelEntry, title: str, work: Work, then: Callable[[Any], None]) -> None:
        self.moved_on.emit()
        self.entry = entry
        self.job.run(title, work, then)
        self._enter(ChoiceState.FETCHING)

    def _find(self, name: str) -> ModelEntry | None:
        try:
            return registry.find(name)
        except ForewordError as error:
            self.warned.emit(str(error))
            return None

    def _enter(self, state: ChoiceState) -> None:
        self.state = state
        self.changed.emit()

    def _await_consent(self, size: int | None) -> None:
        self.download_size = size
        self._enter(ChoiceState.NEEDS_CONSENT)

    def _repaired(self, was_damaged: bool) -> None:
        if not was_damaged:
            title = self.entry.title
            self.warned.emit(tr("No file of {title} was missing or damaged.", title=title))
        self.choose(self.entry.name)

    def _loaded(self) -> None:
        """Store the choice, and any languages that a model named on the command line brings."""
        if self.state is not ChoiceState.LOADING:  # a stand-in was loaded
            return
        changes = {"model": self.entry.name, "device": self.device}
        if (languages := self.entry.languages[:2]) and languages != self.languages:
            self.languages = languages
            changes |= {"language": languages[0], "second_language": "".join(languages[1:])}
        self._settings.change(**changes)
        self._enter(ChoiceState.READY)

    def _fail(self, message: str) -> None:
        self.warned.emit(message)
        self.device = self._settings.values.device
        self._enter(ChoiceState.FAILED)

    def _loading_failed(self, message: str) -> None:
        if self.state is not ChoiceState.LOADING:
            self.warned.emit(message)
            return
        tried = self.device
        self._fail(message)
        if (self.entry.partner or self.entry).repository:
            self.warned.emit(tr("If its files are damaged, press Repair on the Models page."))
        if self.device != tried:  # the model may be fine where it was
            self.choose(self.entry.name)

    def _follow_language(self) -> None:
        """Switch the model and the key layout when the languages of the settings change."""
        values = self._settings.values
        before, self.languages = self.languages, values.languages
        if self.languages == before:
            return
        entry = self.entry
        if entry.name == registry.DEFAULT or entry.needs_download:
            # A word list knows no context, so a network that is on disk joins it unasked.
            on_disk = (e for e in map(registry.find, registry.NETWORKS) if not e.needs_download)
            entry = next(on_disk, registry.find(registry.DEFAULT))
        self.choose_for_language(entry.name)
        if values.language != before[0] and values.key_layout != BY_FREQUENCY:
            self._settings.change(layout=layout_for(values.language, values.layout))
        self.language_changed.emit()


def prepare(entry: ModelEntry, device: str, report: Report) -> None:
    """Open a model once to build its caches, which in the window would hold up typing."""
    report(Progress(tr("Preparing it for this computer")))
    ModelHandle.open(entry, device).typing.warm_up()


def download(entry: ModelEntry, device: str, report: Report) -> bool:
    """Fetch whatever is missing or damaged, and prepare the model. Return True if anything was."""
    fetched = loading.download(entry, report)
    prepare(entry, device, report)
    return fetched
