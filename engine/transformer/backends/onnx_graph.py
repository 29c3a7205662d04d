"""The Llama architecture as an ONNX graph of ONNX Runtime's fused operators.

Inputs: tokens and positions (1, n); bias (1, 1, n, slots); last_slot (1); slots (); wanted (m);
and past.0, past.1, … (1, groups, capacity, head size), the keys and then the values of each layer.
Outputs: log_probs (1, m, vocabulary), and present.N, which is past.N written in place.
"""

import os
from pathlib import Path
from typing import Any, BinaryIO

import ml_dtypes
import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper

from ...base.arrays import Floats
from ...base.storage import replacing
from ..checkpoint import LONGEST_CONTEXT
from ..equalised import EqualisedWeights
from ..llama import LlamaConfig, LlamaWeights

_FUSED = "com.microsoft"
# Weights, and inputs, that share a scale. Larger blocks are little faster, and less accurate. The
# head's are smaller, since it is computed for few of a pass's tokens.
_BLOCK, _HEAD_BLOCK = 64, 32
_INTEGER_ARITHMETIC = 4  # MatMulNBits's accuracy level at which inputs are rounded to 8 bits too
_IR_VERSION, _OPSET = 10, 21

_ALIGNMENT = 4096  # of an array in the file, so that it can be mapped


def write_graph(path: Path, config: LlamaConfig, weights: LlamaWeights, exact: bool) -> None:
    """Write the weights and then the graph, so that no graph names unfinished weights."""
    data = path.with_suffix(".weights")
    weights = weights if exact else EqualisedWeights(**vars(weights))
    with replacing(path) as graph, replacing(data) as scratch, scratch.open("wb") as file:
        model = _GraphBuilder(config, weights, exact, file, data.name).build()
        graph.write_bytes(model.SerializeToString())


def quantised(matrix: Floats, block: int) -> tuple[NDArray[np.uint8], Floats]:
    """Round a matrix to (outputs, blocks, block) bytes centred on 128, and each block's scale."""
    padded = np.pad(matrix, ((0, 0), (0, -matrix.shape[1] % block)))
    blocks = padded.reshape(len(matrix), -1, block)
    scales = np.maximum(np.abs(blocks).max(2), 1e-12) / np.float32(127)
    return (np.rint(blocks / scales[:, :, None]) + 128).astype(np.uint8), scales


def _smallest(array: Floats) -> NDArray[Any]:
    """Convert to bfloat16, if that loses nothing."""
    halved = array.astype(ml_dtypes.bfloat16)
    return halved if np.array_equal(halved.astype(np.float32), array) else array


