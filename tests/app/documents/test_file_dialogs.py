"""The dialogs that ask for a file: where they start, and what becomes of the name."""

from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QToolButton

from foreword.app.widgets import style
from foreword.app.widgets.file_dialogs import last_folder, open_path, save_path

TEXTS = "Text (*.txt *.md);;All files (*)"
PICTURES = "PNG (*.png);;SVG (*.svg)"


@pytest.fixture
def typed(monkeypatch, tmp_path):
    """Answer the next dialog that saves with this name, and its first kind or another."""

    def answer(name, kind=0):
        def dialog(parent, title, proposed, kinds):
            return str(tmp_path / name), kinds.split(";;")[kind]

        monkeypatch.setattr(QFileDialog, "getSaveFileName", dialog)

    return answer


@pytest.mark.parametrize(
    ("kinds", "kind", "name", "saved"),
    [
        (TEXTS, 0, "letter", "letter.txt"),
        (TEXTS, 0, "To Dr. Lee", "To Dr. Lee.txt"),
        (TEXTS, 0, "Plan 2.0", "Plan 2.0.txt"),
        (TEXTS, 0, "NOTES.MD", "NOTES.MD"),
        (TEXTS, 0, "sums.py", "sums.py"),
        (TEXTS, 1, "Makefile", "Makefile"),
        (PICTURES, 1, "chart", "chart.svg"),
        (PICTURES, 0, "chart.SVG", "chart.SVG"),
        (PICTURES, 0, "chart.final", "chart.final.png"),
        ("", 0, "folder", "folder"),
    ],
)
def test_a_name_with_no_ending_gets_that_of_its_kind(qapp, typed, kinds, kind, name, saved):
    typed(name, kind)
    assert save_path(None, "", "", kinds).name == saved


def test_an_added_ending_replaces_no_file_unasked(window, typed, answer, tmp_path):
    (letter := tmp_path / "letter.txt").write_text("The first")
    window.write.editor.set_text("The second")
    typed("letter")
    asked = answer("Cancel", "Replace it")
    assert not window.write.document.save_as()
    assert (asked, letter.read_text()) == (["letter.txt exists already. Replace it?"], "The first")
    assert window.write.document.save_as()
    assert letter.read_text() == "The second"


def test_a_file_with_no_ending_that_was_chosen_keeps_its_name(qapp, typed, tmp_path):
    (tmp_path / "README").touch()
    typed("README")
    assert save_path(None, "", "", TEXTS).name == "README"


def test_a_dialog_starts_where_the_last_closed_and_never_in_the_programs_folder(
    window, tmp_path, monkeypatch
):
    def leave_in_letters():
        dialog = QApplication.activeModalWidget()
        began.append(Path(dialog.directory().path()))
        dialog.setDirectory(str(letters))
        dialog.reject()

    began = []
    (letters := tmp_path / "letters").mkdir()
    (program := tmp_path / "program").mkdir()
    monkeypatch.chdir(program)
    for ask in open_path, lambda *how: save_path(*how, "Untitled.txt"):
        QTimer.singleShot(0, leave_in_letters)
        assert ask(window, "") is None
    assert began[0].is_relative_to(Path.home())
    assert began[1] == letters
    letters.rmdir()
    assert last_folder() == began[0]


def test_the_arrows_of_a_file_dialog_show_in_the_dark(window):
    style.apply("dark")
    dialog = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog)
    style.apply("system")
    for name in "backButton", "forwardButton", "toParentButton":
        image = dialog.findChild(QToolButton, name).icon().pixmap(16).toImage()
        points = [image.pixelColor(x, y) for x in range(16) for y in range(16)]
        assert max(points, key=lambda colour: colour.alpha()).lightness() > 200
