"""A `TextScorer` on the back end for typing: every branch is a path in one token tree."""

from collections.abc import Generator, Sequence
from itertools import islice, pairwise

import numpy as np

from ..base.arrays import Floats
from ..models.language_model import Branch
from .context import plain
from .runner import Runner
from .subwords import Subwords
from .tree import Node, TokenTree

_OPENING = 4  # lines of the primer, which tell the network that everyday writing follows


class BranchScorer:
    def __init__(
        self, runner: Runner, subwords: Subwords, primer: str, text: str, pass_size: int
    ) -> None:
        self._subwords = subwords
        self._text = plain(text)
        self._pass_size = pass_size  # tokens
        self._opening = subwords.encode("".join(primer.splitlines(keepends=True)[:_OPENING]))
        self._tree = TokenTree(runner.typing(None), subwords.start, self._opening)
        self._no_classes = np.zeros((len(subwords.pieces), 0), np.float32)
        self._known: dict[Node, float] = {}  # ln P of its token, after its parent

    def log_probs(
        self, branches: Sequence[Branch], first_token: bool = False
    ) -> Generator[None, None, Floats]:
        forks = {at: self._fork(at) for at in sorted({branch.at for branch in branches})}
        paths = []
        for at, words in branches:
            tokens = self._subwords.spell_one(plain(words), spaced=self._text[:at].endswith(" "))
            tokens = tokens[:1] if first_token else tokens
            paths.append(list(islice(self._tree.grow(tokens, forks[at]).path(), len(tokens)))[::-1])
        yield from self._read([node for path in paths for node in path])
        return np.array([sum(map(self._known.__getitem__, path)) for path in paths])

    def _fork(self, at: int) -> Node:
        before = self._subwords.encode(self._text[:at].rstrip(" "))
        return self._tree.grow([*self._opening, *before])

    def _read(self, nodes: Sequence[Node]) -> Generator[None, None, None]:
        """Score the nodes. Each parent goes through the network once, for all of its children."""
        children: dict[Node, list[Node]] = {}
        for node in dict.fromkeys(nodes):
            if node.parent and node not in self._known:
                for earlier in node.parent.pending():
                    if earlier.position >= len(self._opening):
                        children.setdefault(earlier, [])
                children.setdefault(node.parent, []).append(node)
        parents = list(children)
        for first, last in pairwise([*range(0, len(parents), self._pass_size), len(parents)]):
            wanted = [parent for parent in parents[first:last] if children[parent]]
            if wanted:
                self._score(wanted, children)
            else:
                self._tree.compute(parents[first:last])
            yield

    def _score(self, wanted: list[Node], children: dict[Node, list[Node]]) -> None:
        edges = [(row, child) for row, parent in enumerate(wanted) for child in children[parent]]
        rows = np.array([row for row, _ in edges])
        targets = np.array([child.token for _, child in edges])
        found = self._tree.score(wanted, rows, targets, self._no_classes)[:, 0].tolist()
        self._known.update(zip((child for _, child in edges), found, strict=True))
