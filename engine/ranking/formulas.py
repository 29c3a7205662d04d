"""Parsing and evaluating SyntaxGym's predictions, such as (2;%bad%) - (2;%good%) > 0."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..base.arrays import Bools, Floats
from ..base.translation import tr

_OPERAND = re.compile(
    r"\s*(?:\(\s*(?P<region>\d{1,9}|\*)\s*;\s*%(?P<condition>[^%]+)%\s*\)"
    r"|(?P<number>[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|(?P<bracket>[(\[]))"
)
_OPERATOR = re.compile(r"\s*([-+<>=&|)\]])")
_BRACKETS = {")": "(", "]": "["}
_BINDING = {"+": 3, "-": 3, "<": 2, ">": 2, "=": 2, "&": 1, "|": 1}
_RELATIVE, _ABSOLUTE = 1e-5, 1e-3  # the tolerances of SyntaxGym's =


@dataclass(frozen=True)
class Region:
    number: int | None  # None for the whole sentence
    condition: str


@dataclass(frozen=True)
class Formula:
    text: str
    postfix: tuple[Region | float | str, ...]

    @classmethod
    def parse(cls, text: str) -> "Formula":
        """Parse a formula that is true or false. Raise ValueError, with the cause, otherwise."""
        postfix = tuple(_postfix(text.strip()))
        is_truth: list[bool] = []
        for part in postfix:
            if isinstance(part, str):
                if {is_truth.pop(), is_truth.pop()} != {part in "&|"}:
                    raise ValueError(tr("“{mark}” cannot join what stands beside it", mark=part))
                is_truth.append(part not in "+-")
            else:
                is_truth.append(False)
        if is_truth != [True]:
            raise ValueError(tr("it compares nothing"))
        return cls(text.strip(), postfix)

    @property
    def regions(self) -> list[Region]:
        return [part for part in self.postfix if isinstance(part, Region)]

    def holds(self, bits: Callable[[Region], Floats], margin: float) -> Bools:
        """Judge every item, given a region's bits in each. < and > must hold by the margin."""
        operations: dict[str, Callable[[Any, Any], Any]] = {
            "+": np.add,
            "-": np.subtract,
            "<": lambda left, right: np.less(left + margin, right),
            ">": lambda left, right: np.greater(left, right + margin),
            "=": lambda left, right: np.isclose(left, right, _RELATIVE, _ABSOLUTE),
            "&": np.logical_and,
            "|": np.logical_or,
        }
        stack: list[Any] = []
        with np.errstate(invalid="ignore"):  # ∞ − ∞, of two impossible regions, is false
            for part in self.postfix:
                if isinstance(part, str):
                    stack[-2:] = [operations[part](*stack[-2:])]
                else:
                    stack.append(bits(part) if isinstance(part, Region) else part)
        return np.asarray(stack[0], bool)


def _postfix(text: str) -> Iterator[Region | float | str]:
    """Reorder a formula by Dijkstra's shunting yard, which takes brackets of any depth."""
    waiting: list[str] = []
    at, wants_operand = 0, True
    while at < len(text) or wants_operand:
        match = (_OPERAND if wants_operand else _OPERATOR).match(text, at)
        if not match:
            raise ValueError(tr("it cannot be read from character {place} on", place=at + 1))
        at = match.end()
        if not wants_operand:
            mark = match[1]
            while waiting and _BINDING.get(waiting[-1], 0) >= _BINDING.get(mark, 1):
                if {mark, waiting[-1]} == {"&", "|"}:
                    raise ValueError(tr("& and | stand together without brackets"))
                yield waiting.pop()
            if wants_operand := mark in _BINDING:
                waiting.append(mark)
            elif not waiting or waiting.pop() != _BRACKETS[mark]:
                raise ValueError(tr("its brackets do not match"))
        elif match["bracket"]:
            waiting.append(match["bracket"])
        else:
            wants_operand = False
            if match["number"]:
                yield float(match["number"])
            else:
                number = None if match["region"] == "*" else int(match["region"])
                yield Region(number, match["condition"])
    if not _BINDING.keys() >= set(waiting):
        raise ValueError(tr("its brackets do not match"))
    yield from reversed(waiting)
