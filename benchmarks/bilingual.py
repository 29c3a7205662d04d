"""What it costs to have two languages on: alternate lines of two texts, against each alone.

python -m benchmarks.bilingual en english.txt de german.txt [-m smollm2-135m] [--document]
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from foreword.engine import load
from foreword.engine.evaluation import Typist

from .measuring import read_lines, show


def savings(name: str, texts: Sequence[list[str]], document: bool) -> list[float]:
    """The percentage saved on each text, where a line of each is typed in turn."""
    engine = load(name)
    typists = [Typist(lambda text: [each.word for each in engine.suggest(text)]) for _ in texts]
    before = ""
    for lines in zip(*texts, strict=True):
        for typist, line in zip(typists, lines, strict=True):
            typist.type(line, before)
            before += f"{line}\n" if document else ""
    return [100 * typist.savings for typist in typists]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for which in "first", "second":
        parser.add_argument(f"{which}_language")
        parser.add_argument(f"{which}_file", type=Path)
    parser.add_argument("-m", "--model", help="a network, to serve both languages")
    parser.add_argument("--lines", type=int, default=200, help="of each file, spread evenly")
    parser.add_argument("--document", action="store_true", help="type the lines as one text")
    options = parser.parse_args()

    codes = options.first_language, options.second_language
    texts = [read_lines(path, options.lines) for path in (options.first_file, options.second_file)]
    texts = [lines[: min(map(len, texts))] for lines in texts]
    partner = f"+{options.model}" if options.model else ""
    together = savings(f"lang:{','.join(codes)}{partner}", texts, options.document)
    for code, lines, both in zip(codes, texts, together, strict=True):
        (alone,) = savings(f"lang:{code}{partner}", [lines], options.document)
        show(code, alone=alone, with_both_on=both, lost=alone - both)


if __name__ == "__main__":
    main()
