"""X11: XTest sends the keys, and RECORD sees the real ones."""

from contextlib import closing

import Xlib.threaded  # noqa: F401 (its locks are real only once this is imported)
from Xlib import error
from Xlib.display import Display

from ....engine.base.translation import tr
from ..base import Check
from ..injector import RouteParts
from .filters import KeyFilters
from .focus import X11Focus
from .injector import X11Injector
from .keymap import Keymap
from .monitor import X11Monitor


def check() -> list[Check]:
    try:
        with closing(Display()) as display:
            extensions = display.list_extensions()
    except (error.DisplayError, error.XauthError) as cause:
        remedy = tr("Foreword could not reach it: {cause}.", cause=str(cause))
        return [Check(tr("The X server"), False, remedy)]
    return [
        Check(
            tr("The {name} extension", name=name),
            name in extensions,
            tr("Turn it on in the X server’s settings."),
            required=name != "RECORD",  # which follows the real keyboard
        )
        for name in ("XTEST", "XKEYBOARD", "RECORD")
    ]


def connect() -> RouteParts:
    display = Display()
    keymap = Keymap(display)
    filters = KeyFilters(display)
    monitor = X11Monitor(display, keymap, filters.layout_event)
    injector = X11Injector(display, keymap, monitor, filters)
    focus = X11Focus(display, monitor)

    def close() -> None:
        injector.close()
        monitor.close()
        display.sync()
        display.close()

    return RouteParts(injector, focus, close, monitor, window_corner=focus.window_corner)
