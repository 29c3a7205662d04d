"""A transformer's attention over one sentence, worked out now or recorded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ..base.arrays import Floats
from ..base.formula import Call, Derivation, Equation, Number, Root, Summation, Symbol, total
from ..base.translation import tr
from ..library import registry
from ..library.registry import ModelEntry
from ..text.vocabulary import BEGIN
from ..transformer.attention import attention_weights, query_key_products
from ..transformer.checkpoint import Checkpoint
from ..transformer.context import plain
from ..transformer.llama import LlamaConfig, LlamaWeights
from ..transformer.subwords import Subwords, shown
from .texts import FOLDER

RECORDING = FOLDER / "attention.npz"
SENTENCE = "The keys that I left on the kitchen table are"
_SUBJECT = 2  # the place of "keys", after <s>
MOST_TOKENS = 20  # as many as can be read across the smallest window


@dataclass(frozen=True)
class Attention:
    model: str
    tokens: Sequence[str]
    products: Floats  # q · k: (layers, heads, queries, keys)
    head_size: int
    is_recorded: bool = False

    @cached_property
    def weights(self) -> Floats:
        return attention_weights(self.products, self.head_size)

    @property
    def agreeing_head(self) -> tuple[int, int]:
        """The layer and head in which the verb of SENTENCE attends most to its subject."""
        shares = self.weights[:, :, -1, min(_SUBJECT, len(self.tokens) - 1)]
        return divmod(int(shares.argmax()), len(shares[0]))

    def derive(self, layer: int, head: int, query: int, key: int) -> Derivation:
        """Derive one attention weight. Huge scores are shifted down, which changes no share."""
        products = self.products[layer, head, query, : query + 1].astype(np.float64)
        scores = products / self.head_size**0.5
        if abs(scores.max()) > 500:
            scores -= scores.max()
        asking, asked = self.tokens[query], self.tokens[key]
        score, every = Symbol("s", asked), Summation("j", Call("exp", Symbol("s", "j")))
        exponentials = [Call("exp", Number(each)) for each in scores]
        return Derivation(
            tr("How much “{query}” attends to “{key}”", query=asking, key=asked),
            [
                Equation(
                    Symbol("a", of=f"{asking} → {asked}"),
                    Call("exp", score) / every,
                    exponentials[key] / total(exponentials, most=3),
                ),
                Equation(
                    score,
                    Symbol("q", asking) @ Symbol("k", asked) / Root(Symbol("d")),
                    Number(products[key]) / Root(Number(self.head_size)),
                    note=tr("its query · the other’s key, each of d numbers"),
                ),
            ],
        )

    def save(self, path: Path) -> None:
        products = np.tril(self.products)
        np.savez_compressed(
            path, model=self.model, tokens=self.tokens, products=products, size=self.head_size
        )


@dataclass(frozen=True)
class Transformer:
    title: str
    checkpoint: Checkpoint
    config: LlamaConfig

    @cached_property
    def subwords(self) -> Subwords:
        return Subwords(self.checkpoint)

    def split(self, sentence: str) -> list[tuple[str, int]]:
        """Split a sentence into subwords, each with its number in the vocabulary."""
        tokens = self.subwords.encode(plain(" ".join(sentence.split())))
        return [(shown(self.subwords.pieces[token]), token) for token in tokens]

    def attend(self, sentence: str) -> Iterator[Attention | None]:
        """Run the network over a sentence. Yield None after each layer, then the attention."""
        split = [(BEGIN, self.subwords.start), *self.split(sentence)][:MOST_TOKENS]
        pieces, tokens = zip(*split, strict=True)
        layers = []
        for products in query_key_products(self.config, LlamaWeights.of(self.checkpoint), tokens):
            layers.append(products)
            yield None
        names = [_as_word(piece) if at > 1 else piece for at, piece in enumerate(pieces)]
        yield Attention(self.title, names, np.array(layers), self.config.head_size)


def _as_word(piece: str) -> str:
    """Label a subword: drop its leading space, or add a hyphen if it continues a word."""
    return f"-{piece}" if piece[:1].isalpha() else piece.removeprefix(shown(" ")) or piece


def transformer_on_disk(in_use: ModelEntry) -> Transformer | None:
    """Find a downloaded model of the Llama family, preferring the one in use."""
    for entry in in_use.partner or in_use, *registry.entries():
        if entry.kind == "pretrained" and not entry.needs_download:
            checkpoint = Checkpoint.open(entry.path, entry.name)
            if config := LlamaConfig.of(checkpoint.config):
                return Transformer(entry.title, checkpoint, config)
    return None


def recorded() -> Attention:
    """Load the bundled recording of SmolLM2's attention over SENTENCE."""
    with np.load(RECORDING) as held:
        tokens = held["tokens"].tolist()
        return Attention(str(held["model"]), tokens, held["products"], int(held["size"]), True)
