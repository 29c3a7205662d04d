"""Where the keys and the picks go."""

from typing import Protocol

from ...engine.text.languages import ENGLISH
from ...engine.text.rules import Language
from ..base.keys import Command, KeyCode, Modifiers


class Surface(Protocol):
    @property
    def knows_start(self) -> bool:
        """Whether an empty `before_caret` means that the caret is at the start of the text."""

    @property
    def can_erase(self) -> bool:
        """Whether what is before the caret is certain enough for a pick to replace it."""

    @property
    def is_password(self) -> bool:
        """If so, nothing is predicted, spoken or learned."""

    def before_caret(self) -> str: ...

    def sentence(self) -> str:
        """What the Speak key says."""

    def pick(
        self, word: str, replaces: int, spaces: bool = True, language: Language = ENGLISH
    ) -> None: ...

    def type(self, character: str) -> None: ...

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        """A key that types no character."""

    def command(self, command: Command) -> None:
        """One that means nothing here is ignored."""
