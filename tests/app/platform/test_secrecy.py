"""Which fields are ordinary, secret or unknown."""

import pytest

from foreword.app.platform.base import Field
from foreword.app.platform.secrecy import names_a_secret, secrecy_of


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        (Field(0, "Dear Ann", password=False), "ordinary"),
        (Field(0, "1. ", password=False), "ordinary"),
        (Field(0, "2024 ", password=False, after="was a good year"), "ordinary"),
        (Field(0, "* milk", password=False), "ordinary"),
        (Field(0, "sunshin"), "unknown"),
        (Field(0, "$ sudo", password=False, program="XTerm"), "unknown"),
        (Field(0, password=True), "secret"),
        (Field(0, "•••"), "secret"),
        (Field(0, "41", password=False, after="11-1111"), "secret"),
    ],
)
def test_a_field_is_judged_by_its_programs_word_and_by_its_text(field, expected):
    assert secrecy_of(field) == expected


@pytest.mark.parametrize(
    "label",
    "Card number|cardNumber|cc-number|CVV2|IBAN|Security code|New password|user_pwd|Your PIN:"
    "|Kartennummer|Kennwort|Numéro de carte|Mot de passe|Número de tarjeta|Clave".split("|"),
)
def test_labels_that_ask_for_a_secret(label):
    assert names_a_secret("", label)


@pytest.mark.parametrize(
    "label",
    "Subject|Search or enter address|Your opinion|Shipping address|Message on the card|Passenger"
    "|Palabra clave|Keywords|Betreff|spinner".split("|"),
)
def test_labels_that_do_not(label):
    assert not names_a_secret(label)
