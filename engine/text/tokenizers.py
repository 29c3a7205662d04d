"""The tokenizers of word-level models."""

import re
from abc import ABC, abstractmethod
from collections.abc import Container, Iterator, Sequence

import regex

from .case import capitalise
from .runs import Indexed, runs_of
from .sentences import LOOK_BACK, at_sentence_start, current_sentence, has_final_mark
from .words import NUMBER, WORD_TOKEN, Fold, composed, fold

UNKNOWN = ("<unk>", "<UNK>")  # how tokenized text writes the unknown word

_HUGS_NEXT = regex.compile(r"(?r)[(\[{“‘«¿¡$£€#@/—-]")
_HUGS_LAST = regex.compile(r"[.,;:!?…)\]}”’»%/—-]+|n't|'(?:s|re|ve|ll|d|m)")
_PIECE = regex.compile(rf"(?P<word>{WORD_TOKEN.pattern}|{NUMBER.pattern})|\S")
_MARKS = '.,;:!?…"“”‘’()[]—–'
_UPPER_TO_ONE_LOWER = 9  # by eye: such a list may have a few fillers in lower case, such as "sil"


class Tokenizer(ABC):
    """A way to split text. No token spans a space, so runs between spaces can be split alone."""

    name: str  # as stored in a model file
    cased: bool

    @abstractmethod
    def spans(self, sentence: str) -> list[tuple[int, int]]:
        """Find where each token starts and ends."""

    @abstractmethod
    def tokens(self, sentence: str) -> list[str]:
        """Return the text of each span, in the form in which a vocabulary lists it."""

    def indexed(self, sentences: Sequence[str]) -> Indexed:
        """Find the `tokens` of many sentences."""
        return Indexed.of(list(map(self.tokens, sentences)))

    def of_runs(self, runs: Indexed) -> Indexed:
        """Tokenise sentences that have been split at their spaces."""
        return runs.split(self.tokens)

    def with_fold(self, fold: Fold) -> "Tokenizer":
        """Return the tokenizer for a vocabulary that folds its words in this way."""
        return self

    def context(self, history: str) -> list[str]:
        """Return the tokens since the last START."""
        return self.begun(current_sentence(history))

    def begun(self, sentence: str) -> list[str]:
        """Tokenise a sentence that is not finished."""
        return self.tokens(sentence)

    def attach(self, text: str, token: str) -> str:
        """Write one more token, with the spacing and capitals of ordinary prose."""
        if not token.strip(".?!") and text.endswith((".", "?", "!")):
            return text
        word = capitalise(token) if at_sentence_start(text) else token
        if not text or text[-1].isspace() or _HUGS_NEXT.match(text):
            return text + word
        return text + word if _HUGS_LAST.fullmatch(token) else f"{text} {word}"

    def close(self, text: str) -> str:
        """End the text's last sentence, as STOP does."""
        if at_sentence_start(text) or has_final_mark(text):
            return text
        return text.rstrip(" ,;:-–—") + "."


class PlainWords(Tokenizer):
    """Words, numbers and symbols such as emoji. It sees neither capitals nor punctuation."""

    name = "words"
    cased = False
    _token = regex.compile(rf"{WORD_TOKEN.pattern}|{NUMBER.pattern}|\p{{So}}+")
    _anything = regex.compile(r"\S+")

    def __init__(self, fold: Fold = fold) -> None:
        self._fold = fold

    def with_fold(self, fold: Fold) -> Tokenizer:
        return self if fold is self._fold else type(self)(fold)

    def spans(self, sentence: str) -> list[tuple[int, int]]:
        found = list(self._token.finditer(sentence)) or self._anything.finditer(sentence)
        return [match.span() for match in found]

    def tokens(self, sentence: str) -> list[str]:
        # A "sentence" of punctuation alone is priced as unknown words, not as an empty one.
        return self._listed(self._token.findall(sentence) or self._anything.findall(sentence))

    def begun(self, sentence: str) -> list[str]:
        return self._listed(self._token.findall(sentence))

    def _listed(self, tokens: Sequence[str]) -> list[str]:
        return self._fold("\n".join(tokens)).split("\n") if tokens else []


class WordsAndNumbers(PlainWords):
    """Plain words, where a number keeps the sign or the ending that says what kind it is.

    >>> WordsAndNumbers().tokens("It's $4.50, 10% off, on the 3rd at 9am or 5 P.M.")
    ["it's", '$4.50', '10%', 'off', 'on', 'the', '3rd', 'at', '9am', 'or', '5', 'pm']
    """

    name = "words-and-numbers"
    _half_day = r"(?i:[ap]\.?m)\b"
    _token = regex.compile(
        rf"(?<=\d ?){_half_day}|{WORD_TOKEN.pattern}|[$£€]{NUMBER.pattern}"
        rf"|(?:[01]?\d|2[0-3])(?::[0-5]\d)?{_half_day}"
        r"|\d+(?i:st|nd|rd|th)\b|(?:[2-9]|1[89]\d|20\d)0['’]?s\b"
        rf"|{NUMBER.pattern}%?|\p{{So}}+"
    )
    _digit = re.compile(r"\d")

    def tokens(self, sentence: str) -> list[str]:
        if self._digit.search(sentence):
            return super().tokens(sentence)
        return WORDS.with_fold(self._fold).tokens(sentence)  # plain words are quicker to find

    def _listed(self, tokens: Sequence[str]) -> list[str]:
        return [token.replace(".m", "m") for token in super()._listed(tokens)]


