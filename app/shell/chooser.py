"""Choosing the model and its device, with a download first where one is needed."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QComboBox, QFileDialog, QInputDialog, QMenu, QPushButton, QWidget

from ...engine import ForewordError
from ...engine.base.progress import file_size
from ...engine.base.translation import tr, tr_noop
from ...engine.library import loading, registry
from ...engine.library.registry import ModelEntry
from ...engine.text.languages import LANGUAGES
from ..core import preparation
from ..core.job import Job, Work
from ..core.layouts import BY_FREQUENCY, layout_titles
from ..session import Session
from ..widgets import theme
from ..widgets.controls import ask, labelled, row
from ..widgets.job_progress import JobProgress

_DEVICES = {
    "auto": tr_noop("Automatic"),
    "cpu": tr_noop("CPU"),
    "cuda": tr_noop("NVIDIA GPU"),
    "mps": tr_noop("Apple GPU"),
}
_FROM_HUB, _FROM_FOLDER = tr_noop("From the Hugging Face hub…"), tr_noop("From a folder…")


class Chooser(QWidget):
    moved_on = Signal()  # the user has chosen again, so earlier messages are out of date
    job_begun = Signal()
    language_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        active = self._active = session.active
        self._session = session
        self._settings = session.settings
        self.warned = session.noticed
        self._languages = session.values.languages
        self._wanted = registry.find(registry.DEFAULT)
        self._device = "auto"
        self.job = Job(self)
        self.progress = JobProgress(self.job)

        self.models = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.models.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.models.setMinimumWidth(round(theme.px(110)))
        self.models.setMaximumWidth(round(theme.px(260)))
        self.devices = QPushButton(flat=True)
        self.devices.setAccessibleName(tr("Device"))
        self.devices.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.devices.setToolTip(tr("Where the model runs"))
        self._device_menu = QMenu(self)
        group = QActionGroup(self)
        for device, title in _DEVICES.items():
            action = group.addAction(self._device_menu.addAction(tr(title)))
            action.setCheckable(True)
            action.triggered.connect(lambda _=False, device=device: self.choose_device(device))
        self.devices.setMenu(self._device_menu)
        layout = row(labelled(tr("&Model"), self.models), self.models, self.devices)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

        self.models.activated.connect(self._activated)
        self.job.succeeded.connect(self._job_done)
        self.job.failed.connect(self._job_failed)
        self.job.ended.connect(self.refresh)
        active.changed.connect(self.refresh)
        session.noticed.connect(self.refresh)
        session.settings.changed.connect(self._follow_language)
        active.ready.connect(self._remember)
        active.failed.connect(self._failed)

    def start(self, model: str | None, device: str | None) -> None:
        """Open the model that was asked for, or else the one used last."""
        self._device = device or self._settings.values.device
        self._session.begin_loading(model, device)
        name = model or self._settings.values.model
        if not model:  # the last session may have ended before a new language was ready
            with suppress(ForewordError):
                name = self.in_languages(registry.find(name)).name
        self.choose(name)

    def choose(self, name: str) -> None:
        try:
            entry = registry.find(name)
        except ForewordError as error:
            self._failed(str(error))
            return
        self.job.cancel()
        self._wanted = entry
        if not entry.needs_download and loading.lacks_torch(entry, self._device):
            self.fetch(entry)
        elif not entry.needs_download:
            self._active.choose(entry.name, self._device)
        elif entry.download_size:
            self._offer_download(entry.download_size)
        else:
            self._start(
                tr("Looking up {title}", title=entry.title), partial(loading.download_size, entry)
            )
        self.refresh()

    def fetch(self, entry: ModelEntry) -> None:
        """Get a model ready and use it, with no question: the user has agreed to any download."""
        self.moved_on.emit()
        self.job.cancel()
        self._wanted = entry
        work = preparation.download if entry.needs_download else preparation.prepare
        self._start(tr("Getting {title}", title=entry.title), partial(work, entry, self._device))

    def repair(self, entry: ModelEntry) -> None:
        self.moved_on.emit()
        self.job.cancel()
        self._wanted = entry
        self._start(
            tr("Repairing {title}", title=entry.title),
            partial(preparation.download, entry, self._device),
        )

    def choose_for_language(self, name: str) -> None:
        """The model serves the languages of the settings."""
        with suppress(ForewordError):  # `choose` will say what is wrong
            entry = self.in_languages(registry.find(name))
            if entry.languages and entry.is_network and not entry.needs_download:
                # The first time, it has a whole vocabulary to spell out. The words serve meanwhile.
                words = self.in_languages(registry.find(registry.DEFAULT))
                self._active.choose(words.name, self._device)
                self.fetch(entry)
                self.refresh()
                return
            name = entry.name
        self.choose(name)

    def in_languages(self, entry: ModelEntry) -> ModelEntry:
        return registry.in_languages(self._languages, entry)

    def choose_device(self, device: str) -> None:
        self.moved_on.emit()
        self._device = device
        self.choose(self.models.currentData())

    def refresh(self) -> None:
        """List the library, and show the model that is answering or on its way."""
        current, loading = self._active.current, self._active.loading
        shown = self._wanted if loading or not current else current.entry
        usable = [self.in_languages(entry) for entry in registry.entries() if entry.predicts]
        self.models.clear()
        for entry in {entry.name: entry for entry in [*usable, shown]}.values():
            title = entry.title
            if entry.needs_download and entry.download_size:
                title = tr(
                    "{title} ({size} download)", title=title, size=file_size(entry.download_size)
                )
            self.models.addItem(title, entry.name)
        self.models.insertSeparator(self.models.count())
        self.models.addItems([tr(_FROM_HUB), tr(_FROM_FOLDER)])
        self.models.setCurrentIndex(self.models.findData(shown.name))
        in_use = tr("Loading…") if loading or not current else tr(_DEVICES[current.handle.device])
        self.devices.setText(in_use)
        for device, action in zip(_DEVICES, self._device_menu.actions(), strict=True):
            action.setChecked(device == self._device)

    def _activated(self, index: int) -> None:
        self.moved_on.emit()
        name = self.models.itemData(index)
        text = self.models.itemText(index)
        self.refresh()
        if name is None and text == tr(_FROM_FOLDER):
            name = QFileDialog.getExistingDirectory(self, tr("Choose a model's folder"))
        elif name is None:
            prompt = tr("The model's name on the hub, such as distilbert/distilgpt2:")
            typed, accepted = QInputDialog.getText(self, "Foreword", prompt)
            if accepted and typed.strip():
                name = f"hf:{typed.strip().removeprefix('hf:')}"
        if name:
            self.choose_for_language(name)

    def _follow_language(self) -> None:
        """A word list knows no context, so a network that is on disk joins it unasked."""
        before, self._languages = self._languages, self._settings.values.languages
        if self._languages == before:
            return
        entry = self._wanted
        if entry.name == registry.DEFAULT or entry.needs_download:
            on_disk = (e for e in map(registry.find, registry.NETWORKS) if not e.needs_download)
            entry = next(on_disk, registry.find(registry.DEFAULT))
        self.choose_for_language(entry.name)
        layout = LANGUAGES.get(self._languages[0], "English").lower()
        suits_any = self._settings.values.layout == BY_FREQUENCY
        if self._languages[0] != before[0] and layout in layout_titles() and not suits_any:
            self._settings.change(layout=layout)
        self.language_changed.emit()

    def _offer_download(self, size: int) -> None:
        entry = self._wanted
        question = tr(
            "Download {title} ({size}) from the Hugging Face hub?\n\n"
            "It is downloaded once, and then works offline. Nothing that you write is sent.",
            title=entry.title,
            size=file_size(size),
        )
        if ask(self, question, tr("Download")):
            self.fetch(entry)

    def _start(self, title: str, work: Work) -> None:
        self.job.start(work)
        self.progress.begin(title)
        self.job_begun.emit()

    def _job_done(self, result: object) -> None:
        if type(result) is int:  # the size that was looked up
            self._offer_download(result)
            return
        if result is False:
            self.warned.emit(
                tr("No file of {title} was missing or cut short.", title=self._wanted.title)
            )
        self.choose(self._wanted.name)

    def _job_failed(self, message: str) -> None:
        self.warned.emit(message)
        self._device = self._settings.values.device
        self.refresh()

    def _remember(self) -> None:
        """The languages too, since a model that is named on the command line brings its own."""
        if self._active.current and self._active.current.entry.path == self._wanted.path:
            changes = {"model": self._wanted.name, "device": self._device}
            if (languages := self._wanted.languages[:2]) and languages != self._languages:
                self._languages = languages
                changes |= {"language": languages[0], "second_language": "".join(languages[1:])}
            self._settings.change(**changes)
        self.refresh()

    def _failed(self, message: str) -> None:
        self.warned.emit(message)
        if (self._wanted.partner or self._wanted).repository and not self._wanted.needs_download:
            self.warned.emit(tr("If its files are damaged, press Repair on the Models page."))
        if self._device != self._settings.values.device:  # the model may be fine where it was
            self._device = self._settings.values.device
            self.choose(self._wanted.name)
        self.refresh()
