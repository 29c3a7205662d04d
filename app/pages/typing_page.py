"""The base of Write and Talk: an editor, wired to suggestions, keys and drafts."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from ...engine.base.translation import tr
from ..base.keys import Command
from ..documents.edit import Surface
from ..documents.editor import Editor
from ..documents.persistence import EditorPersistence, OtherDrafts
from ..documents.sheet import LINE_LENGTHS, apply_tint, chosen_font
from ..keyboard.keys import Keyboard
from ..session import Session
from ..suggestions.ghost import Ghost
from ..suggestions.panel import Panel
from ..widgets import theme
from .page import Page

_SHORTCUTS = "Alt+0", "Alt+S", "Alt+G", "Alt+D", "Alt+O"  # the phrase, and each ending


class TypingPage(Page):
    text_scale = 1.6

    def __init__(
        self, session: Session, editor: Editor, tools: Sequence[str], surface: Surface | None = None
    ) -> None:
        """Build the panel. Its keys and picks go to `surface`, or by default to the editor."""
        super().__init__(session)
        self.editor = editor
        self.persistence = EditorPersistence(session, editor, self.title.lower())
        self.other_drafts = OtherDrafts(self.persistence)
        self.panel = Panel(session, surface or editor, Keyboard(tools))
        self.setFocusProxy(editor)
        self._editors: list[Editor] = []
        self.attach(editor)
        self.panel.commanded.connect(self._commanded)
        extras = self.panel.extras
        for extra, keys in zip([extras.phrase, *extras.endings], _SHORTCUTS, strict=True):
            extra.hint = keys
            QShortcut(QKeySequence(keys), self, extra.click)
        self.panel.controller.offered.connect(self._name_phrase_keys)
        session.settings.changed.connect(self.apply_settings)

    def attach(self, editor: Editor) -> None:
        """Give an editor the suggestions, and the user's font."""
        self._editors.append(editor)
        editor.installEventFilter(self)
        Ghost(editor, self.panel.controller)
        editor.refused.connect(self.session.noticed)

    def copy_all(self) -> None:
        QApplication.clipboard().setText(self.editor.text())
        self.persistence.learn()

    def apply_settings(self) -> None:
        values = self.session.values
        keyboard = self.panel.keyboard
        font = chosen_font(self.font(), values)
        for editor in self._editors:
            editor.setFont(theme.scaled(font, self.text_scale * values.text_size / 100))
            editor.undoes_each_key = values.undoes_each_key
            editor.set_lines(values.line_spacing / 100, LINE_LENGTHS[values.line_width])
            apply_tint(editor, self.palette(), values.tint)
        keyboard.setVisible(values.show_keyboard or values.way_in != "pointer")

    def pick(self, index: int) -> None:
        self.panel.controller.pick(index)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            for editor in self._editors:
                apply_tint(editor, self.palette(), self.session.values.tint)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the numbered keys before shortcuts and typing can."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        pressed = event.keyCombination()
        prefix = self.session.values.pick_keys
        if prefix == "Alt+":  # the number pad too; and some layouts need Shift for a digit
            ignored = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
            pressed = QKeyCombination(event.modifiers() & ~ignored, pressed.key())
        keys = [f"{prefix}{number + 1}" for number in range(self.session.values.suggestions)]
        if (name := QKeySequence(pressed).toString()) not in keys:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self.pick(keys.index(name))
        return True

    def _name_phrase_keys(self) -> None:
        self.panel.extras.phrase.hint = "→" if self.editor.arrow_takes_phrase else _SHORTCUTS[0]
        self.panel.extras.phrase_word.hint = tr("Tab") if self.editor.shows_phrase else ""

    def _commanded(self, command: Command) -> None:
        if command == Command.COPY:
            self.copy_all()
        elif command == Command.SPEAK:
            self.persistence.learn()
