"""The Models page's list of the library, and the jobs that change it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from ...engine import ForewordError
from ...engine.base.progress import Progress
from ...engine.base.translation import tr, tr_noop
from ...engine.evaluation import SAMPLE, Evaluation, evaluate
from ...engine.library import curation, registry, store
from ...engine.library.registry import ModelEntry
from ...engine.library.training import Made
from ...engine.meaning.vector_files import holds_vectors
from ...engine.text.files import plain_suffix
from ..base.formatting import EVALUATION_COLUMNS, LIBRARY_COLUMNS, evaluation_row, library_row
from ..core.job import Job, Work
from ..pages.page import Page
from ..session import Session
from ..widgets.card import Card
from ..widgets.charts.lines import Axis, Line, LineChart
from ..widgets.controls import Grid, Hint, ask, button, column, dropped_paths, heading, row
from ..widgets.file_dialogs import TEXT_FILES, open_path, save_path
from ..widgets.header import Header, QuietButton
from ..widgets.job_progress import JobProgress
from .dialogs import MixDialog, NameDialog, TrainDialog

_IMPORTABLE = tr_noop(
    "ARPA models and word vectors (*.arpa *.lm *.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)"
)
_ARPA = tr_noop("ARPA models (*.arpa *.lm *.gz *.bz2 *.xz)")
_INVITATION = tr_noop(
    "Drop your own text here (mail, papers, another language) and Foreword learns to write like "
    "it. Then select that model and English, with Ctrl held, and mix them: the mixture knows your "
    "words as well as everyone’s."
)
_READING = tr_noop(
    "Lower perplexity is better. The percentages come from typing up to {words:,} words of the "
    "text with five suggestions."
)


class OutcomePanel(Card):
    """The lower half of the page: what the latest job is giving, or gave."""

    def __init__(self) -> None:
        super().__init__()
        self.title = heading("")
        self.text = Hint()
        self.table = Grid(tr("Evaluation"), list(map(tr, EVALUATION_COLUMNS)))
        self.curve = LineChart(
            tr("Learning curve"),
            Axis(tr_noop("Epochs"), least_step=0.5),
            Axis(tr_noop("Loss (lower is better)")),
        )
        self.curve.has_sheet = False
        for part in self.title, self.table, self.curve, self.text:
            self.column.addWidget(part)
        self.clear()

    def clear(self) -> None:
        self.begin(tr("Make it yours"), tr(_INVITATION))

    def begin(self, title: str, text: str = "") -> None:
        self.say(title, text or tr("You can go on writing meanwhile."))
        self.table.hide()
        self.curve.hide()

    def say(self, title: str, *lines: str) -> None:
        self.title.setText(title)
        self.text.setText("\n".join(lines))

    def show_progress(self, progress: Progress) -> None:
        if curve := progress.curve:
            validation = Line(
                tr("Validation"), [(point.epoch, point.validation) for point in curve]
            )
            training = Line(
                tr("Training", "the text that is trained on"),
                [(point.epoch, point.training) for point in curve],
            )
            self.curve.show_lines([validation, training])
            self.curve.show()

    def show_made(self, made: Made) -> None:
        self.say(
            tr("{name} is ready", name=made.name),
            tr("Made {name}: {summary}.", name=made.name, summary=made.summary),
            *made.notices,
        )

    def show_evaluation(self, evaluation: Evaluation) -> None:
        self.say(tr("Evaluation"), *evaluation.notes, tr(_READING, words=SAMPLE))
        self.table.show_rows(map(evaluation_row, evaluation.results))
        self.table.show()


class ModelsPage(Page):
    title = tr_noop("Models")
    chosen = Signal(str)  # a model to use
    repair_wanted = Signal(ModelEntry)
    library_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.setAcceptDrops(True)
        self._settings = session.settings
        self.warned = session.noticed
        self._entries: list[ModelEntry] = []
        self.job = Job(self)
        self.progress = JobProgress(self.job)
        self.table = Grid(tr("Models"), list(map(tr, LIBRARY_COLUMNS)), stretch=3)
        self.outcome = OutcomePanel()
        self.train = QuietButton(
            "plus", tr("Train a mo&del…"), lambda: self.offer_training([])
        ).leading()
        self.bring = QuietButton("folder-open", tr("&Import…"), self._import)
        self.use = button(tr("&Use"), self._use)
        self.mix = button(tr("Mi&x…"), self._mix)
        self.evaluate = button(tr("Eva&luate…"), self._evaluate)
        self.export = button(tr("Expor&t…"), self._export)
        self.rename = button(tr("Re&name…"), self._rename)
        self.repair = button(tr("Repair"), lambda: self.repair_wanted.emit(self._selected()[0]))
        self.repair.setToolTip(tr("Download again any file that is missing or damaged, and use it"))
        self.remove = button(tr("Rem&ove"), self._remove)
        self.mix.setToolTip(tr("Select two or more models, with Ctrl held"))
        self.evaluate.setToolTip(
            tr("Measure the selected models on a text that they have not seen")
        )
        upkeep = self.export, self.rename, self.repair, self.remove
        actions = row(self.use, self.mix, self.evaluate, None, *upkeep)
        top = Header(tr("Library"), self.bring, self.train)
        self.setLayout(column(top, self.table, actions, self.outcome))

        self.table.itemSelectionChanged.connect(self._enable)
        self.table.activated.connect(self.use.click)
        self.job.progressed.connect(self.outcome.show_progress)
        self.job.changed.connect(self._enable)
        self.job.cancelled.connect(self._cancelled)
        self.job.failed.connect(self._failed)

    def take_focus(self) -> None:
        self.table.setFocus()

    def refresh(self) -> None:
        """List the library. Keep the selection, or with none select the model in use."""
        names = {entry.name for entry in self._selected()}
        self._list(names or {self.active.current.entry.name if self.active.current else ""})

    def start(self, title: str, work: Work, then: Callable[[Any], None] | None = None) -> None:
        """Run work on the library. Unless `then` is given, its result is a new model."""
        if self.job.busy:
            self.warned.emit(tr("Another job is running. Wait for it, or cancel it."))
            return
        self.job.run(title, work, then or self._made)
        self.outcome.begin(title)

    def offer_training(self, paths: Sequence[Path]) -> None:
        dialog = TrainDialog(self, paths, self._settings.values.device)
        dialog.decided.connect(self.start)
        dialog.open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event)) and not self.job.busy)

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_paths(event)
        first = paths[0]
        is_model = plain_suffix(first) in (".arpa", ".lm") or (first / store.MANIFEST).exists()
        if is_model or holds_vectors(first):
            self._offer_import(first)
        else:
            self.offer_training(paths)

    def _list(self, selected: set[str]) -> None:
        self.table.clearSelection()
        self._entries = registry.entries()
        self.table.show_rows(map(library_row, self._entries))
        self.table.choose_rows(i for i, entry in enumerate(self._entries) if entry.name in selected)
        self._enable()

    def _selected(self) -> list[ModelEntry]:
        return [self._entries[row] for row in self.table.chosen_rows()]

    def _enable(self) -> None:
        entries = self._selected()
        idle = not self.job.busy
        one = entries[0] if len(entries) == 1 else None
        ready = idle and all(entry.predicts and not entry.needs_download for entry in entries)
        self.train.setEnabled(idle)
        self.bring.setEnabled(idle)
        self.use.setEnabled(bool(one and one.predicts))
        self.mix.setEnabled(ready and len(entries) > 1)
        self.evaluate.setEnabled(ready and bool(entries))
        self.export.setEnabled(idle and bool(one and curation.is_exportable(one)))
        self.rename.setEnabled(idle and bool(one and one.is_own))
        self.repair.setEnabled(idle and bool(one and one.repository and not one.needs_download))
        self.remove.setEnabled(idle and bool(one and curation.is_removable(one)))

    def _use(self) -> None:
        self.chosen.emit(self._selected()[0].name)

    def _import(self) -> None:
        others = tr("Exported networks ({manifest});;All files (*)", manifest=store.MANIFEST)
        kinds = f"{tr(_IMPORTABLE)};;{others}"
        if path := open_path(self, tr("Import a model"), kinds):
            self._offer_import(path.parent if path.name == store.MANIFEST else path)

    def _offer_import(self, path: Path) -> None:
        def begin(name: str) -> None:
            store.require_free(name)
            self.start(
                tr("Importing {name}", name=name), partial(curation.import_model, path, name)
            )

        suggested = path.name.partition(".")[0]
        NameDialog(self, tr("Import the model"), tr("Import"), suggested, begin).open()

    def _mix(self) -> None:
        dialog = MixDialog(self, self._selected())
        dialog.decided.connect(self.start)
        dialog.open()

    def _evaluate(self) -> None:
        names = [entry.name for entry in self._selected()]
        device = self._settings.values.device
        title = tr("Choose a text to test on")
        if path := open_path(self, title, tr(TEXT_FILES)):
            work = partial(evaluate, names, path, False, SAMPLE, device)
            self.start(
                tr("Evaluating on {name}", name=path.name), work, self.outcome.show_evaluation
            )

    def _export(self) -> None:
        (entry,) = self._selected()
        if curation.exports_as_folder(entry):
            suggested, kinds = entry.name, ""
        else:
            suggested, kinds = f"{entry.name}.arpa", tr(_ARPA)
        if path := save_path(self, tr("Export the model"), suggested, kinds):
            self.start(
                tr("Exporting {title}", title=entry.title),
                partial(curation.export, entry.name, path),
                lambda _: self.outcome.say(tr("Exported"), tr("The model has been written.")),
            )

    def _rename(self) -> None:
        (entry,) = self._selected()

        def rename(name: str) -> None:
            curation.rename(entry.name, name)
            self._replaced(entry, name)

        NameDialog(self, tr("Rename the model"), tr("Rename"), entry.name, rename).open()

    def _remove(self) -> None:
        (entry,) = self._selected()
        question = tr("Delete {title} from this machine?", title=entry.title)
        if ask(self, question, tr("Delete", "a model")):
            try:
                curation.remove(entry.name)
            except ForewordError as error:
                self.warned.emit(str(error))
            else:
                self._replaced(entry, registry.DEFAULT)

    def _replaced(self, entry: ModelEntry, name: str) -> None:
        if self.active.current and self.active.current.entry.path == entry.path:
            self.chosen.emit(name)
        self._list({name})
        self.library_changed.emit()

    def _cancelled(self) -> None:
        self.outcome.say(tr("Cancelled"), tr("The library is as it was."))

    def _made(self, made: Made) -> None:
        self.outcome.show_made(made)
        self._list({made.name})
        self.library_changed.emit()
        if not self.isVisible():
            self.warned.emit(tr("{name} is ready.", name=made.name))

    def _failed(self, message: str) -> None:
        self.outcome.begin(tr("That did not work"), message)
        if not self.isVisible():
            self.warned.emit(message)
