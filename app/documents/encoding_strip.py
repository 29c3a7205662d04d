"""The strip that says which encoding a file was read in, where that is in doubt."""

from PySide6.QtWidgets import QComboBox

from ...engine.base.translation import tr
from ...engine.text import encodings
from ..widgets.banner import Strip
from .document import Document


class EncodingStrip(Strip):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.choice = QComboBox(maxVisibleItems=15)
        self.choice.setAccessibleName(tr("Encoding"))
        for encoding, script in encodings.SCRIPTS.items():
            self.choice.addItem(f"{tr(script)} ({encodings.title(encoding)})", encoding)
        self.choice.activated.connect(self._reopen)
        self.row.addWidget(self.choice)
        self.convert = self.add_button(tr("Save as UTF-8"), document.save_as_utf_8)
        self.add_button(tr("Dismiss"), self.hide)
        document.doubted.connect(self._show_doubt)

    def _show_doubt(self, doubt: str) -> None:
        advice = tr("If it looks wrong, choose another encoding.")
        self.label.setText(f"{doubt} {advice}")
        self.convert.setVisible(self._document.encoding != "utf-8")
        self._show_encoding()
        self.setVisible(bool(doubt))

    def _reopen(self) -> None:
        if self.choice.currentData() != self._document.encoding:
            self._document.reopen(self.choice.currentData())
            self._show_encoding()  # which is as it was, if the user thought again

    def _show_encoding(self) -> None:
        self.choice.setCurrentIndex(self.choice.findData(self._document.encoding))
