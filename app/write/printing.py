"""Putting an editor's text on pages, for a printer or a PDF."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtWidgets import QProgressDialog

from ...engine import ForewordError
from ...engine.base.storage import replacing, require_separate
from ...engine.base.translation import number, tr
from ..documents.document import Document
from ..documents.editor import Editor
from ..documents.paper import chosen_font
from ..session import Session
from ..widgets.file_dialogs import save_path
from ..widgets.textbox import MARK
from .find import from_units, in_units

_POINTS = 12  # at a text size of 100%
_MARGINS_MM = QMarginsF(25, 22, 25, 15)
_FOOT = 2.5  # lines that are kept for the page's number
_PATIENCE_MS = 500  # after this long, progress is shown


class _Cancelled(Exception):
    pass


class Printing(QObject):
    """Prints or exports the text, black on white, in the user's font, size and spacing."""

    def __init__(self, session: Session, editor: Editor, document: Document) -> None:
        super().__init__(editor)
        self._session, self._editor, self._document = session, editor, document

    def print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # it would slow the start

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self._document.name)
        printer.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
        dialog = QPrintDialog(printer, self._editor)
        accepted = dialog.exec()
        dialog.deleteLater()
        try:
            if accepted:
                self._paint(printer)
        except _Cancelled:
            printer.abort()
        except ForewordError as error:
            self._session.noticed.emit(str(error))

    def export(self) -> None:
        source = self._document.path
        proposed = (source.absolute() if source else Path(self._document.name)).with_suffix(".pdf")
        if path := save_path(self._editor, tr("Export as PDF"), proposed, "PDF (*.pdf)"):
            self.write_pdf(path)

    def write_pdf(self, path: Path) -> None:
        locale = self._editor.locale()
        is_american = locale.measurementSystem() == locale.MeasurementSystem.ImperialUSSystem
        try:
            require_separate(path, filter(None, [self._document.path]))
            with replacing(path) as scratch:
                pdf = QPdfWriter(str(scratch))
                pdf.setTitle(path.stem)
                pdf.setCreator("Foreword")
                pdf.setPageSize(QPageSize.PageSizeId["Letter" if is_american else "A4"])
                pdf.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
                self._paint(pdf)
        except _Cancelled:
            pass
        except ForewordError as error:
            self._session.noticed.emit(str(error))

    def _paint(self, device: QPagedPaintDevice) -> None:
        values, editor = self._session.values, self._editor
        font = chosen_font(editor.font(), values)
        font.setPointSizeF(_POINTS * values.text_size / 100)
        progress = QProgressDialog(tr("Setting the pages…"), tr("Cancel"), 0, 0, editor.window())
        progress.setWindowModality(Qt.WindowModality.WindowModal)
        progress.setMinimumDuration(_PATIENCE_MS)
        progress.setMaximum(editor.length + 1)
        try:
            for done in paint_pages(device, editor.held(), font, values.line_spacing / 100):
                progress.setValue(done)
                if progress.wasCanceled():
                    raise _Cancelled
        finally:
            progress.reset()
            progress.deleteLater()


def paint_pages(device: QPagedPaintDevice, held: str, font: QFont, spacing: float) -> Iterator[int]:
    """Paint the text on pages. After each, yield how many characters are done."""
    painter = QPainter()
    if not painter.begin(device):
        raise ForewordError(tr("The pages could not be written. Check the printer or the file."))
    with painter:
        painter.setFont(font)
        foot = _FOOT * painter.fontMetrics().height()
        ranges, page, top = device.pageRanges(), 1, 0.0
        is_begun = False  # whether this page is being painted; a range may leave it out
        printed = 0
        for line, done in _lines(held, font, device):
            if top and top + line.height() > device.height() - foot:
                page, top, is_begun = page + 1, 0, False
                yield done
            if not is_begun and (ranges.isEmpty() or ranges.contains(page)):
                if printed:
                    device.newPage()
                is_begun, printed = True, printed + 1
                whole = QRectF(0, 0, device.width(), device.height())
                bottom = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(whole, bottom, number(page, "d"))
            if is_begun:
                line.draw(painter, QPointF(0, top))
            top += spacing * line.height()


def _lines(held: str, font: QFont, device: QPagedPaintDevice) -> Iterator[tuple[QTextLine, int]]:
    """Yield the laid-out lines, each valid until the next, with wrapped paragraphs rejoined."""
    carried, done = "", 0
    for piece in held.split("\n"):
        text = carried + piece.removesuffix(MARK)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTabStopDistance(device.logicalDpiX() / 2)
        layout = QTextLayout(text, font, device)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(device.width())
        layout.endLayout()
        lines = [layout.lineAt(index) for index in range(layout.lineCount())]
        is_wrapped = piece.endswith(MARK)
        carried = from_units(in_units(text)[lines.pop().textStart() :]) if is_wrapped else ""
        yield from ((line, done) for line in lines)
        done += len(piece) + 1
