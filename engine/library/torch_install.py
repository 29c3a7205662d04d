"""Adding torch to Foreword's own environment, with pip."""

import re
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import distributions, requires
from typing import TypeVar

from ..base import torch_support
from ..base.errors import ForewordError
from ..base.progress import Progress, Report, file_size, quietly
from ..base.translation import tr, tr_noop

T = TypeVar("T")
_CPU_INDEX = "https://download.pytorch.org/whl/cpu"  # PyPI's build for Linux brings all of CUDA


@dataclass(frozen=True)
class Build:
    name: str
    title: str
    size: int  # bytes to download, with what it needs; rounded from torch 2.13 and 2.14

    def describe(self) -> str:
        return tr(self.title, size=file_size(self.size))


def builds() -> list[Build]:
    """List the builds of torch for this system, the smallest first."""
    if sys.platform != "linux":
        return [Build("usual", tr_noop("Download ({size})"), 150_000_000)]
    return [
        Build("cpu", tr_noop("Small build, for the processor ({size})"), 220_000_000),
        Build("gpu", tr_noop("For an NVIDIA GPU too ({size})"), 3_000_000_000),
    ]


def install(build: Build, report: Report = quietly) -> None:
    """Install torch and transformers. A torch that is there already is kept."""
    report(Progress(tr("Getting PyTorch")))
    try:
        torch_support.UNFINISHED.touch()
    except OSError as error:
        message = tr("Could not write {path}.", path=torch_support.UNFINISHED.parent)
        raise ForewordError(f"{message} {error.strerror}.") from error
    if build.name == "cpu" and not any(distributions(name="torch")):
        _pip(report, "install", "--no-deps", "--index-url", _CPU_INDEX, _cpu_requirement())
    _pip(report, "install", "--no-compile", *_requirements())
    torch_support.UNFINISHED.unlink()


def install_and(build: Build, work: Callable[[Report], T], report: Report) -> T:
    install(build, report)
    return work(report)


def _cpu_requirement() -> str:
    """Name the newest CPU build exactly, since pip's other indexes may have a newer, large one."""
    listing = _pip(quietly, "index", "versions", "--index-url", _CPU_INDEX, "torch")
    if not (newest := re.search(r"[\d.]+\+cpu", listing)):
        raise ForewordError(tr("PyTorch has no small build for this Python and this computer."))
    return f"torch=={newest[0]}"


def _requirements() -> list[str]:
    return [line for line in requires("foreword") or [] if line.startswith(torch_support.PACKAGES)]


def _pip(report: Report, *arguments: str) -> str:
    """Run pip, report its progress, and return the last lines that it printed."""
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-input", *arguments]
    lines: deque[str] = deque(maxlen=10)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as pip:
        for line in pip.stdout or []:
            lines.append(line)
            if fetching := re.match(r"\s*Downloading (?:\S*/)?(\w+)-\S+ \((.+)\)", line):
                name, size = fetching.groups()
                report(Progress(tr("Downloading {name} ({size})", name=name, size=size)))
            elif line.startswith("Installing"):
                report(Progress(tr("Installing PyTorch")))
    if pip.returncode:
        raise ForewordError(
            tr(
                "PyTorch could not be installed. Check the network and the free space, and try "
                "again. pip said: {cause}",
                cause="".join(lines).strip().rpartition("\n")[2],
            )
        )
    return "".join(lines)
