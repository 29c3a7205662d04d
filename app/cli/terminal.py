"""The standard streams: text comes in, results go to output, and all else goes to error."""

import io
import json
import logging
import math
import os
import re
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from ...engine import ForewordError
from ...engine.base.progress import Progress, Report, WrapUp, quietly
from ...engine.text.files import read_text
from ..base.limits import LARGEST_DOCUMENT

_LOG_SECONDS = 10
# The control characters that a terminal would obey: all but the tab and the line's end.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def harmless(text: str) -> str:
    """Escape the control characters that a terminal would obey, in a form that JSON reads back."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


class _Output(io.TextIOWrapper):
    """Standard output that escapes control characters, since results quote files and models."""

    def write(self, text: str) -> int:
        with self._explained():
            super().write(harmless(text))
        return len(text)

    def flush(self) -> None:
        with self._explained():
            super().flush()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is left in the buffer would fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if isinstance(error, BrokenPipeError):  # its reader, such as head, has seen enough
                raise SystemExit(1) from error
            raise ForewordError(f"Could not write the output: {error.strerror}.") from error


@contextmanager
def checked_output() -> Iterator[None]:
    """Write standard output in UTF-8, and turn a full disk into ForewordError."""
    if not isinstance(sys.stdout, io.TextIOWrapper):  # a window may be started without one
        yield
        return
    output = _Output(sys.stdout.buffer, "utf-8", "replace", line_buffering=sys.stdout.isatty())
    try:
        with redirect_stdout(output):
            yield
    finally:
        try:
            output.flush()
        finally:
            output.detach()


def text_argument(text: str) -> str:
    """Return the argument or, for `-`, standard input less the line end that `echo` adds."""
    if text != "-":
        return text
    return read_text(Path("-"), LARGEST_DOCUMENT).removesuffix("\n").removesuffix("\r")


def tell(message: str) -> None:
    print(harmless(message), file=sys.stderr)


class _Telling(logging.Handler):
    """A log handler that prints each warning once, though a command may read a file twice."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._told: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._told:
            self._told.add(message)
            tell(message)


@contextmanager
def telling_warnings() -> Iterator[None]:
    """Print the engine's warnings, which may name files, as harmlessly as any other message."""
    log, handler = logging.getLogger("foreword"), _Telling()
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def print_json(value: object) -> None:
    print(as_json(value))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [columns, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def finite(number: float | None) -> float | None:
    """Return the number, or None for an infinity or NaN, which JSON lacks."""
    return number if number is not None and math.isfinite(number) else None


@contextmanager
def progress_bar() -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield quietly
        return
    from rich import console, progress  # slow to import
    from rich.markup import escape

    with progress.Progress(console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)

        def report(step: Progress) -> None:
            loss = f" (validation loss {step.curve[-1].validation:.3f})" if step.curve else ""
            bar.update(
                task,
                description=escape(harmless(step.stage + loss)),
                completed=step.done,
                total=step.total or None,
            )

        yield report


@contextmanager
def logged_progress() -> Iterator[Report]:
    """Report progress as a bar on a terminal, and as an occasional line in a log file."""
    due = time.monotonic() + _LOG_SECONDS

    def log(step: Progress) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_SECONDS
            tell(f"{step.stage}: {step.done:,.0f} of {step.total:,.0f}")

    with progress_bar() as bar:
        yield bar if sys.stderr.isatty() else log


@contextmanager
def interruptible(report: Report) -> Iterator[Report]:
    """Wrap a report so that Ctrl+C, once training has a model to keep, asks whether to keep it."""
    keepable = interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        if interrupted or not keepable:
            raise KeyboardInterrupt
        interrupted = True

    def asking(step: Progress) -> None:
        nonlocal keepable
        keepable = bool(step.curve)
        if interrupted and keepable:
            tell("\nKeep the best model so far? [Y/n]")
            if sys.stdin.readline()[:1] in ("", "n", "N"):
                raise KeyboardInterrupt
            raise WrapUp
        report(step)

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield asking
    finally:
        signal.signal(signal.SIGINT, before)
