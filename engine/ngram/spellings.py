"""Restoring what wordfreq folds: capitals, ß, elisions, Persian's joiner, Serbian's Cyrillic."""

import lzma
from collections import defaultdict
from collections.abc import Mapping

import regex

from ... import resources
from ..text.elision import elided_forms
from ..text.languages import rules_of
from ..text.rules import Language
from .frequencies import NO_WORD

FOLDER = resources.FOLDER / "spellings"

_ELIDED_FORMS = 30_000
_LEFT_ALONE = 0.2  # the least share of a word's uses that follow no elision
_ZWNJ = "\u200c"
_LATIN = "dž lj nj a b c č ć d đ e f g h i j k l m n o p r s š t u v z ž".split()
_CYRILLIC = dict(zip(_LATIN, "џљњабцчћдђефгхијклмнопрсштувзж", strict=True))
# Where a prefix ends between them, d and ž are two letters, and so are n and j.
_TWO_LETTERS = "(?<=^(?:na|o|po|pre))d(?=živ|žanr|žal)", "(?<=^(?:i|ko|va|ta))n(?=je[kz]|ju[gn])"
_SERBIAN_LETTER = regex.compile("|".join([*_TWO_LETTERS, *_LATIN]))
_SERBIAN = frozenset("".join(_LATIN))


def restored(code: str, folded: Mapping[str, float]) -> dict[str, float]:
    """Return the frequency of each spelling that the folded words stand for."""
    known = _spellings(code)
    written = {word: frequency for word, frequency in folded.items() if word not in known}
    for word in known.keys() & folded.keys():
        for spelling, share in known[word].items():
            written[spelling] = share * folded[word]
    _join_elisions(written, folded, rules_of(code))
    return _with_joiners(written) if code == "fa" else written


def in_cyrillic(latin: Mapping[str, float]) -> dict[str, float]:
    """Transliterate Serbian words, whose two alphabets agree letter for letter.

    >>> list(in_cyrillic({"ljubav": 1, "injekcija": 1, "web": 1}))
    ['љубав', 'инјекција']
    """
    return {
        _SERBIAN_LETTER.sub(lambda letter: _CYRILLIC[letter[0]], word): frequency
        for word, frequency in latin.items()
        if _SERBIAN.issuperset(word)
    }


def _spellings(code: str) -> dict[str, dict[str, float]]:
    """Load the share of each spelling, for each folded word that is written otherwise."""
    path, lower = FOLDER / f"{code}.txt.xz", rules_of(code).lower
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for line in lzma.decompress(path.read_bytes()).decode().split("\n") if path.exists() else ():
        word, _, share = line.partition(" ")
        found[lower(word).replace("ß", "ss")][word] = float(share or 1)
    for shares in found.values():
        if len(shares) > 1:
            _favour_standard(shares)
    return found


def _favour_standard(shares: dict[str, float]) -> None:
    """Cube the shares, to favour Straße and dass over the Swiss Strasse and the old daß.

    Those are left to whoever types them, and both of Maße and Masse stay.
    """
    totals: defaultdict[str, float] = defaultdict(float)
    for word, share in shares.items():
        totals[word.lower()] += share
    whole = sum(total**3 for total in totals.values())
    for word in shares:
        shares[word] *= totals[word.lower()] ** 2 / whole


def _join_elisions(
    written: dict[str, float], folded: Mapping[str, float], language: Language
) -> None:
    """Add elided forms such as l'homme, with the uses that wordfreq gives their two parts."""
    forms = elided_forms(folded, language, _ELIDED_FORMS)
    names = {word.lower(): word for word in written if not word.islower()} if forms else {}
    for form, frequency in forms.items():
        head, tail = language.split_elision(form)
        word = names.get(tail, tail)
        if frequency and word in written:
            written[head + word] = written.get(head + word, 0) + frequency
            written[word] = max(written[word] - frequency, _LEFT_ALONE * folded[tail])
    for head in language.elided.keys() & written.keys():
        written[head] /= NO_WORD


def _with_joiners(written: dict[str, float]) -> dict[str, float]:
    """Move most uses of a Persian word typed without its joiner to the spelling that has one.

    What follows the prefix می is a verb if it follows the negative نمی too.
    """
    joined = {word.replace(_ZWNJ, ""): word for word in written if _ZWNJ in word}
    for word in written:
        stem = word.removeprefix("نمی").lstrip(_ZWNJ)
        if word.startswith("نمی") and len(stem) > 2:
            joined |= {prefix + stem: prefix + _ZWNJ + stem for prefix in ("می", "نمی")}
    for solid, word in joined.items():
        # Far the commoner without a joiner, it is another word, as میدان is beside می‌دان.
        if solid in written and (word in written) <= (written[solid] < 20 * written.get(word, 0)):
            written[word] = written.get(word, 0) + 0.8 * written[solid]
            written[solid] *= 0.2
    return written
