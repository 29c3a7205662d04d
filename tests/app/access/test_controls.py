"""Each kind of standard control does for a dwell and a switch what it does for a mouse."""

import gc

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QMenu,
    QPushButton,
    QSlider,
    QSpinBox,
    QTableWidget,
    QTableWidgetItem,
    QTextBrowser,
)

from foreword.app.access.front import front_window
from foreword.app.access.scan import leaves
from foreword.app.access.window_tree import window_tree
from foreword.app.shell.way_in_trial import WayInTrial
from foreword.app.widgets.controls import column
from tests.app.access.hands import Hands


@pytest.fixture(params=["dwell", "step"])
def hands(request, qtbot, window):
    return Hands(qtbot, window.session, request.param)


@pytest.fixture
def show(window):
    """In a modal dialog, each under its name."""
    dialog = QDialog(window, modal=True)

    def shown(**controls):
        for name, control in controls.items():
            control.setAccessibleName(name)
        dialog.setLayout(column(*controls.values()))
        dialog.resize(400, 100)
        dialog.show()

    yield shown
    dialog.close()


def test_the_controls_of_a_form(hands, show):
    check, combo, spin = QCheckBox("on"), QComboBox(), QSpinBox(value=5)
    slider, line, entered = QSlider(Qt.Orientation.Horizontal, maximum=100), QLineEdit("old"), []
    combo.addItems(["one", "two"])
    combo.activated.connect(entered.append)
    line.returnPressed.connect(lambda: entered.append(line.text()))
    show(check=check, combo=combo, spin=spin, slider=slider, line=line)
    hands.press("combo", "one")
    gc.collect()  # the list is Qt's own window, and must still take a light when it opens again
    entered.clear()
    hands.press("check", "combo", "two", "spin: less", "slider: more", "slider: more")
    assert (check.isChecked(), entered, spin.value(), slider.value()) == (True, [1], 4, 10)
    hands.press("line", "q", "Cancel", "line", "Enter", "line", "o", "Suggestion 1: Oh", "Enter")
    hands.press("spin", "7", "Done")
    assert (entered, spin.value()) == ([1, "old", "Oh"], 7)


def test_lists_tables_and_links(hands, show):
    names, table, page, followed = QListWidget(), QTableWidget(1, 2), QTextBrowser(), []
    names.addItems([f"name {number}" for number in range(5000)])
    names.setFixedHeight(10 * names.sizeHintForRow(0))
    ticked = QTableWidgetItem("ticked")
    ticked.setCheckState(Qt.CheckState.Unchecked)
    table.setItem(0, 0, ticked)
    table.setItem(0, 1, QTableWidgetItem("cell"))
    page.setOpenLinks(False)
    page.setHtml('See <a href="more.md">the rest</a>.')
    page.anchorClicked.connect(lambda url: followed.append(url.toString()))
    show(names=names, table=table, page=page)
    hands.press("Scroll down", "name 12", "ticked", "cell", "cell", "x", "Done", "the rest")
    assert (names.currentRow(), ticked.checkState()) == (12, Qt.CheckState.Checked)
    assert (table.item(0, 1).text(), followed) == ("X", ["more.md"])


