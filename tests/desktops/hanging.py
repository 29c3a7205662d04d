"""Two ways for Foreword to hang, each for as long as a `with` block lasts."""

import signal
from contextlib import contextmanager


@contextmanager
def window_hung(foreword):
    """Its window's thread waits for the end of a line."""
    process = foreword.process
    process.stdin.write(b"null")
    process.stdin.flush()
    try:
        yield
    finally:
        process.stdin.write(b"\n")
        process.stdin.flush()
        process.stdout.readline()


@contextmanager
def stopped(foreword):
    foreword.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        foreword.process.send_signal(signal.SIGCONT)
