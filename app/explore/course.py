"""The steps of the tour, in the order of a lecture on language models."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from ...engine.base.translation import tr_noop
from ...engine.explore.texts import TOY
from .model_choice import choose

_KEYS = "The keys that I left on the kitchen table {} gone"


@dataclass(frozen=True)
class Step:
    """A view, by its title in English, with a heading and a caption."""

    view: str
    title: str
    text: str
    set_up: Callable[[Any], None] = lambda view: None
    finding: str = ""  # the caption from when the view has finished its work


def _keep(words: str, view: Any) -> None:
    choose(view.kept, words)


def _on_a_zero(table: str, view: Any) -> None:
    choose(view.table, table)
    view.opens_on_zero = True


def _on_the_toy(view: Any) -> None:
    view.opening_text = TOY


def _agreement(view: Any) -> None:
    for sentence, verb in zip(view.sentences, ("are", "is"), strict=True):
        sentence.setText(_KEYS.format(verb))
    view.chart.choose((0, _KEYS.split().index("{}")))


def _cbow(view: Any) -> None:
    choose(view.method, "cbow")


STEPS = (
    Step(
        "Which is more natural?",
        tr_noop("Which is more natural?"),
        tr_noop(
            "You know at once. So does a language model, which gives every sentence a "
            "probability. Everything here is live: type two sentences of your own."
        ),
    ),
    Step(
        "Markov assumption",
        tr_noop("The chain rule"),
        tr_noop(
            "Multiply each word’s probability, given all the words before it, from the start <s> "
            "to the end </s>. Count them in a corpus, and long histories are hardly ever seen."
        ),
        partial(_keep, "all"),
    ),
    Step(
        "Markov assumption",
        tr_noop("The Markov assumption"),
        tr_noop(
            "So forget all but the last few words. Keep one, and you count pairs, or bigrams; keep "
            "two, and you count trigrams. Click a row to see what it counts."
        ),
    ),
    Step(
        "Bigram table",
        tr_noop("Counting bigrams"),
        tr_noop(
            "Count each pair, and divide by its row’s total: that is the maximum-likelihood "
            "estimate. Click a count to see where it comes from, or type a corpus of your own."
        ),
    ),
    Step(
        "Chain rule",
        tr_noop("A whole sentence"),
        tr_noop(
            "Multiply those fractions, one for each word and one for the end. Even a sentence that "
            "is not in the corpus now has a probability, if all its pairs are."
        ),
    ),
    Step(
        "Random sentences",
        tr_noop("Sampling from the toy corpus"),
        tr_noop(
            "A model can also write: it draws each word by its probability, given the words "
            "before. From so small a corpus, a long history can only copy. Type more, and see."
        ),
        _on_the_toy,
    ),
    Step(
        "Random sentences",
        tr_noop("Sampling from a novel"),
        tr_noop(
            "Now the corpus is Pride and Prejudice. With no history the words are a heap; with "
            "one word, pairs make sense; with two, phrases do."
        ),
    ),
    Step(
        "Bigram table",
        tr_noop("Zeros"),
        tr_noop(
            "Most cells are zero. Maximum likelihood calls the marked pair impossible, and every "
            "sentence with it, only because nobody happened to write it."
        ),
        partial(_on_a_zero, "mle"),
    ),
    Step(
        "Frequency and rank",
        tr_noop("Zipf’s law"),
        tr_noop(
            "More text is no cure. Even in a whole novel most words are rare, and so most pairs "
            "never occur."
        ),
    ),
    Step(
        "Bigram table",
        tr_noop("Smoothing: add one"),
        tr_noop(
            "Smoothing takes from what was seen, and gives to what was not. The simplest, "
            "Laplace’s, adds one to every count."
        ),
        partial(_on_a_zero, "additive"),
    ),
    Step(
        "Additive smoothing",
        tr_noop("Smoothing: add α"),
        tr_noop(
            "Adding one gives away far too much, so add a fraction, α. Slide it, and watch the "
            "perplexity: how surprised the model is by text that was held out of its training."
        ),
    ),
    Step(
        "Interpolation",
        tr_noop("Interpolation"),
        tr_noop(
            "Or mix the trigram’s, bigram’s and unigram’s estimates, with weights λ₃, λ₂ and λ₁ "
            "that sum to one. Where the long history gives zero, the short ones still have a say."
        ),
    ),
    Step(
        "Grid search",
        tr_noop("Choosing the λs"),
        tr_noop(
            "Which weights? Try them all on a grid, and keep those with the lowest perplexity on "
            "held-out text. On the training text, the trigrams would always win."
        ),
    ),
    Step(
        "Two corpora",
        tr_noop("Mixing two corpora"),
        tr_noop(
            "One λ can mix two whole models, too: a word comes from corpus A with the chance λ, "
            "and else from B. After a word that A lacks, only B can go on. Slide λ, and watch."
        ),
    ),
    Step(
        "Backoff",
        tr_noop("Backoff"),
        tr_noop(
            "Or use the longest history that was seen with the word, and back off to a shorter "
            "one only if you must. Stupid backoff pays a fixed factor γ each time."
        ),
    ),
    Step(
        "Bigram table",
        tr_noop("Kneser-Ney"),
        tr_noop(
            "Kneser-Ney takes a discount D from each count, and shares it out by how many "
            "different words each word follows, N(•\u00a0w). One that follows few gets little, "
            "however common it is."
        ),
        partial(_on_a_zero, "kneser-ney"),
    ),
    Step(
        "Perplexity",
        tr_noop("Perplexity"),
        tr_noop(
            "Perplexity on held-out text says which model is better: it is how many words the "
            "model is in effect choosing from. With add-one smoothing, a longer history does harm."
        ),
    ),
    Step(
        "You against the model",
        tr_noop("You against the model"),
        tr_noop(
            "This is Shannon’s game. Call out the next word of a hidden sentence, type it, and "
            "press Enter. The model guesses too. Who gets more right?"
        ),
    ),
    Step(
        "Next word",
        tr_noop("Predicting the next word"),
        tr_noop(
            "A predictive keyboard plays that game at every key, and shows the top of its list. "
            "Each model knows only its own corpus. Click any word to see its sums."
        ),
    ),
    Step(
        "Which is more natural?",
        tr_noop("Beyond the window"),
        tr_noop(
            "No smoothing sees past the window. At the verb, a 4-gram model sees only “the kitchen "
            "table”, and prefers “is”."
        ),
        _agreement,
    ),
    Step(
        "Term-document matrix",
        tr_noop("Words as vectors"),
        tr_noop(
            "Nor does counting know that two words are alike. So give each a vector: here, its "
            "counts in six plays. The cosine says how nearly two vectors point the same way."
        ),
    ),
    Step(
        "Term-document matrix",
        tr_noop("TF-IDF"),
        tr_noop(
            "Weigh each count (the term frequency) by how few plays have the word (the inverse "
            "document frequency). Now “battle” stands out, and “like”, which is in all, is 0."
        ),
        lambda view: view.weighted.setChecked(True),
    ),
    Step(
        "Skip-gram and CBOW",
        tr_noop("Word2vec: skip-gram"),
        tr_noop(
            "Vectors can be learned. A window slides over the text, and the word in its middle "
            "predicts each neighbour. Press Train, and watch “tea” and “milk” meet."
        ),
    ),
    Step(
        "Skip-gram and CBOW",
        tr_noop("Word2vec: CBOW"),
        tr_noop(
            "The continuous bag of words turns that round: the mean h of the neighbours’ vectors "
            "predicts the word in the middle."
        ),
        _cbow,
    ),
    Step(
        "Neighbours",
        tr_noop("Embeddings"),
        tr_noop(
            "Vectors that are learned from much text put words near those that are used like "
            "them. What holds for coffee may then hold for tea."
        ),
    ),
    Step(
        "Analogies",
        tr_noop("Analogies"),
        tr_noop(
            "A direction can stand for a relation. Take the step from man to woman, begin it at "
            "king, and see which word is nearest."
        ),
    ),
    Step(
        "Words on a plane",
        tr_noop("Words on a plane"),
        tr_noop(
            "Flattened on to a plane, pairs in one relation give arrows that are nearly parallel."
        ),
    ),
    Step(
        "WordNet graph",
        tr_noop("WordNet"),
        tr_noop(
            "Meaning can also be written down by people. WordNet links each sense to broader ones "
            "(hypernyms), narrower ones (hyponyms) and parts (meronyms). Click one to walk on."
        ),
        lambda view: view.choice.word.setText("hand"),
    ),
    Step(
        "Three views of a word",
        tr_noop("Three views of a word"),
        tr_noop(
            "That makes three views of one word: its features, its relations and its contexts. A "
            "network learns from the last."
        ),
    ),
    Step(
        "Feed-forward",
        tr_noop("A feed-forward network"),
        tr_noop(
            "It looks up an embedding in E for each word of its window, mixes them by the weights "
            "W₁, and scores every word by W₂. The softmax turns the scores into probabilities."
        ),
    ),
    Step(
        "Recurrent",
        tr_noop("A recurrent network (LSTM)"),
        tr_noop(
            "A recurrent network hands its hidden layer from word to word, so it has no fixed "
            "window. Click a hidden layer to see what it keeps and forgets."
        ),
    ),
    Step(
        "A fair contest",
        tr_noop("A fair contest"),
        tr_noop(
            "Do networks beat counting? All these models have learned one novel, with one "
            "vocabulary. Each is now being tested on the same unseen sentences…"
        ),
        finding=tr_noop(
            "On one novel and one vocabulary, the networks beat the best n-gram model. A mixture "
            "beats both, because they make different mistakes."
        ),
    ),
    Step(
        "Subwords",
        tr_noop("Subwords: byte-pair encoding"),
        tr_noop(
            "A large model has no unknown words, because it reads subwords. They are found by "
            "merging the commonest pair, again and again. The mark ␣ is a space."
        ),
    ),
    Step(
        "Attention",
        tr_noop("Attention"),
        tr_noop(
            "A transformer looks back at every earlier word directly. Here one of its heads "
            "links “are” to “keys”, eight words away, where the 4-gram model could not see."
        ),
    ),
)
