import json
import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from foreword.app.core.settings import Settings
from foreword.app.core.settings_file import SettingsFile
from foreword.app.documents.bounce import bounce_ms
from foreword.app.shell.start import is_first_start
from foreword.app.shell.welcome.flow import Welcome
from foreword.app.shell.welcome.questions import Goal, questions_for
from foreword.app.shell.welcome.way_in import SwitchDetector
from foreword.app.widgets.banner import Strip
from tests.app.access.hands import Hands

Key = Qt.Key


@pytest.fixture
def hands(qtbot, window):
    return Hands(qtbot, window.session)


@pytest.fixture
def welcome(hands, window):
    window.show_welcome()
    return window.findChild(Welcome)


def stored():
    settings = SettingsFile()
    settings.read()
    return settings.values


@pytest.mark.parametrize(
    ("settings", "is_shown"),
    [(None, True), ({"welcomed": True}, False), ({"welcomed": True, "setting_up": True}, True)],
)
def test_it_is_for_newcomers_alone(home, open_windows, settings, is_shown):
    if settings:
        home.mkdir()
        (home / "settings.json").write_text(json.dumps({"version": 1, **settings}))
    assert is_first_start(open_windows().session) == is_shown


@pytest.mark.parametrize("text", ["Dear", "Ooh", " I a", "11 a"])
def test_typing_is_not_taken_for_a_switch(text):
    detector = SwitchDetector()
    for letter in text:
        detector.hear(letter.upper(), letter)
        assert detector.presses_left
    assert (detector.is_typing, "".join(detector.typed)) == (True, text.lstrip())


def test_someone_who_just_types_loses_no_letter(qtbot, hands, welcome, window):
    for letter in "Dear Ann":
        qtbot.keyClicks(hands.focus, letter)
    assert (window.write.editor.text(), window.write.isVisible()) == ("Dear Ann", True)
    assert (stored().way_in, stored().setting_up) == ("pointer", False)


def test_escape_skips_it_even_after_a_key_was_taken_for_a_switch(qtbot, hands, welcome, window):
    for key in Key.Key_Return, Key.Key_Return, Key.Key_Return:
        hands.switch(key)
    assert stored().way_in == "scan"
    hands.switch(Key.Key_Escape)
    assert window.write.editor.hasFocus()
    assert (stored().way_in, stored().key_layout, window.write.editor.text()) == (
        "pointer",
        "english",
        "",
    )


def test_a_keyboard_answers_it_with_tab_and_enter(hands, welcome, window):
    for key in Key.Key_Tab, Key.Key_Return, Key.Key_Tab, Key.Key_Tab, Key.Key_Space:
        hands.switch(key)
    assert not stored().autocorrect
    for key in Key.Key_Tab, Key.Key_Return:
        hands.switch(key)
    assert (stored().autocorrect, stored().ignore_ms) == (True, 150)
    assert window.talk.isVisible()
    assert window.tip.label.text() == "Try this: write a few words, then press Speak."


@pytest.mark.parametrize(
    ("name", "presses"), [("Space", 3), ("1", 3), ("PgDown", 3), ("Tab", 8), ("mouse3", 3)]
)
def test_any_one_switch_begins_a_scan(qtbot, hands, welcome, name, presses):
    for _ in range(presses):
        assert stored().way_in == "pointer"
        if name == "mouse3":
            qtbot.mouseClick(welcome.step.clicking, Qt.MouseButton.RightButton)
        else:
            hands.switch(getattr(Key, f"Key_{name.replace('Pg', 'Page')}"))
    assert (stored().way_in, stored().switch) == ("scan", name)


@pytest.mark.parametrize(("reaction", "step_ms"), [(0.3, 700), (1.1, 1700), (1.7, 2700)])
def test_the_practice_proposes_a_step_that_suits_the_switch_user(
    hands, welcome, window, reaction, step_ms
):
    """The last of them is too slow for the practice's first pace, and presses a square late."""
    for _ in range(3):
        hands.switch()
    for _ in range(5):
        hands.wait(0.1)
        while hands.lit != ["Star"]:
            hands.wait(0.25)
        hands.wait(reaction - 0.2, 6)
        hands.switch()
    assert stored().scan_ms == step_ms
    hands.press("Keep this speed", "Comparing")
    window.session.settings.wait()
    assert (stored().page, stored().scan_order, window.page) == (
        "Compare",
        "likely",
        window.compare,
    )


def test_the_practice_allows_for_a_double_press(hands, welcome, window):
    for _ in range(3):
        hands.switch()
    hands.press("Star")
    hands.switch()  # a fifth of a second later
    hands.wait(0)
    assert (window.session.values.ignore_ms, window.session.values.scan_ms) == (250, 1500)


def test_resting_the_pointer_completes_it(hands, welcome, window):
    def rest(tile, seconds):
        QCursor.setPos(tile.mapToGlobal(QPoint(20, 20)))
        for _ in range(round(seconds * 5)):
            hands.now += 0.2
            step.follow_pointer()
        QApplication.processEvents()

    step = welcome.step
    QApplication.processEvents()
    rest(step.clicking, 5)
    assert welcome.step is step
    rest(step.resting, 2.2)
    hands.rest_on(hands.target("Empty square").rect().center(), 0.6)  # a look that meant nothing
    hands.press(*["Star"] * 5)
    assert 900 <= stored().dwell_ms <= 1500
    hands.press("Keep this speed", "Writing", "Only suggest", "h")
    assert (stored().way_in, window.write.editor.text()) == ("dwell", "H")
    assert (stored().autocorrect, stored().asked_to_correct) == (False, True)


