"""Checking that work will fit in memory, and returning freed memory to the system."""

import ctypes
import sys

import psutil

from .errors import ForewordError
from .progress import file_size
from .translation import tr


def require_memory(needed: int, what: str, remedy: str) -> None:
    free = psutil.virtual_memory().available
    if needed > free:
        raise ForewordError(
            tr(
                "{what} would not fit in memory: it needs about {needed}, and {free} is free. "
                "Close other programs, or {remedy}.",
                what=what,
                needed=file_size(needed),
                free=file_size(free),
                remedy=remedy,
            )
        )


def release_freed() -> None:
    """Return freed memory to the system. glibc keeps most of what is freed in mid-heap."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
