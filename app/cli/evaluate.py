"""The command `foreword evaluate`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ...engine.evaluation import SAMPLE
from ...engine.evaluation import evaluate as evaluated
from ...engine.library import registry
from ..base.formatting import EVALUATION_COLUMNS, evaluation_row
from .options import Device, Json, Models, fetch, reads_text
from .terminal import finite, print_json, print_table, progress_bar, tell


@reads_text
def evaluate(
    file: Annotated[Path, typer.Argument(help="Text that the models have not seen.")],
    model: Models = None,
    tokenized: Annotated[
        bool, typer.Option("--tokenized", help="Take each line as one sentence.")
    ] = False,
    sample: Annotated[
        int,
        typer.Option(
            min=0, metavar="<int>", help="How many words to type, for accuracy and savings."
        ),
    ] = SAMPLE,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Measure perplexity, accuracy and keys saved on a text."""
    names = model or [registry.DEFAULT]
    for name in names:
        fetch(registry.find(name))
    with progress_bar() as report:
        evaluation = evaluated(names, file, tokenized, sample, device, report)
    if json:
        rows = [
            asdict(result) | {"perplexity": finite(result.perplexity), "notes": evaluation.notes}
            for result in evaluation.results
        ]
        print_json(rows if len(rows) > 1 else rows[0])
    else:
        print_table(EVALUATION_COLUMNS, map(evaluation_row, evaluation.results))
    for note in evaluation.notes:
        tell(note)
