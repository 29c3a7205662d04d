"""Compare's input: the lines to rank, the examples, and lists that are too long to edit."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QMenu, QWidget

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
from ..widgets import theme
from ..widgets.file_dialogs import open_path
from ..widgets.header import QuietButton
from ..widgets.textbox import KEEP, MARK, Move, TextBox, utf16_length, wrapped
from .examples import EXAMPLES
from .experiment import TABLES, TableQuestion, read_or_ask

_MOST_EDITED, _LONGEST_EDITED = 2000, 200_000  # lines and characters; by eye, more would lag
_SNIFFED = 5000  # characters of a paste that tell whether it is a table; by eye
_PLACEHOLDER = tr_noop(
    "Type two or more sentences. {this|that} gives variants, and ___ is a gap to fill."
)


class Lines(TextBox):
    """A text box that hands on a pasted table, or more lines than it could edit."""

    list_pasted = Signal(str)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        opening = text[:_SNIFFED].strip()
        tabular = "\n" in opening and (lists.is_table(opening) or opening.startswith('{"'))
        if len(text) <= lists.LARGEST_LIST and (tabular or text.count("\n") > _MOST_EDITED):
            self.list_pasted.emit(text)
        else:
            super().insertFromMimeData(source)


class SentenceInput(QObject):
    """The lines, with the buttons that fill them. `editor` holds them and their undo history."""

    changed = Signal()
    pairs_opened = Signal(object)  # a Sheet or a Suite

    def __init__(self, channel: Channel, page: QWidget) -> None:
        super().__init__(page)
        self.listed: Sequence[str] = ()  # a long list, which the editor only stands for
        self.opened: SentenceList | None = None  # with its other columns, until it is edited
        self._channel, self._page = channel, page
        self.editor = Lines(tr("Sentences, one on each line"), theme.TITLE)
        self.editor.setMaximumHeight(7 * self.editor.fontMetrics().height())
        menu = QMenu(page)
        for title, text in EXAMPLES.items():
            menu.addAction(tr(title), partial(self.replace, text))
        self.examples = QuietButton("book-open", tr("E&xamples"), menu)
        self.open = QuietButton("folder-open", tr("&Open a list…"), self._open)
        self.editor.textChanged.connect(self._edited)
        self.editor.list_pasted.connect(self.take_pasted)
        channel.answered.connect(self._take)
        self.editor.set_text(next(iter(EXAMPLES.values())))

    def invitation(self) -> str:
        """Return what the empty line under the sentences says."""
        if self.listed:
            return self.editor.placeholderText()
        return tr("Type another sentence…") if self.editor.length else tr("Type a sentence…")

    def replace(self, text: str) -> None:
        """Put this in place of all the lines, as one edit that can be undone."""
        cursor = QTextCursor(self.editor.document())
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(wrapped(text))
        if self.listed:
            self._edited()

    def add_line(self, text: str) -> int:
        """Add a line at the end, and return its number."""
        cursor, number = QTextCursor(self.editor.document()), 0
        cursor.movePosition(Move.End)
        if self.editor.length:
            number, text = self.editor.text().count("\n") + 1, f"\n{text}"
        cursor.insertText(wrapped(text))
        return number

    def set_line(self, number: int, text: str) -> None:
        self._selecting(number).insertText(wrapped(text))

    def remove_line(self, number: int) -> None:
        cursor = self._selecting(number)
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        if cursor.atEnd():
            cursor.deletePreviousChar()
        else:
            cursor.deleteChar()
        cursor.endEditBlock()

    def add_reorderings(self, sentence: str) -> None:
        lines = self.editor.text().split("\n")
        if added := [
            each for each in reorderings(sentence[:LONGEST_SENTENCE]) if each not in lines
        ]:
            self.add_line("\n".join(added))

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

    def _selecting(self, number: int) -> QTextCursor:
        """Select a line. One that is enormous is held in several blocks."""
        held = re.split(rf"(?<!{MARK})\n", self.editor.held())
        start = sum(utf16_length(line) + 1 for line in held[:number])
        cursor = QTextCursor(self.editor.document())
        cursor.setPosition(start)
        cursor.setPosition(start + utf16_length(held[number]), KEEP)
        return cursor

    def _open(self) -> None:
        if path := open_path(self._page, tr("Open a list of sentences"), tr(TABLES)):
            self._channel.ask(partial(read_or_ask, partial(_from_file, path)))

    def take_pasted(self, text: str) -> None:
        self._channel.ask(
            partial(read_or_ask, partial(_from_text, text, tr("the pasted text"), ""))
        )

    def _take(self, found: SentenceList | Sheet | Suite | TableQuestion) -> None:
        if isinstance(found, SentenceList):
            self._show(found)
        elif isinstance(found, Sheet | Suite):
            self.pairs_opened.emit(found)
        elif layout := found.ask(self._page):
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
