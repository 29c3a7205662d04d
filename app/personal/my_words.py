"""The My words dialog, which shows and edits all that the profile holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget
from shiboken6 import isValid

from ...engine import ForewordError
from ...engine.base.translation import number, tr, tr_n, tr_noop
from ...engine.personal import importers, transfer
from ...engine.personal.profile import Message, Profile, Word
from ...engine.personal.saved_phrase import Phrase
from ...engine.personal.word_list import WordList
from ...engine.prediction.own_first import OwnFirst
from ...engine.speech.voices import NaturalVoice, own_voices
from ...engine.text.words import fold
from ..core.job import Job
from ..widgets import theme
from ..widgets.controls import Grid, Hint, Label, ask, button, careful, column, field, row
from ..widgets.file_dialogs import open_path, open_paths, save_path
from ..widgets.job_progress import JobProgress
from .adaptation import Adaptation
from .import_preview import ImportPreview
from .kept_sentences import KeptSentences
from .phrase_editor import PhraseEditor, edited, in_one_line

_SHOWN = 300  # rows; by eye, more make the table slow to fill
_ALL = -1  # as a limit, to SQLite
_WORDS, _PHRASES = 0, 1  # tabs
_LISTS = tr_noop("Word lists ({patterns});;All files (*)")
_WRITING = tr_noop("Your writing ({patterns});;All files (*)")


@dataclass(frozen=True)
class Listing:
    """What a search finds in the profile's lists."""

    words: Sequence[Word] = ()
    phrases: Sequence[Phrase] = ()
    banned: Sequence[str] = ()
    recordings: int = 0  # all of them, whatever was sought


