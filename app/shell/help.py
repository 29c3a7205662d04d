"""The Help menu's windows: the manual, the list of keys, and the trial of other programs."""

import re
import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtGui import QFontDatabase, QImage, QKeySequence, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QListWidget,
    QListWidgetItem,
    QTextBrowser,
    QTextEdit,
    QWidget,
)

from ...engine.base.translation import tr, tr_n, tr_noop
from ..base import manual
from ..core.actions import BAR, TABLE
from ..core.settings import Settings
from ..keyboard.key_titles import TAP_TITLES, key_title
from ..other_programs.trial import Trial
from ..platform.diagnosis import diagnose, line_of, this_copy
from ..platform.routes import lacking
from ..speech.voice import Voice
from ..widgets import theme
from ..widgets.controls import Hint, Label, button, column, field, row
from ..widgets.textbox import TextBox

_MARGIN = 18  # pixels
_REFIT_MS = 150  # after the last change of width
_ABOUT = {  # a page of the window, and the manual's about it
    "Write": "writing.md",
    "Talk": "talking.md",
    "Compare": "comparing.md",
    "Explore": "tour.md",
    "Generate": "comparing.md",
    "Models": "models.md",
}
_SIZE = 1000, 660  # pixels: it fits a screen of 1280×720
_KEYS_SIZE = 640, 660
_TRIAL_SIZE = 640, 480
_READING_MS = 20  # between pages; by eye
_IN_ENGLISH = tr_noop("The manual is in English.")  # said only in another language
_SECTION = Qt.ItemDataRole.UserRole


class ManualView(QTextBrowser):
    """A page of the manual, with its pictures fitted. A source is as "writing.md#phrases"."""

    def __init__(self, name: str) -> None:
        super().__init__(openExternalLinks=True)
        self.setAccessibleName(name)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)
        self._refit = QTimer(self, singleShot=True, interval=_REFIT_MS)
        self._refit.timeout.connect(self._load_again)
        self._fitted_to = 0
        self._query = ""

    def go_to(self, section: manual.Section) -> None:
        url = QUrl(f"{section.page}#{section.anchor}".removesuffix("#"))
        self.setSource(url, self.document().ResourceType.HtmlResource)

    def show_tables(self, markdown: str) -> None:
        """Show tables of two columns, which line up from one to the next."""
        html = manual.PARSER.render(markdown).replace("<table>", '<table width="100%">')
        html = html.replace("<tr>\n<th>", '<tr>\n<th width="40%">')
        self.setHtml(f"<style>{self._style()}</style>{html}")

    def mark(self, query: str) -> None:
        """Highlight each place where a word of the query begins a word."""
        self._query, marks = query, []
        for word in re.findall(r"\w\w+", query):
            found = QTextCursor(self.document())
            while not (found := self.document().find(word, found)).isNull():
                if not self.document().characterAt(found.selectionStart() - 1).isalnum():
                    mark = QTextEdit.ExtraSelection()
                    mark.cursor = found
                    mark.format.setBackground(theme.tint(self.palette(), 0.35))
                    marks.append(mark)
        self.setExtraSelections(marks)

    def doSetSource(self, name: QUrl | str, kind: object = None) -> None:
        """Load every page as HTML: Qt would read a .md as Markdown, without its anchors."""
        super().doSetSource(name, self.document().ResourceType.HtmlResource)

    def loadResource(self, kind: int, name: QUrl | str) -> str | QImage | None:
        path = QUrl(name).path()
        self._fitted_to = self._room()
        if page := manual.pages().get(path):
            return f"<style>{self._style()}</style>{page.html}"
        image = QImage(str(manual.FOLDER / path))
        if image.isNull():
            return None
        ratio = self.devicePixelRatioF()
        width = round(ratio * min(image.width(), self._fitted_to))
        fitted = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted_to not in (0, self._room()):
            self._refit.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            self._refit.start()

    def _load_again(self) -> None:
        bar = self.verticalScrollBar()
        share = bar.value() / max(1, bar.maximum())
        self.reload()
        self.mark(self._query)
        bar.setValue(round(share * bar.maximum()))

    def _room(self) -> int:
        return max(1, self.viewport().width() - 2 * _MARGIN)

    def _style(self) -> str:
        shade, line = (theme.tint(self.palette(), share).name() for share in (0.08, 0.3))
        return f"""
            h2, h3 {{ margin-top: 24px; }}
            li {{ margin-bottom: 4px; }}
            pre {{ background-color: {shade}; white-space: pre-wrap; }}
            table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; }}
            td, th {{ border: 1px solid {line}; padding: 5px; }}
            th {{ background-color: {shade}; text-align: left; }}
        """


