"""The bar at the caret, over a program that is simulated. tests/desktops has the real ones."""

from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from foreword.app.base.keys import KeyCode
from foreword.app.other_programs import caret_bar, floating, sending, word_fix
from foreword.app.platform.base import Field, FocusControl, KeyMonitor
from foreword.app.platform.injector import KeyInjector, RouteParts
from foreword.app.platform.sender import FieldSender
from foreword.app.suggestions import sight
from foreword.app.suggestions.bar_window import bar_corner
from foreword.engine import ForewordError
from foreword.engine.personal.profile import Phrase, Profile

BEGUN = "Thank you very "


class Monitor(KeyMonitor):
    sees_outside, is_behind, is_diverted, names = True, False, False, ()

    def grab(self, names):
        self.names = names


class Program(KeyInjector, FocusControl):
    """It tells of its text only when a test says so, as a real one is always a little late."""

    window, hangs, ignores_arrows, wraps_at, selected = 1, False, False, None, ""

    def __init__(self):
        super().__init__()
        self.field = Field(1, BEGUN, True, False, is_read=True, program="Mail")
        self.monitor = Monitor()
        self.typed, self.pressed = "", []  # all that it was sent
        self.stopped_for = None

    def type(self, text):
        self.typed += text
        self.field = replace(self.field, before=self.field.before + text)

    def press(self, key, held):
        self.pressed.append("+".join([*held, key]))
        if self.ignores_arrows and key in (KeyCode.LEFT, KeyCode.RIGHT):
            return
        before, after = self.field.before, self.field.after
        if after == self.wraps_at and self.stopped_for != key:  # as Firefox, where a line wraps
            self.stopped_for = key
            return
        before, after = {
            KeyCode.BACKSPACE: (before[:-1], after),
            KeyCode.ENTER: (before + "\n", after),
            KeyCode.LEFT: (before[:-1], before[-1:] + after),
            KeyCode.RIGHT: (before + after[:1], after[1:]),
        }[key]
        self.field = replace(self.field, before=before, after=after)

    def focused(self):
        return self.window

    def watch(self, changed):
        self.report = changed
        self.tell()

    def ask(self, answered):
        answered(None if self.hangs else self.field)

    def ask_selection(self, answered):
        answered(self.selected)

    def close(self):
        pass

    def tell(self, **changes):
        self.field = replace(self.field, **changes)
        self.report(self.field)

    def real_keys(self, text, signal="overheard"):
        for character in text:
            self.type(character)
            getattr(self.monitor, signal).emit(character)
            QApplication.processEvents()

    def key(self, name):
        assert name in self.monitor.names
        self.monitor.grabbed.emit(name, True)

    def platform(self):
        return FieldSender(RouteParts(self, self, self.close, self.monitor, self)).platform()


@pytest.fixture
def program(monkeypatch):
    made = Program()
    monkeypatch.setattr(sight, "REACTION", 0)  # these tests read the bar in no time
    for module in caret_bar, floating:
        monkeypatch.setattr(module, "open_platform", made.platform)
    return made


@pytest.fixture
def coordinator(open_windows, program, monkeypatch):
    monkeypatch.setattr(QSystemTrayIcon, "show", lambda tray: None)  # there is no screen
    made = open_windows()
    made.session.settings.change(learn_elsewhere=True, welcomed=True, ignore_ms=0)
    made.open_bar()
    yield made
    made.other_programs.turn_off()
    QApplication.setQuitOnLastWindowClosed(True)


@pytest.fixture
def bar(qtbot, coordinator):
    made = coordinator.other_programs.bar
    qtbot.waitUntil(made.window.isVisible)
    return made


@pytest.fixture
def choose(qtbot, bar):
    def chosen(text):
        def tiles():
            return [t for t in bar.window.tiles if t.isVisible() and t.choice.text == text]

        qtbot.waitUntil(lambda: not bar.controller.is_behind and bool(tiles()))
        tiles()[0].click()

    return chosen


