"""Find and replace, in a strip under the editor."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy

from ...engine.base.translation import tr, tr_n
from ..base.limits import LARGEST_DOCUMENT
from ..documents.editor import Editor
from ..documents.span import Span
from ..widgets.controls import Label, field, labelled, row
from ..widgets.textbox import WRAP, wrapped
from ..widgets.tile import ActionTile, Tile, TileGroup

_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_ALIKE = {character: f"[{group}]" for group in ("'’‘", '"“”', " \xa0") for character in group}
_LONGEST_WANTED = 200  # characters
_SETTLE_MS = 200  # a search of the largest text takes about as long, so it waits for a pause


@dataclass(frozen=True)
class Search:
    """A search. Curly quotes match straight ones, and a match may cross a wrap."""

    wanted: str
    match_case: bool = False
    whole_words: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """The regular expression, for a text from `in_units`."""
        parts = (_ALIKE.get(unit) or re.escape(unit) for unit in in_units(self.wanted))
        body = f"(?:{WRAP})?".join(parts)
        if self.whole_words:
            body = rf"(?<!\w)(?<!\w['’]){body}(?!['’]?\w)"
        return re.compile(body if self.wanted else "(?!)", 0 if self.match_case else re.IGNORECASE)

    def replacement(self, found: str, new: str) -> str:
        """Return `new` in the capitals of what was found, unless the user has chosen a case.

        >>> Search("cat").replacement("Cat", "dog")
        'Dog'
        """
        if self.match_case or new != new.lower() or self.wanted != self.wanted.lower():
            return new
        if len(found) > 1 and found.isupper():
            return new.upper()
        return new[:1].upper() + new[1:] if found[:1].isupper() else new


def in_units(text: str) -> str:
    """Split each emoji into its two UTF-16 units, so that an index is one of Qt's positions."""

    def halves(match: re.Match[str]) -> str:
        high, low = divmod(ord(match[0]) - 0x10000, 0x400)
        return chr(0xD800 + high) + chr(0xDC00 + low)

    return text if text.isascii() else _BEYOND_16_BITS.sub(halves, text)


def from_units(units: str) -> str:
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


