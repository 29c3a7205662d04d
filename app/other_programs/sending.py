"""Handing a finished text to the program that was in use before."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ...engine import ForewordError
from ...engine.base.translation import tr
from ..platform import open_platform
from ..platform.base import Field, Platform
from ..platform.programs import typable

# These were chosen by eye.
_LONGEST_TYPED = 10_000  # characters; more is quicker to paste
_HANDOVER_MS, _HANDOVER_CHECKS = 300, 40  # of whether the other program has taken the focus
_CONFIRMING_MS = 50  # between checks of whether it has told its field
_LINGER_MS = 1000  # for it to read the keys, before the connection is closed


class Sender(QObject):
    noticed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._platform: Platform | None = None
        self._field: Field | None = None
        self._text = ""
        self._checks_left = 0
        self._handover = QTimer(self, singleShot=True)
        self._handover.timeout.connect(self._type)

    def send(self, text: str) -> None:
        """Type the text into the program used before, or else copy it."""
        self._text, self._checks_left = text, _HANDOVER_CHECKS
        try:
            self._platform = self._platform or open_platform()
        except ForewordError:
            self._copy()
            return
        self._platform.reader.watch(self._field_changed)
        if len(text) <= _LONGEST_TYPED and self._platform.focus.focus_previous():
            self._handover.start(_HANDOVER_MS)
        else:
            self._copy()

    def close(self) -> None:
        self._handover.stop()
        if self._platform:
            self._platform.close()
            self._platform = None

    def _field_changed(self, field: Field | None) -> None:
        self._field = field

    def _type(self) -> None:
        platform = self._platform
        handed_over = QApplication.activeWindow() is None
        is_ready = platform and handed_over and platform.sender.confirm()
        # The first try may only bring the news of the field that now has the focus.
        if platform and is_ready and (self._try_typing(platform) or self._try_typing(platform)):
            self._close_when_sent()
        elif not is_ready and self._checks_left:
            self._checks_left -= 1
            self._handover.start(_CONFIRMING_MS if handed_over else _HANDOVER_MS)
        else:
            self._copy()

    def _try_typing(self, platform: Platform) -> bool:
        """Type the text, unless the field has changed or could not take it as it is."""
        if not (field := self._field) or not platform.sender.replace(field, 0, ""):
            return False
        text = self._text.rstrip("\n")
        return typable(text, field) == text and platform.sender.replace(field, 0, text)

    def _close_when_sent(self) -> None:
        """Close the platform once the keys are sent, since an open one hears every key."""
        if self._platform and not self._handover.isActive():
            then = self._close_when_sent if self._platform.sender.is_busy else self.close
            QTimer.singleShot(_LINGER_MS, self, then)

    def _copy(self) -> None:
        self.close()
        QApplication.clipboard().setText(self._text)
        self.noticed.emit(tr("The text is copied. Paste it into the other program."))
