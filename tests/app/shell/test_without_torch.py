"""Where torch is not installed. Installing it is tested in tests/engine/library."""

import os

import pytest

from foreword.app.models.dialogs import TrainDialog
from foreword.app.widgets import job_progress
from foreword.engine import ForewordError
from foreword.engine.base import torch_support
from foreword.engine.library import torch_install
from foreword.engine.transformer import devices
from tests.desktop import JOB_MS
from tests.support import LETTER, needs_onnx_runtime, python

HIDING = "import sys\nsys.modules['torch'] = sys.modules['transformers'] = None\n"


@pytest.fixture
def hidden(tmp_path, monkeypatch):
    """In every process that is started from now on."""
    (tmp_path / "sitecustomize.py").write_text(HIDING)
    paths = [str(tmp_path), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))


@pytest.fixture
def letter(tmp_path):
    (path := tmp_path / "letter.txt").write_text(LETTER, "utf-8")
    return path


@needs_onnx_runtime
def test_a_llama_suggests_and_ranks_without_it(hidden, tiny_folder):
    code = (
        "import sys, foreword.engine; engine = foreword.engine.load(sys.argv[1]);"
        "engine.suggest('a'); engine.rank(['a', 'b'])"
    )
    done = python("-c", code, tiny_folder)
    assert done.returncode == 0, done.stderr


def test_a_command_names_the_way_to_get_it(hidden, letter):
    code = (
        "import pathlib, foreword.app.cli as cli, foreword.app.cli.install_torch;"
        "cli.install_torch._LAUNCHER_STAMP = pathlib.Path('absent'); cli.main()"
    )
    done = python("-c", code, "train", letter, "--name", "mine", "--kind", "lstm")
    assert done.returncode == 1
    assert "needs PyTorch" in done.stderr
    assert "foreword install-torch" in done.stderr


def test_training_offers_it_with_its_size_and_goes_on(qtbot, window, hidden, letter, monkeypatch):
    page, offered, started = window.models, [], []

    def ask(parent, question, *choices):
        offered.extend(choices)
        monkeypatch.setattr(page.job, "_spawn", started.append)
        return choices[0]

    monkeypatch.setattr(job_progress, "ask", ask)
    page.offer_training([letter])
    dialog = page.findChild(TrainDialog)
    dialog.kind.setCurrentIndex(dialog.kind.findData("lstm"))
    dialog.go.click()
    qtbot.waitUntil(lambda: bool(started), timeout=JOB_MS)
    assert "MB" in offered[0]
    build, training = started[0].args
    assert started[0].func is torch_install.install_and
    assert build == torch_install.builds()[0]
    assert training.args[2].kind == "lstm"


def test_a_gpu_asks_for_it_but_auto_does_not(window, monkeypatch):
    monkeypatch.setattr(torch_support, "is_installed", lambda: False)
    monkeypatch.setattr(devices, "is_fitted", {"cuda", "mps"}.__contains__)
    assert devices.choose("auto") == "cpu"
    with pytest.raises(torch_support.TorchMissingError):
        devices.choose("cuda")
    fetched = []
    monkeypatch.setattr(window.session.wanted, "fetch", fetched.append)
    window.session.wanted.choose_device("cuda")
    assert [entry.name for entry in fetched] == ["english"]


def test_where_none_is_made_the_error_says_what_is_off(monkeypatch):
    monkeypatch.setattr(torch_support, "is_installed", lambda: False)
    monkeypatch.setattr(torch_support, "is_offered", lambda: False)
    with pytest.raises(ForewordError, match="cannot train a network") as raised:
        torch_support.require()
    assert not isinstance(raised.value, torch_support.TorchMissingError)
