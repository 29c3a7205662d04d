"""The tour: a strip that leads through the real pages, a step at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut

from ...engine.base.translation import tr
from ...engine.library import registry
from ..compare.examples import EXAMPLES
from ..widgets import theme
from ..widgets.banner import Strip
from ..widgets.controls import Label

if TYPE_CHECKING:
    from .main import MainWindow
    from .tour_steps import Step


class Tour(Strip):
    """Page Down and Page Up turn the steps too, since a presenter's remote sends those."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._window = window
        self.steps: Sequence[Step] = ()
        self.place = 0
        self._restore: Callable[[], None] | None = None  # what the user had in Compare
        self._example = ""  # and what the tour put there
        self._beside: list[str] | None = None  # the user's other models, if the tour set its own
        self.count = Label()
        self.count.setFont(theme.scaled(self.font(), 1.1, bold=True))
        self.label.setFont(theme.scaled(self.font(), 1.1))
        self.label.setMinimumHeight(2 * self.label.fontMetrics().lineSpacing())  # Next stays put
        self.row.insertWidget(0, self.count)
        self.back = self.add_button(tr("Back", "in the tour"), partial(self.turn, -1))
        self.next = self.add_button(tr("Next", "in the tour"), partial(self.turn, 1))
        self.leave = self.add_button(tr("End the tour"), self.end)
        for key, turning in (Qt.Key.Key_PageUp, self.back), (Qt.Key.Key_PageDown, self.next):
            QShortcut(key, self).activated.connect(turning.click)

    def begin(self) -> None:
        from .tour_steps import STEPS

        self.steps = STEPS
        self._window.explore.set_touring(True)
        self.show()
        self.go_to(0)

    def turn(self, by: int) -> None:
        self.go_to(self.place + by)

    def go_to(self, place: int) -> None:
        window, step = self._window, self.steps[place]
        self.place = place
        self._give_back()
        if step.view:
            window.show_page(window.explore)
            step.set_up(view := window.explore.show_view(step.view, afresh=True))
            view.refresh()
        elif step.example:
            self._borrow(EXAMPLES[step.example])
            window.show_page(window.compare)
        else:
            window.show_page(window.write)
        self.count.setText(f"{place + 1} / {len(self.steps)}")
        self.label.setText(tr(step.text))
        self.back.setEnabled(place > 0)
        self.next.setEnabled(place + 1 < len(self.steps))
        going_on = self.next if self.next.isEnabled() else self.leave
        for each in self.next, self.leave:  # a screen reader speaks it with the button
            each.setAccessibleDescription(self.label.text())
        going_on.setFocus()

    def end(self) -> None:
        self._give_back()
        self._window.explore.set_touring(False)
        self.hide()

    def _borrow(self, example: str) -> None:
        source = self._window.compare.source
        self._restore, self._example = source.snapshot(), example
        source.editor.set_text(example)
        active = self._window.compare.active
        if registry.DEFAULT not in (loaded.entry.name for loaded in active.side_by_side):
            self._beside = list(active.others)
            active.set_beside([registry.DEFAULT])  # the trigram model, of which the tour speaks

    def _give_back(self) -> None:
        """Unless the user has written over the example."""
        source = self._window.compare.source
        if self._restore and source.editor.text() == self._example:
            self._restore()
        if self._beside is not None:
            self._window.compare.active.set_beside(self._beside)
        self._restore = self._beside = None
