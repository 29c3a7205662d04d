"""The network's state as it follows one writer: what it has read, and its predictions."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from ...resources import FOLDER
from ..base.arrays import Floats
from ..models.forecast import Query
from .context import context, plain
from .estimate import Tokens
from .runner import Runner
from .subwords import Subwords
from .tree import Node, TokenTree

_PREFETCH = 2  # tokens of the upcoming window that one pass takes along: more than a word has
_ENOUGH = 500  # characters of the user's messages; fewer say little of how they write
# Lines of the primer that follow them. With none, the network takes a new text to go on from the
# last message, which costs five points of savings where that was about something else.
_AFTER_MESSAGES = 12
_WINDOW = 1280  # tokens; more would cost time at every key and save next to nothing
_SLICE = 6  # tokens that are read between two chances for a key to take over
_HEADROOM = 32  # tokens after the text, for the words that are looked into


def primer(languages: Sequence[str]) -> str:
    """Load everyday sentences in each of the languages that has some."""
    paths = [FOLDER / "primers" / f"{code}.txt" for code in languages]
    return "".join(path.read_text("utf-8") for path in paths if path.exists())


def as_lines(messages: Sequence[str]) -> str:
    return "".join(f"{plain(message)}\n" for message in messages)


class Reader:
    """A token tree of the text, which follows the primer, or the user's messages and its start."""

    def __init__(
        self, runner: Runner, subwords: Subwords, primer: str, adapter: Path | None
    ) -> None:
        self._window = min(runner.checkpoint.context_length, _WINDOW)
        self._primer = primer
        self._subwords = subwords
        self._encode = lru_cache(32)(subwords.encode)
        self.tree = TokenTree(runner.typing(adapter), subwords.start, self._before(()))
        self._word_ends = subwords.ends_word.astype(np.float32)
        self._upcoming = self.tree.root
        self._in_reading: Sequence[Node] = ()

    def follow(self, query: Query) -> None:
        """Prune the tree to what lies near this query."""
        self._upcoming = self.tree.root
        if upcoming := context(query.history).upcoming:
            self._upcoming = self._grow(query.messages, upcoming)
        start = self._grow(query.messages, "")  # where the next text will begin
        self.tree.prune(self.tip(query), start, self._upcoming, *self._in_reading)

    def tip(self, query: Query) -> Node:
        return self._grow(query.messages, context(query.history).text)

    def predict(self, nodes: Sequence[Node]) -> list[Floats]:
        return self.tree.predict(nodes, self._upcoming.pending()[:_PREFETCH])

    def read(self, nodes: Sequence[Node]) -> Iterator[None]:
        """Do the work of `predict` in slices, and yield after each."""
        waiting = [node for node in dict.fromkeys(nodes) if node.prediction is None]
        while waiting:
            pending = waiting[0].pending()
            if len(pending) > _SLICE:
                self._in_reading = waiting[:1]  # so that the work outlasts the keys in between
                self.tree.compute(pending[:_SLICE])
            else:
                self.predict(waiting[:_SLICE])
                del waiting[:_SLICE]
            yield
        if self._in_reading and not self._in_reading[0].pending():
            self._in_reading = ()

    def look(self, query: Query, paths: Sequence[Tokens]) -> dict[Tokens, tuple[Floats, float]]:
        """Return the prediction after each path, and the chance that a word ends there."""
        tip = self.tip(query)
        predictions = self.predict([self.tree.grow(path, tip) for path in paths])
        return {
            path: (prediction, float(np.einsum("i,i", prediction, self._word_ends)))
            for path, prediction in zip(paths, predictions, strict=True)
        }

    def _before(self, messages: Sequence[str]) -> list[int]:
        text, own = self._primer, as_lines(messages)
        if len(own) >= _ENOUGH:
            text = own + "\n" + "".join(self._primer.splitlines(keepends=True)[:_AFTER_MESSAGES])
        return self._encode(text)[-(self._window // 2) :]

    def _grow(self, messages: Sequence[str], text: str) -> Node:
        before, tokens = self._before(messages), self._encode(text)
        # Text far denser than English is cut in whole steps, so that the cut seldom moves.
        room = self._window - len(before) - _HEADROOM
        step = room // 2
        excess = max(0, len(tokens) - room)
        return self.tree.grow([*before, *tokens[math.ceil(excess / step) * step :]])
