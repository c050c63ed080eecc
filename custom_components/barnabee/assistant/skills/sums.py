"""Arithmetic, and the conversions of a kitchen and a workshop."""

import math
import re
from dataclasses import dataclass, replace
from typing import Annotated, assert_never, override

from ...language.parse.lattice import Lattice, Reading
from ...ports import Reply, Request
from ..phrasing import sentence
from . import arithmetic
from .arithmetic import Term, in_words, pair, remainder, say_number
from .forms import Said
from .heard import Heard, load_grammar
from .measures import GAS_MARK, are_alike, convert, is_volume, need_a_food, plural
from .skill import Claim, Skill

_NTH = re.compile(r"(\d{1,3})(?:st|nd|rd|th)")
_SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "hour": "minute", "minute": "second"}
_HAS_SIGN = re.compile(r"\d\s*[-+*/^x\u00d7\u00f7]\s*\d")


@dataclass(frozen=True, slots=True)
class Calculate:
    """Work out a sum exactly."""

    expression: Annotated[Term, Said("Such as 12 * 7 + 3, with no brackets", "expression")]
    claimed: float | None = None
    """The answer that is to be checked."""


@dataclass(frozen=True, slots=True)
class Amount:
    """So much of a unit."""

    count: float
    unit: str
    food: str | None = None


@dataclass(frozen=True, slots=True)
class Convert:
    """Convert a measure."""

    amount: Annotated[Amount, Said('Such as "2 cups of flour"', "amount")]
    target: Annotated[str, Said("The unit that is wanted", "target")]
    other: str | None = None
    """A second unit that is wanted."""


@dataclass(frozen=True, slots=True)
class Divisible:
    """Say whether one number goes into another."""

    first: Term
    second: Term


@dataclass(frozen=True, slots=True)
class Help:
    """Help with a sum that hasn't been said yet."""


type Wish = Calculate | Convert | Divisible | Help


def calculation(expression: Term) -> Calculate | None:
    """Read a sum. A lone figure is none."""
    return Calculate(expression) if expression.is_worked else None


def check(expression: Term, figure: Term) -> Calculate | None:
    """Read "is 6 times 7 equal to 42?"."""
    return Calculate(expression, figure.value) if expression.is_worked else None


def amount(unit: str, count: Term | None = None, food: str | None = None) -> Amount | None:
    """Read "half a cup of flour"."""
    return Amount(count.value if count else 1, unit, food) if count is None or math.isfinite(count.value) else None


def mixed(count: float, unit: str, rest: float, smaller: str | None = None) -> Amount | None:
    """Read "5 feet 10"."""
    smaller = smaller or _SMALLER.get(unit)
    return Amount(convert(count, unit, smaller) + rest, smaller) if smaller and are_alike(unit, smaller) else None


def gas_mark(count: float) -> Amount:
    """Read "gas mark 4"."""
    return Amount(count, GAS_MARK)


def as_gas_mark() -> str:
    """Read "in gas marks"."""
    return GAS_MARK


def how_many(target: str, amount: Amount, food: str | None = None, other: str | None = None) -> Convert:
    """Read "how many grams of flour are in a cup"."""
    return Convert(replace(amount, food=food or amount.food), target, other)


def weigh(amount: Amount, target: str = "gram") -> Convert:
    """Read "what does a cup of rice weigh"."""
    return Convert(amount, target)


