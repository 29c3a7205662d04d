"""The thread that writes the profile, in order, so that neither window nor engine waits."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...engine.personal.profile import Profile
from ..base.faults import explained


class StorageThread(QObject):
    warned = Signal(str)
    changed = Signal()  # the profile has changed
    _done = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.folder: Path | None = None  # none in private mode, where nothing is read or written
        self.keep_text = False  # whether what is learned is also kept as sentences
        self._profile: Profile | None = None  # open until the end: closing it renews its backup
        self._thread = ThreadPoolExecutor(1)
        self._finished = False
        self._opening = 0  # counts the calls of `use_folder`
        self._last_warning = ""
        self._done.connect(self._deliver)

    def use_folder(self, folder: Path | None) -> None:
        """Switch to another profile, or to none. Answers still due from the last are dropped."""
        self.run(self._close_profile)
        self.folder = folder
        self._opening += 1

    def run(self, work: Callable[[], object], then: Callable[[Any], object] | None = None) -> None:
        """Queue `work`, and give its result to `then` on the window's thread."""

        def attempt() -> None:
            try:
                self._done.emit(then, work())
            except Exception as error:
                self._done.emit(self._warn, explained(error))

        if not self._finished:
            self._thread.submit(attempt)

    def read(self, query: Callable[[Profile], object], then: Callable[[Any], object]) -> None:
        """Queue a query of the profile. In private mode it is not run."""

        def work(folder: Path, keep_text: bool) -> object:
            self._profile = self._profile or Profile(folder)
            self._profile.keep_text = keep_text
            return query(self._profile)

        def answer(opening: int, result: object) -> None:
            if opening == self._opening:
                then(result)

        if folder := self.folder:
            self.run(partial(work, folder, self.keep_text), partial(answer, self._opening))

    def change(self, work: Callable[[Profile], object]) -> None:
        self.read(work, lambda _: self.changed.emit())

    def wait(self) -> None:
        if not self._finished:
            self._thread.submit(int).result()

    def finish(self) -> None:
        self.run(self._close_profile)
        self._finished = True
        self._thread.shutdown()

    def _close_profile(self) -> None:
        profile = self._profile
        self._profile = None
        if profile:
            profile.close()

    def _deliver(self, then: Callable[[Any], object] | None, result: object) -> None:
        if then and not self._finished:
            then(result)

    def _warn(self, warning: str) -> None:
        if warning != self._last_warning:  # a full disk fails at every key
            self._last_warning = warning
            self.warned.emit(warning)