class _GraphBuilder:
    def __init__(
        self, config: LlamaConfig, weights: LlamaWeights, exact: bool, file: BinaryIO, name: str
    ) -> None:
        self._config = config
        self._weights = weights
        self._exact = exact
        self._file = file
        self._file_name = name
        self._nodes: list[NodeProto] = []
        self._tensors: list[TensorProto] = []

    def build(self) -> ModelProto:
        config, weights = self._config, self._weights
        angles = np.outer(np.arange(LONGEST_CONTEXT), config.frequencies())
        self._rotary = [self._constant(f(angles).astype(np.float32)) for f in (np.cos, np.sin)]

        residual = self._embedded(weights.embedding())
        x = self._norm(residual, weights.norm(0, "attention_norm"))
        for layer in range(config.layers):
            is_last = layer == config.layers - 1
            x = self._attention(layer, self._affine(x, layer, "qkv"))
            if is_last:  # the other tokens have left their keys and values, and are done
                (x,) = self._node("Gather", [x, "wanted"], axis=1)
                (residual,) = self._node("Gather", [residual, "wanted"], axis=1)
            x = self._affine(x, layer, "out")
            x, residual = self._add_and_norm(x, residual, weights.norm(layer, "mlp_norm"))
            x = self._mlp(x, layer)
            norm = weights.final_norm() if is_last else weights.norm(layer + 1, "attention_norm")
            x, residual = self._add_and_norm(x, residual, norm)
        logits = self._linear(x, weights.head(), _HEAD_BLOCK)
        self._nodes.append(helper.make_node("LogSoftmax", [logits], ["log_probs"]))
        return self._model()

    def _embedded(self, table: Floats) -> str:
        """Add the embedding look-up. The table is mapped, so only the rows in use take memory."""
        stored = self._constant(_smallest(table) if self._exact else table.astype(np.float16))
        return self._node("Cast", self._node("Gather", [stored, "tokens"]), to=TensorProto.FLOAT)[0]

    def _attention(self, layer: int, qkv: str) -> str:
        keys, values = 2 * layer, 2 * layer + 1
        cache = [f"past.{keys}", f"past.{values}", "last_slot", "slots"]
        node = helper.make_node(
            "GroupQueryAttention",
            [*self._head_normed(layer, qkv), *cache, *self._rotary, "positions", "bias"],
            [f"attended.{layer}", f"present.{keys}", f"present.{values}"],
            domain=_FUSED,
            num_heads=self._config.heads,
            kv_num_heads=self._config.groups,
            do_rotary=1,
        )
        self._nodes.append(node)
        return f"attended.{layer}"

    def _head_normed(self, layer: int, qkv: str) -> list[str]:
        """Return the queries, keys and values: packed in the first, unless the heads have norms."""
        config, scales = self._config, self._weights.head_norms(layer)
        if not scales:
            return [qkv, "", ""]
        widths = np.array([config.heads, config.groups, config.groups]) * config.head_size
        parts = self._node("Split", [qkv, self._shape(*widths)], 3, axis=2)
        for index, scale in enumerate(scales):
            (heads,) = self._node("Reshape", [parts[index], self._shape(-1, config.head_size)])
            joined = [self._norm(heads, scale), self._shape(1, -1, widths[index])]
            (parts[index],) = self._node("Reshape", joined)
        return parts

    def _mlp(self, x: str, layer: int) -> str:
        both = self._affine(x, layer, "gate_up")
        gate, up = self._node("Split", [both], 2, axis=2, num_outputs=2)
        (silu,) = self._node("QuickGelu", [gate], domain=_FUSED, alpha=1.0)
        return self._affine(self._node("Mul", [silu, up])[0], layer, "down")

    def _norm(self, x: str, scale: Floats) -> str:
        inputs = [x, self._constant(scale)]
        return self._node("SimplifiedLayerNormalization", inputs, epsilon=self._config.epsilon)[0]

    def _add_and_norm(self, x: str, residual: str, scale: Floats) -> tuple[str, str]:
        """Return the RMS norm of the sum, and the sum."""
        normed, total = f"normed.{len(self._nodes)}", f"sum.{len(self._nodes)}"
        node = helper.make_node(
            "SkipSimplifiedLayerNormalization",
            [x, residual, self._constant(scale)],
            [normed, "", "", total],
            domain=_FUSED,
            epsilon=self._config.epsilon,
        )
        self._nodes.append(node)
        return normed, total

    def _affine(self, x: str, layer: int, name: str) -> str:
        product = self._linear(x, self._weights.matrix(layer, name), _BLOCK)
        bias = self._weights.bias(layer, name)
        return product if bias is None else self._node("Add", [product, self._constant(bias)])[0]

    def _linear(self, x: str, matrix: Floats, block: int) -> str:
        if self._exact:
            (cast,) = self._node("Cast", [self._constant(_smallest(matrix))], to=TensorProto.FLOAT)
            return self._node("FusedMatMul", [x, cast], domain=_FUSED, transB=1)[0]
        outputs, inputs = matrix.shape
        return self._node(
            "MatMulNBits",
            [x, *map(self._constant, quantised(matrix, block))],
            domain=_FUSED,
            K=inputs,
            N=outputs,
            bits=8,
            block_size=block,
            accuracy_level=_INTEGER_ARITHMETIC,
        )[0]

    def _node(self, kind: str, inputs: list[str], count: int = 1, **attributes: Any) -> list[str]:
        outputs = [f"{kind}.{len(self._nodes)}.{index}" for index in range(count)]
        self._nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs

    def _shape(self, *sizes: int) -> str:
        """Add sizes to the graph itself, where shape inference can read them."""
        return self._node("Constant", [], value_ints=list(map(int, sizes)))[0]

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant.{len(self._tensors)}"
        tensor = TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        offset = self._file.seek(-self._file.tell() % _ALIGNMENT, os.SEEK_CUR)
        self._file.write(array.tobytes())
        place = {"location": self._file_name, "offset": offset, "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._tensors.append(tensor)
        return name

    def _model(self) -> ModelProto:
        config, value = self._config, helper.make_tensor_value_info
        cache: list[int | str] = [1, config.groups, "capacity", config.head_size]
        inputs = [
            value("tokens", TensorProto.INT64, [1, "n"]),
            value("positions", TensorProto.INT64, [1, "n"]),
            value("bias", TensorProto.FLOAT, [1, 1, "n", "slots"]),
            value("last_slot", TensorProto.INT32, [1]),
            value("slots", TensorProto.INT32, []),
            value("wanted", TensorProto.INT64, ["m"]),
        ]
        outputs = [value("log_probs", TensorProto.FLOAT, None)]
        for index in range(2 * config.layers):
            inputs.append(value(f"past.{index}", TensorProto.FLOAT, cache))
            outputs.append(value(f"present.{index}", TensorProto.FLOAT, None))
        graph = helper.make_graph(self._nodes, "llama", inputs, outputs, self._tensors)
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
