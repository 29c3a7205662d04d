"""The running count of keystrokes saved."""

from ...engine.base.translation import tr, tr_n


class Savings:
    """A tally in which a pick costs one key and saves the rest of its text, unless it is undone."""

    def __init__(self) -> None:
        self.keys = 0
        self._picks: dict[int, int] = {}  # keys saved, by the pick's place in the undo history

    def press(self, undo_steps: int) -> None:
        """Count a key that is about to change the text, and forget the picks that were undone."""
        self.keys += 1
        while self._picks and next(reversed(self._picks)) > undo_steps:
            self._picks.popitem()

    def credit(self, characters: int, undo_steps: int) -> None:
        self._picks[undo_steps] = max(0, characters - 1)

    def summary(self, undo_steps: int) -> str:
        saved = sum(keys for step, keys in self._picks.items() if step <= undo_steps)
        if not saved:
            return tr("No keystrokes saved yet")
        share = saved / (saved + self.keys)
        return tr_n(
            "{n:,} keystroke saved ({share:.0%})",
            "{n:,} keystrokes saved ({share:.0%})",
            saved,
            share=share,
        )
