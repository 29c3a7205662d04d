"""Projecting word vectors orthogonally onto a plane, for drawing relations and analogies."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from ..base.arrays import Floats
from ..base.errors import ForewordError
from ..base.translation import tr
from ..text.words import fold
from .vectors import Vectors


@dataclass(frozen=True)
class Plane:
    """Words projected to two dimensions, with measures of how faithful the picture is."""

    words: list[str]
    points: Floats  # (words, 2)
    arrows: list[tuple[int, int]]  # from one word to another
    kept: float  # the share of the words' variance that the plane shows
    agreement: float  # the mean cosine, in full, of arrows at one step of their chains; or NaN


@dataclass(frozen=True)
class Parallelogram:
    corners: Floats  # (4, 2): a, b, c, and b − a + c
    answers: list[tuple[str, float]]  # with their cosines to the last corner
    points: Floats  # (answers, 2)


def project(vectors: Vectors, chains: Sequence[Sequence[str]]) -> Plane:
    """Project chains of words, with an arrow from each word to the next.

    Up is the arrows' mean direction, and across is the first principal component of the rest.
    Without arrows this is plain PCA.
    """
    spelled = {fold(word): word for chain in chains for word in chain}
    rows = {key: row for row, key in enumerate(spelled)}
    steps = {
        (rows[fold(a)], rows[fold(b)]): step
        for chain in chains
        for step, (a, b) in enumerate(pairwise(chain))
        if fold(a) != fold(b)
    }
    arrows = list(steps)
    if len(rows) < 2:
        raise ForewordError(tr("This needs two or more words that the vectors have."))
    matrix = np.array([vectors[word] for word in spelled.values()], float)
    matrix -= matrix.mean(0)
    points = matrix @ _axes(matrix, arrows)
    kept = float((points**2).sum() / max((matrix**2).sum(), 1e-12))
    pairs = combinations(zip(steps.values(), _directions(matrix, arrows), strict=True), 2)
    cosines = [one @ other for (step, one), (other_step, other) in pairs if step == other_step]
    agreement = float(np.mean(cosines)) if cosines else np.nan
    return Plane(list(spelled.values()), points, arrows, kept, agreement)


def parallelogram(vectors: Vectors, a: str, b: str, c: str, k: int) -> Parallelogram:
    """Project an analogy onto the plane that `project` gives to a → b and c → the best answer."""
    answers = vectors.analogy(a, b, c, k)
    if not answers:
        raise ForewordError(tr("These vectors have no other word."))
    matrix = np.array([vectors[word] for word in (a, b, c, *dict(answers))], float)
    matrix -= matrix[:4].mean(0)
    points = matrix @ _axes(matrix[:4], [(0, 1), (2, 3)])
    corners = np.array([*points[:3], points[1] - points[0] + points[2]])
    return Parallelogram(corners, answers, points[3:])


def _axes(matrix: Floats, arrows: list[tuple[int, int]]) -> Floats:
    """Return the axes across and up, as columns, for a centred matrix."""
    if arrows:
        up = _unit(np.mean(_directions(matrix, arrows), axis=0))
        return np.column_stack([_first_component(_without(matrix, up)), up])
    across = _first_component(matrix)
    return np.column_stack([across, _first_component(_without(matrix, across))])


def _directions(matrix: Floats, arrows: list[tuple[int, int]]) -> list[Floats]:
    return [_unit(matrix[end] - matrix[start]) for start, end in arrows]


def _unit(vector: Floats) -> Floats:
    """Normalise a vector. One as short as rounding error stays near zero."""
    return vector / max(float(np.linalg.norm(vector)), 1e-6)


def _without(matrix: Floats, axis: Floats) -> Floats:
    rest: Floats = matrix - np.multiply.outer(matrix @ axis, axis)
    return rest


def _first_component(matrix: Floats) -> Floats:
    """Return the first principal axis, signed so that the first word is on its negative side."""
    _, spreads, axes = np.linalg.svd(matrix, full_matrices=False)
    axis = _unit(spreads[0] * axes[0])
    return -axis if matrix[0] @ axis > 0 else axis
