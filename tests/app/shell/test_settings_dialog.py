from dataclasses import fields

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollArea

from foreword.app.core.settings import Settings
from foreword.app.core.translations import QtCatalogue
from foreword.app.shell.settings_dialog import SettingsDialog
from foreword.engine.base import translation
from tests.app.access.hands import Hands


@pytest.fixture
def dialog(qtbot, window):
    window.open_settings()
    qtbot.waitUntil((opened := window.findChild(SettingsDialog)).isActiveWindow)
    return opened


def shown(dialog):
    return [name for name, control in dialog.controls.items() if control.isVisibleTo(dialog)]


def test_each_setting_is_in_one_section(dialog):
    seen = []
    for index in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(index)
        seen += shown(dialog)
    assert seen == [each.name for each in fields(Settings) if "shown" in each.metadata]


def test_search_finds_labels_choices_and_sections_in_both_languages(window):
    translation.install(QtCatalogue("de"))
    try:
        dialog = SettingsDialog(window, window.session)
        for query, names in {
            "DARK": ["theme"],
            "dunkel": ["theme"],
            "key size": ["key_size"],
            "franzosisch": ["language", "second_language", "layout"],
            "spelling": ["autocorrect", "mend_spelling", "proofreading"],
            "autocorrect": ["autocorrect"],
            "zorvik": [],
        }.items():
            dialog.search.setText(query)
            assert shown(dialog) == names
    finally:
        translation.install(translation.ENGLISH)


def test_a_keyboard_searches_changes_and_leaves(qtbot, dialog, window):
    qtbot.keyClicks(QApplication.focusWidget(), "slips")
    assert dialog.outcome.text() == "1 setting found"
    for key in Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Escape:
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert window.session.values.autocorrect
    assert (dialog.isVisible(), shown(dialog)[0]) == (True, "suggestions")


@pytest.mark.parametrize("way_in", ["dwell", "step"])
def test_a_dwell_and_switches_search(qtbot, window, way_in):
    hands = Hands(qtbot, window.session)
    window.session.settings.change(way_in=way_in)
    hands.press("Settings", "Search the settings", "s", "l", "u", "Done")
    hands.press("Leave out slurs and obscenities, but for my own")
    assert not window.session.values.polite


def test_it_follows_a_change_made_elsewhere_and_the_wheel_makes_none(dialog, window):
    window.session.settings.change(suggestions=7, phrases=False, font="Zorvik")
    spin, still = dialog.controls["suggestions"], QPoint()
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QWheelEvent(
        still, still, still, QPoint(0, 120), *keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(spin, turn)
    assert (spin.value(), dialog.controls["phrases"].isChecked()) == (7, False)
    dialog.search.setText("font")
    assert dialog.controls["font"].currentText() == "Zorvik"


def test_no_section_scrolls_sideways_in_german_at_twice_the_size(window):
    window.session.settings.change(zoom=200)
    translation.install(QtCatalogue("de"))
    try:
        (dialog := SettingsDialog(window, window.session)).show()
        dialog.resize(1180, 660)
        for index in range(dialog.tabs.count()):
            dialog.tabs.setCurrentIndex(index)
            for _ in range(3):  # a change of size reaches one more layout each time
                QApplication.processEvents()
            assert not dialog.findChild(QScrollArea).horizontalScrollBar().maximum()
        assert dialog.size().toTuple() == (1180, 660)
    finally:
        translation.install(translation.ENGLISH)


def test_tab_reaches_the_settings_then_close_and_cancel_last(qtbot, dialog):
    reached = []
    while not reached or not dialog.search.hasFocus():
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.append(QApplication.focusWidget())
    assert reached[:-3] == [dialog.tabs, *(dialog.controls[name] for name in shown(dialog))]
    assert [each.text() for each in reached[-3:-1]] == ["Close", "Cancel"]


def test_tab_goes_down_the_results_of_a_search_begun_at_once(qtbot, window):
    dialog = SettingsDialog(window, window.session)
    dialog.search.setText("s")
    dialog.open()
    qtbot.waitUntil(dialog.isActiveWindow)
    reached = []
    while not reached or not dialog.search.hasFocus():
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.append(QApplication.focusWidget())
    controls = [
        dialog.controls[name] for name in shown(dialog) if dialog.controls[name].isEnabled()
    ]
    assert len(controls) > 20
    assert [each for each in reached if each in controls] == controls
    assert [each.text() for each in reached[-3:-1]] == ["Close", "Cancel"]
