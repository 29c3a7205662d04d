"""The engine thread. The window never computes: it asks through a Channel, and is answered."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal

from ...engine.base.interruption import Interruption
from ...engine.base.memory import release_freed
from ..base.faults import explained

# A generator: each value ends a slice, and all but None are answers.
Task = Callable[[], Iterable[object]]
_IDLE_SECONDS = 0.7  # by eye: longer than most gaps between keys
_DONE = object()


@dataclass(frozen=True)
class _Request:
    number: int
    slices: Iterator[object]
    begun: threading.Event = field(default_factory=threading.Event)  # its first slice is done


class Worker(QThread):
    """A thread that runs one slice at a time: urgent requests first, then the others in turn."""

    def __init__(self) -> None:
        super().__init__()
        self.setStackSize(16 << 20)  # OpenBLAS has overflowed the 512 kB that macOS gives
        self._requests: dict[Channel, _Request] = {}
        self._changed = threading.Condition()
        self._stopping = False
        self.start()

    def replace(self, channel: "Channel", request: _Request | None) -> None:
        with self._changed:
            self._requests.pop(channel, None)
            if request:
                self._requests[channel] = request
                self._changed.notify()

    def stop(self, patience_ms: int) -> bool:
        """End the thread. Return True if the slice in hand ended in time."""
        with self._changed:
            self._stopping = True
            self._changed.notify()
        return self.wait(patience_ms)

    def run(self) -> None:
        while self._run_slice():
            with self._changed:
                has_work = self._changed.wait_for(self._has_work, _IDLE_SECONDS)
            if not has_work:
                release_freed()

    def _has_work(self) -> bool:
        return bool(self._requests) or self._stopping

    def _run_slice(self) -> bool:
        with self._changed:
            self._changed.wait_for(self._has_work)
            if self._stopping:
                return False
            urgent = [channel for channel in self._requests if channel.urgent]
            channel = next(iter(urgent or self._requests))
            request = self._requests.pop(channel)
            self._requests[channel] = request  # at the back
        try:
            outcome = next(request.slices, _DONE)
        except Exception as error:
            outcome = error
        with self._changed:
            over = outcome is _DONE or isinstance(outcome, Exception)
            if over and self._requests.get(channel) is request:
                del self._requests[channel]
            if outcome is not None and not self._stopping:
                with suppress(RuntimeError):  # its dialog may have closed while the task ran
                    channel.arrived.emit(request.number, outcome)
            request.begun.set()
        return True


class Channel(QObject):
    """One stream of requests. A new request takes the place of the last, whose late answers are
    dropped. The signals come on the window's thread."""

    answered = Signal(object)
    finished = Signal()
    failed = Signal(str)
    arrived = Signal(int, object)  # from the worker

    def __init__(self, worker: Worker, parent: QObject, urgent: bool = False) -> None:
        super().__init__(parent)
        self.urgent = urgent
        self.busy = False
        self._worker = worker
        self._number = 0
        self._interruption = Interruption()
        self.arrived.connect(self._deliver)

    def ask(self, task: Task, interruptible: bool = False, patience: float = 0) -> None:
        """Run `task` in place of the last. If `interruptible`, it can be cancelled in mid-slice.

        An answer that its first slice gives within `patience` seconds comes before this returns.
        """

        def slices() -> Iterator[object]:
            yield from task()

        self._number += 1
        self.busy = True
        self._interruption.request()
        self._interruption = Interruption()
        work = self._interruption.over(slices()) if interruptible else slices()
        self._worker.replace(self, request := _Request(self._number, work))
        if patience and request.begun.wait(patience):
            QCoreApplication.sendPostedEvents(self)

    def cancel(self) -> None:
        self._number += 1
        self.busy = False
        self._worker.replace(self, None)
        self._interruption.request()

    def _deliver(self, number: int, outcome: object) -> None:
        if number != self._number:
            return
        if outcome is _DONE:
            self.busy = False
            self.finished.emit()
        elif isinstance(outcome, Exception):
            self.busy = False
            self.failed.emit(explained(outcome))
        else:
            self.answered.emit(outcome)
