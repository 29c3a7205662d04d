import shutil
import time
from functools import partial

import pytest

from foreword.app.core import preparation
from foreword.app.shell import chooser
from foreword.engine import ForewordError
from foreword.engine.base.progress import Progress
from foreword.engine.library import registry
from tests.desktop import JOB_MS


def fail_to_download(entry, device, report):
    raise ForewordError("Could not download it: the connection was lost.")


def download_for_ever(entry, device, report):
    report(Progress("Downloading", 1, 4))
    time.sleep(600)


def copy_instead(folder, entry, device, report):
    shutil.copytree(folder, (entry.partner or entry).path, dirs_exist_ok=True)
    preparation.prepare(entry, device, report)
    return True


@pytest.fixture
def questions(monkeypatch):
    asked = []
    monkeypatch.setattr(chooser, "ask", lambda _, question, yes: asked.append(question) or yes)
    return asked


def choose(window, name):
    models = window.chooser.models
    models.setCurrentIndex(models.findData(name))
    models.activated.emit(models.currentIndex())


def test_a_failed_download_leaves_english_working(qtbot, window, questions, type_in, monkeypatch):
    monkeypatch.setattr(preparation, "download", fail_to_download)
    choose(window, "smollm2-135m")
    assert "271 MB" in questions[0]
    qtbot.waitUntil(lambda: "connection was lost" in window.notice.label.text(), timeout=30_000)
    assert window.chooser.models.currentText() == "English"
    assert type_in("Thank you very ")[0] == "much"


def test_a_download_shows_progress_and_ends_with_the_window(qtbot, window, questions, monkeypatch):
    monkeypatch.setattr(preparation, "download", download_for_ever)
    choose(window, "smollm2-135m")
    qtbot.waitUntil(lambda: window.chooser.progress.bar.value() == 250, timeout=30_000)
    window.close()
    assert not window.chooser.job.busy


def in_use(window):
    return window.session.active.current.entry.name


def test_a_model_is_used_once_it_has_come(qtbot, window, questions, tiny_folder, monkeypatch):
    monkeypatch.setattr(preparation, "download", partial(copy_instead, tiny_folder))
    choose(window, "smollm2-135m")
    qtbot.waitUntil(lambda: window.session.values.model == "smollm2-135m", timeout=JOB_MS)
    assert in_use(window) == "smollm2-135m"
    assert len(questions) == 1


def test_a_damaged_model_is_repaired_from_the_window(qtbot, open_window, tiny_folder, monkeypatch):
    folder = shutil.copytree(tiny_folder, registry.find("smollm2-135m").path)
    (folder / "model.safetensors").write_bytes(b"cut short")
    window = open_window("smollm2-135m")
    qtbot.waitUntil(lambda: "press Repair" in window.notice.label.text(), timeout=60_000)
    assert in_use(window) == "english"

    monkeypatch.setattr(preparation, "download", partial(copy_instead, tiny_folder))
    window.show_page(window.models)
    window.models.table.clearSelection()
    window.models.table.choose_rows([1])
    window.models.repair.click()
    qtbot.waitUntil(lambda: in_use(window) == "smollm2-135m", timeout=JOB_MS)
    assert not window.notice.isVisible()


def test_the_model_and_the_size_persist(qtbot, open_window, tiny_folder):
    window = open_window(str(tiny_folder))
    qtbot.waitUntil(lambda: window.chooser.devices.text() != "Loading…", timeout=60_000)
    window.resize(780, 610)
    window.close()

    again = open_window()
    qtbot.waitUntil(lambda: again.session.active.current.entry.path == tiny_folder, timeout=60_000)
    assert again.size() == window.size()
