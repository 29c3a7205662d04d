"""Stretches of an editor's text: spans that follow edits, and sentences to check or read aloud."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import regex
from PySide6.QtGui import QTextBlock, QTextCursor, QTextDocument

from ...engine.text.sentences import END, with_end
from ..widgets.textbox import KEEP, MARK, utf16_length

_LONGEST = 400  # characters; by eye. Some writers use no full stops, and their text is cut here
_PIECE = regex.compile(rf"(?s)(?=\S)(?:.{{1,{_LONGEST}}}(?<=\S)(?!\S)|.{{{_LONGEST}}})")
_WORD_CHARACTER = regex.compile(r"\w")


class Span:
    """A range, in UTF-16 units, that keeps its place while the text around it changes."""

    def __init__(self, document: QTextDocument, start: int, end: int) -> None:
        self.cursor = QTextCursor(document)
        self.cursor.setPosition(start)
        self.cursor.setPosition(end, KEEP)
        self.cursor.setKeepPositionOnInsert(True)  # what is typed after it is not part of it

    @property
    def start(self) -> int:
        return self.cursor.selectionStart()

    @property
    def end(self) -> int:
        return self.cursor.selectionEnd()

    @property
    def text(self) -> str:
        return self.cursor.selectedText()


@dataclass(frozen=True)
class Sentence:
    start: int  # in UTF-16 units
    text: str

    @property
    def end(self) -> int:
        return self.start + utf16_length(self.text)

    def position(self, index: int) -> int:
        """Convert an index into `text` to a position in the document."""
        return self.start + utf16_length(self.text[:index])


def sentences_between(document: QTextDocument, start: int, end: int) -> Iterator[Sentence]:
    """Yield the sentences that overlap a range. The text must not change meanwhile."""
    block = document.findBlock(start)
    while block.isValid() and block.position() < end:
        yield from (each for each in _sentences_of(block) if each.end > start and each.start < end)
        block = block.next()


def _sentences_of(block: QTextBlock) -> Iterator[Sentence]:
    text = block.text().removesuffix(MARK)
    position, counted = block.position(), 0
    for first, last in pairwise(
        [0, *(end.end() for end in with_end(END).finditer(text)), len(text)]
    ):
        for piece in _PIECE.finditer(text, first, last):
            position += utf16_length(text[counted : piece.start()])
            counted = piece.start()
            if _WORD_CHARACTER.search(piece[0]):
                yield Sentence(position, piece[0])
