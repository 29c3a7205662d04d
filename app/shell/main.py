"""The main window: its menus, what their actions do, and closing it.

What an action needs is imported when it is first done, so that the window opens sooner.
"""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
)

from ...engine.base.translation import tr
from ..core.actions import TABLE, Scopes
from ..core.job import Job
from ..core.settings import SUGGESTIONS
from ..documents.document import recent_files
from ..other_programs.sending import Sender
from ..other_programs.tray import OtherPrograms
from ..personal.backup import undo_copy
from ..session import Session
from ..widgets import style
from ..widgets.controls import ActionMenu, careful
from ..widgets.job_progress import JobProgress
from .alt_hints import AltHints
from .invitations import storage_notice
from .leaving import may_leave_texts, may_stop_jobs
from .pages import PagedWindow

if TYPE_CHECKING:
    from .backup import Backup


class MainWindow(PagedWindow):
    floating_wanted = Signal()
    closed = Signal()

    def __init__(self, session: Session, programs: OtherPrograms) -> None:
        super().__init__(session, programs)
        self.text_sender = Sender(self)
        self.privacy.add_button(tr("Leave private mode"), partial(self.set_private, False))
        AltHints(self)
        self._menus = [self._add_menu(title) for title in TABLE if "&" in title]
        self._open_pages(session.values.page)

        self.text_sender.noticed.connect(self.notice.say)
        self._workspace.settings.clicked.connect(lambda: self.open_settings())
        session.access.switches_changed.connect(self._keep_menus_in_reach)
        session.settings.changed.connect(self._bind_keys)
        self._keep_menus_in_reach()
        self.resize(QSize(1120, 700).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self.restoreGeometry(QByteArray.fromBase64(session.values.geometry.encode()))

    @property
    def can_undo_restore(self) -> bool:
        return undo_copy() is not None

    def scopes(self) -> Scopes:
        """Return what the menus' actions act on."""
        field = QApplication.focusWidget()
        in_focus = {"field": field} if isinstance(field, QLineEdit | QPlainTextEdit) else {}
        return {**self.typing_page.panel.scopes, **in_focus}

    def show_welcome(self) -> None:
        """Put the welcome in place of the menus and pages: a window of its own could lose keys."""
        from .welcome.flow import Welcome

        if self._workspace.isHidden():
            return
        welcome = Welcome(self.session)
        welcome.finished.connect(self._end_welcome)
        welcome.tipped.connect(self.tip.say)
        welcome.floating_wanted.connect(self.floating_wanted)
        for part in self.menuBar(), self._workspace:
            part.hide()
        self._centre.addWidget(welcome)
        welcome.show()
        welcome.setFocus()

    @cached_property
    def backup(self) -> "Backup":
        from .backup import Backup

        backup = Backup(self, self.session, lambda: self.typing_pages, self._may_leave_texts)
        backup.restored.connect(self.library_changed)
        self._workspace.add_strip(backup.progress, above=self.better_model)
        return backup

    def send(self) -> None:
        self.typing_page.persistence.learn()
        self.text_sender.send(self.typing_page.editor.text())

    def save_sound(self) -> None:
        from ..speech.dialog import save_speech

        editor = self.typing_page.editor
        save_speech(self, self.session.voice, editor.selection() or editor.text())

    def list_recent(self, menu: QMenu) -> None:
        for path in recent_files(self.session):
            text = f"{path.name}  ({path.parent.name or path.parent})".replace("&", "&&")
            menu.addAction(text, partial(self._open_recent, path))
        menu.addSeparator()
        clear = partial(self.session.settings.change, recent_files=())
        careful(menu.addAction(tr("&Clear this list"), clear))

    def other_words(self) -> None:
        if self.is_showing("Compare"):
            self.compare.offer_other_words()
        else:
            self.show_page(self.write)
            self.write.word_menu.open_at_caret()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def open_voices(self) -> None:
        from ..speech.dialog import VoiceDialog

        VoiceDialog(self, self.session.voice).open()

    def open_settings(self, section: str = SUGGESTIONS) -> None:
        from .settings_dialog import SettingsDialog

        SettingsDialog(self, self.session, section).open()

    def open_my_words(self) -> None:
        from ..personal.my_words import MyWords
        from ..personal.own_misspellings import MisspellingsReport

        if folder := self.session.storage.folder:
            dialog = MyWords(self, folder, self.session.adaptation, self.session.wipe)
            report = MisspellingsReport(self.session.active, self.session.storage, dialog)
            dialog.taught.connect(report.make)
            dialog.open()
        else:
            self.notice.say(tr("Your words are not read in private mode."))

    def open_manual(self) -> None:
        """Open the manual at the part about the page on show."""
        from .help import HelpWindow

        (self.findChild(HelpWindow) or HelpWindow(self)).open_at(self.page.title)

    def open_keys(self) -> None:
        from .help import KeysDialog

        KeysDialog(self, self.session.values).open()

    def open_trial(self) -> None:
        from .help import TrialDialog

        TrialDialog(self, self.session.voice).open()

    def open_about(self) -> None:
        from importlib.metadata import version

        text = tr(
            "Foreword {version}\n\n"
            "It predicts the next word, ranks sentences and samples text. Nothing that you write "
            "leaves this machine.\n\n"
            "The program is under the MIT licence. Its words come from CMU Sphinx, SCOWL, "
            "wordfreq, Princeton WordNet, GloVe and others, each under a licence of its own.",
            version=version("foreword"),
        )
        QMessageBox.about(self, "Foreword", text)

    def set_private(self, private: bool) -> None:
        """Enter or leave private mode. A guest does not see the draft, nor leave one."""
        if private != self.session.private and self._may_leave_texts():
            self.session.set_private(private)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.settings.follow()  # another copy may just have wiped everything
        # A model's download is not asked about, since nothing of the user's is in it.
        jobs = [each.job for each in self.findChildren(JobProgress) if each is not self.fetching]
        if not (may_stop_jobs(self, jobs) and self._may_leave_texts()):
            event.ignore()
            return
        for page in self.typing_pages:
            page.persistence.learn()
            page.persistence.close()
        self.session.settings.change(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.text_sender.close()
        for job in self.fetching.job, self.adapting.job, *self.findChildren(Job):
            job.cancel()
        self.closed.emit()

    def _may_leave_texts(self) -> bool:
        return may_leave_texts(self, self.document, *(p.persistence for p in self.typing_pages))

    def _end_welcome(self, title: str, typed: str) -> None:
        self._workspace.show()
        self._surroundings.follow_page()
        if title == "Talk":  # they came to speak
            self.session.settings.change(talk_alone=True)
            self.setWindowState(self.windowState() | Qt.WindowState.WindowMaximized)
        self.show_page(self._titled(title) if title else self.page)
        for character in typed:
            self.typing_page.editor.type(character)
        self.notice.withdraw(storage_notice())  # the welcome has said it

    def _add_menu(self, title: str) -> ActionMenu:
        menu = ActionMenu(TABLE[title], self.scopes, self.menuBar())
        menu.setTitle(tr(title))
        self.menuBar().addMenu(menu)
        return menu

    def _close_pages(self) -> None:
        super()._close_pages()
        for menu in self._menus:
            menu.clear_submenus()

    def _open_recent(self, path: Path) -> None:
        self.show_page(self.write)
        self.document.switch_to(path)

    def _keep_menus_in_reach(self) -> None:
        """Fit the menus to the way in: the system's menu bar, as on macOS, has no targets, and an
        entry of the usual height is too low for a gaze to rest on."""
        way_in = self.session.values.way_in
        self.menuBar().setNativeMenuBar(way_in == "pointer")
        self.menuBar().setProperty(style.ROOMY, way_in == "dwell")
        for menu in self.menuBar().findChildren(QMenu):  # to measure its entries again
            QApplication.sendEvent(menu, QEvent(QEvent.Type.StyleChange))
        self._bind_keys()

    def _bind_keys(self) -> None:
        for menu in self._menus:
            menu.bind_keys(self.session.values, self.session.access.switches)
