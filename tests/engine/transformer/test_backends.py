"""Each back end against stock transformers, on small random networks."""

import json
import shutil
import weakref

import numpy as np
import pytest
import torch
import transformers

from foreword.engine import load
from foreword.engine.base.hub import offline
from foreword.engine.transformer import cache
from foreword.engine.transformer.backend import line
from foreword.engine.transformer.backends.huggingface import HuggingFaceBackend
from foreword.engine.transformer.backends.onnx_backend import OnnxBackend
from foreword.engine.transformer.backends.torch_llama import LlamaBackend
from foreword.engine.transformer.checkpoint import Checkpoint
from foreword.engine.transformer.equalised import EqualisedWeights
from foreword.engine.transformer.llama import LlamaConfig, LlamaWeights
from foreword.engine.transformer.runner import runs_in_onnx
from foreword.engine.transformer.tree import TokenTree
from tests.support import model_of, python

SMALL = {"vocab_size": 600, "hidden_size": 64, "bos_token_id": 0, "eos_token_id": 0}
LLAMA_LIKE = SMALL | {
    "intermediate_size": 80,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
}
LLAMA_3 = {
    "rope_type": "llama3",
    "rope_theta": 500.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}
CONFIGS = {
    "llama": LLAMA_LIKE | {"rope_parameters": LLAMA_3},
    "mistral": LLAMA_LIKE | {"sliding_window": 4},
    "qwen2": LLAMA_LIKE | {"use_sliding_window": True, "sliding_window": 4, "max_window_layers": 1},
    "gpt_neo": SMALL
    | {
        "num_layers": 2,
        "num_heads": 4,
        "window_size": 4,
        "attention_types": [[["global", "local"], 1]],
    },
}
KIN = {
    "qwen2": LLAMA_LIKE | {"tie_word_embeddings": True, "sliding_window": 4},  # which is not used
    "qwen3": LLAMA_LIKE | {"head_dim": 32},
    "granite": LLAMA_LIKE
    | {
        "tie_word_embeddings": True,
        "embedding_multiplier": 12.0,
        "attention_multiplier": 0.1,
        "residual_multiplier": 0.22,
        "logits_scaling": 8.0,
    },
    "llama": LLAMA_LIKE | {"attention_bias": True, "mlp_bias": True},
}
BACKENDS = {
    "onnx": lambda held: OnnxBackend(*as_llama(held), held.cache, exact=True),
    "onnx, 8 bits": lambda held: OnnxBackend(*as_llama(held), held.cache, exact=False),
    "torch": lambda held: LlamaBackend(*as_llama(held), "cpu"),
    "transformers": lambda held: HuggingFaceBackend(held, "cpu"),
}


def as_llama(checkpoint):
    return LlamaConfig.of(checkpoint.config), LlamaWeights.of(checkpoint)


def written(kind, tiny_folder, folder, configs=CONFIGS):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, initializer_range=0.1, **configs[kind])
    with offline():
        network = transformers.AutoModelForCausalLM.from_config(config).eval()
    for tensor in network.parameters():
        if tensor.ndim == 1:  # biases begin as 0 and norms as 1, which would hide their absence
            tensor.data += 0.1 * torch.randn_like(tensor)
    network.save_pretrained(folder)
    shutil.copy(tiny_folder / "tokenizer.json", folder)
    return network


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        *(("llama", name) for name in BACKENDS),
        *((kind, "transformers") for kind in list(CONFIGS)[1:]),
    ],
)
@pytest.mark.parametrize("opening", [[], [7, 8, 9]], ids=["bare", "opened"])
def test_any_path_through_a_changing_tree_equals_a_fresh_run(
    kind, name, opening, tiny_folder, tmp_path
):
    network = written(kind, tiny_folder, tmp_path / "model")
    backend = BACKENDS[name](Checkpoint.open(tmp_path / "model", "model"))
    tree, random = (
        TokenTree(lambda work: work(backend), 0, opening),
        np.random.default_rng(0),
    )
    text, grown = [7, 8, 9], 0
    for _ in range(40):  # type, go back a little, and look ahead along several branches
        text = (
            text[: max(3, len(text) - random.integers(3))] + random.integers(600, size=2).tolist()
        )
        tree.prune(tree.grow(text))
        paths = [text[:-1], *(text + random.integers(600, size=n).tolist() for n in (0, 1, 3, 4))]
        grown += 10
        for path, found in zip(paths, tree.predict(list(map(tree.grow, paths))), strict=True):
            with torch.inference_mode():
                expected = network(torch.tensor([[0, *path]])).logits[0, -1].log_softmax(0)
            assert np.abs(np.log(found) - expected.numpy()).max() < (1e-4 if backend.exact else 0.1)
    assert len(tree) < grown / 2


