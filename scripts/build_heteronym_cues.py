"""Build resources/speech/cues.txt.xz, by which speech tells "a record" from "to record".

python scripts/build_heteronym_cues.py

It needs only bundled data: the lexicon, WordNet and the English model's bigrams. The cues are the
terms of a naive Bayes classifier over word classes, in nats:

    =word   ln P(class | the heteronym), from WordNet's counts
    <word   ln P(this word comes before | class) / P(this word)
    >word   the same, for the word after

The words that are nearly always of a class stand for it. "." is a pause.
"""

import lzma
import re

import numpy as np

from foreword.engine.base.arrays import Floats, largest
from foreword.engine.meaning import wordnet as wn
from foreword.engine.meaning.parts_of_speech import SLOT_SHARES, closed_class
from foreword.engine.ngram.english import english
from foreword.engine.speech import lexicon, phonemes

NOUN, NOUN_S, VERB, VERB_S, PAST, MODIFIER = CLASSES = range(len(phonemes.CLASSES))
CLASS_OF = {
    (wn.NOUN, wn.BASE): NOUN,
    (wn.NOUN, wn.WITH_S): NOUN_S,
    (wn.VERB, wn.BASE): VERB,
    (wn.VERB, wn.WITH_S): VERB_S,
    (wn.VERB, wn.PAST): PAST,
    (wn.VERB, wn.PARTICIPLE): PAST,
    (wn.ADJECTIVE, wn.BASE): MODIFIER,
    (wn.ADJECTIVE, wn.COMPARATIVE): MODIFIER,
}
# Round numbers, by judgement.
NEIGHBOURS = 3000  # the commonest words; a rarer one has too few bigrams to be a cue
PURITY = 0.9  # the share of a word's uses that must be of the class that it stands for
MOST_WEIGHT = 1e-4  # no word counts for more than one this frequent, or "be" would be all verbs
USUAL = 2  # the odds in favour of the lexicon's first reading, which is its commonest
UNSEEN = 1e-4  # the prior of a class that the word's form rules out


def counts(word: str) -> Floats:
    """Estimate the word's uses in each class, in WordNet's tagged text; last, in any other."""
    net, found = wn.wordnet(), np.zeros(len(CLASSES) + 1)
    for each in net.readings(word):
        count = (net.counts[each.lemma] + 1) * SLOT_SHARES[each.part][each.slot]
        found[CLASS_OF.get((each.part, each.slot), -1)] += count
    return found


def written(values: Floats) -> str:
    return " ".join(f"{value:.1f}" for value in np.log(values))


def priors() -> dict[str, str]:
    """Give each of the lexicon's heteronyms its distribution over the classes.

    WordNet's counts are few and old, so they are flattened by a square root, and one use is added
    to the noun and the verb.
    """
    entries = lzma.decompress(lexicon.PATH.read_bytes()).decode().splitlines()
    found = {}
    for word, usual, *others in (entry.split("\t") for entry in entries):
        if word.islower() and any(other.startswith(phonemes.CLASSES) for other in others):
            weights = counts(word)[:-1]
            weights[[NOUN_S, VERB_S] if re.search("[^s]s$", word) else [NOUN, VERB]] += 1
            sounds = [lexicon.phonemes(word, use) for use in phonemes.CLASSES]
            weights = weights**0.5 * np.where(np.array(sounds) == usual, USUAL, 1)
            found[f"={word}"] = written(np.maximum(weights / weights.sum(), UNSEEN))
    return found


def neighbours() -> dict[str, str]:
    """Give each common word its lift with each class: P(pair) / (P(first) × P(second))."""
    model = english()
    vocabulary, unigrams = model.vocabulary, model.next_probabilities([])
    members = np.zeros((len(CLASSES), len(unigrams)))  # each word's weight in each class
    for word, key in enumerate(vocabulary.keys):
        uses = counts(key)
        if not closed_class(key):
            members[:, word] = uses[:-1] > PURITY * uses.sum()
    members *= np.minimum(unigrams, MOST_WEIGHT)
    members /= members.sum(1, keepdims=True)

    def lifts_after(word: int) -> Floats:
        return model.next_probabilities([word]) / unigrams

    common = largest(unigrams[: len(vocabulary)] * vocabulary.is_word, NEIGHBOURS).tolist()
    keys = {word: vocabulary.keys[word] for word in common}
    found = {
        f"<{key}": written(members @ lifts_after(word))
        for word, key in (keys | {vocabulary.start: "."}).items()
    }
    keys[vocabulary.stop] = "."
    following = np.zeros((len(CLASSES), len(keys)))
    for word in np.flatnonzero(members.any(0)).tolist():
        following += np.outer(members[:, word], lifts_after(word)[list(keys)])
    return found | {f">{key}": written(following[:, at]) for at, key in enumerate(keys.values())}


if __name__ == "__main__":
    lexicon.write_table(phonemes.CUES_PATH, priors() | neighbours())