def test_the_practice_allows_for_the_jitter_that_it_sees(hands, welcome):
    welcome.step.resting.click()
    practice, jitter = welcome.step, random.Random(0)
    while welcome.step is practice:
        star = hands.target("Star")
        middle = star.rect().center()
        while welcome.step is practice and star.name == "Star":
            QCursor.setPos(middle + QPoint(*(round(jitter.gauss(0, 10)) for _ in "xy")))
            hands.wait(0.05)
    assert 20 <= stored().tremor <= 30  # 95% of such points lie within 24.5 pixels


def test_someone_whose_hands_shake_has_bounces_dropped(welcome):
    welcome.ask_about(Goal.WRITING)
    next(tile for tile in welcome.step.tiles if tile.text() == "My hands shake").click()
    assert (stored().autocorrect, bounce_ms(stored())) == (True, 300)


@pytest.mark.parametrize(
    ("goal", "values", "is_private", "asked"),
    [
        (Goal.OTHER_PROGRAMS, {}, False, ["autocorrect", "pick_keys", "learn_elsewhere"]),
        (Goal.OTHER_PROGRAMS, {"way_in": "dwell"}, False, ["autocorrect", "learn_elsewhere"]),
        (Goal.OTHER_PROGRAMS, {"pick_keys": "F"}, True, ["autocorrect"]),
        (Goal.WRITING, {}, False, ["autocorrect", "pick_keys"]),
        (Goal.WRITING, {"show_keyboard": True}, False, ["autocorrect"]),
        (Goal.SPEAKING, {}, False, ["autocorrect"]),
        (Goal.COMPARING, {}, False, []),
    ],
)
def test_only_the_questions_that_fit_are_asked(goal, values, is_private, asked):
    questions = questions_for(goal, Settings(**values), is_private)
    assert [list(question.answers[0].changes)[-1] for question in questions] == asked


def test_digits_and_learning_elsewhere_are_chosen_and_taken_back(welcome, window, monkeypatch):
    def press(title):
        next(tile for tile in welcome.step.tiles if title in tile.text()).click()

    monkeypatch.setattr(type(window._programs), "try_turning_on", lambda programs: False)
    for title in "A keyboard", "Other programs", "Only suggest", "2 · 3":
        press(title)
    assert (stored().pick_keys, stored().learn_elsewhere) == ("", False)
    for title in "Back", "Shift", "Learn there too":
        press(title)
    assert (stored().pick_keys, stored().learn_elsewhere, stored().bar) == ("taps", True, True)


def test_someone_who_clicks_keys_gets_the_floating_keyboard(qtbot, welcome, window):
    window.floating_wanted.disconnect()
    welcome.step.clicking.click()
    with qtbot.waitSignal(window.floating_wanted):
        welcome.ask_about(Goal.OTHER_PROGRAMS, 2)
    assert not stored().bar


def test_foreword_comes_back_on_the_page_that_it_was_left_on(window, open_windows):
    window.show_page(window.talk)
    window.session.settings.wait()
    again = open_windows().open_main()
    assert again.page is again.talk


def test_a_newcomer_meets_one_strip_at_a_time(qtbot, hands, welcome, window, spoken):
    def strips():
        return [strip for strip in window.findChildren(Strip) if strip.isVisible()]

    window.session.settings.change(recommended="smollm2-135m")
    qtbot.waitUntil(lambda: not window.session.active.loading)
    window.better_model.offer_if_due()
    for key in Key.Key_Tab, Key.Key_Return, Key.Key_Tab, Key.Key_Tab, Key.Key_Space:
        hands.switch(key)
    welcome.step.tiles[0].click()
    assert strips() == [window.tip]
    window.talk.editor.type("Hello")
    window.talk.panel.perform("speak")
    assert strips() == [window.talk.voice_offer]
    window.show_page(window.write)
    assert strips() == [window.better_model]
    window.tip.say("Try this")
    window.write.editor.type("Dear Anna, ")
    assert strips() == [window.tip]
    window.write.editor.type("thank you for the flowers, which are on my table now.")
    assert strips() == [window.better_model]


@pytest.mark.parametrize(("tile", "shown"), [("typing", False), ("clicking", True)])
def test_the_on_screen_keys_are_for_those_who_click_them(welcome, window, tile, shown):
    getattr(welcome.step, tile).click()
    while welcome.isVisible():
        welcome.step.tiles[0].click()
    assert window.write.isVisible()
    assert window.write.panel.keyboard.isVisible() == shown


def test_a_lone_tile_is_as_wide_as_those_above_it(qtbot, welcome):
    welcome.ask_goal()
    QApplication.processEvents()
    first, *_, back = welcome.step.tiles
    assert (back.x(), back.width()) == (first.x(), first.width())