def learned(coordinator):
    coordinator.other_programs.bar.surface.finish()
    coordinator.session.storage.wait()
    with closing(Profile(coordinator.session.storage.folder)) as profile:
        return {word.key for word in profile.words()}


def test_a_key_picks_and_real_punctuation_takes_the_space_back(qtbot, bar, program):
    program.key("F1")
    program.real_keys(". S")
    qtbot.waitUntil(lambda: program.field.before == "Thank you very much. S")


def test_one_undo_takes_back_a_correction_and_only_then_is_the_key_taken(program, choose):
    assert "Ctrl+Z" not in program.monitor.names
    program.real_keys("muhc")
    choose("much")
    assert program.field.before == BEGUN + "much "
    program.key("Ctrl+Z")
    assert program.field.before == BEGUN + "muhc"
    assert "Ctrl+Z" not in program.monitor.names


def test_a_late_report_does_not_turn_the_text_back(bar, program):
    program.real_keys("muc")
    program.report(replace(program.field, before=BEGUN + "m"))
    assert bar.surface.before_caret() == BEGUN + "muc"
    program.tell(before="Thank you, Ann")
    assert bar.surface.before_caret() == "Thank you, Ann"


def test_a_report_that_is_ahead_of_the_keys_does_not_double_them(bar, program):
    program.monitor.is_behind = True
    program.tell(before=BEGUN + "mu")
    program.monitor.is_behind = False
    for character in "mu":
        program.monitor.overheard.emit(character)
    assert bar.surface.before_caret() == BEGUN + "mu"


@pytest.mark.parametrize("change", ["text", "window", "click while it hangs"])
def test_a_pick_is_refused_if_the_field_has_changed_untold(bar, program, change):
    if change == "text":
        program.field = replace(program.field, before="Dear ")
    elif change == "window":
        program.window = 2
    else:
        program.hangs = True
        program.monitor.disturbed.emit()
    before = program.field.before
    program.key("F1")
    assert program.field.before == before


def test_a_silent_program_leaves_the_keys_to_go_by(qtbot, bar, program):
    program.hangs = True
    program.real_keys("much for")
    qtbot.waitUntil(lambda: bar.surface.field.before == "much for")
    assert bar.surface.field.password is None


def test_of_what_the_program_never_shows_only_what_passed_through_is_learned(
    coordinator, program, choose
):
    choose("much")
    program.real_keys("and ferns ", "passed")
    program.real_keys("walrus ")
    assert learned(coordinator) == {"much", "and", "ferns"}


@pytest.mark.parametrize(
    "field",
    [
        {"password": True},
        {"password": None},
        {"is_terminal": True},
        {"before": "My password is "},
    ],
)
def test_what_may_be_a_secret_is_not_learned(coordinator, bar, program, field):
    coordinator.session.settings.change(bar_in_terminals=True)
    program.tell(id=2, **field)
    program.real_keys("nutmeg ", "passed")
    assert learned(coordinator) == set()


def test_a_field_that_is_cleared_after_its_first_key_is_learned_whole(coordinator, bar, program):
    program.tell(id=2, before="", password=None)
    program.real_keys("f", "passed")
    program.tell(password=False)
    program.real_keys("erns ", "passed")
    assert learned(coordinator) == {"ferns"}


def test_keys_that_outran_the_news_of_a_password_are_dropped(coordinator, bar, program):
    program.real_keys("ferns nutmeg", "passed")
    program.tell(id=2, before="", password=True)
    assert learned(coordinator) == {"ferns"}


@pytest.mark.parametrize(
    "field",
    [{"password": True}, {"program": "Konsole"}, {"certain": False}, {"before": ""}],
    ids=["password", "terminal", "selection", "empty"],
)
def test_where_it_hides_its_keys_do_nothing_for_a_moment_and_are_then_left_alone(
    qtbot, bar, program, field
):
    program.tell(id=2, **field)
    assert not bar.window.isVisible()
    for name in "F1", "F5", "F10", "F11":
        program.key(name)
    qtbot.waitUntil(lambda: program.monitor.names == ["Ctrl+Alt+R", "Ctrl+Alt+P"])
    assert (program.typed, program.pressed) == ("", [])


