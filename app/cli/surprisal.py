"""`foreword surprisal`"""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import ForewordError
from ...engine.models.language_model import Opening
from ...engine.ranking.lists import read_list
from ...engine.ranking.rank import Terms
from ...engine.ranking.surprisal import passages, surprisal_sheet
from .options import Device, Json
from .scoring import (
    Column,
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


def surprisal(
    file: Annotated[Path, typer.Argument(help="A text, CSV, TSV or JSON Lines file, or -.")],
    column: Column = "",
    separator: Separator = None,
    header: Header = None,
    group: Annotated[
        list[str] | None,
        typer.Option(help="Read as one text the rows that agree in this column. Repeatable."),
    ] = None,
    context: Context = "",
    start: Start = True,
    stop: Annotated[bool, typer.Option(help="Add a row for the end of each sentence.")] = False,
    output: Output = None,
    model: Models = None,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Give each word's surprisal in bits, as a table that keeps the columns of the input."""
    names = model_names(model, file, output)
    listed = read_list(file, layout_of(separator, header, column))
    read = passages(listed, group or ())
    if not read:
        raise ForewordError(f"There are no sentences in {file}.")
    texts = [passage.text for passage in read]
    by_model = scores_by_model(names, device, texts, Terms(Opening(context, start), stop))
    give(surprisal_sheet(listed.sheet.columns, read, by_model), output, json)