@pytest.mark.parametrize("kind", KIN)
def test_the_kin_of_llama_equal_transformers_on_the_fast_path(kind, tiny_folder, tmp_path):
    network = written(kind, tiny_folder, tmp_path / "model", KIN)
    checkpoint = Checkpoint.open(tmp_path / "model", "model")
    assert runs_in_onnx(checkpoint)
    paths = [[7, 8, 9], [7, 8, 9, 500, 3], [7, 41]]
    with torch.inference_mode():
        logits = [network(torch.tensor([[0, *path]])).logits[0, -1] for path in paths]
    expected = torch.stack(logits).log_softmax(1).numpy()
    for name in "onnx", "onnx, 8 bits", "torch":
        backend = BACKENDS[name](checkpoint)
        tree = TokenTree(lambda work, backend=backend: work(backend), 0)
        found = np.log(tree.predict(list(map(tree.grow, paths))))
        assert np.abs(found - expected).max() < (1e-4 if backend.exact else 0.1), name


def test_equalising_spreads_a_huge_coordinate_and_changes_no_probability(tiny_folder, tmp_path):
    written("llama", tiny_folder, tmp_path / "model", KIN)
    config, weights = as_llama(Checkpoint.open(tmp_path / "model", "model"))

    def with_outlier(name):
        tensor = weights.read(name)
        return tensor + 5 * (np.arange(64) == 3).astype("f") if "embed" in name else tensor

    plain, rotated = (
        kind(with_outlier, weights.names) for kind in (LlamaWeights, EqualisedWeights)
    )
    peaks = [abs(each.embedding()).max() / each.embedding().std() for each in (plain, rotated)]
    assert peaks[0] > 7
    assert peaks[1] < 3
    backends = (LlamaBackend(config, each, "cpu") for each in (plain, rotated))
    found = [b.predict(line(np.array([7, 8, 9])), b.new_cache(np.empty(0, int))) for b in backends]
    assert np.allclose(*found, rtol=1e-4)


def test_a_graph_of_an_older_version_is_replaced(tiny_folder, tmp_path):
    (tmp_path / "adapter" / "int8-1").mkdir(parents=True)
    OnnxBackend(*as_llama(Checkpoint.open(tiny_folder, "tiny")), tmp_path / "adapter", exact=False)
    assert [path.name for path in (tmp_path / "adapter").iterdir()] == [f"int8-{cache.VERSION}"]


@pytest.mark.parametrize("kind", ["mistral", "qwen2"])
def test_a_short_sliding_window_is_left_to_transformers(kind):
    config = transformers.AutoConfig.for_model(kind, **CONFIGS[kind])
    assert LlamaConfig.of(config.to_dict()) is None


