"""Only what was typed in an editor is learned from it, and only once."""

import json
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from foreword.engine.personal.profile import Profile


def write(window, text):
    for character in text:
        window.write.editor.type(character)


def paste(window, text):
    QApplication.clipboard().setText(text)
    window.write.editor.paste()


def compose(editor, text):
    QApplication.sendEvent(editor, QInputMethodEvent("ni", []))
    (commit := QInputMethodEvent()).setCommitString(text)
    QApplication.sendEvent(editor, commit)


def after_copying(window, read):
    window.write.editor.copy_all()
    window.session.storage.wait()
    with closing(Profile(window.session.storage.folder)) as profile:
        return read(profile)


def learned(window):
    return after_copying(window, lambda profile: {w.key: w.uses for w in profile.words()})


def kept(window):
    return after_copying(window, lambda profile: [each.text for each in profile.messages()])


def test_pasted_text_is_not_learned_after_undo_and_redo(window):
    write(window, "Ferns grow. ")
    paste(window, "Pasted prose.")
    window.write.editor.undo()
    assert learned(window) == {"ferns": 1, "grow": 1}
    window.write.editor.redo()
    assert learned(window) == {"ferns": 1, "grow": 1}


def test_what_is_cleared_and_brought_back_is_learned_once(window):
    write(window, "Ferns grow.")
    for _ in range(2):
        window.write.editor.erase_all()
        window.write.editor.undo()
        assert learned(window) == {"ferns": 1, "grow": 1}


def test_words_that_were_pasted_are_learned_when_they_are_typed_too(window):
    paste(window, "Ferns grow.")
    window.write.editor.selectAll()
    write(window, "Ferns grow.")
    assert learned(window) == {"ferns": 1, "grow": 1}


@pytest.mark.parametrize(
    ("before", "typed", "after", "words"),
    [
        ("Ferns like the ", "deep ", "shade.", {"deep"}),
        ("Ferns like the shade", " here", ".", {"here"}),
        ("hunter", "s win", "", {"win"}),
        ("", "we saw sun", "shine", {"we", "saw"}),
        ("My password is ", "sunshine", "", set()),
        ("https://example.com/", "hidden page", "", {"page"}),
        ("😀😀 long " * 1000, "moss ", "grows", {"moss"}),
    ],
    ids=range(7),
)
def test_only_whole_words_of_ones_own_are_learned(window, before, typed, after, words):
    paste(window, before + after)
    at = window.write.editor.length - len(after)
    window.write.editor.select(at, at)
    write(window, typed)
    assert set(learned(window)) == words


@pytest.mark.parametrize(
    ("before", "after", "sentences"),
    [
        ("", " I agree. So do I.\n\nBye", ["I agree. So do I.", "Bye"]),
        ("He wrote that ", " True!", ["True!"]),
        ("Well. So ", "", ["Well."]),
    ],
)
def test_no_sentence_with_a_part_of_another_text_is_kept(window, before, after, sentences):
    window.session.settings.change(keep_sentences=True)
    write(window, before)
    paste(window, "Ferns like the shade of oaks.")
    write(window, after)
    assert kept(window) == sentences


@pytest.mark.parametrize(("pasted", "starts"), [("Ferns grow.", ["moss"]), ("Ferns and", [])])
def test_only_the_start_of_a_sentence_is_learned_as_one(window, pasted, starts):
    paste(window, pasted)
    write(window, " Moss grows")
    assert [word for word, _ in after_copying(window, lambda p: p.followers([""]))] == starts


def test_a_fix_is_learned_only_in_ones_own_text(window):
    paste(window, "Frens. ")
    write(window, "Mos grows.")
    window.write.editor.replace(7, 10, "Moss")
    window.write.editor.replace(0, 5, "Ferns")
    assert set(learned(window)) == {"moss", "grows"}


@pytest.mark.parametrize(
    "pasted", ["Pasted prose. ", "Pasted 😀 prose. " * 900], ids=["short", "wrapped"]
)
def test_a_draft_remembers_where_its_text_came_from(window, open_window, pasted):
    write(window, "Ferns " + "grow " * 40 + "here. ")
    paste(window, pasted)
    write(window, "Moss too.")
    text = window.write.editor.text()
    window.write.persistence.close()
    again = open_window()
    assert again.write.editor.text() == text
    assert learned(again) == {"ferns": 1, "grow": 40, "here": 1, "moss": 1, "too": 1}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("settled", "words"),
    [("\n\nPasted 😀 prose.", {"ferns", "moss"}), ("Pasted, then edited.", set())],
)
def test_so_does_one_of_an_earlier_release(open_window, home, version, settled, words):
    (folder := home / "profile" / "drafts").mkdir(parents=True)
    text = "Ferns 😀. Pasted 😀 prose. Moss"
    stored = {"version": version, "text": text, "path": "", "settled": settled}
    stored |= {"digest": "", "saved": False, "next_change": 0} if version == 2 else {}
    (folder / "write-0.json").write_text(json.dumps(stored))
    window = open_window()
    assert window.write.editor.text() == text
    assert set(learned(window)) == words


KEYS = "Backspace Delete Left Home End Up".split()
EDITS = [*KEYS, "undo", "undo", "redo", "selectAll", "compose", "a", "\n", "X", "X\nXX", "append"]


@given(edits=st.lists(st.sampled_from(EDITS), min_size=10, max_size=40))
def test_the_marks_follow_every_kind_of_edit(qtbot, window, edits):
    """Each X comes from elsewhere, and each other letter is typed."""
    editor = window.write.editor
    editor.set_text("")
    for edit in edits:
        if edit in KEYS:
            qtbot.keyClick(editor, Qt.Key[f"Key_{edit}"])
        elif edit == "compose":
            compose(editor, "你")
        elif edit == "append":
            editor.appendPlainText("X")
        elif hasattr(editor, edit):
            getattr(editor, edit)()
        else:
            (paste if "X" in edit else write)(window, edit)
        held = editor.held()
        marked = "".join(held[start:end] for start, end in editor.learned.spans)
        assert marked.replace("\n", "") == "X" * held.count("X")