class MyWords(QDialog):
    taught = Signal()

    def __init__(
        self,
        parent: QWidget,
        folder: Path,
        adaptation: Adaptation,
        wipe_all: Callable[[Sequence[NaturalVoice]], None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("My words"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(780, 560)
        self._folder, self._storage, self._wipe_all = folder, adaptation.storage, wipe_all
        self._order, self._listing = OwnFirst(adaptation.settings.values.languages), Listing()
        self.job = Job(self)
        self.status = Label(wrap=True)
        self._progress = JobProgress(self.job)
        self.search = field(tr("Search"), tr("Search"))
        self.entry = field(tr("New entry"))
        self.short = field(tr("Abbreviation"), tr("Abbreviation (optional)"))
        self.grids = [
            Grid(tr("Words"), (tr("Word"), tr("Uses"))),
            Grid(tr("Phrases"), (tr("Phrase"), tr("Abbreviation"))),
            Grid(tr("Never suggested"), (tr("Word"),)),
        ]
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Lists"))
        for grid in self.grids:
            self.tabs.addTab(grid, grid.accessibleName())
        self.sentences = KeptSentences(adaptation)
        self.tabs.addTab(self.sentences, tr("Sentences"))
        self._all_grids = *self.grids, self.sentences.grid  # in the tabs' order
        self.add = button(tr("&Add"), self._add)
        self.edit = button(tr("Edit the &phrase…"), self._edit)
        self.remove = careful(button(tr("&Remove selected"), self._remove))
        self.wipe = button(tr("&Wipe all…"), self._wipe)
        self.importing = button(tr("&Import…"), self._import)
        self.importing.setToolTip(
            tr(
                "From a spreadsheet, Gboard, HeliBoard, Word, LibreOffice, Hunspell, AutoHotkey "
                "or espanso"
            )
        )
        files = row(
            button(tr("&Teach from files…"), self._teach),
            self.importing,
            button(tr("&Export…"), self._export),
            self.wipe,
            None,
            button(tr("&Close"), self.close),
        )
        where = Hint(tr("This is kept in {folder}, where only you can read it.", folder=folder))
        adding = row(self.entry, self.short, self.add)
        changing = row(self.status, self.edit, self.remove)
        changing.setStretch(0, 1)
        parts = self.search, self.tabs, changing, adding, self._progress, where, files
        self.setLayout(column(*parts, margin=theme.MARGIN))

        self.search.textChanged.connect(self.refresh)
        self.tabs.currentChanged.connect(self._show_tab)
        self.entry.returnPressed.connect(self._add)
        self.short.returnPressed.connect(self._add)
        self.grids[_PHRASES].activated.connect(self._edit)
        for grid in self._all_grids:
            grid.itemSelectionChanged.connect(self._follow_selection)
        self.job.failed.connect(self.status.setText)
        self.finished.connect(self.job.cancel)
        self._storage.changed.connect(self.refresh)
        self._show_tab(_WORDS)
        self.refresh()

    def refresh(self) -> None:
        text = self.search.text()
        for grid in self._all_grids:
            grid.when_empty = tr("Nothing matches the search.") if text else tr("Nothing here yet.")
            grid.viewport().update()
        self._storage.read(partial(_listing, text, self._order), self._show)
        self._storage.read(lambda p: p.search_messages(text, _SHOWN + 1), self._show_messages)

    def _show(self, listing: Listing) -> None:
        if not isValid(self):
            return
        self._listing = listing
        words, phrases, banned = self.grids
        words.show_rows((w.usual_spelling, number(w.uses, ",")) for w in listing.words[:_SHOWN])
        phrases.show_rows((in_one_line(p.text), p.abbreviation) for p in listing.phrases[:_SHOWN])
        banned.show_rows((word,) for word in listing.banned[:_SHOWN])
        title = tr("Your names and new words first")
        if len(listing.words) > _SHOWN:
            title = tr("Your names and new words first. Search for others")
        words.setHorizontalHeaderLabels([title, tr("Uses")])

    def _show_messages(self, messages: Sequence[Message]) -> None:
        if isValid(self):
            self.sentences.show_messages(messages[:_SHOWN], len(messages) > _SHOWN)

    def _show_tab(self, tab: int) -> None:
        examples = (
            tr("A word, such as a name"),
            tr("A phrase, such as “On my way!”"),
            tr("A word to leave out"),
        )
        takes_entries = tab < len(examples)
        self.entry.setPlaceholderText(examples[tab] if takes_entries else "")
        self.entry.setVisible(takes_entries)
        self.add.setVisible(takes_entries)
        self.short.setVisible(tab == _PHRASES)
        self.edit.setVisible(tab == _PHRASES)
        self._follow_selection()

    def _follow_selection(self) -> None:
        chosen = self._all_grids[self.tabs.currentIndex()].chosen_rows()
        self.edit.setEnabled(len(chosen) == 1)
        self.remove.setEnabled(bool(chosen))

    def _change(self, work: Callable[[Profile], str | None]) -> None:
        """Change the profile by `work`, and show the message that it returns or raises."""

        def attempt(profile: Profile) -> str:
            try:
                return work(profile) or ""
            except ForewordError as error:
                return str(error)

        def done(message: str) -> None:
            self._storage.changed.emit()
            if isValid(self):
                self.status.setText(message)

        self._storage.read(attempt, done)

    def _add(self) -> None:
        text = self.entry.text().strip()
        short = self.short.text()
        adders: list[Callable[[Profile], None]] = [
            lambda profile: profile.add_words((word, 0) for word in text.split()),
            lambda profile: profile.add_phrases([Phrase(text, short)]),
            lambda profile: profile.ban(text.split()),
        ]
        if text:
            self._change(adders[self.tabs.currentIndex()])
            for each in self.entry, self.short, self.search:  # a search might hide the new entry
                each.clear()

    def _edit(self) -> None:
        def save(new: Phrase) -> None:
            self._change(lambda profile: profile.change_book(partial(edited, old, new)))

        if rows := self.grids[_PHRASES].chosen_rows():
            old = self._listing.phrases[rows[0]]
            PhraseEditor(self, old, save).open()

    def _remove(self) -> None:
        if self.tabs.currentWidget() is self.sentences:
            self._change(partial(Profile.remove_messages, ids=self.sentences.chosen_ids()))
            return
        tab = self.tabs.currentIndex()
        grid, phrases = self.grids[tab], self._listing.phrases
        chosen = [phrases[n].text if tab == _PHRASES else grid.cell(n) for n in grid.chosen_rows()]
        remove = (Profile.remove_words, Profile.remove_phrases, Profile.unban)[tab]
        self._change(lambda profile: remove(profile, chosen))

    def _teach(self) -> None:
        kinds = tr(_WRITING, patterns=" ".join(f"*{suffix}" for suffix in transfer.SUFFIXES))
        if paths := open_paths(self, tr("Learn from your writing"), kinds):
            work = partial(transfer.teach, self._folder, paths, keep_text=self._storage.keep_text)
            self.job.run(tr("Learning"), work, self._taught)

    def _taught(self, words: int) -> None:
        self.status.setText(tr_n("Learned from {n:,} word.", "Learned from {n:,} words.", words))
        self._storage.changed.emit()
        self.taught.emit()

    def _import(self) -> None:
        kinds = tr(_LISTS, patterns=" ".join(f"*{suffix}" for suffix in importers.SUFFIXES))
        if path := open_path(self, tr("Import words"), kinds):
            self.status.clear()
            work = partial(importers.read_word_list, path)
            self.job.run(tr("Reading"), work, partial(self._preview, path.name))

    def _preview(self, name: str, found: WordList) -> None:
        preview = ImportPreview(self, name, found)
        preview.accepted.connect(partial(self._change, partial(_add_list, found)))
        preview.open()

    def _export(self) -> None:
        kinds = tr(_LISTS, patterns="*.csv")
        if path := save_path(self, tr("Export words"), "my-words.csv", kinds):
            self._change(partial(transfer.export_words, path=path))

    def _wipe(self) -> None:
        question = tr(
            "Erase all your words, phrases, recordings, pictures, sentences and pronunciations, "
            "the list of recent files, the model's adaptation to you, and every unsaved text, even "
            "those that are open? It cannot be undone."
        )
        if not (ask(self, question, tr("Erase"), careful=True) and self._may_lose_recordings()):
            return
        if (voices := self._voices_to_erase()) is not None:
            self.job.cancel()
            self._wipe_all(voices)

    def _voices_to_erase(self) -> list[NaturalVoice] | None:
        """Ask about each voice that the user added, which may be their own. None calls all off."""
        erase, chosen = tr("Erase"), []
        for voice in own_voices().values():
            question = tr(
                "Erase the voice {name} too? You can get it back only from its folder, or from a "
                "backup.",
                name=voice.title,
            )
            if not (answer := ask(self, question, erase, tr("Keep the voice"), careful=True)):
                return None
            chosen += [voice] if answer == erase else []
        return chosen

    def _may_lose_recordings(self) -> bool:
        """Ask again if there are recordings, since their speaker may not be able to make more."""
        count = self._listing.recordings
        question = tr_n(
            "This also erases {n:,} recording. Only a backup or an export could bring it back.",
            "This also erases {n:,} recordings. Only a backup or an export could bring them back.",
            count,
        )
        return not count or bool(ask(self, question, tr("Erase"), careful=True))


def _add_list(found: WordList, profile: Profile) -> str:
    entries = transfer.add_word_list(profile, found)
    return tr_n("Imported {n:,} entry.", "Imported {n:,} entries.", entries)


def _listing(text: str, order: OwnFirst, profile: Profile) -> Listing:
    key = fold(text)
    return Listing(
        order.sorted(profile.search(text, _ALL))[: _SHOWN + 1],
        [each for each in profile.phrases() if key in fold(each.text + each.abbreviation)],
        [word for word in profile.banned() if key in word],
        len(profile.recordings()),
    )
