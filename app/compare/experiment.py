"""The base of Compare's experiment dialogs, and the reading and saving of their tables."""

import html
import textwrap
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import (
    QDialog,
    QInputDialog,
    QLayout,
    QProgressBar,
    QTableView,
    QWidget,
)

from ...engine.base.progress import Progress
from ...engine.base.translation import number, tr, tr_noop
from ...engine.library.provenance import Option, recorded
from ...engine.ranking.alike import Alike
from ...engine.ranking.sheet import Sheet, save
from ...engine.scoring import Scoring
from ...engine.text.tables import UNSAID, TableFormat, UnclearTableError
from ..core.active_model import ActiveModel, Loaded
from ..core.worker import Channel
from ..widgets.controls import Hint, Index, Label, button, heading, row
from ..widgets.dialog import dialog_column
from ..widgets.file_dialogs import save_path

T = TypeVar("T")
Role, Align = Qt.ItemDataRole, Qt.AlignmentFlag

EXPORTS = "CSV (*.csv);;TSV (*.tsv);;JSON (*.json *.jsonl)"
TABLES = tr_noop("Lists (*.txt *.csv *.tsv *.jsonl *.json);;All files (*)")
SLICE = 0.3  # seconds of work between pauses; long, since nobody types behind a modal dialog
_LINES = 62, 36  # the dialog's width and height, in lines of text; by eye
_WIDEST = 20  # lines' heights, of a column
_MEASURED_ROWS = 50
_QUESTION_WIDTH = 70  # characters; the dialog that asks does not wrap its text


@dataclass(frozen=True)
class Results:
    """The outcome of an experiment: a summary, and its table as shown and as exported."""

    summary: str
    shown: Sheet  # for a reader
    exported: Sheet  # for a program
    notes: Sequence[str] = ()
    record: Callable[[Sheet], Sheet] = lambda sheet: sheet  # adds to an export how it was made


Reader = Callable[[TableFormat], Iterable[object]]  # a task that reads a table


@dataclass(frozen=True)
class TableQuestion:
    """A question that the user must answer before a table can be read."""

    reader: Reader
    unclear: UnclearTableError

    def ask(self, parent: QWidget) -> TableFormat | None:
        """Return the user's answer, or None if they cancel."""
        return answer_to(parent, self.unclear.question, self.unclear.answers)


def answer_to(parent: QWidget, question: str, answers: Mapping[str, T]) -> T | None:
    """Ask a question. Return what the chosen answer stands for, or None if the user cancels."""
    # The dialog's label takes what looks like HTML as HTML, and the question may quote a file.
    text = f"<p>{'<br>'.join(map(html.escape, textwrap.wrap(question, _QUESTION_WIDTH)))}</p>"
    answer, chosen = QInputDialog.getItem(parent, "Foreword", text, list(answers), editable=False)
    return answers[answer] if chosen else None


def record_of(
    models: Sequence[Loaded], command: str, options: Mapping[str, Option]
) -> Callable[[Sheet], Sheet]:
    """Return a function that adds the models' revisions and the options to an exported table."""
    entries = {loaded.entry.name: loaded.entry for loaded in models}
    return partial(recorded, models=entries, command=command, options=options)


def blind_spots(models: Sequence[Loaded], found: Iterable[Alike]) -> list[str]:
    """Return a note for each model that cannot tell some of the sentences apart."""
    notes = (each.explained(loaded.entry.title) for loaded, each in zip(models, found, strict=True))
    return list(filter(None, notes))


def read_or_ask(reader: Reader, layout: TableFormat = UNSAID) -> Iterator[object]:
    """Run a task that reads a table. Yield a `TableQuestion` if the table is unclear."""
    try:
        yield from reader(layout)
    except UnclearTableError as unclear:
        yield TableQuestion(reader, unclear)


def by_each(
    models: Sequence[Loaded], work: Callable[[Scoring], Iterable[Progress | T]]
) -> Generator[Progress, None, dict[str, T]]:
    """Do the work with each model, yielding progress. Return the results by the models' names."""
    results = {}
    for done, loaded in enumerate(models):
        for step in work(loaded.handle.scoring):
            if isinstance(step, Progress):
                yield Progress(step.stage, done + step.done / step.total, len(models))
            else:
                results[loaded.entry.name] = step
    return results


