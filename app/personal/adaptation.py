"""Adapting the model in use to the user's kept sentences, as a job in the background."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ...engine.base.translation import tr, tr_n
from ...engine.library import adaptation
from ...engine.library.adaptation import FEWEST_WORDS, AdaptationStatus
from ...engine.models.language_model import HeldOut
from ..core.active_model import ActiveModel
from ..core.job import Job
from ..core.settings_file import SettingsFile
from ..core.worker import Channel
from .storage_thread import StorageThread

_SECONDS_A_WORD, _SECONDS_TO_BEGIN = 0.02, 30  # as measured with smollm2-135m on two cores
_MEASURED_SIZE = 271_000_000  # of that model, in bytes


class Adaptation(QObject):
    """The way from kept sentences to an adapted model: its status, and the job that adapts."""

    assessed = Signal()  # `status` is up to date
    noticed = Signal(str)

    def __init__(self, settings: SettingsFile, active: ActiveModel, storage: StorageThread) -> None:
        super().__init__()
        self.status: AdaptationStatus | None = None  # None if the model cannot be adapted
        self.job = Job(self)
        self.settings, self.storage, self._active = settings, storage, active
        self._assessing = Channel(active.worker, self)
        self._assessing.answered.connect(self._take)
        self.job.changed.connect(self.assess)
        active.changed.connect(self._forget)
        for failed in self.job.failed, self._assessing.failed:
            failed.connect(self.noticed)

    @property
    def can_start(self) -> bool:
        status = self.status
        has_text = status and status.words >= FEWEST_WORDS and status.new_words
        return bool(has_text) and not self.job.busy

    @property
    def duration(self) -> str:
        words = self.status.words if self.status else 0
        size = self._active.current.entry.size if self._active.current else 0
        seconds = _SECONDS_TO_BEGIN + _SECONDS_A_WORD * words * size / _MEASURED_SIZE
        return tr_n("about {n} minute", "about {n} minutes", max(1, round(seconds / 60)))

    def describe(self) -> str:
        status = self.status
        if self.job.busy:
            return tr("The model is adapting to your writing. The main window shows how far it is.")
        if status is None:
            return tr("SmolLM2 can adapt to your writing. The model in use cannot.")
        if status.words < FEWEST_WORDS:
            return tr(
                "The model can adapt to your writing once {fewest} words are kept. So far there "
                "are {words}.",
                fewest=FEWEST_WORDS,
                words=status.words,
            )
        if not status.is_adapted:
            return tr_n(
                "The model can adapt to {n:,} word of your writing, in {duration}.",
                "The model can adapt to {n:,} words of your writing, in {duration}.",
                status.new_words,
                duration=self.duration,
            )
        if not status.new_words:
            return tr("The model is adapted to your writing. Nothing is new since.")
        return tr_n(
            "The model is adapted to your writing. You have written {n:,} word since.",
            "The model is adapted to your writing. You have written {n:,} words since.",
            status.new_words,
        )

    def assess(self) -> None:
        if current := self._active.current:
            # In a list, since a task's None is no answer.
            self._assessing.ask(lambda: [[current.handle.typing.adaptation()]])

    def start(self) -> None:
        current, folder = self._active.current, self.storage.folder
        if current and folder and self.can_start:
            name, device = current.entry.name, current.handle.device
            work = partial(adaptation.adapt_by_name, name, device, folder)
            self.job.run(tr("Adapting"), work, self._succeeded)

    def _take(self, answer: list[AdaptationStatus | None]) -> None:
        (self.status,) = answer
        self.assessed.emit()

    def _forget(self) -> None:
        self._assessing.cancel()
        self.status = None

    def _succeeded(self, result: HeldOut | None) -> None:
        self.storage.changed.emit()  # so the adapter is loaded now, and not at the next key
        self._active.release()
        if result is None:
            self.noticed.emit(tr("Some of your sentences were deleted meanwhile. Adapt again."))
        elif result.is_better:
            self.noticed.emit(
                tr("Foreword has adapted to your writing, and now predicts it better.")
            )
        else:
            self.noticed.emit(
                tr(
                    "Adapting did not predict your writing any better, so nothing has changed. "
                    "Try again when you have written more."
                )
            )