def test_the_number_pad_is_free_at_once_for_a_pin(coordinator, bar, program):
    coordinator.session.settings.change(pick_keys="Num+")
    program.tell(id=2, before="")
    assert "Num+1" in program.monitor.names
    program.tell(id=3, password=True)
    assert "Num+1" not in program.monitor.names


def entry(menu, start):
    return next(each for each in menu.actions() if each.text().startswith(start))


def test_paused_it_neither_listens_nor_learns(qtbot, coordinator, bar, program):
    program.key("Ctrl+Alt+P")
    assert entry(coordinator.other_programs.menu, "&Pause").isChecked()
    assert not bar.window.isVisible()
    assert not program.monitor.listening
    program.real_keys("ferns ", "passed")
    program.key("Ctrl+Alt+P")
    qtbot.waitUntil(bar.window.isVisible)
    assert learned(coordinator) == set()


def test_it_is_turned_off_for_one_program_and_on_again(qtbot, coordinator, bar, program, choose):
    choose("…")
    choose("Turn off in mail")
    assert not bar.window.isVisible()
    program.tell(id=2, program="Notes")
    qtbot.waitUntil(bar.window.isVisible)
    coordinator.other_programs.open_settings()
    dialog = coordinator.other_programs.dialog
    assert dialog.programs.off_in.item(0).text() == "mail"
    dialog.programs.off_in.remove.click()
    dialog.close()
    assert coordinator.session.values.bar_off_in == ""


def shown(bar):
    return [tile.choice.text for tile in bar.window.tiles if tile.isVisible()]


@pytest.mark.parametrize(
    ("field", "name"),
    [
        ({"password": None}, "mail"),
        ({"password": None, "program": ""}, "unnamed programs"),
        ({"program": "Konsole"}, "konsole"),
    ],
)
def test_an_unknown_field_gets_no_words_until_one_click_turns_its_program_on(
    qtbot, coordinator, bar, program, choose, field, name
):
    program.tell(id=2, before="sunshin", **field)
    qtbot.waitUntil(bar.window.isVisible)
    choices = f"Suggest in {name}", "Not now", f"Turn off in {name}"
    assert shown(bar) == ["This field may hold a password.", *choices]
    assert bar.controller.offer.before is None
    choose(f"Suggest in {name}")
    qtbot.waitUntil(lambda: "sunshine" in shown(bar))

    program.tell(id=3, password=True)
    assert shown(bar) == []
    program.tell(id=4, password=None, program="Notes")
    qtbot.waitUntil(lambda: "Suggest in notes" in shown(bar))
    coordinator.other_programs.open_settings()
    dialog = coordinator.other_programs.dialog
    assert dialog.programs.on_in.item(0).text() == name
    dialog.programs.on_in.remove.click()
    dialog.close()
    assert coordinator.session.values.bar_on_in == ""


def test_an_invitation_that_is_declined_stays_away_but_ordinary_fields_keep_the_bar(
    qtbot, bar, program, choose
):
    program.tell(id=2, password=None)
    choose("Not now")
    assert shown(bar) == []
    program.tell(id=3, password=False)
    qtbot.waitUntil(lambda: "much" in shown(bar))


@pytest.mark.parametrize("text", ["4111 1111 ", "12/28", "931", "●●●●"])
def test_a_card_number_or_a_row_of_bullets_gets_no_bar_even_in_a_program_that_is_turned_on(
    coordinator, bar, program, text
):
    coordinator.session.settings.change(bar_on_in="mail")
    program.tell(id=2, before=text)
    program.real_keys("1")
    assert (shown(bar), bar.surface.field.before) == ([], "")


def test_a_click_in_an_ordinary_field_keeps_the_bar_but_nothing_is_learned_until_it_answers(
    coordinator, bar, program
):
    program.monitor.disturbed.emit()
    assert "much" in shown(bar)
    for character in " nutmeg ":
        program.monitor.passed.emit(character)
    assert learned(coordinator) == set()


