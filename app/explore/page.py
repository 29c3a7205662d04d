"""The Explore page, which makes each view when it is first shown."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from ...engine.base.translation import tr, tr_noop
from ...engine.explore import figures
from ...engine.explore.texts import MOST_TEXT, NOVEL, TOY, Text
from ..pages.page import Page
from ..session import Session
from ..widgets import theme
from ..widgets.card import Card
from ..widgets.charts.chart import PRESENTING
from ..widgets.controls import button, column, labelled, row
from ..widgets.dialog import choices
from ..widgets.file_dialogs import TEXT_FILES, open_path
from ..widgets.header import Header, QuietButton
from .caption import Caption
from .contents import VIEWS, ViewList, view_class
from .flow import Flow
from .view import View

_OWN = tr_noop("A file of your own…")
_SLIDE = 64, 36  # the screen, in times the size of its smallest type: 20 pixels at 1280×720


class ExplorePage(Page):
    title = tr_noop("Explore")
    work_wanted = Signal(str, object)  # a title, and the work for a Job
    model_wanted = Signal(str)
    tour_wanted = Signal()
    presenting_wanted = Signal()
    picture_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.views: dict[str, View] = {}  # those made so far, by their titles in English
        self._is_built = False
        self._text = ""  # the file that the user has chosen, for all the views
        self._toy: Text = TOY  # as the user has edited it
        self.is_touring = self._is_practising = self._was_full_screen = False
        self.caption = Caption()
        self.caption.setParent(self)
        self.caption.left.connect(self.stop_presenting)

    @property
    def titles(self) -> list[str]:
        return list(VIEWS)

    @property
    def view(self) -> View:
        title = self.list.title
        if title not in self.views:
            view = view_class(title)(self.active, lambda: self._text_for(title))
            view.text_typed.connect(self._keep_toy)
            view.work_wanted.connect(self.work_wanted)
            view.model_wanted.connect(self.model_wanted)
            self.views[title] = view
            self._stack.addWidget(view)
        return self.views[title]

    def show_view(self, title: str, set_up: Callable[[View], None] | None = None) -> View:
        """Show a view. Given `set_up`, make it afresh for that."""
        if not self._is_built:
            self._build()
        if set_up:
            self._text = ""
            if old := self.views.pop(title, None):
                old.stop()
                self._stack.removeWidget(old)
                old.deleteLater()
        with QSignalBlocker(self.list):
            self.list.choose(title)
        if set_up:
            set_up(self.view)
        self.refresh()
        return self.view

    def set_touring(self, touring: bool) -> None:
        """Hide the views' introductions during the tour, which has its own words for them."""
        self.is_touring = touring
        self._arrange()

    def present(self) -> None:
        """Fill the screen with the view and the caption, in type for an audience."""
        if not self.is_alone:
            window = self.window()
            self._was_full_screen = window.isFullScreen()
            self.show_alone(True)
            window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)
            self._arrange()
        if self.isVisible():
            self.take_keys()

    def take_keys(self) -> None:
        """Give the keys to the clicker, and typing to a view that waits for it."""
        self.caption.take_keys()
        self.view.take_focus()

    def stop_presenting(self) -> None:
        if self.is_alone:
            self.show_alone(False)
            self._arrange()
            if not self._was_full_screen:
                window = self.window()
                window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        QTimer.singleShot(0, self, self._stop_if_left)  # a zoom may hide the page for a moment

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Give the arrows to the controls once Tab is pressed, which no clicker sends."""
        self.caption.share_keys(True)
        return super().focusNextPrevChild(forwards)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        if not self._is_built:
            self._build()
        practice = figures.practice_path()
        if practice.exists() and self.texts.findData(str(practice)) < 0:
            self.texts.insertItem(2, tr("Practice corpus (synthetic)"), str(practice))
            self._text = str(practice) if self._is_practising else self._text
        view = self.view
        for other in self.views.values():
            other.stop()
        self.texts.setCurrentIndex(self.texts.findData(self._text or str(view.opening_text)))
        self._stack.setCurrentWidget(view)
        self.picker.setCurrentIndex(self.picker.findData(view.title))
        self._arrange()
        view.refresh()

    def _stop_if_left(self) -> None:
        if not self.isVisible():
            self.stop_presenting()

    def _arrange(self) -> None:
        """Show the parts that suit the tour, an audience and the page's width, in their type."""
        if not self._is_built:
            return
        presenting, view = self.is_alone, self.view
        self.setProperty(PRESENTING, presenting)
        font = self._large_font() if presenting else QFont()
        view.setFont(font)  # not the page's, which would take time for every view out of sight
        edge = theme.SPACING if presenting else 0  # besides the window's own margin
        self.setContentsMargins(edge, 0, edge, edge)
        if presenting:
            self.caption.follow_font(font)
        for part, is_shown in (
            (self.caption, presenting),
            (self._header, not presenting),
            (self._side, not presenting and not self.is_narrow),
            (self.picker, not presenting and self.is_narrow),
            (self._text_choice, not presenting and view.uses_text),
            (view.introduction, not presenting and not self.is_touring),
            (self.tour, not self.is_touring),
        ):
            part.setVisible(is_shown)

    def _large_font(self) -> QFont:
        window, font = self.window(), QFont()
        pixels = round(min(window.width() / _SLIDE[0], window.height() / _SLIDE[1]))
        font.setPointSizeF(max(1, pixels) * 72 / self.logicalDpiY())
        return font

    def _text_for(self, title: str) -> Text:
        path = Path(self._text or self.views[title].opening_text)
        return self._toy if path == TOY else path

    def _keep_toy(self, text: Text) -> None:
        self._toy = text

    def _build(self) -> None:
        self._is_built = True
        self.list = ViewList()
        self.list.choose(self.titles[0])
        self.picker = QComboBox()  # in place of the list, where the page is narrow
        self.picker.setAccessibleName(tr("Views"))
        for title in self.titles:
            self.picker.addItem(tr(title), title)
        self._stack = QStackedWidget()
        self.texts = choices(
            {str(TOY): tr_noop("Toy corpus"), str(NOVEL): tr_noop("Pride and Prejudice"), "": _OWN}
        )
        self.texts.setToolTip(
            tr("The first {most:,} characters of a file are used", most=MOST_TEXT)
        )
        self.practise = button(tr("Make a practice &corpus and models"), self._practise)
        self.practise.setToolTip(
            tr("Samples a synthetic text from English, and trains orders 1 to 3")
        )
        self._text_choice = QWidget()
        choice = row(labelled(tr("Te&xt"), self.texts), self.texts, self.practise, None)
        self._text_choice.setLayout(Flow(choice))
        self.save = QuietButton("image", tr("Save as a p&icture…"), self.picture_wanted.emit)
        self.tour = QuietButton("play", tr("Take the to&ur"), self.tour_wanted.emit).leading()
        self.presenting = QuietButton("maximize-2", tr("Present"), self.presenting_wanted.emit)
        self._header = Header(
            tr("How do language models work?"), self.save, self.presenting, self.tour
        )
        self._side = Card(self.list, margin=theme.GAP)
        main = column(self.picker, self._stack, self._text_choice)
        main.setStretch(1, 1)
        whole = row(self._side, main)
        whole.setStretch(1, 1)
        whole.setSpacing(theme.MARGIN)
        self.setLayout(layout := column(self._header, self.caption, whole))
        layout.setStretch(2, 1)
        layout.setSpacing(theme.GAP)
        self._stack.show()
        layout.activate()  # Qt would wait for a resizing, since the page is in view already
        self.list.currentRowChanged.connect(self.refresh)
        self.picker.activated.connect(lambda: self.show_view(self.picker.currentData()))
        self.texts.activated.connect(self._text_chosen)

    def _practise(self) -> None:
        self._is_practising = True
        self.work_wanted.emit(tr("Making a practice corpus"), figures.make_practice)

    def _text_chosen(self) -> None:
        name = self.texts.currentData()
        if not name and (path := open_path(self, tr("Choose a text"), tr(TEXT_FILES))):
            name = str(path)
            if self.texts.findData(name) < 0:
                self.texts.insertItem(self.texts.count() - 1, path.name, name)
        self._text = name or self._text
        self.refresh()
