from foreword.engine.evaluation import Typist


def test_savings_worked_by_hand():
    typist = Typist(lambda text: {"": ["Call"], "Call me to": ["today", "tomorrow"]}.get(text, []))
    typist.type("Call me tomorrow.")
    # "Call " takes one key for five, and "morrow" one for six.
    assert (typist.saved, typist.characters) == (4 + 5, 17)
    assert typist.accuracy == 1 / 3
