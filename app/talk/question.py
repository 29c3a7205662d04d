"""Asks for a line of text in the message's place, so that the keys and suggestions serve it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...engine import ForewordError
from ...engine.base.translation import tr
from ..base.keys import Command
from ..widgets.controls import column, heading
from .editors import LineEditor
from .tiles import Look, TalkTile, TileRows


@dataclass(frozen=True)
class Question:
    title: str
    take: Callable[[str], object]  # it raises ForewordError for an answer that will not do
    text: str = ""
    hint: str = ""


class QuestionView(QWidget):
    finished = Signal()

    def __init__(self, editor: LineEditor) -> None:
        super().__init__()
        self._editor = editor
        self._question: Question | None = None
        self.title = heading("")
        self.title.setWordWrap(True)
        self.done = TalkTile(tr("Done"), self._submit, Look.MAIN)
        self.cancel = TalkTile(tr("Cancel"), self._finish)
        self.tiles = TileRows(
            tr("Your answer"),
            [
                self.done,
                TalkTile(tr("Delete word"), partial(editor.command, Command.DELETE_WORD)),
                TalkTile(tr("Clear"), partial(editor.command, Command.CLEAR)),
                self.cancel,
            ],
        )
        layout = column(self.title)
        layout.setSpacing(4)
        layout.addWidget(editor, 1)
        layout.addWidget(self.tiles)
        self.setLayout(layout)
        self.setFocusProxy(editor)
        editor.entered.connect(self._submit)

    def ask(self, question: Question) -> None:
        self._question = question
        self.title.setText(question.title)
        self._editor.setAccessibleName(question.title)
        self._editor.setPlaceholderText(question.hint)
        self._editor.set_text(question.text)

    def forget(self) -> None:
        self._question = None
        self._editor.set_text("")

    def _submit(self) -> None:
        if question := self._question:
            try:
                question.take(self._editor.text())
            except ForewordError as error:
                self.title.setText(str(error))
            else:
                self._finish()

    def _finish(self) -> None:
        self.finished.emit()
