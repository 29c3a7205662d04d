"""The commands of `foreword`, and the options that they share with the window."""

from importlib.metadata import version
from typing import Annotated

import typer

from ...engine import ForewordError
from ...engine.base.torch_support import TorchMissingError
from . import (
    alternatives,
    backup,
    contest,
    desktop_entry,
    doctor,
    evaluate,
    generate,
    ibus,
    install_torch,
    models,
    neighbours,
    pairs,
    proofread,
    rank,
    suggest,
    surprisal,
    train,
)
from .window import open_window

Model = Annotated[str | None, typer.Option("--model", "-m", help="The model to open with.")]
Device = Annotated[
    str | None, typer.Option(metavar="<name>", parser=str.lower, help="auto, cpu, cuda or mps.")
]
Private = Annotated[bool, typer.Option("--private", help="Read and keep nothing personal.")]


def keyboard(
    follow: Annotated[
        bool, typer.Option("--follow", help="Suggest for what is typed on the real keyboard.")
    ] = False,
    private: Private = False,
    model: Model = None,
    device: Device = None,
) -> None:
    """Open a floating keyboard that types into other programs."""
    open_window(model, device, private, floating=True, follow=follow)


def bar(private: Private = False, model: Model = None, device: Device = None) -> None:
    """Suggest at the caret in other programs, from the tray."""
    open_window(model, device, private, bar=True)


app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,  # a pretty traceback would print the user's text
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    keyboard,
    bar,
    suggest.suggest,
    proofread.proofread,
    rank.rank,
    surprisal.surprisal,
    pairs.pairs,
    generate.generate,
    alternatives.alternatives,
    train.train,
    evaluate.evaluate,
    contest.contest,
    neighbours.neighbours,
    backup.backup,
    backup.restore,
    desktop_entry.desktop_entry,
    ibus.ibus,
    doctor.doctor,
    install_torch.install_torch,
):
    app.command()(command)
app.add_typer(models.models, name="models")


@app.callback(invoke_without_command=True)
def foreword(
    context: typer.Context,
    model: Model = None,
    device: Device = None,
    private: Private = False,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Predict the next word, rank sentences and sample text. With no command, open the window."""
    if show_version:
        print(f"Foreword {version('foreword')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_window(model, device, private)
    # Options written before the command's name mean the same as after it.
    options = ("model", model), ("device", device), ("private", private)
    given: dict[str, object] = {name: value for name, value in options if value}
    if model and context.invoked_subcommand in ("evaluate", "surprisal", "pairs"):
        given["model"] = [model]
    context.default_map = {context.invoked_subcommand or "": given}


def run() -> None:
    """Run the command line's command. If it lacks torch, offer to install that and run it again."""
    try:
        app(prog_name="foreword")
    except TorchMissingError as error:
        if not install_torch.offer():
            raise ForewordError(f"{error} `foreword install-torch` gets it.") from error
        app(prog_name="foreword")
