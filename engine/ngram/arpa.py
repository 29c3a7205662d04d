"""Reading ARPA files as the many tools write them, and writing them as KenLM reads them."""

import math
import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.errors import ForewordError
from ..base.progress import Progress, Report, quietly
from ..base.storage import replacing
from ..base.translation import tr, tr_noop
from ..text import files
from ..text.files import opener
from ..text.tokenizers import SPACES, TOKENIZERS, UNKNOWN, Tokenizer
from ..text.vocabulary import Vocabulary, fold_of
from .model import NgramModel
from .table import ABSENT, LARGEST_BACKOFF, Level, NgramTable

LARGEST_ARPA = 1_000_000_000  # bytes, after decompression
TOKENIZER_NOTE = "# Foreword tokenizer:"
_SECTION_ENDS = tr_noop("the section ends after {found:,} of {expected:,} declared {n}-grams")
_FILE_ENDS = tr_noop("the file ends after {found:,} of {expected:,} declared {n}-grams")
_HIGHEST_ORDER = 12
_UNLISTED = -100.0  # log₁₀ P of an unknown word in a file that lists none, as in KenLM
_ZERO = -99  # how ARPA writes log₁₀ 0
_BATCH = 50_000  # n-grams that are written at once
_DECLARATION = re.compile(r"ngram (\d{1,2}) ?= ?(\d{1,12})", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class _Section:
    ngrams: Ints  # (count, n)
    log_probs: Floats  # NaN where the file lacks an n-gram that a longer one begins with
    log_backoffs: Floats


def read_arpa(path: Path, report: Report = quietly) -> NgramModel:
    text = files.with_plain_line_ends(files.read_text(path, LARGEST_ARPA))
    parser = _Parser(text, str(path), report)
    tokenizer, declared = parser.header()
    sections = [parser.section(n, expected) for n, expected in enumerate(declared, 1)]
    parser.expect("\\end\\")

    words = parser.words.keys() - {"<s>", "</s>", *UNKNOWN}
    vocabulary = Vocabulary.of(words, tokenizer.cased, fold_of(words, tokenizer.cased))
    if not len(vocabulary):
        raise ForewordError(tr("{path} lists no words.", path=path))
    marked = {"<s>": vocabulary.start, "</s>": vocabulary.stop}
    listed = {word: index for index, word in enumerate(vocabulary.words)} | marked
    ids = np.array([listed.get(word, vocabulary.other) for word in parser.words], np.int32)
    renamed = [_Section(ids[s.ngrams], s.log_probs, s.log_backoffs) for s in sections]
    return NgramModel(vocabulary, tokenizer, _table(renamed, vocabulary.start + 1))


class _Parser:
    def __init__(self, text: str, source: str, report: Report) -> None:
        self.words: dict[str, int] = {}
        self._source, self._number = source, 0
        self._lines = self._split(text, report)
        self._fields: list[str] = []  # of the line in hand; empty at the end of the file

    def header(self) -> tuple[Tokenizer, list[int]]:
        tokenizer: Tokenizer = SPACES
        line = self._advance()
        while line.lower() != "\\data\\":
            if not line:
                raise ForewordError(
                    tr(
                        "{source} is not an ARPA file: it has no \\data\\ line.",
                        source=self._source,
                    )
                )
            tokenizer = TOKENIZERS.get(line.partition(f"{TOKENIZER_NOTE} ")[2], tokenizer)
            line = self._advance()
        declared: list[int] = []
        while True:
            match = _DECLARATION.fullmatch(self._advance())
            if declared and not match:
                return tokenizer, declared
            if not match or int(match[1]) != len(declared) + 1:
                self._fail(tr("expected “ngram {count}=COUNT”", count=len(declared) + 1))
            if len(declared) == _HIGHEST_ORDER:
                self._fail(tr("orders above {most} are not supported", most=_HIGHEST_ORDER))
            declared.append(int(match[2]))

    def section(self, n: int, expected: int) -> _Section:
        self.expect(f"\\{n}-grams:")
        ids, values = array("i"), array("d")
        words = self.words
        self._fields = []
        for fields in self._lines:
            if fields[0].startswith("\\"):
                self._fields = fields
                break
            if not n < len(fields) <= n + 2:
                self._fail(tr("a {n}-gram has a probability, {n} words and perhaps a backoff", n=n))
            if n == 1:
                words.setdefault(fields[1], len(words))
            try:
                ids.extend([words[word] for word in fields[1 : n + 1]])
                log_prob = float(fields[0])
                backoff = float(fields[n + 1]) if len(fields) > n + 1 else 0.0
            except KeyError as error:
                self._fail(tr("“{word}” is not among the 1-grams", word=error.args[0][:40]))
            except ValueError:
                self._fail(tr("a probability or backoff is not a number"))
            if math.isnan(log_prob) or not backoff * math.log(10) < LARGEST_BACKOFF:
                self._fail(tr("a probability or backoff is out of range"))
            values.extend((log_prob, backoff))
        found = len(values) // 2
        if found != expected:
            cause = _SECTION_ENDS if self._fields else _FILE_ENDS
            self._fail(tr(cause, found=found, expected=expected, n=n))
        log_probs, backoffs = np.maximum(values, -1e4).reshape(-1, 2).T * math.log(10)
        # IRSTLM can write a probability a little above 1.
        return _Section(np.array(ids, np.int32).reshape(-1, n), log_probs.clip(max=0), backoffs)

    def expect(self, heading: str) -> None:
        if "".join(self._fields).lower() != heading:
            self._fail(
                tr("expected {heading}", heading=heading)
                if self._fields
                else tr("the file ends before {heading}", heading=heading)
            )

    def _advance(self) -> str:
        self._fields = next(self._lines, [])
        return " ".join(self._fields)

    def _split(self, text: str, report: Report) -> Iterator[list[str]]:
        done = 0
        for block in files.blocks(text):
            report(Progress(tr("Reading"), done, len(text)))
            done += len(block)
            for line in block.removesuffix("\n").split("\n"):
                self._number += 1
                fields = SPACES.tokens(line)
                if fields:
                    yield fields

    def _fail(self, cause: str) -> NoReturn:
        raise ForewordError(
            tr(
                "{source}, line {number}: {cause}. The file may be cut short or edited.",
                source=self._source,
                number=self._number,
                cause=cause,
            )
        )


def _table(sections: list[_Section], width: int) -> NgramTable:
    unigrams = sections[0]
    log_probs = np.full(width, _UNLISTED * math.log(10), np.float32)
    backoffs = np.zeros(width, np.float32)
    log_probs[unigrams.ngrams[:, 0]] = unigrams.log_probs
    stop, other = width - 3, width - 2
    if stop not in unigrams.ngrams:  # IRSTLM may leave it out, and it is then an unknown word
        log_probs[stop] = log_probs[other]
    backoffs[unigrams.ngrams[:, 0]] = unigrams.log_backoffs
    levels = [Level(np.arange(width), log_probs, backoffs)]
    while len(levels) < len(sections):
        n = len(levels)
        section = sections[n]
        histories = NgramTable(levels).rows(section.ngrams[:, :-1])
        if (histories == ABSENT).any():  # pruned away: list them, and build their level again
            lacking = section.ngrams[histories == ABSENT, :-1]
            sections[n - 1] = _with_blanks(sections[n - 1], lacking)
            levels.pop()
            continue
        keys, rows = np.unique(histories * width + section.ngrams[:, -1], return_index=True)
        log_probs = section.log_probs[rows].astype(np.float32)
        blanks = np.isnan(log_probs)
        log_probs[blanks] = levels[-1].log_backoffs[keys[blanks] // width] + _after_shorter(
            NgramTable(levels), section.ngrams[rows[blanks]]
        )
        levels.append(Level(keys, log_probs, section.log_backoffs[rows].astype(np.float32)))
    return NgramTable(levels)


def _with_blanks(section: _Section, ngrams: Ints) -> _Section:
    return _Section(
        np.vstack([section.ngrams, ngrams]),
        np.append(section.log_probs, np.full(len(ngrams), np.nan)),
        np.append(section.log_backoffs, np.zeros(len(ngrams))),
    )


def _after_shorter(table: NgramTable, ngrams: Ints) -> Floats:
    """Return ln P(the last word of each | the words between its first and its last)."""
    shorter = ngrams.copy()
    shorter[:, 0] = table.width - 1
    return table.look_up(shorter.ravel(), start=False)[0].reshape(shorter.shape)[:, -1]


def write_arpa(model: NgramModel, path: Path, report: Report = quietly) -> None:
    """Write a model as an ARPA file, compressed if the name ends in .gz, .bz2 or .xz."""
    if not model.normalised:
        raise ForewordError(
            tr(
                "Stupid backoff gives scores, and an ARPA file holds only probabilities. Train "
                "the model with another smoothing to export it."
            )
        )
    with (
        replacing(path) as scratch,
        opener(path)(scratch, "wt", encoding="utf-8", newline="\n") as file,
    ):
        file.writelines(_parts(model, report))


def _parts(model: NgramModel, report: Report) -> Iterator[str]:
    table, vocabulary = model.table, model.vocabulary
    names = np.array([*vocabulary.ids, "</s>", "<unk>", "<s>"], object)
    sizes = [len(level.keys) for level in table.levels]
    if table.order == 1:
        sizes.append(0)  # KenLM reads no model without a section for bigrams
    yield f"{TOKENIZER_NOTE} {model.tokenizer.name}\n\n\\data\\\n"
    yield from (f"ngram {n}={size}\n" for n, size in enumerate(sizes, 1))
    for n, size in enumerate(sizes, 1):
        yield f"\n\\{n}-grams:\n"
        for first in range(0, size, _BATCH):
            report(Progress(tr("Writing"), sum(sizes[: n - 1]) + first, sum(sizes)))
            level = table.levels[n - 1]
            rows = np.arange(first, min(size, first + _BATCH))
            columns = [
                _base_ten(level.log_probs[rows].clip(max=0)),
                map(" ".join, names[table.ngrams(n, rows)].tolist()),
            ]
            if n < table.order:
                columns.append(_base_ten(level.log_backoffs[rows]))
            yield "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n"
    yield "\n\\end\\\n"


def _base_ten(logs: Floats) -> Iterator[str]:
    values = np.where(np.isneginf(logs), _ZERO, logs.astype(np.float64) / math.log(10))
    return map("{:.7g}".format, values.tolist())
