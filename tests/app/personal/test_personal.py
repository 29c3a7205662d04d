"""What the window learns and keeps, and what it does not."""

import errno
import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from foreword.app.documents import document
from foreword.app.personal import my_words
from foreword.engine.personal.profile import Profile
from tests.support import on_disk


@pytest.fixture
def learned(window, home):
    def uses():
        window.write.editor.copy_all()
        window.session.storage.wait()
        return {word.spelling: word.uses for word in Profile(home / "profile").words()}

    return uses


def test_the_first_start_alone_says_what_is_stored_and_where(window, open_window, home):
    assert str(home / "profile") in window.notice.label.text()
    assert not open_window().notice.isVisible()


def test_only_what_was_written_and_kept_is_learned_and_only_once(qtbot, window, type_in, learned):
    type_in("ferns zebra")
    for _ in "zebra":
        qtbot.keyClick(window.write.editor, Qt.Key.Key_Backspace)
    type_in("grow. ")
    QApplication.clipboard().setText("Pasted prose.")
    window.write.editor.paste()
    assert learned() == {"ferns": 1, "grow": 1}
    type_in(" ok")
    assert learned() == {"ferns": 1, "grow": 1, "ok": 1}


def test_what_was_pasted_and_deleted_is_not_in_the_draft(window, type_in, home):
    type_in("Dear Ann, ")
    QApplication.clipboard().setText("Tr0ub4dor")
    window.write.editor.paste()
    window.write.editor.undo()
    window.write.persistence.close()
    assert b"dear ann" in on_disk(home)
    assert b"tr0ub4dor" not in on_disk(home)


def test_never_suggest_this(qtbot, window, type_in):
    panel = window.write.panel
    type_in("Thank you very ")
    panel.perform("word_menu")
    panel.bar.buttons[0].click()
    next(key for key in panel.keyboard.rows[0] if key.text() == "Never suggest “much”").click()
    qtbot.waitUntil(lambda: "much" not in type_in())


def test_my_words_adds_searches_removes_and_wipes(qtbot, window, type_in, home, monkeypatch):
    window.open_my_words()
    dialog = window.findChild(my_words.MyWords)
    grid = dialog.grids[0]
    dialog.entry.setText("Oyelaran Zwergziege quokka")
    dialog.add.click()
    dialog.search.setText("QUOK")
    qtbot.waitUntil(lambda: grid.rowCount() == 1 and not window.session.storage.wait())
    qtbot.wait(20)
    grid.choose_rows([0])
    dialog.remove.click()
    dialog.search.clear()
    qtbot.waitUntil(lambda: grid.rowCount() == 2)
    assert type_in("Ask oye")[0] == "Oyelaran"
    monkeypatch.setattr(my_words, "ask", lambda *_, **__: "Erase")
    dialog.wipe.click()
    qtbot.waitUntil(lambda: "has been erased" in window.notice.label.text())
    assert b"oyelaran" not in on_disk(home)


def test_private_mode_neither_reads_nor_writes(qtbot, window, type_in, home, monkeypatch):
    Profile(home / "profile").add_words([("Oyelaran", 5)])
    type_in("My draft")
    window.set_private(True)
    assert window.privacy.isVisible()
    assert not window.notice.isVisible()  # it said that the draft is kept
    assert window.write.editor.text() == ""
    assert "Oyelaran" not in type_in("Quokka quokka oye")
    window.write.editor.copy_all()
    monkeypatch.setattr(document, "ask", lambda *_: "Don’t save")
    window.set_private(False)
    window.session.storage.wait()
    assert window.write.editor.text() == "My draft"
    assert b"quokka" not in on_disk(home)


def test_a_private_start_makes_no_profile(open_window, home):
    window = open_window(private=True)
    window.write.editor.type("a")
    window.write.editor.copy_all()
    window.write.persistence.flush()
    window.session.storage.wait()
    assert not (home / "profile").exists()


@pytest.mark.parametrize("damaged", ["profile/profile.sqlite", "profile/drafts/write-0.json"])
def test_it_starts_whatever_is_damaged(qtbot, open_window, home, damaged):
    (home / damaged).parent.mkdir(parents=True)
    (home / damaged).write_bytes(b"\xff garbled" * 99)
    window = open_window()
    qtbot.waitUntil(lambda: "was damaged" in window.notice.label.text())
    assert b"garbled" in on_disk(home)


def test_a_full_disk_gives_a_message_and_typing_goes_on(qtbot, window, type_in, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    type_in("Thank you ")
    qtbot.waitUntil(lambda: "No space left" in window.notice.label.text())
    assert type_in("very ")[0] == "much"


def test_an_unusable_data_folder_gives_a_message_and_typing_goes_on(qtbot, open_window, home):
    home.write_text("a file, where the folder should be")
    window = open_window()
    qtbot.waitUntil(lambda: "Could not" in window.notice.label.text())
    assert window.write.panel.controller.offer.words
