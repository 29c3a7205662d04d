"""The settings, models, voice and private state that all of Foreword's windows share."""

import logging
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from ..engine import ForewordError
from ..engine.base.storage import profile_folder, sweep
from ..engine.base.translation import tr
from ..engine.personal.profile import Profile
from ..engine.speech.voices import NaturalVoice
from .access.controller import AccessController
from .base.faults import explained
from .core.active_model import ActiveModel
from .core.choice import WantedModel
from .core.collector import Collector
from .core.hands import Hands
from .core.job import WarningForwarder
from .core.settings import Settings
from .core.settings_file import SettingsFile
from .personal.adaptation import Adaptation
from .personal.backup import unfinished_restore
from .personal.key_count import KeyCount
from .personal.owner import Personal, forget_folders_seen
from .personal.recordings import Recordings
from .personal.storage_thread import StorageThread
from .speech.ticker import Ticker
from .speech.voice import Voice


class Session(QObject):
    noticed = Signal(str)
    renewed = Signal()  # `personal` is another object, and the windows must build their parts anew
    _logged = Signal(str)  # on any thread

    def __init__(self, private: bool = False) -> None:
        super().__init__()
        self._early_notices: list[str] | None = []  # from before there was a window to show them
        self.noticed.connect(self._hold_notice)
        self._logged.connect(self.noticed)  # so a window that is built meanwhile gets it too
        self._notices = WarningForwarder(self._logged.emit)
        logging.getLogger("foreword").addHandler(self._notices)
        self._collector = Collector(self)
        self.settings = SettingsFile()
        self.key_count = KeyCount(self.settings)
        self.storage = StorageThread()
        self.active = ActiveModel()
        self.wanted = WantedModel(self.settings, self.active)
        self.voice = Voice(self.settings)
        self.adaptation = Adaptation(self.settings, self.active, self.storage)
        self.adaptation.noticed.connect(self.noticed)
        for part in self.settings, self.storage, self.active, self.wanted, self.voice:
            part.warned.connect(self.noticed)
        self.settings.read(with_profile=False)
        if unfinished_restore().exists():
            self._finish_restore()
        self.hands = Hands(self.settings, self)
        self.access = AccessController(self.settings, self.voice.alarm)
        self.access.stepped.connect(Ticker(self.settings, self).tick)
        self.storage.run(sweep)
        self._begin(private or self.values.private)
        self._follow_settings()
        self.voice.said.connect(self._note_said)
        self.settings.changed.connect(self._follow_settings)
        self.settings.watch(True)

    @property
    def private(self) -> bool:
        return self.personal.folder is None

    @property
    def values(self) -> Settings:
        return self.settings.values

    def note_meant(self, typed: str, word: str) -> None:
        """Learn how the user's hand misses from some real keys and the word that they stood for."""
        if self.values.learn and not self.private:
            self.hands.meant(typed, word)

    def repeat_early_notices(self) -> None:
        """Emit again the notices that came before there was a window to show them."""
        early = self._early_notices or []
        self._early_notices = None
        for notice in early:
            self.noticed.emit(notice)

    def set_private(self, private: bool) -> None:
        is_adapting = self.adaptation.job.busy
        self.settings.change(private=private)
        self.renew(private)
        if is_adapting:
            self.noticed.emit(
                tr("Adapting was stopped, since private mode reads nothing of yours.")
            )

    def renew(self, private: bool, wiped: bool = False) -> None:
        """Replace all that is personal in memory by what is on disk, or by nothing if `private`."""
        self._end(wiped)
        self._begin(private)
        self.renewed.emit()

    def wipe(self, voices: Iterable[NaturalVoice] = ()) -> None:
        """Erase all that is personal, and these voices, from the disk and every running copy."""
        for voice in voices:
            self.voice.remove(voice)
        self._end(wiped=True)
        self.personal.erase_files()
        self.settings.change(drift="")  # first, or it would be taken for another copy's wipe
        self.settings.wipe()
        self.hands.forget()
        self._begin(private=False)
        self.storage.read(Profile.wipe, self._report_wiped)  # before the new pages read anything
        self.renewed.emit()

    def stop(self, patience_ms: int = 1000) -> bool:
        """Stop all work, and wait for what is being saved. Return True if the threads ended."""
        logging.getLogger("foreword").removeHandler(self._notices)
        self.settings.watch(False)
        if self.private:
            forget_folders_seen()
        self.access.stop()
        is_silent = self.voice.close(patience_ms)
        self.adaptation.job.cancel()
        self.wanted.job.cancel()
        self.key_count.store()
        self.settings.wait()
        self.storage.finish()
        have_ended = self.active.stop(patience_ms)
        self._collector.stop()
        return have_ended and is_silent

    def _finish_restore(self) -> None:
        from .personal.backup import restoring

        self.settings.use_profile(profile_folder())
        try:
            restoring.finish(self.settings)
        except (ForewordError, OSError) as error:
            self.noticed.emit(explained(error))

    def _hold_notice(self, notice: str) -> None:
        if self._early_notices is not None:
            self._early_notices.append(notice)

    def _report_wiped(self, _: object) -> None:
        self.storage.changed.emit()
        self.noticed.emit(tr("All that Foreword kept of your writing has been erased."))

    def _note_said(self, text: str) -> None:
        self.personal.last_spoken = text

    def _follow_settings(self) -> None:
        self.storage.keep_text = self.values.keep_sentences
        if self.values.wipes != self._wipes and not self.private:  # by another running copy
            self.renew(private=False, wiped=True)

    def _begin(self, private: bool) -> None:
        folder = None if private else profile_folder()
        services = self.settings, self.storage, self.active, self.voice, self.adaptation
        self.personal = Personal(folder, services)
        self._wipes = self.values.wipes
        self.settings.use_profile(folder)
        self.storage.use_folder(folder)
        self.voice.recording_of = self.personal.own(Recordings(self.storage)).find
        self.active.use_profile(folder)
        self.access.avoid_system_dialogs(private)  # they add to the system's recent files

    def _end(self, wiped: bool) -> None:
        self.storage.use_folder(None)  # so that nothing is learned from the parts as they go
        self.voice.cancel()
        self.adaptation.job.cancel()
        self.personal.end(wiped)
        if wiped:
            self.key_count.discard()
        else:
            self.key_count.store()
