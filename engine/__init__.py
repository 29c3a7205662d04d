"""Foreword's public API: the names below, and nothing deeper.

>>> from foreword.engine import load
>>> engine = load("english")
>>> engine.rank(["DK me Call", "Call me DK"])[0].text
'Call me DK'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .base.errors import ForewordError

if TYPE_CHECKING:
    from .api import Engine, load
    from .prediction.suggester import Suggestion
    from .proofreading.flag import Flag, FlagKind
    from .ranking.rank import RankedSentence, Step

__all__ = [
    "Engine",
    "Flag",
    "FlagKind",
    "ForewordError",
    "RankedSentence",
    "Step",
    "Suggestion",
    "load",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import the API at its first use, so that the window imports only the parts it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".api", __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
