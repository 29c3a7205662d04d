"""No text is lost by closing, by a kill, or behind other work."""

import errno
import json
import os
import shutil
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from foreword.app.personal.drafts import Change, Draft, DraftFile
from foreword.app.widgets.textbox import unwrapped
from tests.support import ROOT, on_disk, python


@pytest.fixture
def after_a_kill(home, tmp_path):
    """The text that a start would find, were the process killed now."""

    def restored():
        shutil.rmtree(copy := tmp_path / "copy", ignore_errors=True)
        try:
            skipped = shutil.ignore_patterns("*.lock", ".unfinished*")
            shutil.copytree(home / "profile" / "drafts", copy, ignore=skipped)
        except OSError:  # a file went while it was being copied
            return None
        text = (file := DraftFile(copy, "write")).take_up().text
        file.release()
        return unwrapped(text)

    return restored


@pytest.fixture
def no_snapshots(qtbot, window, home, monkeypatch):
    """Every snapshot after the first is held up, so that only the journal can keep a change."""
    qtbot.waitUntil(lambda: any(home.glob("profile/drafts/write-*.json")))
    gate = threading.Event()
    write = DraftFile.write
    monkeypatch.setattr(DraftFile, "write", lambda *given: gate.wait(60) and write(*given))
    yield gate
    gate.set()


def test_a_change_waits_behind_no_other_work(qtbot, window, type_in, no_snapshots, after_a_kill):
    window.session.storage.run(lambda: no_snapshots.wait(60))
    window.write.persistence.write_draft()
    type_in("Dear Ann")
    qtbot.waitUntil(lambda: after_a_kill() == "Dear Ann")


KEYS = "A Space Return Backspace Delete Left Home End Up".split()
EDITS = [*KEYS, "undo", "redo", "selectAll", "compose", "pick", "😀\n\ufeffé", "long " * 1300]


@given(edits=st.lists(st.sampled_from(EDITS), min_size=5, max_size=15))
def test_the_journal_follows_every_kind_of_edit(qtbot, window, no_snapshots, after_a_kill, edits):
    editor = window.write.editor
    for edit in edits:
        if edit in KEYS:
            qtbot.keyClick(editor, Qt.Key[f"Key_{edit}"])
        elif edit == "compose":
            QApplication.sendEvent(editor, QInputMethodEvent("ni", []))
            (commit := QInputMethodEvent()).setCommitString("你")
            QApplication.sendEvent(editor, commit)
        elif edit == "pick":
            editor.pick("word", 0)
        elif hasattr(editor, edit):
            getattr(editor, edit)()
        else:
            QApplication.clipboard().setText(edit)
            editor.paste()
    qtbot.waitUntil(lambda: after_a_kill() == editor.text())


def test_changes_to_another_text_are_not_applied_to_the_last(
    qtbot, window, no_snapshots, after_a_kill, home
):
    qtbot.keyClicks(window.write.editor, "old")
    window.write.persistence.begin(Draft("A new text"))
    window.write.editor.type("é")
    qtbot.waitUntil(lambda: b"u00e9" in on_disk(home))
    assert after_a_kill() == "old"


def test_a_journal_that_was_cut_short_counts_as_far_as_it_goes(tmp_path):
    file = DraftFile(tmp_path, "write")
    file.write(Draft("😀 b"))
    for change in Change(0, 3, 1, "c"), Change(1, 4, 0, "at"), Change(2, 6, 0, "s"):
        file.append(change, 0)
    file.release()
    (journal,) = tmp_path.glob("*.log")
    journal.write_bytes(journal.read_bytes()[:-3])
    assert file.take_up().text == "😀 cat"
    file.release()


def test_the_sample_of_this_format_opens(tmp_path):
    shutil.copytree(ROOT / "tests/stored/version-2/drafts", tmp_path / "drafts")
    draft = (file := DraftFile(tmp_path / "drafts", "write")).take_up()
    file.release()
    assert draft == Draft("Grüße 😀, Anna", "letter.txt", ((0, 5), (10, 14)), "0" * 64)


def test_a_first_release_draft_asks_before_it_replaces_its_file(open_window, home, answer):
    (folder := home / "profile" / "drafts").mkdir(parents=True)
    (letter := home / "letter.txt").write_text("Dear Bob")
    stored = {"version": 1, "text": "Dear Ann", "path": str(letter), "settled": ""}
    (folder / "write-0.json").write_text(json.dumps(stored))
    asked = answer("Replace it")
    assert open_window().document.save()
    assert "may have been changed" in asked[0]
    assert letter.read_text() == "Dear Ann"


def test_the_texts_of_closed_windows_are_all_offered(open_window):
    windows = [open_window() for _ in range(3)]
    assert not any(window.write.other_drafts.isVisible() for window in windows)
    for window, text in zip(windows, "abc", strict=True):
        window.write.editor.type(text)
    for window in windows:
        window.close()

    page, seen = open_window().write, []
    for _ in range(4):
        assert page.other_drafts.isVisible()
        assert "2 more unsaved texts" in page.other_drafts.label.text()
        seen.append(page.editor.text())
        page.other_drafts.switch.click()
    assert (sorted(seen[:3]), seen[3]) == (["a", "b", "c"], seen[0])
    page.editor.clear()
    page.other_drafts.switch.click()
    assert "1 more unsaved text." in page.other_drafts.label.text()


def test_a_saved_text_leaves_no_draft(window, type_in, home, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.txt"), ""))
    type_in("Dear Ann")
    window.document.save()
    window.close()
    assert list(home.glob("profile/drafts/*")) == []


@pytest.fixture
def full_disk(window, home, monkeypatch):
    replace = os.replace

    def unless_full(source, target):
        if "drafts" in str(target):
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", unless_full)


def test_closing_asks_if_the_draft_cannot_be_written(window, full_disk, answer, home, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(home / "a.txt"), ""))
    window.write.editor.type("a")
    asked = answer("Cancel", "Save")
    assert not window.close()
    assert "No space left" in asked[0]
    assert window.close()
    assert (home / "a.txt").read_text() == "a"


def test_closing_asks_about_a_message_too(window, full_disk, answer):
    window.talk.editor.type("a")
    answer("Cancel", "Discard it")
    assert [window.close(), window.close()] == [False, True]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the benchmark forks")
def test_kills_at_random_moments_damage_nothing():
    done = python("-m", "benchmarks.kills", "--kills", 8, "--megabytes", 0.3, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    for result in map(json.loads, done.stdout.splitlines()):
        assert result["damaged"] == {}
        assert result["keys"] > 0
        assert result["most_keys_lost"] <= 16  # a third of a second, at its pace
