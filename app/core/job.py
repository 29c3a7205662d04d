"""Long work in a process of its own, where it cannot hold up typing and can always be stopped."""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

import psutil
from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base import translation
from ...engine.base.progress import Progress, Report, WrapUp
from ...engine.base.storage import sweep
from ...engine.base.torch_support import TorchMissingError
from ...engine.base.translation import Catalogue, tr
from ...engine.library import torch_install
from ...engine.text import encodings
from ..base import faults

Work = Callable[[Report], object]  # a module's function or a partial of one, so that it pickles
_REPORT_SECONDS = 0.05  # between reports of progress; by eye, a bar looks smooth
_POLL_MS = 40  # a little more often than they come


@dataclass(frozen=True)
class _Failure:
    message: str
    logs: Sequence[str] = ()
    lacks_torch: bool = False


@dataclass(frozen=True)
class _Warning:
    message: str


class WarningForwarder(logging.Handler):
    """A log handler that gives the text of each warning to `send`."""

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__(logging.WARNING)
        self._send = send

    def emit(self, record: logging.LogRecord) -> None:
        self._send(record.getMessage())


class Job(QObject):
    """A runner of one piece of work at a time. A JobProgress shows it.

    Each `run` has one outcome: `then` gets its result, or `failed` or `cancelled` is emitted.
    """

    changed = Signal()  # it has begun, or it has ended and the outcome follows
    progressed = Signal(Progress)
    failed = Signal(str)
    cancelled = Signal()
    lacked_torch = Signal(str)  # the work fails, unless a slot calls `install_torch`

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.title = ""
        self._task: tuple[Work, Callable[[Any], object]] | None = None
        self._running: tuple[BaseProcess, Connection] | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._receive)

    @property
    def busy(self) -> bool:
        return self._task is not None

    def run(self, title: str, work: Work, then: Callable[[Any], object]) -> None:
        """Begin `work`, in place of any that is running."""
        self.cancel()
        self._spawn(work)
        self.title, self._task = title, (work, then)
        self.changed.emit()

    def install_torch(self, build: torch_install.Build) -> None:
        """Install this build of torch, and begin the work that lacked it again."""
        if self._task and not self._running:
            self._spawn(partial(torch_install.install_and, build, self._task[0]))

    def wrap_up(self) -> None:
        """Have a training stop, and keep its best model so far."""
        if self._running:
            with suppress(OSError):  # it has just finished
                self._running[1].send(None)

    def cancel(self) -> None:
        if self._task:
            self._end()
            self.cancelled.emit()

    def _spawn(self, work: Work) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        arguments = work, theirs, translation.installed(), encodings.preferred()
        process = context.Process(target=_work_and_report, args=arguments, daemon=True)
        process.start()
        self._on_deletion = self.destroyed.connect(lambda: process.kill())  # as with its dialog
        theirs.close()
        self._running = process, ours
        self._poll.start()

    def _kill(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            self._poll.stop()
            QObject.disconnect(self._on_deletion)
            with suppress(psutil.Error):  # such as pip
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            process.kill()
            pipe.close()
            threading.Thread(target=_clear_up_after, args=[process]).start()

    def _end(self) -> None:
        self._kill()
        self._task = None
        self.changed.emit()

    def _receive(self) -> None:
        while self._running:
            try:
                if not self._running[1].poll():  # on Windows, this is what meets a broken pipe
                    return
                message = self._running[1].recv()
            except (EOFError, OSError):
                message = _Failure(
                    tr("The work was stopped by the system, perhaps for lack of memory.")
                )
            if isinstance(message, Progress):
                self.progressed.emit(message)
            elif isinstance(message, _Warning):
                logging.getLogger("foreword").warning("%s", message.message)
            elif isinstance(message, _Failure):
                self._fail(message)
            elif self._task:
                _, then = self._task
                self._end()
                then(message)

    def _fail(self, failure: _Failure) -> None:
        self._kill()
        if failure.lacks_torch:
            self.lacked_torch.emit(failure.message)
        if self._task and not self._running:
            self._end()
            for log in failure.logs:
                faults.report(log)
            self.failed.emit(failure.message)


def _clear_up_after(process: BaseProcess) -> None:
    """Wait for a killed process, which can take half a second, and delete its scratch files."""
    process.join()
    sweep()


def _work_and_report(
    work: Work, pipe: Connection, catalogue: Catalogue, preference: encodings.Preference
) -> None:
    translation.install(catalogue)
    encodings.prefer(preference)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window decides when this ends
    with suppress(psutil.Error):  # typing comes first
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    logging.getLogger("foreword").addHandler(WarningForwarder(lambda m: pipe.send(_Warning(m))))
    stage, sent = "", 0.0

    def report(progress: Progress) -> None:
        nonlocal stage, sent
        if progress.stage != stage or time.monotonic() - sent > _REPORT_SECONDS:
            stage = progress.stage
            sent = time.monotonic()
            pipe.send(progress)
        if progress.curve and pipe.poll():
            raise WrapUp

    try:
        pipe.send(work(report))
    except BrokenPipeError:
        return  # the window is gone
    except Exception as error:
        logs: list[str] = []
        faults.report_to(logs.append)
        failure = _Failure(faults.explained(error), logs, isinstance(error, TorchMissingError))
        with suppress(BrokenPipeError):  # Python would print the error, which may quote text
            pipe.send(failure)
