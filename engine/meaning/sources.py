"""Obtaining word vectors: by training on a text, or from a language model."""

from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from ..base.arrays import Floats, largest
from ..base.errors import ForewordError
from ..base.progress import Notice, Progress, Report
from ..base.translation import tr
from ..models.language_model import LanguageModel
from ..models.training_config import TrainingConfig
from ..ngram.english import PATH, english
from ..ngram.model import NgramModel
from ..text.corpus import Corpus
from . import counted
from .vectors import FILE, Vectors

BUNDLED: Path = PATH.with_name(FILE)
# Round numbers that bound the size of the dense matrices.
MOST_WORDS = 15_000
_CONTEXTS = 1500
_TF_IDF_DOCUMENTS, _LSA_DOCUMENTS = 1000, 4000


def train_vectors(
    corpus: Corpus, config: TrainingConfig, valid: Corpus | None, notice: Notice, report: Report
) -> Vectors:
    report(Progress(tr("Counting")))
    match config.kind:
        case "tfidf":
            matrix = counted.tf_idf(counted.term_document(corpus, _TF_IDF_DOCUMENTS))
        case "lsa":
            matrix = counted.lsa(counted.term_document(corpus, _LSA_DOCUMENTS))
        case "hal":
            matrix = counted.hal(corpus)
        case "hellinger":
            matrix = counted.hellinger_pca(counted.hal(corpus))
        case _:
            from ..neural.word2vec import train_word2vec

            matrix = train_word2vec(
                corpus, config, valid, notice, report, counted.DIMENSIONS, counted.WINDOW
            )
    words = np.flatnonzero(corpus.vocabulary.is_word)
    if not len(words):
        raise ForewordError(tr("There are no words in this text, only numbers or signs."))
    return Vectors([corpus.vocabulary.words[word] for word in words.tolist()], matrix[words])


@cache
def english_vectors() -> Vectors:
    """Load the bundled GloVe vectors, which scripts/build_vectors.py packs."""
    return Vectors.read(BUNDLED)


def vectors_of(model: LanguageModel) -> Vectors:
    """Return a network's embeddings, vectors from an n-gram model's bigrams, or else GloVe's."""
    if embedded := model.embeddings():
        words, matrix = embedded
        return Vectors(words, matrix - matrix.mean(0))
    if model.order > 1 and model is not english():
        return from_bigrams(cast(NgramModel, model))  # only an n-gram model has an order
    return english_vectors()


def from_bigrams(model: NgramModel) -> Vectors:
    """Make vectors by SVD of each word's positive PMI with the words before and after it."""
    table, vocabulary = model.table, model.vocabulary
    frequencies = np.exp(table.levels[0].log_probs)
    words = largest(frequencies[: len(vocabulary)] * vocabulary.is_word, MOST_WORDS)
    contexts = largest(frequencies[:-1], _CONTEXTS)
    row, column = np.full((2, table.width), -1)
    row[words], column[contexts] = np.arange(len(words)), np.arange(len(contexts))

    first, second = np.divmod(table.levels[1].keys, table.width)
    information = table.levels[1].log_probs - table.levels[0].log_probs[second].clip(-50)
    matrix: Floats = np.zeros((len(words), 2, len(contexts)), np.float32)
    for side, (word, context) in enumerate([(second, first), (first, second)]):
        kept = (row[word] >= 0) & (column[context] >= 0)
        matrix[row[word[kept]], side, column[context[kept]]] = information[kept].clip(0)
    matrix = matrix.reshape(len(words), -1)
    matrix /= np.maximum(np.linalg.norm(matrix, axis=1, keepdims=True), 1e-12)
    listed = [vocabulary.words[word] for word in words]
    return Vectors(listed, counted.principal_components(matrix - matrix.mean(0)))
