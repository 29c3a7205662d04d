"""Expanding one line into many sentences: {this|that}, a ___ to fill, or other word orders."""

import math
import re
from itertools import islice, pairwise, permutations, product

from ..base.arrays import largest
from ..base.errors import ForewordError
from ..base.translation import tr
from ..models.language_model import LanguageModel
from ..text.blocklist import rude_words
from ..text.case import follow_case
from ..text.sentences import at_sentence_start
from .rank import RankOptions, score

MOST_VARIANTS = 1000  # of one line
FILLINGS = 8
_GAP_COST = 10 * FILLINGS  # the variants that a gap counts as
_PROPOSED, _PROPOSED_BY_NGRAMS = 50, 2000  # words tried in a gap: as many as are quick to score
MOST_REORDERINGS = 23
_CHOICE = re.compile(r"\{([^{}|]*(?:\|[^{}|]*)+)\}")
_GAP = re.compile(r"(?<![^\W_])_{3,}(?![^\W_])")


def expand(line: str, model: LanguageModel, terms: RankOptions) -> list[str]:
    pieces = _CHOICE.split(line)
    options = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(pieces)]
    gaps = len(_GAP.findall(line))
    most = MOST_VARIANTS // _GAP_COST if gaps else MOST_VARIANTS
    if math.prod(map(len, options)) > most or gaps > 1:
        raise ForewordError(
            tr(
                "“{line}…” has too many variants. A line may have {most:,}; or one gap "
                "and {with_gap}.",
                line=line[:40],
                most=MOST_VARIANTS,
                with_gap=MOST_VARIANTS // _GAP_COST,
            )
        )
    if len(pieces) == 1 and not gaps:
        return [line]
    variants = dict.fromkeys(" ".join("".join(chosen).split()) for chosen in product(*options))
    return [filled for variant in variants for filled in _filled(variant, model, terms)]


def _filled(line: str, model: LanguageModel, terms: RankOptions) -> list[str]:
    """Fill a gap with the best words: proposed from the left context, ranked by the sentence."""
    gap = _GAP.search(line)
    if not gap:
        return [line]
    left, right = line[: gap.start()], line[gap.end() :]
    vocabulary = model.vocabulary
    history = f"{terms.opening.context} {left}".lstrip()
    weights = model.predict(history, terms.opening.start).words * vocabulary.is_word
    proposed = largest(weights, _PROPOSED_BY_NGRAMS if model.order else _PROPOSED).tolist()
    rude = rude_words(model.language)
    words = (vocabulary.words[word] for word in proposed if vocabulary.keys[word] not in rude)
    capital = terms.opening.start and at_sentence_start(history) and not model.tokenized
    sentences = list(dict.fromkeys(left + follow_case(w, "", capital) + right for w in words))
    return [sentences[best] for best in score(model, sentences, terms).order[:FILLINGS]]


def reorderings(sentence: str) -> list[str]:
    """List other orders of the words: all for a short sentence, else swaps and rotations."""
    body = sentence.rstrip(" .?!")
    words, mark = body.split(), sentence[len(body) :].strip()
    if math.factorial(min(len(words), 9)) <= MOST_REORDERINGS + 1:
        orders = list(map(list, permutations(words)))
    else:
        swaps = islice(enumerate(pairwise(words)), MOST_REORDERINGS - 3)
        orders = [[*words[:i], b, a, *words[i + 2 :]] for i, (a, b) in swaps]
        orders += [words[1:] + words[:1], words[2:] + words[:2], words[::-1]]
    return list(dict.fromkeys(" ".join(order) + mark for order in orders if order != words))
