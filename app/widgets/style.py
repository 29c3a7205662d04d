"""The style that draws Qt's standard controls from the design system.

It is a QProxyStyle over Fusion. A style sheet would polish every widget again at each change.
"""

from typing import Any, cast

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap, QTransform
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QMenuBar,
    QProxyStyle,
    QStyle,
    QStyleOption,
    QWidget,
)

from ...resources import FOLDER
from . import icons, theme
from .style_parts import COMPLEX, CONTROLS, PRIMITIVES, SYMBOL

Metric = QStyle.PixelMetric
Contents = QStyle.ContentsType
Hint = QStyle.StyleHint
ROOMY = "roomy"  # a property of a menu bar, whose menus' entries are then high enough for a gaze
HIDES_ALT_KEYS = "hides Alt keys"  # a property of a window, in which no letter is then underlined

_METRICS = {  # pixels, before the zoom
    Metric.PM_IndicatorWidth: 18,
    Metric.PM_IndicatorHeight: 18,
    Metric.PM_ExclusiveIndicatorWidth: 18,
    Metric.PM_ExclusiveIndicatorHeight: 18,
    Metric.PM_CheckBoxLabelSpacing: theme.SPACING,
    Metric.PM_RadioButtonLabelSpacing: theme.SPACING,
    Metric.PM_ScrollBarExtent: 14,
    Metric.PM_SliderLength: 18,
    Metric.PM_SliderThickness: 20,
    Metric.PM_ButtonIconSize: 16,
    Metric.PM_SmallIconSize: 16,
    Metric.PM_FocusFrameHMargin: theme.GAP,  # which is also the margin of a cell's text
    Metric.PM_MenuButtonIndicator: 16,
    Metric.PM_MenuHMargin: theme.GAP,
    Metric.PM_MenuVMargin: theme.GAP,
    Metric.PM_MenuBarHMargin: theme.GAP,
    Metric.PM_MenuBarItemSpacing: 0,
    Metric.PM_TabBarTabHSpace: 24,
    Metric.PM_TabBarTabVSpace: 16,
    Metric.PM_TabBarBaseOverlap: 0,
    Metric.PM_ToolTipLabelFrameWidth: theme.GAP,
}
_PADDING = {  # pixels across and down, besides Fusion's own
    Contents.CT_PushButton: (12, 6),
    Contents.CT_ComboBox: (12, 6),
    Contents.CT_LineEdit: (8, 6),
    Contents.CT_SpinBox: (16, 0),
    Contents.CT_MenuBarItem: (8, 4),
    Contents.CT_MenuItem: (0, 4),
    Contents.CT_HeaderSection: (8, 8),
    Contents.CT_ItemViewItem: (0, 6),
}
_HINTS = {
    Hint.SH_DialogButtonBox_ButtonsHaveIcons: 0,
    Hint.SH_EtchDisabledText: 0,
    Hint.SH_ComboBox_Popup: 0,  # a list under the box, which scrolls as other lists do
}
_ARROWS = {  # of the file dialog, by the degrees that they turn from upwards
    QStyle.StandardPixmap.SP_ArrowBack: -90,
    QStyle.StandardPixmap.SP_ArrowForward: 90,
    QStyle.StandardPixmap.SP_FileDialogToParent: 0,
}
_ICON_SIDE = 64  # pixels, from which Qt scales an icon down
_INSIDE_CORNERS = 4  # pixels of frame that keep a square viewport within its rounded box


