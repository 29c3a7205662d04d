"""What a held switch does, whose keys are switches, and how a scan's steps are shown."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from foreword.app.access.switch import Hold, Repeats, Switch, hold_of
from foreword.app.core.settings import Settings
from foreword.app.shell.welcome.flow import Welcome
from foreword.app.speech.player import Player
from foreword.app.talk.bottom_row import TalkView
from foreword.app.widgets import theme
from tests.app.access.hands import Hands


@pytest.mark.parametrize(
    ("values", "seconds", "meaning"),
    [
        (Settings(), 3.9, Hold.PRESS),
        (Settings(), 4, Hold.ALARM),
        (Settings(back_ms=2000), 1.9, Hold.PRESS),
        (Settings(back_ms=2000), 3.9, Hold.BACK),
        (Settings(back_ms=5000), 6.9, Hold.BACK),
        (Settings(back_ms=2000, alarm_ms=0), 60, Hold.BACK),
    ],
)
def test_the_length_of_a_press_says_what_it_means(values, seconds, meaning):
    assert hold_of(seconds, values) is meaning


def test_a_hold_is_timed_though_it_came_too_soon_or_a_window_opened():
    switch = Switch(hold=0, ignore=3)
    switch.down(0)
    switch.up(0.1)
    switch.down(1)
    assert switch.held_for(5) == 4
    switch.doubt()
    assert switch.held_for(6) == 0
    switch.repeat()
    assert (switch.held_for(6), switch.up(6)) == (5, False)


def test_a_doubtful_hold_goes_on_only_while_the_system_says_so():
    switch = Switch(hold=0, ignore=0)
    switch.is_held = iter([True, False, True]).__next__
    switch.down(0)
    switch.doubt()
    assert [switch.held_for(now) for now in (1, 2, 9)] == [1, 0, 0]


def test_a_press_at_the_instant_of_a_release_is_a_repeat():
    repeats, found = Repeats(), []
    for kind, ms in (
        ("Press", 10),
        ("Release", 700),
        ("Press", 700),
        ("Release", 720),
        ("Press", 900),
    ):
        event = QKeyEvent(QEvent.Type[f"Key{kind}"], Qt.Key.Key_Space, Qt.KeyboardModifier(0))
        event.setTimestamp(ms)
        found.append(repeats.is_repeat(event))
    assert found[::2] == [False, True, False]


def test_a_hold_says_what_it_will_do_and_undoes_one_key_when_it_ends(qtbot, window):
    hands = Hands(qtbot, window.session, "step")
    window.session.settings.change(back_ms=1000)
    hands.press("h", "i")
    hands.wait(0.3)
    qtbot.keyPress(hands.focus, hands.key)
    hands.wait(1.1)
    assert (hands.way_back, window.write.editor.text()) == ("Let go to go back.", "Hi")
    hands.wait(1)
    assert hands.way_back == "Let go to go back. Keep holding for the alarm."
    qtbot.keyRelease(hands.focus, hands.key)
    hands.wait(0)
    assert (hands.way_back, window.write.editor.text()) == ("", "H")


def test_a_partner_types_with_the_keys_that_are_the_switches(qtbot, window):
    hands, talk = Hands(qtbot, window.session, "step"), window.talk
    window.show_page(talk)
    talk.toggle_view(TalkView.HEARD)
    for letter in "Do you want  tea?":
        qtbot.keyClicks(hands.focus, letter)
        hands.wait(1.5)
    assert talk.editors.answer.text() == "Do you want  tea?"
    hands.switch(Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: talk.panel.controller.heard == "Do you want tea?")
    assert not talk.panel.is_by_real_keys
    hands.press("y")  # the switches are the user's again at once
    assert talk.editor.text() == "Y"


def test_the_first_stop_is_longer_and_each_step_ticks_in_the_chosen_colour(
    qtbot, window, monkeypatch
):
    ticks = []
    monkeypatch.setattr(Player, "begin", lambda *_: True)
    monkeypatch.setattr(Player, "append", lambda _, sound: ticks.append(sound))
    window.show_page(window.generate)
    window.session.settings.change(first_stop_ms=1000, scan_tick=True, light_colour="green")
    hands = Hands(qtbot, window.session, "scan")
    hands.wait(0)
    hands.wait(2.4)
    assert ticks == []
    hands.wait(0.2)
    hands.wait(1)
    assert len(ticks) == 2
    tile = window.session.voice.alarm.tiles_in(window)[0]
    tile.show_attention(True)
    assert tile.grab().toImage().pixelColor(2, 30).name() == theme.LIGHTS["green"][0]


def test_a_double_press_chooses_nothing_on_a_screen_that_the_first_has_opened(qtbot, window):
    hands = Hands(qtbot, window.session, "scan")
    window.show_welcome()
    window.findChild(Welcome).ask_goal()
    hands.press("Speaking")
    hands.switch()  # a fifth of a second later
    hands.wait(0)
    assert (hands.lit, window.session.values.autocorrect) == (["Correct my slips"], False)
    hands.press("Correct my slips")
    assert window.session.values.autocorrect
