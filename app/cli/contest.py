"""The command `foreword contest`."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine.base.translation import number
from ...engine.explore.texts import NOVEL
from .options import Json, reads_text
from .terminal import finite, print_json, print_table, progress_bar, tell


@reads_text
def contest(
    file: Annotated[
        Path | None, typer.Argument(help="A text.  [default: Pride and Prejudice]")
    ] = None,
    networks: Annotated[
        bool, typer.Option(help="Train the networks, unless they have learned this text before.")
    ] = True,
    json: Json = False,
) -> None:
    """Compare n-gram models with networks, on equal terms.

    All have one vocabulary, learn from one part of the text, and are tested on another.
    """
    from ...engine.explore.contest import Contest

    held = Contest(file or NOVEL)
    if networks and not held.has_networks:
        with progress_bar() as report:
            held.train_networks(held.folder, report)
    found = {each.title: each.steps.perplexity for each in held.standings()}
    if json:
        rows = [{"model": title, "perplexity": finite(value)} for title, value in found.items()]
        print_json({"counts": held.terms, "results": rows})
    else:
        print_table(["Model", "Perplexity"], ([t, number(v, ",.2f")] for t, v in found.items()))
        tell(held.terms)