def test_typing_imports_no_torch_and_turns_telemetry_off(tiny_folder, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    done = python(
        "-c",
        "import os, sys; from foreword.engine import load;"
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'onnxruntime'"
        " and print(os.environ.get('ORT_DISABLE_TELEMETRY')));"
        "engine = load(sys.argv[1], device='cpu'); engine.suggest('Call m'); engine.anticipate();"
        "engine.score(['a']); engine.generate(length=2);"
        "print({'torch', 'transformers', 'huggingface_hub'} & sys.modules.keys())",
        tiny_folder,
    )
    assert done.stdout.split() == ["1", "set()"], done.stderr


def test_float_weights_wait_until_a_score_is_asked_for(tiny_folder, home):
    engine = load(tiny_folder, device="cpu")
    engine.suggest("Call m")
    assert [path.parent.name[:4] for path in home.rglob("*.onnx")] == ["int8"]
    engine.score(["Call me"])
    assert len(list(home.rglob("*.onnx"))) == 2


@pytest.mark.parametrize("name", ["{}", "lang:de+{}"])
def test_float_weights_go_when_they_are_idle_and_come_back(name, tiny_folder, monkeypatch):
    opened = weakref.WeakSet()
    build = OnnxBackend.__init__
    monkeypatch.setattr(
        OnnxBackend, "__init__", lambda *given: build(*given) or opened.add(given[0])
    )
    engine = load(name.format(tiny_folder), device="cpu")
    engine.suggest("Call m")
    scores = engine.score(["Call me"])
    engine.generate(length=2)
    held = []
    for _ in range(2):
        model_of(engine).rest()
        held.append(sorted(backend.exact for backend in opened))
    assert held == [[False, True], [False]]
    assert engine.score(["Call me"]) == scores


def test_a_home_that_is_moved_keeps_its_cache(tiny_folder, tmp_path, home, monkeypatch):
    shutil.copytree(tiny_folder, home / "hub" / "some--one")
    load("hf:some/one", device="cpu").suggest("Call m")
    built = {path.relative_to(home): path.stat().st_mtime_ns for path in home.rglob("*.weights")}
    moved = home.rename(tmp_path / "moved")
    monkeypatch.setenv("FOREWORD_HOME", str(moved))
    load("hf:some/one", device="cpu").suggest("Call m")
    kept = {path.relative_to(moved): path.stat().st_mtime_ns for path in moved.rglob("*.weights")}
    assert len(built) == 1
    assert kept == built


def test_the_cache_of_a_model_that_is_gone_is_deleted(tiny_folder, tmp_path, home):
    first, second = (shutil.copytree(tiny_folder, tmp_path / name) for name in "ab")
    for folder in first, second:
        Checkpoint.open(folder, "model")
    assert len(list((home / "cache").iterdir())) == 2
    shutil.rmtree(first)
    assert [Checkpoint.open(second, "model").cache] == list((home / "cache").iterdir())


def test_a_damaged_cache_is_made_again(tiny_folder, home):
    before = load(tiny_folder, device="cpu").suggest("Call m")
    for suffixes in (".weights",), (".onnx", ".safetensors"):
        for path in home.rglob("*"):
            if path.suffix in suffixes:
                path.write_bytes(path.read_bytes()[:500])
        assert load(tiny_folder, device="cpu").suggest("Call m") == before


def test_changed_files_get_a_new_cache_in_place_of_the_old(tiny_folder, tmp_path, home):
    folder = shutil.copytree(tiny_folder, tmp_path / "model")
    before = load(folder, device="cpu").score(["Call me"])
    config = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 1}))
    assert load(folder, device="cpu").score(["Call me"]) != before
    assert len(list((home / "cache").iterdir())) == 1


def test_gpt_neo_attempts_no_connection(tiny_folder, tmp_path):
    written("gpt_neo", tiny_folder, tmp_path / "model")
    code = """
import socket, sys
attempts = []
socket.socket.connect = lambda *to: attempts.append(to)
socket.getaddrinfo = lambda *to, **_: attempts.append(to) or []
from foreword.engine import load
print(len(load(sys.argv[1], device="cpu").score(["Call me"])), attempts)
"""
    done = python("-c", code, tmp_path / "model")
    assert done.stdout == "1 []\n", done.stderr
