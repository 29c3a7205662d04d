import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog

from foreword.app.models import page as models
from foreword.app.models.dialogs import NameDialog
from foreword.app.widgets import job_progress
from foreword.app.widgets.dialog import Dialog
from foreword.engine.library import registry
from tests.desktop import JOB_MS
from tests.support import LETTER


@pytest.fixture
def page(window):
    window.show_page(window.models)
    return window.models


@pytest.fixture
def letter(tmp_path):
    (path := tmp_path / "letter.txt").write_text(LETTER, "utf-8")
    return path


def drop(page, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *none))
    return dialog(page)


def dialog(page):
    return next(found for found in page.findChildren(Dialog) if found.isVisible())


def finish(qtbot, page, button):
    with qtbot.assertNotEmitted(page.job.failed):
        button.click()
        assert page.job.busy
        qtbot.waitUntil(lambda: not page.job.busy, timeout=JOB_MS)


def test_from_a_dropped_file_to_a_mixture_in_use(qtbot, window, page, letter, type_in, monkeypatch):
    finish(qtbot, page, drop(page, letter).go)
    assert "one discount" in page.outcome.text.text()

    page.table.choose_rows([0])
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(letter), ""))
    finish(qtbot, page, page.evaluate)
    assert [page.outcome.table.cell(row) for row in (0, 1)] == ["english", "letter"]

    page.mix.click()
    finish(qtbot, page, dialog(page).go)
    page.use.click()
    qtbot.waitUntil(lambda: "Loading…" not in window.chooser.text(), timeout=30_000)
    window.show_page(window.write)
    assert type_in("We met Dr. Oye")[0] == "Oyelaran"

    window.show_page(page)
    monkeypatch.setattr(models, "ask", lambda *_: "Delete")
    page.remove.click()
    qtbot.waitUntil(lambda: window.session.active.current.entry.name == "english")
    assert registry.entries()[-1].name == "letter"


def test_a_bad_name_keeps_the_dialog_open(page, letter):
    asking = drop(page, letter)
    asking.name.setText("english")
    asking.go.click()
    assert asking.isVisible()
    assert "taken" in asking.problem.text()


def test_a_network_shows_its_curve_and_can_be_kept_on_cancel(qtbot, page, letter, monkeypatch):
    letter.write_text(LETTER * 4000, "utf-8")
    asking = drop(page, letter)
    asking.kind.setCurrentIndex(asking.kind.findData("lstm"))
    asking.go.click()
    qtbot.waitUntil(page.outcome.curve.isVisible, timeout=JOB_MS)
    assert not page.grab().isNull()
    monkeypatch.setattr(job_progress, "ask", lambda *_, neither: "Keep it")
    with qtbot.waitSignal(page.library_changed, timeout=JOB_MS):
        page.progress.cancel()
    assert registry.find("letter").kind == "lstm"
    assert len(page.outcome.curve.lines[0].points) < 8


def test_a_name_is_typed_at_once_and_enter_takes_it(qtbot, window):
    names = []
    (dialog := NameDialog(window, "Rename the model", "Rename", "old", names.append)).open()
    qtbot.waitUntil(dialog.isActiveWindow)
    qtbot.keyClicks(dialog.focusWidget(), "new name\r")
    assert names == ["new name"]
