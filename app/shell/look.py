"""The colours and the zoom of all windows, and the View menu's entries for their size."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu, QMessageBox, QWidget

from ...engine.base.translation import tr
from ..core.settings import ZOOM, Settings
from ..core.settings_file import SettingsFile
from ..session import Session
from ..widgets import theme, zoom
from ..widgets.zoom import keep_on_screen, scroll_if_too_large

_ZOOMS = 80, 90, 100, 110, 125, 150, 175, 200, 250  # percent, as browsers have them
_FULL_SCREEN_KEY = "F11"


class Appearance(QObject):
    def __init__(self, settings: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._applied = Settings.theme, round(theme.px(100))
        self._may_have_grown = False  # by itself, and not by the user's dragging
        self._laid_out = QTimer(self, singleShot=True, interval=0)
        self._laid_out.timeout.connect(self._fit_windows)
        settings.changed.connect(self._apply)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._fit_soon)
        self._apply()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Fit the windows again when a page or a message may need more room."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._may_have_grown |= event.type() == QEvent.Type.Resize and not event.spontaneous()
            self._fit_soon()
        return False

    def _apply(self) -> None:
        values = self._settings.values
        if self._applied != (values.theme, values.zoom):
            self._applied = values.theme, values.zoom
            zoom.apply(values.zoom / 100)
            theme.apply(values.theme)
            self._may_have_grown = True
            self._fit_soon()

    def _fit_soon(self) -> None:
        if self._settings.values.zoom > Settings.zoom:
            self._laid_out.start()

    def _fit_windows(self) -> None:
        """Keep zoomed windows on the screen. A message box does that by itself."""
        for window in QApplication.topLevelWidgets():
            is_ordinary = isinstance(window, QMainWindow | QDialog)
            if window.isVisible() and is_ordinary and not isinstance(window, QMessageBox):
                window.installEventFilter(self)
                scroll_if_too_large(window)
                if self._may_have_grown:
                    keep_on_screen(window)
        self._may_have_grown = False


def step_zoom(settings: SettingsFile, larger: bool) -> None:
    now = settings.values.zoom
    if larger:
        settings.change(zoom=min((each for each in _ZOOMS if each > now), default=now))
    else:
        settings.change(zoom=max((each for each in _ZOOMS if each < now), default=now))


class ViewSize(QObject):
    """The View menu's entries for the zoom and the full screen."""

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