@pytest.mark.parametrize(
    ("field", "result", "pressed"),
    [
        ({"is_multiline": True}, "Yours,\n\nAnn Tel. 5 ", ["shift+enter"] * 2),
        ({}, "Yours, Ann Tel. 5 ", []),
        ({"is_multiline": True, "program": "Konsole"}, "Yours, Ann Tel. 5 ", []),
    ],
    ids=["chat box", "one line", "terminal"],
)
def test_a_phrase_sends_no_key_that_acts(qtbot, coordinator, bar, program, field, result, pressed):
    coordinator.session.settings.change(bar_in_terminals=True)
    program.tell(id=2, **field)
    bar.surface.pick("Yours,\r\n\u2028Ann\tTel.\x1b\b5\n", 0)
    assert (program.field.before, program.pressed) == (BEGUN + result, pressed)
    assert program.typed.isprintable()
    program.key("Ctrl+Z")
    assert program.field.before == BEGUN


def test_a_saved_phrase_is_one_message(coordinator, bar, program, choose):
    phrase = Phrase("On my way.\nSee you soon!")
    coordinator.session.storage.change(lambda profile: profile.add_phrases([phrase]))
    program.tell(id=2, before="On m")
    for sentence in "my way.", "See you soon!":
        choose(sentence)
    assert program.field.before == "On my way. See you soon! "


def test_the_enter_key_after_a_pick_is_enter(bar, program):
    program.tell(is_multiline=True)
    program.key("F1")
    bar.surface.type("\n")
    assert (program.field.before, program.pressed) == (BEGUN + "much\n", ["backspace"])


@pytest.mark.parametrize(
    ("multiline", "text", "arrived"),
    [(True, "One.\nTwo.\n", "One.\nTwo."), (False, "One.\nTwo.", ""), (True, "One\ttwo", "")],
)
def test_a_text_that_is_handed_over_is_copied_if_its_keys_would_act(
    qtbot, program, monkeypatch, multiline, text, arrived
):
    monkeypatch.setattr(sending, "open_platform", program.platform)
    monkeypatch.setattr(program, "focus_previous", lambda: True, raising=False)
    monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
    program.field = replace(program.field, before="", is_multiline=multiline)
    QApplication.clipboard().clear()
    sender = sending.Sender(None)
    sender.send(text)
    qtbot.waitUntil(lambda: bool(program.typed or QApplication.clipboard().text()))
    sender.close()
    assert "\n" not in program.typed
    assert program.field.before == arrived
    assert QApplication.clipboard().text() == ("" if arrived else text)


@pytest.fixture
def settled(qtbot, bar, program):
    def awaited(before):
        def is_there():
            program.tell()
            return bar.surface.before_caret() == program.field.before == before

        qtbot.waitUntil(is_there)

    return awaited


def test_a_fix_types_only_the_letters_that_differ_and_teaches_nothing(
    coordinator, program, choose, settled
):
    program.tell(before="What a beutiful day. We", after=" go")
    choose("beautiful")
    settled("What a beautiful day. We")
    assert (program.typed, program.field.after) == ("a", " go")
    assert set(program.pressed) == {"left", "right"}
    assert learned(coordinator) == set()
    program.key("Ctrl+Z")
    settled("What a beutiful day. We")


@pytest.mark.parametrize(
    ("word", "fix", "typed"),
    [("affect", "effect", "e"), ("here", "there", "th"), ("alot", "a lot", " "), ("too", "to", "")],
)
def test_a_fix_of_any_part_of_a_word(bar, program, settled, word, fix, typed):
    program.tell(before=f"So {word} it. We")
    bar.surface.correct(3, 3 + len(word), fix)
    settled(f"So {fix} it. We")
    assert (program.typed, program.field.after) == (typed, "")


@pytest.mark.parametrize("meanwhile", ["", "nt"])
def test_a_fix_finds_its_word_and_its_way_back_over_a_wrapped_line(
    program, choose, settled, meanwhile
):
    program.wraps_at = "day. We"
    program.tell(before="What a beutiful day. We")
    choose("beautiful")
    program.real_keys(meanwhile)
    settled(f"What a beautiful day. We{meanwhile}")


