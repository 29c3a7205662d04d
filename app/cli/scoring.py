"""Options and steps shared by `rank`, `surprisal` and `pairs`."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from ...engine import ForewordError
from ...engine.base.progress import Progress
from ...engine.base.storage import require_separate
from ...engine.library import registry
from ...engine.library.provenance import Option, recorded
from ...engine.ranking import sheet
from ...engine.ranking.alike import Alike
from ...engine.ranking.rank import LONG_SLICE, RankOptions, Scores
from ...engine.text.tables import SEPARATORS, TableFormat
from .options import open_handle
from .terminal import logged_progress, print_json, tell

T = TypeVar("T")

Column = Annotated[str, typer.Option(help="The heading or number of the column to read.")]
Separator = Annotated[
    str | None,
    typer.Option(help="What parts a table's cells, if unclear: comma, semicolon, tab or none."),
]
Header = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="<line>", help="The line of a table's header, where unclear; 0 for none."
    ),
]
By = Annotated[str, typer.Option(help="The measure: total, word, slor or natural.")]
Context = Annotated[str, typer.Option(help="Text that comes before every sentence.")]
Start = Annotated[bool, typer.Option(help="Whether each text begins a sentence.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="Write a .csv, .tsv, .json or .jsonl file instead."),
]


def layout_of(separator: str | None, header: int | None, column: str = "") -> TableFormat:
    if separator is not None:
        separator = SEPARATORS.get(separator.lower(), separator)
        if len(separator) > 1 or separator.isalnum() or separator in ('"', "\n", "\r", " "):
            raise ForewordError(f"--separator takes {', '.join(SEPARATORS)}, or one mark.")
    return TableFormat(separator, header, column)


def outcome(steps: Iterable[Progress | T]) -> T:
    """Run a sliced task, showing its progress, and return its result."""
    with logged_progress() as report:
        for step in steps:
            if isinstance(step, Progress):
                report(step)
            else:
                last = step
    return last


def model_names(
    models: Sequence[str] | None, files: Sequence[Path], output: Path | None
) -> list[str]:
    """Return the models' names, after checking them all and the output before any work is done."""
    names = list(dict.fromkeys(models or [registry.DEFAULT]))
    paths = [registry.find(name).path for name in names]
    if output:
        sheet.require_writable(output)
        require_separate(output, [*files, *paths])
    return names


def scores_by_model(
    models: Sequence[str], device: str, sentences: Sequence[str], terms: RankOptions
) -> dict[str, Scores]:
    return {
        name: outcome(
            open_handle(name, device).scoring.score_in_slices(sentences, terms, LONG_SLICE)
        )
        for name in models
    }


def tell_alike(model: str, found: Alike) -> None:
    if note := found.explained(model):
        tell(note)


def with_record(
    table: sheet.Sheet, models: Sequence[str], command: str, options: Mapping[str, Option]
) -> sheet.Sheet:
    return recorded(table, {name: registry.find(name) for name in models}, command, options)


def give(table: sheet.Sheet, output: Path | None, json: bool) -> None:
    """Write a table to the output file, or print it as JSON or with tabs."""
    if output:
        sheet.save(table, output)
    elif json:
        print_json(list(sheet.objects(table)))
    else:
        sheet.print_tabs(table, sys.stdout)
