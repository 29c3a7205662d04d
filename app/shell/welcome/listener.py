"""Telling a switch from a keyboard, by the first few presses."""

from dataclasses import dataclass, field

PRESSES = 3  # of one key in a row; a word may begin with two
_PRESSES_OF_MOVING_KEY = 8  # more than it takes to go twice round the choices
MOVING_KEYS = "Tab", "Backtab", "Left", "Right", "Up", "Down"


@dataclass
class Listener:
    name: str = ""  # of the key or button that was pressed last
    count: int = 0  # how many times in a row
    typed: list[str] = field(default_factory=list)

    def hear(self, name: str, text: str = "") -> None:
        self.count = self.count + 1 if name == self.name else 1
        self.name = name
        if text and text.isprintable() and (self.typed or not text.isspace()):
            self.typed.append(text)

    @property
    def presses_left(self) -> int:
        """Until the last key is taken for a switch."""
        return (_PRESSES_OF_MOVING_KEY if self.name in MOVING_KEYS else PRESSES) - self.count

    @property
    def is_typing(self) -> bool:
        return len({text.casefold() for text in self.typed}) > 1
