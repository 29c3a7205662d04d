"""Probabilities of sentences and their branches from a subword model, word by word.

A word with tokens s after context c has probability P(s | c) · B(c·s) / B(c), where B(x) is the
chance that the token after x does not carry on a word (Pimentel and Meister 2024). Each B is
multiplied into one step and divided out of the next, so the sentence's total is untouched.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
import regex
from tokenizers import Encoding

from ..base.arrays import Floats
from ..base.formula import Equation, Number, Symbol, Term, conditional, product
from ..base.translation import tr
from ..models.language_model import Branch, StepLogProbs, Token, entropy
from ..text.sentences import has_final_mark
from ..text.vocabulary import END
from ..text.words import NUMBER, WORD_TOKEN
from .context import BLANKS, plain
from .runner import Runner
from .subwords import Subwords, shown
from .tree import Node, TokenTree

STEP = regex.compile(rf"(?P<word>{WORD_TOKEN.pattern})|{NUMBER.pattern}|[^\s\p{{L}}\p{{N}}]+")
_TOKEN, _WORD_ENDS, _LINE_ENDS, _SENTENCE_ENDS, _ENTROPY, _RANK = range(6)
_CHARACTER = regex.compile(rf"(?s){BLANKS.pattern}|.")  # as the network reads them
_RANKED_AT_ONCE = 64  # tokens, each of which takes a whole distribution
_CPU_PASS, _GPU_PASS = 256, 2048  # tokens; a longer pass is no faster for each
_OPENING = 4  # lines of the primer, which tell the network that everyday writing follows


@dataclass(frozen=True)
class _Stretch:
    """Tokens that fit one window, and where to put what is predicted along them."""

    tokens: list[int]
    out: Floats  # (positions, 4 or 6), for the last positions of the stretch


class Scorer:
    """The exact scorer of whole sentences, many to a pass."""

    def __init__(self, runner: Runner, subwords: Subwords, window: int) -> None:
        self._runner, self._subwords, self._window = runner, subwords, window
        classes = [subwords.ends_word, subwords.ends_line, subwords.ends_sentence]
        self._classes = np.stack(classes, 1).astype(np.float32)

    def trace(self, sentences: Sequence[str], before: str) -> StepLogProbs:
        steps = [
            self._steps(text, encoding.ids, encoding.offsets, table)
            for text, encoding, table in self._read(sentences, before, ranked=False)
        ]
        log_probs = np.concatenate([np.empty(0), *steps])
        lengths = np.array([len(sentence) for sentence in steps], int)
        return StepLogProbs(
            log_probs, np.zeros_like(log_probs), np.zeros(len(log_probs), bool), lengths
        )

    def subword_trace(
        self, sentences: Sequence[str], before: str, ranked: bool
    ) -> list[list[Token]]:
        """List each sentence's tokens as the network gives them, with no word boundaries."""
        traced = []
        read = self._read(sentences, before, ranked)
        for sentence, (text, encoding, table) in zip(sentences, read, strict=True):
            # Where each character of the text that was read lies in the sentence.
            first, last = len(sentence) - len(sentence.lstrip()), len(sentence.rstrip())
            places = [match.start() for match in _CHARACTER.finditer(sentence[:last], first)]
            places = [first] * (len(text) - len(places)) + places + [last]
            tokens = []
            rows = table.tolist()
            for token, (start, end), row in zip(encoding.ids, encoding.offsets, rows, strict=False):
                piece = shown(self._subwords.pieces[token]) or "\ufffd"
                choice = (row[_ENTROPY], round(row[_RANK])) if ranked else (None, None)
                tokens.append(Token(piece, places[start], places[end], row[_TOKEN], False, *choice))
            spread = rows[-1][_ENTROPY] if ranked else None
            stop = Token("", len(sentence), len(sentence), _stop(text, table), entropy=spread)
            traced.append([*tokens, stop] if sentence.strip() else [stop])
        return traced

    def _read(
        self, sentences: Sequence[str], before: str, ranked: bool
    ) -> list[tuple[str, Encoding, Floats]]:
        """Run the network. Return each text as it was read, its tokens, and their table."""
        gap = " " if before and not before.endswith("\n") else ""
        given = self._subwords.encode(before)[-(self._window // 4) :]
        texts = [gap + BLANKS.sub(" ", plain(sentence.strip())) for sentence in sentences]
        encodings = self._subwords.encode_all(texts)
        # One row before each token and one after the last: ln P of the token, then of each class.
        width = _RANK + 1 if ranked else _ENTROPY
        tables = [np.zeros((len(encoding) + 1, width)) for encoding in encodings]
        stretches = [
            stretch
            for encoding, table in zip(encodings, tables, strict=True)
            for stretch in self._stretches(given, encoding.ids, table)
        ]
        self._fill(stretches)
        return list(zip(texts, encodings, tables, strict=True))

    def _stretches(self, given: list[int], tokens: list[int], table: Floats) -> Iterator[_Stretch]:
        """Cut a sentence longer than the window into stretches that overlap by a quarter."""
        targets = [*given, *tokens, 0]  # the sentence's end has no token of its own
        done = len(given)
        while done < len(targets):
            first = max(0, done - self._window // 4)
            last = min(first + self._window, len(targets))
            yield _Stretch(targets[first:last], table[done - len(given) : last - len(given)])
            done = last

    def _fill(self, stretches: list[_Stretch]) -> None:
        """Pack stretches into passes, unpadded, and sorted so that like openings are shared."""
        limit = _CPU_PASS if self._runner.device == "cpu" else _GPU_PASS
        tree = TokenTree(self._runner.exact, self._subwords.start)
        batch: list[tuple[_Stretch, Node]] = []
        for stretch in sorted(stretches, key=lambda stretch: stretch.tokens):
            if batch and len(tree) + len(stretch.tokens) > limit:
                self._run(tree, batch)
                tree, batch = TokenTree(self._runner.exact, self._subwords.start), []
            batch.append((stretch, tree.grow(stretch.tokens[:-1])))
        if batch:
            self._run(tree, batch)

    def _run(self, tree: TokenTree, batch: list[tuple[_Stretch, Node]]) -> None:
        row_of: dict[Node, int] = {}
        rows, targets = [], []
        for stretch, tip in batch:
            nodes = list(tip.path())[: len(stretch.out)][::-1]
            rows += [row_of.setdefault(node, len(row_of)) for node in nodes]
            targets += stretch.tokens[-len(nodes) :]
        found = tree.score(list(row_of), np.array(rows), np.array(targets), self._classes)
        if batch[0][0].out.shape[1] > _ENTROPY:
            found = np.hstack([found, _choices(tree, list(row_of), rows, targets)])
        for stretch, _ in batch:
            stretch.out[:], found = found[: len(stretch.out)], found[len(stretch.out) :]

    def _steps(
        self, text: str, tokens: list[int], offsets: list[tuple[int, int]], table: Floats
    ) -> Floats:
        matches = list(STEP.finditer(text))
        # A token belongs to the step in which it ends; a space, to the step that follows.
        step_of = np.searchsorted([match.end() for match in matches], [end for _, end in offsets])
        steps = np.zeros(len(matches) + 1)
        np.add.at(steps, step_of.astype(int), table[:-1, _TOKEN])
        steps[-1] += _stop(text, table)
        afters = np.searchsorted(step_of, np.arange(len(matches)), side="right")
        for step, (match, after) in enumerate(zip(matches, afters, strict=True)):
            if match["word"] and (after == len(tokens) or self._subwords.ends_word[tokens[after]]):
                steps[step] += table[after, _WORD_ENDS]
                steps[step + 1] -= table[after, _WORD_ENDS]
        return steps


def _stop(text: str, table: Floats) -> float:
    return float(table[-1, _LINE_ENDS if has_final_mark(text) else _SENTENCE_ENDS])


def _choices(tree: TokenTree, nodes: list[Node], rows: list[int], targets: list[int]) -> Floats:
    """Find the entropy after the node that each row names, and the rank of its target there."""
    found = np.zeros((len(rows), 2))
    named = np.array(rows)
    for first in range(0, len(nodes), _RANKED_AT_ONCE):
        some = nodes[first : first + _RANKED_AT_ONCE]
        for row, (node, chances) in enumerate(zip(some, tree.predict(some), strict=True), first):
            spread, node.prediction = entropy(chances), None
            for at in np.flatnonzero(named == row):
                found[at] = spread, 1 + np.count_nonzero(chances > chances[targets[at]])
    return found


def derive_step(
    tree: TokenTree, subwords: Subwords, opening: str, sentence: str, position: int
) -> list[Equation]:
    """Write one step of a sentence's score as a formula with its numbers."""
    text = (" " if opening else "") + plain(sentence.strip())
    matches = list(STEP.finditer(text))
    before, step = matches[:position], matches[position : position + 1]
    (encoding,) = subwords.encode_all([text])
    first, last = (
        sum(end <= found[-1].end() for _, end in encoding.offsets) if found else 0
        for found in (before, before + step)
    )
    tokens = encoding.ids[first : last if step else None]
    nodes = [tree.grow([*subwords.encode(opening), *encoding.ids[:first]])]
    for token in tokens:
        nodes.append(tree.grow([token], nodes[-1]))
    tree.prune(nodes[-1])
    predictions = tree.predict(nodes)

    def ends_word(at: int) -> bool:
        return at == len(encoding.ids) or bool(subwords.ends_word[encoding.ids[at]])

    names: list[Term] = [Symbol("P", of=shown(subwords.pieces[token])) for token in tokens]
    chances = [float(row[token]) for row, token in zip(predictions, tokens, strict=False)]
    if not step:
        stops = subwords.ends_line if has_final_mark(text) else subwords.ends_sentence
        names.append(Symbol("P", of=END))
        chances.append(float(predictions[-1][stops].sum()))
    bounds = [float(row[subwords.ends_word].sum()) for row in (predictions[0], predictions[-1])]
    notes = []
    if step and step[0]["word"] and ends_word(last):
        names.append(Symbol("B", of=step[0][0]))
        chances.append(bounds[1])
        notes.append(Equation(names[-1], Number(bounds[1]), note=tr("that the word ends here")))
    symbols, numbers = product(names), product(chances)
    if before and before[-1]["word"] and ends_word(first):
        earlier = Symbol("B", of=before[-1][0])
        symbols, numbers = symbols / earlier, numbers / bounds[0]
        note = tr("that the last word had ended, which is known")
        notes.append(Equation(earlier, Number(bounds[0]), note=note))
    name = Symbol("P", of=conditional(step[0][0] if step else END, [each[0] for each in before]))
    note = tr("each subword’s P is from the network’s softmax")
    return [Equation(name, symbols, numbers, note=note), *notes]


class BranchScorer:
    """A `TextScorer` on the back end for typing: every branch is a path in one token tree."""

    def __init__(
        self, runner: Runner, subwords: Subwords, primer: str, text: str, pass_size: int
    ) -> None:
        self._subwords = subwords
        self._text = plain(text)
        self._pass_size = pass_size  # tokens
        self._opening = subwords.encode("".join(primer.splitlines(keepends=True)[:_OPENING]))
        self._tree = TokenTree(runner.typing(None), subwords.start, self._opening)
        self._no_classes = np.zeros((len(subwords.pieces), 0), np.float32)
        self._known: dict[Node, float] = {}  # ln P of its token, after its parent

    def log_probs(
        self, branches: Sequence[Branch], first_token: bool = False
    ) -> Generator[None, None, Floats]:
        forks = {at: self._fork(at) for at in sorted({branch.at for branch in branches})}
        paths = []
        for at, words in branches:
            tokens = self._subwords.spell_one(plain(words), spaced=self._text[:at].endswith(" "))
            tokens = tokens[:1] if first_token else tokens
            paths.append(list(islice(self._tree.grow(tokens, forks[at]).path(), len(tokens)))[::-1])
        yield from self._read([node for path in paths for node in path])
        return np.array([sum(map(self._known.__getitem__, path)) for path in paths])

    def _fork(self, at: int) -> Node:
        before = self._subwords.encode(self._text[:at].rstrip(" "))
        return self._tree.grow([*self._opening, *before])

    def _read(self, nodes: Sequence[Node]) -> Generator[None, None, None]:
        """Score the nodes. Each parent goes through the network once, for all of its children."""
        children: dict[Node, list[Node]] = {}
        for node in dict.fromkeys(nodes):
            if node.parent and node not in self._known:
                for earlier in node.parent.pending():
                    if earlier.position >= len(self._opening):
                        children.setdefault(earlier, [])
                children.setdefault(node.parent, []).append(node)
        parents = list(children)
        for first, last in pairwise([*range(0, len(parents), self._pass_size), len(parents)]):
            wanted = [parent for parent in parents[first:last] if children[parent]]
            if wanted:
                self._score(wanted, children)
            else:
                self._tree.compute(parents[first:last])
            yield

    def _score(self, wanted: list[Node], children: dict[Node, list[Node]]) -> None:
        edges = [(row, child) for row, parent in enumerate(wanted) for child in children[parent]]
        rows = np.array([row for row, _ in edges])
        targets = np.array([child.token for _, child in edges])
        found = self._tree.score(wanted, rows, targets, self._no_classes)[:, 0].tolist()
        self._known.update(zip((child for _, child in edges), found, strict=True))
