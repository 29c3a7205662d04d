"""Saving a chart, or a widget that holds several, as a PNG or SVG picture."""

import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from ....engine.base.storage import replacing
from ....engine.base.translation import tr
from .. import theme
from ..file_dialogs import save_path
from .chart import Chart

PNG_SCALE = 2  # pixels to each of the window's, so that it stays sharp on a slide
_QUICK = 80  # a "quality", which for PNG loses nothing: it compresses less, in half the time

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # which Qt writes as they are


def save_as_picture(chart: QWidget) -> None:
    """Ask where to save a picture, and save it. Raise ForewordError if it cannot be written."""
    proposed, kinds = chart.accessibleName().lower(), "PNG (*.png);;SVG (*.svg)"
    if path := save_path(chart.window(), tr("Save the picture"), proposed, kinds):
        save_picture(chart, path)


def save_picture(widget: QWidget, path: Path) -> None:
    """Save a picture of the widget: as SVG if the name ends so, and else as PNG."""
    buffer = QBuffer()
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setTitle(widget.accessibleName())
        drawing.setDescription("")
        drawing.setSize(widget.size())
        drawing.setViewBox(widget.rect())
        drawing.setResolution(widget.logicalDpiX())
        with QPainter(drawing) as painter:
            _paint(widget, painter)
        text = bytes(buffer.data().data()).decode(errors="replace")
        content = _NOT_XML.sub("\ufffd", text).encode()
    else:
        image = QImage(widget.size() * PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(PNG_SCALE)
        with QPainter(image) as painter:
            _paint(widget, painter)
        image.save(buffer, "PNG", _QUICK)  # type: ignore[call-overload]
        content = bytes(buffer.data().data())
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def _paint(widget: QWidget, painter: QPainter) -> None:
    """Paint the widget without its charts' buttons, so that neither focus nor pointer shows."""
    painter.fillRect(widget.rect(), widget.palette().color(theme.Role.Base))
    _paint_part(widget, painter, QPoint())


def _paint_part(widget: QWidget, painter: QPainter, at: QPoint) -> None:
    if isinstance(widget, Chart):
        widget.render(painter, at, renderFlags=QWidget.RenderFlag(0))
    elif widget.findChild(Chart):
        for child in widget.children():
            if isinstance(child, QWidget) and child.isVisible():
                _paint_part(child, painter, at + child.pos())
    else:
        widget.render(painter, at, renderFlags=QWidget.RenderFlag.DrawChildren)