class HelpWindow(QDialog):
    """The manual's window. Its list leads wherever a link does, for those who cannot click."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(*_SIZE)
        self.query = field(tr("Search the manual"), tr("Search the manual"))
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setSpacing(2)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view = ManualView(tr("Manual"))
        self.status = Hint(wrap=False)
        self.back = button(tr("Back"), self.view.backward)
        self.back.setEnabled(False)
        self.everything = button(tr("Contents"), self.query.clear)
        body = row()
        body.addLayout(column(self.query, self.contents), 2)
        body.addWidget(self.view, 5)
        foot = row(self.back, self.everything, self.status, None, button(tr("Close"), self.close))
        self.setLayout(column(body, foot, margin=theme.MARGIN))

        self._listed_page = ""
        QShortcut(QKeySequence.StandardKey.Find, self, self.query.setFocus)
        self.query.textChanged.connect(self._search)
        self.query.returnPressed.connect(self.contents.setFocus)
        self.contents.currentItemChanged.connect(self._go)
        self.view.backwardAvailable.connect(self.back.setEnabled)
        self.view.sourceChanged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self._search()
        self._unread = list(manual.pages().values())
        self._reading = QTimer(self, interval=_READING_MS)
        self._reading.timeout.connect(self._read_a_page)
        self._reading.start()

    def open_at(self, window_page: str) -> None:
        self.show()
        self.activateWindow()
        self.query.clear()
        pages = manual.pages()
        self.view.go_to(pages.get(_ABOUT.get(window_page, ""), pages["writing.md"]).opening)

    def _read_a_page(self) -> None:
        """Parse one more page, so that the first search need not wait for them all."""
        if not (self._unread and self._unread.pop().sections):
            self._reading.stop()

    def _search(self) -> None:
        query = self.query.text().strip()
        self.everything.setVisible(bool(query))
        if not query:
            self.status.setText("" if tr(_IN_ENGLISH) == _IN_ENGLISH else tr(_IN_ENGLISH))
            self._listed_page = ""
            self._follow()
            return
        found = manual.search(query)
        self.status.setText(tr_n("{n:,} part was found.", "{n:,} parts were found.", len(found)))
        self._clear()
        for section in found:
            title = manual.pages()[section.page].title
            self._add(f"{title} ▸ {section.heading}" if section.anchor else title, section)
        self.contents.setCurrentRow(0)
        self.view.mark(query)

    def _follow(self) -> None:
        """Mark the query, or with none list the sections of the page on show."""
        self.view.mark(self.query.text())
        if self.query.text().strip():
            return
        source = self.view.source()
        if source.path() != self._listed_page or not self.contents.count():
            self._listed_page = source.path()
            self._clear()
            for page in manual.pages().values():
                item = self._add(page.title, page.opening)
                item.setFont(theme.scaled(self.font(), 1, bold=page.is_for_users))
                for section in page.sections[1:] if page.name == self._listed_page else ():
                    self._add(f"    {section.heading}", section)
        for item in map(self.contents.item, range(self.contents.count())):
            section = item.data(_SECTION)
            if (section.page, section.anchor) == (source.path(), source.fragment()):
                self.contents.setCurrentItem(item)

    def _clear(self) -> None:
        self.contents.setCurrentRow(-1)  # or each row would become current as the last one goes
        self.contents.clear()

    def _add(self, text: str, section: manual.Section) -> QListWidgetItem:
        item = QListWidgetItem(text, self.contents)
        item.setData(_SECTION, section)
        return item

    def _go(self, item: QListWidgetItem | None) -> None:
        if item:
            section, source = item.data(_SECTION), self.view.source()
            if (section.page, section.anchor) != (source.path(), source.fragment()):
                self.view.go_to(section)


class KeysDialog(QDialog):
    """Help ▸ Keys: every key, as the user's settings and system have it."""

    def __init__(self, parent: QWidget, values: Settings) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keys"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(*_KEYS_SIZE)
        self.view = ManualView(tr("Keys"))
        self.view.show_tables(key_tables(values, sys.platform, _native))
        foot = row(None, button(tr("Close"), self.close))
        self.setLayout(column(self.view, foot, margin=theme.MARGIN))


