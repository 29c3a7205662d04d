"""Fitting a Llama model to one writer."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import save

from ..base import torch_support
from ..base.arrays import Ints
from ..base.errors import ForewordError
from ..base.memory import require_memory
from ..base.progress import Progress, Report
from ..base.translation import tr
from ..models.language_model import HeldOut
from .backend import DeviceError
from .llama import LORA, LlamaConfig, LlamaWeights
from .reader import Reader, as_lines
from .runner import Runner
from .subwords import Subwords

_SEQUENCE = 256  # tokens
_HELD_OUT = 16  # one sequence in so many
_BYTES_PER_PARAMETER = 15  # at the peak of training, as measured on SmolLM2-135M


class LlamaAdaptation:
    """The trainer of a LoRA adapter on the user's messages."""

    def __init__(
        self, runner: Runner, config: LlamaConfig, subwords: Subwords, primer: str
    ) -> None:
        self.identity = runner.checkpoint.identity
        self._runner = runner
        self._config = config
        self._subwords = subwords
        self._primer = primer

    def train(self, messages: Sequence[str], folder: Path, report: Report) -> HeldOut:
        torch_support.require()
        checkpoint = self._runner.checkpoint
        needed = _BYTES_PER_PARAMETER * checkpoint.parameters
        require_memory(needed, tr("Adapting", "as a subject"), tr("choose a smaller model"))
        report(Progress(tr("Opening the model")))
        from .backends import lora

        sequences = self._sequences(messages)
        held_out = sequences[1::_HELD_OUT]
        del sequences[1::_HELD_OUT]
        weights = LlamaWeights.of(checkpoint)
        try:
            factors, result = lora.train(
                self._config, weights, self._runner.device, sequences, held_out, report
            )
        except DeviceError as error:
            raise ForewordError(tr("The GPU {error}. Adapt on the CPU.", error=error)) from error
        if result.is_better:
            report(Progress(tr("Saving")))
            (folder / LORA).write_bytes(save(factors))
            # Whatever the back end keeps on disk is made now, and not at the next key.
            reader = Reader(self._runner, self._subwords, self._primer, folder)
            reader.predict([reader.tree.root])
        return result

    def _sequences(self, messages: Sequence[str]) -> list[Ints]:
        tokens = np.array(self._subwords.encode(as_lines(messages)))
        pieces = np.array_split(tokens, max(2, -(-len(tokens) // _SEQUENCE)))
        return [np.append(self._subwords.start, piece) for piece in pieces]
