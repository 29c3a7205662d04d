"""The command `foreword models`."""

from pathlib import Path
from typing import Annotated

import typer

from ...engine import ForewordError
from ...engine.library import curation, loading, registry
from ...engine.models.training_config import parse_weights
from ..base.formatting import LIBRARY_COLUMNS, library_row
from .options import Json, fetch, reads_text
from .terminal import print_json, print_table, progress_bar, tell
from .train import announce

models = typer.Typer(help="List, fetch, import, export, mix or remove models.")
Name = Annotated[str, typer.Argument(help="A model's name.")]


@models.callback(invoke_without_command=True)
def by_default(context: typer.Context, json: Json = False) -> None:
    if context.invoked_subcommand is None:
        list_models(json)


@models.command("list")
def list_models(json: Json = False) -> None:
    """Show each model's kind, size and source."""
    entries = registry.entries()
    if json:
        fields = "name", "kind", "description", "size", "source", "needs_download"
        print_json([{field: getattr(entry, field) for field in fields} for entry in entries])
    else:
        print_table(LIBRARY_COLUMNS, ([entry.name, *library_row(entry)[1:]] for entry in entries))


@models.command()
def download(name: Name) -> None:
    """Fetch a model from the Hugging Face hub, or repair it."""
    entry = registry.find(name)
    if not entry.repository:
        raise ForewordError(f"{name} is not on the hub; it is on this machine already.")
    if entry.needs_download:
        fetch(entry)
    else:
        with progress_bar() as report:
            repaired = loading.download(entry, report)
        if repaired:
            tell("Some files were missing or cut short, and were fetched again.")
    tell(f"{entry.title} is in {entry.path}.")


@models.command("import")
@reads_text
def import_model(
    path: Annotated[
        Path, typer.Argument(help="An ARPA file, GloVe or word2vec vectors, or what export wrote.")
    ],
    name: Annotated[str, typer.Option(help="By default, the file's name.")] = "",
    json: Json = False,
) -> None:
    """Add an ARPA file or word vectors to your models."""
    with progress_bar() as report:
        made = curation.import_model(path, name, report)
    announce(made, json)


@models.command()
def export(
    name: Name,
    path: Annotated[Path, typer.Argument(help="It is compressed if it ends in .gz, .bz2 or .xz.")],
) -> None:
    """Write a model as an ARPA file, or as a folder.

    An n-gram model becomes an ARPA file. A network or word vectors become a folder.
    """
    with progress_bar() as report:
        curation.export(name, path, report)


@models.command()
@reads_text
def mix(
    parts: Annotated[list[str], typer.Argument(help="Two or more models.")],
    name: Annotated[str, typer.Option(help="What to call the mixture.")],
    weights: Annotated[str, typer.Option(help="Such as 0.7,0.3. Equal if left out.")] = "",
    valid: Annotated[Path | None, typer.Option(help="Fit the weights on this text.")] = None,
    json: Json = False,
) -> None:
    """Make one model of several."""
    for part in parts:
        fetch(registry.find(part))
    with progress_bar() as report:
        made = curation.mix(parts, name, parse_weights(weights), valid, report)
    announce(made, json)


@models.command()
def rename(name: Name, new_name: Annotated[str, typer.Argument(help="What to call it.")]) -> None:
    """Give one of your models another name."""
    curation.rename(name, new_name)


@models.command()
def remove(name: Name) -> None:
    """Delete one of your models, or a downloaded one."""
    curation.remove(name)
