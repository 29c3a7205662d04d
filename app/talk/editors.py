"""Talk's two editors: the message, and the one that takes its place for a question."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from ...engine import ForewordError
from ...engine.base.translation import tr
from ...engine.text.languages import ENGLISH
from ...engine.text.rules import Language
from ..base.keys import Command, KeyCode, Modifiers
from ..documents.editor import Editor
from ..widgets import theme
from ..widgets.controls import column, heading
from .tiles import TalkTile, TileRows, TileStyle


class LineEditor(Editor):
    """Enter finishes its text, and starts no new line."""

    entered = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name, theme.SPACING)

    def sizeHint(self) -> QSize:
        """It takes the room that the keys leave."""
        return self.minimumSizeHint()

    def sentence(self) -> str:
        return self.selection() or self.text()

    def type(self, character: str) -> None:
        if character == "\n":
            self.entered.emit()
        else:
            super().type(character)


class Editors:
    """The Surface of the Talk page. No draft is kept of an answer, and nothing learned from it."""

    knows_start = can_erase = True
    is_password = False

    def __init__(self) -> None:
        self.message = LineEditor(tr("Your message"))
        self.answer = LineEditor(tr("Your answer"))
        self.current = self.message

    def before_caret(self) -> str:
        return self.current.before_caret()

    def sentence(self) -> str:
        return self.message.sentence()

    def pick(
        self, word: str, replaces: int, spaces: bool = True, language: Language = ENGLISH
    ) -> None:
        self.current.pick(word, replaces, spaces, language)

    def type(self, character: str) -> None:
        self.current.type(character)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        self.current.press(key, held)

    def command(self, command: Command) -> None:
        self.current.command(command)


# JOINED Asks for a line of text in the message's place, so that the keys and suggestions serve it.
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
        self.done = TalkTile(tr("Done"), self._submit, TileStyle.MAIN)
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
