"""Opening and saving the editor's file in its own encoding, and the list of recent files."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from ...engine import ForewordError
from ...engine.base.storage import write_over
from ...engine.base.translation import tr, tr_noop
from ...engine.text import encodings
from ...engine.text.files import Decoded, packed, read_bytes
from ..base.limits import LARGEST_DOCUMENT_FILE
from ..personal.drafts import Draft
from ..session import Session
from ..widgets.banner import Strip
from ..widgets.controls import ask
from ..widgets.file_dialogs import open_path, save_path
from .editor import Editor
from .persistence import EditorPersistence
from .unedited import as_saved, as_shown

_FILTER = tr_noop("Text (*.txt *.md);;All files (*)")
_MOST_RECENT = 8  # files that are remembered
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # half a character, which no encoding can write


class Document(QObject):
    renamed = Signal()
    used = Signal(Path)  # a file has been opened or saved
    warned = Signal(str)
    doubted = Signal(str)  # how the file was read, or "" if there is no doubt of it

    def __init__(self, editor: Editor, persistence: EditorPersistence) -> None:
        super().__init__(editor)
        self._editor, self._persistence = editor, persistence
        persistence.restored.connect(self.renamed)
        persistence.restored.connect(self._note_restored)

    @property
    def path(self) -> Path | None:
        return Path(self._persistence.path) if self._persistence.path else None

    @property
    def name(self) -> str:
        return self.path.name if self.path else tr("Untitled")

    @property
    def encoding(self) -> str:
        """The encoding that the file is read and saved in, or "" if that is not known."""
        return self._persistence.encoding

    def new(self) -> None:
        if self.may_discard():
            self._persistence.begin(Draft())

    def open(self) -> None:
        folder = str(self.path.parent) if self.path else ""
        if path := open_path(self._editor, tr("Open"), tr(_FILTER), folder):
            self.switch_to(path)

    def switch_to(self, path: Path) -> None:
        if self.may_discard():
            self.load(path)

    def reopen(self, encoding: str) -> None:
        """Read the file again, in an encoding that the user has named."""
        if (path := self.path) and self.may_discard():
            self.load(path, encoding)
        self._editor.setFocus()

    def load(self, path: Path, encoding: str = "") -> None:
        try:
            digest = _digest(path)  # first, so that a change in between leads to a question
            found = Decoded.of(read_bytes(path, LARGEST_DOCUMENT_FILE), str(path), encoding)
        except ForewordError as error:
            self.warned.emit(str(error))
        else:
            text = as_shown(found.exact)
            self._persistence.begin(
                Draft(text, str(path), digest=digest, saved=True, encoding=found.encoding)
            )
            self.doubted.emit(found.doubt(path.name, always=bool(encoding)))
            self.used.emit(path)

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as_utf_8(self) -> bool:
        path = self.path
        return path is not None and self._agrees_to_utf_8(path) and self._write(path, "utf-8")

    def save_as(self) -> bool:
        proposed = self.path.absolute() if self.path else tr("Untitled") + ".txt"
        path = save_path(self._editor, tr("Save as"), proposed, tr(_FILTER))
        return path is not None and self._write(path)

    def may_discard(self, question: str = "") -> bool:
        """Ask about unsaved changes. Return True if the text is saved or the user lets it go."""
        held = self._editor.document()
        if not held.isModified() or (held.isEmpty() and not self.path):
            return True
        question = question or tr("Save the changes to {name}?", name=self.name)
        save, discard = tr("Save"), tr("Don’t save")
        choice = ask(self._editor, question, save, discard)
        if choice == discard:
            self._persistence.begin(Draft())
        return self.save() if choice == save else choice is not None

    def _write(self, path: Path, encoding: str = "") -> bool:
        """Save in the encoding that the file came in, unless another is given."""
        if self._was_changed_elsewhere(path):
            if self._persistence.digest:
                happened = tr(
                    "{name} has been changed by another program since you opened it.",
                    name=path.name,
                )
            else:  # a draft from the first release does not say what the file held
                happened = tr(
                    "{name} may have been changed by another program since you opened it.",
                    name=path.name,
                )
            advice = tr("Replacing it loses those changes. Save under another name to keep both.")
            overwrite = tr("Replace it")
            choice = ask(self._editor, f"{happened}\n\n{advice}", tr("Save as…"), overwrite)
            if choice != overwrite:
                return choice is not None and self.save_as()
        original = self._on_disk()
        encoding = encoding or original.encoding
        text = _LONE_SURROGATE.sub(encodings.UNREADABLE, self._editor.text())
        exact = as_saved(original.exact, text)
        try:
            data = _encoded(exact, original.encoding, encoding)
        except UnicodeEncodeError as error:
            reason = tr(
                "{name} is in {encoding}, which has no “{character}”.",
                name=path.name,
                encoding=encodings.title(encoding),
                character=error.object[error.start],
            )
            if not self._agrees_to_utf_8(path, reason):
                return False
            encoding = "utf-8"
            data = _encoded(exact, original.encoding, encoding)
        try:
            digest = _save(path, data)
        except ForewordError as error:
            self.warned.emit(str(error))
            return False
        self._persistence.path = str(path)
        self._persistence.digest, self._persistence.encoding = digest, encoding
        if encoding != original.encoding:
            self.doubted.emit("")
        self._editor.document().setModified(False)
        self._persistence.learn()
        self._persistence.write_draft()
        self.renamed.emit()
        self.used.emit(path)
        return True

    def _was_changed_elsewhere(self, path: Path) -> bool:
        if not self.path or path.resolve() != self.path.resolve():
            return False  # the file dialog has asked before replacing another file
        return _digest(path) not in ("", self._persistence.digest)

    def _agrees_to_utf_8(self, path: Path, reason: str = "") -> bool:
        """Ask before saving as UTF-8, which garbles for good a file that was read wrongly."""
        question = tr(
            "Save {name} as UTF-8, which has every character? It is saved as you see it. If any "
            "letters look wrong, cancel and choose its encoding first.",
            name=path.name,
        )
        return bool(ask(self._editor, f"{reason}\n\n{question}".lstrip(), tr("Save as UTF-8")))

    def _on_disk(self) -> Decoded:
        """Read the file as it stands, or return an empty one if there is none to read."""
        if self.path:
            with suppress(ForewordError):
                data = read_bytes(self.path, LARGEST_DOCUMENT_FILE)
                return Decoded.of(data, self.name, self.encoding or _encoding_of_old_draft(data))
        mark = encodings.BYTE_ORDER_MARK if self.encoding.startswith("utf-16") else ""
        return Decoded(self.encoding or "utf-8", mark)

    def _note_restored(self, draft: Draft) -> None:
        self.doubted.emit(self._on_disk().doubt(self.name) if draft.is_worth_keeping else "")


def _encoding_of_old_draft(data: bytes) -> str:
    """Return the encoding for a draft that names none: a Unicode one, or else Windows-1252."""
    guessed = encodings.encoding_of(data) or "utf-8"
    return guessed if encodings.is_unicode(guessed) else "cp1252"


def _encoded(exact: str, read_as: str, encoding: str) -> bytes:
    """Return the bytes to save. In another encoding, a stray byte is saved as it is shown."""
    if encoding != read_as:
        exact = encodings.STRAY.sub(encodings.UNREADABLE, exact)
    return encodings.unescaped(exact, encoding)


def _save(path: Path, data: bytes) -> str:
    """Write the file, unless it holds these bytes already. Return its digest."""
    with suppress(ForewordError):  # compressing the same bytes again might give others
        digest = _digest(path)
        if path.is_file() and read_bytes(path, LARGEST_DOCUMENT_FILE) == data:
            return digest
    stored = packed(path, data)
    write_over(path, stored)
    return hashlib.sha256(stored[: LARGEST_DOCUMENT_FILE + 1]).hexdigest()


def _digest(path: Path) -> str:
    """Return the SHA-256 of a file, as far as the largest size that opens; "" if it is missing."""
    try:
        with path.open("rb") as file:
            return hashlib.sha256(file.read(LARGEST_DOCUMENT_FILE + 1)).hexdigest()
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"unreadable:{error.errno}"


def recent_files(session: Session) -> list[Path]:
    return list(map(Path, session.values.recent_files[:_MOST_RECENT]))


def note_file(session: Session, path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files(session)])
    session.settings.change(recent_files=tuple(map(str, paths))[:_MOST_RECENT])


class EncodingStrip(Strip):
    """The strip that offers other encodings, where a file's own is in doubt."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.choice = QComboBox(maxVisibleItems=15)
        self.choice.setAccessibleName(tr("Encoding"))
        for encoding, script in encodings.SCRIPTS.items():
            self.choice.addItem(f"{tr(script)} ({encodings.title(encoding)})", encoding)
        self.choice.activated.connect(self._reopen)
        self.row.addWidget(self.choice)
        self.convert = self.add_button(tr("Save as UTF-8"), document.save_as_utf_8)
        self.add_button(tr("Dismiss"), self.hide)
        document.doubted.connect(self._show_doubt)

    def _show_doubt(self, doubt: str) -> None:
        advice = tr("If it looks wrong, choose another encoding.")
        self.label.setText(f"{doubt} {advice}")
        self.convert.setVisible(self._document.encoding != "utf-8")
        self._show_encoding()
        self.setVisible(bool(doubt))

    def _reopen(self) -> None:
        if self.choice.currentData() != self._document.encoding:
            self._document.reopen(self.choice.currentData())
            self._show_encoding()  # unchanged, if the user cancelled

    def _show_encoding(self) -> None:
        self.choice.setCurrentIndex(self.choice.findData(self._document.encoding))
