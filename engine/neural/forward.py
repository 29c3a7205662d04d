"""The trained networks' forward passes, in numpy. Only training them, and a GPU, need torch."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.translation import tr


class Network(ABC):
    """P(w | h) = softmax(E · state(h) + b). The tensors have the names that torch gives them."""

    def __init__(self, tensors: Mapping[str, Floats], ids: int, width: int, window: int) -> None:
        self.tensors, self.width, self.window = tensors, width, window
        self.start = ids - 1
        shapes = {"embedding.weight": (ids, width), "bias": (ids - 1,)} | self._own_shapes()
        if {name: tensor.shape for name, tensor in tensors.items()} != shapes:
            raise ValueError(tr("its weights do not fit its description"))
        self.embedding, self.bias = tensors["embedding.weight"], tensors["bias"]

    @abstractmethod
    def _own_shapes(self) -> dict[str, tuple[int, ...]]: ...

    @abstractmethod
    def states(self, ids: Ints) -> Floats:
        """Compute the state that predicts each position of whole sentences. Unused at START."""

    @abstractmethod
    def state_after(self, context: Sequence[int]) -> Floats:
        """Compute the state after a context, which begins with START."""

    def logits(self, states: Floats) -> Floats:
        return states @ self.embedding[:-1].T + self.bias


class FeedForwardNetwork(Network):
    def _own_shapes(self) -> dict[str, tuple[int, ...]]:
        return {
            "hidden.weight": (self.width, self.window * self.width),
            "hidden.bias": (self.width,),
        }

    def window_of(self, context: Sequence[int]) -> list[int]:
        return [*[self.start] * self.window, *context][-self.window :]

    def states(self, ids: Ints) -> Floats:
        positions = np.arange(len(ids))
        starts = np.maximum.accumulate(np.where(ids == self.start, positions, 0))
        windows = np.maximum(positions[:, None] + np.arange(-self.window, 0), starts[:, None])
        return self._hidden(ids[windows])

    def state_after(self, context: Sequence[int]) -> Floats:
        state: Floats = self._hidden(np.array([self.window_of(context)]))[0]
        return state

    def _hidden(self, windows: Ints) -> Floats:
        inputs = self.embedding[windows].reshape(len(windows), -1)
        return np.tanh(inputs @ self.tensors["hidden.weight"].T + self.tensors["hidden.bias"])


@dataclass(frozen=True)
class LstmStep:
    """The result of reading one word. With several sentences, each part has a row for each."""

    gates: Floats  # input, forget, update and output, end to end, before σ or tanh
    memory: Floats  # c
    state: Floats  # h


class LstmNetwork(Network):
    def __init__(self, tensors: Mapping[str, Floats], ids: int, width: int, window: int) -> None:
        super().__init__(tensors, ids, width, window)
        self._read: list[int] = []  # the latest context
        self._steps: list[LstmStep] = []  # and the step for each of its words

    def _own_shapes(self) -> dict[str, tuple[int, ...]]:
        shapes = {"weight": (4 * self.width, self.width), "bias": (4 * self.width,)}
        return {f"cell.{k}_{side}_l0": shapes[k] for k in shapes for side in ("ih", "hh")}

    def states(self, ids: Ints) -> Floats:
        """Step through all the sentences together: their first words, then their second, and on."""
        states = np.zeros((len(ids), self.width), np.float32)
        at = np.flatnonzero(ids == self.start)
        memory = np.zeros((len(at), self.width), np.float32)
        goes_on = np.append(ids[1:] != self.start, False)
        while len(at := at[(going := goes_on[at])]):
            step = self._step(ids[at], states[at], memory[going])
            at += 1
            states[at], memory = step.state, step.memory
        return states

    def state_after(self, context: Sequence[int]) -> Floats:
        return self.steps(context)[-1].state

    def steps(self, context: Sequence[int]) -> list[LstmStep]:
        """Return each word's step. Only those that differ from the last context's are computed."""
        while self._read != list(context[: len(self._read)]):
            del self._read[-1], self._steps[-1]
        zeros = np.zeros(self.width, np.float32)
        for word in context[len(self._read) :]:
            last = self._steps[-1] if self._steps else LstmStep(zeros, zeros, zeros)
            self._steps.append(self._step(word, last.state, last.memory))
            self._read.append(word)
        return list(self._steps)

    def _step(self, words: Ints | int, state: Floats, memory: Floats) -> LstmStep:
        cell = self.tensors
        gates = self.embedding[words] @ cell["cell.weight_ih_l0"].T + cell["cell.bias_ih_l0"]
        gates += state @ cell["cell.weight_hh_l0"].T + cell["cell.bias_hh_l0"]
        admit, forget, update, output = np.split(gates, 4, axis=-1)
        memory = sigmoid(forget) * memory + sigmoid(admit) * np.tanh(update)
        return LstmStep(gates, memory, sigmoid(output) * np.tanh(memory))


NETWORKS: dict[str, type[FeedForwardNetwork | LstmNetwork]] = {
    "feedforward": FeedForwardNetwork,
    "lstm": LstmNetwork,
}


def sigmoid(values: Floats) -> Floats:
    squashed: Floats = (1 + np.tanh(values / 2)) / 2
    return squashed
