"""Saving a chart, or a widget that holds several, as a PNG or SVG picture."""

import re
import threading
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from ....engine import ForewordError
from ....engine.base.storage import replacing
from ....engine.base.translation import tr
from .. import theme
from ..file_dialogs import save_path
from .chart import Chart

PNG_SCALE = 2  # pixels to each of the window's, so that it stays sharp on a slide

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # which Qt writes as they are


def save_as_picture(chart: QWidget, warn: Callable[[str], object]) -> None:
    """Ask where to save a picture: as SVG if the name ends so, and else as PNG.

    Another thread compresses and writes it, and calls `warn` if that fails.
    """
    proposed, kinds = chart.accessibleName().lower(), "PNG (*.png);;SVG (*.svg)"
    if path := save_path(chart.window(), tr("Save the picture"), proposed, kinds):
        picture = as_svg(chart) if path.suffix.lower() == ".svg" else _as_image(chart)
        threading.Thread(target=_write, args=[picture, path, warn]).start()


def as_svg(widget: QWidget) -> bytes:
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setTitle(widget.accessibleName())
    drawing.setDescription("")
    drawing.setSize(widget.size())
    drawing.setViewBox(widget.rect())
    drawing.setResolution(widget.logicalDpiX())
    with QPainter(drawing) as painter:
        _paint(widget, painter)
    text = bytes(buffer.data().data()).decode(errors="replace")
    return _NOT_XML.sub("\ufffd", text).encode()


def _as_image(widget: QWidget) -> QImage:
    image = QImage(widget.size() * PNG_SCALE, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(PNG_SCALE)
    with QPainter(image) as painter:
        _paint(widget, painter)
    return image


def _write(picture: bytes | QImage, path: Path, warn: Callable[[str], object]) -> None:
    if isinstance(picture, QImage):
        buffer = QBuffer()
        picture.save(buffer, "PNG")  # type: ignore[call-overload]
        picture = bytes(buffer.data().data())
    try:
        with replacing(path) as scratch:
            scratch.write_bytes(picture)
    except ForewordError as error:
        warn(str(error))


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
