"""The on-screen keyboard's keys and layouts. The letters are data: see resources/layouts."""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from ...engine.base.translation import tr, tr_noop
from ...engine.text.languages import LANGUAGES
from ...resources import FOLDER
from ..base.keys import KeyCode, Modifier
from .actions import actions


@dataclass(frozen=True)
class Key:
    name: str  # a character, a KeyCode, a Modifier, an action's id, or a page of keys
    label: str
    spoken: str = ""  # for screen readers, where the label is a symbol
    width: float = 1

    @property
    def is_character(self) -> bool:
        return len(self.name) == 1


REPEATING = (
    KeyCode.BACKSPACE,
    KeyCode.DELETE,
    KeyCode.LEFT,
    KeyCode.RIGHT,
    KeyCode.UP,
    KeyCode.DOWN,
)
NAMED = {
    key.name: key
    for key in [
        Key(KeyCode.BACKSPACE, "⌫", tr_noop("Backspace"), 1.5),
        Key(KeyCode.ENTER, "⏎", tr_noop("Enter"), 1.5),
        Key(Modifier.SHIFT, "⇧", tr_noop("Shift"), 1.5),
        Key(KeyCode.SPACE, tr_noop("space"), tr_noop("Space"), 6),
        Key(KeyCode.LEFT, "←", tr_noop("Left")),
        Key(KeyCode.RIGHT, "→", tr_noop("Right")),
        Key(KeyCode.UP, "↑", tr_noop("Up")),
        Key(KeyCode.DOWN, "↓", tr_noop("Down")),
        Key(KeyCode.ESCAPE, tr_noop("Esc"), tr_noop("Escape")),
        Key(KeyCode.TAB, tr_noop("Tab")),
        Key(KeyCode.DELETE, tr_noop("Del"), tr_noop("Delete")),
        Key(Modifier.CTRL, tr_noop("Ctrl")),
        Key(Modifier.ALT, tr_noop("Alt")),
        Key(Modifier.SUPER, tr_noop("Super")),
        # Pages
        Key("letters", "abc", tr_noop("Letters"), 1.5),
        Key("symbols", "123", tr_noop("Digits and symbols"), 1.5),
        Key("accents", "àé", tr_noop("Accents")),
        Key("tools", tr_noop("More"), tr_noop("More keys"), 1.5),
    ]
}

Rows = tuple[tuple[Key, ...], ...]

BY_FREQUENCY = "frequency"  # the layout that is worked out from a language's letters
_SORTED_ROWS = 4  # a fifth would save a hundredth of the steps, and take room from the text
_MOST_SORTED = 38  # letters, which makes twelve keys a row; the rarer ones go among the accents
# After how many letters each other key comes, by its use in dialogue. Backspace is a guess.
_AMONG_LETTERS = {0: "space", 12: ". ,", 19: "? backspace", 22: "! ' shift", 26: "enter -"}


@dataclass(frozen=True)
class Layout:
    letters: Rows
    symbols: Rows
    accents: Rows
    variants: Mapping[str, str]  # what a long press on a key offers


def layout_titles() -> dict[str, str]:
    paths = sorted((FOLDER / "layouts").glob("*.json"))
    return {path.stem: json.loads(path.read_bytes())["title"] for path in paths}


def layout_for(language: str, otherwise: str) -> str:
    """Return the layout named after a language, or `otherwise`."""
    name = LANGUAGES.get(language, "English").lower()
    return name if name in layout_titles() else otherwise


def read_layout(name: str, language: str = "en") -> Layout:
    data = json.loads((FOLDER / "layouts" / f"{name}.json").read_bytes())
    marked = "".join(data["accents"].values())
    if name == BY_FREQUENCY:
        ranked = common_letters(language)
        letters = _sorted_for_scanning(ranked[:_MOST_SORTED])
        rare = ranked[_MOST_SORTED:]
        marked = rare + "".join(m for m in marked if m not in ranked and not (rare and m.isalpha()))
    else:
        letters = rows(data["letters"])
    across = math.ceil(len(marked) / 3)
    accents = [" ".join(marked[n * across : (n + 1) * across]) for n in range(3)]
    bottom = "accents space left right tools pause"
    return Layout(
        letters + rows([f"symbols {bottom}"]),
        rows([*data["symbols"], f"letters {bottom}"]),
        rows([*accents, "letters shift pause"]),
        data["accents"],
    )


@cache
def common_letters(language: str) -> str:
    """Return the language's letters, the commonest first."""
    data = json.loads((FOLDER / "layouts" / f"{BY_FREQUENCY}.json").read_bytes())
    return str(data["by_frequency"][language])


def _sorted_for_scanning(letters: str) -> Rows:
    """Fill the diagonals from the corner, since a key costs its row plus its column in steps."""
    names = list(letters)
    for place, others in reversed(_AMONG_LETTERS.items()):
        names[place:place] = others.split()
    across = math.ceil(len(names) / _SORTED_ROWS)
    cells = sorted((r + column, r) for r in range(_SORTED_ROWS) for column in range(across))
    lines: list[list[Key]] = [[] for _ in range(_SORTED_ROWS)]
    for (_, row), name in zip(cells, names, strict=False):
        lines[row].append(replace(key_named(name), width=1))
    return tuple(map(tuple, lines))


def key_named(name: str) -> Key:
    """Return the key of a character, of a name in `NAMED`, or of an action's id."""
    if key := NAMED.get(name):
        return replace(key, label=tr(key.label), spoken=tr(key.spoken))
    if action := actions().get(name):
        return Key(name, action.label, tr(action.spoken), action.width)
    return Key(name, name)


def rows(lines: Iterable[str]) -> Rows:
    return tuple(tuple(map(key_named, line.split())) for line in lines)
