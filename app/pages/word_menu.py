"""An editor's context menu, with synonyms and related words for the word under it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QTextCursor
from PySide6.QtWidgets import QMenu
from rapidfuzz.distance import Postfix

from ...engine.base.translation import tr
from ...engine.meaning.alternatives import Alternative
from ...engine.meaning.wordnet import ANTONYM, SYNONYM
from ...engine.text.sentences import current_sentence
from ...engine.text.words import rest_of_word, split_prefix
from ..base.formatting import RELATIONS
from ..core.active_model import ActiveModel
from ..core.worker import Channel
from ..widgets.textbox import KEEP, TextBox, utf16_length
from ..widgets.theme import scaled

_REACH = 200  # characters on each side that the model is shown; chosen by eye
_AFTER_A_WORD = " .,;:?!"
_LISTED = {SYNONYM: 6, ANTONYM: 3}  # in the menu itself, and not under More; by eye


class WordMenu(QObject):
    opened = Signal(QMenu)  # before it is shown, so that more can be added

    def __init__(
        self, editor: TextBox, active: ActiveModel, channel: Channel, as_new_line: bool = False
    ) -> None:
        super().__init__(editor)
        self.menu: QMenu | None = None
        self._active = active
        self._editor = editor
        self._as_new_line = as_new_line
        self._channel = channel
        self._channel.answered.connect(self._fill)
        editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        editor.customContextMenuRequested.connect(self.open)
        editor.textChanged.connect(self._close)

    def open(self, point: QPoint) -> None:
        editor = self._editor
        if not editor.textCursor().hasSelection():
            editor.setTextCursor(editor.cursorForPosition(point))
        self.menu = editor.createStandardContextMenu()
        self.menu.aboutToHide.connect(self._close)
        self._anchor = self.menu.insertSeparator(self.menu.actions()[0])
        history, prefix = split_prefix(editor.before_caret())
        rest = editor.selection() + editor.after_caret()
        word = prefix + rest_of_word(rest)
        left = current_sentence(history)[-_REACH:].lstrip()
        current = self._active.current
        if word and current:
            self._sentence = left + prefix + rest[:_REACH].partition("\n")[0]
            self._start = editor.textCursor().selectionStart() - utf16_length(left + prefix)
            self._waiting = self._insert(
                self.menu, tr("Finding other words for “{word}”…", word=word[:30]), None
            )
            asked = self._sentence, len(left), len(left) + len(word)
            self._channel.ask(lambda: [current.handle.scoring.alternatives(*asked)])
        self.opened.emit(self.menu)
        self.menu.popup(editor.viewport().mapToGlobal(point))

    def open_at_caret(self) -> None:
        """Open the menu for the word at or before the caret, and leave the caret in place."""
        editor = self._editor
        caret, word = editor.textCursor(), editor.textCursor()
        if not (caret.hasSelection() or rest_of_word(editor.after_caret())):
            before = editor.before_caret()
            word.setPosition(caret.position() - len(before) + len(before.rstrip(_AFTER_A_WORD)))
        self.open(editor.cursorRect(word).center())
        editor.setTextCursor(caret)

    def _fill(self, found: Sequence[Alternative]) -> None:
        menu = self.menu
        if not menu:
            return
        self._waiting.setText(tr("No other words are known for this one"))
        self._waiting.setVisible(not found)
        more = QMenu(tr("More"), menu)
        for relation, title in RELATIONS.items():
            group = [each for each in found if each.relation == relation]
            if not group:
                continue
            if relation in _LISTED:
                self._insert(menu, tr(title), None).setFont(scaled(menu.font(), 1, bold=True))
                for each in group[: _LISTED[relation]]:
                    self._insert(menu, f"    {each.word}", partial(self._substitute, each))
            else:
                submenu = more.addMenu(tr(title))
                for each in group:
                    submenu.addAction(each.word, partial(self._substitute, each))
        if not more.isEmpty():
            menu.insertMenu(self._anchor, more)
        menu.popup(menu.pos())  # it has grown, and must stay on the screen

    def _insert(self, menu: QMenu, text: str, do: Callable[[], None] | None) -> QAction:
        action = QAction(text, menu)
        action.setEnabled(do is not None)
        if do:
            action.triggered.connect(lambda: do())
        menu.insertAction(self._anchor, action)
        return action

    def _substitute(self, chosen: Alternative) -> None:
        cursor = self._editor.textCursor()
        old = self._sentence
        new = chosen.sentence
        if self._as_new_line:
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            cursor.insertText(f"\n{new}")
        else:
            same_end = Postfix.similarity(old, new)
            cursor.setPosition(self._start)
            cursor.setPosition(self._start + utf16_length(old[: len(old) - same_end]), KEEP)
            cursor.insertText(new[: len(new) - same_end])

    def _close(self) -> None:
        if menu := self.menu:
            self.menu = None
            self._channel.cancel()
            menu.close()
            menu.deleteLater()
