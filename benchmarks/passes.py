"""The time of one pass of a network over a few tokens, beside llama.cpp with Q8_0 weights.

It needs `gguf`, and `llama-cpp-python` compiled for this processor: a general build is slower.
"""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from foreword.engine.library import registry
from foreword.engine.transformer.backend import line
from foreword.engine.transformer.backends.onnx_backend import OnnxBackend
from foreword.engine.transformer.checkpoint import Checkpoint
from foreword.engine.transformer.llama import LlamaConfig, LlamaWeights

from .measuring import in_turns, show

CONTEXT = 256  # tokens before the pass
TOKENS = np.random.default_rng(0).integers(100, 10_000, CONTEXT + 96)
GGUF_NAMES = {
    "attn_norm": "input_layernorm",
    "ffn_norm": "post_attention_layernorm",
    "attn_q": "self_attn.q_proj",
    "attn_k": "self_attn.k_proj",
    "attn_v": "self_attn.v_proj",
    "attn_output": "self_attn.o_proj",
    "ffn_gate": "mlp.gate_proj",
    "ffn_up": "mlp.up_proj",
    "ffn_down": "mlp.down_proj",
}


def write_gguf(checkpoint: Checkpoint, config: LlamaConfig, path: Path) -> None:
    """Write the weights for timing alone: with no tokenizer, and the heads' rows in our order."""
    import gguf

    file = gguf.GGUFWriter(path, "llama")
    file.add_context_length(checkpoint.context_length)
    file.add_embedding_length(checkpoint.config["hidden_size"])
    file.add_feed_forward_length(checkpoint.config["intermediate_size"])
    file.add_block_count(config.layers)
    file.add_head_count(config.heads)
    file.add_head_count_kv(config.groups)
    file.add_layer_norm_rms_eps(config.epsilon)
    file.add_vocab_size(config.vocabulary)
    file.add_tokenizer_model("none")
    names = {"token_embd": "model.embed_tokens", "output_norm": "model.norm"} | {
        f"blk.{layer}.{theirs}": f"model.layers.{layer}.{ours}"
        for layer in range(config.layers)
        for theirs, ours in GGUF_NAMES.items()
    }
    for theirs, ours in names.items():
        tensor = checkpoint.tensor(f"{ours}.weight")
        kind = gguf.GGMLQuantizationType["Q8_0" if tensor.ndim == 2 else "F32"]
        file.add_tensor(f"{theirs}.weight", gguf.quantize(tensor, kind), raw_dtype=kind)
    file.write_header_to_file()
    file.write_kv_data_to_file()
    file.write_tensors_to_file()
    file.close()


def of_llama_cpp(path: Path) -> Callable[[int], object]:
    from llama_cpp import Llama

    cores = min(4, psutil.cpu_count(logical=False))
    model = Llama(str(path), n_ctx=512, n_threads=cores, n_threads_batch=cores, verbose=False)
    model.eval(TOKENS[:CONTEXT].tolist())

    def one_pass(count: int) -> None:
        model.n_tokens = CONTEXT
        model.eval(TOKENS[CONTEXT : CONTEXT + count].tolist())

    return one_pass


def of_foreword(checkpoint: Checkpoint, config: LlamaConfig) -> Callable[[int], object]:
    backend = OnnxBackend(config, LlamaWeights.of(checkpoint), checkpoint.cache, exact=False)
    cache = backend.new_cache(np.empty(0, int))
    backend.predict(line(TOKENS[:CONTEXT]), cache)
    return lambda count: backend.predict(line(TOKENS[CONTEXT : CONTEXT + count], CONTEXT), cache)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-m", "--model", default="smollm2-135m")
    entry = registry.find(parser.parse_args().model)
    checkpoint = Checkpoint.open(entry.path, entry.name)
    config = LlamaConfig.of(checkpoint.config)
    with tempfile.TemporaryDirectory() as folder:
        write_gguf(checkpoint, config, path := Path(folder, "model.gguf"))
        both = of_foreword(checkpoint, config), of_llama_cpp(path)
        for count in 1, 5, 16, 96:
            ours, theirs = in_turns([partial(run, count) for run in both], rounds=8, runs=8)
            show(f"{count} tokens", ms=1e3 * ours, llama_cpp_ms=1e3 * theirs, ratio=ours / theirs)


if __name__ == "__main__":
    main()
