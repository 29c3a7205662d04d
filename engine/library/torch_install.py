"""Adding torch to Foreword's own environment, with pip."""

import re
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from ..base import torch_support
from ..base.errors import ForewordError
from ..base.progress import Progress, Report, file_size, quietly
from ..base.translation import tr, tr_noop

T = TypeVar("T")
_INDEXES = "https://download.pytorch.org/whl"  # PyTorch's own: one for each variant
_CUDA = "cu130"  # a variant for NVIDIA that every torch from 2.9 to 2.14 has


@dataclass(frozen=True)
class Build:
    title: str
    size: int  # bytes to download, with what it needs; rounded from torch 2.13 and 2.14
    variant: str = ""  # the end of its version, as in 2.13.0+cpu; "" for PyPI's build
    has_cuda: bool = False

    def describe(self) -> str:
        return tr(self.title, size=file_size(self.size))


def builds(system: str = sys.platform) -> list[Build]:
    """List the builds of torch for a system, the smallest first.

    PyPI's build brings all of CUDA on Linux, and none of it on Windows.
    """
    small = tr_noop("Small build, for the processor ({size})")
    large = tr_noop("For an NVIDIA GPU too ({size})")
    if system == "linux":
        return [Build(small, 220_000_000, "cpu"), Build(large, 3_000_000_000, has_cuda=True)]
    if system == "win32":  # the larger size is an estimate
        return [Build(small, 150_000_000), Build(large, 2_000_000_000, _CUDA, has_cuda=True)]
    return [Build(tr_noop("Download ({size})"), 150_000_000)]


def is_present(build: Build) -> bool:
    """Return True if what is installed does all that this build does."""
    return torch_support.is_installed() and not _lacks_gpu(build)


def install(build: Build, report: Report = quietly) -> None:
    """Install torch and transformers. A torch that is there is kept, unless it lacks the GPU."""
    if torch_support.is_bundled():
        raise ForewordError(
            tr("This download of Foreword keeps its own PyTorch, which is for the processor.")
        )
    report(Progress(tr("Getting PyTorch")))
    # To pip, any variant meets a requirement of torch. So the right one is put in place first.
    source = _source_of(build) if _needs_new_torch(build) else []
    was_whole = torch_support.is_installed()
    try:
        torch_support.UNFINISHED.touch()
    except OSError as error:
        message = tr("Could not write {path}.", path=torch_support.UNFINISHED.parent)
        raise ForewordError(f"{message} {error.strerror}.") from error
    if source:
        try:
            _pip(report, "install", "--no-compile", "--no-deps", "--force-reinstall", *source)
        except ForewordError:
            if was_whole:  # and still is, since pip puts back what it could not replace
                torch_support.UNFINISHED.unlink()
            raise
    _pip(report, "install", "--no-compile", *_requirements(*torch_support.PACKAGES))
    torch_support.UNFINISHED.unlink()
    if not is_present(build):
        raise ForewordError(
            tr("pip found only a PyTorch for the processor. Check which index it is set to use.")
        )


def install_and(build: Build, work: Callable[[Report], T], report: Report) -> T:
    install(build, report)
    return work(report)


def _lacks_gpu(build: Build) -> bool:
    return build.has_cuda and torch_support.gpu_kind() != "cuda"


def _needs_new_torch(build: Build) -> bool:
    """Return True if torch is missing, or is of a kind that will not make this build.

    One for CUDA whose installation broke off would bring the small build gigabytes of libraries.
    """
    from importlib.metadata import distributions  # it would slow the window's start

    if torch_support.gpu_kind() == "cuda":
        return not build.has_cuda and torch_support.UNFINISHED.exists()
    return build.has_cuda or not any(distributions(name="torch"))


def _source_of(build: Build) -> list[str]:
    """Return pip's arguments for a build. A variant is named exactly, lest a newer other win."""
    if not build.variant:
        return _requirements("torch")
    index = "--index-url", f"{_INDEXES}/{build.variant}"
    listing = _pip(quietly, "index", "versions", *index, "torch")
    if not (newest := re.search(rf"[\d.]+\+{build.variant}\b", listing)):
        raise ForewordError(tr("PyTorch has no such build for this Python and this computer."))
    return [*index, f"torch=={newest[0]}"]


def _requirements(*packages: str) -> list[str]:
    from importlib.metadata import requires

    return [line for line in requires("foreword") or [] if line.startswith(packages)]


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
