"""Asking where to save a chart."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ....engine.base.translation import tr


def save_as_picture(chart: QWidget) -> None:
    """Raises ForewordError if the file cannot be written."""
    suggested = chart.accessibleName().lower()
    name, kind = QFileDialog.getSaveFileName(
        chart.window(), tr("Save the picture"), suggested, "PNG (*.png);;SVG (*.svg)"
    )
    if name:
        from .export import save_picture  # QtSvg, which the start does without

        has_ending = Path(name).suffix.lower() in (".png", ".svg")
        save_picture(chart, Path(name if has_ending else f"{name}.{kind[:3].lower()}"))
