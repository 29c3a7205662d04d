"""The command `foreword proofread`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from ...engine.base.progress import Progress
from ...engine.library.registry import DEFAULT
from ...engine.proofreading.flag import Eagerness, Flag
from ...engine.text import documents, files
from ...engine.text.languages import LANGUAGES
from ..base.limits import LARGEST_DOCUMENT_FILE
from .options import Device, Json, Model, open_handle, reads_text
from .terminal import print_json, progress_bar, tell


@reads_text
def proofread(
    file: Annotated[
        Path, typer.Argument(help="Text, Markdown, .docx or .odt; - reads standard input.")
    ],
    eagerness: Annotated[
        Literal["cautious", "usual", "eager"],
        typer.Option(case_sensitive=False, help="How readily a word is doubted."),
    ] = "usual",
    model: Model = DEFAULT,
    device: Device = "auto",
    json: Json = False,
) -> None:
    """List the words that are probably wrong, with fixes.

    The file is not changed. Each line of output has the place, the word, its fixes, and the
    probability that it is wrong.
    """
    text = files.with_plain_line_ends(_read(file))
    typing = open_handle(model, device).typing
    flags = []
    with progress_bar() as report:
        for flag in filter(None, typing.proofread(text, Eagerness[eagerness.upper()], alone=True)):
            flags.append(flag)
            report(Progress("Proofreading", flag.end, len(text)))
    rows = list(_rows(text, flags))
    if names := sorted(LANGUAGES.get(code, code) for code in typing.spelling_only(text)):
        tell(f"In {', '.join(names)}, only spelling was checked.")
    if json:
        print_json(rows)
        return
    for row in rows:
        fixes = ", ".join(row["fixes"]) or "?"
        print(f"{row['line']}:{row['column']}: {row['text']} → {fixes} ({row['probability']:.0%})")
    if not rows:
        tell("Nothing looks wrong." if text.strip() else f"{files.name_of(file)} has no text.")


def _read(file: Path) -> str:
    if file.suffix.lower() in (".docx", ".odt"):
        return "".join(documents.texts_in(file))
    return files.read_text(file, LARGEST_DOCUMENT_FILE)


def _rows(text: str, flags: Iterable[Flag]) -> Iterator[dict[str, Any]]:
    """Yield a row of output for each flag. Lines and columns count from 1."""
    line, line_start, done = 1, 0, 0
    for flag in flags:
        line += text.count("\n", done, flag.start)
        line_start = max(line_start, text.rfind("\n", done, flag.start) + 1)
        done = flag.start
        yield {
            "start": flag.start,
            "end": flag.end,
            "line": line,
            "column": flag.start - line_start + 1,
            "text": text[flag.start : flag.end],
            "fixes": flag.fixes,
            "probability": flag.probability,
            "kind": flag.kind.value,
        }
