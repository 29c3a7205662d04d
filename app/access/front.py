"""Which of Foreword's windows the user is dealing with."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ..platform.routes import Desktop, this_desktop


def blocking_window() -> QWidget | None:
    """An open menu or a modal dialog, behind which nothing can be pressed."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def front_window(floating: QWidget | None) -> QWidget | None:
    """The one that a switch runs. Any dialog comes first, since a switch cannot bring one forward.
    Then the floating keyboard, which never has the focus."""
    if blocking := blocking_window():
        return blocking
    ordinary = Qt.WindowType.Window, Qt.WindowType.Dialog
    windows = [
        window
        for window in QApplication.topLevelWidgets()
        if window.isVisible() and (window is floating or window.windowType() in ordinary)
    ]

    def rank(window: QWidget) -> tuple[bool, ...]:
        is_owned = window.parentWidget() is not None
        is_active = window is QApplication.activeWindow()
        return isinstance(window, QDialog) or is_owned, window is floating, is_active

    return max(windows, key=rank, default=None)


# JOINED Where the pointer is, and which of Foreword's widgets is under it.
_ELSEWHERE = QPoint(-100_000, -100_000)


def under_pointer() -> tuple[QPoint, QWidget | None]:
    """Under Wayland, Qt goes on giving the place where the pointer left a window, and guesses where
    its windows lie. So there it is asked which window the pointer has entered."""
    point = QCursor.pos()
    is_wayland = this_desktop() == Desktop.WAYLAND and QApplication.platformName() != "offscreen"
    if not is_wayland or QApplication.activePopupWidget():
        return point, QApplication.widgetAt(point)
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and window.underMouse():
            return point, window.childAt(window.mapFromGlobal(point)) or window
    return _ELSEWHERE, None
