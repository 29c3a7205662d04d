"""Colours and type, all derived from the palette and the system's font, in shades set by eye."""

import math
from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette, QTextCharFormat
from PySide6.QtWidgets import QApplication

MARGIN, SPACING, RADIUS = 16, 10, 6
Role = QPalette.ColorRole

_THEMES = {  # window, base, text, accent, and text on the accent
    "light": "#f0f1f3 #ffffff #1b1d21 #2a7ac0 #ffffff",
    "dark": "#2a2d32 #1c1e22 #e9ebee #4aa3ea #10151a",
    "contrast": "#000000 #000000 #ffffff #ffe100 #000000",
}
# Fusion draws a frame darker than the window, where it cannot be seen if that is dark already.
_BOXES = """
QTabBar::tab:selected { color: palette(highlight) }
QCheckBox::indicator:unchecked { border: 1px solid palette(text); background: palette(base) }
QMenu { border: 1px solid palette(placeholder-text) }
QMenu::separator { height: 1px; margin: 3px; background: palette(placeholder-text) }
QTabWidget::pane { border: 1px solid palette(placeholder-text) }
"""
_FRAMES = """
QPlainTextEdit, QTextEdit, QAbstractItemView, QLineEdit, QMenu { border: 1px solid palette(text) }
QMenu::separator { height: 1px; margin: 3px; background: palette(text) }
QRadioButton::indicator { border: 1px solid palette(text); border-radius: ROUND }
QRadioButton::indicator:checked { background: palette(highlight) }
QAbstractSpinBox { background-color: palette(button) }
QTabBar::tab { border: 1px solid palette(text); padding: 4px 10px }
QTabBar::tab:selected { background: palette(highlight); color: palette(highlighted-text) }
QTabWidget::pane { border: 1px solid palette(text) }
"""
_PARTS = """
QCheckBox::indicator, QRadioButton::indicator { width: SIDE; height: SIDE }
QScrollBar:vertical { width: SIDE }
QScrollBar:horizontal { height: SIDE }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { width: SIDE }
"""
_PART_SIDE = 14  # pixels, in Fusion


def is_high_contrast(palette: QPalette) -> bool:
    """Return True for the high-contrast theme, in which nothing is drawn faint."""
    return palette.color(Role.Window).lightness() == 0


def blend(under: QColor, over: QColor, amount: float) -> QColor:
    return QColor.fromRgbF(
        under.redF() + (over.redF() - under.redF()) * amount,
        under.greenF() + (over.greenF() - under.greenF()) * amount,
        under.blueF() + (over.blueF() - under.blueF()) * amount,
    )


def accent(palette: QPalette) -> QColor:
    return palette.color(QPalette.ColorGroup.Active, Role.Highlight)


def tint(palette: QPalette, amount: float) -> QColor:
    """Return the background with some accent in it. At 1, text on it is still easy to read."""
    strongest = 0.4 if is_high_contrast(palette) else 0.55
    return blend(palette.color(Role.Base), accent(palette), amount * strongest)


def muted(palette: QPalette) -> QColor:
    strength = 0.92 if is_high_contrast(palette) else 0.66
    return blend(palette.color(Role.Base), palette.color(Role.Text), strength)


def outline(palette: QPalette) -> QColor:
    strength = 0.8 if is_high_contrast(palette) else 0.2
    return blend(palette.color(Role.Window), palette.color(Role.WindowText), strength)


def surprise(palette: QPalette, log_prob: float) -> QTextCharFormat:
    """Return a word's style: shaded most at one in a million, and underlined below 1 in 10,000."""
    style = QTextCharFormat()
    style.setBackground(tint(palette, min(1, max(0, log_prob / math.log(1e-6))) ** 1.5))
    style.setFontUnderline(log_prob < math.log(1e-4))
    return style


def draw_meter(painter: QPainter, palette: QPalette, track: QRectF, share: float) -> None:
    filled = QRectF(track)
    radius = track.height() / 2
    filled.setWidth(max(track.height(), track.width() * min(share, 1)))
    painter.setPen(Qt.PenStyle.NoPen)
    for box, colour in (track, tint(palette, 0.25)), (filled, accent(palette)):
        painter.setBrush(colour)
        painter.drawRoundedRect(box, radius, radius)


def px(pixels: float) -> float:
    """Scale a length by the window's zoom. Call it when painting, since the zoom changes."""
    application = cast(QApplication, QApplication.instance())
    return pixels * float(application.property("zoom") or 1)


def scaled(font: QFont, factor: float, bold: bool = False) -> QFont:
    larger = QFont(font)
    larger.setPointSizeF(max(font.pointSizeF(), px(9)) * factor)
    larger.setBold(bold)
    return larger


def readable(font: QFont) -> QFont:
    """Return the font, enlarged if it is too small for a projector."""
    if font.pointSizeF() >= px(10):
        return font
    return scaled(font, px(10) / max(font.pointSizeF(), px(9)))


def apply(name: str) -> None:
    """Apply a theme. Foreword's own use Fusion, since not every native style follows a palette."""
    application = cast(QApplication, QApplication.instance())
    application.setStyleSheet("")
    # Or a style sheet would keep fonts from passing down to a widget's children.
    application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    if name not in _THEMES:
        QApplication.setPalette(QPalette())
        application.setStyleSheet(_zoomed_parts())
        return
    window, base, text, highlight, highlighted = map(QColor, _THEMES[name].split())
    palette = QPalette(blend(window, text, 0.04), window)
    for colour, roles in (
        (base, [Role.Base, Role.ToolTipBase]),
        (text, [Role.Text, Role.WindowText, Role.ButtonText, Role.ToolTipText]),
        (highlight, [Role.Highlight, Role.Accent, Role.Link]),
        (highlighted, [Role.HighlightedText]),
        (blend(base, text, 0.55), [Role.PlaceholderText]),
        (blend(base, text, 0.05), [Role.AlternateBase]),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in Role.Text, Role.WindowText, Role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, role, blend(window, text, 0.42))
    if is_high_contrast(palette):
        palette.setColor(Role.Button, QColor("#303030"))
    if QApplication.style().name() != "fusion":  # setting it polishes every widget again
        QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    sheet = {"dark": _BOXES, "contrast": _BOXES + _FRAMES}.get(name, "")
    sheet = sheet.replace("ROUND", f"{int(px(_PART_SIDE) / 2)}px")
    application.setStyleSheet(sheet + _zoomed_parts())


def _zoomed_parts() -> str:
    """Return a style sheet that zooms the parts which a style draws at one size for any font."""
    return _PARTS.replace("SIDE", f"{px(_PART_SIDE):.0f}px") if px(1) > 1 else ""
