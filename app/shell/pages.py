"""The main window's pages and the strips above them. A page is built when it is first wanted."""

from functools import partial
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QMainWindow, QWidget

from ...engine.base.translation import tr
from ..documents.document import note_file
from ..other_programs.tray import OtherPrograms
from ..pages.page import Page
from ..pages.typing_page import TypingPage
from ..session import Session
from ..widgets.banner import Notice, Strip
from ..widgets.controls import column
from ..widgets.job_progress import JobProgress
from ..write.page import WritePage
from .better_model import BetterModel
from .chooser import Chooser
from .invitations import Invitations, Tip
from .rail import TITLES
from .workspace import Surroundings, Workspace

if TYPE_CHECKING:
    from ..compare.page import ComparePage
    from ..explore.page import ExplorePage
    from ..generate.page import GeneratePage
    from ..models.page import ModelsPage
    from ..talk.page import TalkPage
    from .tour import Tour

P = TypeVar("P", bound=Page)


class PagedWindow(QMainWindow):
    """A window of pages. All but Models may hold the user's text, so the session's `Personal` owns
    them and their strips, and they are built anew for the next."""

    library_changed = Signal()

    def __init__(self, session: Session, programs: OtherPrograms) -> None:
        super().__init__()
        self.session, self._programs = session, programs
        self.notice, self.privacy = Notice(), Strip()
        self.privacy.label.setText(
            tr("Private mode: nothing that you write is read, learned or kept.")
        )
        self.chooser = Chooser(session.wanted, session.active)
        self.better_model = BetterModel(session.settings, session.wanted)
        self.fetching = JobProgress(session.wanted.job)
        self.adapting = JobProgress(session.adaptation.job)
        self._progress = [self.fetching, self.adapting]
        self._built: dict[str, Page] = {}  # by title
        self._tour: Tour | None = None  # it comes with Explore
        strips = self.privacy, self.notice, self.better_model, *self._progress
        self._workspace, centre = Workspace(strips, self.chooser), QWidget()
        self.tabs, self._stack = self._workspace.rail, self._workspace.stack
        self._centre = column(self._workspace)
        centre.setLayout(self._centre)
        self.setCentralWidget(centre)
        self._surroundings = Surroundings(self, self._workspace, self.chooser, session.settings)

        for signal in session.noticed, self.better_model.warned:
            signal.connect(self.notice.say)
        session.renewed.connect(self._renew_pages)
        session.wanted.moved_on.connect(self.notice.dismiss)
        self.library_changed.connect(self.chooser.refresh)
        self.tabs.currentChanged.connect(self._follow_rail)
        self.tabs.tabBarClicked.connect(lambda index: self.show_page(self._titled(TITLES[index])))

    @property
    def talk(self) -> "TalkPage":
        from ..talk.page import TalkPage

        if page := self._build(TalkPage):
            self._connect_typing(page)
        return cast(TalkPage, self._built[TalkPage.title])

    @property
    def compare(self) -> "ComparePage":
        from ..compare.page import ComparePage

        if page := self._build(ComparePage):
            page.neural_wanted.connect(self.session.wanted.choose)
        return cast(ComparePage, self._built[ComparePage.title])

    @property
    def generate(self) -> "GeneratePage":
        from ..generate.page import GeneratePage

        if page := self._build(GeneratePage):
            page.sent.connect(self._take_sample)
        return cast(GeneratePage, self._built[GeneratePage.title])

    @property
    def explore(self) -> "ExplorePage":
        from ..explore.page import ExplorePage

        if page := self._build(ExplorePage):
            page.work_wanted.connect(lambda *job: self.models.start(*job))
            page.picture_wanted.connect(self.save_chart)
            page.model_wanted.connect(self.session.wanted.choose_for_language)
            self.library_changed.connect(page.refresh)
            self._add_tour(page)
        return cast(ExplorePage, self._built[ExplorePage.title])

    @property
    def models(self) -> "ModelsPage":
        from ..models.page import ModelsPage

        if page := self._build(ModelsPage, is_personal=False):
            page.chosen.connect(self.session.wanted.choose_for_language)
            page.repair_wanted.connect(self.session.wanted.repair)
            page.library_changed.connect(self.library_changed)
            self._workspace.add_strip(page.progress, above=self.adapting)
            self._progress.append(page.progress)
            self._order_offers()
        return cast(ModelsPage, self._built[ModelsPage.title])

    @property
    def tour(self) -> "Tour":
        self._titled("Explore")
        return cast("Tour", self._tour)

    @property
    def pages(self) -> list[Page]:
        """Every page, in the rail's order. Asking builds them all."""
        return list(map(self._titled, TITLES))

    @property
    def page(self) -> Page:
        return self._titled(TITLES[self.tabs.currentIndex()])

    @property
    def typing_pages(self) -> list[TypingPage]:
        """Write, and Talk if it has been built."""
        return [page for page in self._built.values() if isinstance(page, TypingPage)]

    @property
    def typing_page(self) -> TypingPage:
        return self.talk if self.is_showing("Talk") else self.write

    def is_showing(self, title: str) -> bool:
        return title in self._built and self._built[title].isVisible()

    def show_page(self, page: Page) -> None:
        self.tabs.setCurrentIndex(TITLES.index(page.title))
        page.take_focus()

    def chart_in_view(self) -> QWidget | None:
        from ..widgets.charts.chart import Chart

        if self.is_showing("Explore"):
            return self.explore.view.picture
        return next((chart for chart in self.findChildren(Chart) if chart.isVisible()), None)

    def save_chart(self) -> None:
        from ..widgets.charts.export import save_as_picture

        if chart := self.chart_in_view():
            save_as_picture(chart, self.session.noticed.emit)

    def _titled(self, title: str) -> Page:
        return cast(Page, getattr(self, title.lower()))

    def _build(self, kind: type[P], is_personal: bool = True) -> P | None:
        """Build a page and return it to be connected. Return None if it is there already."""
        if kind.title in self._built:
            return None
        self._built[kind.title] = page = kind(self.session)
        if is_personal:
            self.session.personal.own(page)
            self.session.personal.own(page.foot)
        self._workspace.add_page(page)
        page.alone_changed.connect(self._surroundings.follow_page)
        return page

    def _open_pages(self, title: str) -> None:
        """Build Write, which the window always needs, and show the page with this title."""
        session, own = self.session, self.session.personal.own
        self.write = cast(WritePage, self._build(WritePage))
        self.document = self.write.document
        self.tip, self.invitations = own(Tip()), own(Invitations(session, self))
        self._workspace.add_strip(self.tip, above=self.better_model)
        for strip in self.invitations.strips:
            self._workspace.add_strip(own(strip), above=self.fetching)
        self.document.warned.connect(self.notice.say)
        self.document.used.connect(partial(note_file, session))
        self.document.renamed.connect(self._show_title)
        self.write.editor.modificationChanged.connect(self._show_title)
        self._connect_typing(self.write)
        self._show_title()
        self.privacy.setVisible(session.private)
        shown = self._titled(title) if title in TITLES else self.write
        self._stack.setCurrentWidget(shown)
        self._stack.show()
        self._surroundings.follow_page()
        self.show_page(shown)
        self.tabs.currentChanged.connect(self.tip.dismiss)
        self.tabs.currentChanged.connect(self.invitations.follow_page)
        session.personal.ending.connect(self._close_pages)

    def _connect_typing(self, page: TypingPage) -> None:
        page.panel.scopes.update(window=self, write=self.write, programs=self._programs)
        self.tip.watch(page)
        self.invitations.watch(page)
        self._order_offers()
        page.persistence.open()

    def _add_tour(self, explore: "ExplorePage") -> None:
        from .tour import Tour

        self._tour = tour = self.session.personal.own(Tour(explore))
        self._workspace.add_strip(tour, above=self._stack)
        tour.page_wanted.connect(self.show_page)
        tour.begun.connect(self.tip.hide)
        explore.tour_wanted.connect(tour.begin)
        self._order_offers()

    def _order_offers(self) -> None:
        """Have each offer wait for the strips before it, so that one thing is asked at a time."""
        earlier: list[QWidget] = [self.tip, *filter(None, [self._tour])]
        for offer in *([self.talk.voice_offer] if "Talk" in self._built else []), self.better_model:
            offer.come_after(*earlier)
            earlier.append(offer)
        self.invitations.come_after(*earlier, *self._progress)

    def _close_pages(self) -> None:
        """Take out what is about to be destroyed. Dialogs and messages may show text too."""
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
            if not dialog.isModal():  # a modal one is cleared up by whatever waits for it
                self.session.personal.own(dialog)
        self.notice.dismiss()
        if self._tour:
            self._tour.end()
            self._tour = None
        self._stack.hide()  # or each page would come into view in turn
        for title in list(self._built):
            if title == "Models":
                self.models.outcome.clear()
            else:
                self._stack.removeWidget(page := self._built.pop(title))
                page.let_go()

    def _renew_pages(self) -> None:
        self._open_pages(TITLES[self.tabs.currentIndex()])

    def _follow_rail(self) -> None:
        self._stack.setCurrentWidget(self.page)
        self.session.settings.remember(page=self.page.title)

    def _take_sample(self, title: str, text: str) -> None:
        page = self.write if title == self.write.title else self.compare
        page.editor.appendPlainText(text if page is self.write else " ".join(text.split()))
        self.show_page(page)

    def _show_title(self) -> None:
        unsaved = "• " if self.write.editor.document().isModified() else ""
        program = tr("Foreword (private)") if self.session.private else "Foreword"
        name = self.document.name.replace("[*]", "[*][*]")
        self.write.header.title.setText(f"{unsaved}{self.document.name}")
        self.setWindowTitle(f"{unsaved}{name} – {program}")
