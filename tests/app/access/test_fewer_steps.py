"""The likeliest first: the real window, run by one switch on a clock that the test turns."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from benchmarks import switches
from foreword.app.keyboard.key_button import KeyButton
from foreword.app.suggestions.tiles import SuggestionButton
from foreword.engine.handle import Typing
from foreword.engine.ngram.english import english

_TICK = 0.25  # seconds, of a step of one


def name_of(tile):
    if isinstance(tile, SuggestionButton):
        return f"“{tile.word.lower()}”"
    return tile.key.name if isinstance(tile, KeyButton) else tile.accessibleName()


class SwitchUser:
    """It sees only what is lit, and counts each move of the light that it waits for."""

    def __init__(self, qtbot, window, **settings):
        self.qtbot, self.window, self.now = qtbot, window, 0.0
        self.panel, self.editor = window.write.panel, window.write.editor
        self.access = window.session.access
        self.access.clock = lambda: self.now
        window.session.settings.change(way_in="scan", learn=False, ignore_ms=0, **settings)
        self.look()

    @property
    def lit(self):
        return [target.tile for target in self.access.attention.highlighted]

    def look(self):
        controller = self.panel.controller
        self.qtbot.wait(1)
        self.qtbot.waitUntil(lambda: controller.offer.before == self.editor.before_caret())
        likely = self.window.session.values.scans_likely_first
        self.qtbot.waitUntil(lambda: bool(controller.offer.keys) == likely)
        self.qtbot.waitUntil(lambda: not controller.is_behind)
        self.now += _TICK
        self.access.tick()

    def wait_for_step(self):
        lit = self.lit
        for _ in range(20):
            self.now += _TICK
            self.access.tick()
            if self.lit != lit:
                return
        raise AssertionError("the light does not move")

    def press(self):
        self.qtbot.keyClick(self.window.windowHandle(), Qt.Key.Key_Space)
        QApplication.processEvents()

    def select(self, target):
        """The steps and the presses that it takes."""
        steps = presses = 0
        while steps < 50:
            lit = self.lit
            if target not in map(name_of, lit):
                self.wait_for_step()
                steps += 1
                continue
            self.press()
            presses += 1
            if len(lit) == 1:
                self.look()
                return steps, presses
        raise AssertionError(f"the scan never reached {target}")

    def write(self, *targets):
        for target in targets:
            self.select(target)
        return self.editor.text()


@pytest.fixture
def user(qtbot, window):
    return SwitchUser(qtbot, window)


LINE = "Move the zebra, please! It is 5 now."


@pytest.mark.parametrize("way", ["by rows", "likely first", "likely first, single words"])
def test_the_window_takes_the_steps_that_the_benchmark_counts(qtbot, window, way):
    values = switches.WAYS[way]
    chosen = {name: getattr(values, name) for name in ("scan_order", "layout", "phrases")}
    if not values.scans_likely_first:  # where these add a step, which the benchmark leaves out
        chosen |= {"endings": False, "proofreading": "off"}
    user = SwitchUser(qtbot, window, **chosen)
    counted = list(switches.User(Typing(english()), values).write(LINE))
    taken = [user.select(selection.target) for selection in counted]
    assert user.editor.text().rstrip() == LINE
    assert taken == [(selection.steps, selection.presses) for selection in counted]


def test_a_scan_that_begins_before_its_first_offer_gets_the_likely_keys(qtbot, window, type_in):
    type_in("Thank you ")
    window.session.settings.change(way_in="scan")
    window.session.access.clock = lambda: 0
    controller = window.write.panel.controller
    controller.hold(True, follows_text=True)  # as the first tick does, if the engine is slow
    qtbot.waitUntil(lambda: bool(controller.offer.keys))


def test_the_path_is_the_same_whatever_is_likely(user):
    def path():
        stops = []
        for _ in range(6):
            stops.append([tile for tile in user.lit if tile not in user.panel.extras.buttons])
            user.wait_for_step()
        user.access.toggle_pause()
        user.access.toggle_pause()
        return stops

    words, likely = user.panel.bar.buttons, user.panel.likely.buttons
    first_keys, undo = user.panel.keyboard.rows[0], user.panel.likely.undo
    expected = [words[:1], words[1:5], likely[:4], likely[4:], [undo], first_keys]
    assert path() == expected
    user.write("q")
    assert path() == expected


def test_the_best_word_takes_one_press_and_no_step(user):
    user.editor.set_text("Thank you very ")
    user.look()
    assert user.select("“much”") == (0, 1)
    assert user.editor.text() == "Thank you very much "


def test_the_likely_keys_follow_shift(user):
    assert all(key.text().isupper() for key in user.panel.likely.buttons)
    user.write("t")
    assert all(key.text().islower() for key in user.panel.likely.buttons)


def test_undo_takes_back_one_press_at_a_time(user):
    assert user.write("t", "h", "a", "“thank”", "x", "backspace") == "Thank "
    for left in "Thank x", "Thank ", "Tha", "Th":
        steps, presses = user.select("take_back")
        assert steps <= 4
        assert presses == 1
        assert user.editor.text() == left


@pytest.mark.parametrize("wrong", ["“you”", ","])
def test_after_undo_a_mark_still_takes_the_space(user, wrong):
    assert user.write("t", "h", "a", "“thank”", wrong, "take_back", ".") == "Thank. "


def test_a_wrong_row_is_left_after_one_lap(user):
    first = user.lit
    user.wait_for_step()
    user.wait_for_step()
    user.press()
    for _ in range(5):  # four keys, and the way back
        user.wait_for_step()
    assert user.lit == first
    assert user.editor.text() == ""


def test_the_word_that_the_scan_begins_on_is_spoken_once_it_is_fresh(user, window, spoken):
    window.session.settings.change(phrases=False)
    user.editor.set_text("Thank you ")
    user.look()
    window.session.settings.change(speak_settled=True, speak_words=True)
    user.write("“very”")
    assert spoken[-1] == "very. much"
    assert spoken[-2] == "very"


def test_a_scan_by_rows_begins_with_all_the_words(qtbot, window):
    user = SwitchUser(qtbot, window, scan_order="rows")
    assert user.lit == user.panel.bar.buttons[:5]
    assert not user.panel.likely.isVisible()


def test_the_letters_by_frequency_follow_the_language(user, window):
    window.session.settings.change(language="ru")
    assert window.session.values.key_layout == "frequency"
    assert [key.key.name for key in user.panel.keyboard.rows[0][:2]] == ["space", "о"]


def test_an_offer_that_waited_for_a_dwell_is_dropped_when_the_text_moves_on(qtbot, window, type_in):
    type_in("Thank you ")
    controller, editor, shown = window.write.panel.controller, window.write.editor, []
    controller.hold(True)
    editor.type("v")
    qtbot.waitUntil(lambda: not controller.is_behind)
    controller.offered.connect(lambda offer: offer.words and shown.append(offer.before))
    editor.type("e")
    controller.hold(False)
    qtbot.waitUntil(lambda: bool(shown))
    assert set(shown) == {"Thank you ve"}
