"""`foreword pairs`"""

from pathlib import Path
from typing import Annotated

import typer

from ...engine.models.language_model import Opening
from ...engine.ranking.pairs import (
    Accuracy,
    accuracies,
    accuracy_sheet,
    pair_sheet,
    pairs_in,
    read_table,
)
from ...engine.ranking.rank import Terms
from .options import Device, Json
from .scoring import (
    By,
    Context,
    Header,
    Models,
    Output,
    Separator,
    Start,
    give,
    layout_of,
    model_names,
    scores_by_model,
)
from .terminal import print_table


def pairs(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV or JSON Lines file, or -.")],
    good: Annotated[str, typer.Option(help="The heading or number of the good sentences.")] = "",
    bad: Annotated[str, typer.Option(help="The heading of the bad ones.")] = "",
    condition: Annotated[str, typer.Option(help="The heading to group the pairs by.")] = "",
    separator: Separator = None,
    header: Header = None,
    by: By = "total",
    context: Context = "",
    start: Start = True,
    stop: Annotated[bool, typer.Option(help="Whether each ends a sentence.")] = True,
    each: Annotated[
        bool, typer.Option("--each", help="Give each pair's scores, not the accuracies.")
    ] = False,
    output: Output = None,
    model: Models = None,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Count how often a model prefers the good sentence of a minimal pair, by condition."""
    names = model_names(model, file, output)
    terms = Terms(Opening(context, start), stop, by.lower())
    table = read_table(file, [good] if good else [], layout_of(separator, header))
    read = pairs_in(table, good, bad, condition)
    by_model = scores_by_model(names, device, read.sentences(), terms)
    found = list(accuracies(read, by_model))
    if each or output or json:
        give(pair_sheet(read, by_model) if each else accuracy_sheet(found), output, json)
    else:
        columns = "condition", "model", "pairs", "ties", "accuracy", "95% interval"
        print_table(columns, map(_cells, found))


def _cells(row: Accuracy) -> list[str]:
    shares = f"{row.accuracy:.1%}", f"{row.low:.1%} to {row.high:.1%}"
    return [row.condition, row.model, str(row.pairs), str(row.ties), *shares]
