"""Which accessible object has the focus, going by the events of all programs."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from jeepney import HeaderFields, Message

from ..base import Field
from . import tree
from .bus import DESKTOP, PATIENCE, Bus, NoAnswerError, Node, Questions
from .tree import Role, State

EVENTS = (
    "Object:StateChanged:focused",
    "Object:TextCaretMoved",
    "Object:TextChanged",
    "Object:TextSelectionChanged",
    "Window:Activate",
    "Window:Deactivate",
)
_RETURNING = 2.0  # seconds in which a window gets back from a key that Foreword took; by eye


@dataclass(frozen=True)
class Focus:
    node: Node
    field: Field  # all but its text
    is_editable: bool
    toolkit: str
    doubt: int  # pixels: how much lower than it says the caret may be


class FocusTracker:
    def __init__(self, bus: Bus) -> None:
        self.focus: Focus | None = None  # any thread may read it
        self._bus = bus
        self._last: Focus | None = None  # it keeps its id if the focus comes straight back
        self._left: Node | None = None  # the window that was left with the focus in `_last`
        self._left_at = 0.0
        self._ids = count(1)

    def find(self) -> None:
        """At the start, when no event has told of it."""
        for program in tree.programs(Questions(self._bus, PATIENCE)):
            with suppress(NoAnswerError):
                ask = Questions(self._bus, PATIENCE)
                window = None if _is_own(ask, program) else tree.active_window(ask, program)
                if window:
                    tree.wake(ask, window)
                    if node := tree.focus_within(ask, window):
                        self._take(ask, node)

    def follow(self, event: Any) -> bool:
        """Whether the field may have changed."""
        header = event.header.fields
        node = Node(header[HeaderFields.sender], header[HeaderFields.path])
        member = header[HeaderFields.member]
        focus = self.focus
        here = focus if focus and focus.node.program == node.program else None
        is_writing = here is not None and here.is_editable
        ask = Questions(self._bus, PATIENCE)
        try:
            if member == "StateChanged" and event.body[1]:
                if not (is_writing and self._is_around_the_field(ask, node)):
                    self._take(ask, node)
            elif member == "StateChanged" and self._last and self._last.node == node:
                self.focus = self._left = None
            elif member == "Deactivate" and here:
                self.focus, self._left, self._left_at = None, node, time.monotonic()
            elif member == "Activate":
                if node == self._left:
                    self.focus = self._last
                tree.wake(ask, node)
            elif member == "TextCaretMoved" and not is_writing and tree.has_focus(ask, node):
                self._take(ask, node)
        except NoAnswerError:
            if member == "StateChanged":
                self.focus = None
        return self.focus is not focus or is_writing

    def _is_around_the_field(self, ask: Questions, node: Node) -> bool:
        """When returned to, LibreOffice names the pane around its field, and Firefox a panel."""
        role = ask.call(node, "Accessible.GetRole")
        is_returning = time.monotonic() - self._left_at < _RETURNING
        return bool(role == Role.ROOT_PANE or (role == Role.PANEL and is_returning))

    def _take(self, ask: Questions, node: Node) -> None:
        last = self._last if self._last and self._last.node == node else None
        self.focus, self._left = last, None
        if not last:  # a busy Firefox names its panel even after the field that it returns to
            self._left_at = 0.0
        if _is_own(ask, node):
            return
        role = ask.call(node, "Accessible.GetRole")
        state = tree.state_of(ask, node)
        is_multiline = State.MULTI_LINE in state
        is_password = role == Role.PASSWORD
        is_secret = is_password or role == Role.TERMINAL
        is_editable = not is_secret and State.EDITABLE in state
        program = replace(DESKTOP, program=node.program)
        toolkit = str(ask.get(program, "Application.ToolkitName"))
        # GTK 4 does not mark an ordinary entry that hides its text, so each reading must ask.
        is_cleared = is_editable and (toolkit != tree.GTK_4 or is_multiline)
        field = Field(
            last.field.id if last else next(self._ids),
            password=is_password if is_password or is_cleared else None,
            program=str(ask.get(program, "Accessible.Name")),
            is_terminal=role == Role.TERMINAL,
            takes_text=is_editable or is_secret or role in tree.OPAQUE,
            is_multiline=is_editable and is_multiline,
        )
        doubt = 0
        if is_editable and field.program == "soffice":
            field = replace(field, is_multiline=tree.is_in_text_document(ask, node))
            with suppress(NoAnswerError):  # a dialog has no root pane
                doubt = tree.menu_bar_height(ask, node)
        self.focus = self._last = Focus(node, field, is_editable, toolkit, doubt)


def is_about_text(event: object) -> bool:
    return isinstance(event, Message) and "Text" in event.header.fields[HeaderFields.member]


def _is_own(ask: Questions, node: Node) -> bool:
    return ask.process_of(node) == os.getpid()
