"""How Foreword is started: by a Python, or as a bundle, which is a program of its own."""

import sys
from pathlib import Path


def is_bundle() -> bool:
    return getattr(sys, "frozen", False)


def command(*arguments: str) -> list[str]:
    """What starts this copy of Foreword, with no console."""
    if sys.platform == "win32":
        program = str(
            Path(sys.executable).with_name("Foreword.exe" if is_bundle() else "pythonw.exe")
        )
    else:
        program = sys.executable
    return [program, *arguments] if is_bundle() else [program, "-m", "foreword.app", *arguments]
