"""From text to clauses of phonemes, each word said as its neighbours require."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import lexicon
from .lexicon import PRIMARY, SECONDARY, VOWELS, Use, with_one_stress
from .respelling import SYLLABLE_BREAK
from .spoken_form import PAUSES, SpokenToken, tokens

# A clause is synthesised whole before its first sound, so a long sentence is cut at a comma.
_ENOUGH_WORDS, _MOST_WORDS = 8, 30
_LONGEST_WORD = 40  # letters; what is longer is a key that was held down

_BEFORE_VERB = frozenset(
    """to i you we they he she it who please can could will would shall should may might must do
    does did don't doesn't didn't can't cannot won't couldn't wouldn't shouldn't let's i'll you'll
    we'll they'll he'll she'll i'd we'd me us never always just often still also""".split()
)
_BEFORE_NOUN = frozenset(
    """a an the this that these those my your his her its our their no any some of in on for with
    by from at new good bad much many more what which very so too go goes going went""".split()
)
_BEFORE_PARTICIPLE = frozenset(
    """have has had haven't hasn't hadn't i've you've we've they've is are was were be been being
    isn't wasn't it's that's already ever well""".split()
)
_BEFORE_OBJECT = frozenset("a an the my your his her our their it me them this that up".split())
_ADVERBS = frozenset("not just never really only all".split())
_SYLLABLE_KEY = dict(
    pair.split(":")
    for pair in """
    eye:aɪ igh:aɪ air:eə eer:iə ear:iə oor:ʊə tch:tʃ ah:ɑː ar:ɑː aw:ɔː au:ɔː or:ɔː ay:eɪ ai:eɪ
    ey:eɪ ee:iː ea:iː eh:ɛ ih:ɪ oh:əʊ oa:əʊ oo:uː ew:juː ow:aʊ ou:aʊ oy:ɔɪ oi:ɔɪ uh:ʌ uu:ʊ er:ɜː
    ir:ɜː ur:ɜː ch:tʃ sh:ʃ zh:ʒ th:θ dh:ð ng:ŋ kh:k ck:k ph:f wh:w qu:kw a:a e:ɛ i:ɪ o:ɒ u:ʌ c:k
    g:ɡ j:dʒ q:k r:ɹ x:ks y:j
    """.split()
)
_SYLLABLE_PART = re.compile("|".join([*_SYLLABLE_KEY, "[a-z]"]))


@dataclass(frozen=True)
class SpokenWord:
    phonemes: str  # with the mark of any pause after it
    start: int  # in the written text


def clauses(text: str) -> Iterator[list[SpokenWord]]:
    """
    >>> [" ".join(word.phonemes for word in clause) for clause in clauses("Hi. I read the end")]
    ['hˈaɪ.', 'aɪ ɹˈiːd ðɪ ˈɛnd.']
    """
    is_shouted = text.isupper() and len(text.split()) > 1
    held: list[SpokenToken] = []
    for token in tokens(text):
        is_pause = token.text in PAUSES
        if not is_pause:
            word = token.text[:_LONGEST_WORD]
            is_plain = is_shouted and lexicon.is_listed(word)
            held.append(SpokenToken(word.lower() if is_plain else word, token.start))
        elif held and held[-1].text not in PAUSES:
            held.append(token)
        elif held and token.text in ".!?":
            held[-1] = token
        if held and (token.text in ".!?" or (is_pause and len(held) > _ENOUGH_WORDS)):
            yield _said(held)
            held = []
        elif len(held) >= _MOST_WORDS:
            yield _said([*held, SpokenToken(",", token.start)])
            held = []
    if held:
        yield _said(held if held[-1].text in PAUSES else [*held, SpokenToken(".", len(text))])


def _said(clause: Sequence[SpokenToken]) -> list[SpokenWord]:
    """The clause ends with a pause. It is gone through backwards, as a word depends on the next."""
    texts = [token.text.lower() for token in clause]
    words: list[SpokenWord] = []
    for at in reversed(range(len(clause) - 1)):
        if texts[at] in PAUSES:
            continue
        written, after = clause[at].text, texts[at + 1]
        if SYLLABLE_BREAK in written:
            sounds = _by_syllables(written)
        elif written == "A" and at and texts[at - 1] not in PAUSES:
            sounds = lexicon.spelt(written)
        else:
            sounds = lexicon.phonemes(written, _use(texts[:at], texts[at], after))
        if after in PAUSES:
            is_alone = not at or texts[at - 1] in PAUSES
            sounds = (with_one_stress(sounds) if is_alone else sounds) + after
        else:
            sounds = _linked(texts[at], sounds, after, words[-1].phonemes)
        words.append(SpokenWord(sounds, clause[at].start))
    return words[::-1]


def _use(before: Sequence[str], word: str, after: str) -> Use:
    """A guess from the words on each side, which is all that most heteronyms need."""
    last = before[-1] if before else "."
    auxiliary = next((each for each in reversed(before) if each not in _ADVERBS), ".")
    is_perfect_question = len(before) > 1 and before[-2] in ("have", "has", "had")
    if word in ("read", "wound"):
        if auxiliary in _BEFORE_PARTICIPLE or is_perfect_question:
            return "past"
        if last in ("he", "she") and {"did", "does", "can", "will"}.isdisjoint(before[-2:]):
            return "past"
    if last in _BEFORE_NOUN or (word == "live" and last in _BEFORE_PARTICIPLE):
        return "last" if after in PAUSES and not lexicon.has_use(word, "noun") else "noun"
    is_command = last in PAUSES or last in ("and", "then")
    is_verb = last in _BEFORE_VERB or (is_command and after in _BEFORE_OBJECT)
    if is_verb and lexicon.has_use(word, "verb"):
        return "verb"
    return "last" if after in PAUSES else ""


def _linked(word: str, sounds: str, after: str, next_sounds: str) -> str:
    if word == "used" and after == "to":
        return "jˈuːst"
    if not next_sounds.lstrip(PRIMARY + SECONDARY).startswith(tuple(VOWELS)):
        return sounds
    if word in ("the", "to"):
        return "ðɪ" if word == "the" else "tʊ"
    has_silent_r = word.endswith(("r", "re")) and sounds.endswith(("ə", "ː"))
    return f"{sounds}ɹ" if has_silent_r else sounds


def _by_syllables(written: str) -> str:
    """
    >>> _by_syllables("shi‧VAWN"), _by_syllables("KEE‧va")
    ('ʃɪvˈɔːn', 'kˈiːvə')
    """
    name, _, clitic = written.partition("'")
    syllables = name.split(SYLLABLE_BREAK)
    stressed = next((at for at, each in enumerate(syllables) if each.isupper()), 0)
    sounds = "".join(_syllable(each.lower(), at == stressed) for at, each in enumerate(syllables))
    return lexicon.with_s(sounds) if clitic else sounds


def _syllable(letters: str, is_stressed: bool) -> str:
    if re.search("[aeiou][^aeiouy]+e$", letters):  # "rose" is English spelling, not the key's
        sounds = re.sub(f"[{PRIMARY}{SECONDARY}]", "", lexicon.phonemes(letters))
    else:
        letters = re.sub("(?<=[^aeiou])ye?(?![aeiou])", "eye" if is_stressed else "ee", letters)
        parts = _SYLLABLE_PART.findall(re.sub(r"([^aeiou])\1", r"\1", letters))
        sounds = "".join(_SYLLABLE_KEY.get(part, part) for part in parts)
    if is_stressed:
        return with_one_stress(sounds)
    return re.sub("ʌ|ɜː|a$", "ə", sounds)
