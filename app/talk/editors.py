"""Talk's two editors: that of the message, and that of the answer to a question."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent

from ...engine.base.translation import tr
from ...engine.text.languages import ENGLISH
from ...engine.text.rules import Language
from ...engine.text.spacing import PAUSES
from ..base.keys import KeyCode, Modifiers
from ..documents.editor import Editor
from ..widgets import theme


class LineEditor(Editor):
    """An editor in which Enter finishes the text, and starts no new line."""

    entered = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name, theme.SPACING)
        self.is_finished = False
        self.moved.connect(self._follow_selection)

    def sizeHint(self) -> QSize:
        """Ask for little, and take the room that the keys leave."""
        return self.minimumSizeHint()

    def sentence(self) -> str:
        return self.selection() or self.text()

    def finish(self) -> None:
        """Select the whole text, so that the next letter or pick begins a new one.

        A space, a mark, Backspace or Undo goes on with it instead.
        """
        self.is_finished = self.length > 0
        self.select(0, self.length)
        self.moved.emit()  # in case it was selected already

    def type(self, character: str) -> None:
        if character == "\n":
            self.entered.emit()
            return
        if character == " " or character in PAUSES:
            self._reopen()
        super().type(character)

    def set_text(self, text: str) -> None:
        self._reopen()  # Qt would report the end of the selection while it has no caret
        super().set_text(text)

    def delete_word(self) -> None:
        self._reopen()
        super().delete_word()

    def take_back(self) -> None:
        if self.is_finished:
            self._reopen()
        else:
            super().take_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._reopen()
        super().keyPressEvent(event)

    def _reopen(self) -> None:
        if self.is_finished:
            self.select(self.length, self.length)

    def _follow_selection(self) -> None:
        self.is_finished &= self.length > 0 and self.selected_range == (0, self.length)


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

    def after_caret(self) -> str:
        return self.current.after_caret()

    def sentence(self) -> str:
        return self.message.sentence()

    def pick(
        self, word: str, replaces: int, spaces: bool = True, language: Language = ENGLISH
    ) -> None:
        self.current.pick(word, replaces, spaces, language)

    def undo_by_backspace(self) -> None:
        self.current.undo_by_backspace()

    def type(self, character: str) -> None:
        self.current.type(character)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        self.current.press(key, held)

    def delete_word(self) -> None:
        self.current.delete_word()

    def erase_all(self) -> None:
        self.current.erase_all()

    def undo(self) -> None:
        self.current.undo()

    def take_back(self) -> None:
        self.current.take_back()