def test_a_file_is_named_in_another_folder(hands, window, tmp_path):
    documents = tmp_path / "documents"
    (documents / "letters").mkdir(parents=True)
    dialog = QFileDialog(window, "", str(documents / "Untitled.txt"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.open()
    hands.press("letters", "File name:", "b", "Done", "Save")
    assert dialog.selectedFiles() == [str(documents / "letters" / "B.txt")]
    assert not dialog.isVisible()


def test_a_menu_is_entered_and_left(hands, window):
    menu, chosen = QMenu(window), []
    inner = menu.addMenu("inner")
    inner.addAction("deep", lambda: chosen.append("deep"))
    menu.addAction("other")
    menu.popup(window.mapToGlobal(QPoint(50, 50)))
    hands.press("inner", "deep", "View")
    assert chosen == ["deep"]
    if hands.session.values.way_in == "dwell":
        hands.rest_on(QApplication.activePopupWidget().geometry().bottomRight() + QPoint(90, 0))
    else:
        while hands.way_back != "Close":
            hands.step()
        hands.switch()
    assert QApplication.activePopupWidget() is None
    hands.press("View", "Compare", "Write", "q")
    assert window.write.editor.text() == "Q"


def test_an_entry_that_has_gone_from_its_menu_does_nothing(qtbot, window):
    menu, chosen = QMenu(window), []
    menu.addAction("Old")
    menu.popup(window.pos())
    (old,) = leaves(window_tree(menu))
    menu.clear()
    menu.addAction("New", lambda: chosen.append("New"))
    old.activate()
    qtbot.wait(20)
    assert (chosen, menu.isVisible()) == ([], True)
    menu.close()


def test_scrolling_outlives_the_target_that_asked_for_it(qtbot, show):
    """Qt made the list, so nothing but the target holds its wrapper."""
    show(combo=(combo := QComboBox()))
    combo.addItems(list(map(str, range(500))))
    combo.showPopup()

    def named(name):
        return [each for each in leaves(window_tree(front_window(None))) if each.name == name]

    qtbot.waitUntil(lambda: bool(named("Scroll down")))
    named("Scroll down")[-1].activate()
    gc.collect()
    qtbot.waitUntil(lambda: bool(named("Scroll up")))
    combo.hidePopup()


def test_a_change_that_locks_someone_out_is_taken_back(hands, window):
    way = hands.session.values.way_in
    hands.press("Personal", "Settings…", "Keyboard", "Press keys by", "Clicking")
    assert hands.session.values.way_in == "pointer"
    trial = window.findChild(WayInTrial)
    for _ in range(30):
        trial.timer.timeout.emit()
    assert hands.session.values.way_in == way
    hands.press("Press keys by", "Scanning with one switch", "Keep this way", "Close")
    assert (hands.session.values.way_in, hands.access.front) == ("scan", window)


@pytest.mark.parametrize("change", ["page", "dialog"])
def test_a_key_that_comes_under_a_resting_pointer_is_not_typed(qtbot, window, change):
    hands = Hands(qtbot, window.session, "dwell")
    key = hands.target("g").rect().center()
    cover = QDialog(window, modal=True)
    cover.show() if change == "dialog" else window.show_page(window.generate)
    hands.rest_on(key, 0.3)
    cover.close() if change == "dialog" else window.show_page(window.write)
    for tremor in 0, 3, -3, 0:
        QCursor.setPos(key + QPoint(tremor, tremor))
        hands.wait(1, 5)
    assert window.write.editor.text() == ""
    hands.press("g")
    assert window.write.editor.text() == "G"


def test_a_dwell_on_the_key_for_another_page_types_nothing_there(qtbot, window):
    hands = Hands(qtbot, window.session, "dwell")
    hands.press("More keys", "Talk page")
    hands.wait(5, 25)
    assert window.page is window.talk
    assert (window.talk.editor.text(), window.write.editor.text()) == ("", "")


def test_a_press_whose_end_was_lost_does_not_stop_the_scan(qtbot, window, show):
    hands, button, clicks = Hands(qtbot, window.session, "scan"), QPushButton("go"), []
    button.clicked.connect(lambda: clicks.append("go"))
    hands.wait(0.1)
    qtbot.keyPress(hands.focus, hands.key)
    show(first=QPushButton(), go=button)
    hands.press("go")
    assert (clicks, window.write.editor.text()) == (["go"], "")


def test_a_long_press_leaves_a_wrong_row(qtbot, window):
    hands = Hands(qtbot, window.session, "step")
    window.session.settings.change(back_ms=1000)
    hands.scan_to(hands.target("w").name)
    qtbot.keyPress(hands.focus, hands.key)
    hands.wait(1.1, 2)
    qtbot.keyRelease(hands.focus, hands.key)
    hands.wait(0.3)
    assert hands.lit[0].startswith("Suggestion 1")
    assert window.write.editor.text() == ""


def test_the_text_can_be_read_in_peace(qtbot, window):
    hands = Hands(qtbot, window.session, "dwell")
    for page in window.write, window.talk:
        window.show_page(page)
        hands.rest_on(page.editor.mapToGlobal(page.editor.rect().center()))
        assert hands.access.front is window
    window.show_page(window.generate)
    window.session.settings.change(way_in="scan")
    hands.wait(60, 60)
    assert (hands.lit, hands.way_back) == ([], "Press to go on")
    hands.switch()
    assert "File" in hands.lit


def test_a_word_of_a_ranked_sentence_is_chosen(hands, window):
    chosen = []
    window.show_page(window.compare)
    window.compare.editor.set_text("the cat sat\nthe cat swam away")
    hands.target("swam")
    window.compare.table.step_chosen.connect(lambda *place: chosen.append(place))
    hands.press("swam")
    assert chosen[-1] == (1, 2)
