"""The formulas of cosine and TF-IDF, with numbers in them."""

from ..base.arrays import Floats, Ints
from ..base.formula import Call, Derivation, Equation, Length, Number, Root, Symbol, dot, total
from ..base.translation import tr

_TERMS, _TERMS_OF_MANY = 8, 4  # a sum is shown whole up to the first, and cut to the second beyond


def cosine(one: str, first: Floats, other: str, second: Floats) -> Derivation:
    """Derive the cosine of two words' vectors, neither of which may be all zeros."""
    a, b = Symbol("a"), Symbol("b")
    most = _TERMS if len(first) <= _TERMS else _TERMS_OF_MANY
    product = Equation(a @ b, dot(first.tolist(), second.tolist(), most))
    lengths = [
        Equation(Length(name), Root(total((Number(x) ** 2 for x in vector.tolist()), most)))
        for name, vector in ((a, first), (b, second))
    ]
    answer = Equation(
        Symbol("cos", of="a, b"),
        a @ b / (Length(a) * Length(b)),
        Number(product.value) / (Number(lengths[0].value) * Number(lengths[1].value)),
        figures=2,
    )
    title = tr("The cosine of a = “{one}” and b = “{other}”", one=one, other=other)
    return Derivation(title, [answer, product, *lengths])


def tf_idf(word: str, counts: Ints, column: int, document: str) -> Derivation:
    """Derive a word's TF-IDF weight in a document. `counts` is its row, which is not all zeros."""
    documents, holding = len(counts), int((counts > 0).sum())
    tf = Equation(Symbol("tf"), Number(int(counts[column])), note=tr("its count in this document"))
    idf = Equation(
        Symbol("idf"),
        Call("log", Symbol("N") / Symbol("df")),
        Call("log", Number(documents) / holding),
        note=tr("it is in {holding} of the {all} documents", holding=holding, all=documents),
    )
    weight = Equation(Symbol("w"), tf.name * idf.name, Number(tf.value) * idf.value)
    title = tr("The TF-IDF weight of “{word}” in {document}", word=word, document=document)
    return Derivation(title, [weight, tf, idf])
