"""The command that starts this copy of Foreword, and its entry in a Linux desktop's menu."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

import appdirs

from ...engine.base.storage import replacing
from ...resources import FOLDER

# By TryExec, the desktop passes over the entry of a copy that has been deleted.
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Foreword
Comment=Write with word prediction
Comment[de]=Schreiben mit Wortvorhersage
Comment[es]=Escribir con predicción de palabras
Comment[fr]=Écrire avec la prédiction de mots
TryExec={file}
Exec={start}
Icon={icon}
Categories=Utility;Accessibility;
Actions=keyboard;bar;

[Desktop Action keyboard]
Name=Floating keyboard
Exec={program} keyboard

[Desktop Action bar]
Name=Suggest in other programs
Exec={program} bar
"""


def is_bundle() -> bool:
    return getattr(sys, "frozen", False)


def command(*arguments: str) -> list[str]:
    """Return the command line that starts this copy of Foreword, with no console."""
    if sys.platform == "win32":
        program = str(
            Path(sys.executable).with_name("Foreword.exe" if is_bundle() else "pythonw.exe")
        )
    else:
        program = sys.executable
    return [program, *arguments] if is_bundle() else [program, "-m", "foreword.app", *arguments]


def desktop_entry(
    program: Sequence[str], argument: str = "", icon: Path | str = FOLDER / "icon.svg"
) -> str:
    file, *options = program
    quoted = re.sub(r'["`$]', r"\\\\\g<0>", file).replace("%", "%%")
    line = " ".join([f'"{quoted}"', *options])
    return _ENTRY.format(file=file, start=f"{line} {argument}".strip(), program=line, icon=icon)


def menu_file() -> Path:
    return Path(appdirs.user_data_dir("applications")) / "foreword.desktop"


def add_to_menu() -> None:
    with replacing(menu_file()) as scratch:
        scratch.write_text(desktop_entry(command()), "utf-8")
