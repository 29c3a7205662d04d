"""Write the two tables in resources/secrets, by which a word is told from a password.

python scripts/build_secrets.py
"""

import lzma

import numpy as np
import wordfreq

from foreword.engine.base.arrays import Floats
from foreword.engine.personal.secrets import FOLDER, LISTED, STEPS_A_NAT, SYMBOLS, four_grams
from foreword.engine.text.languages import LANGUAGES

RANKED = "en", "de", "fr", "es"  # the languages of the window
FLOOR = 0.05  # of a letter's probability is uniform, so that one odd letter condemns no name


def ranks() -> dict[str, int]:
    """Each common word's best place in any of the languages."""
    best: dict[str, int] = {}
    for code in RANKED:
        for rank, word in enumerate(filter(str.isalpha, wordfreq.top_n_list(code, LISTED)), 1):
            best[word] = min(rank, best.get(word, rank))
    return best


def spelling_model() -> Floats:
    """P(letter | the three before it), by Witten-Bell, over the a-z words of every language."""
    grams = [
        gram
        for code in ("en", *LANGUAGES)
        for word in wordfreq.iter_wordlist(code, "small")
        if word.isascii() and word.isalpha()
        for gram in four_grams(word)
    ]
    table = np.bincount(grams, minlength=SYMBOLS**4).reshape([SYMBOLS] * 4)
    probability = np.full(SYMBOLS, 1 / SYMBOLS)
    for counts in table.sum((0, 1, 2)), table.sum((0, 1)), table.sum(0), table:
        kinds = np.maximum(np.count_nonzero(counts, axis=-1, keepdims=True), 1)
        probability = (counts + kinds * probability) / (counts.sum(-1, keepdims=True) + kinds)
    return (1 - FLOOR) * probability + FLOOR / SYMBOLS


def main() -> None:
    lines = "".join(f"{word} {rank}\n" for word, rank in sorted(ranks().items()))
    (FOLDER / "ranks.txt.xz").write_bytes(lzma.compress(lines.encode()))
    odds = np.rint(STEPS_A_NAT * np.log(spelling_model() * SYMBOLS)).astype(np.int8)
    (FOLDER / "spelling.xz").write_bytes(lzma.compress(odds.tobytes()))


if __name__ == "__main__":
    main()
