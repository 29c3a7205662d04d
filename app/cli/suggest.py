"""The command `foreword suggest`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ...engine.library.registry import DEFAULT
from .options import Device, Json, Model, Polite, open_engine, reads_text
from .terminal import print_json, tell, text_argument


@reads_text
def suggest(
    text: Annotated[
        str, typer.Argument(help="The text before the caret, in quotes; - reads standard input.")
    ],
    k: Annotated[int, typer.Option("-k", help="How many words to offer.")] = 5,
    polite: Polite = True,
    model: Model = DEFAULT,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Complete the last word, or suggest the next after a space."""
    text = text_argument(text)
    suggestions = open_engine(model, device, polite).suggest(text, k)
    if json:
        print_json([asdict(suggestion) for suggestion in suggestions])
        return
    width = max((len(suggestion.word) for suggestion in suggestions), default=0)
    for suggestion in suggestions:
        print(f"{suggestion.word:{width}}  {suggestion.probability:6.1%}")
    if not suggestions:
        tell("No word is known that fits.")
