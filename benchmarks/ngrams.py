"""Training, scoring and sampling a 5-gram model, beside KenLM.

It needs `lmplz` on the path, and the `kenlm` module.
"""

import argparse
import collections
import os
import random
import statistics
import subprocess
import tempfile
from pathlib import Path

from foreword.engine import load
from foreword.engine.evaluation import perplexity
from foreword.engine.library import curation
from foreword.engine.text.corpus import read_corpus, sentences_of
from tests.support import model_of

from .measuring import fresh_process, in_turns, read_lines, seconds, show

TRAIN = """
import sys, foreword.app.cli.commands as cli
cli.app(["train", {!r}, "--order", "5", "--name", {!r}, *{!r}], standalone_mode=False)
"""


def train(path: Path, name: str, *flags: str) -> float:
    taken, peak = fresh_process(TRAIN.format(str(path), name, flags))
    show(f"train {name}", seconds=taken, peak_mb=peak)
    return taken


def write_tenfold(lines: list[str], path: Path) -> None:
    """Each copy swaps words of like frequency, so that its n-grams are new ones."""
    counts = collections.Counter(word for line in lines for word in line.split())
    words, chance = [word for word, _ in counts.most_common()], random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(10):
            near = sorted(range(len(words)), key=lambda rank: rank + 20 * chance.random())
            swap = {words[rank]: word for rank, word in zip(near, words, strict=True)}
            file.writelines(" ".join(map(swap.get, line.split())) + "\n" for line in lines)


def compare_scoring(path: Path, arpa: Path) -> None:
    import kenlm

    theirs, ours = kenlm.Model(str(arpa)), model_of(load("tokenized"))
    found = perplexity(ours, sentences_of(read_corpus([path]), True))

    def by_kenlm() -> float:
        with path.open(encoding="utf-8") as file:
            return sum(map(theirs.score, file))

    def by_foreword() -> object:
        return perplexity(ours, sentences_of(read_corpus([path]), True))

    own_time, their_time = in_turns([by_foreword, by_kenlm], rounds=5, runs=3)
    for name, taken, value in (
        ("score", own_time, found.value),
        ("score, kenlm", their_time, 10 ** (-by_kenlm() / found.tokens)),
    ):
        show(name, million_tokens_per_second=found.tokens / taken / 1e6, perplexity=value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="one sentence a line")
    file = parser.parse_args().file
    lines = read_lines(file)
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOREWORD_HOME"] = home
        whole, most, rest, tenfold = (
            Path(home, f"{n}.txt") for n in ("all", "most", "rest", "ten")
        )
        cut = len(lines) * 9 // 10
        for path, part in (whole, lines), (most, lines[:cut]), (rest, lines[cut:]):
            path.write_text("\n".join(part) + "\n", "utf-8")

        lmplz = ["lmplz", "-o", "5", "-S", "1G", "-T", home, "--text", whole, "--arpa", f"{home}/k"]
        show(
            "lmplz", seconds=seconds(lambda: subprocess.run(lmplz, capture_output=True, check=True))
        )
        train(file, "prose")
        once = train(whole, "whole", "--tokenized")
        write_tenfold(lines, tenfold)
        show("ten times the text", times_the_time=train(tenfold, "tenfold", "--tokenized") / once)

        train(most, "tokenized", "--tokenized")
        curation.export("tokenized", arpa := Path(home, "ours.arpa"))
        compare_scoring(rest, arpa)
        engine = load("prose")
        times = [seconds(lambda: engine.generate(length=10)) for _ in range(50)]
        show("ten words", ms=1e3 * statistics.median(times))


if __name__ == "__main__":
    main()
