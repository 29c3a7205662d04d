"""What every way of speaking has in common."""

from PySide6.QtCore import QObject, Signal

from ..core.settings import Settings


class Speaker(QObject):
    """No call waits for the speech, and the signals are about the text that was last given."""

    reached = Signal(int)  # the index of a word's first character; not every voice reports it
    finished = Signal()
    interrupted = Signal()  # by another program
    failed = Signal(str)
    listed = Signal()  # `names` has changed

    def prepare(self, values: Settings) -> None:
        """Get ready, so that the first speech is prompt."""

    def speak(self, text: str, values: Settings) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        raise NotImplementedError

    def names(self) -> list[str]:
        """Its voices, as far as they are known yet."""
        return []

    def respelling(self, sounds: str) -> str:
        """How it is to be told of a name that the user wrote as "shi-VAWN"."""
        return sounds.lower()
