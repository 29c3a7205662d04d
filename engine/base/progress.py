"""Progress reports from long work."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .translation import tr


@dataclass(frozen=True)
class Losses:
    """One point of a learning curve, in nats for each prediction."""

    epoch: float
    training: float
    validation: float


@dataclass(frozen=True)
class Progress:
    stage: str
    done: float = 0
    total: float = 0  # 0 where the amount of work is unknown
    curve: tuple[Losses, ...] = ()  # with a point in it, there is a model to keep


class WrapUp(Exception):
    """A request to stop training and keep the best model, raised by a report that has a curve."""


Report = Callable[[Progress], None]
Notice = Callable[[str], None]


def quietly(news: object) -> None:
    """Ignore a report or a notice, for callers that do not watch."""


def within(report: Report, start: float, end: float) -> Report:
    """Scale a step's reports into the fractions of the whole from `start` to `end`."""

    def scaled(step: Progress) -> None:
        done = start + (end - start) * step.done / (step.total or 1)
        report(replace(step, done=done, total=1))

    return scaled


def file_size(size: int) -> str:
    """Format a size in bytes as a person would say it: 272 MB."""
    if size >= 1e9:
        return tr("{size:.1f} GB", size=size / 1e9)
    if size >= 1e6:
        return tr("{size:.0f} MB", size=size / 1e6)
    return tr("{size:.0f} kB", size=max(1, size / 1e3))
