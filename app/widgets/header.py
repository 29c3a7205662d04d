"""The top of a page: what it shows, and its few actions as quiet buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCursor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from . import theme
from .controls import Label, row
from .style_parts import PRIMARY, SYMBOL

_LEAST_TITLE = 6  # lines' heights of it that show before the buttons give up their words; by eye


class QuietButton(QPushButton):
    """An icon with its words, and no border. A click leaves the focus where it was."""

    def __init__(
        self, symbol: str, text: str, action: Callable[[], object] | QMenu | None = None
    ) -> None:
        super().__init__(text, flat=True, autoDefault=False)
        self._is_narrow = False
        self.setProperty(SYMBOL, symbol)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        if isinstance(action, QMenu):
            self.setMenu(action)
        elif action:
            self.clicked.connect(lambda: action())

    def setMenu(self, menu: QMenu) -> None:
        super().setMenu(menu)
        menu.aboutToHide.connect(self._come_to_rest)

    def leading(self) -> "QuietButton":
        """Make this the page's main action, which is filled with the accent."""
        self.setProperty(PRIMARY, True)
        return self

    def full_width(self) -> int:
        return super().sizeHint().width()

    def set_narrow(self, narrow: bool) -> None:
        """Show the icon alone, with the words as its tooltip, or both again."""
        if narrow != self._is_narrow:
            self._is_narrow = narrow
            if self.toolTip() in ("", words := self.text().replace("&", "")):
                self.setToolTip(words if narrow else "")
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self._is_narrow else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        height = super().sizeHint().height()
        return QSize(height + theme.GAP, height)

    def _come_to_rest(self) -> None:
        """Look neither pressed nor pointed at: the open menu hid the pointer's leaving."""
        is_under = self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, is_under)
        self.update()


class _Title(Label):
    """A line that is elided where it has no room."""

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Header(QWidget):
    """A title and buttons. In a narrow window the buttons give up their words, from the left."""

    def __init__(self, title: str, *buttons: QuietButton) -> None:
        super().__init__()
        self.title, self._buttons = _Title(title), buttons
        self.title.setFont(theme.scaled(self.font(), theme.TITLE, bold=True))
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        layout = row(self.title, *buttons)
        layout.setStretch(0, 1)
        layout.setSpacing(theme.GAP // 2)
        layout.setContentsMargins(theme.GAP, 0, 0, 0)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        shown = [button for button in self._buttons if not button.isHidden()]
        title = min(self.title.sizeHint().width(), _LEAST_TITLE * self.fontMetrics().height())
        lacking = title + sum(each.full_width() + theme.GAP for each in shown) - self.width()
        for button in shown:
            button.set_narrow(lacking > 0)
            lacking -= button.full_width() - button.minimumSizeHint().width()
