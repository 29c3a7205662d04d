"""Catching a star a few times, from which a speed and an allowance for tremor are set."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import fmean, median

from PySide6.QtCore import QPoint, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter

from ....engine.base.translation import tr
from ...core.settings import ALARM_MS, PACE_MS, TREMOR, Settings
from ...session import Session
from ...widgets import theme
from ...widgets.tile import Tile, write_fitted
from .step import AnswerTile, WelcomeScreen

_REACTION_SHARE = 0.65  # of a scan's step: the rule of thumb that is used in assessing switch users
_GLANCE_MARGIN = 1.5  # by eye
_QUICKEST_MS = 700  # by eye: finding a letter takes longer than seeing a star
# The rest are chosen by eye too.
_SQUARES = 6
_STARS = 2, 4, 1, 3, 2  # never the first, which is lit for longer, nor the last
_TRIAL_MS = 1500
_EASING = 1.25  # what the trial's time changes by when the person cannot keep up
_SHORT_PRESS, _BACK_MS = 0.7, 2000  # who lets go within these seconds can go back by holding
_DOUBLE_PRESS = 0.6  # seconds from letting go to the next press
_REAL_TRY = 0.3  # seconds on the star; less was the pointer passing over
_COVERED = 0.95  # the share of a resting gaze's points that the allowance for tremor takes in


def scan_step_ms(reactions: Sequence[float]) -> int:
    """Propose a scan's step, from the seconds between the light's arrival and the press.

    >>> scan_step_ms([0.6, 0.7, 0.8]), scan_step_ms([0.1]), scan_step_ms([9])
    (1100, 700, 5000)
    """
    return _setting(fmean(reactions) / _REACTION_SHARE)


def dwell_time_ms(glances: Sequence[float], most_ms: int) -> int:
    """Propose a dwell time: longer than any unmeant rest, but no longer than can be held.

    >>> dwell_time_ms([0.2, 0.6], 5000), dwell_time_ms([], 5000), dwell_time_ms([0.8], 500)
    (900, 700, 500)
    """
    return min(most_ms, _setting(_GLANCE_MARGIN * max(glances, default=0)))


def tremor_pixels(rests: Sequence[Sequence[tuple[int, int]]]) -> int:
    """Propose the allowance for tremor, from the pointer's places during each rest on a star.

    It is the radius about a rest's median that holds nearly all of them. The first third of a rest
    is left out, since the pointer is then still arriving.

    >>> shaking = [(300, 0), (200, 0), (0, 0), (30, 0), (-30, 0), (0, 0)]
    >>> tremor_pixels([shaking]), tremor_pixels([[(5, 5)] * 9]), tremor_pixels([])
    (30, 12, 12)
    """
    strays = [0.0]
    for points in filter(None, (rest[len(rest) // 3 :] for rest in rests)):
        middle = [median(axis) for axis in zip(*points, strict=True)]
        strays += [math.dist(point, middle) for point in points]
    _, most, step = TREMOR
    radius = sorted(strays)[math.floor(_COVERED * len(strays))]
    return min(most, max(Settings.tremor, step * math.ceil(radius / step)))


def alarm_hold_ms(longest_press: float) -> int:
    """Propose the hold that raises the alarm: twice the longest press, for a slow hand.

    >>> alarm_hold_ms(0.3), alarm_hold_ms(2.9), alarm_hold_ms(60)
    (4000, 6000, 15000)
    """
    _, most, step = ALARM_MS
    return min(most, max(Settings.alarm_ms, step * math.ceil(2000 * longest_press / step)))


def repeats_ignored_ms(gap: float) -> int:
    """Propose the time for which repeats are ignored, from the gap within a double press.

    >>> repeats_ignored_ms(0.2), repeats_ignored_ms(0.5)
    (250, 650)
    """
    return 50 * math.ceil(round(1000 * _EASING * gap) / 50)


def _setting(seconds: float) -> int:
    _, most, step = PACE_MS
    return min(most, max(_QUICKEST_MS, step * math.ceil(round(1000 * seconds) / step)))


class Square(AnswerTile):
    has_star = False

    def show_star(self, has_star: bool) -> None:
        self.has_star = has_star
        self.setAccessibleName(tr("Star") if has_star else tr("Empty square"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, 9 * self.fontMetrics().height())

    def fill(self) -> QColor:
        return theme.tint(self.palette(), 0.3) if self.has_star else super().fill()

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        write_fitted(painter, face, "★" if self.has_star else "", 5)


class Practice(WelcomeScreen):
    """A round of catching stars, which ends by setting a speed."""

    finished = Signal()  # the speed has been set

    def __init__(self, session: Session, instruction: str, setting: str) -> None:
        super().__init__(tr("Practice"), instruction)
        self._session, self._instruction, self._setting = session, instruction, setting
        self._caught = 0
        self.squares = [Square("", partial(self._pressed, n)) for n in range(_SQUARES)]
        self.add_row(*self.squares)
        self._set_time(_TRIAL_MS)
        self._place_star()

    @property
    def star(self) -> int:
        return _STARS[min(self._caught, len(_STARS) - 1)]

    def counts(self, square: int) -> bool:
        """Take note of a press, and return True if it ends the round."""
        raise NotImplementedError

    def proposal(self) -> int:
        raise NotImplementedError

    @property
    def _time(self) -> int:
        return int(getattr(self._session.values, self._setting))

    def _set_time(self, ms: float) -> None:
        least, most, _ = PACE_MS
        self._session.settings.change(**{self._setting: int(min(most, max(least, round(ms, -2))))})

    def _pressed(self, square: int) -> None:
        self._caught += self.counts(square)
        if self._caught < len(_STARS):
            self._place_star()
        else:
            self._set_time(self.proposal())
            self.finished.emit()

    def _place_star(self) -> None:
        for number, square in enumerate(self.squares):
            square.show_star(number == self.star)
        progress = tr("{number:,} of {count:,}", number=self._caught + 1, count=len(_STARS))
        self.say(f"{self._instruction}\n{progress}")


class ScanPractice(Practice):
    def __init__(self, session: Session) -> None:
        instruction = tr("A light moves along. Press your switch when it is on the star.")
        super().__init__(session, instruction, "scan_ms")
        self._lit_at = self._down_at = session.access.clock()
        self._reactions: list[float] = []
        self._longest_press = 0.0
        self._let_go_at = -math.inf
        session.access.switch_pressed.connect(self._note_press)

    def settle(self, tile: Tile | None) -> None:
        if tile is self.squares[self.star]:
            self._lit_at = self._session.access.clock()

    def counts(self, square: int) -> bool:
        """Note the reaction time. A press on the next square was for the star too, but late."""
        gap, self._let_go_at = self._down_at - self._let_go_at, self._session.access.clock()
        if gap < _DOUBLE_PRESS:  # no star is lit so soon, so it was not meant
            ignored = repeats_ignored_ms(gap)
            self._session.settings.change(ignore_ms=max(ignored, self._session.values.ignore_ms))
            return False
        if square != self.star:
            self._set_time(self._time * _EASING)
        if square not in (self.star, self.star + 1):
            return False
        self._reactions.append(max(0, self._down_at - self._lit_at))
        self._longest_press = max(self._longest_press, self._session.access.clock() - self._down_at)
        if len(self._reactions) == len(_STARS):
            can_let_go = self._longest_press < _SHORT_PRESS
            self._session.settings.change(
                back_ms=_BACK_MS if can_let_go else 0, alarm_ms=alarm_hold_ms(self._longest_press)
            )
        return True

    def proposal(self) -> int:
        return scan_step_ms(self._reactions)

    def _note_press(self) -> None:
        self._down_at = self._session.access.clock()


class DwellPractice(Practice):
    def __init__(self, session: Session) -> None:
        instruction = tr("Rest the pointer on the star until its dial is full.")
        super().__init__(session, instruction, "dwell_ms")
        self._rest: tuple[Tile, float] | None = None  # where, and since when
        self._glances: list[float] = []
        self._most_ms = PACE_MS[1]
        self._points: list[tuple[int, int]] = []  # of the pointer, during this rest
        self._rests: list[list[tuple[int, int]]] = []  # likewise, of each that caught a star
        session.access.pointed.connect(self._note_point)

    def settle(self, tile: Tile | None) -> None:
        now = self._session.access.clock()
        if self._rest:
            left, since = self._rest
            if left is not self.squares[self.star]:
                self._glances.append(now - since)
            elif now - since > _REAL_TRY:  # it could not be held for that long
                self._set_time(self._time / _EASING)
                self._most_ms = self._time
        self._rest = (tile, now) if tile and tile in self.squares else None
        self._points = []

    def counts(self, square: int) -> bool:
        if square == self.star:
            self._rests.append(self._points)
            self._rest, self._points = None, []
            self._session.settings.change(tremor=tremor_pixels(self._rests))
        return square == self.star

    def proposal(self) -> int:
        return dwell_time_ms(self._glances, self._most_ms)

    def _note_point(self, point: QPoint) -> None:
        if self._rest:
            self._points.append((point.x(), point.y()))
