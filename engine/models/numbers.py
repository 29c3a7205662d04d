"""Numbers in digits: the class of each, and its probability within that class.

P(1999 | history) = P(<year> | history) × P(1999 | <year>)

This file has the second factor. Over a class's numbers it sums to at most one. Its shares are round
guesses, by judgement.
"""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

_AMOUNT = r"\d+(?:[.,:]\d+)*"
_LEADING_ZERO = 0.03
_AFTER_DIGIT = {"": 0.5, ".": 0.04, ",": 0.02, ":": 0.002}  # the end, or a separator
_ANOTHER_DIGIT = 1 - sum(_AFTER_DIGIT.values())
_ZERO, _ZERO_AGAIN = 0.3, 0.7  # people like round numbers

_YEARS = {str(year): (abs(year - 2010) + 20) ** -2 for year in range(1500, 2100)}
_DECADES = [str(decade) for decade in (*range(20, 100, 10), *range(1800, 2100, 10))]
_YEAR_ENDINGS = {"": 0.9, "s": 0.08, "'s": 0.02}
_ALL_YEARS = sum(_YEARS.values())
_MINUTES = {"": 0.3, ":00": 0.25, ":30": 0.2, ":15": 0.05, ":45": 0.05}
_HALF_DAYS = {"": 0.5, "am": 0.2, "pm": 0.3}
_CURRENCIES = {"$": 0.7, "£": 0.15, "€": 0.15}
_WRONG_ENDING = 0.01  # as in "2th"


def _amount(digits: str) -> float:
    """Compute ln P under a Markov chain of characters. The first digit follows Benford's law.

    >>> [round(-_amount(digits) / math.log(2)) for digits in ("1", "25", "300", "7,316.42")]
    [3, 8, 9, 37]
    """
    first = int(digits[0])
    total = math.log((1 - _LEADING_ZERO) * math.log10(1 + 1 / first) if first else _LEADING_ZERO)
    for last, this in pairwise([*digits, ""]):
        if not this.isdigit():
            total += math.log(_AFTER_DIGIT[this])
            continue
        zero = _ZERO_AGAIN if last == "0" else _ZERO
        digit = zero if this == "0" else (1 - zero) / 9
        total += math.log(digit * (_ANOTHER_DIGIT if last.isdigit() else 1))
    return total


def _year(digits: str, ending: str) -> float:
    share = 1 / len(_DECADES) if ending else _YEARS[digits] / _ALL_YEARS
    return math.log(share * _YEAR_ENDINGS[ending])


def _time(hour: str, minutes: str, half_day: str) -> float:
    of_hour = 0.8 / 12 if hour[0] != "0" and int(hour) <= 12 else 0.2 / 22
    of_minutes = _MINUTES.get(minutes, (1 - sum(_MINUTES.values())) / 56)
    return math.log(of_hour * of_minutes * _HALF_DAYS[half_day])


def _price(currency: str, digits: str) -> float:
    return math.log(_CURRENCIES[currency]) + _amount(digits)


def _ordinal(digits: str, ending: str) -> float:
    last = "" if digits[-2:-1] == "1" else digits[-1]
    is_right = ending == {"1": "st", "2": "nd", "3": "rd"}.get(last, "th")
    return math.log(1 - 3 * _WRONG_ENDING if is_right else _WRONG_ENDING) + _amount(digits)


@dataclass(frozen=True)
class NumberClass:
    name: str  # as a vocabulary lists it
    example: str
    share: float  # of all the numbers in a text
    pattern: str
    of_groups: Callable[..., float]  # from the pattern's groups to ln P(the number | this class)

    def log_prob(self, token: str) -> float:
        """Return ln P(token | this class)."""
        found = re.fullmatch(self.pattern, token.lower(), re.ASCII)
        return self.of_groups(*found.groups("")) if found else -math.inf


_YEAR = rf"((?:1[5-9]|20)\d\d$|(?:{'|'.join(_DECADES)})(?='?s))('?s)?"
_TIME = r"([01]?\d|2[0-3])(?=[:ap])(:[0-5]\d)?([ap]m)?"
# A number belongs to the first class that fits it.
CLASSES = {
    each.name: each
    for each in (
        NumberClass("<year>", "1999", 0.12, _YEAR, _year),
        NumberClass("<time>", "7:30", 0.05, _TIME, _time),
        NumberClass("<price>", "$20", 0.06, rf"([$£€])({_AMOUNT})", _price),
        NumberClass("<percent>", "50%", 0.03, rf"({_AMOUNT})%", _amount),
        NumberClass("<ordinal>", "4th", 0.04, r"(\d+)(st|nd|rd|th)", _ordinal),
        NumberClass("<number>", "12", 0.7, rf"({_AMOUNT})", _amount),
    )
}
_ANY = re.compile(
    "|".join(f"(?P<{name[1:-1]}>{each.pattern})" for name, each in CLASSES.items()), re.ASCII
)


def class_of(token: str) -> NumberClass | None:
    """Return the class of a number, or None for any other token.

    >>> [class_of(token).name for token in ("1999", "80s", "9am", "£4.50", "21st", "1,999")]
    ['<year>', '<year>', '<time>', '<price>', '<ordinal>', '<number>']
    """
    found = None if token.isalpha() else _ANY.fullmatch(token.lower())
    return CLASSES[f"<{found.lastgroup}>"] if found else None


def as_text(word: str) -> str:
    """Write a vocabulary's entry as text: a class of numbers gives its example."""
    return CLASSES[word].example if word in CLASSES else word