class FindStrip(TileGroup):
    """The strip of Find and Replace. Its buttons are tiles, which a dwell or a scan reaches."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._starts, self._ends = array("l"), array("l")  # of each match
        self._is_current = False  # whether those are for the text and the search as they are
        self.wanted, self.new = field(tr("Find")), field(tr("Replace with"))
        self.wanted.setMaxLength(_LONGEST_WANTED)
        self.match_case = QCheckBox(tr("Match case"))
        self.whole_words = QCheckBox(tr("Whole words"))
        self.outcome = Label()
        self._tiles: list[Tile] = []
        self._lay_out()
        self._typed = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._typed.timeout.connect(partial(self.go, 0))
        self._edited = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._edited.timeout.connect(self._show_matches)
        for signal in self.wanted.textChanged, self.match_case.toggled, self.whole_words.toggled:
            signal.connect(self._search_changed)
        self.wanted.returnPressed.connect(self._entered)
        self.new.returnPressed.connect(self.replace)
        editor.textChanged.connect(self._text_changed)
        editor.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.hide()

    @property
    def search(self) -> Search:
        return Search(self.wanted.text(), self.match_case.isChecked(), self.whole_words.isChecked())

    def rows(self) -> list[Sequence[Tile]]:
        return [self._tiles]

    def begin(self, replacing: bool = False, by_tiles: bool = False) -> None:
        """Open the strip. `by_tiles` adds a tile that moves the focus between its fields."""
        selected = self._editor.selection()
        if selected and "\n" not in selected and self._selected_match() is None:
            self.wanted.setText(selected)
        for part in self._replacing:
            part.setVisible(replacing)
        self._switch.setVisible(by_tiles)
        self.show()
        self.wanted.setFocus()
        self.wanted.selectAll()
        self._show_matches()

    def end(self) -> None:
        if self.isVisible():
            self._editor.setFocus()
        self.hide()
        self._typed.stop()
        self._show_matches()

    def go(self, step: int) -> None:
        """Select the next match, the previous one, or with 0 the first that is not behind."""
        self._typed.stop()
        if not self.wanted.text() and step:
            self.begin()
            return
        self._find_all()
        if self._starts:
            caret = self._editor.textCursor()
            at = caret.selectionEnd() if step > 0 else caret.selectionStart()
            index = (bisect_left(self._starts, at) + min(step, 0)) % len(self._starts)
            self._editor.select(self._starts[index], self._ends[index])
        elif self.isHidden():
            self.begin()
        self._show_matches()

    def replace(self) -> None:
        """Replace the selected match, if there is one, and select the next."""
        if (index := self._selected_match()) is not None:
            new = self.search.replacement(self._editor.selection(), self.new.text())
            self._editor.replace(self._starts[index], self._ends[index], new)
        self.go(1)

    def replace_all(self) -> None:
        """Replace every match in one edit, which Qt takes far quicker than many."""
        self._find_all()
        editor, search, count = self._editor, self.search, len(self._starts)
        new = in_units(self.new.text())
        if not count:
            self._show_matches()
            return
        if editor.length + count * (len(new) - len(search.wanted)) > LARGEST_DOCUMENT:
            too_long = tr("The text would pass {most:,} characters.", most=LARGEST_DOCUMENT)
            self.outcome.setText(too_long)
            return
        held = in_units(editor.held())
        replaced = search.pattern.sub(lambda found: search.replacement(found[0], new), held)
        start, end = self._starts[0], self._ends[-1]
        changed = from_units(replaced[start : len(replaced) - (len(held) - end)])
        editor.replace(start, end, wrapped(changed.replace(WRAP, "")))
        self._edited.stop()
        editor.highlight("matches", [])
        self.outcome.setText(tr_n("{n:,} replaced", "{n:,} replaced", count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.end()
        else:
            super().keyPressEvent(event)

    def _switch_field(self) -> None:
        (self.new if self.wanted.hasFocus() else self.wanted).setFocus()

    def _entered(self) -> None:
        self.go(
            -1 if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        )

    def _search_changed(self) -> None:
        self._is_current = False
        self._typed.start()

    def _text_changed(self) -> None:
        self._is_current = False
        if self.isVisible():
            self._edited.start()

    def _scrolled(self) -> None:
        if self.isVisible() and self._is_current:
            self._show_matches()

    def _find_all(self) -> None:
        if not self._is_current:
            self._is_current = True
            self._starts, self._ends = array("l"), array("l")
            held = in_units(self._editor.held()) if self.wanted.text() else ""
            for match in self.search.pattern.finditer(held):
                self._starts.append(match.start())
                self._ends.append(match.end())

    def _selected_match(self) -> int | None:
        self._find_all()
        caret = self._editor.textCursor()
        index = bisect_left(self._starts, caret.selectionStart())
        found = [*self._starts[index : index + 1], *self._ends[index : index + 1]]
        return index if found == [caret.selectionStart(), caret.selectionEnd()] else None

    def _show_matches(self) -> None:
        """Show the number of matches, and shade those in view."""
        editor = self._editor
        if self.isHidden():
            editor.highlight("matches", [])
            return
        index, count = self._selected_match(), len(self._starts)
        if not count:
            self.outcome.setText(tr("Not found") if self.wanted.text() else "")
        elif index is None:
            self.outcome.setText(tr_n("{n:,} match", "{n:,} matches", count))
        else:
            self.outcome.setText(tr("{number:,} of {count:,}", number=index + 1, count=count))
        in_view = range(*(bisect_left(self._starts, at) for at in editor.range_in_view()))
        starts, ends = {self._starts[n] for n in in_view}, {self._ends[n] for n in in_view}
        runs = zip(sorted(starts - ends), sorted(ends - starts), strict=True)  # those that touch
        editor.highlight("matches", [Span(editor.document(), *run) for run in runs], strong=False)

    def _tile(self, text: str, action: Callable[[], object]) -> Tile:
        tile = ActionTile(text)
        metrics = self.fontMetrics()
        tile.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        tile.setMinimumSize(metrics.horizontalAdvance(text) + 32, 2 * metrics.height())
        tile.clicked.connect(lambda: action())
        self._tiles.append(tile)
        return tile

    def _lay_out(self) -> None:
        self.outcome.setMinimumWidth(7 * self.fontMetrics().height())
        grid = QGridLayout(self)
        grid.setContentsMargins(2, 4, 2, 4)
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        finding = [
            labelled(tr("Find"), self.wanted),
            self.wanted,
            self._tile(tr("Next"), partial(self.go, 1)),
            self._tile(tr("Previous"), partial(self.go, -1)),
        ]
        self._replacing = [
            labelled(tr("Replace with"), self.new),
            self.new,
            self._tile(tr("Replace"), self.replace),
            self._tile(tr("Replace all"), self.replace_all),
        ]
        for line, parts in enumerate([finding, self._replacing]):
            for place, part in enumerate(parts):
                grid.addWidget(part, line, place)
        self._switch = self._tile(tr("Type in the other field"), self._switch_field)
        grid.addWidget(self._switch, 1, 4, Qt.AlignmentFlag.AlignLeft)
        close = self._tile(tr("Close"), self.end)
        grid.addLayout(row(self.outcome, self.match_case, self.whole_words, close), 0, 4)
        self.setTabOrder(self.wanted, self.new)
