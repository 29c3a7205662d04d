"""A title bar, for a window that the desktop draws none on."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..widgets.banner import Strip


class TitleStrip(Strip):
    """A dragged window moves when it is let go. Until then, compositors differ in whether they
    measure the pointer from the window's old place or its new one."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self._held_at = QPoint()
        self.row.setContentsMargins(8, 2, 2, 2)
        self.label.setCursor(Qt.CursorShape.SizeAllCursor)
        self.add_button(tr("Close"), window.close)
        window.windowTitleChanged.connect(self.label.setText)
        self.setParent(window)
        self.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        box = self.window().geometry().translated(event.position().toPoint() - self._held_at)
        screen = QGuiApplication.screenAt(event.globalPosition().toPoint()) or self.screen()
        room = screen.geometry()
        x = max(room.left(), min(box.x(), room.right() + 1 - box.width()))
        y = max(room.top(), min(box.y(), room.bottom() + 1 - box.height()))
        self.window().move(x, y)
