"""The Settings dialog, made from the declarations in core/settings.py. A change is instant."""

from collections.abc import Mapping
from dataclasses import fields
from functools import partial
from typing import Any

from PySide6.QtCore import QCollator, Qt, QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.text.languages import LANGUAGES
from ..core.settings import ACCESS, KEYS, READING, SPEECH, SWITCHES, TABS, WORDS, Settings, Shown
from ..personal.my_words import set_keeping
from ..session import Session
from ..speech.dialog import VoiceDialog
from ..widgets import theme
from ..widgets.controls import Hint, Label, button, column, heading, labelled, row
from ..widgets.dialog import choices, dialog_column, form

_SECONDS = 30  # by eye
_STEPS = 12  # at a slow pace it waits this many steps of a scan instead; by eye
_LONG_HOLD_MS, _LONG_DWELL_MS = 500, 2500  # by eye: not everyone can keep still for longer
_MOST_OF_SCREEN = 0.92  # which leaves room for a title bar
_NOTES = {
    WORDS: tr_noop(
        "With a second language, suggestions follow the one that you are writing. Scripts without "
        "spaces, such as Chinese, Japanese and Thai, are not supported."
    ),
    KEYS: tr_noop(
        "The window changes its language when Foreword is next started. The translations were "
        "made by an AI model, and may have mistakes."
    ),
    ACCESS: tr_noop(
        "A scan lights groups, then rows, then keys. To leave a wrong one, select when “Back” "
        "shows. For a switch that is not listed, or to practise, choose Help ▸ Welcome."
    ),
}


class WayInTrial(QDialog):
    """A trial of a new way in, which is taken back unless a button is pressed in time."""

    def __init__(self, parent: QWidget, step_ms: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Foreword")
        self._left = max(_SECONDS, _STEPS * step_ms // 1000)
        self._countdown = Label(wrap=True)
        # Going back comes first, for two switches of which only the one that selects works.
        buttons = row(
            None, button(tr("Go back"), self.reject), button(tr("Keep this way"), self.accept)
        )
        question = heading(tr("Can you press keys in this way?"))
        self.setLayout(dialog_column(question, self._countdown, buttons))
        self.timer = QTimer(self, interval=1000)
        self.timer.timeout.connect(self._count)
        self.timer.start()
        self._show_time()

    def _count(self) -> None:
        self._left -= 1
        self._show_time()
        if not self._left:
            self.reject()

    def _show_time(self) -> None:
        self._countdown.setText(
            tr_n(
                "If you do nothing, the old way comes back in {n:,} second.",
                "If you do nothing, the old way comes back in {n:,} seconds.",
                self._left,
            )
        )


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session = session
        self.controls: dict[str, Any] = {}
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.tabBar().setAccessibleName(tr("Kinds of setting"))
        for title in TABS:
            self.tabs.addTab(self._tab(title), tr(title))
        self.tabs.currentChanged.connect(self._list_fonts)
        buttons = row(None, button(tr("Close"), self.close))
        self.setLayout(dialog_column(self.tabs, buttons))
        # Qt would keep it to two thirds of the screen, and squeeze its rows.
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * _MOST_OF_SCREEN))

    def _tab(self, title: str) -> QWidget:
        rows = form()
        tab = QWidget()
        rows.setVerticalSpacing(6)
        for setting in fields(Settings):
            shown = setting.metadata.get("shown")
            if shown and shown.tab == title:
                control = self.controls[setting.name] = self._control(setting.name, shown)
                if isinstance(control, QCheckBox):
                    rows.addRow(control)
                else:
                    rows.addRow(labelled(tr(shown.label), control), control)
        voices = button(tr("Choose the voice…"), self._choose_voice)
        more = row(voices, None) if title == SPEECH else Hint(tr(_NOTES.get(title, "")))
        tab.setLayout(column(rows, more, None, margin=theme.MARGIN))
        return tab

    def _control(self, name: str, shown: Shown) -> QWidget:
        value = getattr(self._session.values, name)

        def change(new: object) -> None:
            if name == "keep_sentences":
                set_keeping(self, self._session.adaptation, bool(new))
                return
            before = self._session.values
            self._session.settings.change(**{name: new})
            if _may_lock_out(before, self._session.values):
                trial = WayInTrial(self, before.scan_ms)
                trial.rejected.connect(partial(self._put_back, name, getattr(before, name)))
                trial.open()

        if shown.choices:
            box = choices(_in_order(shown.choices), value)
            if shown.choices is SWITCHES and value not in SWITCHES:
                box.addItem(value, value)
                box.setCurrentText(value)
            box.activated.connect(lambda: change(box.currentData()))
            return box
        if isinstance(value, bool):
            check = QCheckBox(tr(shown.label))
            check.setChecked(value)
            check.toggled.connect(change)
            return check
        least, most, step = shown.span
        spin = QSpinBox(minimum=least, maximum=most, singleStep=step, suffix=tr(shown.unit))
        spin.setValue(value)
        spin.setKeyboardTracking(False)
        spin.valueChanged.connect(change)
        return spin

    def _put_back(self, name: str, value: str | int) -> None:
        self._session.settings.change(**{name: value})
        control = self.controls[name]
        if isinstance(control, QComboBox):
            control.setCurrentIndex(control.findData(value))
        else:
            control.setValue(value)

    def _list_fonts(self, tab: int) -> None:
        box: QComboBox = self.controls["font"]
        if TABS[tab] == READING and box.count() == 1:
            for family in QFontDatabase.families():
                if not QFontDatabase.isPrivateFamily(family):
                    box.addItem(family, family)
            box.setCurrentIndex(max(0, box.findData(self._session.values.font)))

    def _choose_voice(self) -> None:
        dialog = VoiceDialog(self, self._session.voice)
        dialog.rate.valueChanged.connect(self.controls["speech_rate"].setValue)
        dialog.open()


def _may_lock_out(before: Settings, after: Settings) -> bool:
    """Return True if the change may leave someone who cannot click unable to undo it."""
    if before.way_in == "pointer":
        return False
    if before.way_in == "dwell":
        return after.way_in != "dwell" or after.dwell_ms > max(before.dwell_ms, _LONG_DWELL_MS)
    keys = [(values.way_in, values.switch, values.step_switch) for values in (before, after)]
    return keys[0] != keys[1] or after.hold_ms > max(before.hold_ms, _LONG_HOLD_MS)


def _in_order(titles: Mapping[str, str]) -> dict[str, str]:
    """Sort a list of languages by their translated names. Other lists keep their order."""
    if not titles.keys() >= LANGUAGES.keys():
        return dict(titles)
    collator = QCollator()
    first = [key for key in titles if key not in LANGUAGES]
    rest = sorted(LANGUAGES, key=lambda code: collator.sortKey(tr(titles[code])))
    return {key: titles[key] for key in [*first, *rest]}
