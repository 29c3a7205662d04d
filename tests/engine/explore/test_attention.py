"""Subwords and attention."""

import math

import numpy as np
import pytest
import torch
import transformers

from foreword.engine.explore import byte_pairs
from foreword.engine.explore.attention import SENTENCE, Attention, recorded, transformer_on_disk
from foreword.engine.library import registry


def test_attention_by_hand():
    """The scores are 0 and ln 3, so the shares are 1/4 and 3/4."""
    products = np.array([[[[5, 99], [0, 2 * math.log(3)]]]])
    attention = Attention("", ["a", "b"], products, head_size=4)
    assert attention.weights[0, 0] == pytest.approx(np.array([[1, 0], [0.25, 0.75]]))
    assert list(map(str, attention.derive(0, 0, 1, 1).equations)) == [
        "a(b → b) = exp(s_b) / Σ_j exp(s_j) = exp(1.1) / (exp(0) + exp(1.1)) = 0.75",
        "s_b = (q_b · k_b) / √d = 2.2 / √4 = 1.1",
    ]


@pytest.mark.parametrize("name", ["tiny", "smollm2-135m"])
def test_it_is_the_attention_of_transformers(name, tiny_folder, downloaded):
    folder = tiny_folder if name == "tiny" else downloaded(name)
    transformer = transformer_on_disk(registry.find(folder))
    *_, attention = transformer.attend(SENTENCE)
    tokens = [0, *(token for _, token in transformer.split(SENTENCE))]
    reference = transformers.AutoModelForCausalLM.from_pretrained(
        folder, dtype=torch.float32, attn_implementation="eager"
    )
    with torch.inference_mode():
        layers = reference(torch.tensor([tokens[: len(attention.tokens)]]), output_attentions=True)
    expected = torch.cat(layers.attentions).numpy()
    assert np.abs(attention.weights - expected).max() < 2e-4
    if name != "tiny":
        assert np.abs(recorded().weights - expected).max() < 2e-4
        assert recorded().tokens == attention.tokens


def test_with_no_transformer_on_disk_there_is_none():
    assert transformer_on_disk(registry.find("english")) is None


def test_byte_pairs_by_hand():
    """Of these words, 6 + 3 hold "est", and 5 + 2 hold "low"."""
    merges = byte_pairs.Merges("low " * 5 + "lower " * 2 + "newest " * 6 + "widest " * 3)
    list(merges.finish())
    assert [("".join(merge.pair), merge.count) for merge in merges.found[:5]] == [
        ("es", 9),
        ("est", 9),
        (" l", 7),
        ("ow", 7),
        (" low", 7),
    ]
    assert merges.split("lowest?", 5) == [" low", "est", "?"]
    assert list(map(str, merges.derive("est").equations)) == ["c(es + t) = 9", "c(e + s) = 9"]
