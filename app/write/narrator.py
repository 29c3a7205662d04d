"""Speech that tells how far it has come, for reading aloud."""

from PySide6.QtCore import QObject, Signal

from ..speech.voice import Voice


class Narrator(QObject):
    """Its signals are about the text last given to `read`, and no other speech."""

    reached = Signal(int)  # the index of a word's first character
    finished = Signal()
    interrupted = Signal()  # by other speech, or by a failure

    def __init__(self, voice: Voice, parent: QObject) -> None:
        super().__init__(parent)
        self._voice = voice
        self._is_reading = False
        voice.reached.connect(self._reach)
        voice.finished.connect(self._finish)
        voice.interrupted.connect(self._interrupt)

    def read(self, text: str) -> bool:
        """False if there is no voice, of which the user has been warned."""
        self.cancel()
        self._voice.say(text, remember=False)
        self._is_reading = self._voice.is_speaking
        return self._is_reading

    def cancel(self) -> None:
        if self._is_reading:
            self._is_reading = False
            self._voice.cancel()

    def _reach(self, index: int) -> None:
        if self._is_reading:
            self.reached.emit(index)

    def _finish(self) -> None:
        if self._is_reading:
            self._is_reading = False
            self.finished.emit()

    def _interrupt(self) -> None:
        if self._is_reading:
            self._is_reading = False
            self.interrupted.emit()
