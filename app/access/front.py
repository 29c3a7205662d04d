"""Finding the window that is in front, and the widget that is under the pointer."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ..platform.routes import Desktop, this_desktop

_ELSEWHERE = QPoint(-100_000, -100_000)  # off every screen


def blocking_window() -> QWidget | None:
    """Return the open menu or modal dialog behind which nothing can be pressed, if any."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget()


def front_window(floating: QWidget | None) -> QWidget | None:
    """Return the window to scan: a dialog, else the floating keyboard, else the active window.

    A switch cannot bring a dialog forward, and the floating keyboard never has the focus.
    """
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


def bring_forward(window: QWidget) -> None:
    """Put a window in front of all programs, even if it or its owner is minimised."""
    if owner := window.parentWidget():
        bring_forward(owner.window())
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def open_dialog() -> QDialog | None:
    """Return the dialog in front, even while one of its lists is open."""
    windows = QApplication.activeModalWidget(), QApplication.activeWindow()
    shown = (w for w in (*windows, *QApplication.topLevelWidgets()) if w and w.isVisible())
    return next((window for window in shown if isinstance(window, QDialog)), None)


def knows_places() -> bool:
    """Return False under Wayland, which tells no program where its windows are."""
    return this_desktop() != Desktop.WAYLAND or QApplication.platformName() == "offscreen"


def under_pointer() -> tuple[QPoint, QWidget | None]:
    """Return the pointer's place on the screen, and Foreword's widget there, if any.

    Under Wayland, Qt goes on giving the place where the pointer left a window, and guesses where
    its windows lie. So there it is asked which window the pointer has entered.
    """
    point = QCursor.pos()
    if knows_places() or QApplication.activePopupWidget():
        return point, QApplication.widgetAt(point)
    for window in QApplication.topLevelWidgets():
        if window.isVisible() and window.underMouse():
            return point, window.childAt(window.mapFromGlobal(point)) or window
    return _ELSEWHERE, None
