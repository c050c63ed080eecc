"""Work out a sum as it is read. Each function here is an action of `en/skills/sums.yaml`."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "of": operator.mul,
    "divided by": operator.truediv,
}
_SIGNS = {"+": "plus", "-": "less", "*": "times", "/": "divided by", "^": "to the power of", "=": "equals"}
_SAME_SIGNS = str.maketrans("\u00d7\u00f7\u2212", "*/-")
_SIGN = re.compile(r"[+*/^=]|(?<![a-z])-|-(?![a-z])", re.IGNORECASE)
_WRITTEN_FRACTION = re.compile(r"(?<![\d./])(?:(\d+) )?(\d{1,2})/(\d{1,2})(?![\d./])")
_DECIMALS = re.compile(r"\bpoint((?: (?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b){2,})", re.IGNORECASE)
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LARGEST_FACTORIAL = 170


@dataclass(frozen=True, slots=True)
class Term:
    """A value, and the words that say it back. The value is not a number if there is no answer."""

    value: float
    words: str
    is_worked: bool = False
    """It is more than a figure."""


@dataclass(frozen=True, slots=True)
class Step:
    """An operation on what came before."""

    sign: str
    term: Term
    is_share: bool = False
    """The term is a percentage of what came before."""


def in_words(text: str) -> str:
    """Spell out the signs that the tokenizer would drop, and keep "minus" from joining the number after it."""

    def decimals(match: re.Match[str]) -> str:
        digits = (_DIGITS.index(word) if word != "oh" else 0 for word in match[1].lower().split())
        return f"decimal 0.{''.join(map(str, digits))}"

    text = _WRITTEN_FRACTION.sub(
        lambda match: f"{f'{match[1]} and ' if match[1] else ''}{match[2]} out of {match[3]}", text
    )
    text = _SIGN.sub(lambda match: f" {_SIGNS[match[0]]} ", text.translate(_SAME_SIGNS))
    return re.sub(r"\bminus\b", "less", _DECIMALS.sub(decimals, text), flags=re.IGNORECASE)


def say_number(value: float) -> str:
    """Say a number to two decimals, or to four digits if it is small."""
    if abs(value) >= 1e15:
        mantissa, _, exponent = f"{value:.3e}".partition("e")
        return f"{float(mantissa):g} times 10 to the power of {int(exponent)}"
    decimals = 2 if abs(value) >= 1 or not value else min(3 - math.floor(math.log10(abs(value))), 12)
    digits = f"{abs(value):,.{decimals}f}".rstrip("0").rstrip(".")
    return f"minus {digits}" if value < 0 and digits != "0" else digits


def _worked(work: Callable[[], float], words: str) -> Term:
    try:
        return Term(float(work()), words, is_worked=True)
    except ArithmeticError, ValueError:
        return Term(math.nan, words, is_worked=True)


def figure(number: float, scale: float = 1, decimals: float = 0, rest: float = 0) -> Term:
    """Read a number."""
    value = (number + decimals) * scale + rest
    return Term(value, f"{'minus ' * (value < 0)}{abs(value):,.15g}")


def fraction(parts: float, number: float = 1, whole: float = 0) -> Term:
    """Read "two and three quarters"."""
    words = f"{whole:g} and " * bool(whole) + f"{number:g}/{parts:g}"
    return _worked(lambda: whole + number / parts, words)


def pi() -> Term:
    """Read "pi"."""
    return Term(math.pi, "pi")


def root(figure: Term, degree: int) -> Term:
    """Read "the square root of 9"."""
    name, work = ("square", math.sqrt) if degree == 2 else ("cube", math.cbrt)
    return _worked(lambda: work(figure.value), f"the {name} root of {figure.words}")


def raised(figure: Term, power: float) -> Term:
    """Read "2 to the power of 8"."""
    return _worked(lambda: math.pow(figure.value, power), f"{figure.words} to the power of {power:g}")


def factorial(figure: Term) -> Term | None:
    """Read "8 factorial"."""
    if not figure.value.is_integer():
        return None
    return _worked(lambda: math.factorial(int(min(figure.value, _LARGEST_FACTORIAL + 1))), f"{figure.words} factorial")


def percent_of(figure: Term, whole: Term) -> Term:
    """Read "20 percent of 80"."""
    return _worked(lambda: whole.value * figure.value / 100, f"{figure.words} percent of {whole.words}")


def percent_off(figure: Term, whole: Term) -> Term:
    """Read "30 percent off 235"."""
    return _worked(lambda: whole.value * (1 - figure.value / 100), f"{whole.words} less {figure.words} percent")


def as_percent(figure: Term, whole: Term) -> Term:
    """Read "what percent of 80 is 20"."""
    return _worked(lambda: 100 * figure.value / whole.value, f"{figure.words} as a percentage of {whole.words}")


def doubled(power: Term) -> Term:
    """Read "double 17"."""
    return _worked(lambda: power.value * 2, f"twice {power.words}")


def halved(power: Term) -> Term:
    """Read "halve 17"."""
    return _worked(lambda: power.value / 2, f"half of {power.words}")


def chained(first: Term, steps: tuple[Step, ...]) -> Term | None:
    """Read operations of one rank, from left to right. Only a fraction can be "of" something."""
    total = first
    for step in steps:
        if step.sign == "of" and not total.is_worked:
            return None
        value = total.value * step.term.value / 100 if step.is_share else step.term.value
        total = pair(total, Term(value, step.term.words + " percent" * step.is_share), step.sign)
    return total


def pair(first: Term, second: Term, sign: str) -> Term:
    """Read "subtract 4 from 9"."""
    return _worked(lambda: _OPERATIONS[sign](first.value, second.value), f"{first.words} {sign} {second.words}")


def remainder(first: Term, second: Term) -> Term:
    """Read "the remainder when 17 is divided by 5"."""
    return _worked(lambda: first.value % second.value, f"the remainder of {first.words} divided by {second.words}")


def difference(first: Term, second: Term) -> Term:
    """Read "the difference between 9 and 4"."""
    return _worked(lambda: abs(first.value - second.value), f"the difference between {first.words} and {second.words}")


def average(figures: tuple[Term, ...]) -> Term:
    """Read "the average of 2, 4 and 9"."""
    return _worked(lambda: sum(each.value for each in figures) / len(figures), "the average")
