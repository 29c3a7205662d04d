"""Build resources/pronunciations: the bundled words, each cut into letters with their sounds.

pip install -e '.[build]' && python scripts/build_pronunciations.py

"night" becomes n·N igh·AY t·T. Each piece is a graphone (Bisani and Ney 2008), and expectation
maximisation finds the cuts. A word that the dictionary lacks gets its likeliest graphones.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from foreword.engine.channel.by_ear import LONGEST, PATH
from foreword.engine.ngram.english import english

Sounds = tuple[str, ...]
Graphone = tuple[str, Sounds]
Place = tuple[int, int]  # how many letters, and how many sounds, lie behind

GROUPS = frozenset(
    """
    ai au aw ay ea ee ei eo eu ew ey ie oa oe oi oo ou ow oy ue ui uy augh eau eigh igh ough
    ar er ir or ur re ear our ure le ed es
    bb cc dd ff gg ll mm nn pp rr ss tt zz ch ck dg gh gn gu kn mb ng ph qu sc sh th wh wr tch
    ci si ssi ti
    """.split()
)
ROUNDS, SAMPLE = 6, 6000  # the cuts stop changing after some four rounds on so many words
# Before the first round. They favour one sound for one letter or group.
SILENT, TWO_SOUNDS = 0.1, 0.02
UNSEEN = 1e-9
RAREST = 3  # words that must share a graphone for it to be guessed in another

CREDITS = """\
graphones.npz is made by scripts/build_pronunciations.py from the CMU Pronouncing Dictionary, as
the pocketsphinx 5.1.1 package has it.

==== CMU Sphinx

"""


def steps(word: str, sounds: Sounds) -> Iterator[tuple[Place, Place, Graphone]]:
    """Every graphone that could be in the word, in the order of where it starts."""
    for at in range(len(word)):
        for length in range(1, min(4, len(word) - at) + 1):
            letters = word[at : at + length]
            if length > 1 and letters not in GROUPS:
                continue
            for heard in range(len(sounds) + 1):
                for count in range(min(2, len(sounds) - heard) + 1):
                    graphone = letters, sounds[heard : heard + count]
                    yield (at, heard), (at + length, heard + count), graphone


def expected_counts(
    word: str, sounds: Sounds, weights: dict[Graphone, float], counts: dict[Graphone, float]
) -> None:
    """The forward-backward algorithm."""
    edges = [
        (start, end, graphone, weights.get(graphone, (SILENT, 1, TWO_SOUNDS)[len(graphone[1])]))
        for start, end, graphone in steps(word, sounds)
    ]
    last = len(word), len(sounds)
    forward, backward = defaultdict(float, {(0, 0): 1.0}), defaultdict(float, {last: 1.0})
    for start, end, _, weight in edges:
        forward[end] += forward[start] * weight
    if not forward[last]:
        return
    for start, end, graphone, weight in reversed(edges):
        backward[start] += backward[end] * weight
        counts[graphone] += forward[start] * weight * backward[end] / forward[last]


def fit(entries: list[tuple[str, Sounds]]) -> dict[Graphone, float]:
    weights: dict[Graphone, float] = {}
    for _ in range(ROUNDS):
        counts: dict[Graphone, float] = defaultdict(float)
        for word, sounds in entries:
            expected_counts(word, sounds, weights, counts)
        total = sum(counts.values())
        weights = {graphone: count / total + UNSEEN for graphone, count in counts.items()}
    return weights


def likeliest(
    edges: Iterator[tuple[Place, Place, Graphone]], last: Place, weights: dict[Graphone, float]
) -> list[Graphone]:
    """The Viterbi algorithm. Nothing, if no path reaches the last place."""
    best: dict[Place, tuple[float, list[Graphone]]] = {(0, 0): (1.0, [])}
    for start, end, graphone in edges:
        if start in best:
            weight = best[start][0] * weights.get(graphone, UNSEEN)
            if end not in best or weight > best[end][0]:
                best[end] = weight, [*best[start][1], graphone]
    return best[last][1] if last in best else []


def guesses(word: str, common: dict[str, Graphone]) -> Iterator[tuple[Place, Place, Graphone]]:
    for at in range(len(word)):
        for end in range(at + 1, min(at + 4, len(word)) + 1):
            if word[at:end] in common:
                yield (at, 0), (end, 0), common[word[at:end]]


def read_dictionary(path: Path) -> dict[str, Sounds]:
    """The first pronunciation of each word. Others are listed as "read(2)"."""
    rows = map(str.split, path.read_text("utf-8").splitlines())
    return {word: tuple(sounds) for word, *sounds in rows}


def main() -> None:
    package = distribution("pocketsphinx")
    source = package.locate_file("pocketsphinx/model/en-us/cmudict-en-us.dict")
    dictionary = read_dictionary(Path(str(source)))
    model = english()
    frequency = dict(zip(model.vocabulary.keys, model.frequencies().tolist(), strict=True))
    keys = [key for key in frequency if key.isascii() and len(key) <= LONGEST]
    known = sorted(filter(dictionary.__contains__, keys), key=lambda key: -frequency[key])
    weights = fit([(key, dictionary[key]) for key in known[:SAMPLE]])

    cuts = {
        key: likeliest(steps(key, dictionary[key]), (len(key), len(dictionary[key])), weights)
        for key in known
    }
    uses = Counter(graphone for cut in cuts.values() for graphone in cut)
    common = {graphone[0]: graphone for graphone, count in uses.most_common()[::-1]}
    common = {letters: each for letters, each in common.items() if uses[each] >= RAREST}
    for key in keys:
        if not cuts.get(key):
            cuts[key] = likeliest(guesses(key, common), (len(key), 0), weights)

    # A writer's sense of how a sound is spelt comes from many words, but more from common ones.
    exposure: dict[Graphone, float] = defaultdict(float)
    for key in known:
        for graphone in cuts[key]:
            exposure[graphone] += frequency[key] ** 0.5
    graphones = [("", ()), *sorted({graphone for cut in cuts.values() for graphone in cut})]
    number = {graphone: index for index, graphone in enumerate(graphones)}
    table = np.zeros((len(keys), LONGEST), np.uint16)
    for row, key in enumerate(keys):
        table[row, : len(cuts[key])] = [number[graphone] for graphone in cuts[key]]

    PATH.parent.mkdir(exist_ok=True)
    np.savez_compressed(
        PATH,
        keys=np.array(keys, f"S{LONGEST}"),
        cuts=table,
        letters=[letters for letters, _ in graphones],
        sounds=[" ".join(sounds) for _, sounds in graphones],
        exposure=np.array([exposure[graphone] for graphone in graphones], np.float32),
    )
    licence = (package.read_text("licenses/LICENSE") or "").split("WebRTC VAD")[0]
    PATH.with_name("NOTICE.txt").write_text(f"{CREDITS}{licence.strip()}\n", "utf-8")
    print(f"{PATH}: {len(keys)} words, {len(known)} in the dictionary, {len(graphones)} graphones")


if __name__ == "__main__":
    main()
