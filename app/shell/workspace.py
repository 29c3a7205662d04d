"""The main window's layout: the rail at the side, and the strips, a page and the foot beside it."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QEvent, QMargins, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QLayout,
    QMainWindow,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from ...engine.base.translation import tr
from ..core.settings_file import SettingsFile
from ..pages.page import GAZE_TARGET, Page
from ..widgets import theme
from ..widgets.banner import Notice, Strip
from ..widgets.controls import column, row
from ..widgets.zoom import NO_LIMIT
from .rail import Rail, RailButton

_EVEN_MARGINS = QMargins(*[theme.SPACING] * 4)


class Workspace(QWidget):
    def __init__(self, strips: Sequence[QWidget], chooser: QWidget) -> None:
        super().__init__()
        self.rail, self.settings = Rail(), RailButton("settings", tr("Settings"))
        self.stack, self._feet = QStackedWidget(), row()
        self._strips = column(*strips)
        self._strips.addWidget(self.stack, 1)
        self._strips.setSpacing(0)
        foot = row(self._feet, chooser)
        foot.setStretch(0, 1)
        foot.setContentsMargins(theme.GAP, 0, 0, 0)
        beside = column(self._strips, foot)
        beside.setSpacing(theme.GAP // 2)
        self.rail.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)
        side = column(self.rail, None, self.settings)
        side.setSpacing(0)
        whole = row(side, beside)
        whole.setStretch(1, 1)
        whole.setContentsMargins(theme.SPACING, theme.GAP, theme.MARGIN, theme.GAP // 2)
        self.setLayout(whole)
        self.stack.currentChanged.connect(self._follow_page)

    def add_page(self, page: Page) -> None:
        self.stack.addWidget(page)
        self._feet.addWidget(page.foot, 1)
        self._follow_page()

    def add_strip(self, strip: QWidget, above: QWidget) -> None:
        self._strips.insertWidget(self._strips.indexOf(above), strip)

    def _follow_page(self) -> None:
        """Show the page's foot, and let no other page's least size make the window scroll."""
        for page in map(self.stack.widget, range(self.stack.count())):
            if isinstance(page, Page) and page.foot.parentWidget():
                is_shown = page is self.stack.currentWidget()
                page.foot.setVisible(is_shown)
                policy = QSizePolicy.Policy.Preferred if is_shown else QSizePolicy.Policy.Ignored
                page.setSizePolicy(policy, policy)


class Surroundings(QObject):
    """Hides the menu bar, the rail, the foot and the strips from a page that is shown alone."""

    _strips_changed = Signal()

    def __init__(
        self, window: QMainWindow, workspace: Workspace, chooser: QWidget, settings: SettingsFile
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._chooser = window, workspace, chooser
        self._settings = settings
        self._was_alone = False
        self._frame = cast(QLayout, workspace.layout())
        self._margins = self._frame.contentsMargins()
        workspace.stack.currentChanged.connect(self.follow_page)
        settings.changed.connect(self.follow_page)
        self._strips_changed.connect(self.follow_page, Qt.ConnectionType.QueuedConnection)

    def follow_page(self) -> None:
        workspace, page = self._workspace, self._workspace.stack.currentWidget()
        if not isinstance(page, Page) or (workspace.isHidden() and self._window.isVisible()):
            return  # the welcome has the window
        menus = self._window.menuBar()
        for part in menus, workspace.rail, workspace.settings, self._chooser, page.foot:
            if part.parentWidget():
                part.setVisible(not page.is_alone)
        self._frame.setContentsMargins(_EVEN_MARGINS if page.is_alone else self._margins)
        for menu in menus.actions():
            menu.setEnabled(not page.is_locked)
            # The shortcuts of a hidden menu bar work only if the window has its menus too.
            (self._window.addAction if page.is_alone else self._window.removeAction)(menu)
        if page.is_alone or self._was_alone:
            self._fit_strips(page)
        self._was_alone = page.is_alone

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._strips_changed.emit()
        return False

    def _fit_strips(self, page: Page) -> None:
        """Fold away all strips but the most urgent, so that the page's cells stay large."""
        is_for_gaze = page.is_alone and self._settings.values.way_in == "dwell"
        around = [each for each in self._workspace.children() if isinstance(each, Strip)]
        strips = [*page.findChildren(Strip), *reversed(around)]  # that of private mode is last
        strips.sort(key=lambda strip: type(strip) is not Notice)
        shown = (each for each in strips if page.keeps_strips and not each.isHidden())
        unfolded = next(shown, None)
        for strip in strips:
            strip.installEventFilter(self)
            strip.setMaximumHeight(0 if page.is_alone and strip is not unfolded else NO_LIMIT)
            for button in strip.findChildren(QPushButton):
                least = button.sizeHint().expandedTo(GAZE_TARGET)
                button.setMinimumSize(least if is_for_gaze else QSize(0, 0))
