"""The tour: a strip that leads through Explore's views, a step at a time.

It needs no network, no torch and no training.
"""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QShortcut

from ...engine.base.translation import tr
from ..explore.course import STEPS
from ..explore.page import ExplorePage
from ..widgets import theme
from ..widgets.banner import Strip
from ..widgets.controls import Label


class Tour(Strip):
    """The tour's strip. While the page is presented, its caption takes the strip's place."""

    page_wanted = Signal(object)
    begun = Signal()

    def __init__(self, explore: ExplorePage) -> None:
        super().__init__()
        self._explore = explore
        self.steps = STEPS
        self.place = 0
        self._text = ""  # of the step
        self.count = Label()
        self.count.setFont(theme.scaled(self.font(), 1.1, bold=True))
        self.label.setFont(theme.scaled(self.font(), 1.1))
        self.row.insertWidget(0, self.count)
        self.back = self.add_button(tr("Back", "in the tour"), partial(self.turn, -1))
        self.next = self.add_button(tr("Next", "in the tour"), partial(self.turn, 1))
        self.leave = self.add_button(tr("End the tour"), self.end)
        for key, turning in (Qt.Key.Key_PageUp, self.back), (Qt.Key.Key_PageDown, self.next):
            QShortcut(key, turning).activated.connect(turning.click)  # only while it shows
        explore.installEventFilter(self)
        explore.caption.turned.connect(self.turn)
        explore.presenting_wanted.connect(self.present)
        explore.alone_changed.connect(self._follow_presenting)

    def begin(self) -> None:
        self._open()
        self.go_to(0)

    def present(self) -> None:
        """Present the tour's step; or with no tour, the view on show as it is, or the first."""
        explore = self._explore
        if explore.is_alone:
            return
        if explore.is_touring:
            self.page_wanted.emit(explore)
        elif explore.isVisible():
            self._open()
            view = explore.view
            self.place = next(n for n, step in enumerate(self.steps) if step.view == view.title)
            self._say(tr(view.title), tr(view.about))
        else:
            explore.present()  # first, so that the view is laid out once
            self.begin()
        explore.present()

    def turn(self, by: int) -> None:
        self.go_to(self.place + by)

    def go_to(self, place: int) -> None:
        step, self.place = self.steps[place], place
        view = self._explore.show_view(step.view, step.set_up)
        self.page_wanted.emit(self._explore)
        if step.finding:
            view.channel.finished.connect(self._announce)
        self._say(tr(step.title), tr(step.text))
        self._take_focus()

    def end(self) -> None:
        self._explore.stop_presenting()
        self._explore.set_touring(False)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._follow_page()
        return False

    def _follow_page(self) -> None:
        """On another page, only say where the tour is: its words and keys are not for that one."""
        is_away = self._explore.isHidden()
        self.label.setText(tr("The tour waits on the Explore page.") if is_away else self._text)
        lines = 0 if is_away else 2  # so that Next stays put
        self.label.setMinimumHeight(lines * self.label.fontMetrics().lineSpacing())
        for each in self.back, self.next:
            each.setVisible(not is_away)

    def _open(self) -> None:
        self._explore.set_touring(True)
        self.setVisible(not self._explore.is_alone)
        self.begun.emit()

    def _announce(self) -> None:
        """Give the step's result, now that its view has worked it out."""
        step, view = self.steps[self.place], self._explore.view
        if step.finding and self.sender() is view.channel and view.text() == view.opening_text:
            self._say(tr(step.title), tr(step.finding))

    def _say(self, title: str, text: str) -> None:
        self.count.setText(f"{self.place + 1} / {len(self.steps)}")
        self._text = text
        self._follow_page()
        self.back.setEnabled(self.place > 0)
        self.next.setEnabled(self.place + 1 < len(self.steps))
        for each in self.next, self.leave:  # a screen reader speaks it with the button
            each.setAccessibleDescription(text)
        self._explore.caption.show_step(title, text, self.place, len(self.steps))

    def _take_focus(self) -> None:
        if self._explore.is_alone:
            self._explore.take_keys()
        else:
            (self.next if self.next.isEnabled() else self.leave).setFocus()

    def _follow_presenting(self) -> None:
        self.setVisible(not self._explore.is_alone)
        if self._explore.isVisible():
            self._take_focus()
