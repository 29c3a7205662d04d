"""Which word vectors a view shows."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog

from ...engine.base.translation import tr
from ...engine.library import curation, loading, registry
from ...engine.meaning.sources import english_vectors
from ...engine.meaning.vectors import Vectors
from ..core.active_model import Loaded

_ENGLISH, _IN_USE, _IMPORT = ":english", ":in use", ":import"  # no model's name has a colon
_stored = lru_cache(maxsize=1)(loading.open_vectors)


class VectorChoice(QComboBox):
    """The built-in vectors, the model's own, those in the library, or a file to import."""

    changed = Signal()
    work_wanted = Signal(str, object)  # a title, and the work for a Job

    def __init__(self) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.addItem(tr("English (GloVe)"), _ENGLISH)
        self.addItem(tr("The model in use"), _IN_USE)
        self.addItem(tr("Import a file…"), _IMPORT)
        self._entries: dict[str, registry.Entry] = {}
        self._chosen = _ENGLISH
        self._awaited = ""  # the file that is being imported
        self.activated.connect(self._activated)

    def opener(self, current: Loaded) -> Callable[[], Vectors]:
        """Lists the library afresh. What it returns is for the engine's thread."""
        self._list()
        if self._chosen in self._entries:
            return partial(_stored, self._entries[self._chosen])
        return english_vectors if self._chosen == _ENGLISH else lambda: current.handle.vectors

    def _list(self) -> None:
        entries = {entry.name: entry for entry in registry.entries() if entry.is_vectors}
        if entries != self._entries:
            for name, entry in entries.items():
                if name not in self._entries and entry.source == self._awaited:
                    self._chosen, self._awaited = name, ""
            for name in self._entries:
                self.removeItem(self.findData(name))
            for name in entries:
                self.insertItem(self.count() - 1, name, name)
            self._entries = entries
        self.setCurrentIndex(max(0, self.findData(self._chosen)))
        self._chosen = self.currentData()

    def _activated(self) -> None:
        if self.currentData() != _IMPORT:
            self._chosen = self.currentData()
            self.changed.emit()
            return
        self.setCurrentIndex(self.findData(self._chosen))
        kinds = tr("GloVe and word2vec files (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)")
        if name := QFileDialog.getOpenFileName(self, tr("Import word vectors"), "", kinds)[0]:
            path = Path(name)
            self._awaited = path.name
            title = tr("Importing {name}", name=path.name)
            self.work_wanted.emit(title, partial(curation.import_vectors, path, ""))
