import string

import pytest

from foreword.app.core.layouts import common_letters, layout_titles, read_layout
from foreword.engine.text.languages import LANGUAGES

NEEDED = {
    "english": string.ascii_lowercase,
    "alphabetical": string.ascii_lowercase,
    "frequency": string.ascii_lowercase,
    "german": string.ascii_lowercase + "äöüß",
    "french": string.ascii_lowercase + "àâçéèêëîïôùûœ",
    "spanish": string.ascii_lowercase + "áéíóúüñ¿¡",
    "russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
}


@pytest.mark.parametrize("name", sorted({*layout_titles(), *NEEDED}))
def test_a_layout_can_write_its_language(name):
    layout = read_layout(name)
    names = {key.name for row in layout.letters + layout.symbols + layout.accents for key in row}
    assert names >= {*NEEDED.get(name, ""), *string.digits, *".,?", "backspace", "shift", "enter"}


@pytest.mark.parametrize("language", ["en", *LANGUAGES])
def test_the_layout_by_frequency_has_each_languages_letters(language):
    layout = read_layout("frequency", language)
    names = {key.name for row in layout.letters + layout.accents for key in row}
    name = LANGUAGES.get(language, "English").lower()
    assert names >= {*common_letters(language), *NEEDED.get(name, ""), *".,?!", "backspace"}
    assert max(map(len, layout.letters)) <= 12


def test_a_commoner_letter_never_takes_more_steps():
    rows = read_layout("frequency").letters
    steps = {key.name: r + c for r, row in enumerate(rows) for c, key in enumerate(row)}
    in_order = [steps[letter] for letter in "etaoinsrhldcumfgypwbvkjxzq"]
    assert in_order == sorted(in_order)
    assert in_order[:2] == [1, 1]