class Sums(Skill[Wish]):
    """Says the question back with its answer, so that a misheard figure is noticed."""

    topic = "sums"
    grammar = load_grammar("sums", vars(arithmetic) | globals(), "nth")
    tools = (Calculate, Convert)

    @override
    def is_cued(self, heard: Heard, request: Request) -> bool:
        """Take a sign between figures, or a unit, as a cue too."""
        return super().is_cued(heard, request) or bool(_HAS_SIGN.search(heard.text)) or heard.has(self.grammar, "unit")

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Spell out the signs, and supply "12th" as a number."""
        heard = Heard(in_words(heard.text), heard.lexicon)
        lattice = super().lattice(heard)
        for index, word in enumerate(heard.words):
            if nth := _NTH.fullmatch(word):
                lattice.add("nth", index, index + 1, int(nth[1]))
        return lattice

    @override
    def read(self, heard: Heard, symbol: str = "request", *, lenient: bool = False) -> list[Reading]:
        """Never pass over a word, which would give the answer to another sum."""
        return [] if lenient else super().read(heard, symbol)

    @override
    def claim(self, wish: Wish, request: Request) -> Claim:
        """Leave "half" and "three quarters" to a device, if there is one that they could be for."""
        is_fraction = isinstance(wish, Calculate) and " " not in wish.expression.words
        return Claim.IF_LIKELY if is_fraction or isinstance(wish, Help) else Claim.CERTAIN

    @override
    def offer(self, wish: Wish, request: Request) -> None:
        """Offer nothing, as a sum changes nothing."""

    @override
    async def async_run(self, wish: Wish, request: Request) -> Reply:
        """Give the answer."""
        match wish:
            case Calculate(Term(value, words), claimed) if math.isfinite(value):
                verdict = "" if claimed is None else "Yes. " if math.isclose(value, claimed) else "No. "
                return Reply(verdict + sentence(f"{words} is {_about(value)}{say_number(value)}"))
            case Calculate(term):
                return Reply(sentence(f"{term.words} has no answer that I can give"), failed=True)
            case Convert(given, target, str(other)) if are_alike(given.unit, target) and are_alike(given.unit, other):
                return Reply(" ".join(self._convert(Convert(given, each)).speech for each in (target, other)))
            case Convert():
                return self._convert(wish)
            case Divisible(first, second):
                answer = await self.async_run(Calculate(pair(first, second, "divided by")), request)
                verdict = "Yes." if remainder(first, second).value == 0 else "No."
                return answer if answer.failed else Reply(f"{verdict} {answer.speech}")
            case Help():
                return self.ask("What is the problem?", "question", self.async_run)
            case _:
                assert_never(wish)

    def _convert(self, wish: Convert) -> Reply:
        given, source, target = wish.amount, wish.amount.unit, wish.target
        if given.food is None:  # With nothing to weigh, the ounces in a cup are fluid ones.
            source = "fluid ounce" if source == "ounce" and is_volume(target) else source
            target = "fluid ounce" if target == "ounce" and is_volume(source) else target
        food = given.food or ("butter" if "stick" in (source, target) else None)
        if need_a_food(source, target) and food is None:
            return self.ask(
                "That depends on what it is. What are you measuring?",
                "food",
                lambda food, answer: self.async_run(replace(wish, amount=replace(given, food=food)), answer),
            )
        if not (are_alike(source, target) or need_a_food(source, target)):
            return Reply(sentence(f"{plural(source)} and {plural(target)} don't measure the same thing"), failed=True)
        # Recipes that use cups are American, and so are their ounces and pints.
        country = None if "cup" in (source, target) else self.hass.config.country
        result = convert(given.count, source, target, country=country, food=food or "water")
        is_rough = need_a_food(source, target) or GAS_MARK in (source, target)
        result = round(result) if is_rough and (result >= 10 or target == GAS_MARK) else result
        of = f" of {food}" if food else ""
        about = "about " if is_rough else _about(result)
        return Reply(sentence(f"{_measure(given.count, source)}{of} is {about}{_measure(result, target)}"))


def _about(value: float) -> str:
    said = say_number(abs(value)).replace(",", "")
    return "" if " " not in said and math.isclose(float(said), abs(value), rel_tol=1e-7, abs_tol=1e-12) else "about "


def _measure(count: float, unit: str) -> str:
    number = say_number(count)
    return f"{GAS_MARK} {number}" if unit == GAS_MARK else f"{number} {unit if number == '1' else plural(unit)}"


SKILL = Sums
