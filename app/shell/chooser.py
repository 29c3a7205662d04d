"""The main window's control for the model and its device."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QInputDialog, QMenu, QSizePolicy

from ...engine.base.progress import file_size
from ...engine.base.translation import tr, tr_noop
from ...engine.library import registry
from ..core.active_model import ActiveModel
from ..core.choice import ChoiceState, WantedModel
from ..widgets import theme
from ..widgets.controls import ask
from ..widgets.file_dialogs import folder_path
from ..widgets.header import QuietButton

_DEVICES = {
    "auto": tr_noop("Automatic"),
    "cpu": tr_noop("CPU"),
    "cuda": tr_noop("NVIDIA GPU"),
    "mps": tr_noop("Apple GPU"),
}
_LOADING = tr_noop("Loading…")
_LONGEST_TITLE = 32  # characters; by eye


class Chooser(QuietButton):
    """The one control for the model and its device. It asks before a download."""

    def __init__(self, wanted: WantedModel, active: ActiveModel) -> None:
        super().__init__("cpu", "")
        self._wanted, self._active = wanted, active
        self.setFont(theme.scaled(self.font(), theme.SMALL))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setToolTip(tr("The model, and where on this computer it runs"))
        self._menu = QMenu(self)
        self._models, self._devices = QActionGroup(self), QActionGroup(self)
        self._menu.aboutToShow.connect(self._list)
        self.setMenu(self._menu)
        active.changed.connect(self.refresh)
        wanted.changed.connect(self.refresh)
        wanted.changed.connect(self.ask_consent)
        self.refresh()

    def refresh(self) -> None:
        """Name the model that is answering or on its way, and its device unless that is the CPU."""
        title = self._wanted.in_effect.title
        if len(title) > _LONGEST_TITLE:
            title = f"{title[:_LONGEST_TITLE]}…"
        text = tr("&Model: {title}", title=title.replace("&", "&&"))
        state = self._device_in_use()
        self.setText(text if state == _DEVICES["cpu"] else f"{text} · {tr(state)}")

    def ask_consent(self) -> None:
        """Ask whether to download the wanted model, if it waits for that."""
        wanted = self._wanted
        if wanted.state is not ChoiceState.NEEDS_CONSENT:
            return
        if wanted.download_size is None:
            wanted.look_up_size()
            return
        question = tr(
            "Download {title} ({size}) from the Hugging Face hub?\n\n"
            "It is downloaded once, and then works offline. Nothing that you write is sent.",
            title=wanted.entry.title,
            size=file_size(wanted.download_size),
        )
        if ask(self, question, tr("Download")):
            wanted.fetch(wanted.entry)
        else:
            wanted.decline()

    def _device_in_use(self) -> str:
        current, is_loading = self._active.current, self._wanted.state is ChoiceState.LOADING
        return _DEVICES[current.handle.device] if current and not is_loading else _LOADING

    def _list(self) -> None:
        wanted, shown, menu = self._wanted, self._wanted.in_effect, self._menu
        usable = [wanted.in_languages(entry) for entry in registry.entries() if entry.predicts]
        menu.clear()
        for entry in {entry.name: entry for entry in [*usable, shown]}.values():
            title = entry.title
            if entry.needs_download and entry.download_size:
                title = tr(
                    "{title} ({size} download)", title=title, size=file_size(entry.download_size)
                )
            choose = partial(self._choose, entry.name)
            self._add_choice(self._models, title, choose, entry.name == shown.name)
        menu.addAction(tr("From the Hugging Face hub…"), self._choose_from_hub)
        menu.addAction(tr("From a folder…"), self._choose_folder)
        menu.addSeparator()
        now = tr("Where it runs (now: {device})", device=tr(self._device_in_use()))
        menu.addAction(now).setEnabled(False)
        for device, title in _DEVICES.items():
            choose = partial(wanted.choose_device, device)
            self._add_choice(self._devices, tr(title), choose, device == wanted.device)

    def _add_choice(
        self, group: QActionGroup, title: str, choose: Callable[[], object], is_chosen: bool
    ) -> None:
        entry = group.addAction(self._menu.addAction(title.replace("&", "&&"), choose))
        entry.setCheckable(True)
        entry.setChecked(is_chosen)

    def _choose(self, name: str) -> None:
        self._wanted.moved_on.emit()
        if name:
            self._wanted.choose_for_language(name)

    def _choose_folder(self) -> None:
        self._choose(str(folder_path(self, tr("Choose a model's folder")) or ""))

    def _choose_from_hub(self) -> None:
        prompt = tr("The model's name on the hub, such as distilbert/distilgpt2:")
        typed, accepted = QInputDialog.getText(self.window(), "Foreword", prompt)
        if accepted and typed.strip():
            self._choose(f"hf:{typed.strip().removeprefix('hf:')}")
