"""What a dwell does with the mouse, and the rings that show where."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint

from ..platform.pointer import Button, Pointer
from .dwell_ring import DwellRing

# A program tells a drag from a click by its first few moves, and looks at what lies under it for a
# moment before it takes a drop. Both numbers are in ticks, and were chosen by eye.
_DRAG_MOVES, _DRAG_PAUSE = 10, 4


class Gestures:
    def __init__(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self.ring, self.mark = DwellRing(), DwellRing()  # the latter: where a drag is to begin
        for window in self.ring, self.mark:
            pointer.adopt(window)

    def click(self, place: QPoint, button: Button, times: int) -> None:
        self.pointer.move(place)
        for count in range(1, times + 1):
            self.pointer.press(button, True, count)
            self.pointer.press(button, False, count)
        self.pointer.send()

    def scroll(self, place: QPoint, notches: int) -> None:
        self.pointer.move(place)
        self.pointer.scroll(notches)
        self.pointer.send()

    def drag(self, start: QPoint, end: QPoint) -> Iterator[bool]:
        """It yields True after each move. Run to its end, it lets the button go."""
        way = [start + (end - start) * (n / _DRAG_MOVES) for n in range(_DRAG_MOVES)]
        self.pointer.move(start)
        self.pointer.press(Button.PRIMARY, True)
        for point in [start] * _DRAG_PAUSE + way + [end] * _DRAG_PAUSE:
            self.pointer.move(point)
            self.pointer.send()
            yield True
        self.pointer.move(end)
        self.pointer.press(Button.PRIMARY, False)
        self.pointer.send()

    def close(self) -> None:
        self.pointer.close()
        for window in self.ring, self.mark:
            window.hide()
            window.deleteLater()
