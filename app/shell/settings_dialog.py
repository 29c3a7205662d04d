"""The Settings dialog, made from the declarations in core/settings.py."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property, partial
from typing import Any

from PySide6.QtCore import QCollator, QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QDialog, QFrame, QScrollArea, QSpinBox, QWidget

from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.text.languages import LANGUAGES
from ..core import settings
from ..core.settings import SECTIONS, SUGGESTIONS, Settings, Shown
from ..other_programs.setting_rows import ProgramRows
from ..personal.kept_sentences import set_keeping
from ..session import Session
from ..speech.dialog import VoiceDialog
from ..widgets import theme
from ..widgets.announcement import announce
from ..widgets.controls import Hint, button, careful, column, field, row
from ..widgets.dialog import choices
from ..widgets.setting_row import LabelledRow, Section, SettingRow
from ..widgets.side_tabs import SideTabs
from ..widgets.toggle import Toggle
from .way_in_trial import WayInTrial, may_lock_out

_SIZE = QSize(880, 600)  # before the zoom; by eye
_MOST_OF_SCREEN = 0.92  # which leaves room for a title bar
_FONT_LETTERS = 20  # of a font's name that its list has room for
_BETWEEN_SECTIONS_MS = 20  # time to paint, and to take a key
_TO_RESULTS = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down
_CHOOSE_VOICE = tr_noop("Choose the voice…")
_NOTES = {
    settings.SPELLING: (
        tr_noop("“teh” becomes “the” when the word ends. Backspace puts back what you typed."),
    ),
    settings.LANGUAGE: (
        tr_noop(
            "With a second language, suggestions follow the one that you are writing. Scripts "
            "without spaces, such as Chinese, Japanese and Thai, are not supported."
        ),
        tr_noop(
            "The window changes its language when Foreword is next started. The translations were "
            "made by an AI model, and may have mistakes."
        ),
    ),
    settings.LEARNING: (
        tr_noop(
            "In other programs, Foreword learns only in fields that are known to hold no password."
        ),
        tr_noop("It all stays on this computer. Read or delete it in Personal ▸ My words."),
    ),
    settings.DWELL: (tr_noop("To turn this on, choose it under Keyboard ▸ Press keys by."),),
    settings.SWITCHING: (
        tr_noop("To turn this on, choose it under Keyboard ▸ Press keys by."),
        tr_noop(
            "A scan lights groups, then rows, then keys. To leave a wrong one, select when “Back” "
            "shows. For a switch that is not listed, or to practise, choose Help ▸ Welcome."
        ),
    ),
}
_CONSENTS = "learn", "learn_elsewhere", "keep_sentences", "bar", "bar_in_terminals"
_ALSO_CALLED = {  # what people search for, where a label has other words
    "autocorrect": tr_noop("Autocorrect"),
    "proofreading": tr_noop("Spell check"),
    "theme": tr_noop("Theme"),
    "ignore_ms": tr_noop("My hands shake"),
    "draw_words": tr_noop("Swipe"),
    "dwell_ms": tr_noop("Speed"),
    "scan_ms": tr_noop("Speed"),
    "speech_rate": tr_noop("Speed"),
}


class SettingsDialog(QDialog):
    """The Settings dialog. It shows one section, or all the rows that a search finds.

    A change is instant, and Cancel takes back all that were made since it opened.
    """

    def __init__(
        self, parent: QWidget | None, session: Session, section: str = SUGGESTIONS
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self._controls: dict[str, Any] = {}
        self._sections: list[Section] = []  # those built so far, which are the first ones
        self.found: list[SettingRow] = []  # the rows on show
        self.search = field(tr("Search the settings"), tr("Search"))
        self.tabs = SideTabs(tr("Kinds of setting"), {tr(t): s for t, s in SECTIONS.items()})
        self.outcome = Hint()
        self._before: dict[str, object] = {}  # each changed setting's first value
        self._ticked: dict[Toggle, bool] = {}  # likewise, of those that change the desktop
        self._lay_out()

        self.tabs.setCurrentIndex(list(SECTIONS).index(section))
        self.tabs.currentChanged.connect(self._show_section)
        self.tabs.tabBarClicked.connect(self.search.clear)
        self.search.textChanged.connect(self._show_rows)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)
        session.settings.changed.connect(self._show_values)
        self._show_rows()
        self.search.setFocus()
        self._building = QTimer(self, interval=_BETWEEN_SECTIONS_MS)  # ready for a search
        self._building.timeout.connect(self._build_next)
        self._building.start()

    @property
    def controls(self) -> dict[str, Any]:
        """Each setting's control, by its name."""
        self._build(len(SECTIONS))
        return self._controls

    @cached_property
    def programs(self) -> ProgramRows:
        programs = ProgramRows(self._session.settings)
        toggles = (toggle for each in programs.rows for toggle in each.findChildren(Toggle))
        self._ticked = {careful(each): each.isChecked() for each in toggles}
        return programs

    def sizeHint(self) -> QSize:
        return (_SIZE * theme.px(1)).boundedTo(self.screen().availableSize() * _MOST_OF_SCREEN)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TO_RESULTS and self.search.hasFocus():
            controls = (each for found in self.found for each in found.findChildren(QWidget))
            can_focus = (each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus)
            next(can_focus, self.search).setFocus(Qt.FocusReason.TabFocusReason)
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
            self.search.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        sheet = QWidget()
        self._sheet = column(None)
        sheet.setLayout(self._sheet)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(sheet)
        self.search.setMaximumWidth(self.tabs.sizeHint().width())
        close, cancel = button(tr("Close"), self.close), button(tr("Cancel"), self._cancel)
        foot = row(self.outcome, close)
        foot.setStretch(0, 1)
        apart = row(cancel, None)  # far from Close, for a shaky aim
        whole = row(column(self.search, self.tabs, None, apart), column(self._scroll, foot))
        whole.setSpacing(theme.MARGIN)
        whole.setStretch(1, 1)
        self.setLayout(column(whole, margin=theme.MARGIN))
        self._last_stops = close, cancel
        self.resize(self.sizeHint())  # Qt would keep it to two thirds of the screen

    def _build(self, count: int) -> None:
        """Build the first so many sections. All at once would hold up the dialog's opening."""
        for title in list(SECTIONS)[len(self._sections) : count]:
            self._sections.append(self._section(title))
            self._sheet.insertWidget(len(self._sections) - 1, self._sections[-1])
            for stop in self._last_stops:  # Qt has put the new controls after them
                self.setTabOrder(self._last_focusable(), stop)
            self._show_values()

    def _build_next(self) -> None:
        self._build(len(self._sections) + 1)
        if len(self._sections) == len(SECTIONS):
            self._building.stop()

    def _last_focusable(self) -> QWidget:
        widget = self.previousInFocusChain()
        while widget and not widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            widget = widget.previousInFocusChain()
        return widget or self

    def _section(self, title: str) -> Section:
        declared = ((each.name, each.metadata.get("shown")) for each in fields(Settings))
        rows = [self._row(name, how) for name, how in declared if how and how.section == title]
        if title == settings.OTHER_PROGRAMS:
            rows += self.programs.rows
        elif title == settings.SPEECH:
            voices = button(tr(_CHOOSE_VOICE), self._choose_voice)
            rows.insert(0, SettingRow([_CHOOSE_VOICE], row(voices, None)))
        return Section(title, rows, _NOTES.get(title, ()))

    def _row(self, name: str, shown: Shown) -> SettingRow:
        change = partial(self._change, name)
        also = [_ALSO_CALLED[name]] if name in _ALSO_CALLED else []
        if shown.choices:
            box = self._controls[name] = choices(_in_order(shown.choices))
            box.activated.connect(lambda: change(box.currentData()))
            if name == "font":
                policy = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
                box.setSizeAdjustPolicy(policy)
                box.setMinimumContentsLength(_FONT_LETTERS)
            return LabelledRow(shown.label, box, [*shown.choices.values(), *also])
        if isinstance(getattr(Settings, name), bool):
            toggle = self._controls[name] = Toggle(tr(shown.label))
            toggle.toggled.connect(change)
            if name in _CONSENTS:
                careful(toggle)
            return SettingRow([shown.label, *also], toggle)
        least, most, step = shown.span
        spin = QSpinBox(minimum=least, maximum=most, singleStep=step, suffix=tr(shown.unit))
        spin.setKeyboardTracking(False)
        spin.valueChanged.connect(change)
        self._controls[name] = spin
        return LabelledRow(shown.label, spin, also)

    def _change(self, name: str, value: object) -> None:
        self._before.setdefault(name, getattr(self._session.values, name))
        if name == "keep_sentences":
            set_keeping(self, self._session.adaptation, bool(value))
            return
        before, change = self._session.values, self._session.settings.change
        change(**{name: value})
        if may_lock_out(before, self._session.values):
            trial = WayInTrial(self, before.scan_ms)
            trial.rejected.connect(partial(change, **{name: getattr(before, name)}))
            trial.open()

    def _cancel(self) -> None:
        self._session.settings.change(**self._before)
        for toggle, was_on in self._ticked.items():
            if toggle.isChecked() != was_on:
                toggle.click()
        self.close()

    def _show_values(self) -> None:
        for name, control in self._controls.items():
            value = getattr(self._session.values, name)
            with QSignalBlocker(control):
                if isinstance(control, QComboBox):
                    if control.findData(value) < 0:  # a font, or a switch that is not listed
                        control.addItem(value, value)
                    control.setCurrentIndex(control.findData(value))
                elif isinstance(control, Toggle):
                    control.setChecked(value)
                elif control.value() != value:
                    control.setValue(value)

    def _begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _show_section(self) -> None:
        self.search.clear()
        self._show_rows()

    def _show_rows(self) -> None:
        query, self.found = self.search.text().strip(), []
        self._build(len(SECTIONS) if query else self.tabs.currentIndex() + 1)
        for index, section in enumerate(self._sections):
            if query or index == self.tabs.currentIndex():
                self.found += section.show_matches(query)
            else:
                section.hide()
        self.tabs.mark_current(not query)
        self._scroll.verticalScrollBar().setValue(0)
        if "font" in self._controls and self._controls["font"].isVisibleTo(self):
            self._list_fonts()
        self.outcome.setText(_outcome(len(self.found)) if query else "")
        if query:
            announce(self.search, self.outcome.text())

    def _list_fonts(self) -> None:
        box: QComboBox = self._controls["font"]
        if not box.property("listed"):
            box.setProperty("listed", True)
            box.removeItem(1)  # the one in use, which takes its place among the others
            for family in QFontDatabase.families():
                if not QFontDatabase.isPrivateFamily(family):
                    box.addItem(family, family)
            self._show_values()

    def _choose_voice(self) -> None:
        VoiceDialog(self, self._session.voice).open()


def _outcome(count: int) -> str:
    if not count:
        return tr("No setting has those words. Try fewer letters.")
    return tr_n("{n:,} setting found", "{n:,} settings found", count)


def _in_order(titles: Mapping[str, str]) -> dict[str, str]:
    """Sort a list of languages by their translated names. Other lists keep their order."""
    if not titles.keys() >= LANGUAGES.keys():
        return dict(titles)
    collator = QCollator()
    first = [key for key in titles if key not in LANGUAGES]
    rest = sorted(LANGUAGES, key=lambda code: collator.sortKey(tr(titles[code])))
    return {key: titles[key] for key in [*first, *rest]}
