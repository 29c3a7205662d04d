"""Bring the .ts files in resources/translations up to date with the source, and compile them.

A new text is added as unfinished and listed, and one that the source has lost is dropped. Qt's
lupdate is not used, since it knows neither `tr_n` nor a `tr` that belongs to no class.
"""

import ast
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from foreword.app.core.actions import actions
from foreword.app.core.layouts import layout_titles
from foreword.app.core.settings import WINDOW_LANGUAGES
from foreword.app.core.translations import CONTEXT, TRANSLATIONS
from foreword.engine.text.languages import LANGUAGES

ROOT = Path(__file__).parent.parent
TRANSLATED = sorted(WINDOW_LANGUAGES.keys() - {"system", "en"})
_TEXT_ARGUMENT = {"tr": 0, "tr_noop": 0, "tr_n": 1, "Shown": 1}


@dataclass(frozen=True)
class Text:
    source: str  # of a text with a count, the plural
    disambiguation: str = ""
    has_count: bool = False


def gather() -> dict[Text, str]:
    """Every text of the window, and the first file that holds it."""
    found: dict[Text, str] = {}
    for path in sorted([*ROOT.glob("app/**/*.py"), *ROOT.glob("engine/**/*.py")]):
        for text in texts_in(path.read_text("utf-8")):
            found.setdefault(text, path.relative_to(ROOT).as_posix())
    for action in actions().values():
        for title in filter(None, [action.title, action.tile, action.spoken]):
            found.setdefault(Text(title), "app/core/actions.py")
    for title in *LANGUAGES.values(), *layout_titles().values():
        found.setdefault(Text(title), "app/core/settings.py")
    return found


def texts_in(code: str) -> Iterator[Text]:
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", "")
        if function not in _TEXT_ARGUMENT:
            continue
        text, *rest = call.args[_TEXT_ARGUMENT[function] :]
        if isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp):
            raise ValueError(f"This cannot be gathered for translation: {ast.unparse(call)}")
        if isinstance(text, ast.Constant) and text.value:
            disambiguation = ast.literal_eval(rest[0]) if function == "tr" and rest else ""
            yield Text(str(text.value), disambiguation, function == "tr_n")


def ts_path(language: str) -> Path:
    return TRANSLATIONS / f"foreword_{language}.ts"


def read(language: str) -> dict[Text, list[str]]:
    """The finished translations: one form of each, or the language's plural forms."""
    if not ts_path(language).exists():
        return {}
    finished = {}
    for message in ElementTree.parse(ts_path(language)).iter("message"):
        has_count = message.get("numerus") == "yes"
        text = Text(message.findtext("source", ""), message.findtext("comment", ""), has_count)
        holders = message.iter("numerusform" if has_count else "translation")
        forms = [holder.text or "" for holder in holders]
        if forms and all(forms):
            finished[text] = forms
    return finished


def write(language: str, texts: dict[Text, str], finished: dict[Text, list[str]]) -> None:
    root = Element("TS", version="2.1", language=language, sourcelanguage="en_GB")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for text, filename in texts.items():
        context.append(_message(text, filename, finished.get(text, [])))
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    ts_path(language).write_bytes(f"{head}{ElementTree.tostring(root, 'unicode')}\n".encode())


def _message(text: Text, filename: str, forms: list[str]) -> Element:
    message = Element("message", {"numerus": "yes"} if text.has_count else {})
    SubElement(message, "location", filename=f"../../{filename}")
    SubElement(message, "source").text = text.source
    if text.disambiguation:
        SubElement(message, "comment").text = text.disambiguation
    translation = SubElement(message, "translation", {} if forms else {"type": "unfinished"})
    if text.has_count:
        for form in forms or ["", ""]:
            SubElement(translation, "numerusform").text = form
    else:
        translation.text = "".join(forms)
    return message


def main() -> None:
    texts = gather()
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    for language in TRANSLATED:
        finished = read(language)
        write(language, texts, finished)
        subprocess.run([lrelease, "-silent", ts_path(language)], check=True)
        for text in texts:
            if text not in finished:
                print(f"{language}: {text.source!r} has no translation")


if __name__ == "__main__":
    main()
