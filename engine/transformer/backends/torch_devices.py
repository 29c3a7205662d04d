"""Recognising a GPU's faults in torch."""

import warnings

import torch

from ...base.translation import tr


def fault(device: str) -> str:
    """Say why torch cannot compute on a device, which may be too old or too new; "" if it can."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ones = torch.ones(2, 2, device=device)
            (ones @ ones).sum().item()
    except (RuntimeError, AssertionError) as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        return tr("this build of torch cannot drive it ({cause})", cause=cause)
    return ""


def is_out_of_memory(error: RuntimeError) -> bool:
    """Return True for an error of memory. CUDA has a class for it; MPS and the CPU have words."""
    in_words = any(words in str(error) for words in ("out of memory", "can't allocate memory"))
    return in_words or isinstance(error, torch.OutOfMemoryError)
