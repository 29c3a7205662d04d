"""The back end for any causal architecture that transformers knows."""

from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor

from ...base.arrays import Bools, Floats, Ints
from ...base.errors import ForewordError
from ...base.hub import offline
from ...base.translation import tr
from ..backend import TokenBatch
from ..checkpoint import Checkpoint
from .torch_backend import TorchBackend, TorchCache


class _SlotCache(transformers.DynamicCache):
    """An adapter that shows a TorchCache to transformers for the length of one pass."""

    def __init__(self, cache: TorchCache, slots: int) -> None:
        super().__init__()
        self._cache = cache
        self._slots = slots

    def update(
        self, key_states: Tensor, value_states: Tensor, layer_idx: int, *args: Any, **kwargs: Any
    ) -> tuple[Tensor, Tensor]:
        keys, values = self._cache.write(layer_idx, key_states, value_states, self._slots)
        return keys, values


class HuggingFaceBackend(TorchBackend):
    def __init__(self, checkpoint: Checkpoint, device: str) -> None:
        super().__init__(device)
        checkpoint.require_sound_weights()
        transformers.logging.disable_progress_bar()
        with offline():
            model: Any = transformers.AutoModelForCausalLM.from_pretrained(
                checkpoint.folder,
                dtype=torch.float32,
                local_files_only=True,
                use_safetensors=True,
                trust_remote_code=False,
            )
        with self.on_device():
            self._model = model.to(device).requires_grad_(False)
            self._require_steerable(checkpoint)

    def embeddings(self, tokens: Ints) -> Floats:
        table: Tensor = self._model.get_input_embeddings().weight
        return table[self.tensor(tokens)].cpu().numpy()

    def logits(self, batch: TokenBatch, cache: TorchCache) -> Tensor:
        logits: Tensor = self._model(
            input_ids=self.tensor(batch.tokens)[None],
            position_ids=self.tensor(batch.positions)[None],
            attention_mask=self._attention_mask(batch.mask),
            cache=_SlotCache(cache, batch.mask.shape[1]),
            use_cache=True,
            logits_to_keep=self.tensor(batch.wanted),
        ).logits
        return logits[0]

    def _attention_mask(self, mask: Bools) -> Tensor | dict[str, Tensor]:
        """Build the mask, with any sliding window: transformers takes a given mask as final."""
        config = self._model.config
        full = self.bias(mask)[None, None]
        if config.model_type == "gpt_neo":
            self._set_gpt_neo_masks(mask)
        if not getattr(config, "sliding_window", None):
            return full
        sliding = self.bias(_within(mask, config.sliding_window))[None, None]
        if getattr(config, "layer_types", None):
            return {"full_attention": full, "sliding_attention": sliding}
        return sliding

    def _set_gpt_neo_masks(self, mask: Bools) -> None:
        """Set GPT-Neo's own masks, which each layer takes from the last rows of a square."""
        square = np.pad(mask, ((mask.shape[1] - len(mask), 0), (0, 0)))
        squares = {
            "global": self.tensor(square),
            "local": self.tensor(_within(square, self._model.config.window_size)),
        }
        for block in self._model.transformer.h:
            block.attn.attention.bias = squares[block.attn.attention_type][None, None]

    @torch.inference_mode()
    def _require_steerable(self, checkpoint: Checkpoint) -> None:
        """Refuse an architecture that ignores the mask, the positions or the cache."""

        def batch(tokens: list[int], positions: list[int], *mask: list[int]) -> TokenBatch:
            last = np.array([len(tokens) - 1])
            return TokenBatch(np.array(tokens), np.array(positions), np.array(mask, bool), last)

        refusal = ForewordError(
            tr(
                "Foreword cannot run the {kind} architecture, which keeps no ordinary attention "
                "cache. Choose a model such as smollm2-135m.",
                kind=checkpoint.config.get("model_type"),
            )
        )
        plain = self._model(self.tensor(np.array([[5, 6, 7]]))).logits[0, -1]
        cache = TorchCache()
        try:
            self.logits(batch([5, 9, 6], [0, 1, 1], [1, 0, 0], [1, 1, 0], [1, 0, 1]), cache)
            steered = self.logits(batch([7], [2], [1, 0, 1, 1]), cache)[0]
        except (TypeError, ValueError, AttributeError, IndexError) as error:
            raise refusal from error
        if not torch.allclose(steered.log_softmax(0), plain.log_softmax(0), atol=0.01):
            raise refusal


def _within(mask: Bools, window: int) -> Bools:
    """Keep the last `window` slots that each token attends to. Its ancestors lie in order."""
    from_end = np.cumsum(mask[:, ::-1], axis=1)[:, ::-1]
    return mask & (from_end <= window)
