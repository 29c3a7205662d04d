"""Open Board Format (openboardformat.org): a board is JSON (.obf), and a set of them a zip (.obz).

A board is a category here. Its pictures, sounds and colours are not read, and no link is fetched.
"""

import json
import posixpath
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from ...base.errors import ForewordError
from ...base.translation import tr
from ...text.files import decode, too_large
from ..phrase_book import MINE, BookEntry, PhraseBook, title_of
from .found import Found

FORMAT, MANIFEST = "open-board-0.1", "manifest.json"
LARGEST_BOARDS = 50_000_000  # bytes of JSON in all, which may hold pictures
_IS_MINE = "ext_foreword_my_phrases"  # so that the category is known in any language
_ACTION = re.compile(r"[+:]\w")  # some programs write one in the place of the vocalization
_COLUMNS = 4

Json = dict[str, Any]


def add_board(found: Found, text: str, source: str, language: str) -> None:
    """Add a board's buttons as one category, in `language` if the board has that translation."""
    board = _parsed(text, source)
    if not isinstance(board.get("buttons"), list):
        raise ForewordError(
            tr("{source} is not an Open Board file: it has no list of buttons.", source=source)
        )
    strings = _strings(board, language)

    def worded(part: Json, key: str) -> str:
        text = _text(part.get(key))
        return _text(strings.get(text)) or text

    name = worded(board, "name").strip() or PurePosixPath(source.replace("\\", "/")).stem
    buttons = [button for button in board["buttons"] if isinstance(button, dict)]
    shown = _in_grid_order(buttons, board)
    found.skipped += len(buttons) - len(shown)
    for button in shown:
        label, spoken = worded(button, "label"), worded(button, "vocalization").strip()
        acts = button.get("action") or button.get("actions")
        if button.get("hidden") is True or _ACTION.match(spoken) or (acts and not spoken):
            found.skipped += 1
        elif spoken or not button.get("load_board"):
            found.add(MINE if board.get(_IS_MINE) else name, spoken or label, label)


def add_package(found: Found, archive: zipfile.ZipFile, source: str, language: str) -> None:
    """Add the boards of an .obz: the root first, then those of the manifest, then any other."""
    room = LARGEST_BOARDS

    def read(name: str) -> str:
        nonlocal room
        room -= archive.getinfo(name).file_size
        if room < 0:
            raise too_large(tr("The text in {source}", source=source), LARGEST_BOARDS)
        return decode(archive.read(name), f"{source}/{name}")

    members = {
        _normal(name): name
        for name in archive.namelist()
        if not posixpath.basename(_normal(name)).startswith("._")  # macOS adds these
    }
    listed: list[str] = []
    if manifests := [name for name in members if posixpath.basename(name) == MANIFEST]:
        name = min(manifests, key=len)
        manifest = _parsed(read(members[name]), f"{source}/{members[name]}")
        listed = [_normal(posixpath.join(posixpath.dirname(name), p)) for p in _paths(manifest)]
    boards = dict.fromkeys([*listed, *sorted(name for name in members if name.endswith(".obf"))])
    if not boards:
        raise ForewordError(tr("{source} holds no Open Board file (.obf).", source=source))
    for name in boards:
        if name not in members:
            raise ForewordError(
                tr("{source} is incomplete: it lacks {name}.", source=source, name=name[:100])
            )
        add_board(found, read(members[name]), f"{source}/{members[name]}", language)


def write_board(path: Path, book: PhraseBook, category: str, language: str) -> None:
    path.write_text(_category("1", category, book.categories[category], language), "utf-8")


def write_package(path: Path, book: PhraseBook, language: str) -> None:
    """Write an .obz with a board for each category, and a root board that links to them."""
    ids = {name: str(number) for number, name in enumerate(book.categories, 1)}
    paths = {id_: f"boards/{id_}.obf" for id_ in ("root", *ids.values())}
    links = [
        {"label": title_of(name), "load_board": {"id": id_, "path": paths[id_]}}
        for name, id_ in ids.items()
    ]
    places = {"boards": paths, "images": {}, "sounds": {}}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, _dumped({"root": paths["root"], "paths": places}))
        archive.writestr(paths["root"], _dumped(_board("root", tr("Phrases"), links, language)))
        for name, entries in book.pages:
            archive.writestr(paths[ids[name]], _category(ids[name], name, entries, language))


def _category(id_: str, name: str, entries: Sequence[BookEntry], language: str) -> str:
    """Serialise a category. A phrase that looks like an action is written as a label instead."""
    buttons = [
        {"label": each.label, "vocalization": each.text}
        if each.label and not _ACTION.match(each.text)
        else {"label": each.text}
        for each in entries
    ]
    board = _board(id_, title_of(name), buttons, language)
    return _dumped(board | {_IS_MINE: True} if name == MINE else board)


def _board(id_: str, name: str, buttons: Sequence[Json], language: str) -> Json:
    """Lay buttons out as a board, whose grid has at least one row and is padded with nulls."""
    ids = [f"{id_}-{number}" for number in range(1, len(buttons) + 1)]
    cells = [*ids, *[None] * _COLUMNS]
    order = [cells[first : first + _COLUMNS] for first in range(0, max(1, len(ids)), _COLUMNS)]
    return {
        "id": id_,
        "locale": language,
        "name": name,
        "buttons": [{"id": each, **button} for each, button in zip(ids, buttons, strict=True)],
        "grid": {"rows": len(order), "columns": _COLUMNS, "order": order},
        "images": [],
        "sounds": [],
    }


def _dumped(value: Json) -> str:
    return json.dumps({"format": FORMAT, **value}, ensure_ascii=False, indent=2)


def _parsed(text: str, source: str) -> Json:
    try:
        return _object(json.loads(text, strict=False))
    except (ValueError, RecursionError) as error:
        raise ForewordError(
            tr("{source} is not an Open Board file: {error}.", source=source, error=error)
        ) from error


def _in_grid_order(buttons: list[Json], board: Json) -> list[Json]:
    """Order buttons as the grid does, dropping those that it leaves out and its user never saw."""
    by_id = {_text(button.get("id")): button for button in buttons}
    rows = _object(board.get("grid")).get("order")
    cells = [cell for row in _array(rows) for cell in _array(row) if cell is not None]
    placed = [by_id[id_] for id_ in dict.fromkeys(map(_text, cells)) if id_ in by_id]
    return placed or buttons


def _strings(board: Json, language: str) -> Mapping[str, object]:
    lists = {_language(tag): _object(each) for tag, each in _object(board.get("strings")).items()}
    return lists.get(_language(_text(board.get("locale"))), {}) | lists.get(language, {})


def _paths(manifest: Json) -> Iterator[str]:
    boards = _object(_object(manifest.get("paths")).get("boards"))
    return filter(None, map(_text, [manifest.get("root"), *boards.values()]))


def _normal(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/").lower()


def _language(tag: str) -> str:
    return re.split("[-_]", tag.lower())[0]


def _text(value: object) -> str:
    """Read a string or a number as text: real files have numbers for ids and labels."""
    return str(value) if type(value) in (str, int, float) else ""


def _object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _array(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
