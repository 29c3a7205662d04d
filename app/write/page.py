"""The Write page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from ...engine.base.translation import tr, tr_noop
from ..core.actions import actions
from ..documents.document import Document, EncodingStrip
from ..documents.editor import Editor
from ..keyboard.key_titles import key_title
from ..pages.page import KeysButton
from ..pages.typing_page import TypingPage
from ..pages.word_menu import WordMenu
from ..session import Session
from ..suggestions.review import Review
from ..widgets import theme
from ..widgets.controls import Hint, column, row
from ..widgets.header import Header, QuietButton
from .find import FindStrip
from .printing import Printing
from .read_aloud import ReadAloud, ReadingStrip

_TOOLS = (
    "speak read_all read_on stop repeat phrases word_menu",
    "check delete_word undo clear find copy send",
    "slower faster smaller larger talk floating",
)


class WritePage(TypingPage):
    title = tr_noop("Write")
    text_scale = theme.WRITING

    def __init__(self, session: Session) -> None:
        super().__init__(session, Editor(tr("Your text")), _TOOLS)
        self.editor.setPlaceholderText(tr("Start typing, or pick a word."))
        self.review = Review(session, self.editor, self.panel)
        self.word_menu = WordMenu(self.editor, self.active, self.new_channel())
        self.word_menu.opened.connect(self.review.add_fixes)
        self.reader = ReadAloud(session, self.editor)
        self.reading_strip = ReadingStrip(self.reader)
        self.find_strip = FindStrip(self.editor)
        self.document = Document(self.editor, self.persistence)
        self.printing = Printing(session, self.editor, self.document)
        self.saved = Hint(wrap=False)
        self.hint.setWordWrap(False)
        encoding = EncodingStrip(self.document)
        layout = column(encoding, self.other_drafts)
        layout.addWidget(self.editor, 1)
        for part in self.reading_strip, self.find_strip, self.panel:
            layout.addWidget(part)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        status = row(self.saved, self.hint)
        status.setStretch(1, 1)
        status.setSpacing(2 * theme.MARGIN)
        self.foot.setLayout(column(status))
        self.setLayout(layout)
        self.header = self._header()  # last, since Tab goes from the page straight to the editor
        layout.insertWidget(0, self.header)
        for strip in self.other_drafts, encoding:
            strip.tab_after(self.editor)
        self.panel.controller.offered.connect(self._show_status)
        self.reader.changed.connect(self._reading_changed)
        self.review.changed.connect(self._review_changed)
        for changed in session.settings.changed, self.reader.changed, self.review.counted:
            changed.connect(self._refresh_header)
        self._refresh_header()
        self.persistence.restored.connect(self.review.underlines.forget)
        self.persistence.restored.connect(self.reader.stop)
        self.apply_settings()

    def apply_settings(self) -> None:
        super().apply_settings()
        self._show_status()

    def pick(self, index: int) -> None:
        if self.review.is_open:
            self.panel.fixes.pick(index)
        else:
            super().pick(index)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.review.finish()
            self.reader.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.review.is_open:
            self.review.finish()
        elif self.reading_strip.isVisible():
            self.reader.stop()
        else:
            self.find_strip.end()

    def _header(self) -> Header:
        def doing(action: str, symbol: str, text: str) -> QuietButton:
            made = QuietButton(symbol, text, partial(self._perform, action))
            made.setCheckable(actions()[action].checked is not None)
            return made

        self.check = doing("check", "spell-check", tr("Check words"))
        self.read = doing("read", "volume-2", tr("Read aloud"))
        self.keys = KeysButton(self.session.settings, self)
        self.elsewhere = doing("bar", "app-window", tr("In other programs"))
        self.copy = doing("copy", "copy", tr("Copy all")).leading()
        return Header("", self.check, self.read, self.keys, self.elsewhere, self.copy)

    def _perform(self, action: str) -> None:
        self.panel.perform(action)
        self._refresh_header()

    def _refresh_header(self) -> None:
        self.elsewhere.setChecked(self.session.values.bar)
        self.check.setText(self.panel.check.text() or tr("Check words"))
        self.read.setText(tr("Pause") if self.reader.is_reading else tr("Read aloud"))

    def _reading_changed(self) -> None:
        if self.reader.is_reading:
            self.review.close()
        self._offer_words_if_writing()

    def _review_changed(self) -> None:
        if self.review.is_open:
            self.reader.pause()
            self.editor.setFocus()
        self._offer_words_if_writing()

    def _offer_words_if_writing(self) -> None:
        self.panel.controller.enabled = not (self.reader.is_reading or self.review.is_open)
        self.panel.controller.moved()  # which asks later: the text may be half replaced now

    def _show_status(self) -> None:
        if self.review.is_open:
            keys = key_title(actions()["hear_fix"].key)
            hint = tr("Tab takes the first fix. {keys} speaks each in turn.", keys=keys)
        else:
            hint = self.bar.hint
        self.hint.setText(hint if self.session.values.way_in == "pointer" else "")  # it names keys
        self.saved.setText(self.session.key_count.summary())
