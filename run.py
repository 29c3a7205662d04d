#!/usr/bin/env python3
"""Set Foreword up in .venv, then run it. This needs only the standard library.

python3 run.py               open the window
python3 run.py rank A B      any arguments go to `foreword`
python3 run.py test          run the tests; further arguments go to pytest

The window opens as soon as it can, and what speech needs is installed behind it. torch is left
until something asks for it, in engine/library/torch_install.py.
"""

import ctypes
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

# Windows ends a path at 259 characters. Lib\site-packages and torch's deepest file take 190.
LONGEST_WINDOWS_VENV = 65


def environment_folder(root: Path, system: str = os.name) -> Path:
    """Return the virtual environment's folder: .venv, unless that lies too deep for pip."""
    beside = root / ".venv"
    if (
        system != "nt"
        or len(str(beside)) <= LONGEST_WINDOWS_VENV
        or (beside / "installed").exists()
    ):
        return beside
    name = hashlib.sha256(bytes(root)).hexdigest()[:6]
    return Path(os.environ["LOCALAPPDATA"], "foreword-env", name)


ROOT = Path(__file__).resolve().parent
VENV = environment_folder(ROOT)
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
FAILED = "The installation failed, for the reason above. Mend that, then run this again."

# What Qt's wheels expect of a Linux system: each library's package under apt, dnf and pacman.
QT_LIBRARIES = {
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
# Likewise for Qt's sound, and for the program behind the system's voices.
SPEECH_PARTS = {
    "libpulse.so.0": ("libpulse0", "pulseaudio-libs", "libpulse"),
    "libva-drm.so.2": ("libva-drm2", "libva", "libva"),
    "libva-x11.so.2": ("libva-x11-2", "libva", "libva"),
    "speech-dispatcher": (
        "speech-dispatcher speech-dispatcher-espeak-ng",
        "speech-dispatcher speech-dispatcher-espeak-ng",
        "speech-dispatcher espeak-ng",
    ),
}
# The tests record from a sound server of their own. Under dnf and pacman it would oust PipeWire's.
TEST_PARTS = {"pulseaudio": ("pulseaudio", "", ""), "parec": ("pulseaudio-utils", "", "")}
INSTALLERS = {
    "apt-get": ["apt-get update -qq", "apt-get install -y --no-install-recommends {}"],
    "dnf": ["dnf install -y {}"],
    "pacman": ["pacman -S --needed --noconfirm {}"],
}
COMMANDS_WITHOUT_QT = {
    "suggest",
    "rank",
    "generate",
    "train",
    "evaluate",
    "models",
    "alternatives",
    "proofread",
    "surprisal",
    "pairs",
    "contest",
    "install-torch",
    "neighbours",
    "--help",
    "-h",
    "--version",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def is_missing(part: str) -> bool:
    if not part.startswith("lib"):
        return shutil.which(part) is None
    try:
        ctypes.CDLL(part)
    except OSError:
        return True
    return False


def install_commands(packages: list[tuple[str, str, str]]) -> list[list[str]]:
    """Return the commands that install these packages; none, under an unknown package manager."""
    for column, (manager, commands) in enumerate(INSTALLERS.items()):
        names = " ".join(sorted({package[column] for package in packages})).strip()
        if names and shutil.which(manager):
            sudo = [] if os.geteuid() == 0 else ["sudo"]
            return [sudo + command.format(names).split() for command in commands]
    return []


def succeeds(command: list[str]) -> bool:
    """Run a command and return True if it succeeds. Its output goes to standard error."""
    found = shutil.which(command[0])
    return bool(found) and subprocess.run(command, stdout=sys.stderr).returncode == 0


def provide_system_parts(parts: dict[str, tuple[str, str, str]], user: str) -> str:
    """Install the missing system packages. Return what is left for the user to do, or ""."""
    if sys.platform != "linux" or not (missing := list(filter(is_missing, parts))):
        return ""
    say(f"{user} needs parts of the system that are missing: {', '.join(missing)}")
    if not (commands := install_commands([parts[name] for name in missing])):
        return "Install them with your system's package manager, then run this again."
    line = " && ".join(map(shlex.join, commands))
    say(f"Installing them: {line}")
    if all(map(succeeds, commands)):
        return ""
    return f"They could not be installed. Run this line, then try again:\n\n    {line}\n"


def provide_qt_libraries() -> None:
    if left_to_do := provide_system_parts(QT_LIBRARIES, "Qt"):
        sys.exit(left_to_do)


def fingerprint() -> str:
    """Hash what an installation depends on. A step is done again only when this changes."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()


def is_done(step: str) -> bool:
    stamp = VENV / step
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint()


def mark_done(*steps: str) -> None:
    for step in steps:
        (VENV / step).write_text(fingerprint())


def provide_pip() -> None:
    asking = [str(PYTHON), "-m", "pip", "--version"]
    if PYTHON.exists() and subprocess.run(asking, capture_output=True).returncode == 0:
        return
    for half_written in (folder for site in site_folders() for folder in site.glob("pip-*")):
        shutil.rmtree(half_written)
    if not succeeds([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not make a virtual environment. On Debian: apt install python3-venv")


def forget_half_written() -> None:
    """Unregister half-installed packages: those that lack INSTALLER, which is written last."""
    for details in (folder for site in site_folders() for folder in site.glob("*.dist-info")):
        if not (details / "INSTALLER").exists():
            shutil.rmtree(details)


def pip_install(*arguments: str) -> bool:
    forget_half_written()
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    return succeeds([*pip, *arguments])


def uv_install(*arguments: str) -> bool:
    forget_half_written()
    return succeeds(
        [str(PYTHON), "-m", "uv", "pip", "install", "--python", str(PYTHON), *arguments]
    )


def has_own_index() -> bool:
    """Return True if pip is set to a mirror or to no index, of which uv would know nothing."""
    listing = subprocess.run([PYTHON, "-m", "pip", "config", "list"], capture_output=True)
    return b".index-url=" in listing.stdout or b".no-index=" in listing.stdout


def site_folders() -> list[Path]:
    return [*VENV.glob("lib/*/site-packages"), *VENV.glob("Lib/site-packages")]


def first_requirements() -> list[str]:
    """Return the dependencies, less torch, transformers and the part of Qt that speech needs."""
    import tomllib  # an older Python must get as far as being told that it is too old

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    kept = [line for line in project["dependencies"] if not re.match("torch|transformers", line)]
    return [line.replace("PySide6", "PySide6-Essentials") for line in kept]


def provide_typing() -> None:
    if is_done("installed"):
        return
    say(f"Step 1 of 2: installing what typing needs, about 200 MB, in {VENV}")
    provide_pip()
    # Python compiles the modules that it imports, which are few of those that pip would.
    steps = ["--no-compile", *first_requirements()], ["--no-deps", "-e", str(ROOT)]
    # uv fetches the packages side by side, in a fifth of pip's time.
    has_uv = not has_own_index() and pip_install("--quiet", "--only-binary=:all:", "uv")
    if not all((has_uv and uv_install(*step)) or pip_install(*step) for step in steps):
        sys.exit(FAILED)
    mark_done("installed")


def provide_speech() -> None:
    """Install what speech needs. System packages are tried once; then Talk says what is missing."""
    say("Step 2 of 2: installing what speech needs, about 60 MB. You can write meanwhile.")
    (qt,) = distributions(name="PySide6-Essentials", path=list(map(str, site_folders())))
    if pip_install(f"PySide6-Addons=={qt.version}"):
        say(provide_system_parts(SPEECH_PARTS, "Speech") or "Foreword is set up.")
        mark_done("installed-speech")
    else:
        say("Speech could not be installed. The next start will try again.")


def provide_tests() -> None:
    say(provide_system_parts(SPEECH_PARTS | TEST_PARTS, "Speech") or "Speech is set up.")
    if is_done("installed[test]"):
        return
    say(f"Installing all of Foreword and its tests in {VENV}. This takes a few minutes, once.")
    provide_pip()
    if not pip_install("--constraint", str(ROOT / "constraints.txt"), "-e", f"{ROOT}[test]"):
        sys.exit(FAILED)
    mark_done("installed", "installed-speech", "installed[test]")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Foreword needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    needs_qt = not COMMANDS_WITHOUT_QT.intersection(arguments)
    if needs_qt:
        provide_qt_libraries()
    if arguments[:1] == ["test"]:
        provide_tests()
        cores = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
        return subprocess.run([PYTHON, "-m", "pytest", *cores, *arguments[1:]], cwd=ROOT).returncode
    provide_typing()
    command = [str(PYTHON), "-m", "foreword.app", *arguments]
    lacks_speech = needs_qt and not is_done("installed-speech")
    if os.name == "posix" and not lacks_speech:
        os.execv(PYTHON, command)
    with subprocess.Popen(command) as foreword:
        if lacks_speech:
            provide_speech()
    return foreword.returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
