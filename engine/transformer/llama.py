"""The configuration and weights of the Llama architecture, which SmolLM2 has."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from ..base.arrays import Floats
from .checkpoint import Checkpoint

EMBEDDING, FINAL_NORM, HEAD = "model.embed_tokens", "model.norm", "lm_head"
# The matrices of a block. Those that read the same input are stacked, and multiplied as one.
MATRICES = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}
NORMS = {"attention_norm": "input_layernorm", "mlp_norm": "post_attention_layernorm"}
LORA = "lora.safetensors"  # in an adapter's folder
_EXTRAS = ("attention_bias", "mlp_bias", "quantization_config", "sliding_window")


@dataclass(frozen=True)
class LlamaConfig:
    vocabulary: int
    layers: int
    heads: int
    groups: int  # of heads that share keys and values
    head_size: int
    epsilon: float
    rope: dict[str, Any]

    @classmethod
    def of(cls, config: dict[str, Any]) -> "LlamaConfig | None":
        """Read a config. Return None for an architecture or variant that only transformers runs."""
        if config.get("model_type") not in ("llama", "mistral") or any(map(config.get, _EXTRAS)):
            return None
        rope = (
            config.get("rope_parameters") or config.get("rope_scaling") or {"rope_type": "default"}
        )
        if config.get("hidden_act") != "silu" or rope.get("rope_type") not in ("default", "llama3"):
            return None
        heads = config["num_attention_heads"]
        head_size = config.get("head_dim") or config["hidden_size"] // heads
        if head_size % 16:  # ONNX Runtime's attention takes no other
            return None
        return cls(
            config["vocab_size"],
            config["num_hidden_layers"],
            heads,
            config.get("num_key_value_heads") or heads,
            head_size,
            config["rms_norm_eps"],
            {"rope_theta": config.get("rope_theta", 10_000)} | rope,
        )

    def frequencies(self) -> Floats:
        """Compute the frequencies of the rotary position embedding, in radians a token."""
        rope = self.rope
        plain: Floats = rope["rope_theta"] ** -(np.arange(0, self.head_size, 2) / self.head_size)
        if rope["rope_type"] == "default":
            return plain
        # Llama 3 slows the slowest by a factor, leaves the fastest, and blends those between.
        turns = rope["original_max_position_embeddings"] * plain / (2 * math.pi)
        kept = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
        scaled: Floats = plain * (kept + (1 - kept) / rope["factor"])
        return scaled


@dataclass(frozen=True)
class LlamaWeights:
    """Tensors by their part in the network, read one at a time, as float32."""

    read: Callable[[str], Floats]
    tied: bool  # whether the embedding is the head too
    adapter: Path | None = None  # its factors are added to the matrices

    @classmethod
    def of(cls, checkpoint: Checkpoint, adapter: Path | None = None) -> "LlamaWeights":
        return cls(checkpoint.tensor, f"{HEAD}.weight" not in checkpoint.tensors, adapter)

    def embedding(self) -> Floats:
        return self._read(EMBEDDING)

    def final_norm(self) -> Floats:
        return self._read(FINAL_NORM)

    def head(self) -> Floats:
        return self._read(EMBEDDING if self.tied else HEAD)

    def norm(self, layer: int, name: str) -> Floats:
        return self._read(f"model.layers.{layer}.{NORMS[name]}")

    def matrix(self, layer: int, name: str) -> Floats:
        """Read a block's (outputs, inputs) matrix, with any adapter's factors added."""
        matrix = np.concatenate([self._read(f"model.layers.{layer}.{p}") for p in MATRICES[name]])
        if self.adapter:
            with safe_open(self.adapter / LORA, "numpy") as factors:
                b, a = (factors.get_tensor(f"{layer}.{name}.{factor}") for factor in "ba")
                matrix += b @ a
        return matrix

    def _read(self, name: str) -> Floats:
        return self.read(f"{name}.weight")
