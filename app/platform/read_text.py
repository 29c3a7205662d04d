"""A field's real text, from the accessibility interface, laid over what a route knows."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from ..base.keys import NO_MODIFIERS, KeyCode, Modifier, Modifiers
from .base import Field, FieldSource, NamesProgram, Platform
from .erasing import by_letters
from .programs import is_terminal, queues_keys
from .secrecy import Secrecy, secrecy_of

# After the last key, a program has this long to show it. By eye: browsers take 5 to 50 ms.
_SETTLING_MS = 500
_ASKING_SECONDS = 0.005  # between two looks at a text that is awaited; by eye
_AWAITING_SECONDS = 3  # for a busy LibreOffice to take a key from its queue; by eye
_LINE_BREAK = KeyCode.ENTER, frozenset([Modifier.SHIFT])  # Enter alone would send a message


def over(platform: Platform, source: FieldSource) -> Platform:
    text = ReadText(platform, source)

    def close() -> None:
        text.close()
        platform.close()

    return replace(platform, reader=text, sender=text, close=close)


class ReadText(QObject):
    """A FieldReader and its KeySender.

    A program tells its text some time after a key. Until then the text that the key should give is
    reported, so that neither the suggestions nor a pick are behind the typist.
    """

    def __init__(self, route: Platform, source: FieldSource) -> None:
        super().__init__()
        self._route, self._source = route, source
        self._routed: Field | None = None  # as the route has it
        self._read: Field | None = None  # as the source has it, with the keys on their way
        self._read_in = 0  # the window that had the focus then
        self._awaited: list[str] = []  # each text before the caret since the source last agreed
        self._disturbed = False  # whether the caret may have moved since the source last spoke
        self._field: Field | None = None
        self._origin: tuple[int | None, int | None] = None, None  # the ids behind `_id`
        self._id = 0
        self._changed: Callable[[Field | None], None] | None = None
        self._closed = self._was_silent = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._settle)
        self._naming = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._naming.timeout.connect(self._report)  # the desktop names a new window's program late
        if route.monitor:
            route.monitor.overheard.connect(self._overheard)
            route.monitor.passed.connect(self._overheard)
            route.monitor.disturbed.connect(self._disturb)
        route.reader.watch(self._route_changed)
        source.watch(self._source_changed)

    @property
    def is_busy(self) -> bool:
        return self._route.sender.is_busy

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        self._changed = changed
        changed(self._field)

    def forget(self) -> None:
        self._route.reader.forget()

    def replace(self, field: Field, erase: int, text: str) -> bool:
        first, *others = text.split("\n")
        if not self._replace_in_line(field, erase, first):
            return False
        breaks = field.before[: len(field.before) - erase].count("\n")
        for number, line in enumerate(others, breaks + 1):
            self._route.sender.press(*_LINE_BREAK)
            if self._uses_source and queues_keys(field):
                self._await_text(partial(_has_breaks, number))
            if not (self._routed and self._route.sender.replace(self._routed, 0, line)):
                self._type(line)  # a real key has come between, and the text is not to be lost
        self._expect(erase, text)
        return True

    def _replace_in_line(self, field: Field, erase: int, text: str) -> bool:
        if self._uses_source:
            self._verify()
        now = self._field
        if not (self._routed and now and _same_place(field, now)):
            return False
        in_two = bool(erase and text) and self._uses_source and queues_keys(now)
        # The route may know none of the text, and so not where a letter is several characters.
        erasure = by_letters(now.before, erase, is_terminal(now)) if self._uses_source else None
        sent = (0, "") if erasure else (erase, "" if in_two else text)
        if not self._route.sender.replace(self._routed, *sent):
            return False
        for key, held in erasure.keys if erasure else ():
            self._route.sender.press(key, held)
        if in_two:
            self._await_text(lambda before: before == now.before[:-erase])
        if in_two or erasure:
            self._type((erasure.typed_again if erasure else "") + text)
        return True

    def _type(self, text: str) -> None:
        for character in text:
            self._route.sender.press(character, NO_MODIFIERS)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        self._route.sender.press(key, held)
        if key == KeyCode.BACKSPACE and held <= {Modifier.SHIFT}:
            self._expect(1, "")
        elif key == KeyCode.DELETE and not held and self._read:
            self._read = replace(self._read, after=self._read.after[1:])
            self._expect(0, "")
        elif isinstance(key, KeyCode) or held:
            self._disturb()
        else:
            self._expect(0, key)

    def close(self) -> None:
        self._closed = True
        self._settling.stop()
        self._naming.stop()
        self._source.close()

    @property
    def _uses_source(self) -> bool:
        route_reads = bool(self._routed and self._routed.is_read and not self._route.text_may_lag)
        return self._read is not None and self._read.is_read and not route_reads

    def _verify(self) -> None:
        """A busy program takes its keys in order, so it need not answer if all were seen."""
        self._check_focus()
        monitor = self._route.monitor
        saw_all = monitor is not None and monitor.sees_outside and not self._disturbed
        is_typing = saw_all and bool(self._awaited)  # asking would let the next key in first
        if self._read and not is_typing and ((fresh := self._source.read()) or not saw_all):
            self._read = None
            self._source_changed(fresh)
        self._report()

    def _await_text(self, is_awaited: Callable[[str], bool]) -> None:
        """Wait for the text before the caret, unless the route is yet to send the keys."""
        deadline = time.monotonic() + _AWAITING_SECONDS
        while time.monotonic() < deadline and not self.is_busy:
            if (fresh := self._source.read()) and is_awaited(fresh.before):
                return
            time.sleep(_ASKING_SECONDS)

    def _overheard(self, character: str) -> None:
        if character == "\b":
            self._expect(1, "")
        else:
            self._expect(0, character)

    def _expect(self, erase: int, text: str) -> None:
        read = self._read
        if not (read and self._uses_source):
            return
        self._settling.start()
        if read.certain and not self._disturbed and secrecy_of(read) is not Secrecy.SECRET:
            before = read.before[: max(0, len(read.before) - erase)] + text
            self._awaited = [*(self._awaited or [read.before]), before]
            self._read = replace(read, before=before)
            self._report()

    def _disturb(self) -> None:
        self._awaited = []
        self._disturbed = True
        self._settling.start()
        self._report()

    def _settle(self) -> None:
        if self.is_busy:
            self._settling.start()
        elif self._read and not self._closed:
            fresh = self._source.read()
            self._was_silent = not fresh and not self._was_silent
            if self._was_silent:  # once, it may only be busy
                self._settling.start()
            else:
                self._read = None
                self._source_changed(fresh)

    def _source_changed(self, field: Field | None) -> None:
        if self._closed:
            return
        last = self._read
        if last and field and field.id == last.id and self._is_on_its_way(field, last):
            self._read = replace(last, caret=field.caret, password=field.password)
            if not self._settling.isActive():
                self._settling.start()
        else:
            self._read, self._awaited, self._disturbed = field, [], False
            self._settling.stop()
        earlier, self._read_in = self._read_in, self._route.focus.focused()
        has_keys = self._routed is not None and bool(self._routed.before)
        if self._uses_source and (earlier != self._read_in or not has_keys):
            self._route.reader.forget()  # so that it names the program that has the focus now
        self._report()

    def _is_on_its_way(self, field: Field, last: Field) -> bool:
        """Whether the program is behind the keys or ahead of them, or its caret lags its text."""
        if field.password or self._disturbed:
            return False
        if self._route.monitor and self._route.monitor.is_behind:  # they would be counted twice
            return True
        if field.before == last.before:
            return field.after != last.after and field.after.endswith(last.after)
        return any(text.startswith(field.before) for text in self._awaited)

    def _route_changed(self, field: Field | None) -> None:
        self._routed = field
        if self._closed:
            return
        self._check_focus()
        if field and field.before and self._read and self._read.password:
            self._route.reader.forget()
        self._report()

    def _check_focus(self) -> None:
        """A program that hangs does not say that it has lost the focus."""
        if self._read and self._route.focus.focused() != self._read_in:
            self._read, self._awaited = None, []

    def _report(self) -> None:
        field = self._merged()
        if field != self._field:
            self._field = field
            if self._changed:
                self._changed(field)

    def _merged(self) -> Field | None:
        read, routed = self._read, self._routed
        text = read if self._uses_source or not routed else routed
        origin = read.id if read else None, routed.id if routed and text is routed else None
        if origin != self._origin:
            self._origin = origin
            self._id += 1
            self._naming.start()
        if not text:
            return None
        may_be_left = self._disturbed and text is read and not (routed and routed.password is False)
        if read and self._disturbed and text is routed and read.password is False:
            read = replace(read, password=None)  # the route's text may be another field's by now
        known = [field for field in (routed, read) if field]
        program = next((field.program for field in known if field.program), "")
        if not program and text.before and isinstance(self._route.focus, NamesProgram):
            program = self._route.focus.program()
        verdicts = {field.password for field in known} - {None}
        merged = replace(
            text,
            id=self._id,
            password=True in verdicts if verdicts else None,
            caret=next((field.caret for field in known[::-1] if field.caret is not None), None),
            program=program,
            is_terminal=any(field.is_terminal for field in known),
            takes_text=text.is_read or all(field.takes_text for field in known),
            is_multiline=any(field.is_multiline for field in known),
            may_be_left=may_be_left,
        )
        return replace(merged, before="", after="") if merged.password else merged


def _has_breaks(count: int, text: str) -> bool:
    return text.count("\n") >= count


def _same_place(first: Field, second: Field) -> bool:
    return (first.id, first.before, first.after) == (second.id, second.before, second.after)
