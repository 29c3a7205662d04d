"""Telling a screen reader of something that has changed away from the focus."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

_HELD_MS = 3000  # a busy Orca drops a change that a later one has replaced


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say the text.

    Debian 12's Orca, 43, has no announcements, but reads a new description of the focused widget.
    """
    if not QAccessible.isActive():
        return
    focus = QApplication.focusWidget()
    if sys.platform == "linux" and focus and focus.window() is widget.window():
        (_Description.of(focus) or _Description(focus)).replace(text)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class _Description(QTimer):
    """A timer that lends a widget another accessible description, and then restores its own."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, singleShot=True, interval=_HELD_MS)
        self._widget = widget
        self._own = self._announced = ""
        self.timeout.connect(self._restore)

    @classmethod
    def of(cls, widget: QWidget) -> "_Description | None":
        return next((each for each in widget.children() if isinstance(each, cls)), None)

    def replace(self, text: str) -> None:
        if self._widget.accessibleDescription() != self._announced:
            self._own = self._widget.accessibleDescription()
        self._announced = text
        self._widget.setAccessibleDescription(text)
        self.start()

    def _restore(self) -> None:
        if self._widget.accessibleDescription() == self._announced:
            self._widget.setAccessibleDescription(self._own)
