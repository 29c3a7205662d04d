"""Opening the windows, for `foreword`, `foreword keyboard` and `foreword bar`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from ...engine import ForewordError
from ...engine.base.storage import sweep

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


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
    model: str | None = None,
    device: str | None = None,
    private: bool = False,
    floating: bool = False,
    follow: bool = False,
    bar: bool = False,
) -> NoReturn:
    if model or device:
        from ...engine.library import loading, registry

        model = model and registry.find(model).name
        loading.require_device(device or "auto")
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        raise ForewordError(
            "There is no display to open the window on. The commands work without one, such as "
            "suggest, rank and generate: see `foreword --help`."
        )
    from ..shell.start import Launch, run

    sweep()
    with needing_qt():
        run(Launch(model, device, private, floating, follow, bar))
