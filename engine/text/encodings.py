"""Guessing a file's encoding, and decoding it so that it can be written back byte for byte."""

import codecs
import re
from dataclasses import dataclass

from ..base.errors import ForewordError
from ..base.translation import tr, tr_noop

BYTE_ORDER_MARK = "\ufeff"
UNREADABLE = "\ufffd"
# A stray byte is one that its encoding has no character for. `escaped` keeps it as a lone
# surrogate, as Python's surrogateescape does for UTF-8, though not for UTF-16.
STRAY = re.compile("([\udc00-\udcff])")
_FIRST_STRAY = 0xDC00

# The encodings that the window offers. Each writes a character back as the bytes it was read from.
SCRIPTS = {
    "utf-8": tr_noop("Unicode"),
    "utf-16-le": tr_noop("Unicode"),
    "utf-16-be": tr_noop("Unicode"),
    **dict.fromkeys(["cp1252", "iso8859-15", "mac-roman", "cp850"], tr_noop("Western European")),
    **dict.fromkeys(["cp1250", "iso8859-2", "cp852"], tr_noop("Central European")),
    **dict.fromkeys(["cp1251", "koi8-r", "koi8-u", "cp866"], tr_noop("Cyrillic")),
    **dict.fromkeys(["cp1253", "iso8859-7"], tr_noop("Greek")),
    "cp1254": tr_noop("Turkish"),
    "cp1255": tr_noop("Hebrew"),
    "cp1256": tr_noop("Arabic"),
    "cp1257": tr_noop("Baltic"),
    "cp1258": tr_noop("Vietnamese"),
    "gb18030": tr_noop("Chinese"),
    "shift_jis": tr_noop("Japanese"),
    "cp949": tr_noop("Korean"),
}
_GUESSED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")
# Russian and Greek are written wholly in these bytes. Among lone ones, "café" can pass for "cafι".
_OTHER_ALPHABETS = ("cp1251", "cp1253")
_IS_OF_ANOTHER_ALPHABET = bytes(byte >= 0xC0 for byte in range(256))
# Code pages by language. Most are too like Windows-1252 to guess for all: in Windows-1250, ½ is ˝.
_CODE_PAGES = {
    **dict.fromkeys(["cs", "hu", "pl", "ro", "sh", "sk", "sl"], "cp1250"),
    **dict.fromkeys(["bg", "mk", "ru", "uk"], "cp1251"),
    "el": "cp1253",
    "tr": "cp1254",
    "he": "cp1255",
    **dict.fromkeys(["ar", "fa", "ur"], "cp1256"),
    **dict.fromkeys(["lt", "lv"], "cp1257"),
    "vi": "cp1258",
}


@dataclass(frozen=True)
class Preference:
    """The user's choices about encodings, which hold for every file that this process reads."""

    named: str = ""  # an encoding, which is then not guessed
    languages: tuple[str, ...] = ()  # in use; their code pages are among the guesses
    advice: str = ""  # how to name another encoding, for the message that says which was taken


_preference = Preference()


def prefer(preference: Preference) -> None:
    global _preference
    _preference = preference


def preferred() -> Preference:
    return _preference


def encoding_of(data: bytes) -> str | None:
    """Guess the codec, one that keeps a byte order mark. Return None if the bytes seem no text."""
    import chardet  # it is slow to import

    code_pages = [_CODE_PAGES[code] for code in _preference.languages if code in _CODE_PAGES]
    if not data.isascii() and b"\1\1\1" in data.translate(_IS_OF_ANOTHER_ALPHABET):
        code_pages += _OTHER_ALPHABETS
    name = (
        _preference.named
        or chardet.detect(
            data, max_bytes=max(1, len(data)), include_encodings=[*_GUESSED, *code_pages]
        )["encoding"]
    )
    if not name:
        return None
    order = "be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "le"
    exact = {"utf-8-sig": "utf-8", "utf-16": f"utf-16-{order}", "utf-32": f"utf-32-{order}"}
    codec = codecs.lookup(name).name
    return "utf-8" if codec == "ascii" else exact.get(codec, codec)


def codec_named(name: str) -> str:
    """Return Python's name for an encoding that the user has named."""
    try:
        b"a\xff".decode(name, "escape-stray")
    except (LookupError, ValueError):
        raise ForewordError(
            tr(
                "There is no encoding called “{name}”. Name one such as utf-8, windows-1250 or "
                "koi8-r.",
                name=name,
            )
        ) from None
    return codecs.lookup(name).name


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf")


def title(encoding: str) -> str:
    """Return the name that people know an encoding by.

    >>> title("cp1251"), title("iso8859-2")
    ('Windows-1251', 'ISO-8859-2')
    """
    return re.sub("^CP(?=125)", "Windows-", encoding.upper().replace("ISO8", "ISO-8"))


def escaped(data: bytes, encoding: str) -> str:
    """Decode with nothing lost: the byte order mark stays, and each stray byte is an escape."""
    return data.decode(encoding, "escape-stray")


def unescaped(text: str, encoding: str) -> bytes:
    """Undo `escaped`. Raises UnicodeEncodeError for a character that the encoding lacks."""
    return b"".join(
        bytes([ord(part) - _FIRST_STRAY]) if is_stray % 2 else part.encode(encoding)
        for is_stray, part in enumerate(STRAY.split(text))
    )


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    strays = error.object[error.start : error.end]
    return "".join(chr(_FIRST_STRAY + byte) for byte in strays), error.end


codecs.register_error("escape-stray", _escape)
