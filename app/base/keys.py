"""Modifiers and named keys. Their values are the names in resources/layouts."""

from enum import StrEnum, auto


class Modifier(StrEnum):
    SHIFT = auto()
    CTRL = auto()
    ALT = auto()
    SUPER = auto()


Modifiers = frozenset[Modifier]
NO_MODIFIERS: Modifiers = frozenset()


class KeyCode(StrEnum):
    """A key that real keyboards have too."""

    BACKSPACE = auto()
    DELETE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    ENTER = auto()
    ESCAPE = auto()
    TAB = auto()
    SPACE = auto()
