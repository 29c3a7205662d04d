"""The command `foreword pairs`."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import ForewordError
from ...engine.models.language_model import Opening
from ...engine.ranking import suites
from ...engine.ranking.alike import alike
from ...engine.ranking.lists import LARGEST_LIST
from ...engine.ranking.pairs import (
    Accuracy,
    accuracies,
    accuracy_sheet,
    pair_sheet,
    pairs_in,
    parse_table,
)
from ...engine.ranking.rank import RankOptions
from ...engine.ranking.sheet import Sheet
from ...engine.text.files import name_of, read_text
from .options import Device, Json, Models, open_handle, reads_text
from .scoring import (
    By,
    Context,
    Header,
    Output,
    Separator,
    Start,
    give,
    layout_of,
    model_names,
    outcome,
    scores_by_model,
    tell_alike,
    with_record,
)
from .terminal import print_table


@reads_text
def pairs(
    files: Annotated[
        list[Path], typer.Argument(help="A CSV, TSV or JSON Lines file, or -; or SyntaxGym suites.")
    ],
    good: Annotated[str, typer.Option(help="The heading or number of the good sentences.")] = "",
    bad: Annotated[str, typer.Option(help="The heading or number of the bad ones.")] = "",
    condition: Annotated[str, typer.Option(help="The heading to group the pairs by.")] = "",
    separator: Separator = None,
    header: Header = None,
    by: By = "total",
    context: Context = "",
    start: Start = True,
    stop: Annotated[bool, typer.Option(help="Whether each text ends a sentence.")] = True,
    each: Annotated[
        bool, typer.Option("--each", help="Give each pair's scores, not the accuracies.")
    ] = False,
    output: Output = None,
    model: Models = None,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Test a model on minimal pairs or SyntaxGym suites.

    It counts how often the model prefers the good sentence of a pair, or bears out a suite's
    predictions.
    """
    names = model_names(model, files, output)
    terms = RankOptions(Opening(context, start), stop, by.lower())
    texts = {file: read_text(file, LARGEST_LIST) for file in files}
    options: dict[str, str | bool] = {"context": context, "start": start}
    if all(map(suites.is_suite, texts.values())):
        if good or bad or condition or terms.by != "total":
            raise ForewordError(
                "A suite has its own formulas: drop --good, --bad, --condition, --by."
            )
        read_suites = [suites.parse_suite(text, name_of(file)) for file, text in texts.items()]
        found, each_row = _judged(read_suites, names, device, terms.opening)
    elif len(texts) > 1:
        raise ForewordError("Give one table of pairs. Only SyntaxGym suites may be several.")
    else:
        headings = [good] if good else []
        table = parse_table(texts[files[0]], files[0], headings, layout_of(separator, header))
        read = pairs_in(table, good, bad, condition)
        by_model = scores_by_model(names, device, read.sentences(), terms)
        found, each_row = list(accuracies(read, by_model)), pair_sheet(read, by_model)
        options |= {"stop": stop, "by": terms.by, "good": good, "bad": bad, "condition": condition}
        for name, scores in by_model.items():
            tell_alike(name, alike(scores.model, scores.texts))
    if each or output or json:
        table = each_row if each else accuracy_sheet(found)
        give(with_record(table, names, "pairs", options) if output else table, output, json)
    else:
        columns = "condition", "model", "pairs", "ties", "accuracy", "95% interval"
        print_table(columns, map(_cells, found))


def _judged(
    read: list[suites.Suite], models: list[str], device: str, opening: Opening
) -> tuple[list[Accuracy], Sheet]:
    by_model = {}
    for name in models:
        scoring = open_handle(name, device).scoring
        by_model[name] = [outcome(scoring.judge(suite, opening)) for suite in read]
        for judgement in by_model[name]:
            tell_alike(name, judgement.alike)
    return list(suites.suite_accuracies(by_model)), suites.item_sheet(by_model)


def _cells(row: Accuracy) -> list[str]:
    shares = f"{row.accuracy:.1%}", f"{row.low:.1%} to {row.high:.1%}"
    return [row.condition, row.model, str(row.pairs), str(row.ties), *shares]
