"""Long work in a process of its own, where it cannot hold up typing and can always be stopped."""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import psutil
from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base import translation
from ...engine.base.progress import Progress, Report, WrapUp
from ...engine.base.storage import sweep
from ...engine.base.torch_support import TorchMissingError
from ...engine.base.translation import Catalogue, tr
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


class _Forwarder(logging.Handler):
    """Sends the engine's warnings from the job's process to the window's."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__(logging.WARNING)
        self._pipe = pipe

    def emit(self, record: logging.LogRecord) -> None:
        self._pipe.send(_Warning(record.getMessage()))


class Job(QObject):
    progressed = Signal(Progress)
    succeeded = Signal(object)
    failed = Signal(str)
    lacked_torch = Signal(str, object)  # in place of `failed`, with the work; see JobProgress
    ended = Signal()  # however it ended, and before `succeeded` or `failed`

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[BaseProcess, Connection] | None = None
        self._work: Work | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._receive)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(self, work: Work) -> None:
        self.cancel()
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        arguments = work, theirs, translation.installed(), encodings.preferred()
        process = context.Process(target=_work_and_report, args=arguments, daemon=True)
        process.start()
        theirs.close()
        self._running = process, ours
        self._work = work
        self._poll.start()

    def wrap_up(self) -> None:
        """Have a training stop, and keep its best model so far."""
        if self._running:
            with suppress(OSError):  # it has just finished
                self._running[1].send(None)

    def cancel(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            self._poll.stop()
            with suppress(psutil.Error):  # such as pip
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            process.kill()
            pipe.close()
            threading.Thread(target=_clear_up_after, args=[process]).start()
            self.ended.emit()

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
                continue
            if isinstance(message, _Warning):
                logging.getLogger("foreword").warning("%s", message.message)
                continue
            work, self._work = self._work, None
            self.cancel()
            if isinstance(message, _Failure) and message.lacks_torch:
                self.lacked_torch.emit(message.message, work)
            elif isinstance(message, _Failure):
                for log in message.logs:
                    faults.report(log)
                self.failed.emit(message.message)
            else:
                self.succeeded.emit(message)


def _clear_up_after(process: BaseProcess) -> None:
    """A large process of low priority can take half a second to end."""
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
    logging.getLogger("foreword").addHandler(_Forwarder(pipe))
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
        pipe.send(_Failure(faults.explained(error), logs, isinstance(error, TorchMissingError)))
