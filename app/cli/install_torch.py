"""`foreword install-torch`, and the same offer when another command finds torch missing."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ...engine.base import torch_support
from ...engine.library import torch_install
from .terminal import progress_bar, tell

_LAUNCHER_STAMP = Path(sys.prefix, "installed")  # run.py leaves it in the environment that it made


def install_torch(
    gpu: Annotated[bool, typer.Option("--gpu", help="Get the build for NVIDIA.")] = False,
) -> None:
    """Install PyTorch, to train networks, adapt or use a GPU."""
    with suppress(torch_support.TorchMissingError):
        torch_support.require()  # which refuses a computer that torch is not made for
    build = torch_install.builds()[-1 if gpu else 0]
    if not torch_install.is_present(build):
        _install(build)
    tell("PyTorch is installed.")


def offer() -> bool:
    """Offer to install torch, and return True if it was. run.py's scripts get the small build."""
    builds = torch_install.builds()
    if sys.stdin and sys.stdin.isatty():
        tell("This needs PyTorch, which is not installed yet.")
        choices = {str(number): build for number, build in enumerate(builds, 1)}
        for number, build in choices.items():
            tell(f"  {number}  {build.describe()}")
        tell("Type a number, or just Enter to stop.")
        chosen = choices.get(sys.stdin.readline().strip())
    else:
        chosen = builds[0] if _LAUNCHER_STAMP.exists() else None
    if chosen:
        _install(chosen)
    return chosen is not None


def _install(build: torch_install.Build) -> None:
    tell(f"Getting PyTorch: {build.describe()}")
    with progress_bar() as report:
        torch_install.install(build, report)
