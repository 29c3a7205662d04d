"""The command `foreword neighbours`."""

from typing import Annotated

import typer

from ...engine import ForewordError
from ...engine.library import loading, registry
from .options import Json, Model, fetch
from .terminal import print_json, print_table


def neighbours(
    words: Annotated[
        list[str], typer.Argument(help="A word; or three for an analogy, such as man woman king.")
    ],
    k: Annotated[
        int, typer.Option("-k", min=1, metavar="<int>", help="How many words to give.")
    ] = 8,
    model: Model = registry.DEFAULT,
    json: Json = False,
) -> None:
    """Find the nearest word vectors, or complete an analogy."""
    if len(words) not in (1, 3):
        raise ForewordError("Give one word, or three for an analogy: man woman king.")
    entry = registry.find(model)
    fetch(entry)
    vectors = loading.open_vectors(entry)
    if len(words) == 3:
        found = vectors.analogy(words[0], words[1], words[2], k)
    else:
        found = vectors.nearest(words[0], k)
    if json:
        print_json([{"word": word, "cosine": cosine} for word, cosine in found])
    else:
        print_table(("Word", "Cosine"), ((word, f"{cosine:.2f}") for word, cosine in found))
