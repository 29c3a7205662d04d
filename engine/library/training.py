"""Training a model on the user's files, and storing it in the library."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..base import torch_support
from ..base.memory import require_memory
from ..base.progress import Notice, Progress, Report, quietly, within
from ..base.translation import tr
from ..meaning import sources, vectors
from ..models.training_config import BY_DESCENT, VECTORS, TrainingConfig, translated
from ..ngram import npz
from ..ngram.train import train_ngram
from ..text.corpus import Corpus, read_corpus, sentence_lines
from ..text.tokenizers import PROSE, SPACES, WORDS, Tokenizer
from . import loading, store, train_overlap
from .store import Manifest

_BYTES_PER_CHARACTER = 12  # of memory in training, for each order
_NETWORK_WORDS = 30_000  # the most that a network lists
# Characters, by rule of thumb. From this length on, a text's rarest words are left unknown.
_LONG_FOR_NETWORKS, _LONG_FOR_VECTORS = 100_000, 1_000_000


@dataclass(frozen=True)
class Made:
    """A model that was just added to the library, with what to tell the user of it."""

    name: str
    summary: str
    notices: Sequence[str] = ()


def train(
    files: Sequence[Path],
    name: str,
    config: TrainingConfig,
    valid: Path | None = None,
    report: Report = quietly,
) -> Made:
    store.require_free(name)
    loading.require_device(config.device)
    text = read_corpus(files, within(report, 0, 0.02))
    source = ", ".join(file.name for file in files[:3])
    if len(files) > 3:
        source += "…"
    held_out = read_corpus([valid]) if valid else None
    return train_on_text(text, source, name, config, held_out, report)


def train_on_text(
    text: str,
    source: str,
    name: str,
    config: TrainingConfig,
    valid: str | None = None,
    report: Report = quietly,
) -> Made:
    folder = store.require_free(name)
    if config.kind in BY_DESCENT:
        torch_support.require()
    notices: list[str] = []
    orders = config.order if config.kind == "ngram" else 3
    require_memory(
        _BYTES_PER_CHARACTER * orders * len(text),
        tr("Training", "as a subject"),
        tr("use less text"),
    )
    lines = sentence_lines(text, config.tokenized)
    reading = 0.3 if config.kind == "ngram" else 0.02
    corpus = _corpus(lines, config, within(report, 0.02, reading))
    held_out = corpus.alike(sentence_lines(valid, config.tokenized)) if valid else None
    with store.filling(folder) as scratch:
        _fit(corpus, held_out, config, scratch, notices.append, within(report, reading, 0.98))
        report(Progress(tr("Saving"), 0.98, 1))
        train_overlap.record(lines.split("\n"), scratch)
        Manifest(config.kind, config.description, source).write(scratch)
    description = translated(config.description)
    summary = tr(
        "{description}; {count:,} different words, from {tokens:,} in {sentences:,} sentences",
        description=description,
        count=len(corpus.vocabulary),
        tokens=corpus.tokens,
        sentences=corpus.sentences,
    )
    return Made(name, summary, notices)


def _corpus(lines: str, config: TrainingConfig, report: Report) -> Corpus:
    tokenizer: Tokenizer = WORDS if config.kind in VECTORS else PROSE
    if config.tokenized:
        tokenizer = SPACES
    if config.kind in VECTORS:
        min_count = config.min_count or (1 if len(lines) < _LONG_FOR_VECTORS else 5)
        return Corpus.of(lines, tokenizer, min_count, sources.MOST_WORDS, report)
    if config.min_count or config.kind == "ngram":
        return Corpus.of(lines, tokenizer, config.min_count or 1, report=report)
    # A network learns to expect unknown words only if it meets some.
    min_count = 1 if config.tokenized or len(lines) < _LONG_FOR_NETWORKS else 2
    return Corpus.of(lines, tokenizer, min_count, _NETWORK_WORDS, report)


def _fit(
    corpus: Corpus,
    valid: Corpus | None,
    config: TrainingConfig,
    folder: Path,
    notice: Notice,
    report: Report,
) -> None:
    if config.kind == "ngram":
        npz.save(train_ngram(corpus, config, valid, notice, report), folder / npz.FILE)
    elif config.kind in VECTORS:
        sources.train_vectors(corpus, config, valid, notice, report).save(folder / vectors.FILE)
    else:
        from ..neural import store as networks
        from ..neural.train import train_network

        networks.write(train_network(corpus, config, valid, notice, report), folder)
