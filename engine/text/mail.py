"""Extracting the sender's own text from mail: nothing quoted or forwarded, and no signature."""

import codecs
import email
import email.policy
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from email.message import Message
from itertools import chain, pairwise, takewhile
from pathlib import Path

from ..base.translation import tr
from .files import decode, with_plain_line_ends

# All that follows one of these lines is someone else's, or is the same in every mail.
_END = re.compile(
    r"[ \t]*-{2,} ?(?:Original|Forwarded|Ursprüngliche|Weitergeleitete|Message|Mensaje) .*"
    r"|Begin forwarded message:.*|--\s*",
    re.IGNORECASE,
)
_HEADER = re.compile(r"[!-9;-~]+:")
_RULE = re.compile(r"\s*(?:[-_=—]{2,}[^-_=—]{0,80})?[-_=—]{3,}\s*")  # perhaps with a title
_FIELD = re.compile(r"[>\s]*\*?([^\s\d:：*][^\d:：*,.]{0,24}?)\s?[:：]\*?\s*(.+)")
_LONGEST_HEADER = 7  # lines that are looked at
_LONGEST_LINE = 300  # characters of one
_ENOUGH = 3  # signs of a header

_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_NAMED_ADDRESS = re.compile(r"(?:<|\[mailto:)\s?[^\s<>@]+@")
_YEAR, _TIME = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)|\d/\d\d?/\d\d"), re.compile(r"\d[:.h]\d\d")
# The patterns above suit any language. These words make up for a missing address or date.
_FROM = re.compile(r"(?i)from|von|de|da|van|fra|från|od|от|від")
_DATE_OR_SUBJECT = re.compile(
    r"(?i)sent|dat[ae]|datum|fecha|gesendet|envoyé|enviad[ao]|inviato|verzonden|дата|отправлено"
    r"|subject|betreff|objet|asunto|oggetto|onderwerp|assunto|тема"
)
_ON = re.compile(r"(?:On|Am|Le|El|Il|Op|Em) .*\d")
_WROTE = re.compile(
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|escreveu|пишет|(?:на)?писал)"
)
_NOT_OWN = (
    "head, style, script, blockquote, .gmail_quote, .gmail_signature, .yahoo_quoted, "
    ".moz-cite-prefix, .moz-forward-container, .moz-signature, #divRplyFwdMsg, #divRplyFwdMsg ~ *"
)
_BLOCKS = "p, div, li, tr, td, h1, h2, h3, h4, h5, h6"


def own_texts(path: Path) -> Iterator[str]:
    """Yield the sender's own text of each mail in an mbox file."""
    mail: list[str] | None = None
    with path.open(encoding="latin-1") as file:  # which keeps the bytes, but for the line ends
        first = file.readline().removeprefix(codecs.BOM_UTF8.decode("latin-1"))
        for line, following in pairwise(chain([first], file, [""])):
            if _begins_mail(line, following):
                if mail:
                    yield own_text("".join(mail).encode("latin-1"))
                mail = []
            elif mail is not None:
                mail.append(line[1:] if line.startswith(">From ") else line)
    if not mail:
        raise ValueError("it holds no mail")
    yield own_text("".join(mail).encode("latin-1"))


def _begins_mail(line: str, following: str) -> bool:
    """Return True for an mbox's "From " line. One in a mail's text has no header after it."""
    return line.startswith("From ") and bool(_HEADER.match(following))


def own_text(data: bytes) -> str:
    message = email.message_from_bytes(
        data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=email.policy.default
    )
    if not message.keys():
        raise ValueError("it has no headers")
    body = message.get_body(("plain", "html"))
    if body is None:
        return ""
    text = with_plain_line_ends(_decoded(body))
    if body.get_content_subtype() == "html":
        text = _from_html(text)
    elif str(body.get_param("format")).lower() == "flowed":
        text = re.sub(r"(?m)^(?!>|-- $)(.* )\n(?!>)", r"\1", text)
    return _unquoted(text, str(message.get("Subject", "")).strip())


def _decoded(body: Message) -> str:
    """Decode a body in the encoding that it states, or else in a guessed one."""
    data = body.get_payload(decode=True)
    if not isinstance(data, bytes):
        return ""
    charset = body.get_content_charset("us-ascii")
    if charset != "us-ascii":
        with suppress(LookupError):  # such as unknown-8bit
            return data.decode(charset, "replace")
    return decode(data.replace(b"\0", b""), tr("A mail"))


