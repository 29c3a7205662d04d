"""Garbage collection on the window's thread alone.

Python would collect on whichever thread happens to allocate. A Qt object that is destroyed there
waits for the GIL while it holds a lock of Qt's, for which the window's thread may be waiting.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 250  # by eye: what a thread allocates in that time is walked in a few milliseconds
_YOUNG_PER_OLDER = 10  # collections of one generation for each of the next, as Python has it
_MOST_WALKED = 20_000  # new objects; a full collection takes about a millisecond for each thousand


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        self._new = 0  # objects since the last full collection, whose survivors were frozen
        self._timer = QTimer(self, interval=_INTERVAL_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        gc.enable()

    def _collect(self) -> None:
        allocated, young_runs, middle_runs = gc.get_count()
        if allocated < gc.get_threshold()[0]:
            return
        self._new += allocated
        if middle_runs >= _YOUNG_PER_OLDER or self._new > _MOST_WALKED:
            self._new = 0
            gc.collect()
        else:
            gc.collect(1 if young_runs >= _YOUNG_PER_OLDER else 0)
