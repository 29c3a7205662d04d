"""What a key can be, besides a character. The values are the names in resources/layouts."""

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


class Command(StrEnum):
    """A key that tells Foreword to do something."""

    PAUSE = auto()
    HIDE = auto()
    SPEAK = auto()
    STOP = auto()
    REPEAT = auto()
    READ_ALL = auto()
    READ_ON = auto()
    CHECK = auto()
    FIND = auto()
    PHRASES = auto()
    WORD_MENU = auto()
    DELETE_WORD = auto()
    CLEAR = auto()
    UNDO = auto()
    TAKE_BACK = auto()  # the last key or pick alone, where Undo may take many letters
    COPY = auto()
    SEND = auto()
    SLOWER = auto()
    FASTER = auto()
    SMALLER = auto()
    LARGER = auto()
    MOVE_LEFT = auto()
    MOVE_UP = auto()
    MOVE_DOWN = auto()
    MOVE_RIGHT = auto()
    FOLLOW = auto()
    TALK = auto()
    WRITE = auto()
    FLOATING = auto()
    WINDOW = auto()
