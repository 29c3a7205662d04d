"""The feed-forward network, the LSTM and their trainer."""

import math
import random
from types import SimpleNamespace

import psutil
import pytest
import torch

from foreword.engine import ForewordError, load
from foreword.engine.base.progress import WrapUp, quietly
from foreword.engine.library import curation, registry
from foreword.engine.library.training import train_on_text
from foreword.engine.models.training_config import NETWORKS, TrainingConfig
from foreword.engine.neural.word_network import Lstm, Shape
from tests.support import words

# The last word agrees with the first, five words earlier.
AGREEMENT = "\n".join(
    random.Random(0).choices(["cats that sit on mats purr", "dogs that sit on mats bark"], k=1000)
)


def trained(kind, name="net", text=AGREEMENT, report=quietly, **config):
    config = TrainingConfig(kind, tokenized=True, device="cpu", **config)
    return train_on_text(text, "test", name, config, report=report)


@pytest.mark.parametrize(("kind", "sees_far"), [("feedforward", False), ("lstm", True)])
def test_each_learns_the_language_but_only_the_lstm_sees_past_the_window(kind, sees_far):
    assert "too small" in " ".join(trained(kind).notices)
    engine = load("net")
    assert words(engine.suggest("cats that sit "))[0] == "on"
    right, wrong = engine.score(["cats that sit on mats purr", "cats that sit on mats bark"])
    assert right - wrong > 3 if sees_far else abs(right - wrong) < 0.7


@pytest.mark.parametrize("kind", NETWORKS)
def test_the_same_seed_gives_the_same_model(kind, home):
    for name, seed in ("one", 1), ("again", 1), ("other", 2):
        trained(kind, name, AGREEMENT[:700], seed=seed)
    weights = {p.parent.name: p.read_bytes() for p in home.glob("models/*/*.safetensors")}
    assert weights["one"] == weights["again"] != weights["other"]


def test_cancelling_can_keep_the_best_model_so_far():
    curves = []

    def report(step):
        if len(step.curve) == 3:
            curves.append(step.curve)
            raise WrapUp

    best = trained("lstm", report=report).notices[0]
    assert f"{math.exp(min(point.validation for point in curves[0])):.1f}" in best
    assert load("net").suggest("cats ")


def test_training_stops_early_once_it_only_memorises():
    noise, steps = random.Random(0), []
    text = "\n".join(" ".join(noise.choices("abcdefghijklmnop", k=12)) for _ in range(40))
    trained("feedforward", text=text, report=steps.append)
    assert max(step.done for step in steps if step.curve) < 0.7


def test_the_time_budget_holds():
    assert "time budget" in trained("lstm", minutes=1e-5).notices[0]


def test_the_sampled_loss_estimates_the_exact_one():
    torch.manual_seed(0)
    network, ids = Lstm(Shape(5000, 8, 4)), torch.randint(4999, (1, 51))
    network.begin_from(1e4 / torch.arange(1, 5001).numpy())
    sampled, exact = (network.train(m).loss(ids[:, :-1], ids[0, 1:]).item() for m in (True, False))
    assert sampled != exact
    assert sampled == pytest.approx(exact, abs=0.03)


@pytest.mark.parametrize("fault", ["too little text", "NaN", "fit in memory"])
def test_a_failed_training_says_why_and_leaves_nothing(fault, monkeypatch, home):
    if fault == "NaN":
        monkeypatch.setattr(Lstm, "loss", lambda *_: torch.tensor(math.nan))
    if fault == "fit in memory":
        monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=10**7))
    with pytest.raises(ForewordError, match=fault):
        trained("lstm", text="three words only" if fault == "too little text" else AGREEMENT)
    assert list(home.glob("models/*")) == []


def test_a_network_travels_as_a_folder(tmp_path):
    trained("lstm", text=AGREEMENT[:700])
    curation.export("net", tmp_path / "copy")
    curation.import_model(tmp_path / "copy")
    assert load("copy").score(["cats"]) == load("net").score(["cats"])
    assert registry.find("copy").reference != registry.find("net").reference