class _ByRuns(Tokenizer):
    """A tokenizer to which the rest of a sentence makes no difference in a run between spaces."""

    def indexed(self, sentences: Sequence[str]) -> Indexed:
        lines = "\n".join([*sentences, ""])
        if lines.count("\n") > len(sentences):
            lines = "".join(sentence.replace("\n", " ") + "\n" for sentence in sentences)
        return self.of_runs(runs_of(lines))


class Prose(_ByRuns):
    """Words with their capitals, numbers, and punctuation.

    A straight quotation mark becomes an opening or a closing one, and a hyphen between spaces a
    dash, so that a sample can be spaced as its source was.
    """

    name = "prose"
    cased = True
    _token = regex.compile(
        rf"{WORD_TOKEN.pattern}|{NUMBER.pattern}|[.!?]+|--+|(?=[^\s\x1c-\x1f])\X"
    )
    _opening = r"(?<![^\s(\[{—\"'“‘])"
    _not_plain = re.compile("[\"'’\x1c-\x1f-]")
    # Each keeps the length of the text, so that spans hold for the text as written.
    _plainer = (
        (regex.compile("[\x1c-\x1f]"), " "),  # separators, which are spaces to `str.split`
        (regex.compile(rf'{_opening}"(?=\S)'), "“"),
        (regex.compile(rf"{_opening}'(?=\S)"), "‘"),
        (regex.compile(r'"'), "”"),
        (regex.compile(r"'"), "’"),
        (regex.compile(r"(?<=[\p{L}\p{M}])’(?=\p{L})"), "'"),
        (regex.compile(r"(?<!\S)-(?!\S)"), "–"),
    )

    def spans(self, sentence: str) -> list[tuple[int, int]]:
        return [match.span() for match in self._token.finditer(sentence)]

    def tokens(self, sentence: str) -> list[str]:
        if sentence.isascii() and sentence.isalpha():
            return [sentence]
        for pattern, replacement in self._plainer if self._not_plain.search(sentence) else ():
            sentence = pattern.sub(replacement, sentence)
        return [composed(token) for token in self._token.findall(sentence)]


class Spaces(_ByRuns):
    """Text that is tokenized already: a sentence a line, split at ASCII spaces, nothing changed."""

    name = "spaces"
    cased = True
    _token = re.compile(r"[^\s\x1c-\x1f]+", re.ASCII)

    def spans(self, sentence: str) -> list[tuple[int, int]]:
        return [match.span() for match in self._token.finditer(sentence)]

    def tokens(self, sentence: str) -> list[str]:
        return sentence.split() if sentence.isascii() else self._token.findall(sentence)

    def of_runs(self, runs: Indexed) -> Indexed:
        return runs

    def context(self, history: str) -> list[str]:
        return self.tokens(history[-LOOK_BACK:].rpartition("\n")[2])


def is_upper_case(words: Sequence[str]) -> bool:
    plain = [word for word in words if word.isalpha()]
    upper = sum(map(str.isupper, plain))
    return upper > 0 and upper >= _UPPER_TO_ONE_LOWER * (len(plain) - upper)


class UpperCase(Spaces):
    """A tokenizer of ordinary text for a model in upper case, as recognisers' models often are.

    Text that is in the model's own form stays as it is, so this is stored as `Spaces`.

    >>> UpperCase({"U.S.", "?"}).tokens("Well, it’s the u.s. half-time?")
    ['WELL', "IT'S", 'THE', 'U.S.', 'HALF', 'TIME', '?']
    """

    def __init__(self, listed: Container[str]) -> None:
        self._listed = listed

    def spans(self, sentence: str) -> list[tuple[int, int]]:
        return [(start, end) for _, start, end in self._read(sentence)]

    def tokens(self, sentence: str) -> list[str]:
        return [token for token, _, _ in self._read(sentence)]

    def of_runs(self, runs: Indexed) -> Indexed:
        return runs.split(self.tokens)

    def _read(self, sentence: str) -> Iterator[tuple[str, int, int]]:
        for start, end in super().spans(sentence):
            written = sentence[start:end]
            raised = _raised(written)
            if written in self._listed or written in UNKNOWN:
                yield written, start, end
            elif raised in self._listed or raised.strip(_MARKS) == written:
                yield raised, start, end
            else:
                for piece in _PIECE.finditer(sentence, start, end):
                    if piece["word"] or piece[0] in self._listed:
                        yield _raised(piece[0]), *piece.span()


def _raised(text: str) -> str:
    return composed(text.upper().replace("’", "'"))


WORDS, WORDS_AND_NUMBERS, PROSE, SPACES = PlainWords(), WordsAndNumbers(), Prose(), Spaces()
TOKENIZERS: dict[str, Tokenizer] = {
    each.name: each for each in (WORDS, WORDS_AND_NUMBERS, PROSE, SPACES)
}
