"""The strip that offers the unsaved texts that other windows left."""

from ...engine.base.translation import tr, tr_n
from ..widgets.banner import Strip
from .persistence import EditorPersistence


class OtherDrafts(Strip):
    def __init__(self, persistence: EditorPersistence) -> None:
        super().__init__()
        self.switch = self.add_button(tr("Switch text"), persistence.take_another)
        self.add_button(tr("Later"), self.hide)
        persistence.others_counted.connect(self._show_count)

    def _show_count(self, count: int) -> None:
        self.label.setText(
            tr_n(
                "You have {n:,} more unsaved text. Switching loses nothing: each is kept until "
                "you save or clear it.",
                "You have {n:,} more unsaved texts. Switching loses nothing: each is kept until "
                "you save or clear it.",
                count,
            )
        )
        self.setVisible(count > 0)
