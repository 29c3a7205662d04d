"""Asking which file to open or save, starting in the folder that was used last."""

import re
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, QUrl
from PySide6.QtWidgets import QFileDialog, QWidget

from ...engine.base.translation import tr, tr_noop
from .controls import ask

TEXT_FILES = tr_noop("Text (*.txt *.md *.gz *.bz2 *.xz);;All files (*)")
_LISTED = re.compile(r"\*(\.\w+)")  # an ending in a kind, such as "Text (*.txt *.md)"
_ENDING = re.compile(r"\.[a-z][a-z0-9]*")  # not that of "Dr. Lee" or "Plan 2.0"


def open_path(parent: QWidget, title: str, kinds: str = "", folder: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, folder or str(last_folder()), kinds)
    return Path(name) if name else None


def open_paths(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(last_folder()), kinds)
    return list(map(Path, names))


def folder_path(parent: QWidget, title: str) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(last_folder()))
    return Path(name) if name else None


def save_path(parent: QWidget, title: str, proposed: str | Path, kinds: str = "") -> Path | None:
    """Ask where to save. A name with no ending gets that of the chosen kind.

    The dialog asks before replacing only the name as typed, so this asks about the longer one.
    """
    name, kind = QFileDialog.getSaveFileName(parent, title, str(last_folder() / proposed), kinds)
    if not name:
        return None
    path, endings = Path(name), _LISTED.findall(kind or kinds)
    if not endings or path.is_file() or _has_ending(path, kinds):
        return path
    path = Path(name + endings[0])
    question = tr("{name} exists already. Replace it?", name=path.name)
    if not path.exists() or ask(parent, question, tr("Replace it"), careful=True):
        return path
    return None


def last_folder() -> Path:
    """Return the folder in which a dialog last closed, as Qt notes it, or else the documents'."""
    noted = QSettings(QSettings.Scope.UserScope, "QtProject").value("FileDialog/lastVisited", "")
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = filter(None, [QUrl(str(noted)).toLocalFile(), documents])
    return next(filter(Path.is_dir, map(Path, folders)), Path.home())


def _has_ending(path: Path, kinds: str) -> bool:
    """Return True if the name ends as one of the kinds does, or in any way if one is "(*)"."""
    ending = path.suffix.lower()
    return bool(_ENDING.fullmatch(ending)) if "(*)" in kinds else ending in _LISTED.findall(kinds)
