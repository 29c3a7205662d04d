"""The message, what to do with it, and the first of the user's phrases."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.base.translation import tr
from ...engine.personal.phrase_book import MINE, one_line
from ...engine.personal.saved_phrase import LONGEST_PHRASE
from ..base.keys import Command
from ..widgets import theme
from ..widgets.controls import Hint, column, row
from .editors import LineEditor
from .phrases import PhraseStore, items_of
from .tiles import Pager, TalkTile, TileRows, TileStyle

_AT_HAND = 4  # phrases beside the message
_MESSAGE_WIDTH = 7, 2  # and theirs, by eye


class _Column(TileRows):
    """It shows as many of its tiles as there is room for."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        for index, (tile,) in enumerate(self.rows()):
            fits = index == 0 or (index + 1) * tile.minimumHeight() <= self.height()
            tile.setVisible(fits)
            self.column.setStretch(index, int(fits))


class MessageView(QWidget):
    chosen = Signal(str)  # a phrase to say
    save_wanted = Signal(str)

    def __init__(
        self, editor: LineEditor, store: PhraseStore, command: Callable[[Command], None]
    ) -> None:
        super().__init__()
        self._editor, self._store = editor, store
        self._cleared = ""  # the message that was spoken and cleared, which can still be saved
        self.heard = Hint(wrap=False)
        self.heard.setFont(theme.scaled(self.font(), 1.15))
        self.heard.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.heard.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.heard.hide()
        self.speak = TalkTile(tr("Speak"), partial(command, Command.SPEAK), TileStyle.MAIN)
        self.stop = TalkTile(tr("Stop"), partial(command, Command.STOP))
        self.delete_word = TalkTile(tr("Delete word"), partial(command, Command.DELETE_WORD))
        self.clear = TalkTile(tr("Clear"), partial(command, Command.CLEAR))
        self.undo = TalkTile(tr("Undo"), partial(command, Command.UNDO))
        self.save = TalkTile("", lambda: self.save_wanted.emit(self._text))
        commands = self.speak, self.stop, self.delete_word, self.clear, self.undo, self.save
        self.tiles = TileRows(tr("Your message"), commands)
        self.at_hand = Pager(_AT_HAND, self.chosen.emit, TileStyle.SPEECH)
        self.phrases = _Column(tr("My phrases"), *self.at_hand.in_rows(1))
        self.phrases.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        text = column(self.heard, editor)
        text.setSpacing(4)
        top = row(text, self.phrases)
        for index, width in enumerate(_MESSAGE_WIDTH):
            top.setStretch(index, width)
        layout = column()
        layout.setSpacing(4)
        layout.addLayout(top, 1)
        layout.addWidget(self.tiles)
        self.setLayout(layout)
        self.setFocusProxy(editor)
        editor.textChanged.connect(self._show_saved)
        store.changed.connect(self._show_phrases)
        self._show_phrases()

    def show_heard(self, heard: str) -> None:
        self.heard.setText(tr("They said: “{words}”", words=heard) if heard else "")
        self.heard.setVisible(bool(heard))

    def keep_for_saving(self, text: str) -> None:
        self._cleared = text
        self._show_saved()

    @property
    def _text(self) -> str:
        """One that is too long for a phrase is not read to its end, at every key."""
        editor = self._editor
        return one_line(editor.held_between(0, min(editor.length, 4 * LONGEST_PHRASE))) or (
            self._cleared
        )

    def _show_phrases(self) -> None:
        self.at_hand.show(items_of(self._store.book.categories[MINE][:_AT_HAND]))
        self._show_saved()

    def _show_saved(self) -> None:
        text = self._text
        is_saved = self._store.book.has(MINE, text)
        self.save.show_caption(tr("Saved") if is_saved else tr("Save phrase"))
        self.save.setEnabled(bool(text) and not is_saved)
