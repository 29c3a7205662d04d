"""The command `foreword desktop-entry`."""

import subprocess
import sys
from typing import Annotated

import typer

from ...engine import ForewordError
from ..base.program import add_to_menu, command, menu_file


def desktop_entry(
    remove: Annotated[bool, typer.Option("--remove", help="Take it out again.")] = False,
) -> None:
    """Add Foreword to the desktop's menu of programs (Linux)."""
    if sys.platform != "linux":
        raise ForewordError(f"Make a shortcut that runs: {subprocess.list2cmdline(command())}")
    if remove:
        menu_file().unlink(missing_ok=True)
        print("Foreword is no longer in the menu.")
        return
    add_to_menu()
    print(f"Added {menu_file()}")