class Style(QProxyStyle):
    def __init__(self) -> None:
        super().__init__("Fusion")

    def drawPrimitive(
        self, element: QStyle.PrimitiveElement, option: Any, painter: QPainter, widget: Any = None
    ) -> None:
        if draw := PRIMITIVES.get(element):
            draw(self, option, painter, widget)
        else:
            super().drawPrimitive(element, option, painter, widget)

    def drawControl(
        self, element: QStyle.ControlElement, option: Any, painter: QPainter, widget: Any = None
    ) -> None:
        if draw := CONTROLS.get(element):
            draw(self, option, painter, widget)
        else:
            super().drawControl(element, option, painter, widget)

    def drawComplexControl(
        self, control: QStyle.ComplexControl, option: Any, painter: QPainter, widget: Any = None
    ) -> None:
        if draw := COMPLEX.get(control):
            draw(self, option, painter, widget)
        else:
            super().drawComplexControl(control, option, painter, widget)

    def standardIcon(
        self, icon: QStyle.StandardPixmap, option: Any = None, widget: Any = None
    ) -> QIcon:
        """Draw the arrows in the text's colour. Fusion's are black, even on a dark ground."""
        if icon not in _ARROWS:
            return super().standardIcon(icon, option, widget)
        picture = QPixmap(_ICON_SIDE, _ICON_SIDE)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            icons.draw(painter, "chevron-up", picture.rect(), QApplication.palette().text().color())
        return QIcon(picture.transformed(QTransform().rotate(_ARROWS[icon])))

    def pixelMetric(self, metric: Metric, option: Any = None, widget: Any = None) -> int:
        if metric in _METRICS:
            return round(theme.px(_METRICS[metric]))
        if metric == Metric.PM_DefaultFrameWidth and isinstance(widget, QAbstractScrollArea):
            return _INSIDE_CORNERS
        return super().pixelMetric(metric, option, widget)

    def styleHint(
        self, hint: Hint, option: Any = None, widget: Any = None, returnData: Any = None
    ) -> int:
        if hint in _HINTS:
            return _HINTS[hint]
        if hint == Hint.SH_UnderlineShortcut and isinstance(widget, QWidget):
            is_in_use = isinstance(widget, QMenuBar) and widget.hasFocus()
            if widget.window().property(HIDES_ALT_KEYS) and not is_in_use:
                return 0
        return super().styleHint(hint, option, widget, returnData)

    def sizeFromContents(
        self, kind: Contents, option: QStyleOption, size: QSize, widget: Any = None
    ) -> QSize:
        usual = super().sizeFromContents(kind, option, size, widget)
        if kind not in _PADDING:
            return usual
        if kind == Contents.CT_MenuItem and _is_roomy(widget):
            usual.setHeight(usual.height() + option.fontMetrics.height() // 2)
        if kind == Contents.CT_PushButton and widget is not None and widget.property(SYMBOL):
            usual.setWidth(size.width() + round(theme.px(32)))
        return usual + QSize(*_PADDING[kind]) * theme.px(1)

    def subElementRect(self, element: QStyle.SubElement, option: Any, widget: Any = None) -> QRect:
        box = super().subElementRect(element, option, widget)
        if element == QStyle.SubElement.SE_LineEditContents and option.lineWidth:
            box.adjust(theme.GAP + 1, 0, -theme.GAP, 0)
        return box

    def subControlRect(
        self, control: QStyle.ComplexControl, option: Any, part: Any, widget: Any = None
    ) -> QRect:
        box = super().subControlRect(control, option, part, widget)
        if control == QStyle.ComplexControl.CC_SpinBox:
            wider = round(theme.px(24)) - 16  # than Fusion's buttons
            if part == QStyle.SubControl.SC_SpinBoxEditField:
                box.adjust(theme.GAP, 0, -wider, 0)
            elif part != QStyle.SubControl.SC_SpinBoxFrame:
                box.adjust(-wider, 0, 0, 0)
        is_combo = control == QStyle.ComplexControl.CC_ComboBox
        if is_combo and part == QStyle.SubControl.SC_ComboBoxEditField:
            box.adjust(theme.GAP, 0, -theme.GAP, 0)
        return box


def _is_roomy(menu: QWidget | None) -> bool:
    return menu is not None and (bool(menu.property(ROOMY)) or _is_roomy(menu.parentWidget()))


def install() -> None:
    """Give the application its style and its typeface, unless it has them."""
    application = cast(QApplication, QApplication.instance())
    if application.property("system theme"):
        return
    application.setProperty("system theme", theme.name_of(QApplication.palette()))
    for path in sorted((FOLDER / "look").glob(f"{theme.TYPEFACE}-*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
    font = QFont(theme.TYPEFACE)
    font.setPointSizeF(max(QApplication.font().pointSizeF(), theme.px(theme.LEAST_POINTS)))
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    QApplication.setStyle(Style())
    QApplication.setFont(font)
    apply("system")


def apply(name: str) -> None:
    """Apply one of the themes, or for any other name the one that the system asks for."""
    palette: QPalette = theme.palette_of(name if name in theme.THEMES else _system_theme())
    if palette != QApplication.palette():
        QApplication.setPalette(palette)


def _system_theme() -> str:
    application, hints = cast(QApplication, QApplication.instance()), QApplication.styleHints()
    at_first = str(application.property("system theme"))
    asks = hints.accessibility() if hasattr(hints, "accessibility") else None  # from Qt 6.10
    wants_contrast = asks and asks.contrastPreference() == Qt.ContrastPreference.HighContrast
    if wants_contrast or at_first == "contrast":
        return "contrast"
    schemes = {Qt.ColorScheme.Light: "light", Qt.ColorScheme.Dark: "dark"}
    return schemes.get(hints.colorScheme(), at_first)
