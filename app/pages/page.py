"""What the pages have in common."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ..core.worker import Channel
from ..session import Session


class Page(QWidget):
    """A page works only while it is in view, so that it never competes with typing."""

    title: str

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.active = session.active
        self.channel = self.new_channel()
        self.active.changed.connect(self._models_changed)

    def new_channel(self) -> Channel:
        channel = Channel(self.active.worker, self)
        channel.failed.connect(self.session.noticed)
        return channel

    def refresh(self) -> None:
        """Bring the page up to date with the model in use."""

    def let_go(self) -> None:
        """The models have changed while the page is out of view: hold on to none of the old."""

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def _models_changed(self) -> None:
        if self.isVisible():
            self.refresh()
        else:
            self.let_go()
