"""The alarm is raised from anywhere, by a hold or from the corner, and only the user ends it."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from foreword.app.access.alarm import AlarmTile
from foreword.app.access.controls import click
from foreword.app.shell.settings_dialog import SettingsDialog
from foreword.app.speech import siren
from foreword.app.speech.player import Player
from tests.app.access.hands import Hands


@pytest.fixture
def alarm(window, monkeypatch):
    monkeypatch.setattr(Player, "begin", lambda *_: True)
    return window.session.voice.alarm


def everywhere(window):
    """Put the window in each of the states that could stand between someone and the alarm."""
    for page in window.talk, window.explore, window.write:
        window.show_page(page)
        yield page.title
    window.session.access.toggle_pause()
    yield "paused"
    window.session.access.toggle_pause()
    menu = QMenu(window)
    menu.addAction("An entry that would lie over the corner")
    menu.popup(window.mapToGlobal(window.rect().bottomRight() - QPoint(150, 50)))
    yield "a menu"
    menu.close()
    dialog = QDialog(window, modal=True)
    dialog.setGeometry(window.geometry())
    dialog.show()
    yield "a dialog as large as the window"
    dialog.close()


def place_of(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def test_a_hold_raises_it_within_five_seconds_from_anywhere(qtbot, window, alarm):
    hands = Hands(qtbot, window.session, "scan")
    window.session.settings.change(back_ms=2000)
    window.write.editor.type("a")
    for where in everywhere(window):
        was = hands.access.front, hands.access.paused
        qtbot.keyPress(hands.focus, hands.key)
        hands.wait(3.9, 2)
        assert not alarm.is_ringing, where
        hands.wait(0.2)
        assert alarm.is_ringing, where
        alarm.stop()
        hands.wait(5)  # a switch that is stuck does not undo Stop
        qtbot.keyRelease(hands.focus, hands.key)
        hands.wait(0)
        assert (alarm.is_ringing, hands.access.front, hands.access.paused) == (False, *was), where
    assert window.write.editor.text() == "a"


def test_a_rest_in_the_corner_raises_and_stops_it_from_anywhere(qtbot, window, alarm):
    hands = Hands(qtbot, window.session, "dwell")
    for where in everywhere(window):
        hands.wait(0.1, 3)
        corner = place_of(window).bottomRight() - QPoint(60, 45)
        assert isinstance(QApplication.widgetAt(corner), AlarmTile), where
        for seconds, rings in (1.1, True), (2, True), (3.1, False):  # a look back does not stop it
            hands.rest_on(corner, seconds)
            hands.wait(0)
            assert alarm.is_ringing == rings, where


def test_a_double_click_does_not_stop_it(qtbot, window, alarm):
    window.show_page(window.talk)
    tile = window.talk.bottom.alarm
    click(tile, tile.rect().center(), twice=True)
    assert alarm.is_ringing


def test_a_switch_that_clicks_is_not_lost_behind_a_dialog(qtbot, window, alarm):
    window.session.settings.change(switch="mouse1")
    hands, dialog = Hands(qtbot, window.session, "scan"), QDialog(window, modal=True)
    dialog.show()
    qtbot.waitUntil(dialog.isActiveWindow)
    for x in range(5):  # someone is moving the mouse
        QCursor.setPos(outside := window.mapToGlobal(QPoint(x, 0)))
        hands.wait(1, 2)
        assert QCursor.pos() == outside
    hands.wait(2)
    assert dialog.geometry().contains(QCursor.pos())
    dialog.close()


def test_a_dialog_is_paused_and_closed_from_the_corner(qtbot, window):
    hands = Hands(qtbot, window.session, "dwell")
    window.open_settings()
    dialog = window.findChild(SettingsDialog)
    assert not hands.target("Alarm").rect().intersects(dialog.frameGeometry())
    hands.press("Pause", "Offer whole phrases")
    assert (hands.access.paused, window.session.values.phrases) == (True, True)
    hands.press("Resume")
    hands.rest_on(hands.target("Pause").rect().center() + QPoint(160, 0))
    assert hands.access.front is window


def test_the_floating_keyboard_has_it_too(qtbot, open_windows, monkeypatch):
    monkeypatch.setattr(Player, "begin", lambda *_: True)
    coordinator = open_windows()
    hands = Hands(qtbot, coordinator.session, "dwell")
    floating = coordinator.open_floating()
    hands.wait(0.1, 3)
    hands.rest_on(place_of(floating).bottomRight() - QPoint(60, 45))
    assert coordinator.session.voice.alarm.is_ringing


def test_only_stop_or_its_own_tile_ends_it(qtbot, window, alarm, spoken):
    assert alarm.tiles_in(window) == []  # someone who clicks has it on Talk alone
    alarm.ring()
    window.session.voice.say("Help")
    window.session.voice.cancel()
    window.session.set_private(True)
    assert (alarm.is_ringing, spoken) == (True, ["Help"])
    qtbot.waitUntil(lambda: len(alarm.tiles_in(window)) == 1)
    qtbot.mouseClick(alarm.tiles_in(window)[0], Qt.MouseButton.LeftButton)
    assert (alarm.is_ringing, window.contentsMargins().bottom()) == (False, 0)
    alarm.ring()
    window.write.panel.perform("stop")
    assert not alarm.is_ringing


def test_it_goes_on_when_the_headphones_fail_and_waits_for_a_loudspeaker(
    qtbot, window, monkeypatch
):
    session, working, played = window.session, {"headphones", ""}, []

    def begin(player, rate, device):
        played.append(device)
        if device not in working:
            player.failed.emit("No sound.")
        return device in working

    monkeypatch.setattr(Player, "begin", begin)
    session.settings.change(sound_device="headphones")
    alarm = session.voice.alarm
    alarm.ring()
    alarm.findChild(Player).failed.emit("Cut off.")
    assert (alarm.is_ringing, played) == (True, ["headphones", ""])
    alarm.stop()
    working.clear()
    alarm.ring()
    assert "No sound." in window.notice.label.text()
    played.clear()
    working.add("")
    qtbot.waitUntil(lambda: played == ["headphones", ""])
    assert alarm.is_ringing


def test_it_is_loud_and_low():
    sound = siren.call()
    note = sound[: siren.RATE // 4]
    assert np.abs(sound).max() <= 1
    assert np.sqrt(np.mean(note**2)) > 0.6
    assert np.abs(np.fft.rfft(note)).argmax() * 4 == pytest.approx(520, abs=4)


def test_a_resting_pointer_has_it_and_a_way_back_while_the_window_is_minimised(
    qtbot, window, alarm
):
    hands = Hands(qtbot, window.session, "dwell")
    hands.wait(2, 2)
    assert hands.access.beacon.tiles is None
    window.showMinimized()
    hands.access.toggle_pause()
    hands.wait(2, 2)
    corner = window.screen().availableGeometry().bottomRight()
    hands.rest_on(corner - QPoint(60, 30))
    hands.wait(0)
    assert alarm.is_ringing
    hands.rest_on(corner - QPoint(220, 30))
    hands.wait(0, 2)
    assert (window.isMinimized(), hands.access.beacon.tiles) == (False, None)


def test_main_window_brings_back_one_that_is_minimised(open_windows):
    coordinator = open_windows()
    coordinator.open_main().showMinimized()
    coordinator.open_floating().window_wanted.emit()
    assert (coordinator.main.isMinimized(), coordinator.floating) == (False, None)
