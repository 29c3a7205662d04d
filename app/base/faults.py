"""Errors that nobody expected. Their messages may quote the user's text, so none is kept."""

import logging
import platform
import sys
import threading
import traceback
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from ...engine import ForewordError
from ...engine.base.translation import tr

_MOST_CAUSES, _MOST_FRAMES = 4, 30  # enough to find a fault, and few enough to read before sending
_listeners: list[Callable[[str], object]] = []


def log_of(error: BaseException) -> str:
    """The kind of error and where it arose, and the same of its causes: no message, no values and
    no folders."""
    system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    lines = [f"Foreword {version('foreword')}, {system}"]
    cause: BaseException | None = error
    for depth in range(_MOST_CAUSES):
        if cause is None:
            break
        lines.append(f"{'Caused by ' if depth else ''}{type(cause).__name__}")
        lines += [
            f"  {'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}"
            for frame in traceback.extract_tb(cause.__traceback__, -_MOST_FRAMES)
        ]
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines)


def report_to(listener: Callable[[str], object]) -> None:
    """It is given the log of each fault, on whichever thread that happens. Python would print the
    message, and a desktop keeps what is printed."""
    _listeners.append(listener)
    sys.excepthook = lambda kind, error, trace: _uncaught(error)
    threading.excepthook = lambda about: _uncaught(about.exc_value)
    sys.unraisablehook = _print_log


def _uncaught(error: BaseException | None) -> None:
    """The window shows what is sent to the logger, and the logger writes no file."""
    if isinstance(error, ForewordError | MemoryError):
        logging.getLogger("foreword").warning("%s", explained(error))
    elif error and not isinstance(error, SystemExit):
        report(log_of(error))


def _print_log(about: "sys.UnraisableHookArgs") -> None:
    """A failure in clearing up is not worth an interruption."""
    if about.exc_value and sys.stderr:
        print(log_of(about.exc_value), file=sys.stderr)


def explained(error: BaseException) -> str:
    """What to tell the user."""
    if isinstance(error, ForewordError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr("There is not enough memory for this. Close other programs, and try again.")
    report(log_of(error))
    return tr(
        "That did not work, because of a fault in Foreword ({kind}).", kind=type(error).__name__
    )


def report(log: str) -> None:
    for listener in _listeners:
        listener(log)
