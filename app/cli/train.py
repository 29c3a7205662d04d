"""The command `foreword train`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ...engine.library import training
from ...engine.models.training_config import KINDS, SMOOTHINGS, TrainingConfig, parse_weights
from .options import Device, Json, reads_text
from .terminal import interruptible, print_json, progress_bar, tell

_ALSO_CALLED = {"kn": "kneser-ney", "laplace": "additive", "maximum-likelihood": "mle"}


@reads_text
def train(
    files: Annotated[
        list[Path], typer.Argument(help="Text files or folders; - reads standard input.")
    ],
    name: Annotated[str, typer.Option(help="What to call the model.")],
    kind: Annotated[str, typer.Option(help=f"{', '.join(KINDS)}.")] = TrainingConfig.kind,
    order: Annotated[
        int | None, typer.Option(help="The n of an n-gram model, from 1 to 6.  [default: 3]")
    ] = None,
    smoothing: Annotated[
        str, typer.Option(help=f"{', '.join(SMOOTHINGS)}.")
    ] = TrainingConfig.smoothing,
    alpha: Annotated[
        float, typer.Option(help="What additive smoothing adds.")
    ] = TrainingConfig.alpha,
    weights: Annotated[
        str, typer.Option(help="For interpolation, highest order first. Searched if left out.")
    ] = "",
    min_count: Annotated[
        int | None, typer.Option(help="A word seen less often becomes the unknown word.")
    ] = None,
    prune: Annotated[int, typer.Option(help="Drop n-grams seen this often or less.")] = 0,
    valid: Annotated[Path | None, typer.Option(help="Held-out text, to tune on.")] = None,
    tokenized: Annotated[
        bool, typer.Option("--tokenized", help="One sentence a line, split at spaces alone.")
    ] = False,
    window: Annotated[
        int | None, typer.Option(help="The words that a feed-forward network sees.  [default: 4]")
    ] = None,
    minutes: Annotated[
        float, typer.Option(help="A network's time budget.")
    ] = TrainingConfig.minutes,
    seed: Annotated[
        int, typer.Option(help="The same seed gives the same network.")
    ] = TrainingConfig.seed,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Train a model on your own text."""
    kind = kind.lower()
    if kind == "feedforward" and order is not None and window is None:
        window = order - 1
        order = None
    config = TrainingConfig(
        kind=kind,
        tokenized=tokenized,
        min_count=min_count,
        order=TrainingConfig.order if order is None else order,
        smoothing=_ALSO_CALLED.get(smoothing.lower(), smoothing.lower()),
        alpha=alpha,
        weights=parse_weights(weights),
        prune=prune,
        window=TrainingConfig.window if window is None else window,
        minutes=minutes,
        seed=seed,
        device=device,
    )
    if unused := _unused_flags(config):
        tell(f"This model ({config.description}) makes no use of {', '.join(unused)}.")
    with progress_bar() as report, interruptible(report) as asking:
        made = training.train(files, name, config, valid, asking)
    announce(made, json)


def _unused_flags(config: TrainingConfig) -> list[str]:
    """List the flags that were given, and mean nothing to this kind of model."""
    is_ngram = config.kind == "ngram"
    applies = {
        "order": is_ngram,
        "smoothing": is_ngram,
        "prune": is_ngram,
        "alpha": is_ngram and config.smoothing == "additive",
        "window": config.kind == "feedforward",
    }
    given = (name for name in applies if getattr(config, name) != getattr(TrainingConfig, name))
    return [f"--{name}" for name in given if not applies[name]]


def announce(made: training.Made, json: bool) -> None:
    for notice in made.notices:
        tell(notice)
    if json:
        print_json(asdict(made))
    else:
        print(f"Made {made.name}: {made.summary}.")
