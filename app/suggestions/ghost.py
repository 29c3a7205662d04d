"""Grey text after an editor's caret: the phrase, or else the best word."""

from PySide6.QtCore import QObject

from ..documents.editor import Editor
from .controller import SuggestionController
from .offer import Offer, completion


class Ghost(QObject):
    """Tab takes a word of it, and the right arrow all of a phrase."""

    def __init__(self, editor: Editor, controller: SuggestionController) -> None:
        super().__init__(editor)
        self._editor, self._controller = editor, controller
        editor.moved.connect(controller.moved)
        editor.moved.connect(self._keep_phrase)
        editor.tabbed.connect(self._take_word)
        editor.phrase_wanted.connect(controller.pick_phrase)
        controller.offered.connect(self._show)

    def _keep_phrase(self) -> None:
        """It does not wait for the engine, or it would blink at every key."""
        if phrase := self._controller.phrase:
            self._editor.show_ghost(completion(phrase, self._editor.before_caret()), is_phrase=True)

    def _show(self, offer: Offer) -> None:
        before, phrase = self._editor.before_caret(), self._controller.phrase
        if phrase:
            self._editor.show_ghost(completion(phrase, before), is_phrase=True)
        elif offer.suggestions and offer.before == before:
            self._editor.show_ghost(completion(offer.suggestions[0], before))
        else:
            self._editor.show_ghost("")

    def _take_word(self) -> None:
        if self._editor.shows_phrase:
            self._controller.pick_word_of_phrase()
        else:
            self._controller.pick(0)
