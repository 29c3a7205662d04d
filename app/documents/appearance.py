"""The reader's choice of font, line spacing, line width and page tint."""

from PySide6.QtGui import QColor, QFont, QPalette

from ..core.settings import Settings
from ..widgets import theme
from .sheet import Sheet

# For dark text and for light text. Each keeps a contrast above 10 to 1 with the themes' text.
_TINTS = {
    "cream": ("#fbf3df", "#2b2619"),
    "yellow": ("#fbf7bf", "#2c2b12"),
    "peach": ("#fde2cf", "#33231a"),
    "rose": ("#fbdfe6", "#321f26"),
    "blue": ("#dbeafb", "#182636"),
    "green": ("#dff2dc", "#1a2b1e"),
    "grey": ("#e2e2e2", "#303030"),
}
LINE_LENGTHS = {"full": 0, "wide": 80, "medium": 60, "narrow": 40}


def chosen_font(usual: QFont, values: Settings) -> QFont:
    font = QFont(usual)
    if values.font:
        font.setFamily(values.font)
    return font


def apply_tint(sheet: Sheet, usual: QPalette, tint: str) -> None:
    palette = QPalette()  # a role that is not set follows the theme
    if tint:
        light, dark = _TINTS[tint]
        has_light_text = usual.color(theme.Role.Text).lightnessF() > 0.5
        palette.setColor(theme.Role.Base, QColor(dark if has_light_text else light))
    sheet.setPalette(palette)
    sheet.setBackgroundRole(theme.Role.Base)  # for the margins beside narrow lines
    sheet.setAutoFillBackground(True)
