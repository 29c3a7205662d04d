"""Compare's input: an editor, the examples, and lists that are too long to edit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QPushButton, QWidget

from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.ranking import lists, pairs, suites
from ...engine.ranking.lists import SentenceList
from ...engine.ranking.sheet import Sheet
from ...engine.ranking.suites import Suite
from ...engine.ranking.variants import reorderings
from ...engine.text.files import plain_suffix, read_text
from ...engine.text.tables import TableFormat
from ..base.limits import LONGEST_SENTENCE
from ..core.worker import Channel
from ..widgets.controls import button, column, heading, row
from ..widgets.textbox import TextBox
from .examples import EXAMPLES
from .experiment import TABLES, TableQuestion, read_or_ask

_MOST_EDITED, _LONGEST_EDITED = 2000, 200_000  # lines and characters; by eye, more would lag
_SNIFFED = 5000  # characters of a paste that tell whether it is a table; by eye
_PLACEHOLDER = tr_noop(
    "Type two or more sentences. {this|that} gives variants, and ___ is a gap to fill."
)


class _Lines(TextBox):
    list_pasted = Signal(str)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        opening = text[:_SNIFFED].strip()
        tabular = "\n" in opening and (lists.is_table(opening) or opening.startswith('{"'))
        if len(text) <= lists.LARGEST_LIST and (tabular or text.count("\n") > _MOST_EDITED):
            self.list_pasted.emit(text)
        else:
            super().insertFromMimeData(source)


class SentenceInput(QWidget):
    changed = Signal()
    pairs_opened = Signal(object)  # a Sheet or a Suite

    def __init__(self, channel: Channel) -> None:
        super().__init__()
        self.listed: Sequence[str] = ()  # a long list, which the editor only stands for
        self.opened: SentenceList | None = None  # with its other columns, until it is edited
        self._channel = channel
        self.editor = _Lines(tr("Sentences to compare"))
        self.editor.setMaximumHeight(round(4.9 * self.editor.fontMetrics().height()))
        self.examples = QPushButton(tr("E&xamples"))
        menu = QMenu(self)
        for title, text in EXAMPLES.items():
            menu.addAction(tr(title), partial(self.editor.set_text, text))
        self.examples.setMenu(menu)
        self.reorder = button(tr("A&dd reorderings"), self._reorder)
        self.open = button(tr("&Open a list…"), self._open)
        top = row(
            heading(tr("Sentences, one on each line")), None, self.examples, self.reorder, self.open
        )
        self.setLayout(column(top, self.editor))
        self.editor.textChanged.connect(self._edited)
        self.editor.list_pasted.connect(self._pasted)
        channel.answered.connect(self._take)
        self.editor.set_text(next(iter(EXAMPLES.values())))

    def lines(self) -> Sequence[str]:
        return self.listed or self.editor.text().split("\n")

    def snapshot(self) -> Callable[[], None]:
        """Return a function that restores the present sentences."""
        if self.opened:
            return partial(self._show, self.opened)
        return partial(self.editor.set_text, self.editor.text())

    def _edited(self) -> None:
        self.listed, self.opened = (), None
        self.editor.setPlaceholderText(tr(_PLACEHOLDER))
        self.changed.emit()

    def _reorder(self) -> None:
        lines = self.editor.text().split("\n")
        line = self.editor.textCursor().block().text().strip() or lines[0]
        if added := [order for order in reorderings(line[:LONGEST_SENTENCE]) if order not in lines]:
            self.editor.appendPlainText("\n".join(added))

    def _open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Open a list of sentences"), "", tr(TABLES))
        if name:
            self._channel.ask(partial(read_or_ask, partial(_from_file, Path(name))))

    def _pasted(self, text: str) -> None:
        self._channel.ask(
            partial(read_or_ask, partial(_from_text, text, tr("the pasted text"), ""))
        )

    def _take(self, found: SentenceList | Sheet | Suite | TableQuestion) -> None:
        if isinstance(found, SentenceList):
            self._show(found)
        elif isinstance(found, Sheet | Suite):
            self.pairs_opened.emit(found)
        elif layout := found.ask(self):
            self._channel.ask(partial(read_or_ask, found.reader, layout))

    def _show(self, opened: SentenceList) -> None:
        found = opened.sentences
        if len(found) <= _MOST_EDITED and sum(map(len, found)) < _LONGEST_EDITED:
            self.editor.set_text("\n".join(found))
        else:
            self.editor.clear()
            self.listed = found
            self.editor.setPlaceholderText(
                tr_n(
                    "A list of {n:,} sentence is open. Type here to put it away.",
                    "A list of {n:,} sentences is open. Type here to put it away.",
                    len(found),
                )
            )
            self.changed.emit()
        self.opened = opened


def _from_file(path: Path, layout: TableFormat) -> Iterator[object]:
    return _from_text(read_text(path, lists.LARGEST_LIST), str(path), plain_suffix(path), layout)


def _from_text(text: str, source: str, suffix: str, layout: TableFormat) -> Iterator[object]:
    """Read a list. A suite, or a table of good and bad sentences, is one of minimal pairs."""
    if suites.is_suite(text):
        yield suites.parse_suite(text, source)
        return
    read = partial(lists.parse_list, text, source, suffix)
    try:
        yield read(layout)
    except lists.WhichColumnError as error:
        header = Sheet(error.columns, [])
        good = header.find(pairs.GOOD)
        if good is None or header.find(pairs.BAD) is None:
            raise
        yield read(replace(layout, column=error.columns[good])).sheet
