"""Opening a window, and leaving when the last one closes.

Each stage imports its own part of the program, on one core, while the other reads the models.
"""

import builtins
import gc
import os
import signal
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

from ...engine import ForewordError
from ...resources import FOLDER
from ..base import faults

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from ..session import Session
    from .coordinator import WindowCoordinator
    from .fault import FaultDialog


@dataclass(frozen=True)
class Launch:
    """The command line's options for the windows."""

    model: str | None = None
    device: str | None = None
    private: bool = False
    floating: bool = False
    follow: bool = False
    bar: bool = False  # alone, from the tray


_HEAD_START_SECONDS = 0.8  # the most that a window waits; opening a model takes about half of it
_STOPPING_MS = 30_000  # for a model that is being opened, before an error is reported
_GIL_SWITCH_SECONDS = 0.0002  # by eye: the window waits this long for the GIL, many times a frame


def _freeze_survivors(phase: str, details: dict[str, int]) -> None:
    """Exempt what survives a full collection from the next ones, which would stop every thread
    for up to a fifth of a second to walk torch and the word lists."""
    if phase == "stop" and details["generation"] == 2:
        gc.freeze()


def _unhook_imports() -> None:
    """Undo PySide's hook on every import, which reads the source of each module to see whether it
    asks for `__feature__`. None here does."""
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


def make_application(types_elsewhere: bool = False) -> "QApplication":
    sys.setswitchinterval(_GIL_SWITCH_SECONDS)
    gc.disable()  # the session's `Collector` takes over
    gc.callbacks.append(_freeze_survivors)
    from ...engine.library import loading

    loading.read_ahead()
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    _unhook_imports()
    from ..core import translations
    from ..core.settings_file import window_language
    from ..platform.qt_plugin import plugin_arguments

    application = QApplication(["foreword", *plugin_arguments(types_elsewhere)])
    application.setApplicationName("Foreword")
    application.setDesktopFileName("foreword")
    application.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
    translations.install(application, window_language())
    return application


def is_first_start(session: "Session") -> bool:
    """Return True if the welcome is due: no settings are stored, or it was not finished."""
    return session.values.setting_up or not (session.settings.stored_names or session.private)


def open_windows(launch: Launch, may_welcome: bool = False) -> "WindowCoordinator":
    from ..core import translations
    from ..session import Session

    session = Session(launch.private)
    if not launch.model:
        translations.begin_in_system_language(session.settings)
    session.wanted.start(launch.model, launch.device)
    session.active.await_opening(_HEAD_START_SECONDS)
    from ..widgets import style
    from .coordinator import WindowCoordinator

    style.install()
    gc.freeze()  # the program's own objects, which the first collection would walk
    coordinator = WindowCoordinator(session)
    if launch.bar:
        try:
            coordinator.open_bar()
        except ForewordError:
            session.stop(_STOPPING_MS)
            raise
        return coordinator
    if not launch.floating:
        main = coordinator.open_main()
        if may_welcome and is_first_start(session) and not launch.model:
            main.show_welcome()
    if launch.floating or coordinator.session.values.floating_open:
        floating = coordinator.open_floating()
        if launch.follow:
            floating.toggle_following()
    if coordinator.main:
        coordinator.other_programs.resume()
    return coordinator


def _fault_dialog(earlier: list[str]) -> "FaultDialog":
    """Make the dialog that reports these faults and all later ones, for as long as it is held."""
    from .fault import FaultDialog

    dialog = FaultDialog()
    faults.report_to(dialog.occurred.emit)
    for log in earlier:
        dialog.occurred.emit(log)
    return dialog


def run(launch: Launch) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = make_application(launch.floating or launch.bar)
    early_faults: list[str] = []
    faults.report_to(early_faults.append)
    try:
        coordinator = open_windows(launch, may_welcome=True)
    except ForewordError:
        raise
    except Exception as error:
        _fault_dialog(early_faults).show_failed_start(faults.log_of(error))
        os._exit(1)  # threads may have been started
    _dialog = _fault_dialog(early_faults)
    if coordinator.main and not launch.model:
        coordinator.main.better_model.offer_if_due()
    status = application.exec()
    coordinator.other_programs.turn_off()
    # A thread that is importing torch cannot be stopped, and Qt would abort on finding it alive.
    # It holds nothing that needs saving.
    if not coordinator.session.stop():
        os._exit(status)
    sys.exit(status)
