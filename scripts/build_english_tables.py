"""Build the tables beside the bundled model, which engine/text/english.py reads.

apt install scowl && pip install -e '.[build]' && python scripts/build_english_tables.py
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import distribution
from pathlib import Path

import lemminflect
from english_words import DICTIONARY
from wordfreq import word_frequency

from foreword.engine.ngram.english import english
from foreword.engine.text.english import FOLDER, regular_spellings

SCOWL = Path("/usr/share/dict/scowl")
CREDITS = """\
scripts/build_english_tables.py makes two tables. british.txt is from SCOWL, whose notice is in
NOTICE.txt. irregular.txt is from LemmInflect:
"""

# From British spelling to American. A rule counts only where SCOWL has both words so.
RESPELLINGS = """
    our:or is(?=[eia]):iz ys(?=[ei]):yz re(?=s?$|[pgf]):er red$:ered ring$:ering ence:ense ll:l
    l(?=$|s$|ment|ful):ll ae:e oe:e ogue(?=s?$):og ogu(?=ed|ing):og oul:ol sc:sk ph:f ey:ay
    ellery:elry ough:ow is(?=ed|ing):ic sy$:zy inium:inum pp:p py:pa ous:us aero:air efa:ifa
    ou:u que:ck eable:able
"""
NOT_TWINS = "caesar manilla manilla's louvre"
NO_PLURAL = """
    advice aircraft bison cattle deer equipment furniture homework information luggage moose
    offspring salmon series sheep spacecraft species swine trout
"""
MORE_FORMS = {
    ("person", "s"): ["people", "persons"],
    ("be", "ed"): ["was", "were", "been"],
    ("bear", "ed"): ["bore", "borne"],
    ("cactus", "s"): ["cacti"],
    ("get", "ed"): ["got", "gotten"],
    # LemmInflect's are not what anyone would want.
    **{(word, "ed"): [] for word in "bide can folksy gown may pent sullen sunken".split()},
    **{(word, "s"): [] for word in "aqua chilli distil fulfil instill jell pus taxis".split()},
}
TAGS = {"s": ("NNS", "VBZ"), "ed": ("VBD", "VBN"), "er": ("JJR",), "est": ("JJS",)}

Row = Sequence[str]
vocabulary = english().vocabulary


def scowl_words(*lists: str) -> set[str]:
    paths = (path for name in lists for path in SCOWL.glob(f"{name}-words.*"))
    texts = (path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= DICTIONARY)
    return {word for text in texts for word in text.split() if word.islower()}


def british() -> Iterator[Row]:
    """A word that is right in Britain too has no twin: practice, program, check, judgment."""
    everywhere = scowl_words("english")
    american = scowl_words("american") - scowl_words("british", "british_variant_1") - everywhere
    also_american = scowl_words("variant_1", "variant_2")
    rules = [rule.split(":") for rule in RESPELLINGS.split()]

    def respelt(word: str) -> set[str]:
        return {
            word[: found.start()] + plain + word[found.end() :]
            for pattern, plain in rules
            for found in re.finditer(pattern, word)
        }

    taken = set()
    for word in sorted(scowl_words("british") - scowl_words("american") - everywhere):
        once = respelt(word)
        found = once & american or set().union(*map(respelt, once)) & american
        twin = min(found - taken, default="")
        if twin in vocabulary.ids and word not in NOT_TWINS.split():
            taken.add(twin)
            yield (twin, word, "also American") if word in also_american else (twin, word)


def irregular() -> Iterator[Row]:
    for word in sorted(scowl_words("english", "american", "british") & vocabulary.ids.keys()):
        found = lemminflect.getAllInflections(word) if len(word) > 1 else {}
        for ending, tags in TAGS.items():
            forms = [found[tag][0] for tag in tags if tag in found]
            if ending != "ed":  # LemmInflect gives thousands of mass nouns as their own plurals
                forms = [form for form in forms if form != word]
            if ending == "s":
                forms.sort(key=lambda form: -word_frequency(form, "en"))
            if ending == "s" and word in NO_PLURAL.split():
                forms = [word]
            forms = MORE_FORMS.get((word, ending), forms)
            listed = [form for form in dict.fromkeys(forms) if form in vocabulary.ids]
            if set(listed) - set(regular_spellings(word, ending)):
                yield word, ending, *listed


def write(name: str, rows: Iterable[Row]) -> None:
    (FOLDER / name).write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")


if __name__ == "__main__":
    licence = distribution("lemminflect").read_text("LICENSE")
    (FOLDER / "NOTICE-tables.txt").write_text(f"{CREDITS}\n{licence}", "utf-8")
    for table in british, irregular:
        write(f"{table.__name__}.txt", table())
