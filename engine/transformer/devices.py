"""Choosing where a network runs. torch is imported only where there is a GPU that it may drive."""

import ctypes
import platform
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..base import torch_support
from ..base.errors import ForewordError
from ..base.translation import tr, tr_noop

_MISSING = {
    "cuda": tr_noop("no NVIDIA GPU was found, or this build of torch has no CUDA"),
    "mps": tr_noop("it needs a Mac with Apple silicon"),
}


def choose(device: str) -> str:
    if device == "cpu":
        return device
    if device == "auto":
        gpu = _gpu()
        return gpu if gpu and torch_support.is_installed() and not _fault(gpu) else "cpu"
    if is_fitted(device):
        torch_support.require()
    fault = _fault(device) if device == _gpu() else tr(_MISSING[device])
    if fault:
        raise ForewordError(
            tr(
                "The device {device} is not available: {fault}. Choose auto or cpu.",
                device=device,
                fault=fault,
            )
        )
    return device


def is_fitted(device: str) -> bool:
    """Return True if the machine has this GPU, whatever torch there is to drive it."""
    if sys.platform == "darwin":
        return device == "mps" and platform.machine() == "arm64"
    return device == "cuda" and _has_driver()


def _gpu() -> str | None:
    if is_fitted("mps"):
        return "mps"
    return "cuda" if _torch_has_cuda() and _has_driver() else None


def _torch_has_cuda() -> bool:
    """Return True if torch is built for CUDA or for ROCm, which answers to the name cuda too."""
    spec = find_spec("torch")
    if not spec or not spec.origin:
        return False
    libraries = Path(spec.origin).with_name("lib")
    return any(libraries.glob("*torch_cuda*")) or any(libraries.glob("*torch_hip*"))


def _has_driver() -> bool:
    if Path("/dev/kfd").exists():  # ROCm's
        return True
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return not driver.cuInit(0)  # it gives an error where there is no device


@cache
def _fault(device: str) -> str:
    from .backends.torch_devices import fault

    return fault(device)
