"""The tour, and presenting it."""

import math
import socket
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from foreword.app.widgets import style, zoom
from foreword.app.widgets.charts.export import as_svg
from foreword.app.widgets.zoom import Overflow
from tests.app.explore.legibility import chart_faults, faults

Key = Qt.Key


@pytest.fixture(autouse=True)
def unzoomed():
    yield
    zoom.apply(1)
    style.apply("system")


@pytest.fixture
def press(qtbot):
    return lambda key: qtbot.keyClick(QApplication.focusWidget(), key)


@pytest.fixture
def step(qtbot, window):
    """Go to the step with this title, wait for its answers, and return its view."""

    def gone_to(title):
        window.tour.go_to([each.title for each in window.tour.steps].index(title))
        view = window.explore.view
        qtbot.waitUntil(lambda: not view.busy, timeout=120_000)
        return view

    return gone_to


def lay_out():
    for _ in range(4):  # each level of nested layouts asks the next by an event
        QApplication.processEvents()


def resize(qtbot, window, width, height):
    window.setWindowState(Qt.WindowState.WindowNoState)  # the test's screen is of another size
    window.resize(width, height)
    qtbot.waitUntil(lambda: window.size().toTuple() == (width, height))
    lay_out()


def test_every_step_can_be_read_from_the_back_with_no_network(
    qtbot, window, step, tmp_path, monkeypatch
):
    """Each view on the way is saved too."""
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: pytest.fail("it looked up a host"))
    explore, seen = window.explore, set()

    def saved(kind):
        chosen = str(tmp_path / f"chart.{kind}"), f"{kind.upper()} (*.{kind})"
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: chosen)
        (tmp_path / f"chart.{kind}").unlink(missing_ok=True)
        explore.picture_wanted.emit()
        qtbot.waitUntil((tmp_path / f"chart.{kind}").exists)
        return str(tmp_path / f"chart.{kind}")

    window.tour.present()
    sizes = [(1280, 720, 20), (1920, 1080, 30)]
    for each in window.tour.steps:
        view = step(each.title)
        assert (view.isVisible(), view.problem.text()) == (True, "")
        assert view.sums.derivation.equations or not view.sums_share
        assert explore.caption.text.text() == (each.finding or each.text)
        for width, height, least in sizes:
            resize(qtbot, window, width, height)
            assert list(faults(window, least)) == [], (each.title, height)
        sizes.reverse()  # which saves a resizing
        if view.title not in seen:
            drawing = ElementTree.parse(saved("svg"))
            assert len(drawing.findall(".//{*}text")) > 3
            assert drawing.findall(".//{*}image") == []
        seen.add(view.title)
    assert QImage(saved("png")).size() == 2 * view.picture.size()
    assert seen == set(explore.titles)


def test_the_check_finds_text_that_is_small_or_cut(view):
    chart = view("Term-document matrix").matrix
    chart.resize(chart.size() / 3)
    found = " ".join(chart_faults(chart, 20))
    assert "pixels" in found
    assert "is cut short" in found


def test_one_key_presents_and_escape_leaves(qtbot, window, press):
    explore, font = window.explore, window.explore.font()
    press(Key.Key_F5)
    assert window.isFullScreen()
    assert explore.caption.title.text() == "Which is more natural?"
    surroundings = window.tabs, window.menuBar(), window.chooser, window.tour, explore.list
    assert not any(each.isVisible() for each in surroundings)
    press(Key.Key_F5)  # a clicker may send it twice
    press(Key.Key_Escape)
    assert not window.isFullScreen()
    assert all(each.isVisible() for each in surroundings[:-1])
    assert (explore.view.font(), explore.caption.isVisible()) == (font, False)
    press(Key.Key_PageDown)
    assert window.tour.place == 1
    window.tour.leave.click()
    assert explore.view.introduction.isVisible()


def test_the_view_on_show_is_presented_as_it_is_until_the_page_is_left(qtbot, window, view):
    window.toggle_full_screen()
    view("Neighbours").word.setText("piano")
    window.explore.presenting.click()
    assert window.explore.view.word.text() == "piano"
    assert window.tour.steps[window.tour.place].view == "Neighbours"
    window.show_page(window.write)
    qtbot.waitUntil(lambda: not window.explore.is_alone)
    assert window.tabs.isVisible()
    assert window.isFullScreen()  # as it was


def test_a_clickers_keys_turn_the_steps(qtbot, window, press):
    window.tour.present()
    press(Key.Key_PageUp)
    for on, back in (
        (Key.Key_PageDown, Key.Key_PageUp),
        (Key.Key_Right, Key.Key_Left),
        (Key.Key_Down, Key.Key_Up),
        (Key.Key_Space, Key.Key_Backspace),
    ):
        press(on)
        assert window.tour.place == 1
        press(back)
        assert window.tour.place == 0
    press(Key.Key_Period)
    assert window.grab().toImage().pixelColor(300, 300).name() == "#000000"
    press(Key.Key_PageDown)  # which brings the same step back
    assert window.grab().toImage().pixelColor(300, 300).name() != "#000000"
    assert window.tour.place == 0


