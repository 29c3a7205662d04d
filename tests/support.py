"""What several test files say alike."""

import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parent.parent
LETTER = """We met Dr. Oyelaran at the station.
“The café is shut,” she said.
We met again on Monday.
Call me when the train is in.
"""
needs_onnx_runtime = pytest.mark.skipif(
    sys.version_info >= (3, 15) and not find_spec("onnxruntime"),
    reason="no ONNX Runtime is made for this Python yet",
)

AS_SAVED = {
    "plain": str.encode,
    "marked": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}


def on_disk(folder):
    """Every byte under a folder, in lower case."""
    found = b""
    for path in folder.rglob("*"):
        with suppress(OSError):  # a folder, or a file that has just been replaced
            found += path.read_bytes()
    return found.lower()


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def model_of(engine):
    return engine._handle._model


def suggester_of(engine):
    return engine._handle.typing._suggester


def tree_of(engine):
    return suggester_of(engine).blend._at_each_key[0].reader.tree


def with_exact_weights(engine, **tuning):
    """The same pretrained model, suggesting from float weights where it would use 8-bit ones."""
    from foreword.engine import Engine
    from foreword.engine.transformer.model import PretrainedModel
    from foreword.engine.transformer.tuning import Tuning

    shared = model_of(engine)._runner
    runner = SimpleNamespace(**vars(shared), exact=shared.exact, typing=lambda _: shared.exact)
    return Engine(engine.name, PretrainedModel(runner, Tuning(**tuning)))


def words(suggestions):
    return [suggestion.word for suggestion in suggestions]


def python(*arguments, stdin=b"", **options):
    """Run a fresh interpreter; its output comes back as text."""
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=240, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def foreword(*arguments, **options):
    return python("-m", "foreword.app", *arguments, **options)
