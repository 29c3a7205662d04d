"""Reporting unexpected errors. Their messages may quote the user's text, so none is kept."""

import logging
import platform
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path

from ...engine import ForewordError
from ...engine.base.translation import tr

_MOST_CAUSES, _MOST_FRAMES = 4, 30  # enough to find a fault, and few enough to read before sending
_listeners: list[Callable[[str], object]] = []


def log_of(error: BaseException) -> str:
    """Return the types and stack frames of an error and its causes: no message, value or folder."""
    from importlib.metadata import version  # it is slow to import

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
    """Send each fault's log to the listener, on whichever thread the fault happens.

    This replaces Python's hooks, which print the message; and a desktop keeps what is printed.
    """
    _listeners.append(listener)
    sys.excepthook = lambda kind, error, trace: _uncaught(error)
    threading.excepthook = lambda about: _uncaught(about.exc_value)
    sys.unraisablehook = _print_log


def _uncaught(error: BaseException | None) -> None:
    """Report a fault, or pass an expected error to the logger, which the window shows."""
    if isinstance(error, ForewordError | MemoryError):
        logging.getLogger("foreword").warning("%s", explained(error))
    elif error and not isinstance(error, SystemExit):
        report(log_of(error))


def _print_log(about: "sys.UnraisableHookArgs") -> None:
    """Print the log of a failure in clearing up, which is not worth interrupting the user for."""
    if about.exc_value and sys.stderr:
        print(log_of(about.exc_value), file=sys.stderr)


def explained(error: BaseException) -> str:
    """Return the message to show for an error, and report the error if it is a fault."""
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
