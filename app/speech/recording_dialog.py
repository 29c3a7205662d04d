"""The dialog in which a phrase gets its recording, from the microphone or from a file."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QWidget

from ...engine import ForewordError
from ...engine.base.translation import tr
from ...engine.personal.media import Media
from ...engine.personal.phrase_files.recordings import read_sound
from ...engine.personal.sound_files import SUFFIXES, decode
from ..widgets.controls import Label, ask, button, heading, row
from ..widgets.dialog import Dialog, form
from ..widgets.file_dialogs import open_path
from .microphone import Microphone, input_devices
from .voice import Voice

_METER_DECIBELS = 60
_CLIPPED = 0.99  # of full scale
_SHOWN_LETTERS = 300  # of the phrase


class RecordingDialog(Dialog):
    """A new recording waits here until Keep gives it to `keep`, which gets "" for none."""

    def __init__(
        self,
        parent: QWidget,
        voice: Voice,
        media: Media,
        text: str,
        kept: str,
        keep: Callable[[str], object],
    ) -> None:
        super().__init__(parent, tr("Recording"), tr("Keep it"))
        self._voice, self._media, self._kept, self._keep = voice, media, kept, keep
        self._new = ""  # the file that waits
        self._peak = 0.0
        self.microphone = Microphone(self)
        self.microphone.heard.connect(self._show_level)
        self.microphone.ended.connect(self._stop)
        phrase = heading(text[:_SHOWN_LETTERS])
        phrase.setWordWrap(True)
        self.status = Label(wrap=True)
        self.device = QComboBox()
        self.level = QProgressBar(maximum=_METER_DECIBELS, textVisible=False)
        self.record = button("", self._toggle)
        self.listen = button(tr("Listen"), self._listen)
        self.file = button(tr("From a file…"), self._choose_file)
        self.remove = button(tr("Remove"), self._remove)
        rows = form((tr("Microphone"), self.device), (tr("Level"), self.level))
        self.hold(phrase, self.status, rows, row(self.record, self.listen, self.file, self.remove))
        voice.warned.connect(self._warn)
        self._list_devices()
        self._show()
        self.record.setFocus()

    def submit(self) -> None:
        self._keep(self._new)

    def accept(self) -> None:
        self._new = ""
        super().accept()

    def reject(self) -> None:
        self._stop()
        question = tr("Discard the new recording?")
        if not self._new or ask(self, question, tr("Discard"), careful=True):
            super().reject()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.microphone.stop()
        super().hideEvent(event)

    def _list_devices(self) -> None:
        try:
            for device in input_devices():
                self.device.addItem(device.description(), device)
        except ForewordError as error:
            self._warn(str(error))
        self.device.setPlaceholderText(tr("None was found"))

    def _toggle(self) -> None:
        self.problem.hide()
        if self.microphone.is_on:
            self._stop()
        elif self._may_replace_new():
            self._voice.cancel()
            self._peak = 0
            try:
                self.microphone.start(self.device.currentData())
            except ForewordError as error:
                self._warn(str(error))
            self._show()

    def _stop(self) -> None:
        if not self.microphone.is_on:
            return
        advice = tr("Check the microphone, and that Foreword is allowed to use it.")
        if self._take(self.microphone.stop, advice) and self._peak > _CLIPPED:
            self._warn(tr("It was too loud in places. Listen, or try further from the microphone."))

    def _choose_file(self) -> None:
        if not self._may_replace_new():
            return
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = tr("Sounds ({patterns});;All files (*)", patterns=patterns)
        if path := open_path(self, tr("Choose a recording"), kinds):
            self.problem.hide()
            self._take(partial(read_sound, path))

    def _may_replace_new(self) -> bool:
        question = tr("Make another in the place of the new recording?")
        return not self._new or bool(ask(self, question, tr("Make another"), careful=True))

    def _take(self, read: Callable[[], bytes], advice: str = "") -> bool:
        """Store a sound as the new recording. If it will not do, the last one stays."""
        try:
            data = read()
            self._new = self._media.add(data, decode(data).suffix)
        except ForewordError as error:
            self._warn(f"{error} {advice}".strip())
            return False
        finally:
            self._show()
        return True

    def _listen(self) -> None:
        self._voice.play_recording(partial(self._media.read, self._new or self._kept))

    def _remove(self) -> None:
        if ask(self, tr("Remove this phrase's recording?"), tr("Remove"), careful=True):
            self._keep("")
            self.accept()

    def _show(self) -> None:
        is_on, has_device = self.microphone.is_on, self.device.count() > 0
        self.record.setText(tr("Stop") if is_on else tr("Record"))
        self.record.setEnabled(has_device)
        self.device.setEnabled(has_device and not is_on)
        self.file.setEnabled(not is_on)
        self.listen.setEnabled(bool(self._new or self._kept) and not is_on)
        self.remove.setEnabled(bool(self._kept) and not self._new and not is_on)
        self.go.setEnabled(bool(self._new) and not is_on)
        self.level.setValue(0)
        self.status.setText(self._advice())

    def _advice(self) -> str:
        if self.microphone.is_on:
            return tr("Recording. Say the phrase, then press Stop.")
        if self._new and self._kept:
            return tr("Listen to the new recording. If you keep it, it replaces the earlier one.")
        if self._new:
            return tr("Listen to the new recording, and keep it if it is right.")
        if self._kept:
            return tr("This phrase has a recording.")
        if not self.device.count():
            return tr("Plug in a microphone and open this again, or take the sound from a file.")
        return tr("Press Record, and say the phrase. Silence before and after it is not played.")

    def _show_level(self, peak: float) -> None:
        self._peak = max(self._peak, peak)
        self.level.setValue(max(0, round(_METER_DECIBELS + 20 * math.log10(min(peak, 1) + 1e-9))))

    def _warn(self, message: str) -> None:
        self.problem.setText(message)
        self.problem.show()
