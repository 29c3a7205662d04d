"""Editing a saved phrase, which may run over several lines."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from ...engine.base.translation import tr
from ...engine.personal.phrase_book import PhraseBook
from ...engine.personal.saved_phrase import Phrase, phrase_row
from ..widgets.controls import field, labelled
from ..widgets.dialog import Dialog, form

_CELL = 120  # characters; more than a row has room for


class PhraseEditor(Dialog):
    def __init__(self, parent: QWidget, phrase: Phrase, save: Callable[[Phrase], object]) -> None:
        super().__init__(parent, tr("Edit the phrase"), tr("Save"))
        self._save = save
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setPlainText(phrase.text)
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.short = field(tr("Abbreviation"), text=phrase.abbreviation)
        abbreviation = form((tr("Abbreviation (optional)"), self.short))
        self.hold(labelled(tr("Phrase"), self.text), self.text, abbreviation)

    def submit(self) -> None:
        typed = self.text.document().toRawText()  # which keeps no-break spaces
        text, abbreviation, _ = phrase_row(Phrase("\n".join(typed.splitlines()), self.short.text()))
        self._save(Phrase(text, abbreviation))


def edited(old: Phrase, new: Phrase, book: PhraseBook) -> PhraseBook:
    """Return the book with a phrase changed. It keeps all that it has on Talk."""
    return replace(book, saved=book.saved - {old} | {new}).retexted(old.text, new.text)


def in_one_line(text: str) -> str:
    """Return as much of a text as a table's row can show."""
    return text[:_CELL].replace("\n", " ↵ ")
