"""Grey text after an editor's caret: the phrase, or else the best word."""

from PySide6.QtCore import QObject

from ..documents.editor import Editor
from .candidate import CandidateKind, completion
from .controller import SuggestionController
from .offer import Offer


class Ghost(QObject):
    """The grey text of one editor. Tab takes a word of it, and the right arrow all of a phrase."""

    def __init__(self, editor: Editor, controller: SuggestionController) -> None:
        super().__init__(editor)
        self._editor, self._controller = editor, controller
        editor.moved.connect(controller.moved)
        editor.moved.connect(self._show_phrase)  # waiting for the engine would blink at every key
        editor.tabbed.connect(self._take_word)
        editor.phrase_wanted.connect(self._take_phrase)
        controller.offered.connect(self._show)

    def _show_phrase(self) -> bool:
        if phrase := self._controller.first(CandidateKind.PHRASE):
            self._editor.show_ghost(completion(phrase, self._editor.before_caret()), is_phrase=True)
        return phrase is not None

    def _show(self, offer: Offer) -> None:
        if not self._show_phrase():
            before = self._editor.before_caret()
            words = offer.words if offer.before == before else []
            self._editor.show_ghost(completion(words[0], before) if words else "")

    def _take_phrase(self) -> None:
        self._controller.take(self._controller.first(CandidateKind.PHRASE))

    def _take_word(self) -> None:
        if self._editor.shows_phrase:
            self._controller.take(self._controller.first(CandidateKind.PHRASE_WORD))
        else:
            self._controller.pick(0)
