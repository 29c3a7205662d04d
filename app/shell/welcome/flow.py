"""The welcome's screens, in their order."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QEvent, QKeyCombination, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ....engine.base.translation import number, tr, tr_noop
from ...access.switch import alarm_seconds
from ...core.settings import SCANNING
from ...session import Session
from ...widgets import theme
from ...widgets.announcement import announce
from ...widgets.controls import CAREFUL, Hint, column
from ..invitations import storage_notice
from .drawing import DrawingPractice
from .practice import DwellPractice, ScanPractice
from .questions import Goal, has_real_keys, questions_for
from .step import AnswerTile, WelcomeScreen
from .way_in import WayIn

_PACE_STEP = 1.25  # as the keys Slower and Faster have it
_HOW_TO_SCAN = tr_noop(
    "Press when the light is on what you want. The menus come after the last row."
)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
_PAGES = {Goal.SPEAKING: "Talk", Goal.COMPARING: "Compare"}  # the others begin on Write
_SYMBOLS = dict(zip(Goal, ("pen-line", "message-circle", "app-window", "scale"), strict=True))


class Welcome(QWidget):
    """The first start's questions. A way in holds once it is chosen, and answers the rest."""

    finished = Signal(str, str)  # the title of the page to show, if any; and what was typed
    tipped = Signal(str)  # the one thing to try next
    floating_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._way_before = session.values.way_in
        session.settings.change(setting_up=True)
        self.step: WelcomeScreen | None = None
        promise = Hint(storage_notice())
        self._column = column(None, None, promise, margin=2 * theme.MARGIN)
        self.setLayout(self._column)
        self.ask_way_in()

    def ask_way_in(self) -> None:
        step = WayIn(self._session)
        step.chosen.connect(self._use)
        step.typed.connect(partial(self._finish, None))
        step.add_row(AnswerTile(tr("Skip (Esc)"), partial(self._finish, None)), places=4)
        self._show(step)

    def practise(self) -> None:
        is_dwell = self._session.values.way_in == "dwell"
        step = DwellPractice(self._session) if is_dwell else ScanPractice(self._session)
        step.finished.connect(self.propose_speed)
        skip = AnswerTile(tr("Skip the practice"), self.ask_goal)
        step.add_row(skip, AnswerTile(tr("I press keys another way"), self._start_again), places=3)
        self._show(step)

    def propose_speed(self) -> None:
        def describe() -> None:
            values = self._session.values
            if values.way_in == "dwell":
                seconds = number(values.dwell_ms / 1000, ".1f")
                step.say(tr("A rest of {seconds} seconds will press a key.", seconds=seconds))
            else:
                seconds = number(values.scan_ms / 1000, ".1f")
                lines = [tr("The light will move every {seconds} seconds.", seconds=seconds)]
                if values.back_ms:
                    lines.append(tr("To take back a wrong press, hold your switch down."))
                if values.alarm_ms:
                    lines.append(
                        tr(
                            "To call for help, hold it for {seconds} seconds.",
                            seconds=number(alarm_seconds(values), ".0f"),
                        )
                    )
                step.say("\n".join(lines))

        def change(factor: float) -> None:
            self._session.access.change_speed(factor)
            describe()

        step = WelcomeScreen(tr("Your speed"), "")
        later = tr("You can change it later, with the keys under More.")
        step.add_row(AnswerTile(tr("Keep this speed"), self.ask_goal, later))
        step.add_row(
            AnswerTile(tr("Slower"), partial(change, _PACE_STEP)),
            AnswerTile(tr("Faster"), partial(change, 1 / _PACE_STEP)),
            AnswerTile(tr("Practise again"), self.practise),
        )
        if self._session.values.way_in == "dwell":
            step.add_row(AnswerTile(tr("Try a word in one stroke"), self.practise_drawing))
        describe()
        self._show(step)

    def practise_drawing(self) -> None:
        step = DrawingPractice(self._session)
        step.finished.connect(self.ask_goal)
        self._show(step)

    def ask_goal(self) -> None:
        def choice(goal: Goal, title: str, note: str) -> AnswerTile:
            return AnswerTile(title, partial(self.ask_about, goal), note, _SYMBOLS[goal])

        step = WelcomeScreen(
            tr("What did you come for?"), tr("You can do all of these at any time.")
        )
        step.add_row(
            choice(
                Goal.WRITING, tr("Writing", "a goal"), tr("Letters and notes, with fewer keys.")
            ),
            choice(Goal.SPEAKING, tr("Speaking"), tr("Foreword says aloud what you type.")),
            choice(
                Goal.OTHER_PROGRAMS,
                tr("Other programs"),
                tr("Suggestions wherever you type on this computer."),
            ),
            choice(Goal.COMPARING, tr("Comparing"), tr("Which sentence is the more natural?")),
        )
        step.add_row(AnswerTile(tr("Back"), self._start_again), places=4)
        self._show(step)

    def ask_about(self, goal: Goal, place: int = 0) -> None:
        """Ask one of the questions that fit the goal, or finish if there is none left."""
        session = self._session
        questions = questions_for(goal, session.values, session.private)
        if place >= len(questions):
            self._finish(goal)
            return

        def answer(changes: Mapping[str, object]) -> None:
            session.settings.change(**changes)
            self.ask_about(goal, place + 1)

        question = questions[place]
        step = WelcomeScreen(question.title, question.text)
        tiles = [
            AnswerTile(each.title, partial(answer, each.changes), each.note, each.symbol)
            for each in question.answers
        ]
        for tile, each in zip(tiles, question.answers, strict=True):
            tile.setProperty(CAREFUL, each.is_consent)
        back = partial(self.ask_about, goal, place - 1) if place else self.ask_goal
        step.add_row(*tiles)
        step.add_row(AnswerTile(tr("Back"), back), places=4)
        self._show(step)

    def event(self, event: QEvent) -> bool:
        """Leave at Esc or at a shortcut, which then does what it always does."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_shortcut = event.modifiers() & _COMMAND and event.key() < Qt.Key.Key_Escape
            if is_shortcut or event.keyCombination() == QKeyCombination(Qt.Key.Key_Escape):
                self._session.settings.change(way_in=self._way_before)
                self._finish(None)
                return True
        return super().event(event)

    def _use(self, way_in: str, switch: str) -> None:
        if switch:
            self._session.settings.change(way_in=way_in, switch=switch)
        else:
            self._session.settings.change(way_in=way_in)
        if way_in == "pointer":
            self.ask_goal()
        else:
            self.practise()

    def _start_again(self) -> None:
        """Go back to the first screen, which hears every way in by itself."""
        self._session.settings.change(way_in="pointer")
        self.ask_way_in()

    def _finish(self, goal: Goal | None, typed: str = "") -> None:
        session, way_in = self._session, self._session.values.way_in
        self.hide()
        self.deleteLater()
        session.settings.change(setting_up=False)
        self.finished.emit(_PAGES.get(goal, "Write") if goal else "", typed)
        if goal is None:
            return
        if goal is Goal.SPEAKING:
            session.settings.change(alarm_everywhere=True)
        tip = _thing_to_try(goal)
        if way_in in SCANNING and goal is not Goal.SPEAKING:  # Talk has no menus
            tip += f" {tr(_HOW_TO_SCAN)}"
        if goal is not Goal.OTHER_PROGRAMS:
            self.tipped.emit(tip)
        elif has_real_keys(session.values):
            session.settings.change(bar=True)  # which says what to try, or why it cannot
        else:
            self.floating_wanted.emit()
            session.noticed.emit(tip)  # which the floating keyboard shows too

    def _show(self, step: WelcomeScreen) -> None:
        if self.step:
            self.step.hide()
            self.step.deleteLater()
        self.step = step
        self._column.insertWidget(1, step)
        self.setFocusProxy(step)
        step.show()
        step.setFocus()
        announce(step, f"{step.title.text()} {step.text.text()}")


def _thing_to_try(goal: Goal) -> str:
    return {
        Goal.WRITING: tr("Try this: type a letter or two, then pick your word from those offered."),
        Goal.SPEAKING: tr("Try this: write a few words, then press Speak."),
        Goal.OTHER_PROGRAMS: tr(
            "Try this: go to another program, and type into it with the floating keyboard. "
            "More ▸ Main window brings you back."
        ),
        Goal.COMPARING: tr("Try this: change a word in a sentence, and see how its rank changes."),
    }[goal]
