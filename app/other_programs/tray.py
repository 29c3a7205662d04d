"""Turns the bar at the caret on and off, and gives it a menu and a place in the tray."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QDialog, QSystemTrayIcon, QWidget

from ...engine import ForewordError
from ...engine.base.storage import settings_folder
from ...engine.base.translation import tr
from ..core.actions import PROGRAMS, TABLE, TRAY
from ..session import Session
from ..widgets.controls import ActionMenu

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from .caret_bar import CaretBar

_TRAY_ICON = 64  # pixels


class AlreadyRunningError(ForewordError):
    """Another copy of Foreword has the bar."""


class OtherPrograms(QObject):
    """The owner of the bar at the caret and of the tray icon."""

    window_wanted = Signal()
    floating_wanted = Signal()
    quit_wanted = Signal()
    turned_off = Signal()

    def __init__(
        self,
        session: Session,
        parent: QObject,
        settings_dialog: Callable[[QWidget | None], QDialog],
    ) -> None:
        """`settings_dialog` makes Settings, open at this part. There may be no window for it."""
        super().__init__(parent)
        self.bar: CaretBar | None = None
        self.tray: QSystemTrayIcon | None = None
        self.menu: ActionMenu | None = None  # the tray's
        self.dialog: QDialog | None = None
        self._settings_dialog = settings_dialog
        self.is_on = False
        self._session = session
        self._setting = session.values.bar
        self._giving_way = False
        session.settings.changed.connect(self._apply_settings)
        session.noticed.connect(self._tell_from_tray)

    @cached_property
    def _lock(self) -> "BaseFileLock":
        """Two bars would each act on the same key."""
        from filelock import FileLock

        return FileLock(settings_folder() / "bar.lock", timeout=0)

    @property
    def is_in_tray(self) -> bool:
        return self.tray is not None and QSystemTrayIcon.isSystemTrayAvailable()

    @property
    def is_paused(self) -> bool:
        return self.bar is not None and self.bar.paused

    def toggle(self) -> None:
        self._setting = self.is_on
        self._session.settings.change(bar=not self.is_on)
        self._apply_settings()

    def turn_on(self) -> None:
        """Start the bar, or raise ForewordError with the reason."""
        if self.is_on:
            return
        try:
            self._lock.acquire()
        except TimeoutError as error:
            message = tr("Another copy of Foreword is already suggesting in other programs.")
            raise AlreadyRunningError(message) from error
        except OSError as error:
            message = tr("Could not write {path}.", path=self._lock.lock_file)
            raise ForewordError(f"{message} {error.strerror}.") from error
        try:
            self._open_bar()
        except ForewordError:
            self._lock.release()
            raise
        self.is_on = True
        self._open_tray()
        self._show_state()

    def resume(self) -> None:
        """Start the bar if it was left on. Say nothing if another copy has it already."""
        try:
            if self._session.values.bar:
                self.turn_on()
        except AlreadyRunningError:
            pass
        except ForewordError as error:
            self._session.noticed.emit(str(error))

    def try_turning_on(self) -> bool:
        try:
            self.turn_on()
        except ForewordError as error:
            self._session.noticed.emit(str(error))
        self._show_state()
        return self.is_on

    def turn_off(self) -> None:
        self._close_bar()
        self._lock.release()
        if self.tray and self.menu:
            self.tray.hide()
            self.tray.deleteLater()
            self.menu.deleteLater()  # it can have no parent, and holds the session
        self.tray, self.menu, self.is_on = None, None, False

    def give_way(self, yielding: bool) -> None:
        """Close the bar while the floating keyboard shows the words, or open it again."""
        self._giving_way = yielding
        if yielding:
            self._close_bar()
        elif self.is_on and not self.bar:
            self.turn_off()
            self.try_turning_on()
        self._show_state()

    def open_settings(self) -> None:
        if not self.dialog:
            self.dialog = self._settings_dialog(QApplication.activeWindow())
            self.dialog.finished.connect(self._forget_dialog)
        self.dialog.show()
        self.dialog.activateWindow()

    def _forget_dialog(self) -> None:
        self.dialog = None

    def _apply_settings(self) -> None:
        values = self._session.values
        was, self._setting = self._setting, values.bar
        if values.bar and not was and self.try_turning_on():
            self._session.noticed.emit(
                tr(
                    "Go to another program and type: suggestions will appear beside the caret. "
                    "{key} pauses them. A browser that is open now may need to be restarted.",
                    key=tr(values.pause_key),
                )
            )
        elif was and not values.bar:
            self.turn_off()
            self.turned_off.emit()
        self._show_state()

    def _open_bar(self) -> None:
        from .caret_bar import CaretBar

        if not self._giving_way:
            self.bar = CaretBar(self._session)
            self.bar.paused_changed.connect(self._show_state)
            self.bar.settings_wanted.connect(self.open_settings)

    def _close_bar(self) -> None:
        if self.bar:
            self.bar.close()
            self.bar = None

    def _open_tray(self) -> None:
        first, *rest = TABLE[TRAY]
        rows = first, *TABLE[PROGRAMS], *rest
        self.menu = ActionMenu(rows, lambda: {"session": self._session, "programs": self})
        self.tray = QSystemTrayIcon(QApplication.windowIcon(), self)
        self.tray.setContextMenu(self.menu)
        self.tray.activated.connect(self._tray_pressed)
        self._show_state()
        self.tray.show()

    def _tray_pressed(self, how: QSystemTrayIcon.ActivationReason) -> None:
        if how == QSystemTrayIcon.ActivationReason.Trigger:
            self.window_wanted.emit()

    def _tell_from_tray(self, message: str) -> None:
        if self.tray and not (QApplication.activeWindow() or self._giving_way):
            self.tray.showMessage("Foreword", message)

    def _show_state(self) -> None:
        if self.tray and self.menu:
            self.menu.refresh()
            mode = QIcon.Mode.Disabled if self.is_paused else QIcon.Mode.Normal
            self.tray.setIcon(QApplication.windowIcon().pixmap(_TRAY_ICON, mode))
            self.tray.setToolTip(tr("Foreword (paused)") if self.is_paused else "Foreword")
