"""The worked examples of the Compare page and its experiments."""

from ...engine.base.translation import tr_noop
from ...engine.ranking.sheet import Sheet
from ...engine.ranking.utterance import Utterance

EXAMPLES = {
    tr_noop("Word order"): "Call me DK\nDK me Call\nme Call DK",
    tr_noop("Sense"): "Today is Thursday\nToday is Minneapolis",
    tr_noop("Unequal lengths"): "We walked to the station after lunch.\nasdf qwer\nAnd then the",
    tr_noop("A misheard lyric"): (
        "Excuse me while I kiss this guy\nExcuse me while I kiss the sky"
    ),
    tr_noop("An OCR slip"): "We live in the {modern|modem|rnodern} world",
    tr_noop("Agreement, too far for an n-gram"): (
        "The keys that I left on the kitchen table {are|is} missing."
    ),
    tr_noop("Variants"): "I saw {their|there|they're} dog",
    tr_noop("A gap to fill"): "Today's ___ is great",
}

PAIRS = Sheet(
    ("condition", "good", "bad"),
    [
        ("agreement", "She likes the garden.", "She like the garden."),
        ("agreement", "They are waiting outside.", "They is waiting outside."),
        ("agreement", "The keys to the shed are lost.", "The keys to the shed is lost."),
        ("agreement", "The man with two dogs is here.", "The man with two dogs are here."),
        ("determiner", "I read those books.", "I read those book."),
        ("determiner", "We bought an apple.", "We bought a apple."),
        ("determiner", "There is too much noise.", "There is too many noise."),
        ("determiner", "Look at this old house.", "Look at these old house."),
        ("reflexive", "He hurt himself.", "He hurt herself."),
        ("reflexive", "We enjoyed ourselves.", "We enjoyed themselves."),
        (
            "reflexive",
            "The girls who sang blamed themselves.",
            "The girls who sang blamed herself.",
        ),
        ("reflexive", "My sister rarely trusts herself.", "My sister rarely trusts himself."),
    ],
)
NBEST = [
    Utterance.of({}, [first, second], [-1, -1.2], (first, second)[said])
    for first, second, said in (
        ("thank ewe very much", "thank you very much", 1),
        ("to wreck a nice beach", "to recognize speech", 1),
        ("please close the door", "please clothes the door", 0),
        ("we need more thyme", "we need more time", 1),
        ("add a little thyme", "add a little time", 0),
    )
]
