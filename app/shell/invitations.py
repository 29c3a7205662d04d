"""Prompts for a new user: a thing to try, and offers to keep sentences, adapt and autocorrect."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from ...engine.base.storage import profile_folder
from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.personal.profile import Profile, ProfileState
from ..documents.editor import Editor
from ..pages.typing_page import TypingPage
from ..session import Session
from ..widgets.banner import Notice
from ..widgets.controls import careful
from ..widgets.offering import Offering

# All chosen by eye.
CALM_MS = 4000  # without a key
_CHARACTERS_TO_TRY = 60  # about a sentence
_WORDS_BEFORE_ASKING = 5  # learned, so that the question follows some writing
_WORDS_TO_ADAPT = 2000  # that are new
_CORRECTIONS_BEFORE_ASKING = 3  # picks that changed the letters typed

_KEEPING = tr_noop(
    "May Foreword keep the sentences that you write? It can then finish those that you use again, "
    "and learn your style. They stay on this computer, and you can read or delete them in "
    "Personal ▸ My words."
)
_CORRECTING = tr_noop(
    "Shall Foreword correct your slips as you type? Backspace then puts back what you typed."
)


class Invitations(QObject):
    """The offers. One at a time comes in a pause, on a page that is watched."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._pages: list[TypingPage] = []
        self._rivals: Sequence[QWidget] = ()
        self._corrections = 0
        self._is_assessing = False  # whether the model's status was asked for, in a pause
        self.keeping = Offering(session.settings, "asked_to_keep")
        self.adapting = Offering(session.settings, "asked_to_adapt")
        self.correcting = Offering(session.settings, "asked_to_correct")
        self.strips = self.keeping, self.adapting, self.correcting

        def answer(strip: Offering, text: str, action: Callable[[], object]) -> QPushButton:
            made = strip.add_button(text, strip.settle)
            made.clicked.connect(lambda: action())
            return made

        change = session.settings.change
        self.correcting.label.setText(tr(_CORRECTING))
        self.correct = answer(
            self.correcting, tr("Correct my slips"), partial(change, autocorrect=True)
        )
        self.only_suggest = self.correcting.add_button(tr("No thanks"), self.correcting.settle)
        self.keeping.label.setText(tr(_KEEPING))
        self.keep = answer(
            self.keeping, tr("Keep my sentences"), partial(change, keep_sentences=True)
        )
        careful(self.keep)
        self.refuse = self.keeping.add_button(tr("No thanks"), self.keeping.settle)
        self.adapt = answer(self.adapting, tr("Adapt"), session.adaptation.start)
        self.later = self.adapting.add_button(tr("No thanks"), self.adapting.settle)

        self._calm = QTimer(self, singleShot=True, interval=CALM_MS)
        self._calm.timeout.connect(self._offer_next)
        session.storage.changed.connect(self._calm.start)
        session.active.ready.connect(self._calm.start)
        session.adaptation.assessed.connect(self._offer_adapting)
        session.adaptation.job.changed.connect(self._withdraw_adapting)
        session.active.changed.connect(self._withdraw_adapting)
        session.settings.changed.connect(self._withdraw_answered)

    def watch(self, page: TypingPage) -> None:
        self._pages.append(page)
        page.editor.mended.connect(self._count_correction)
        page.editor.moved.connect(self.postpone)

    def come_after(self, *rivals: QWidget) -> None:
        """Have the offers wait while any of these strips shows."""
        self._rivals = rivals
        for strip in self.strips:
            strip.come_after(*rivals)

    def postpone(self) -> None:
        """Put off any question, since the user is typing."""
        if self._calm.isActive():
            self._calm.start()

    def follow_page(self) -> None:
        """Hide an open question until the next pause on one of its pages."""
        for strip in self.strips:
            strip.propose(False)
        self._calm.start()

    @property
    def _has_room(self) -> bool:
        is_writing = any(page.isVisible() for page in self._pages)
        return is_writing and not any(each.isVisible() for each in (*self._rivals, *self.strips))

    @property
    def _may_offer_keeping(self) -> bool:
        values = self._session.values
        is_needless = values.keep_sentences or self._session.private or not values.learn
        return not (is_needless or self.keeping.is_spent)

    @property
    def _may_offer_correcting(self) -> bool:
        is_answered = self.correcting.is_spent or self._session.values.autocorrect
        return self._corrections >= _CORRECTIONS_BEFORE_ASKING and not is_answered

    def _count_correction(self) -> None:
        self._corrections += 1
        if self._may_offer_correcting:
            self._calm.start()

    def _offer_next(self) -> None:
        if not self._has_room:
            return
        if self._may_offer_correcting:
            self.correcting.propose()
        elif self._may_offer_keeping:
            self._session.storage.read(Profile.state, self._offer_keeping)
        elif not self.adapting.is_spent:
            self._is_assessing = True
            self._session.adaptation.assess()

    def _offer_keeping(self, state: ProfileState) -> None:
        if self._has_room and self._may_offer_keeping and state.clock >= _WORDS_BEFORE_ASKING:
            self.keeping.propose()

    def _offer_adapting(self) -> None:
        adaptation, was_asked = self._session.adaptation, self._is_assessing
        self._is_assessing = False
        new_words = adaptation.status.new_words if adaptation.status else 0
        if not adaptation.can_start:
            self._withdraw_adapting()
        elif was_asked and self._has_room and new_words >= _WORDS_TO_ADAPT:
            offer = tr_n(
                "Foreword can adapt to your style, from {n:,} new word of your writing. It "
                "takes {duration}, and you can go on typing.",
                "Foreword can adapt to your style, from {n:,} new words of your writing. It "
                "takes {duration}, and you can go on typing.",
                new_words,
                duration=adaptation.duration,
            )
            later = tr("You can also do it later, in Personal ▸ My words.")
            self.adapting.label.setText(f"{offer} {later}")
            self.adapting.propose()

    def _withdraw_adapting(self) -> None:
        self.adapting.propose(False)

    def _withdraw_answered(self) -> None:
        if not self._may_offer_keeping:
            self.keeping.propose(False)
        if not self._may_offer_correcting:
            self.correcting.propose(False)


class Tip(Notice):
    """The strip with one thing to try. It hides once something is written or spoken."""

    def __init__(self) -> None:
        super().__init__()
        self._editors: list[Editor] = []
        self._length_at_first = 0

    def watch(self, page: TypingPage) -> None:
        self._editors.append(page.editor)
        page.editor.textChanged.connect(self._written)
        page.panel.spoke.connect(self.dismiss)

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


def storage_notice() -> str:
    return tr(
        "Foreword keeps your draft and the words that it learns in {folder}, and "
        "nothing leaves this machine.",
        folder=profile_folder(),
    )
