"""A trained network as safetensors beside its description. docs/formats.md describes both."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import DTypeLike
from safetensors.numpy import load_file, save

from ..base.storage import reading, require_version
from ..base.translation import tr
from ..text.tokenizers import TOKENIZERS
from ..text.vocabulary import Vocabulary
from ..transformer import devices
from .forward import NETWORKS
from .model import NetworkModel

VERSION = 2  # a model of version 1 spells unknown numbers, and folds by `version_1_fold`
DESCRIPTION, WEIGHTS = "network.json", "network.safetensors"


def write(model: NetworkModel, folder: Path, precision: DTypeLike = np.float32) -> None:
    network = model.network
    description = {
        "version": VERSION,
        "architecture": next(k for k, kind in NETWORKS.items() if type(network) is kind),
        "width": network.width,
        "window": network.window,
        "tokenizer": model.tokenizer.name,
        "words": model.vocabulary.words,
    }
    (folder / DESCRIPTION).write_text(json.dumps(description))
    tensors = {name: tensor.astype(precision) for name, tensor in network.tensors.items()}
    (folder / WEIGHTS).write_bytes(save(tensors))


def read(folder: Path, device: str = "cpu") -> NetworkModel:
    with reading(folder / DESCRIPTION):
        stored = json.loads((folder / DESCRIPTION).read_bytes())
        require_version(stored["version"], VERSION, folder / DESCRIPTION)
        tokenizer = TOKENIZERS[stored["tokenizer"]]
        vocabulary = Vocabulary.read(stored["words"], tokenizer.cased, stored["version"])
        kind = NETWORKS[stored["architecture"]]
        width, window = int(stored["width"]), int(stored["window"])
    with reading(folder / WEIGHTS):
        tensors = {k: v.astype(np.float32) for k, v in load_file(folder / WEIGHTS).items()}
        if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
            raise ValueError(tr("some weights are not numbers"))
        network = kind(tensors, vocabulary.start + 1, width, window)
    model = NetworkModel(vocabulary, tokenizer, network)
    if (device := devices.choose(device)) != "cpu":
        from .torch_model import TorchNetworkModel

        model = TorchNetworkModel(model, stored["architecture"], device)
    model.spells_numbers = stored["version"] == 1
    return model
