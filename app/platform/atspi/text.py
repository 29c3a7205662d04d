"""The text around the caret of an editable object, and the caret's place."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QRect

from ..base import Field
from ..secrecy import is_masked
from .bus import NoAnswerError, Node, Questions

# The text is read from one or two blocks back, so that its start keeps still while the user types.
_BLOCK, _AFTER = 2000, 200  # characters; by eye
_DEEPEST = 10  # editable elements in one another; by eye
_CHARACTER = 0  # an AtspiTextGranularity
_EMBEDDED = "\ufffc"  # stands for a child object
# Browsers keep a space at the end of a line as a no-break one. Qt has line ends of its own.
# Firefox pads a character of two UTF-16 units with U+FEFF.
_PLAIN = str.maketrans("\xa0\u2028\u2029", " \n\n", "\ufeff")


def read_text(ask: Questions, node: Node, field: Field, axes: int) -> Field:
    """Offsets are never compared with lengths, since Qt counts UTF-16 units."""
    for _ in range(_DEEPEST):
        caret = ask.get(node, "Text.CaretOffset")
        length = ask.get(node, "Text.CharacterCount")
        if caret < 0:
            return field
        after = _between(ask, node, caret, min(length, caret + _AFTER))
        child = _child_with_caret(ask, node, caret) if after.startswith(_EMBEDDED) else None
        if not child:
            break
        node = child
    first = last = 0
    if ask.call(node, "Text.GetNSelections") > 0:
        first, last = sorted(ask.call(node, "Text.GetSelection", "i", 0))
    if first < last:
        caret, after = first, _between(ask, node, last, min(length, last + _AFTER))
    start = max(0, caret // _BLOCK - 1) * _BLOCK
    before = _between(ask, node, start, caret).translate(_PLAIN)
    return replace(
        field,
        before=before,
        after=after.translate(_PLAIN),
        certain=first == last,
        knows_start=start == 0,
        is_read=True,
        caret=_caret_box(ask, node, caret, before, axes),
    )


def hides_its_text(ask: Questions, node: Node) -> bool | None:
    """True if a GTK 4 entry draws other characters than it holds. None while it is empty."""
    with suppress(NoAnswerError):
        if drawn := ask.call(node, "Text.GetStringAtOffset", "iu", 0, _CHARACTER)[0]:
            return is_masked(drawn) or not drawn.startswith(_between(ask, node, 0, 1))
    return None


def _between(ask: Questions, node: Node, start: int, end: int) -> str:
    return str(ask.call(node, "Text.GetText", "ii", start, end)) if start < end else ""


def _child_with_caret(ask: Questions, node: Node, offset: int) -> Node | None:
    """A browser's rich editor holds each paragraph as a child. An image holds no caret."""
    with suppress(NoAnswerError):
        index = ask.call(node, "Hypertext.GetLinkIndex", "i", offset)
        link = Node(*ask.call(node, "Hypertext.GetLink", "i", index))
        child = Node(*ask.call(link, "Hyperlink.GetObject", "i", 0))
        if ask.get(child, "Text.CaretOffset") >= 0:
            return child
    return None


def _caret_box(ask: Questions, node: Node, caret: int, before: str, axes: int) -> QRect | None:
    """At the end of a text there is no character under the caret, so the one before it serves."""
    with suppress(NoAnswerError):
        if before and not before.endswith("\n"):
            for offset in caret - 1, caret - 2:  # a space at the end of a line may have no box
                x, y, width, height = _character_box(ask, node, max(0, offset), axes)
                if height > 0:
                    return QRect(x + width, y, 1, height)
        x, y, _, height = _character_box(ask, node, caret, axes)
        if height <= 0:
            x, y, _, height = ask.call(node, "Component.GetExtents", "u", axes)
        return QRect(x, y, 1, height) if height > 0 else None
    return None


def _character_box(ask: Questions, node: Node, offset: int, axes: int) -> tuple[int, ...]:
    with suppress(NoAnswerError):
        return tuple(ask.call(node, "Text.GetCharacterExtents", "iu", offset, axes))
    return 0, 0, 0, 0
