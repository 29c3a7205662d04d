"""The command `foreword alternatives`."""

from typing import Annotated

import typer

from ...engine.library.registry import DEFAULT
from ...engine.meaning import alternatives as meaning
from ..base.formatting import RELATIONS
from .options import Device, Json, Model, open_handle, reads_text
from .terminal import print_json, tell, text_argument


@reads_text
def alternatives(
    sentence: Annotated[str, typer.Argument(help="A sentence, in quotes; - reads standard input.")],
    word: Annotated[str, typer.Option(help="The word in it to find others for.")],
    model: Model = DEFAULT,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Find other words for one in a sentence, the best fit first."""
    sentence = text_argument(sentence)
    span = meaning.find_word(sentence, word)
    found = open_handle(model, device).scoring.alternatives(sentence, *span)
    if json:
        print_json([{"word": each.word, "relation": each.relation} for each in found])
        return
    for relation, title in RELATIONS.items():
        words = [each.word for each in found if each.relation == relation]
        if words:
            print(f"{title}: {', '.join(words)}")
    if not found:
        tell(f"No other words are known for “{word}”.")