class TrialDialog(QDialog):
    """Help ▸ Try other programs: `foreword doctor --try`, with a report to copy."""

    def __init__(self, parent: QWidget, voice: Voice) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Try other programs"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(*_TRIAL_SIZE)
        self._voice = voice
        self._trial: Trial | None = None
        self._heading = ""
        about = tr(
            "Foreword opens a small window, types into it, reads it back and speaks. "
            "The report holds none of your text."
        )
        self.status = Label(about, wrap=True)
        self.report = TextBox(tr("Report"), size=1)
        self.report.setReadOnly(True)
        self.report.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.start = button(tr("Start"), self._start)
        self.copy = button(tr("Copy it"), self._copy)
        self.copy.setEnabled(False)
        foot = row(self.start, self.copy, None, button(tr("Close"), self.close))
        self.setLayout(column(self.status, self.report, foot, margin=theme.MARGIN))
        self.start.setFocus()
        self.finished.connect(self._stop)

    def _start(self) -> None:
        self.report.setFocus()  # or it would go to Close, and a second press would end the trial
        self.start.setEnabled(False)
        self.status.setText(tr("Press no key until the small window has closed."))
        found = diagnose()
        self._heading = f"{this_copy()}, {found.desktop}, {tr(found.route or '–')}"
        self._trial = Trial(self._voice, self)
        self._trial.stepped.connect(self._show_steps)
        self._trial.finished.connect(self._conclude)

    def _show_steps(self) -> None:
        steps = self._trial.steps if self._trial else []
        self.report.set_text("\n".join([self._heading, "", *map(line_of, steps)]))

    def _conclude(self) -> None:
        if failed := lacking(self._trial.steps if self._trial else []):
            self.status.setText(tr("This step failed: {step}.", step=failed[0].name))
        else:
            self.status.setText(tr("Foreword can write in other programs here."))
        for each in self.start, self.copy:
            each.setEnabled(True)
        self.copy.setFocus()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.report.text())

    def _stop(self) -> None:
        if self._trial:
            self._trial.stop()


def key_tables(values: Settings, platform: str, spell: Callable[[str], str] = str) -> str:
    """Return a Markdown table of keys for each group of actions that has any."""
    lines = []
    for group, actions in TABLE.items():
        if keyed := [action for action in actions if action and action.keys]:
            lines += ["", f"## {tr(group)}", "", f"| {tr('Key')} | {tr('Does')} |", "|---|---|"]
        for action in keyed:
            if not (keys := action.keys_for(values, platform)):
                continue
            if keys[0] in TAP_TITLES:
                keys = [", ".join(map(key_title, keys))]
            elif group != BAR or platform != "darwin":  # Qt would show the bar's Ctrl as ⌘
                keys = list(map(spell, keys))
            is_run = "{n}" in action.keys and len(keys) > 2
            shown = f"{keys[0]} … {keys[-1]}" if is_run else f" {tr('or')} ".join(keys)
            lines.append(f"| {shown} | {tr(action.title).removesuffix('…')} |")
    return "\n".join([*lines, ""]).replace("&", "")


def _native(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
