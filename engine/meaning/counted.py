"""Word vectors from counts. Each function gives a row for each id of the corpus's vocabulary."""

import numpy as np

from ..base.arrays import Floats, Ints, largest
from ..text.corpus import Corpus

# Customary sizes for a small corpus; none was searched for.
DIMENSIONS = 100
WINDOW = 5
_CONTEXTS = 1000  # the commonest words, on each side
_PASSAGE = 200  # words to a document, until there would be too many


def term_document(corpus: Corpus, most_documents: int) -> Ints:
    """Count each word in each document: a run of whole sentences, or in a short text just one."""
    wanted = max(corpus.tokens // _PASSAGE, min(corpus.sentences, 100))
    documents = min(wanted, most_documents, corpus.sentences)
    words = len(corpus.vocabulary)
    sentence = np.cumsum(corpus.ids == corpus.vocabulary.start) - 1
    cells = corpus.ids * np.int64(documents) + sentence * documents // corpus.sentences
    return np.bincount(cells[corpus.ids < words], minlength=words * documents).reshape(words, -1)


def inverse_document_frequency(counts: Ints | Floats) -> Floats:
    """Return each word's log₁₀(documents / the documents that have it)."""
    idf: Floats = np.log10(counts.shape[1] / np.maximum(np.count_nonzero(counts, axis=1), 1))
    return idf


def tf_idf(counts: Ints | Floats) -> Floats:
    return np.multiply(counts, inverse_document_frequency(counts)[:, None], dtype=np.float32)


def lsa(counts: Ints) -> Floats:
    """Do latent semantic analysis. Every document counts alike, however long or repetitive."""
    weighted = tf_idf(np.log1p(counts, dtype=np.float32))
    weighted /= np.maximum(np.linalg.norm(weighted, axis=0), 1e-12)
    return principal_components(weighted)


def hal(corpus: Corpus) -> Floats:
    """Build the Hyperspace Analogue to Language: counts of the common words before and after.

    Within the window, a nearer word counts for more.
    """
    ids, words = corpus.ids, len(corpus.vocabulary)
    common = largest(np.bincount(ids)[:words].astype(float), _CONTEXTS)
    column = np.full(corpus.vocabulary.start + 1, -1)
    column[common] = np.arange(len(common))
    sentence = np.cumsum(ids == corpus.vocabulary.start)
    counts = np.zeros((words, 2, len(common)), np.float32)
    for distance in range(1, WINDOW + 1):
        together = sentence[distance:] == sentence[:-distance]
        earlier, later = ids[:-distance][together], ids[distance:][together]
        for side, (word, context) in enumerate(
            [(later, column[earlier]), (earlier, column[later])]
        ):
            kept = (word < words) & (context >= 0)
            np.add.at(counts[:, side], (word[kept], context[kept]), WINDOW + 1 - distance)
    return counts.reshape(words, -1)


def hellinger_pca(counts: Floats) -> Floats:
    """Do PCA on the square roots of P(context | word), between which distance is Hellinger's."""
    roots = np.sqrt(counts / np.maximum(counts.sum(1, keepdims=True), 1e-12))
    return principal_components(roots - roots.mean(0))


def principal_components(matrix: Floats) -> Floats:
    """Return U·√Σ of a truncated SVD, found by subspace iteration from a fixed random start."""
    size = min(DIMENSIONS + 20, *matrix.shape)
    basis = np.random.default_rng(0).standard_normal((matrix.shape[1], size), np.float32)
    for _ in range(4):
        basis = np.linalg.qr(matrix.T @ np.linalg.qr(matrix @ basis).Q).Q
    left, values, _ = np.linalg.svd(matrix @ basis, full_matrices=False)
    components: Floats = (left * np.sqrt(values))[:, :DIMENSIONS]
    return components
