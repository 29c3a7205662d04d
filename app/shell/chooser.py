"""The main window's controls for the model and its device."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QComboBox, QFileDialog, QInputDialog, QMenu, QPushButton, QWidget

from ...engine.base.progress import file_size
from ...engine.base.translation import tr, tr_noop
from ...engine.library import registry
from ..core.active_model import ActiveModel
from ..core.choice import ChoiceState, WantedModel
from ..widgets import theme
from ..widgets.controls import ask, labelled, row

_DEVICES = {
    "auto": tr_noop("Automatic"),
    "cpu": tr_noop("CPU"),
    "cuda": tr_noop("NVIDIA GPU"),
    "mps": tr_noop("Apple GPU"),
}
_LOADING = tr_noop("Loading…")
_FROM_HUB, _FROM_FOLDER = tr_noop("From the Hugging Face hub…"), tr_noop("From a folder…")


class Chooser(QWidget):
    """A view of the wanted model: it lists the library, and asks before a download."""

    def __init__(self, wanted: WantedModel, active: ActiveModel) -> None:
        super().__init__()
        self._wanted, self._active = wanted, active
        self.models = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.models.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.models.setMinimumWidth(round(theme.px(110)))
        self.models.setMaximumWidth(round(theme.px(260)))
        self.devices = QPushButton(flat=True)
        self.devices.setAccessibleName(tr("Device"))
        self.devices.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.devices.setToolTip(tr("Where the model runs"))
        self._device_menu = QMenu(self)
        group = QActionGroup(self)
        for device, title in _DEVICES.items():
            action = group.addAction(self._device_menu.addAction(tr(title)))
            action.setCheckable(True)
            action.triggered.connect(lambda _=False, device=device: wanted.choose_device(device))
        self.devices.setMenu(self._device_menu)
        layout = row(labelled(tr("&Model"), self.models), self.models, self.devices)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

        self.models.activated.connect(self._activated)
        active.changed.connect(self.refresh)
        wanted.changed.connect(self.refresh)
        wanted.changed.connect(self.ask_consent)
        self.refresh()

    def refresh(self) -> None:
        """List the library, and show the model that is answering or on its way."""
        wanted, current, shown = self._wanted, self._active.current, self._wanted.in_effect
        usable = [wanted.in_languages(entry) for entry in registry.entries() if entry.predicts]
        self.models.clear()
        for entry in {entry.name: entry for entry in [*usable, shown]}.values():
            title = entry.title
            if entry.needs_download and entry.download_size:
                title = tr(
                    "{title} ({size} download)", title=title, size=file_size(entry.download_size)
                )
            self.models.addItem(title, entry.name)
        self.models.insertSeparator(self.models.count())
        self.models.addItems([tr(_FROM_HUB), tr(_FROM_FOLDER)])
        self.models.setCurrentIndex(self.models.findData(shown.name))
        is_loading = wanted.state is ChoiceState.LOADING
        in_use = _DEVICES[current.handle.device] if current and not is_loading else _LOADING
        self.devices.setText(tr(in_use))
        for device, action in zip(_DEVICES, self._device_menu.actions(), strict=True):
            action.setChecked(device == wanted.device)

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

    def _activated(self, index: int) -> None:
        self._wanted.moved_on.emit()
        name = self.models.itemData(index)
        text = self.models.itemText(index)
        self.refresh()
        if name is None and text == tr(_FROM_FOLDER):
            name = QFileDialog.getExistingDirectory(self, tr("Choose a model's folder"))
        elif name is None:
            prompt = tr("The model's name on the hub, such as distilbert/distilgpt2:")
            typed, accepted = QInputDialog.getText(self, "Foreword", prompt)
            if accepted and typed.strip():
                name = f"hf:{typed.strip().removeprefix('hf:')}"
        if name:
            self._wanted.choose_for_language(name)
