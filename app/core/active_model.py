"""The models in use, and the two threads behind them: one answers, and one loads the next."""

import gc
import importlib
import logging
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine import ForewordError
from ...engine.base.memory import release_freed
from ...engine.base.translation import tr
from ...engine.handle import ModelHandle
from ...engine.library import loading, registry
from ...engine.library.registry import ModelEntry
from ...engine.personal.profile import Profile
from ...engine.text import encodings
from .worker import Channel, Worker

_REST_MS = 25_000  # an idle float32 network goes after one to two of these
_SHOWN_MS = 100  # from a model's being ready until its first suggestions are drawn; by eye
# Modules that are slow to import. None may use Qt, which loads a class on the thread that names it.
_WANTED_LATER = (
    "..base.manual",
    "...engine.explore.figures",
    "...engine.personal.importers",
    "...engine.ranking.suites",
    "...engine.scoring",
    "importlib.metadata",
)


@dataclass(frozen=True)
class Loaded:
    entry: ModelEntry
    handle: ModelHandle  # for tasks on the engine thread


class ActiveModel(QObject):
    """The loaded models: the one that answers, and those shown beside it."""

    changed = Signal()  # `current` or `others` are other models, or have another profile
    ready = Signal()  # and `current` is the one that was asked for
    failed = Signal(str)  # in place of `ready`
    warned = Signal(str)  # one of the `others` could not be loaded

    def __init__(self) -> None:
        super().__init__()
        self.current: Loaded | None = None
        self.others: dict[str, Loaded] = {}  # to set beside it, by name
        self.worker, self._loader = Worker(), Worker()
        self._profile: Path | None = None
        self._wanted: tuple[str, str] | None = None
        self._opened = threading.Event()  # set once only the wanted model's weights are due
        self._loading, self._adding = Channel(self._loader, self), Channel(self._loader, self)
        self._releasing = Channel(self.worker, self)
        self._releasing.finished.connect(_collect_garbage)
        self._resting, self._rest_timer = Channel(self.worker, self), QTimer(self)
        self._rest_timer.timeout.connect(self.rest)
        self._rest_timer.start(_REST_MS)
        self._preparing, self._importing = Channel(self.worker, self), Channel(self._loader, self)
        self._shown = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._shown.timeout.connect(self._prepare)
        self.ready.connect(self._shown.start)
        self._loading.answered.connect(self._take)
        self._loading.finished.connect(self.ready)
        self._adding.answered.connect(self._take_other)
        self._loading.failed.connect(self.failed)
        self._adding.failed.connect(self.warned)

    @property
    def loading(self) -> bool:
        return self._loading.busy

    @property
    def releasing(self) -> bool:
        return self._releasing.busy

    @property
    def side_by_side(self) -> list[Loaded]:
        """The model in use, then the others."""
        if not self.current:
            return []
        in_use = self.current.entry.name
        return [self.current, *(other for name, other in self.others.items() if name != in_use)]

    def choose(self, name: str, device: str) -> None:
        """Load a model that is on disk. The bundled one answers meanwhile."""
        if not (self.loading and self._wanted == (name, device)):
            self._begin_loading(name, device)

    def await_opening(self, seconds: float) -> None:
        """Leave the GIL to the loader until it comes to a network's weights, which need none."""
        if self._wanted and self._wanted[0] in registry.NETWORKS:
            self._opened.wait(seconds)

    def set_beside(self, names: Sequence[str]) -> None:
        """Load these models as the `others`, on the CPU, which keeps a GPU to one thread."""
        dropped = self.others.keys() - set(names)
        self.others = {name: self.others[name] for name in names if name in self.others}
        missing = [name for name in names if name not in self.others]
        self._adding.ask(lambda: (_warmed(_opened(name, "cpu", None)) for name in missing))
        self.changed.emit()
        if dropped:
            self.release()

    def use_profile(self, folder: Path | None) -> None:
        """Give the model another profile, or none. It offers nothing more from the last one."""
        self._profile = folder
        if held := self.current:
            self._take(_with_profile(held.entry, held.handle, None))
        if self._wanted and (self.loading or not held):
            self._begin_loading(*self._wanted)
        elif held and folder:
            self._wanted = held.entry.name, self._wanted[1] if self._wanted else "auto"
            self._loading.ask(lambda: [_with_profile(held.entry, held.handle, folder)])

    def release(self) -> None:
        """Free a model that was let go, once the engine's thread is done with its slice."""
        self._releasing.ask(lambda: [None])

    def rest(self) -> None:
        """Have each model free what it has not used since the last call."""
        handles = [loaded.handle for loaded in self.side_by_side]
        self._resting.ask(lambda: map(ModelHandle.rest, handles))

    def stop(self, patience_ms: int) -> bool:
        encodings.prefer(encodings.Preference())
        return all([self.worker.stop(patience_ms), self._loader.stop(patience_ms)])

    def _begin_loading(self, name: str, device: str) -> None:
        self._wanted = name, device
        self._opened = threading.Event()
        self._loading.ask(partial(_load, name, device, self._profile, self._opened))

    def _take(self, loaded: Loaded) -> None:
        last = self.current.entry if self.current else loaded.entry
        self.current = loaded
        self._preparing.cancel()
        advice = tr("If that is wrong, open it in Write, choose its encoding and save it as UTF-8.")
        encodings.prefer(encodings.Preference(languages=loaded.entry.languages, advice=advice))
        self.changed.emit()
        if last != loaded.entry and last.name != registry.DEFAULT:  # which always stays loaded
            self.release()

    def _prepare(self) -> None:
        """Load on the idle threads what a key, a page or a dialog would first wait for."""
        if self.current and not self.loading:
            self._preparing.ask(self.current.handle.typing.load_tables)
            self._importing.ask(lambda: map(_import, _WANTED_LATER))

    def _take_other(self, loaded: Loaded) -> None:
        self.others[loaded.entry.name] = loaded
        self.changed.emit()


def _import(name: str) -> None:
    importlib.import_module(name, __package__)


def _collect_garbage() -> None:
    """Collect all garbage, including the cycles that the window froze as survivors."""
    gc.unfreeze()
    gc.collect()
    release_freed()


def _load(
    name: str, device: str, profile: Path | None, opened: threading.Event
) -> Iterator[Loaded]:
    # Letting go of the last model first frees its memory, and keeps the GPU to one thread.
    yield _warmed(_opened(registry.DEFAULT, "auto", profile))
    if name == registry.DEFAULT:
        loading.require_device(device)
    else:
        loaded = _opened(name, device, profile)
        opened.set()
        yield _warmed(loaded)


def _opened(name: str, device: str, profile: Path | None) -> Loaded:
    entry = registry.find(name)
    return _with_profile(entry, ModelHandle.open(entry, device), profile)


def _warmed(loaded: Loaded) -> Loaded:
    """Warm a model up. It must have its profile, which may hold adapted weights."""
    loaded.handle.typing.warm_up()
    return loaded


def _with_profile(entry: ModelEntry, handle: ModelHandle, folder: Path | None) -> Loaded:
    try:
        return Loaded(entry, handle.with_profile(Profile(folder) if folder else None))
    except ForewordError as error:
        logging.getLogger("foreword").warning("%s %s", error, tr("Foreword goes on without it."))
        return Loaded(entry, handle.with_profile(None))
