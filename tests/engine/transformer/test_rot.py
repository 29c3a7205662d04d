"""Damage that leaves a file's size and time as they were."""

import shutil

import pytest

from foreword.engine import ForewordError, load
from tests.rot import rot

pytest.importorskip("onnxruntime")


def answers(folder):
    engine = load(folder, device="cpu")
    return engine.score(["Call me today."]), engine.suggest("Call m")


@pytest.mark.parametrize(
    "pattern",
    [
        "exact*/graph.weights",
        "int8*/graph.weights",
        "*/graph.onnx",
        "*/opening-*",
        "spellings-*",
        "subwords.*",
        "**/*.json",
    ],
)
def test_whatever_is_cached_is_made_again(tiny_folder, home, pattern):
    right = answers(tiny_folder)
    sound = {path: path.read_bytes() for path in home.glob(f"cache/*/{pattern}")}
    assert sound
    for path in sound:
        rot(path)
    assert answers(tiny_folder) == right
    assert [path.name for path, data in sound.items() if path.read_bytes() != data] == []


def test_what_is_sound_is_not_made_again(tiny_folder, home):
    def files():
        return {path: path.stat().st_ino for path in home.glob("cache/**/*.*")}

    answers(tiny_folder)
    before = files()
    answers(tiny_folder)
    assert files() == before


def test_rotten_weights_in_a_folder_of_the_users_give_no_score(tiny_folder, tmp_path):
    folder = shutil.copytree(tiny_folder, tmp_path / "model")
    load(folder, device="cpu").suggest("Call m")
    rot(folder / "model.safetensors")
    with pytest.raises(ForewordError, match="damaged"):
        load(folder, device="cpu").score(["Call me"])


def test_rotten_weights_do_not_reach_transformers(tiny_folder, tmp_path):
    from foreword.engine.transformer.backends.huggingface import HuggingFaceBackend
    from foreword.engine.transformer.checkpoint import Checkpoint

    folder = shutil.copytree(tiny_folder, tmp_path / "model")
    checkpoint = Checkpoint.open(folder, "tiny")
    rot(folder / "model.safetensors")
    with pytest.raises(ForewordError, match="damaged"):
        HuggingFaceBackend(checkpoint, "cpu")


def test_a_rotten_voice_does_not_speak(linda):
    from foreword.engine.speech.synthesizer import Synthesizer

    Synthesizer(linda)
    with (linda.folder / "encoder.onnx").open("r+b") as file:
        file.seek(-1_000_000, 2)
        file.write(bytes(16))
    with pytest.raises(ForewordError, match="damaged"):
        Synthesizer(linda)