class _Cells(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet([], [])

    def show_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.sheet.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.sheet.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        named = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.sheet.columns[section] if named else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        cell = self.sheet.rows[index.row()][index.column()]
        if role not in (Role.DisplayRole, Role.AccessibleTextRole) or cell is None:
            return None
        return number(cell, ".2f").replace("inf", "∞") if isinstance(cell, float) else str(cell)


class Experiment(QDialog):
    """A dialog that scores on the engine thread and shows a table. Closing it cancels the work."""

    file_name: str  # proposed for an export

    def __init__(self, parent: QWidget, active: ActiveModel, title: str, about: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setModal(True)
        self.summary = heading("")
        self.summary.setWordWrap(True)
        self.problem = Label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.cells = _Cells()
        self.table = QTableView(showGrid=False, wordWrap=False)
        self.table.setAlternatingRowColors(True)
        self.table.setAccessibleName(title)
        self.table.setModel(self.cells)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setDefaultAlignment(Align.AlignLeft | Align.AlignVCenter)
        self.table.horizontalHeader().setResizeContentsPrecision(_MEASURED_ROWS)
        self.export = button(tr("Expor&t…"), self._export)
        self._about = Hint(about)
        self._results = Results("", Sheet([], []), Sheet([], []))
        self._working, self._writing = Channel(active.worker, self), Channel(active.worker, self)
        self._working.answered.connect(self.take)
        self._working.failed.connect(self._failed)
        self._writing.answered.connect(self._say)
        self._writing.failed.connect(self._say)
        self.finished.connect(self._working.cancel)
        self.take(self._results)

    def hold(self, *controls: QWidget | QLayout) -> None:
        buttons = row(self.progress, None, self.export, button(tr("Close"), self.reject))
        parts = *controls, self.summary, self.problem, self.table, self._about, buttons
        self.setLayout(dialog_column(*parts))
        line, room = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(min(_LINES[0] * line, room.width()), min(_LINES[1] * line, room.height()))

    def run(self, task: Callable[[], Iterable[object]]) -> None:
        """Start a task in place of the last, and pass what it yields to `take`."""
        self.take(Progress("", 0, 1))
        self._working.ask(task)

    def take(self, step: object) -> None:
        self.progress.setVisible(isinstance(step, Progress))
        self.export.setEnabled(isinstance(step, Results) and bool(step.exported.rows))
        self._say("")
        if isinstance(step, Progress):
            self.summary.setText(tr("Scoring…"))
            self.progress.setValue(round(100 * step.done / step.total))
        elif isinstance(step, Results):
            self.summary.setText(step.summary)
            self._results = step
            self._say(" ".join(step.notes))
            self.cells.show_sheet(step.shown)
            self._fit_columns()
        elif isinstance(step, TableQuestion):
            self._failed(step.unclear.question)
            if layout := step.ask(self):
                self.read(step.reader, layout)

    def read(self, reader: Reader, layout: TableFormat = UNSAID) -> None:
        """Run a task that reads a table, and ask the user what is unclear in it."""
        self.run(partial(read_or_ask, reader, layout))

    def _fit_columns(self) -> None:
        line = self.fontMetrics().height()
        self.table.resizeColumnsToContents()
        for column in range(self.cells.columnCount()):
            width = min(self.table.columnWidth(column), _WIDEST * line)
            self.table.setColumnWidth(column, width + line)

    def _failed(self, message: str) -> None:
        self.take(Results(tr("Not scored."), Sheet([], []), Sheet([], [])))
        self._say(message)

    def _say(self, message: str) -> None:
        self.problem.setText(message)
        self.problem.setVisible(bool(message))

    def _export(self) -> None:
        if path := save_path(self, tr("Export the table"), self.file_name, EXPORTS):
            results = self._results
            self._writing.ask(lambda: saving(results.record(results.exported), path))


def saving(sheet: Sheet, path: Path) -> Iterator[str]:
    save(sheet, path)
    yield tr("Saved as {name}.", name=path.name)
