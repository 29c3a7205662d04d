"""The View menu's entries for the zoom and the full screen."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ...engine.base.translation import tr
from ..core.settings import ZOOM, Settings
from ..session import Session
from .look import step_zoom

_FULL_SCREEN_KEY = "F11"


class ViewSize(QObject):
    def __init__(self, menu: QMenu, window: QWidget, session: Session) -> None:
        super().__init__(menu)
        self._window, self._session = window, session
        settings = session.settings
        # On many layouts + needs Shift, and people leave that out.
        self._larger = _add(menu, tr("Zoom &in"), "Ctrl++", "Ctrl+=")
        self._smaller = _add(menu, tr("Zoom &out"), "Ctrl+-")
        self._normal = _add(menu, "", "Ctrl+0")
        self._full = menu.addAction(tr("F&ull screen"))
        self._full.setCheckable(True)
        self._larger.triggered.connect(lambda: step_zoom(settings, larger=True))
        self._smaller.triggered.connect(lambda: step_zoom(settings, larger=False))
        self._normal.triggered.connect(lambda: settings.change(zoom=Settings.zoom))
        self._full.triggered.connect(self._toggle_full_screen)
        menu.aboutToShow.connect(self._describe)
        settings.changed.connect(self._describe)
        self._describe()

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _describe(self) -> None:
        zoom, (least, most, _) = self._session.values.zoom, ZOOM
        self._larger.setEnabled(zoom < most)
        self._smaller.setEnabled(zoom > least)
        self._normal.setText(tr("&Normal size (now {zoom:.0%})", zoom=zoom / 100))
        self._full.setChecked(self._window.isFullScreen())
        is_switch = _FULL_SCREEN_KEY in self._session.access.switches
        self._full.setShortcut(QKeySequence("" if is_switch else _FULL_SCREEN_KEY))


def _add(menu: QMenu, text: str, *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts(list(map(QKeySequence, keys)))
    return action
