"""The speed that a practice proposes."""

import math
from collections.abc import Sequence
from statistics import fmean

from ...core.settings import PACE_MS

_REACTION_SHARE = 0.65  # of a scan's step: the rule of thumb that is used in assessing switch users
_GLANCE_MARGIN = 1.5  # by eye
_QUICKEST_MS = 700  # by eye: finding a letter takes longer than seeing a star


def scan_step_ms(reactions: Sequence[float]) -> int:
    """From the seconds between the light's arrival and the press.

    >>> scan_step_ms([0.6, 0.7, 0.8]), scan_step_ms([0.1]), scan_step_ms([9])
    (1100, 700, 5000)
    """
    return _setting(fmean(reactions) / _REACTION_SHARE)


def dwell_time_ms(glances: Sequence[float], most_ms: int) -> int:
    """Longer than any rest that was not meant as a press, but no longer than can be held.

    >>> dwell_time_ms([0.2, 0.6], 5000), dwell_time_ms([], 5000), dwell_time_ms([0.8], 500)
    (900, 700, 500)
    """
    return min(most_ms, _setting(_GLANCE_MARGIN * max(glances, default=0)))


def _setting(seconds: float) -> int:
    _, most, step = PACE_MS
    return min(most, max(_QUICKEST_MS, step * math.ceil(round(1000 * seconds) / step)))
