from itertools import compress

import pytest

from foreword.engine.models.numbers import CLASSES
from tests.support import model_of, suggester_of


def test_the_likeliest_next_letter_is_that_of_the_likeliest_word(english):
    letters = suggester_of(english).next_letters("Thank you very m", 5)
    assert max(letters, key=letters.get) == "u"
    assert sum(letters.values()) == pytest.approx(1, abs=0.01)


def test_english_offers_no_markers_or_fragments(english):
    vocabulary = model_of(english).vocabulary
    assert set(compress(vocabulary.words, ~vocabulary.is_word)) == CLASSES.keys()
    assert not {"s", "ll", "ve", "<s>", "a.", "th"} & set(vocabulary.keys)
