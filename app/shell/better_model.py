"""The strip that offers a neural model in place of the bundled one or of a word list."""

from ...engine.base.progress import file_size
from ...engine.base.translation import tr
from ...engine.library import recommendation, registry
from ...engine.library.registry import ModelEntry
from ..core.job import Job
from ..session import Session
from ..widgets.banner import Offering
from .chooser import Chooser

# The values of the setting `model_offer`, which is empty until the offer is first made.
OPEN, BEGUN, CLOSED = "open", "begun", "closed"


class BetterModel(Offering):
    """A newcomer sees it until they answer. Whoever has used Foreword before sees it once."""

    def __init__(self, session: Session, chooser: Chooser) -> None:
        super().__init__()
        self._session, self._settings, self._chooser = session, session.settings, chooser
        self._is_newcomer = not session.values.welcomed
        self._wanted = self._was_asked_for = False
        self._measuring = Job(self)
        self.accept = self.add_button(tr("Download"), self._accept)
        self.decline = self.add_button(tr("No thanks"), self._decline)
        self._measuring.succeeded.connect(self._measured)
        self._measuring.failed.connect(session.noticed)
        session.active.ready.connect(self._refresh)
        session.settings.changed.connect(self._hide_unless_it_applies)
        chooser.job.ended.connect(self._refresh)
        chooser.job.succeeded.connect(self._refresh)  # by now, the model is loading
        chooser.job_begun.connect(self.hide)
        chooser.language_changed.connect(self._offer_unless_declined)

    @property
    def applies(self) -> bool:
        values = self._session.values
        return values.model == registry.DEFAULT or (
            values.model.startswith("lang:") and "+" not in values.model
        )

    def offer_if_due(self) -> None:
        is_bundled = self._session.values.model == registry.DEFAULT
        has_chosen = is_bundled and "model" in self._settings.stored_names
        self._wanted = self._session.values.model_offer != CLOSED and not has_chosen
        self._refresh()

    def offer(self) -> None:
        self._wanted = self._was_asked_for = True
        self._refresh()

    def _offer_unless_declined(self) -> None:
        values = self._session.values
        self._wanted = values.languages != ("en",) and values.model_offer != CLOSED
        self._refresh()

    def _refresh(self) -> None:
        values = self._session.values
        busy = self._chooser.job.busy or self._session.active.loading or self._measuring.busy
        if busy or not (self._wanted and self.applies):
            self.hide()
        elif values.recommended not in registry.NETWORKS:
            self._measuring.start(recommendation.recommend)
        elif self._must_wait and not self._was_asked_for:
            self.hide()
        else:
            self._show_offer(to_offer(values.recommended))

    def _hide_unless_it_applies(self) -> None:
        if not self.applies:
            self._wanted = False
            self.hide()

    def _measured(self, entry: ModelEntry) -> None:
        self._settings.change(recommended=entry.name)
        self._refresh()

    def _show_offer(self, entry: ModelEntry) -> None:
        size, state = file_size(entry.download_size), self._session.values.model_offer
        title = entry.title
        if not entry.needs_download:
            text = tr(
                "Get better suggestions with {title}. It is on this computer already.", title=title
            )
            action = tr("Use it")
        elif state == BEGUN:
            text = tr("The download of {title} ({size}) is not finished.", title=title, size=size)
            action = tr("Resume")
        else:
            text = tr(
                "Get better suggestions with {title}. It comes from Hugging Face once, then works "
                "offline.",
                title=title,
            )
            action = tr("Download ({size})", size=size)
        self.label.setText(text)
        self.accept.setText(action)
        self.show()
        if not state:
            self._settings.change(model_offer=OPEN if self._is_newcomer else CLOSED)

    def _accept(self) -> None:
        self._settings.change(model_offer=BEGUN)
        self._chooser.fetch(self._chooser.in_languages(to_offer(self._session.values.recommended)))

    def _decline(self) -> None:
        self._wanted = False
        self.hide()
        self._settings.change(model_offer=CLOSED)


def to_offer(recommended: str) -> ModelEntry:
    """The recommended network, unless only another is on disk."""
    entries = map(registry.find, (recommended, *registry.NETWORKS))
    return min(entries, key=lambda entry: entry.needs_download)
