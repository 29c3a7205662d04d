"""Talk's two editors: the message, and the one that takes its place for a question."""

from PySide6.QtCore import QSize, Signal

from ...engine.base.translation import tr
from ...engine.text.languages import ENGLISH
from ...engine.text.rules import Language
from ..base.keys import Command, KeyCode, Modifiers
from ..documents.editor import Editor
from ..widgets import theme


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
