import pytest
from PySide6.QtCore import Qt

from foreword.app.base.limits import LARGEST_DOCUMENT
from foreword.app.core.layouts import Key
from foreword.app.documents.editor import Editor
from foreword.app.widgets.textbox import WRAP
from foreword.app.write.find import FindStrip


@pytest.fixture
def editor(qtbot):
    qtbot.addWidget(made := Editor("Text"))
    return made


@pytest.fixture
def strip(qtbot, editor):
    qtbot.addWidget(made := FindStrip(editor))
    made.begin(replacing=True)
    return made


@pytest.mark.parametrize(
    ("text", "wanted", "new", "option", "expected"),
    [
        ("Cat, cat, CAT.", "cat", "dog", "", "Dog, dog, DOG."),
        ("Cat, cat", "cat", "Tom", "", "Tom, Tom"),
        ("Cat, cat", "cat", "dog", "match_case", "Cat, dog"),
        ("can can't scan", "can", "may", "whole_words", "may can't scan"),
        ("It’s 😀 it's", "it's", "it is", "", "It is 😀 it is"),
        ("a😀b😀", "😀", "🙂", "", "a🙂b🙂"),
        ("1.5 (x) 125", "1.5 (", r"\1", "", r"\1x) 125"),
        ("aa\naa", "a", "aa", "", "aaaa\naaaa"),
    ],
)
def test_replace_all_is_one_undo_step(editor, strip, text, wanted, new, option, expected):
    editor.set_text(text)
    strip.wanted.setText(wanted)
    strip.new.setText(new)
    if option:
        getattr(strip, option).setChecked(True)
    strip.replace_all()
    assert editor.text() == expected
    editor.undo()
    assert editor.text() == text


def test_next_and_previous_go_round_and_replace_takes_the_one_shown(qtbot, editor, strip):
    editor.set_text("😀 tea, tea, tea")
    qtbot.keyClicks(strip.wanted, "tea")
    seen = []
    for step in 1, 1, -1, -1:
        strip.go(step)
        seen.append(strip.outcome.text())
    assert seen == ["1 of 3", "2 of 3", "1 of 3", "3 of 3"]
    qtbot.keyClicks(strip.new, "jam")
    qtbot.keyClick(strip.new, Qt.Key.Key_Return)
    assert (editor.text(), strip.outcome.text()) == ("😀 tea, tea, jam", "1 of 2")


def test_a_match_runs_over_a_fold(editor, strip):
    editor.set_text(text := "ab ab " * 2000)
    assert WRAP in editor.held()
    strip.wanted.setText("b a")
    strip.new.setText("-")
    strip.replace_all()
    assert editor.text() == text.replace("b a", "-")


def test_a_replacement_past_the_limit_is_refused(editor, strip):
    editor.set_text(text := "a\n" * 1000)
    strip.wanted.setText("a")
    strip.new.setText("b" * (LARGEST_DOCUMENT // 1000))
    strip.replace_all()
    assert editor.text() == text
    assert "5,000,000" in strip.outcome.text()


def test_the_keys_on_the_screen_type_into_find(qtbot, window):
    page = window.write
    page.editor.set_text("one two")
    page.panel.perform("find")
    for name in "t", "x", "backspace", "w", "enter":
        page.panel.keyboard.press(Key(name, name))
    assert (page.editor.text(), page.editor.selection()) == ("one two", "tw")
    qtbot.keyClick(page.find_strip.wanted, Qt.Key.Key_Escape)
    assert page.editor.hasFocus()
    assert page.editor.extraSelections() == []


def test_matches_that_touch_are_shaded_as_one(editor, strip):
    editor.set_text("aaa b a")
    strip.wanted.setText("a")
    strip.go(0)
    assert [each.cursor.selectedText() for each in editor.extraSelections()] == ["aaa", "a"]
