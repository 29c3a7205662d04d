"""Foreword's windows, and which of them are open."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from ...engine.base.translation import tr
from ..access.front import bring_forward
from ..access.text_field import TextField
from ..core.choice import ChoiceState
from ..core.settings import OTHER_PROGRAMS
from ..other_programs.switch_keeper import SwitchKeeper
from ..other_programs.tray import OtherPrograms
from ..session import Session
from .invitations import storage_notice
from .look import Appearance
from .main import MainWindow

if TYPE_CHECKING:
    from ..other_programs.floating import FloatingKeyboard


class WindowCoordinator(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.main: MainWindow | None = None
        self.floating: FloatingKeyboard | None = None
        self.other_programs = OtherPrograms(session, self, self._settings_dialog)
        self.other_programs.window_wanted.connect(self.open_main)
        self.other_programs.floating_wanted.connect(self.open_floating)
        self.other_programs.quit_wanted.connect(self._quit)
        self.other_programs.turned_off.connect(self._leave_tray)
        self.switch_keeper = SwitchKeeper(session, self)
        session.access.text_wanted.connect(self._open_keyboard)
        session.renewed.connect(self._renew_floating)
        Appearance(session.settings, self)

    def open_main(self, model: str | None = None) -> MainWindow:
        self.session.wanted.start(model)
        if self.main is None:
            self.main = MainWindow(self.session, self.other_programs)
            self.main.floating_wanted.connect(self.open_floating)
            self.main.closed.connect(self._main_closed)
            self.main.installEventFilter(self)
            self.session.access.corner.dock(self.main)
        bring_forward(self.main)
        self._show_first_notices()
        self.main.chooser.ask_consent()
        return self.main

    def open_floating(self) -> "FloatingKeyboard":
        from ..other_programs.floating import FloatingKeyboard

        self.session.wanted.start()
        if self.floating is None:
            self.switch_keeper.release()
            self.other_programs.give_way(True)
            self.floating = FloatingKeyboard(self.session)
            self.floating.window_wanted.connect(self._back_to_main)
            self.floating.closed.connect(self._floating_closed)
        self.floating.show()
        if self.main:
            self.session.settings.change(floating_open=True)
        self.session.access.floating = self.floating
        self._show_first_notices()
        return self.floating

    def open_bar(self) -> None:
        """Run the bar alone. Raise ForewordError if it cannot: no window could say so."""
        self.other_programs.turn_on()
        self.session.settings.change(bar=True)
        self._live_in_tray(True)
        self.session.wanted.start()
        self._show_first_notices()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Hide the window at the title bar's Close button, if the bar runs in the tray."""
        is_closing = event.type() == QEvent.Type.Close and event.spontaneous()
        if not (is_closing and self.main and self.other_programs.is_in_tray):
            return False
        event.ignore()
        self._live_in_tray(True)
        self.main.hide()
        return True

    def _live_in_tray(self, on: bool) -> None:
        QApplication.setQuitOnLastWindowClosed(not on)

    def _leave_tray(self) -> None:
        if not QApplication.quitOnLastWindowClosed():
            self._live_in_tray(False)
            self.open_main()

    def _quit(self) -> None:
        if not self.main or self.main.close():
            self._close_floating()
            QApplication.exit()

    def _show_first_notices(self) -> None:
        session = self.session
        session.repeat_early_notices()
        if not self.main and session.wanted.state is ChoiceState.NEEDS_CONSENT:
            model = session.wanted.entry.name  # the other windows take no focus, so cannot ask
            session.noticed.emit(tr("Download {model} in the main window first.", model=model))
        if not session.values.welcomed and not session.private:
            session.noticed.emit(storage_notice())
            session.settings.change(welcomed=True)

    def _back_to_main(self) -> None:
        self.open_main()
        if self.floating:
            self.floating.close()

    def _main_closed(self) -> None:
        self.switch_keeper.release()
        self.other_programs.turn_off()
        self._live_in_tray(False)
        self._close_floating()

    def _renew_floating(self) -> None:
        """Replace the floating keyboard by a new one, since it may hold the user's text."""
        if old := self.floating:
            is_following = old.following.isVisible()
            self._close_floating()
            old.deleteLater()
            self.floating = None
            new = self.open_floating()
            if is_following:
                new.toggle_following()

    def _close_floating(self) -> None:
        if floating := self.floating:  # it will be there again at the next start
            floating.closed.disconnect()
            floating.close()

    def _floating_closed(self) -> None:
        if self.floating:
            self.floating.deleteLater()
        self.floating = self.session.access.floating = None
        self.session.settings.change(floating_open=False)
        self.other_programs.give_way(False)

    def _open_keyboard(self, field: TextField) -> None:
        from .text_entry import TextEntry

        TextEntry(self.session, field).show()

    def _settings_dialog(self, parent: QWidget | None) -> QDialog:
        from .settings_dialog import SettingsDialog

        return SettingsDialog(parent, self.session, OTHER_PROGRAMS)
