"""Where the bar goes: beside the caret, on the screen, and off the line being typed."""

from PySide6.QtCore import QPoint, QRect, QSize

_GAP = 4  # between the line and the bar
_LEAD = 24  # the bar begins this far before the caret
_SLACK = 70  # and keeps still until the caret has gone this much further. All by eye.


def bar_corner(caret: QRect | None, size: QSize, room: QRect, now: QPoint | None = None) -> QPoint:
    """`now` is its corner, if it is showing. With no caret, it is at the foot of the screen.

    >>> screen = QRect(0, 0, 800, 600)
    >>> bar_corner(QRect(100, 50, 1, 20), QSize(300, 30), screen).toTuple()
    (76, 74)
    >>> bar_corner(QRect(790, 570, 1, 20), QSize(300, 30), screen).toTuple()
    (500, 536)
    """
    lowest = room.bottom() + 1 - size.height()
    if caret is None:
        x, y = room.center().x() - size.width() // 2, lowest - _GAP
    else:
        x, y = caret.x() - _LEAD, caret.bottom() + 1 + _GAP
        if y > lowest:
            y = caret.top() - _GAP - size.height()
    if now is not None and now.y() == y and -_LEAD <= x - now.x() <= _SLACK:
        x = now.x()
    x = min(x, room.right() + 1 - size.width())
    return QPoint(max(room.left(), x), max(room.top(), min(y, lowest)))