def _unquoted(text: str, subject: str) -> str:
    """Leave out what is quoted or forwarded. Answers between the quoted lines are kept."""
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip()]
    for number in _others([lines[number][:_LONGEST_LINE] for number in filled], subject):
        lines[filled[number]] = ""
    return "\n".join(lines).strip()


def _others(lines: list[str], subject: str) -> Iterator[int]:
    """Yield the number of each line that is not the sender's own. No line is empty."""
    for at, line in enumerate(lines):
        following = lines[at + 1] if at + 1 < len(lines) else ""
        if _is_quoted(line):
            yield at
        elif _END.fullmatch(line):
            yield from range(at, len(lines))
            return
        elif _begins_header(lines, at, subject):
            has_title = at > 0 and (_RULE.fullmatch(lines[at - 1]) or _introduces(lines[at - 1]))
            yield from range(at - bool(has_title), len(lines))
            return
        elif _introduces(line):
            is_wrapped = at > 0 and not _is_dated(line) and _is_dated(lines[at - 1])
            first = at - is_wrapped
            if _is_quoted(following):
                if _begins_header(lines, at + 1, subject) or _cites(lines[first : at + 1], True):
                    yield from range(first, at + 1)
            elif _cites(lines[first : at + 1], False):  # what it introduces is not marked
                yield from range(first, len(lines))
                return


def _is_quoted(line: str) -> bool:
    return line.lstrip().startswith(">")


def _introduces(line: str) -> bool:
    return line.rstrip().endswith((":", "："))


def _is_dated(line: str) -> bool:
    return bool(_ON.match(line) or (_YEAR.search(line) and _TIME.search(line)))


def _cites(lines: list[str], before_quote: bool) -> bool:
    """Return True given two signs of "On 3 May, Ann <ann@…> wrote:". A quote after it is one."""
    line = " ".join(lines)
    wrote = bool(_WROTE.search(line))
    sender = (_ADDRESS if wrote or before_quote else _NAMED_ADDRESS).search(line)
    dated = _is_dated(line) or (before_quote and bool(_YEAR.search(line)))
    return dated + bool(sender) + wrote + before_quote >= 2


def _begins_header(lines: list[str], at: int, subject: str) -> bool:
    """Return True if another mail's header begins at this line, and not at the next."""
    signs = _signs_of_header(lines, at, subject)
    return signs >= _ENOUGH and signs > _signs_of_header(lines, at + 1, subject)


def _signs_of_header(lines: list[str], at: int, subject: str) -> int:
    """Weigh the lines of the form "Label: value" that begin here, as From, Date, To and Subject."""
    found = map(_FIELD.match, lines[at : at + _LONGEST_HEADER])
    fields = [field for field in takewhile(bool, found) if field]
    if len(fields) < 2:
        return 0
    (label, sender), *rest = (field.groups() for field in fields)
    is_from = bool(_FROM.fullmatch(label))
    original = _FIELD.match(subject)  # after its "Fwd:"
    return (
        2 * is_from
        + bool(_ADDRESS.search(sender))
        + bool(_NAMED_ADDRESS.search(sender))
        + (at > 0 and bool(_RULE.fullmatch(lines[at - 1])))
        + (is_from and any(_DATE_OR_SUBJECT.match(label) for label, _ in rest))
        + any(_YEAR.search(value) and _TIME.search(value) for _, value in rest)
        + any(_NAMED_ADDRESS.search(value) for _, value in rest)
        + 2 * any(original and value.strip() == original[2] for _, value in rest)
    )


def _from_html(html: str) -> str:
    from bs4 import BeautifulSoup, UnusualUsageWarning

    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        page = BeautifulSoup(re.sub(r"[ \t\n]+", " ", html), "lxml")
    for element in page.select(_NOT_OWN):
        element.replace_with("\n>\n")
    for element in page.select("br"):
        element.replace_with("\n")
    for element in page.select(_BLOCKS):
        element.insert_before("\n")
        element.append("\n")
    return "\n".join(line.strip() for line in page.get_text().split("\n"))
