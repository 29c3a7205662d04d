import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from foreword.app.base import faults
from foreword.app.shell.fault import FaultDialog
from foreword.engine import ForewordError
from tests.support import on_disk, python


@pytest.fixture
def listen(qtbot, monkeypatch):
    """Called in the test, since pytest lays its own hooks over a fixture's."""
    qtbot.addWidget(dialog := FaultDialog())
    monkeypatch.setattr(faults, "_listeners", [])

    def begin():
        for module, hook in (sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook"):
            monkeypatch.setattr(module, hook, getattr(module, hook))
        faults.report_to(dialog.occurred.emit)
        return dialog

    return begin


def fail(text):
    try:
        {}[text]
    except KeyError as error:
        raise ValueError(text) from error


def test_the_text_is_kept_and_the_report_holds_none_of_it(
    qtbot, window, listen, home, tmp_path, monkeypatch, capfd
):
    dialog, editor = listen(), window.write.editor
    editor.textChanged.connect(lambda: fail(editor.text()))
    qtbot.keyClicks(editor, "my secret")
    assert dialog.isVisible()
    assert dialog.log.isHidden()
    assert editor.text().lower() == "my secret"
    qtbot.waitUntil(lambda: b"my secret" in on_disk(home))

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "report"), ""))
    dialog.save.click()
    dialog.copy.click()
    report = (tmp_path / "report").read_text()
    assert report.strip() == QApplication.clipboard().text()
    assert report.count("ValueError\n") == 1
    assert "Caused by KeyError\n  shell/test_fault.py:" in report
    assert "secret" not in report + capfd.readouterr().err

    dialog.close()
    qtbot.keyClicks(editor, "s")
    assert not dialog.isVisible()
    editor.blockSignals(True)


def test_a_fault_on_another_thread_is_shown_and_not_printed(qtbot, listen, capfd):
    dialog = listen()
    threading.Thread(target=fail, args=["my secret"]).start()
    qtbot.waitUntil(dialog.isVisible)
    assert "secret" not in dialog.log.text() + capfd.readouterr().err


def test_an_expected_error_that_nothing_caught_is_a_notice(window, listen):
    dialog = listen()
    sys.excepthook(ForewordError, ForewordError("The disk is full."), None)
    assert "The disk is full." in window.notice.label.text()
    assert not dialog.isVisible()


def test_a_fault_at_the_start_is_reported():
    done = python(
        "-c",
        "from foreword.app.shell import start\n"
        "start.open_windows = lambda *_, **__: int('my secret')\n"
        "start.run(start.Launch())",
    )
    assert done.returncode == 1
    assert "ValueError\n  shell/start.py" in done.stderr
    assert "secret" not in done.stderr
