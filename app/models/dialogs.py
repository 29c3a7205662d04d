"""The small questions that the Models page asks."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from ...engine.base.translation import tr
from ...engine.library import curation, store
from ...engine.library.registry import Entry
from ..widgets.controls import Hint
from ..widgets.dialog import Dialog, FileChoice, form


class NameDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, action: str, name: str, use: Callable[[str], None]
    ) -> None:
        super().__init__(parent, title, action)
        self._use = use
        self.name = QLineEdit(name)
        self.name.selectAll()
        self.hold(form((tr("&Name"), self.name)))

    def submit(self) -> None:
        self._use(self.name.text().strip())


class MixDialog(Dialog):
    decided = Signal(str, object)  # a title, and the work for a Job

    def __init__(self, parent: QWidget, parts: Sequence[Entry]) -> None:
        super().__init__(parent, tr("Mix models"), tr("Mix"))
        self._parts = parts
        self.name = QLineEdit(tr("mixture", "the name that a new one is given"))
        self.name.selectAll()
        self.weights = [QSpinBox(maximum=100, value=100 // len(parts)) for _ in parts]
        self.valid = FileChoice(tr("No text: use the weights above"))
        self.valid.changed.connect(self._show_what_applies)
        weights = zip(
            (tr("Weight of {title}", title=part.title) for part in parts), self.weights, strict=True
        )
        self.hold(
            Hint(
                tr(
                    "A mixture averages the probabilities of its parts. Give their weights, or "
                    "have them fitted on a text like the one that you will write."
                )
            ),
            form((tr("&Name"), self.name), *weights, (tr("&Fit the weights on"), self.valid)),
        )

    def submit(self) -> None:
        name = self.name.text().strip()
        store.require_free(name)
        weights = [] if self.valid.path else [box.value() for box in self.weights]
        names = [part.name for part in self._parts]
        work = partial(curation.mix, names, name, weights, self.valid.path)
        self.decided.emit(tr("Mixing {name}", name=name), work)

    def _show_what_applies(self) -> None:
        for box in self.weights:
            box.setEnabled(self.valid.path is None)
