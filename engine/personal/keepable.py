"""Choosing the sentences that may be stored whole: those in which nothing looks like a secret."""

from collections.abc import Callable
from functools import partial

import regex

from ..text.files import with_plain_line_ends
from ..text.prose import sentences_in, unwrapped
from .learnable import EMOJI, PASSPHRASE, chunk_words
from .secrets import BLANK, rarity, without_secrets

# What holds no word to learn and yet is no secret: signs, 5pm, $4.50, 21st, e.g. and Q&A.
_SIGNS = rf"[\p{{P}}\p{{S}}{EMOJI}]*+"
_HARMLESS = regex.compile(
    rf"{_SIGNS}(?:\d[\d.,:/–-]*(?:-\p{{Ll}}{{1,10}}|(?i:[ap]\.?m|st|nd|rd|th|[ckm]?m|k?g|[hksx]))?"
    rf"|\p{{L}}{{1,2}}(?:[.&]\p{{L}}){{1,3}}(?:['’]s)?)?{_SIGNS}"
)
_DATE = regex.compile(
    r"(?<![\d-])(?:\d\d?[./-]\d\d?[./-](?:19|20)?\d\d|(?:19|20)\d\d-\d\d-\d\d)(?![.-]?\d)"
)
_LONG_NUMBER = regex.compile(r"\d{5}|\d(?:[ ()./–-]{0,2}\d){6}")  # an account, a card, a telephone

# An address is a house number, a kind of street and its name, in one of four orders. With each
# goes the rarity that the name must have, which is more where the kind is an everyday word too.
_FUNCTION_WORD = 1.7  # no word of a name is so common
_HOUSE = r"(?<![\w.,:/$£€-])(?P<house>\d{1,4}(?:[a-z]|-\d{1,4})?)(?![\w%]|[.,:/]\d)"
_NAME = r"(?P<name>(?:\p{L}[\p{L}.'’-]{0,30},? ){1,3}?)"
_OF = r"(?:(?:de|del|la|las|los|di|da|do|dos|das|della) ){0,2}"
_STREET = "street|st|road|rd|avenue|ave|lane|boulevard|blvd"
_DRIVE = "drive|dr|way|place|court|close|square|terrace|gardens"
_RUE = "rue|avenue|av|boulevard|bd|impasse|allée|chemin|quai"
_STRASSE = r"straße|strasse|str\.|gasse|allee|straat|laan|gracht|(?<=\p{L}{4})(?:weg|platz|damm)"
_CALLE = r"calle|c/|avenida|avda\.?|paseo|plaza|camino|rua|viale|piazza"
_ADDRESSES = {  # compiled at their first use, which a start does not wait for
    rf"(?i){_HOUSE},? {_NAME}(?:{_STREET})\b": 2.0,
    rf"(?i){_HOUSE},? {_NAME}(?:{_DRIVE})\b": 3.2,
    rf"(?i){_HOUSE},? (?:bis |ter )?(?:{_RUE})\b": 0.0,
    rf"(?i)(?:{_STRASSE}) {_HOUSE}": 0.0,
    rf"(?i)\b(?:{_CALLE}) {_OF}{_NAME}{_HOUSE}": 2.0,
    rf"(?i)\b(?:via|corso) {_OF}{_NAME}{_HOUSE}": 3.6,
}


def messages_in(text: str) -> list[str]:
    """Split a text into lines or unwrapped paragraphs, less the sentences that may hold secrets."""
    lines = unwrapped(without_secrets(with_plain_line_ends(text))).splitlines()
    kept = (without(_without_house_numbers(line.strip()), _may_hold_secret) for line in lines)
    return [message for message in kept if any(map(str.isalnum, message))]


def without(message: str, is_unwanted: Callable[[str], bool]) -> str:
    """Drop the unwanted sentences. A message that has none is returned exactly as it was."""
    sentences = sentences_in(message)
    wanted = [sentence for sentence in sentences if not is_unwanted(sentence)]
    return message if len(wanted) == len(sentences) else " ".join(wanted)


def _may_hold_secret(sentence: str) -> bool:
    chunks = sentence.split()
    if not all(chunk_words(chunk) or _HARMLESS.fullmatch(chunk) for chunk in chunks):
        return True
    if "-" in sentence and PASSPHRASE.search(sentence):
        return True
    if not any(map(str.isdigit, sentence)):
        return False
    undated = _DATE.sub("date", " ".join(chunks))
    return bool(_LONG_NUMBER.search(undated))


def _without_house_numbers(line: str) -> str:
    if any(map(str.isdigit, line)):
        for pattern, least in _ADDRESSES.items():
            line = regex.sub(pattern, partial(_without_house_number, least), line)
    return line


def _without_house_number(least: float, address: regex.Match[str]) -> str:
    name = address.groupdict().get("name", "").split()
    bars = [least, _FUNCTION_WORD, _FUNCTION_WORD]  # from its last word back
    if all(w[0].isupper() or rarity(w) > bar for w, bar in zip(name[::-1], bars, strict=False)):
        return address[0].replace(address["house"], BLANK)
    return address[0]
