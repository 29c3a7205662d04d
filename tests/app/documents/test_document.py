"""Open and Save never change or replace a text unasked."""

import pytest
from PySide6.QtWidgets import QFileDialog


@pytest.fixture
def letter(window, tmp_path):
    (path := tmp_path / "letter.txt").write_text("Dear Ann")
    window.document.load(path)
    window.write.editor.type(",")
    return path


def test_saving_twice_asks_nothing(window, letter, answer):
    assert window.document.save()
    window.write.editor.type("!")
    letter.touch()
    assert window.document.save()
    assert (letter.read_text(), answer()) == ("Dear Ann,!", [])


@pytest.mark.parametrize(("choice", "left"), [("Cancel", "Dear Bob"), ("Replace it", "Dear Ann,")])
def test_save_asks_before_replacing_another_programs_change(window, letter, answer, choice, left):
    letter.write_text("Dear Bob")
    asked = answer(choice)
    assert window.document.save() == (choice != "Cancel")
    assert "letter.txt has been changed by another program" in asked[0]
    assert letter.read_text() == left


def test_both_versions_can_be_kept(window, letter, answer, monkeypatch):
    letter.write_text("Dear Bob")
    copy = letter.with_name("copy.txt")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    answer("Save as…")
    assert window.document.save()
    assert (letter.read_text(), copy.read_text()) == ("Dear Bob", "Dear Ann,")


@pytest.mark.parametrize("changed", [False, True])
def test_a_restored_draft_knows_its_file(window, letter, open_window, answer, changed):
    window.write.persistence.close()
    if changed:
        letter.write_text("Dear Bob")
        answer("Cancel")
    assert open_window().document.save() != changed
    assert letter.read_text() == ("Dear Bob" if changed else "Dear Ann,")


def test_three_million_russian_characters_open_again(window, tmp_path, monkeypatch):
    text, path = "Привет тебе, мир.\n" * 170_000, tmp_path / "long.txt"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    window.session.settings.change(learn=False)
    window.write.editor.set_text(text)
    assert window.document.save()
    window.document.new()
    window.document.load(path)
    assert window.write.editor.text() == text


def test_an_edit_leaves_the_other_line_ends_as_they_were(window, tmp_path):
    (path := tmp_path / "mixed.txt").write_bytes(b"one\r\ntwo\nthree\r\nfour")
    window.document.load(path)
    for character in "\nfive":
        window.write.editor.type(character)
    window.document.save()
    assert path.read_bytes() == b"one\r\ntwo\nthree\r\nfour\r\nfive"
