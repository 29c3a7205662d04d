"""Saving the chart of whichever page is in view."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...engine import ForewordError
from ..widgets.charts.chart import Chart
from ..widgets.charts.export import save_as_picture

if TYPE_CHECKING:
    from .main import MainWindow


def chart_in_view(window: "MainWindow") -> QWidget | None:
    if window.explore.isVisible():
        return window.explore.view.picture
    return next((chart for chart in window.findChildren(Chart) if chart.isVisible()), None)


def save_chart(window: "MainWindow") -> None:
    try:
        if chart := chart_in_view(window):
            save_as_picture(chart)
    except ForewordError as error:
        window.notice.say(str(error))
