"""A pretrained model's tokenizer, and what its tokens mean for words."""

import json
from collections.abc import Sequence
from functools import partial

import numpy as np
import regex
from tokenizers import Encoding, Tokenizer

from ..base.arrays import Bools
from ..base.errors import ForewordError
from ..base.translation import tr
from . import cache
from .checkpoint import TOKENIZER, Checkpoint

# U+FFFD is how part of a character decodes; that character is most often a letter.
_CARRIES_ON = regex.compile(r"[\p{L}\p{M}\ufffd]|['’]\p{L}")
_ENDS_LINE = regex.compile(r" *[\r\n]")
_ENDS_SENTENCE = regex.compile(r"[.?!]")


def shown(piece: str) -> str:
    """Make a subword's spaces and line breaks visible."""
    return piece.replace(" ", "␣").replace("\n", "↵")


class Subwords:
    def __init__(self, checkpoint: Checkpoint) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(checkpoint.folder / TOKENIZER))
        except Exception as error:  # tokenizers raises nothing narrower
            raise ForewordError(
                tr("{path} is damaged: {error}", path=checkpoint.folder / TOKENIZER, error=error)
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # a typed "<|endoftext|>" is only text

        endings = checkpoint.token_ids("eos_token_id")
        starts = checkpoint.token_ids("bos_token_id") + endings
        if not starts:
            raise ForewordError(
                tr("The model in {folder} names no start or end token.", folder=checkpoint.folder)
            )
        self.start = starts[0]

        size = checkpoint.config.get("vocab_size") or self._tokenizer.get_vocab_size()
        tables = cache.cached(
            checkpoint.cache / "subwords.safetensors", partial(self._tabulate, size, endings)
        )
        self.pieces: list[str] = json.loads(tables["pieces"].tobytes())  # "" for special tokens
        self.is_text: Bools = tables["is_text"]
        self.ends_word: Bools = tables["ends_word"]
        self.ends_line: Bools = tables["ends_line"]
        self.ends_sentence: Bools = tables["ends_sentence"]

    def _tabulate(self, size: int, endings: list[int]) -> cache.Arrays:
        # Decoded after another token, since some tokenizers drop a text's leading space.
        anchor = self.encode("a")
        pairs = self._tokenizer.decode_batch([[*anchor, token] for token in range(size)])
        pieces = [pair[1:] for pair in pairs]

        def where(pattern: regex.Pattern[str]) -> Bools:
            return np.array([pattern.match(piece) is not None for piece in pieces])

        ends_line = where(_ENDS_LINE)
        ends_line[endings] = True
        return {
            "pieces": np.frombuffer(json.dumps(pieces).encode(), np.uint8),
            "is_text": np.array([piece != "" for piece in pieces]),
            "ends_word": ~where(_CARRIES_ON),
            "ends_line": ends_line,
            "ends_sentence": ends_line | where(_ENDS_SENTENCE),
        }

    def encode(self, text: str) -> list[int]:
        ids: list[int] = self.encode_all([text])[0].ids
        return ids

    def encode_all(self, texts: Sequence[str]) -> list[Encoding]:
        valid = [text.encode(errors="replace").decode() for text in texts]  # no lone surrogates
        if len(valid) == 1:  # waking the tokenizer's threads would cost more than it saves
            return [self._tokenizer.encode(valid[0], add_special_tokens=False)]
        encodings: list[Encoding] = self._tokenizer.encode_batch(valid, add_special_tokens=False)
        return encodings

    def spell(self, words: Sequence[str], spaced: bool) -> list[list[int]]:
        """Tokenise each word, after a space or at the start of a line."""
        anchor, gap = ("a", " ") if spaced else ("\n", "")
        skip = len(self.encode(anchor))
        return [found.ids[skip:] for found in self.encode_all([anchor + gap + w for w in words])]

    def spell_one(self, word: str, spaced: bool) -> tuple[int, ...]:
        return tuple(self.spell([word], spaced)[0])

    def decode(self, tokens: Sequence[int]) -> str:
        text: str = self._tokenizer.decode(list(tokens))
        return text