def test_a_fix_walks_back_from_a_caret_that_went_too_far(bar, program, settled):
    program.tell(before="What a beutiful day. We")
    bar.surface.correct(7, 15, "beautiful")
    for _ in range(3):
        program.press(KeyCode.LEFT, frozenset())
    settled("What a beautiful day. We")


def test_keys_typed_while_the_caret_is_at_a_fix_go_where_they_were_meant(program, choose, settled):
    program.tell(before="What a beutiful day. We")
    choose("beautiful")
    program.real_keys("nt")
    settled("What a beautiful day. Went")


def test_a_fix_changes_nothing_unless_the_caret_reaches_its_word(
    qtbot, coordinator, program, choose, monkeypatch
):
    monkeypatch.setattr(word_fix, "_PATIENCE_MS", 50)
    program.ignores_arrows = True
    program.tell(before="What a beutiful day. We")
    notices = []
    coordinator.session.noticed.connect(notices.append)
    choose("beautiful")
    qtbot.waitUntil(lambda: bool(notices))
    assert "has not been changed" in notices[0]
    assert program.field.before == "What a beutiful day. We"


def test_an_ignored_word_gives_way_to_the_next_flag(qtbot, bar, program, choose):
    program.tell(before="A beutiful day for a picnik. We")
    qtbot.waitUntil(lambda: "For “beutiful”:" in shown(bar))
    choose("Ignore")
    assert "For “picnik”:" in shown(bar)


def test_the_docked_bar_takes_a_fix_by_its_key(qtbot, coordinator, program):
    keyboard = coordinator.open_floating()
    keyboard.toggle_following()
    program.tell(before="What a beutiful day. We")
    qtbot.waitUntil(lambda: "beautiful" in shown(keyboard.bar))
    program.key("F10")
    qtbot.waitUntil(lambda: program.tell() or program.field.before == "What a beautiful day. We")


def test_starting_at_log_in(coordinator, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    coordinator.other_programs.open_settings()
    dialog, entry = coordinator.other_programs.dialog, tmp_path / "autostart/foreword.desktop"
    dialog.programs.log_in.click()
    assert '" -m foreword.app bar\nIcon=' in entry.read_text()
    dialog.programs.log_in.click()
    dialog.close()
    assert not entry.exists()


def test_it_steps_aside_for_the_floating_keyboard(coordinator):
    keyboard = coordinator.open_floating()
    assert coordinator.other_programs.bar is None
    keyboard.close()
    assert coordinator.other_programs.bar is not None


def test_a_second_copy_runs_no_second_bar(coordinator, open_windows):
    with pytest.raises(ForewordError, match="Another copy"):
        open_windows().open_bar()


def test_the_menu_says_why_it_cannot_be_turned_on(open_windows):
    coordinator = open_windows()
    window = coordinator.open_main()
    switch = entry(menu := entry(window.menuBar(), "Other progr").menu(), "&Suggest at the caret")
    switch.trigger()
    menu.refresh()
    assert "cannot type into other programs" in window.notice.label.text()
    assert not switch.isChecked()


@given(st.integers(-800, -1), st.integers(30, 600), st.integers(50, 800), st.integers(-800, 0))
def test_it_stays_on_the_screen_and_off_the_line(x, y, width, earlier):
    room, caret, size = QRect(-800, 30, 800, 590), QRect(x, y, 1, 20), QSize(width, 64)
    box = QRect(bar_corner(caret, size, room, QPoint(earlier, y + 24)), size)
    assert room.contains(box)
    assert box.top() > caret.bottom() or box.bottom() < caret.top()


def test_a_chat_line_with_no_full_stop_gets_fixes(qtbot, bar, program, choose):
    program.tell(before="what a beutiful day it")
    choose("beautiful")
    qtbot.waitUntil(lambda: program.tell() or program.field.before == "what a beautiful day it")
