"""Editing sentences where they are ranked."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from foreword.app.access.controls import click
from foreword.app.compare.shaded import ShadedSentence

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def page(qtbot, window):
    window.show_page(page := window.compare)
    page.editor.set_text("me Call DK\nCall me DK")
    qtbot.waitUntil(lambda: rows(page) == ["Call me DK", "me Call DK"])
    return page


@pytest.fixture
def keys(qtbot):
    """Press keys wherever the focus is, as it moves."""

    def press(*pressed, modifier=Qt.KeyboardModifier.NoModifier):
        for each in pressed:
            for key in each if isinstance(each, str) else [each]:
                qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    return press


def rows(page):
    model = page.table.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def click_word(qtbot, page, row, word):
    at = page.table.places()[row][word].box.center()
    qtbot.mouseClick(page.table.viewport(), Qt.MouseButton.LeftButton, pos=at)


def test_a_row_stays_under_the_caret_until_its_edit_ends(qtbot, page, keys):
    click_word(qtbot, page, 1, 0)
    keys("a", modifier=CTRL)
    keys("Call me now")
    qtbot.waitUntil(lambda: rows(page) == ["Call me DK", "Call me now"])
    assert page.table.model().headerData(1, Qt.Orientation.Vertical).strip() == "1"
    keys(Key.Key_Return)
    assert rows(page) == ["Call me now", "Call me DK"]
    assert page.editor.text() == "Call me now\nCall me DK"


def test_sentences_are_added_one_after_another_without_waiting(qtbot, page, keys):
    page.clear.click()
    keys("is Today", Key.Key_Return, Key.Key_Return, "Today is", Key.Key_Return)
    assert page.editor.text() == "is Today\nToday is"
    qtbot.waitUntil(lambda: sorted(rows(page)) == ["Today is", "is Today"])


def test_an_emptied_or_deleted_sentence_goes_and_undo_brings_it_back(qtbot, page, keys):
    page.table.setFocus()
    keys(Key.Key_Delete, Key.Key_Delete)  # the second comes before the new ranking
    assert page.editor.text() == "me Call DK"
    keys("z", modifier=CTRL)
    assert page.editor.text() == "me Call DK\nCall me DK"
    keys(Key.Key_Return)
    keys("a", modifier=CTRL)
    keys(Key.Key_Backspace, Key.Key_Escape)
    assert page.editor.text() == "me Call DK"
    qtbot.waitUntil(lambda: rows(page) == ["me Call DK"])


def test_a_variant_opens_the_line_that_it_came_from(qtbot, page, keys):
    page.editor.set_text("\n😀 hello\nI saw {their|there} dog")
    qtbot.waitUntil(lambda: len(rows(page)) == 3)
    click_word(qtbot, page, rows(page).index("I saw there dog"), 0)
    assert page.editing.box.text() == "I saw {their|there} dog"
    keys(Key.Key_End, modifier=CTRL)
    keys("s")
    assert page.editor.text() == "\n😀 hello\nI saw {their|there} dogs"


def test_pasted_lines_become_rows(qtbot, page, keys):
    QApplication.clipboard().setText("Call me now\nCall me later")
    keys("v", modifier=CTRL)
    qtbot.waitUntil(lambda: len(rows(page)) == 4)
    assert not page.editing.box.isVisible()


def test_an_example_chosen_in_mid_edit_is_not_written_over(qtbot, page, keys):
    keys("Half a")
    page.source.examples.menu().actions()[1].trigger()
    assert not page.editing.box.isVisible()
    qtbot.waitUntil(lambda: rows(page) == ["Today is Thursday", "Today is Minneapolis"])


def test_dwell_chooses_a_word_and_edits_at_the_second_press(page):
    at = page.table.places()[1][1].box.center()
    click(page.table.viewport(), at)
    assert (page.table.chosen, page.editing.box.isVisible()) == ((1, 1), False)
    click(page.table.viewport(), at)
    assert (page.editing.box.isVisible(), page.editing.box.text()) == (True, "me Call DK")


def test_a_words_box_leaves_the_mark_after_it_clear(english, page):
    def box(sentence):
        (ranked,) = english.rank([sentence])
        return next(ShadedSentence(ranked, page.font(), 900).boxes(1))

    assert box("Call me. Now").left() == box("Call me Now").left()
    assert box("Call me. Now").right() < box("Call me Now").right()


def test_a_button_is_at_rest_once_its_menu_has_closed(page):
    page.experiments.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)  # as when it was clicked
    page.experiments.menu().popup(page.pos())
    page.experiments.menu().close()
    assert not page.experiments.underMouse()
