"""Unit-length word vectors, with neighbours and analogies. docs/formats.md describes the file."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from ..base.arrays import Floats
from ..base.errors import ForewordError
from ..base.storage import reading, replacing, require_version
from ..base.translation import tr
from ..text.words import fold

VERSION = 1
FILE = "vectors.npz"


class Vectors:
    def __init__(self, words: Sequence[str], matrix: Floats) -> None:
        self.words = words
        lengths = np.linalg.norm(matrix.astype(np.float32), axis=1, keepdims=True)
        self.matrix = (matrix / np.maximum(lengths, 1e-12)).astype(np.float32)
        listed = list(enumerate(words))[::-1]
        self._rows = {fold(word): row for row, word in listed} | {word: row for row, word in listed}

    def __contains__(self, word: str) -> bool:
        return fold(word) in self._rows

    def __getitem__(self, word: str) -> Floats:
        """Look up a word as it is written, or else in lower case, or else in its first spelling."""
        if word not in self:
            raise ForewordError(
                tr("These vectors lack “{word}”: it was too rare in their text.", word=word)
            )
        vector: Floats = self.matrix[self._rows.get(word, self._rows[fold(word)])]
        return vector

    def cosine(self, one: str, other: str) -> float:
        return float(self[one] @ self[other])

    def nearest(self, word: str, k: int) -> list[tuple[str, float]]:
        return self._closest(self[word], [word], k)

    def analogy(self, a: str, b: str, c: str, k: int) -> list[tuple[str, float]]:
        """Complete "a is to b as c is to …" with the k words nearest to b − a + c."""
        return self._closest(self[b] - self[a] + self[c], [a, b, c], k)

    def save(self, path: Path, levels: int = 127) -> None:
        """Write the vectors with a byte for each number. Fewer `levels` compress better."""
        peaks = np.maximum(np.abs(self.matrix).max(1, keepdims=True), 1e-12)
        words = np.frombuffer("\n".join(self.words).encode(), np.uint8)
        matrix = np.rint(levels * self.matrix / peaks).astype(np.int8)
        with replacing(path) as scratch:
            np.savez_compressed(scratch, version=VERSION, words=words, matrix=matrix)

    @classmethod
    def read(cls, path: Path) -> "Vectors":
        with reading(path), path.open("rb") as file, np.load(file) as arrays:
            require_version(arrays["version"].item(), VERSION, path)
            words, matrix = arrays["words"].tobytes().decode().split("\n"), arrays["matrix"]
            return cls(words, matrix.astype(np.float32).reshape(len(words), -1))

    def _closest(self, vector: Floats, given: list[str], k: int) -> list[tuple[str, float]]:
        """Find the k words nearest to a vector, each in one spelling, leaving out those given."""
        cosines = self.matrix @ (vector / max(float(np.linalg.norm(vector)), 1e-12))
        seen = set(map(fold, given))

        def others() -> Iterator[tuple[str, float]]:
            for row in np.argsort(-cosines):
                if (key := fold(self.words[row])) not in seen:
                    seen.add(key)
                    yield self.words[row], float(cosines[row])

        return list(islice(others(), k))
