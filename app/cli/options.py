"""The options that several commands share, and the model that they name."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from ...engine import Engine, load
from ...engine.base.progress import file_size
from ...engine.handle import ModelHandle
from ...engine.library import loading, registry
from ...engine.text import encodings
from .terminal import progress_bar, tell, telling_warnings

Model = Annotated[
    str,
    typer.Option(
        "--model",
        "-m",
        metavar="<name>",
        help="A model's name, hf:OWNER/NAME, or the path of a model.",
    ),
]
Models = Annotated[
    list[str] | None,
    typer.Option(
        "--model", "-m", metavar="<name>", help="A model's name or path. Repeat it for several."
    ),
]
Device = Annotated[
    str, typer.Option(metavar="<name>", parser=str.lower, help="auto, cpu, cuda or mps.")
]
Polite = Annotated[bool, typer.Option(help="Leave out slurs and obscenities.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Encoding = Annotated[
    str, typer.Option(help="The input's encoding, such as windows-1250.  [default: guessed]")
]


def reads_text(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the option --encoding, and have it say which encoding it took for a file."""

    @wraps(command)
    def run(encoding: str, **options: Any) -> None:
        models = options.get("model") or []
        entries = map(registry.find, [models] if isinstance(models, str) else models)
        preference = encodings.Preference(
            named=encoding and encodings.codec_named(encoding),
            languages=tuple(code for entry in entries for code in entry.languages),
            advice="If that is wrong, name its encoding with --encoding.",
        )
        encodings.prefer(preference)
        try:
            with telling_warnings():
                command(**options)
        finally:
            encodings.prefer(encodings.Preference())

    own = inspect.signature(command).parameters.values()
    added = inspect.Parameter(
        "encoding", inspect.Parameter.KEYWORD_ONLY, default="", annotation=Encoding
    )
    run.__dict__["__signature__"] = inspect.Signature([*own, added])  # which is what typer reads
    return run


def fetch(entry: registry.ModelEntry) -> None:
    if entry.needs_download:
        size = file_size(loading.download_size(entry))
        tell(f"Downloading {entry.title} ({size}) from the Hugging Face hub. Ctrl+C cancels.")
        with progress_bar() as report:
            loading.download(entry, report)


def open_handle(model: str, device: str) -> ModelHandle:
    loading.require_device(device)
    entry = registry.find(model)
    fetch(entry)
    return ModelHandle.open(entry, device)


def open_engine(model: str, device: str, polite: bool = True) -> Engine:
    loading.require_device(device)
    fetch(registry.find(model))
    return load(model, device=device, polite=polite)
