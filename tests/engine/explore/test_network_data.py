"""The networks in Explore's diagrams."""

import math

import numpy as np
import pytest

from foreword.engine.explore import networks, texts
from foreword.engine.explore.networks import FeedForwardRun, LstmRun
from foreword.engine.neural import store
from foreword.engine.neural.forward import NETWORKS
from foreword.engine.neural.model import NetworkModel
from foreword.engine.neural.torch_model import TorchNetworkModel
from foreword.engine.text.tokenizers import WORDS
from foreword.engine.text.vocabulary import Vocabulary


def one_unit(folder, kind, **tensors):
    """The embeddings of "tea", STOP, OTHER and START are 1, −1, 0 and 0.5."""
    tensors |= {"embedding.weight": [[1], [-1], [0], [0.5]], "bias": [0.1, 0, 0]}
    arrays = {name: np.array(values, np.float32) for name, values in tensors.items()}
    network = NETWORKS[kind](arrays, 4, 1, 2)
    store.write(NetworkModel(Vocabulary.of(["tea"], False), WORDS, network), folder)
    return folder


def written(derivation):
    return [str(equation).split(" = ", 2)[-1] for equation in derivation.equations]


def test_a_feed_forward_network_by_hand(tmp_path):
    """h = tanh(0.4) = 0.380. The scores are 0.480, −0.380 and 0; exp gives 1.616, 0.684 and 1."""
    weights = {"hidden.weight": [[0.4, 0.3]], "hidden.bias": [-0.1]}
    run = FeedForwardRun(one_unit(tmp_path, "feedforward", **weights), "tea")
    assert run.names == ["<s>", "tea"]
    assert written(run.derive_embedding(1))[0] == "1 × 1 + … + 0 × 0.5 = 1"
    assert written(run.derive_hidden(0)) == [
        "tanh(0.4) = 0.38",
        "0.4 × 0.5 + 0.3 × 1 + (−0.1) = 0.4",
    ]
    assert written(run.derive_output(0, 0)) == ["exp(0.48) / 3.3 = 0.49", "1 × 0.38 + 0.1 = 0.48"]


def test_an_lstm_by_hand(tmp_path):
    """The gates are their biases, 1/2, 3/4 and 1/4, and the update is tanh of the embedding."""
    weights = {
        "cell.weight_ih_l0": [[0], [0], [1], [0]],
        "cell.weight_hh_l0": [[0]] * 4,
        "cell.bias_ih_l0": [0, math.log(3), 0, 0],
        "cell.bias_hh_l0": [0, 0, 0, -math.log(3)],
    }
    run = LstmRun(one_unit(tmp_path, "lstm", **weights), "tea")
    assert written(run.derive_hidden(1)) == [
        "0.25 × tanh(0.554) = 0.126",
        "0.75 × 0.231 + 0.5 × 0.762 = 0.554",
        "σ(1.1) = 0.75",
    ]


@pytest.mark.parametrize(("kind", "runner"), [("feedforward", FeedForwardRun), ("lstm", LstmRun)])
def test_the_diagrams_of_the_bundled_networks_agree_with_their_sums(kind, runner):
    toy, novel = networks.networks_of(kind)
    for folder in toy, novel:
        run = runner(folder, "We took the dog for a walk and sat on the")
        for state, outputs in enumerate(run.outputs):
            for place, output in enumerate(outputs):
                shown = run.derive_output(state, place).value
                assert shown == pytest.approx(output.probability, rel=1e-3)
        strongest = [max(state, key=abs) for state in run.hidden]
        values = strongest if kind == "lstm" else run.hidden[0]
        derived = [run.derive_hidden(place).value for place in range(len(values))]
        assert derived == pytest.approx(values, abs=1e-5)


@pytest.mark.parametrize("kind", NETWORKS)
def test_numpy_gives_what_torch_gives(kind, monkeypatch):
    monkeypatch.setattr("foreword.engine.neural.model.BATCH", 5)
    model = store.read(texts.FOLDER / "toy" / kind)
    sentences = [*texts.TOY.read_text("utf-8").splitlines(), "", "zzz"]
    expected = TorchNetworkModel(model, kind, "cpu").trace(sentences).log_probs
    assert model.trace(sentences).log_probs == pytest.approx(expected, abs=1e-4)
    assert model.vocabulary.words == texts.plain_corpus(texts.TOY).vocabulary.words
