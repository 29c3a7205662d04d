"""The dwell mouse's rules, with a pointer that only records and a clock that the test turns."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QWidget

from foreword.app.other_programs import dwell_mouse
from foreword.app.other_programs.dwell_mouse import DwellRing
from foreword.app.platform.pointer import Button, Pointer

HERE, THERE, ON_KEYS = (100, 100), (400, 250), None


class Recorder(Pointer):
    def __init__(self):
        super().__init__()
        self.real, self.at, self.events = None, None, []

    def position(self):
        return self.real and QPoint(*self.real)

    def move(self, point):
        self.at = point.toTuple()

    def press(self, button, down, count=1):
        name = "right " if button is Button.SECONDARY else ""
        self.events.append((name + ("down" if down else "up"), self.at))

    def scroll(self, notches):
        self.events.append((notches, self.at))

    def send(self):
        pass


class Desk:
    def __init__(self, session, keyboard):
        self.session, self.now, self.pointer = session, 0.0, Recorder()
        session.access.clock = lambda: self.now
        session.settings.change(way_in="dwell")
        self.mouse = dwell_mouse.DwellMouse(session, keyboard)

    def choose(self, *labels):
        self.rest(ON_KEYS, 0.1)
        for label in labels:
            next(key for key in self.mouse.keys.buttons if key.accessibleName() == label).click()

    def rest(self, place, seconds=1.3):
        """What has been sent in that time."""
        self.pointer.real, self.pointer.events = place, []
        for _ in range(round(seconds / 0.05)):
            self.now += 0.05
            self.mouse.tick()
        return self.pointer.events


@pytest.fixture
def desk(qtbot, open_windows, monkeypatch):
    qtbot.addWidget(keyboard := QWidget())
    made = Desk(open_windows().session, keyboard)
    monkeypatch.setattr(dwell_mouse, "open_pointer", lambda keyboard: made.pointer)
    yield made
    made.mouse.close()


def rings():
    windows = QApplication.topLevelWidgets()
    return [ring for ring in windows if isinstance(ring, DwellRing) and ring.isVisible()]


def click(place):
    return [("down", place), ("up", place)]


@pytest.mark.parametrize(
    ("label", "events"),
    [
        ("Click", click(HERE)),
        ("Double click", click(HERE) * 2),
        ("Right click", [("right down", HERE), ("right up", HERE)]),
    ],
)
def test_an_action_happens_once_and_only_when_chosen(desk, label, events):
    assert desk.rest(HERE, 3) == []
    desk.choose(label)
    assert desk.rest(ON_KEYS, 3) == []
    assert desk.rest(HERE, 0.6) == []
    (ring,) = rings()
    assert 0.4 < ring.progress < 0.7
    assert (ring.geometry().center() - QPoint(*HERE)).manhattanLength() <= 2
    assert desk.rest(HERE, 3) == events
    assert desk.rest(THERE, 3) == []
    assert rings() == []


def test_its_keys_never_show_as_a_window_of_their_own(desk):
    assert not desk.mouse.keys.isWindow()


def test_a_pointer_that_lay_there_already_does_not_click(desk):
    desk.pointer.real = HERE
    desk.mouse.keys.buttons[0].click()
    assert desk.rest(HERE, 3) == []
    assert desk.rest(THERE) == click(THERE)


def test_a_moving_pointer_does_not_click(desk):
    desk.choose("Click")
    assert not any(desk.rest((x, 100), 0.05) for x in range(100, 400, 3))


def test_a_tremor_clicks_in_its_middle_and_a_glance_is_forgiven(desk):
    desk.choose("Click")
    shake = random.Random(0).randint
    places = [(100 + shake(-6, 6), 100 + shake(-6, 6)) for _ in range(22)]
    places[8:10] = THERE, THERE
    (_, (x, y)), _ = [event for place in places for event in desk.rest(place, 0.05)]
    assert max(abs(x - 100), abs(y - 100)) <= 2


def test_a_stall_does_not_count_as_a_rest(desk):
    desk.choose("Click")
    desk.rest(HERE, 0.3)
    desk.now += 5
    assert desk.rest(HERE, 0.5) == []


def test_keep_on_goes_on_clicking_at_each_new_place(desk):
    desk.choose("Keep on", "Double click")
    assert desk.rest(HERE, 5) == click(HERE) * 2
    assert desk.rest(THERE, 5) == click(THERE)
    desk.choose("Keep on")
    assert desk.rest(HERE) == []


def test_a_drag_holds_no_button_until_both_ends_are_known(desk):
    desk.choose("Drag")
    assert desk.rest(HERE, 5) == []
    assert [ring.progress for ring in rings()] == [1]
    assert desk.rest(THERE, 3) == [("down", HERE), ("up", THERE)]


def test_a_drag_that_is_cut_short_lets_go(desk):
    desk.choose("Drag")
    desk.rest(HERE)
    assert desk.rest(THERE, 1.4) == [("down", HERE)]
    desk.mouse.close()
    assert desk.pointer.events[-1] == ("up", THERE)


def test_scrolling_goes_on_until_the_pointer_leaves(desk):
    desk.choose("Scroll down")
    notches = desk.rest(HERE, 3)
    assert set(notches) == {(-1, HERE)}
    assert 5 <= len(notches) <= 7
    assert desk.rest(THERE, 3) == []


@pytest.mark.parametrize(
    "stop",
    [
        lambda desk: desk.choose("Drag"),
        lambda desk: desk.session.access.paused_changed.emit(True),
        lambda desk: desk.session.settings.change(way_in="pointer"),
    ],
)
def test_it_can_be_called_off(desk, stop):
    desk.choose("Drag")
    desk.rest(HERE)
    stop(desk)
    assert desk.rest(THERE, 3) == []
    assert rings() == []


def test_it_gives_way_to_the_real_mouse(desk):
    desk.choose("Click")
    desk.rest(HERE, 0.5)
    desk.mouse.give_way()
    assert desk.rest(HERE, 3) == []


def test_a_desktop_without_a_pointer_says_so(qtbot, desk, monkeypatch):
    from foreword.app.platform.pointer import open_pointer

    monkeypatch.setattr(dwell_mouse, "open_pointer", open_pointer)
    with qtbot.waitSignal(desk.mouse.failed) as failure:
        desk.choose("Click")
    assert "Hover Click" in failure.args[0]
    assert desk.mouse.action is None
