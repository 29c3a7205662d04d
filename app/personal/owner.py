"""The owner of all that is personal, for as long as one person's use of Foreword lasts."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings, QStandardPaths, QTimer, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget
from shiboken6 import isValid

from ..core.job import Job
from ..core.worker import Channel
from .drafts import erase_drafts

Part = TypeVar("Part", bound=QObject)
_QT, _QT_FILE = "QtProject", "QtProject.conf"  # where Qt's file dialogs note the folders they saw
_USER = QSettings.Scope.UserScope


class Personal(QObject):
    """The profile's folder, the last thing spoken, and every part that may hold the user's text.

    Nothing here is ever cleared. For private mode, Wipe all and a restore, the session ends this
    object, its parts are destroyed, and the windows build new ones for the next.
    """

    ending = Signal(bool)  # with whether it is being wiped; the last moment to write a draft

    def __init__(self, folder: Path | None, services: Sequence[QObject]) -> None:
        """Begin on a profile. The `services` outlast this, and its parts may listen to them."""
        super().__init__()
        self.folder = folder  # None in private mode, where nothing is read or written
        self.last_spoken = ""
        self.left_alone: set[str] = set()  # words whose autocorrection was undone
        self._services = services
        self._parts: list[QObject] = []
        QSettings.setPath(QSettings.Format.NativeFormat, _USER, str(folder or os.devnull))

    def own(self, part: Part) -> Part:
        """Have `part` destroyed, with its children and their work, when this ends."""
        self._parts.append(part)
        return part

    def end(self, wipe: bool) -> None:
        self.ending.emit(wipe)
        for part in filter(isValid, self._parts):
            _destroy(part, self._services)
        self._parts = []
        for window in QApplication.topLevelWidgets():
            if isinstance(window, QFileDialog):  # an open one notes its folders as it is destroyed
                window.setDirectory(Path.home().as_posix())
                window.setHistory([])
        QFileDialog().setDirectory(Path.home().as_posix())  # or the next opens where the last was
        if wipe or not self.folder:
            forget_folders_seen()

    def erase_files(self) -> None:
        """Erase the drafts, and the folders that an earlier release let Qt note outside."""
        if self.folder:
            erase_drafts(self.folder / "drafts")
        shared = QStandardPaths.StandardLocation.GenericConfigLocation
        if path := QStandardPaths.locate(shared, _QT_FILE):
            _remove_folders(QSettings(path, QSettings.Format.IniFormat))


def forget_folders_seen() -> None:
    """Empty the file dialogs' history. On Windows and macOS, Qt cannot be made to keep it apart."""
    _remove_folders(QSettings(_USER, _QT))


def _remove_folders(settings: QSettings) -> None:
    for key in "history", "lastVisited":
        settings.remove(f"FileDialog/{key}")
    settings.sync()


def _destroy(part: QObject, services: Sequence[QObject]) -> None:
    """Stop a part at once, and delete it later, since one of its own slots may be running."""
    if isinstance(part, QWidget):
        part.hide()
        part.setEnabled(False)  # a hidden widget can still be given the focus
    for each in part, *part.findChildren(QObject):
        for service in services:
            service.disconnect(each)
        if isinstance(each, Job | Channel):
            each.cancel()
        elif isinstance(each, QTimer):
            each.stop()
    part.deleteLater()
