"""Cutting short a pass of a network, from another thread, once its answer is not wanted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Interrupted(Exception):
    pass


class Interruption:
    """A request to stop in mid-pass, for work that is then thrown away with all its state."""

    def __init__(self) -> None:
        self.is_requested = False
        self.abort: Callable[[], None] | None = None  # aborts the pass that is running

    def request(self) -> None:
        self.is_requested = True
        if abort := self.abort:
            abort()

    def over(self, slices: Iterator[T]) -> Iterator[T]:
        """Yield the slices, which a request may end with `Interrupted`. Other work is safe."""
        while True:
            token = _current.set(self)
            try:
                value = next(slices)
            except StopIteration:
                return
            finally:
                _current.reset(token)
            yield value


_current: ContextVar[Interruption | None] = ContextVar("interruption", default=None)


@contextmanager
def abortable(abort: Callable[[], None]) -> Iterator[None]:
    """Let an interruption end a pass: another thread calls `abort`, which makes the pass raise."""
    interruption = _current.get() or Interruption()
    interruption.abort = abort
    try:
        if interruption.is_requested:
            raise Interrupted
        yield
    except Exception as error:
        if interruption.is_requested:
            raise Interrupted from error
        raise
    finally:
        interruption.abort = None