def test_a_field_and_a_control_reached_by_tab_keep_their_keys(qtbot, window, step, press):
    window.tour.present()
    view, place = step("Word2vec: skip-gram"), window.tour.place
    view.sentences.setFocus()
    qtbot.keyClicks(view.sentences, "A b. ")
    assert view.sentences.text().startswith("A b. We")
    while not view.reach.hasFocus():
        press(Key.Key_Tab)
    press(Key.Key_Up)
    assert (view.reach.value(), window.tour.place) == (2, place)
    press(Key.Key_PageDown)
    press(Key.Key_Left)
    assert window.tour.place == place


def test_the_game_takes_a_guess_at_once_and_still_follows_the_clicker(qtbot, window, step, press):
    window.tour.present()
    view, place = step("You against the model"), window.tour.place
    qtbot.keyClicks(QApplication.focusWidget(), "be")
    for key in Key.Key_Left, Key.Key_Return, Key.Key_Backspace:
        press(key)
    assert (view.game.guesses, window.tour.place) == (["be"], place)
    press(Key.Key_Right)
    assert window.tour.place == place + 1


def test_the_first_formula_is_a_ratio_and_the_step_on_agreement_chooses_the_verb(
    window, step, english
):
    window.tour.begin()
    view = step("Which is more natural?")
    (equation,) = view.sums.derivation.equations
    first, second = english.score([each.text() for each in view.sentences])
    assert str(equation).startswith("P(A) / P(B) =")
    assert equation.value == pytest.approx(math.exp(first - second), rel=1e-3)
    are, is_ = step("Beyond the window").sums.derivation.equations
    assert str(are.name) == "P(are | the kitchen table)"
    assert is_.value > are.value
    right, wrong = window.explore.view.chart.candidates
    assert wrong.probability > right.probability


def test_a_result_is_not_announced_until_it_is_worked_out(window):
    window.tour.begin()
    place, contest = next(each for each in enumerate(window.tour.steps) if each[1].finding)
    window.tour.go_to(place)
    assert window.tour.label.text() == contest.text
    window.tour.go_to(0)


def test_sums_that_do_not_fit_go_on_to_further_pages(qtbot, window, step):
    window.tour.present()
    resize(qtbot, window, 1280, 720)
    view = step("Attention")
    long = view.sums.derivation
    view.show_sums(type(long)(long.title, list(long.equations) * 3))
    assert list(chart_faults(view.sums, 20)) == []
    qtbot.waitUntil(lambda: bool(view.sums.buttons))
    assert view.sums.buttons[0].accessibleName() == "More (1 of 3)"
    view.sums.buttons[0].click()
    qtbot.waitUntil(lambda: view.sums.buttons[0].accessibleName() == "More (2 of 3)")


def test_long_words_are_not_cut_short(qtbot, window, view):
    resize(qtbot, window, 1120, 700)
    words = "mountain extraordinary neighbourhood breakfast conversation photograph caterpillar"
    view("Bigram table").words.setText(words)
    view("Chain rule").sentence.setText("I saw an extraordinarily mountainous neighbourhood of it")
    for title in "Bigram table", "Chain rule":
        assert list(chart_faults(view(title).chart, 0)) == []


def test_control_characters_leave_an_svg_well_formed(view):
    view("Subwords").sentence.setText("a\x01b\x0bc\x1b\ufffe")
    assert "\ufffd" in "".join(ElementTree.fromstring(as_svg(view("Subwords").picture)).itertext())


def test_a_picture_that_cannot_be_written_is_reported(qtbot, window, view, tmp_path, monkeypatch):
    view("Subwords")
    (tmp_path / "file").touch()
    chosen = str(tmp_path / "file" / "chart.png"), "PNG (*.png)"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: chosen)
    window.explore.picture_wanted.emit()
    qtbot.waitUntil(lambda: "chart.png" in window.notice.label.text())


def test_at_200_percent_no_view_scrolls_sideways(qtbot, window):
    def scrolls_sideways(area):
        return area.isVisible() and area.horizontalScrollBar().maximum()

    window.show_page(explore := window.explore)
    zoom.apply(2)  # the setting would fit the window to the test's small screen
    resize(qtbot, window, 1280, 720)
    for title in explore.titles:
        explore.show_view(title).stop()
        lay_out()
        assert window.width() == 1280, title
        qtbot.waitUntil(lambda: not any(map(scrolls_sideways, window.findChildren(Overflow))))
    explore.picker.setCurrentIndex(0)
    explore.picker.activated.emit(0)
    assert (explore.picker.isVisible(), explore.view.title) == (True, explore.titles[0])


def test_on_another_page_the_tour_waits_and_leaves_the_keys_alone(window, press):
    tour = window.tour
    tour.begin()
    window.show_page(window.write)
    press(Key.Key_PageDown)
    assert (window.write.isVisible(), tour.place, tour.next.isVisible()) == (True, 0, False)
    assert tour.label.text() == "The tour waits on the Explore page."
    window.show_page(window.explore)
    assert tour.label.text() == tour.steps[0].text
    press(Key.Key_PageDown)
    assert tour.place == 1


def test_a_pointer_marks_a_cell_only_once_it_moves(qtbot, window, view):
    chart = view("Bigram table").chart
    cell, plain = chart.buttons[3], chart.grab().toImage()
    cell.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)  # as when a slide appears beneath it
    assert chart.grab().toImage() == plain
    QTest.mouseMove(window.windowHandle(), cell.mapTo(window, cell.rect().center()))
    qtbot.waitUntil(lambda: chart.grab().toImage() != plain)
