"""The commands `foreword backup` and `foreword restore`."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine import ForewordError
from .terminal import progress_bar, tell

if TYPE_CHECKING:
    from ..core.settings_file import SettingsFile


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, such as mine.foreword.")],
    models: Annotated[bool, typer.Option(help="With the models that you trained.")] = True,
    force: Annotated[bool, typer.Option("--force", help="Write over the file.")] = False,
) -> None:
    """Back up everything personal to one file.

    That is your words, phrases, sentences, drafts, models and settings.
    """
    from ..personal.backup.making import back_up

    if file.exists() and not force:
        raise ForewordError(f"{file} is there already. Name another file, or add --force.")
    values = _settings().values
    with progress_bar() as report:
        contents = back_up(file, values, report, models)
    tell(f"Wrote {file}. {contents.describe()}")


def restore(
    file: Annotated[Path | None, typer.Argument(help="A file that `backup` wrote.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Undo the last restore.")] = False,
) -> None:
    """Restore a backup, or undo the last restore.

    Its words, phrases and settings replace yours. Its drafts and models are added.
    """
    from ..personal.backup import restoring, undo_copy
    from ..personal.backup.unpacking import unpack

    if undo == bool(file):
        raise ForewordError("Name a backup, or give --undo.")
    settings = _settings()
    source = file or undo_copy()
    if not source:
        raise ForewordError("There is no restore to undo.")
    folder = restoring.scratch_folder()
    try:
        with progress_bar() as report:
            contents = unpack(source, folder, report)
        restoring.begin(folder, source)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    restoring.finish(settings)
    if undo:
        tell("Your words, phrases and settings are as they were before the restore.")
    else:
        tell(f"Restored {source}. {contents.describe()} To undo it: foreword restore --undo")


def _settings() -> "SettingsFile":
    from ..core.settings_file import SettingsFile
    from ..personal.backup import restoring, unfinished_restore

    settings = SettingsFile()
    settings.warned.connect(tell)
    settings.read()
    if unfinished_restore().exists():
        restoring.finish(settings)
    return settings
