"""A copy in memory of the profile's words, bans, phrases and messages, kept up to date."""

import logging
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from ..base.errors import ForewordError
from ..personal.profile import Message, Profile, ProfileState, Word
from ..personal.saved_phrase import Phrase
from ..text.vocabulary import Vocabulary

UNLISTED = -1
_ROW = np.dtype(
    [
        ("id", np.int64),
        ("uses", np.float64),
        ("used", np.int64),
        ("lower", float),
        ("capitals", float),
    ]
)
_FEW = 100  # changed words are put in place; more are sorted afresh


class UserWords:
    """The profile in memory. `keys` are sorted, so a prefix is a slice of them and of `rows`."""

    def __init__(self, profile: Profile, vocabulary: Vocabulary) -> None:
        self.profile = profile
        self.state = ProfileState()
        self.banned: frozenset[str] = frozenset()
        self.phrases: Sequence[Phrase] = ()
        self.messages: list[Message] = []
        self.words: dict[str, Word] = {}
        self.keys: list[str] = []
        self.rows = np.empty(0, _ROW)
        self._vocabulary = vocabulary
        self._barred: dict[frozenset[str], frozenset[str]] = {}
        self._has_failed = False
        self._read()

    def catch_up(self) -> None:
        """Take in what anyone has written to the profile."""
        with self.ignoring_read_errors():
            self._read()
            self._has_failed = False

    @contextmanager
    def ignoring_read_errors(self) -> Iterator[None]:
        """Log an unreadable profile once, and let typing go on with the words and bans known."""
        try:
            yield
        except ForewordError as error:
            if not self._has_failed:
                logging.getLogger("foreword").warning("%s", error)
            self._has_failed = True

    def barred(self, rude: frozenset[str]) -> frozenset[str]:
        """Return the banned words, and those of the `rude` ones that are not the user's own."""
        if rude not in self._barred:
            possessives = [f"{key}'s" for key in self.banned]
            self._barred[rude] = self.banned.union(possessives, rude.difference(self.words))
        return self._barred[rude]

    def place(self, key: str) -> int:
        return bisect_left(self.keys, key)

    def _read(self) -> None:
        """Load the profile's changes. If reading fails, nothing is changed."""
        profile = self.profile
        state = profile.state()
        if state == self.state:
            return
        if state.revision == self.state.revision:
            words = profile.words(since=self.state.clock)
            self.messages += profile.messages(self.messages[-1].id if self.messages else 0)
        else:
            words, messages = profile.words(), profile.messages()
            self.banned, self.phrases = frozenset(profile.banned()), profile.phrases()
            self.messages = messages
            self.words = {}
            self.keys = []
            self.rows = np.empty(0, _ROW)
        self._take(words)
        self._barred = {}
        self.state = state

    def _take(self, changed: list[Word]) -> None:
        fresh = sorted(word.key for word in changed if word.key not in self.words)
        self.words.update((word.key, word) for word in changed)
        if len(changed) > _FEW:
            self.keys = sorted(self.words)
            self.rows = np.array([self._row(self.words[key]) for key in self.keys], _ROW)
            return
        self.rows = np.insert(self.rows, list(map(self.place, fresh)), 0)
        self.keys = list(self.keys)  # earlier forecasts hold the old list
        for key in fresh:
            self.keys.insert(self.place(key), key)
        for word in changed:
            self.rows[self.place(word.key)] = self._row(word)

    def _row(self, word: Word) -> tuple[int, int, int, int, int]:
        listed = self._vocabulary.plainest(self._vocabulary.fold(word.spelling))
        if listed == self._vocabulary.other:
            listed = UNLISTED
        return listed, word.uses, word.used, word.lower, word.capitals
