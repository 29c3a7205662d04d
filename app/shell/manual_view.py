"""One page of the manual, in the window's colours, with its pictures fitted to the width."""

import re

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from ..base import manual
from ..widgets import theme

_MARGIN = 18  # pixels
_REFIT_MS = 150  # after the last change of width


class ManualView(QTextBrowser):
    """Its sources are the names of pages, as in "writing.md#phrases"."""

    def __init__(self, name: str) -> None:
        super().__init__(openExternalLinks=True)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)
        self._refit = QTimer(self, singleShot=True, interval=_REFIT_MS)
        self._refit.timeout.connect(self._load_again)
        self._fitted_to = 0
        self._query = ""

    def go_to(self, section: manual.Section) -> None:
        url = QUrl(f"{section.page}#{section.anchor}".removesuffix("#"))
        self.setSource(url, self.document().ResourceType.HtmlResource)

    def mark(self, query: str) -> None:
        """Wherever one of its words begins a word."""
        self._query, marks = query, []
        for word in re.findall(r"\w\w+", query):
            found = QTextCursor(self.document())
            while not (found := self.document().find(word, found)).isNull():
                if not self.document().characterAt(found.selectionStart() - 1).isalnum():
                    mark = QTextEdit.ExtraSelection()
                    mark.cursor = found
                    mark.format.setBackground(theme.tint(self.palette(), 0.35))
                    marks.append(mark)
        self.setExtraSelections(marks)

    def doSetSource(self, name: QUrl | str, kind: object = None) -> None:
        """Qt would take a name that ends in .md for Markdown, which it reads without anchors."""
        super().doSetSource(name, self.document().ResourceType.HtmlResource)

    def loadResource(self, kind: int, name: QUrl | str) -> str | QImage | None:
        path = QUrl(name).path()
        self._fitted_to = self._room()
        if page := manual.pages().get(path):
            return f"<style>{self._style()}</style>{page.html}"
        image = QImage(str(manual.FOLDER / path))
        if image.isNull():
            return None
        ratio = self.devicePixelRatioF()
        width = round(ratio * min(image.width(), self._fitted_to))
        fitted = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted_to not in (0, self._room()):
            self._refit.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            self._refit.start()

    def _load_again(self) -> None:
        bar = self.verticalScrollBar()
        share = bar.value() / max(1, bar.maximum())
        self.reload()
        self.mark(self._query)
        bar.setValue(round(share * bar.maximum()))

    def _room(self) -> int:
        return max(1, self.viewport().width() - 2 * _MARGIN)

    def _style(self) -> str:
        shade, line = (theme.tint(self.palette(), share).name() for share in (0.08, 0.3))
        return f"""
            h2, h3 {{ margin-top: 24px; }}
            li {{ margin-bottom: 4px; }}
            pre {{ background-color: {shade}; white-space: pre-wrap; }}
            table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
            td, th {{ border: 1px solid {line}; padding: 5px; }}
            th {{ background-color: {shade}; text-align: left; }}
        """
