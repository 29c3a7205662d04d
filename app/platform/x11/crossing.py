"""Puts text right when a real key has got in ahead of Foreword's keys, or among them.

X cannot keep the real keyboard waiting while an edit is typed, but it records the order in which
the keys arrived. So the edit that they made is compared with the one that they were meant to make.
"""

from dataclasses import dataclass

from rapidfuzz.distance import Prefix

from ..erasing import by_letters


@dataclass(frozen=True)
class NetChange:
    """The sum of some keys: characters erased before the caret, and then text."""

    erase: int = 0
    text: str = ""

    @classmethod
    def of(cls, keys: list[str]) -> "NetChange":
        """Add up keys, each of which is a character or "\\b"."""
        erase, typed = 0, []
        for key in keys:
            if key != "\b":
                typed.append(key)
            elif typed:
                typed.pop()
            else:
                erase += 1
        return cls(erase, "".join(typed))


class Crossing:
    """The keys since Foreword began to type. "" is one whose effect on the text is not known."""

    def __init__(self) -> None:
        self.meant: list[str] = []  # in the order in which Foreword decided or learned of them
        self.arrived: list[str] = []

    def real_key(self, key: str) -> None:
        self.meant.append(key)
        self.arrived.append(key)

    def mend(self) -> NetChange | None:
        """Return the change that gives the text that was meant. None: none is needed, or safe.

        >>> crossing = Crossing()
        >>> crossing.meant, crossing.arrived = list("\\b\\b,t"), list("t\\b\\b,")
        >>> crossing.mend()
        NetChange(erase=2, text=',t')
        """
        if "" in self.meant:
            return None
        meant, made = NetChange.of(self.meant), NetChange.of(self.arrived)
        if meant == made or made.erase > meant.erase:
            return None
        same = Prefix.similarity(meant.text, made.text) if made.erase == meant.erase else 0
        wrong = len(made.text) - same
        if by_letters(made.text, wrong):  # toolkits differ in how much of it Backspace takes
            return None
        return NetChange(wrong + meant.erase - made.erase, meant.text[same:])
