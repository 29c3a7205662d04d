"""A ranking as a table."""

import math
from collections.abc import Mapping

from ..base.arrays import Floats
from .rank import Scores
from .sheet import Sheet, column_of, distinct

_QUANTITIES = ("rank", "log_prob", "share", "score")


def ranking_sheet(by_model: Mapping[str, Scores]) -> Sheet:
    """In the first model's order. With several, each column is named after its model."""
    first = next(iter(by_model.values()))
    order = first.order

    def listed(values: Floats) -> list[float | None]:
        return [value if math.isfinite(value) else None for value in values[order].tolist()]

    names: list[str] = []
    columns: list[list[float | None] | list[str]] = []
    for model, scores in by_model.items():
        names += [column_of(each, model) if len(by_model) > 1 else each for each in _QUANTITIES]
        columns.append(scores.places[order].tolist())
        columns += map(listed, (scores.totals, scores.shares, scores.values))
    names.insert(1, "sentence")
    columns.insert(1, [first.texts[index] for index in order.tolist()])
    said = {"measure": first.terms.by}
    if len(by_model) == 1:
        said["model"] = next(iter(by_model))
    names += said
    columns += ([value] * len(order) for value in said.values())
    return Sheet(distinct(names), list(zip(*columns, strict=True)))
