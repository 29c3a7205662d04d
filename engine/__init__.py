"""Foreword's public API: the names below, and nothing deeper.

>>> engine = load("english")
>>> engine.rank(["DK me Call", "Call me DK"])[0].text
'Call me DK'
"""

from .api import Engine, load
from .base.errors import ForewordError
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
