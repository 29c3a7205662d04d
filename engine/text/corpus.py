"""The text that a model is trained or tested on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from ..base.arrays import Bools, Ints
from ..base.errors import ForewordError
from ..base.progress import Progress, Report, file_size, quietly
from ..base.translation import tr
from . import files
from .documents import PLAIN, texts_in
from .prose import one_sentence_a_line
from .runs import Indexed, runs_of
from .tokenizers import UNKNOWN, Tokenizer
from .vocabulary import Vocabulary, with_markers

LARGEST_CORPUS = 250_000_000  # bytes of text, after decompression
_MARKER = re.compile(r"<(?<!\S<)/?s>(?!\S)")


def text_files(paths: Sequence[Path], suffixes: Sequence[str] = PLAIN) -> list[Path]:
    """List each file that is named, and the files in each folder that have one of the suffixes."""
    found = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
            continue
        inside = sorted(filter(Path.is_file, path.rglob("[!.]*")))
        # Word keeps a ~$ file beside a document that is open.
        inside = [file for file in inside if not file.name.startswith("~$")]
        texts = [file for file in inside if files.plain_suffix(file) in suffixes]
        if not texts:
            raise ForewordError(
                tr(
                    "The folder {path} holds no {names} file.",
                    path=path,
                    names=tr(" or ").join(suffixes),
                )
            )
        found += texts
    return list(dict.fromkeys(found))


def read_corpus(paths: Sequence[Path], report: Report = quietly) -> str:
    """Read the files as one text, with a blank line after each."""
    found = text_files(paths)
    texts = []
    room = LARGEST_CORPUS
    try:
        if sum(path.stat().st_size for path in found if path.exists()) > room:
            raise files.TooLargeError
        for done, path in enumerate(found):
            report(Progress(tr("Reading"), done, len(found)))
            texts.append("\n\n".join(texts_in(path, room)))
            room -= len(texts[-1])
    except files.TooLargeError as error:
        raise ForewordError(
            tr(
                "That is over {size} of text, the most that Foreword takes. Use a part of it, or "
                "train with KenLM and bring the ARPA file in with `foreword models import`.",
                size=file_size(LARGEST_CORPUS),
            )
        ) from error
    if not any(any(map(str.isalnum, text)) for text in texts):
        raise ForewordError(tr("There are no words in {names}.", names=", ".join(map(str, paths))))
    return "\n\n".join(texts)


def sentence_lines(text: str, tokenized: bool) -> str:
    """Put each sentence on a line. Tokenized text is so already, and loses only <s> and </s>."""
    if not tokenized:
        return one_sentence_a_line(text)
    return _MARKER.sub("", text)


def sentences_of(text: str, tokenized: bool) -> list[str]:
    return list(filter(None, map(str.strip, sentence_lines(text, tokenized).split("\n"))))


@dataclass(frozen=True)
class Corpus:
    """A tokenised text, as word ids, with its vocabulary."""

    vocabulary: Vocabulary
    tokenizer: Tokenizer
    ids: Ints  # the sentences end to end, each between START and STOP

    @classmethod
    def of(
        cls,
        lines: str,
        tokenizer: Tokenizer,
        min_count: int = 1,
        most_words: int | None = None,
        report: Report = quietly,
    ) -> "Corpus":
        """Tokenise a text. A word seen fewer than `min_count` times becomes the unknown word."""
        types, tokens, lengths = _tokenised(lines, tokenizer, report)
        counts = np.bincount(tokens, minlength=len(types))
        frequent = counts >= min_count
        if most_words and len(types) > most_words:
            firsts = np.unique(tokens, return_index=True)[1]
            frequent[np.lexsort((firsts, -counts))[most_words:]] = False
        vocabulary = Vocabulary.of(set(compress(types, frequent)) - {*UNKNOWN}, tokenizer.cased)
        if not len(vocabulary):
            raise ForewordError(
                tr("No word occurs {min_count} or more times in this text.", min_count=min_count)
            )
        word_ids = vocabulary.encode(types).astype(np.int32)[tokens]
        return cls(vocabulary, tokenizer, with_markers(word_ids, lengths, vocabulary))

    def alike(self, lines: str) -> "Corpus":
        """Encode another text in this one's vocabulary."""
        types, tokens, lengths = _tokenised(lines, self.tokenizer, quietly)
        word_ids = self.vocabulary.encode(types).astype(np.int32)[tokens]
        return Corpus(
            self.vocabulary, self.tokenizer, with_markers(word_ids, lengths, self.vocabulary)
        )

    @property
    def sentences(self) -> int:
        return int(np.count_nonzero(self.ids == self.vocabulary.start))

    @property
    def tokens(self) -> int:
        """The number of tokens, not counting START and STOP."""
        return len(self.ids) - 2 * self.sentences

    def hold_out(self, every: int) -> tuple["Corpus", "Corpus"]:
        """Split off each `every`th sentence. Return the rest, and then those."""
        held: Bools = np.cumsum(self.ids == self.vocabulary.start) % every == 0
        return (
            Corpus(self.vocabulary, self.tokenizer, self.ids[~held]),
            Corpus(self.vocabulary, self.tokenizer, self.ids[held]),
        )


def _tokenised(
    lines: str, tokenizer: Tokenizer, report: Report
) -> tuple[Sequence[str], Ints, Ints]:
    """Return the distinct tokens, the text as indexes into them, and the length of each sentence.

    Splitting at spaces is quick and tokenising is slow, so each distinct run between spaces is
    tokenised once.
    """

    def blocks() -> Iterator[str]:
        done = 0
        for block in files.blocks(lines + "\n"):
            report(Progress(tr("Finding the words"), done, len(lines)))
            yield block
            done += len(block)

    found = tokenizer.of_runs(Indexed.joined(map(runs_of, blocks())))
    return found.types, found.tokens, found.lengths[found.lengths > 0]
