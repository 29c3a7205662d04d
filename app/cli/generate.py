"""The command `foreword generate`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ...engine.library.registry import DEFAULT
from ...engine.models.sampling import Sampling
from .options import Device, Json, Model, Polite, open_engine, reads_text
from .terminal import print_json, text_argument


@reads_text
def generate(
    prompt: Annotated[
        str, typer.Argument(help="How the text begins, in quotes; - reads standard input.")
    ] = "",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same text.")] = None,
    temperature: Annotated[
        float, typer.Option(help="Lower is safer; higher is more surprising.")
    ] = Sampling.temperature,
    greedy: Annotated[bool, typer.Option("--greedy", help="Always take the likeliest.")] = False,
    top_k: Annotated[int, typer.Option(help="Draw from the k likeliest; 0 for all.")] = 0,
    top_p: Annotated[
        float, typer.Option(help="Draw from the likeliest words whose probabilities sum to p.")
    ] = 1,
    length: Annotated[
        int, typer.Option(help="How many words to write, at most.")
    ] = Sampling.length,
    one_sentence: Annotated[
        bool, typer.Option("--one-sentence", help="Stop at the end of a sentence.")
    ] = False,
    samples: Annotated[
        int, typer.Option("--samples", "-n", min=1, metavar="<int>", help="How many texts.")
    ] = 1,
    polite: Polite = True,
    model: Model = DEFAULT,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """Sample text from a model."""
    prompt = text_argument(prompt)
    sampling = Sampling(0 if greedy else temperature, length, seed, top_k, top_p, one_sentence)
    engine = open_engine(model, device, polite)
    texts = [engine.generate(prompt, **asdict(sampling.nth(index))) for index in range(samples)]
    if json:
        print_json({"text": texts[0], "samples": texts})
    else:
        print(*texts, sep="\n")
