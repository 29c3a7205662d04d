"""`foreword`, with no command, and `foreword keyboard`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

from ...engine import ForewordError
from ...engine.base.storage import sweep
from ...engine.library import loading, registry

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
Model = Annotated[str | None, typer.Option("--model", "-m", help="The model to open with.")]
Device = Annotated[str | None, typer.Option(help="auto, cpu, cuda or mps.")]
Private = Annotated[bool, typer.Option("--private", help="Read and keep nothing personal.")]


def keyboard(
    follow: Annotated[
        bool, typer.Option("--follow", help="Suggest for what is typed on the real keyboard.")
    ] = False,
    private: Private = False,
    model: Model = None,
    device: Device = None,
) -> None:
    """Open the floating keyboard, which types into other programs."""
    open_window(model, device, private, floating=True, follow=follow)


def bar(private: Private = False, model: Model = None, device: Device = None) -> None:
    """Suggest at the caret in other programs, from the tray and with no window."""
    open_window(model, device, private, bar=True)


@contextmanager
def needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ForewordError(
            f"Qt could not be loaded ({error}). In a copy of Foreword's source, `python3 run.py` "
            "installs the system libraries that it needs."
        ) from error


def open_window(
    model: str | None,
    device: str | None,
    private: bool,
    floating: bool = False,
    follow: bool = False,
    bar: bool = False,
) -> NoReturn:
    if model:
        model = registry.find(model).name
    if device:
        loading.require_device(device)
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        raise ForewordError(
            "There is no display to open the window on. The commands work without one, such as "
            "suggest, rank and generate: see `foreword --help`."
        )
    with needing_qt():
        from ..shell.start import Launch, run
    sweep()
    run(Launch(model, device, private, floating, follow, bar))
