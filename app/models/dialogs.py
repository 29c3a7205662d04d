"""The Models page's dialogs for naming, mixing and training a model."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QLayout,
    QLineEdit,
    QListWidget,
    QSpinBox,
    QToolButton,
    QWidget,
)

from ...engine import ForewordError
from ...engine.base.translation import tr, tr_noop
from ...engine.library import curation, store, training
from ...engine.library.registry import ModelEntry
from ...engine.models.training_config import (
    BY_DESCENT,
    HIGHEST_ORDER,
    KINDS,
    SMOOTHINGS,
    WIDEST_WINDOW,
    TrainingConfig,
    parse_weights,
)
from ..widgets.controls import Hint, button, column, dropped_paths, row
from ..widgets.dialog import Dialog, FileChoice, choices, form
from ..widgets.file_dialogs import TEXT_FILES, folder_path, open_paths

_ABOUT = {
    "ngram": tr_noop("Counts runs of words. It is ready in seconds, and best for a small text."),
    "feedforward": tr_noop(
        "Learns from a window of a few words. It takes minutes, and needs a long text."
    ),
    "lstm": tr_noop("Learns from the whole sentence. It takes minutes, and needs a long text."),
    "tfidf": tr_noop(
        "For Explore. A word is the passages that hold it, with rare words weighted up."
    ),
    "lsa": tr_noop(
        "For Explore. TF-IDF reduced to 100 dimensions, so that words of one topic are near."
    ),
    "hal": tr_noop("For Explore. A word is the counts of the words around it."),
    "hellinger": tr_noop("For Explore. HAL’s counts as probabilities, reduced to 100 dimensions."),
    "skipgram": tr_noop("For Explore. Vectors that learn to predict a word’s neighbours."),
    "cbow": tr_noop("For Explore. Vectors that learn to predict a word from its neighbours."),
}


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

    def __init__(self, parent: QWidget, parts: Sequence[ModelEntry]) -> None:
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


class TrainDialog(Dialog):
    decided = Signal(str, object)  # a title, and the work for a Job

    def __init__(self, parent: QWidget, paths: Sequence[Path], device: str) -> None:
        super().__init__(parent, tr("Train a model"), tr("Train"))
        self.setAcceptDrops(True)
        self._device = device
        self.files = QListWidget()
        self.files.setAccessibleName(tr("Text to train on"))
        self.files.setFixedHeight(5 * self.fontMetrics().height())
        self.files.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.name = QLineEdit()
        self.kind = choices(KINDS)
        self._about = Hint()
        self._about.setMinimumWidth(600)
        self.more = QToolButton(autoRaise=True)
        self.more.setText(" " + tr("Advanced"))
        self.more.setCheckable(True)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._advanced = self._advanced_settings()
        self.hold(
            Hint(tr("Add .txt or .md files, or drop them here. They stay on this machine.")),
            self.files,
            row(
                button(tr("Add &files…"), self._add_files),
                button(tr("Add a f&older…"), self._add_folder),
                None,
                button(tr("&Remove"), lambda: self.files.takeItem(self.files.currentRow())),
            ),
            form((tr("&Name"), self.name), (tr("&Kind"), self.kind)),
            self._about,
            row(self.more, None),
            self._advanced,
        )
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for changed in self.kind.activated, self.smoothing.activated, self.more.toggled:
            changed.connect(self._show_what_applies)
        self._show_what_applies()
        self.add(paths)

    def add(self, paths: Sequence[Path]) -> None:
        self.files.addItems(list(map(str, paths)))
        self.problem.hide()
        if paths and not self.name.text():
            self.name.setText(paths[0].name.partition(".")[0])

    def submit(self) -> None:
        paths = [Path(self.files.item(row).text()) for row in range(self.files.count())]
        if not paths:
            raise ForewordError(tr("Add a file or a folder to train on."))
        name = self.name.text().strip()
        store.require_free(name)
        smoothing = self.smoothing.currentData()
        config = TrainingConfig(
            kind=self.kind.currentData(),
            tokenized=self.tokenized.isChecked(),
            min_count=self.min_count.value() or None,
            order=self.order.value(),
            smoothing=smoothing,
            alpha=self.alpha.value(),
            weights=parse_weights(self.weights.text()) if smoothing == "interpolation" else (),
            prune=self.prune.value(),
            window=self.width_of_window.value(),
            minutes=self.minutes.value(),
            seed=self.seed.value(),
            device=self._device,
        )
        work = partial(training.train, paths, name, config, self.valid.path)
        self.decided.emit(tr("Training {name}", name=name), work)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(dropped_paths(event))

    def _advanced_settings(self) -> QWidget:
        self.order = QSpinBox(minimum=1, maximum=HIGHEST_ORDER, value=TrainingConfig.order)
        self.smoothing = choices(SMOOTHINGS)
        self.alpha = QDoubleSpinBox(decimals=4, minimum=0.0001, value=TrainingConfig.alpha)
        self.weights = QLineEdit(placeholderText=tr("Searched for; or such as 0.6, 0.3, 0.1"))
        self.prune = QSpinBox(suffix=tr(" times or fewer"))
        self.prune.setSpecialValueText(tr("None"))
        self.width_of_window = QSpinBox(
            minimum=1, maximum=WIDEST_WINDOW, value=TrainingConfig.window
        )
        self.minutes = QSpinBox(minimum=1, maximum=1440, value=round(TrainingConfig.minutes))
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.min_count = QSpinBox(suffix=tr(" times or more"))
        self.min_count.setSpecialValueText(tr("Automatic"))
        self.valid = FileChoice(tr("Taken from the training text"))
        self.tokenized = QCheckBox(tr("The text is &tokenized: a sentence a line, split at spaces"))
        self._form = form(
            (tr("Or&der"), self.order),
            (tr("&Smoothing"), self.smoothing),
            (tr("&Alpha"), self.alpha),
            (tr("&Weights"), self.weights),
            (tr("Dro&p n-grams seen"), self.prune),
            (tr("&Words in the window"), self.width_of_window),
            (tr("&Minutes, at most"), self.minutes),
            (tr("&Seed"), self.seed),
            (tr("K&eep words seen"), self.min_count),
            (tr("&Held-out text"), self.valid),
        )
        panel = QWidget()
        panel.setLayout(column(self._form, self.tokenized))
        return panel

    def _show_what_applies(self) -> None:
        kind = self.kind.currentData()
        counting = kind == "ngram"
        smoothing = self.smoothing.currentData() if counting else ""
        self._about.setText(tr(_ABOUT[kind]))
        self._advanced.setVisible(self.more.isChecked())
        arrow = Qt.ArrowType.DownArrow if self.more.isChecked() else Qt.ArrowType.RightArrow
        self.more.setArrowType(arrow)
        applies: dict[QWidget, bool] = {
            self.order: counting,
            self.smoothing: counting,
            self.alpha: smoothing == "additive",
            self.weights: smoothing == "interpolation",
            self.prune: counting,
            self.width_of_window: kind == "feedforward",
            self.minutes: kind in BY_DESCENT,
            self.seed: kind in BY_DESCENT,
            self.valid: kind in BY_DESCENT or smoothing == "interpolation",
        }
        for control, shown in applies.items():
            self._form.setRowVisible(control, shown)

    def _add_files(self) -> None:
        self.add(open_paths(self, tr("Add files"), tr(TEXT_FILES)))

    def _add_folder(self) -> None:
        if folder := folder_path(self, tr("Add a folder")):
            self.add([folder])
