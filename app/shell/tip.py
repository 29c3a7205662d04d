"""The strip with the one thing to try after the welcome."""

from collections.abc import Sequence

from ...engine.base.storage import profile_folder
from ...engine.base.translation import tr
from ..base.keys import Command
from ..pages.typing_page import TypingPage
from ..widgets.banner import Notice

_CHARACTERS_TO_TRY = 60  # about a sentence


class Tip(Notice):
    """It goes by itself once something has been written or spoken."""

    def __init__(self, pages: Sequence[TypingPage]) -> None:
        super().__init__()
        self._editors = [page.editor for page in pages]
        self._length_at_first = 0
        for page in pages:
            page.editor.textChanged.connect(self._written)
            page.panel.commanded.connect(self._commanded)

    def say(self, message: str) -> None:
        self._length_at_first = self._length
        self.dismiss()
        super().say(message)

    @property
    def _length(self) -> int:
        return sum(editor.length for editor in self._editors)

    def _written(self) -> None:
        if self.isVisible() and self._length - self._length_at_first >= _CHARACTERS_TO_TRY:
            self.dismiss()

    def _commanded(self, command: Command) -> None:
        if command == Command.SPEAK:
            self.dismiss()


# JOINED What a newcomer is told once.
def storage_notice() -> str:
    return tr(
        "Foreword keeps your draft and the words that it learns in {folder}, and "
        "nothing leaves this machine.",
        folder=profile_folder(),
    )
