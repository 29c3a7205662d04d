"""The command `foreword surprisal`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ...engine import ForewordError
from ...engine.library.provenance import Option
from ...engine.models.language_model import Opening
from ...engine.ranking import suites
from ...engine.ranking.alike import alike
from ...engine.ranking.lists import LARGEST_LIST, parse_list
from ...engine.ranking.rank import LONG_SLICE, RankOptions
from ...engine.ranking.surprisal import Detail, passages, require_one_model, surprisal_in_slices
from ...engine.text.files import name_of, plain_suffix, read_text
from .options import Device, Json, Models, open_handle, reads_text
from .scoring import (
    Column,
    Context,
    Header,
    Output,
    Separator,
    Start,
    give,
    layout_of,
    model_names,
    outcome,
    tell_alike,
    with_record,
)


@reads_text
def surprisal(
    file: Annotated[
        Path, typer.Argument(help="A text, CSV, TSV or JSON Lines file, a SyntaxGym suite, or -.")
    ],
    column: Column = "",
    separator: Separator = None,
    header: Header = None,
    group: Annotated[
        list[str] | None,
        typer.Option(
            metavar="<column>",
            help="Read as one text the rows that agree in this column. Repeatable.",
        ),
    ] = None,
    across: Annotated[
        list[str] | None,
        typer.Option(
            metavar="<column>",
            help="With --group: a column that changes within one text. Repeatable.",
        ),
    ] = None,
    context: Context = "",
    start: Start = True,
    stop: Annotated[bool, typer.Option(help="Add a row for the end of each sentence.")] = False,
    entropy: Annotated[bool, typer.Option(help="Add the entropy before each word.")] = False,
    rank: Annotated[
        bool, typer.Option(help="Add each word's rank among all that could come.")
    ] = False,
    tokens: Annotated[
        bool, typer.Option(help="Give a row for each of the model's tokens.")
    ] = False,
    punctuation: Annotated[bool, typer.Option(help="Count a word's marks as part of it.")] = True,
    output: Output = None,
    model: Models = None,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Give each word's surprisal, in bits.

    The table has a row for each word, and keeps the columns of the input.
    """
    names = model_names(model, [file], output)
    detail = Detail(entropy, rank, tokens, punctuation)
    require_one_model(detail, len(names))
    text = read_text(file, LARGEST_LIST)
    if suites.is_suite(text):
        listed = suites.parse_suite(text, name_of(file)).regions()
        group = group or list(suites.GROUP)
    else:
        layout = layout_of(separator, header, column)
        listed = parse_list(text, name_of(file), plain_suffix(file), layout)
    if not listed.sentences:
        raise ForewordError(f"There are no sentences in {name_of(file)}.")
    read = passages(listed, group or (), across or ())
    terms = RankOptions(Opening(context, start), stop)
    by_model = {
        name: outcome(open_handle(name, device).scoring.score_passages(read, terms, LONG_SLICE))
        for name in names
    }
    table = outcome(surprisal_in_slices(listed.sheet.columns, read, by_model, detail))
    if output:
        options: dict[str, Option] = {
            "column": column,
            "group": group or (),
            "across": across or (),
        }
        options |= {"context": context, "start": start, "stop": stop, **asdict(detail)}
        table = with_record(table, names, "surprisal", options)
    give(table, output, json)
    for name, scores in by_model.items():
        tell_alike(name, alike(scores.model, scores.texts))
