"""Token sequences as a tree, so that what they share goes through the network once.

Typing lengthens one path, an edit goes back to a fork in it, and the candidates for the next word
branch from its end. All the nodes that a question needs are computed in one pass, each attending
to its own ancestors alone, so every answer equals that of a fresh run over the node's path.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, takewhile
from typing import TypeVar

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from .backend import Backend, KVCache, TokenBatch
from .runner import Attempt

T = TypeVar("T")
# Nodes off the paths in use: enough for the words after each suggestion. Each slows attention.
_SPARE_NODES = 64
_RECENT = 8  # how far back along a path predictions are kept, for Backspace


@dataclass(eq=False, slots=True)
class Node:
    token: int
    parent: "Node | None"
    position: int
    children: dict[int, "Node"] = field(default_factory=dict)
    slot: int | None = None  # in the cache, once computed
    prediction: Floats | None = None  # P(next token | the path to here)
    used: int = 0  # the tree's clock when that was last asked for

    def path(self) -> Iterator["Node"]:
        """Yield this node, then its ancestors."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def pending(self) -> list["Node"]:
        """Return the nodes on the path that are not yet computed, earliest first."""
        nodes = []
        for node in self.path():
            if node.slot is not None:
                break
            nodes.append(node)
        return nodes[::-1]


class TokenTree:
    def __init__(self, attempt: Attempt, start_token: int, opening: Sequence[int] = ()) -> None:
        """Start a tree. The opening is fixed text, whose state the back end may keep on disk."""
        self.root = Node(start_token, None, 0)
        self.passes = 0
        self._attempt = attempt
        self._nodes = [self.root]
        self._clock = 0
        self._backend: Backend | None = None
        self._computed: list[Node] = []  # by slot
        self._opening = np.array([start_token, *opening][:-1], int)

    def __del__(self) -> None:
        for node in self._nodes:  # so that the nodes need not wait for the cycle collector
            node.children.clear()

    def __len__(self) -> int:
        return len(self._nodes)

    def grow(self, tokens: Iterable[int], parent: Node | None = None) -> Node:
        """Add a path of tokens, and return its last node. Nothing is computed yet."""
        node = parent or self.root
        for token in tokens:
            if token not in node.children:
                node.children[token] = Node(token, node, node.position + 1)
                self._nodes.append(node.children[token])
            node = node.children[token]
        return node

    def predict(self, nodes: Sequence[Node], prefetch: Sequence[Node] = ()) -> list[Floats]:
        """Return P(next token) after each node. A pass, if one is needed, takes `prefetch` too."""
        self._clock += 1
        for node in nodes:
            node.used = self._clock
        if missing := [node for node in dict.fromkeys(nodes) if node.prediction is None]:
            rows = self._run(missing, prefetch, lambda backend, *given: backend.predict(*given))
            for node, row in zip(missing, rows, strict=True):
                node.prediction = row.copy()
        return [node.prediction for node in nodes if node.prediction is not None]

    def compute(self, nodes: Sequence[Node]) -> None:
        """Read as far as the last of these, so that a later pass need not."""
        self.predict(nodes[-1:])
        nodes[-1].prediction = None

    def score(self, nodes: Sequence[Node], rows: Ints, targets: Ints, classes: Floats) -> Floats:
        """Call `Backend.score`, where a row names one of the nodes."""
        return self._run(
            nodes,
            (),
            lambda backend, batch, cache: backend.score(batch, cache, rows, targets, classes),
        )

    def prune(self, *tips: Node) -> None:
        """Once the tree is large, keep only the paths to these nodes and the latest others."""
        if len(self._nodes) <= max(tip.position for tip in tips) + 2 * _SPARE_NODES:
            return
        kept = {node for tip in tips for node in tip.path()}
        if len(self._nodes) <= len(kept) + 2 * _SPARE_NODES:
            return
        for node in kept.difference(tips):
            if node.position < tips[0].position - _RECENT:
                node.prediction = None
        most = len(kept) + _SPARE_NODES
        for node in sorted(self._nodes, key=lambda node: -node.used):
            branch = list(
                takewhile(lambda each: each not in kept, islice(node.path(), _SPARE_NODES + 1))
            )
            if len(kept) + len(branch) > most:
                break
            kept.update(branch)
        self._keep(kept)

    def _keep(self, kept: set[Node]) -> None:
        for node in self._nodes:
            if node not in kept and node.parent:
                del node.parent.children[node.token]
        for node in self._computed:
            if node not in kept:
                node.slot = node.prediction = None
        self._nodes = [node for node in self._nodes if node in kept]
        self._computed = [node for node in self._computed if node in kept]
        if self._computed:
            self._cache.keep(np.array([node.slot for node in self._computed]))
        for slot, node in enumerate(self._computed):
            node.slot = slot

    def _run(
        self,
        nodes: Sequence[Node],
        prefetch: Sequence[Node],
        work: Callable[[Backend, TokenBatch, KVCache], T],
    ) -> T:
        """Run one pass of the network."""

        def run(backend: Backend) -> T:
            self._use(backend)
            paths = (node.pending() for node in (*nodes, *prefetch))
            fresh = list(dict.fromkeys(chain.from_iterable(paths)))
            # A node that is computed, but whose prediction was not kept, goes through again.
            again = [node for node in nodes if node.slot is not None]
            result = work(backend, self._batch(fresh + again, nodes), self._cache)
            for node in fresh:
                node.slot = len(self._computed)
                self._computed.append(node)
            return result

        self.passes += 1
        return self._attempt(run)

    def _use(self, backend: Backend) -> None:
        if backend is not self._backend:
            self._cache = backend.new_cache(self._opening)
            self._backend = backend
            for node in self._computed:
                node.slot = None
            path = list(self.grow(self._opening[1:].tolist()).path())
            self._computed = path[::-1][: len(self._opening)]
            for slot, node in enumerate(self._computed):
                node.slot = slot

    def _batch(self, nodes: Sequence[Node], wanted: Sequence[Node]) -> TokenBatch:
        past = len(self._computed)
        row_of = {node: row for row, node in enumerate(nodes)}
        mask: Bools = np.zeros((len(nodes), past + len(nodes)), bool)
        for row, node in enumerate(nodes):
            if node.parent and node.parent.slot is None:
                mask[row] = mask[row_of[node.parent]]
            elif node.parent:
                mask[row, np.array([ancestor.slot for ancestor in node.parent.path()])] = True
            mask[row, past + row] = True
        return TokenBatch(
            np.array([node.token for node in nodes]),
            np.array([node.position for node in nodes]),
            mask,
            np.array([row_of[node] for node in wanted], np.int64),
        )
