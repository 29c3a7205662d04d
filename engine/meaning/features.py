"""A sense as a bundle of features, + or −, read off its place in WordNet."""

import re
from dataclasses import dataclass
from itertools import product

from ..base.translation import tr, tr_noop
from .synsets import Sense, Synset, ancestors, links
from .wordnet import ANTONYM, ATTRIBUTE, COMPARATIVE, NONE, NOUN, SIMILAR, VERB, wordnet

_TOPS = 3  # the lexicographer file of the broadest nouns
_RELATIONAL = 1  # that of adjectives such as "dental"
# A noun has a feature if one of these is above it, among the broadest nouns.
_OF_NOUNS = {
    tr_noop("concrete"): {"physical entity"},
    tr_noop("living"): {"living thing"},
    tr_noop("animate"): {"animal", "person"},
    tr_noop("human"): {"person"},
    tr_noop("a plant"): {"plant"},
    tr_noop("made by people"): {"artifact"},
    tr_noop("food or drink"): {"food"},
    tr_noop("a place"): {"location"},
    tr_noop("an event"): {"event"},
    tr_noop("a state"): {"state"},
    tr_noop("a group"): {"group"},
    tr_noop("communication"): {"communication"},
}
_FOODS = 13  # a file of nouns, not all of which are under the broadest "food"
# A verb has a feature if it is in one of these lexicographer files.
_OF_VERBS = {
    tr_noop("motion"): {38},
    tr_noop("contact"): {35},
    tr_noop("change"): {30},
    tr_noop("creation"): {36},
    tr_noop("communication"): {32},
    tr_noop("of the mind or senses"): {31, 37, 39},
    tr_noop("of the body"): {29, 34},
    tr_noop("possession"): {40},
    tr_noop("social"): {33, 41},
    tr_noop("a state"): {42},
}
# WordNet's hierarchy seldom gives sex or age, but a definition may begin with them.
_SEXES = {
    tr_noop("female"): "female|woman|girl|wife|mother|sister|daughter",
    tr_noop("male"): "male|man|boy|husband|father|brother|son",
}
_AGES = {tr_noop("adult"): "adult|mature", tr_noop("young"): "young|youthful|immature"}
_OPENING = r"(?:(?!(?:of|who|that|for|with|by|or|to)\b)[\w-]+ ){0,3}?(?:%s)\b(?!'| or )"


@dataclass(frozen=True)
class Feature:
    name: str
    holds: bool


def features(sense: Sense) -> list[Feature]:
    """List a sense's semantic features, with those that hold first."""
    synset = sense.synset
    if synset.part == NOUN:
        found = _of_noun(synset)
    elif synset.part == VERB:
        found = [Feature(tr(name), synset.topic in topics) for name, topics in _OF_VERBS.items()]
        found.insert(0, Feature(tr("takes an object"), synset.takes_object))
    else:
        found = _of_modifier(sense)
    return sorted(found, key=lambda feature: not feature.holds)


def _of_noun(synset: Synset) -> list[Feature]:
    above = ancestors(synset)
    tops = {each.words[0] for each in above if each.topic == _TOPS}
    if synset.topic == _FOODS:
        tops.add("food")
    found = [Feature(tr(name), bool(kinds & tops)) for name, kinds in _OF_NOUNS.items()]
    if tops & {"animal", "person"}:
        stated = [_stated(above, signs) for signs in (_SEXES, _AGES)]
        found += [Feature(tr(name), True) for name in stated if name]
    return found


def _stated(synsets: list[Synset], signs: dict[str, str]) -> str | None:
    """Find the feature named in the first synset whose word or definition has a sign of one."""
    for synset, (name, words) in product(synsets, signs.items()):
        if re.fullmatch(words, synset.words[0]) or re.match(_OPENING % words, synset.definition):
            return name
    return None


def _of_modifier(sense: Sense) -> list[Feature]:
    net, synset = wordnet(), sense.synset
    own = links(synset)
    # Most adjectives have their attribute and their opposite through one that they are similar to.
    heads = [own] if ANTONYM in own else [own, *map(links, own.get(SIMILAR, [])[:1])]
    scales = dict.fromkeys(each.words[0] for head in heads for each in head.get(ATTRIBUTE, []))
    lemmas = [each.lemma for each in net.readings(sense.lemma) if each.part == synset.part]
    return [
        *(Feature(tr("about “{scale}”", scale=scale), True) for scale in scales),
        Feature(tr("has an opposite"), any(ANTONYM in head for head in heads)),
        Feature(
            tr("has a comparative"), bool((net.inflections[lemmas, COMPARATIVE] != NONE).any())
        ),
        Feature(tr("pertains to a noun"), synset.topic == _RELATIONAL),
    ]
