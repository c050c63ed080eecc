"""Cut a sentence into effects and circumstances, trying the longest clause first and going back when stuck."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from .clauses import is_echo, is_effect, is_fact, is_negated, is_order
from .items import Item, Items

_LONGEST_CLAUSE = 24
_STRENGTH = {"": 0, ",": 1, "means": 1, ":": 1, "?": 1, "or": 2, "and": 2, "but": 2, "then": 2, ".": 3}
_SPELLS = ("unlocked", "open", "clear", "empty", "idle", "run", "pause", "away")
_LINKING = ("get", "gets", "go", "goes", "become", "becomes")
_OPENING = ("when", "if", "while")


@dataclass(frozen=True, slots=True)
class Effect:
    """Something to do, or to keep so."""

    items: Items
    link: str = ""
    """What joins it to the clause before: a word, a sign, or nothing."""


@dataclass(frozen=True, slots=True)
class Circumstance:
    """When it is to be done: facts under one word such as "if", or phrases of time alone."""

    marker: str
    """when, if, while, unless, after, until, before, otherwise; or nothing, for time alone."""
    facts: tuple[tuple[Items, ...], ...] = ()
    """All of these must hold, and of each, one."""
    link: str = ""
    only: bool = False
    delay: float = 0
    """As in "five minutes after"."""
    bans: bool = False
    """An "unless" that was said as "and never" or "but not". It adds to a ban, where "except" lifts one."""


@dataclass(frozen=True, slots=True)
class Aside:
    """A reason or a remark."""

    items: Items
    link: str = ""


type Clause = Effect | Circumstance | Aside
type Clauses = tuple[Clause, ...]


def strength(link: str) -> int:
    """Say how firmly a link divides two clauses."""
    return _STRENGTH[link]


def cut(items: Items, *, follows: bool, bare: bool = True) -> Clauses | None:
    """Return the clauses of a sentence. One that follows another need have no effect of its own.

    Unless `bare`, "heating off, tell me" is two effects rather than a fact and an effect.
    """
    return _Cutter(items, follows, bare).rest(0, ())


class _Cutter:
    def __init__(self, items: Items, follows: bool, bare: bool) -> None:
        self.items, self.follows, self.bare = items, follows, bare
        self.dead_ends: set[tuple[int, bool, str]] = set()

    def at(self, index: int) -> Item:
        return self.items[index] if index < len(self.items) else Item("end")

    def rest(self, index: int, done: Clauses) -> Clauses | None:
        acted = any(isinstance(clause, Effect) for clause in done)
        key = (index, acted, type(done[-1]).__name__ if done else "")
        if key in self.dead_ends:
            return None
        link, start = self.link(index)
        if start == len(self.items):
            return done if acted or (self.follows and done) else None
        for clauses, end in self.next_clauses(start, link, done, acted):
            if found := self.rest(end, clauses):
                return found
        self.dead_ends.add(key)
        return None

    def link(self, index: int) -> tuple[str, int]:
        link = ""
        while (item := self.at(index)).role in ("pause", "joiner"):
            link = item.value if strength(item.value) >= strength(link) else link
            index += 1
        return link, index

    def spans(self, start: int) -> Iterator[tuple[Items, int]]:
        stop = start
        while stop < min(len(self.items), start + _LONGEST_CLAUSE) and self.items[stop].role not in (
            "marker",
            "reason",
        ):
            stop += 1
        for end in range(stop, start, -1):
            # "Five minutes" belongs with the "after" that follows it, and "not" with its "when".
            last, following = self.at(end - 1), self.at(end)
            held = (
                last.role == "span"
                and last.value == "after"
                and (following.word in ("of", "with", "without") or self.is_spell(end))
            )
            if not (held or self.is_delay(end - 1) or (following.role == "marker" and last.role == "not")):
                yield Items(self.items[start:end]), end

    def is_spell(self, index: int) -> bool:
        """Say whether a state ends "after five minutes unlocked"."""
        ends = self.at(index + 1).role in ("pause", "joiner", "marker", "end", "timing")
        return self.at(index).role == "state" and ends and self.at(index).value in _SPELLS

    def is_delay(self, index: int) -> bool:
        span, after = self.at(index), self.at(index + 1)
        return span.role == "span" and span.value in ("", "after", "within") and after.value == "after"

    def next_clauses(self, start: int, link: str, done: Clauses, acted: bool) -> Iterator[tuple[Clauses, int]]:
        last = done[-1] if done else None
        item = self.at(start)
        if item.role == "reason" and (acted or self.follows or item.word != "so"):
            yield from (
                ((*done, Aside(Items(self.items[start:end]), link)), end) for end in self.reason_ends(start, done)
            )
            return
        yield from self.one_word(start, link, done, acted)
        yield from (((*done, clause), end) for clause, end in self.marked(start, link))
        if item.role == "compare":
            yield from (
                ((*done, Circumstance("when", ((fact,),), link)), end)
                for fact, end in self.facts(start)
                if not link or not isinstance(last, Circumstance)
            )
        effects = list(self.effects(start, link, last, acted))
        if link == "," and not acted:
            # "While we're out, any motion should alert me".
            yield from (
                ((*done, fact), end)
                for fact, end, sure in self.bare_facts(start, link)
                if sure and done and self.at(end).role in ("modal", "verb", "become")
            )
        open_ended = isinstance(last, Circumstance) and last.marker not in ("", "otherwise", "breach")
        if (
            isinstance(last, Circumstance)
            and open_ended
            and (link in ("and", "or", "but", ",") or (link == "then" and self.items[start - 1].word == "and"))
        ):
            early = [
                (effect, end)
                for effect, end in effects
                if (acted and (self.stands_alone(effect, end) or _shares_modal(effect, done))) or link == ","
            ]
            yield from (((*done, effect), end) for effect, end in early)
            causes = item.role == "verb" and item.word.endswith("ing") and acted
            for fact, end in self.facts(start) if (link != "," or not acted) and not causes else ():
                yield (*done[:-1], _extended(last, fact, link)), end
        gerund = item.role == "verb" and item.word.endswith("ing") and bool(link)
        bare = [] if (acted or open_ended) and not gerund else list(self.bare_facts(start, link))
        yield from (((*done, fact), end) for fact, end, sure in bare if sure)
        yield from (((*done, effect), end) for effect, end in effects)
        yield from (((*done, fact), end) for fact, end, sure in bare if not sure)
        if item.role == "span" and item.value in ("for", "max") and acted and not self.is_delay(start):
            # "..., for five minutes".
            index = max(at for at, each in enumerate(done) if isinstance(each, Effect))
            if isinstance(effect := done[index], Effect) and not effect.items.has("span"):
                yield (
                    (*done[:index], replace(effect, items=Items((*effect.items, item))), *done[index + 1 :]),
                    start + 1,
                )
        for span, end in self.spans(start):
            if span.timings() and all(each.role in ("timing", "only", "again") for each in span):
                yield (*done, Circumstance("", ((span.without("only", "again"),),), link, span.has("only"))), end

    def one_word(self, start: int, link: str, done: Clauses, acted: bool) -> Iterator[tuple[Clauses, int]]:
        """Read "otherwise", "if it does", and a closing "only" or "don't bother"."""
        item, last = self.at(start), done[-1] if done else None
        if item.role in ("otherwise", "breach"):
            yield (*done, Circumstance(item.role, link=link)), start + 1
        if self.is_dismissal(start) and done and not acted and self.follows:
            yield tuple(_flipped(clause) for clause in done), len(self.items)
        if (item.role, self.link(start + 1)[1]) == ("only", len(self.items)) and isinstance(last, Circumstance):
            yield (*done[:-1], replace(last, only=True)), start + 1
        if (item.role, self.link(start + 1)[1]) == ("only", len(self.items)) and isinstance(last, Effect):
            yield (*done[:-1], replace(last, items=Items((*last.items, item)))), start + 1

    def is_dismissal(self, start: int) -> bool:
        """Say whether the sentence ends here in "don't bother"."""
        return self.at(start).role in ("skip", "not") and self.link(start + 1)[1] == len(self.items)

    def stands_alone(self, effect: Effect, end: int) -> bool:
        """Tell "and off at 11" from "and the window is open"."""
        items = effect.items
        timed = items.has("timing", "at") or items.has("span", "after") or self.at(end).role == "span"
        marked = self.at(end).role == "compare" or (
            self.at(end).role == "marker" and self.at(end).value in ("when", "if", "after")
        )
        if items.has("stay") and self.at(end).value == "until":
            return True
        plain = not items.has("be") and not items.has("stay") and not items.has("compare")
        return (plain and (timed or marked or self.at(end).role == "otherwise")) or items.has("modal")

    def facts(self, start: int) -> Iterator[tuple[Items, int]]:
        return ((span, end) for span, end in self.spans(start) if is_fact(span))

    def effects(self, start: int, link: str, last: Clause | None, acted: bool) -> Iterator[tuple[Effect, int]]:
        for span, end in self.spans(start):
            runs_on = isinstance(last, Effect) and (
                span[0].word == "without" or (last.items[-1].role == "timing" and span[0].word == "off")
            )
            unlinked = not link and acted and not runs_on and not (isinstance(last, Circumstance) and last.link)
            remark = (
                (acted or self.follows)
                and not is_order(span)
                and not span.timings()
                and any(noun.strange for noun in span.nouns()[:1])
            )
            if (
                not unlinked
                and not (remark and link in ("", ","))
                and is_effect(span, gapped=bool(link and acted) or self.follows)
            ):
                yield Effect(span, link), end

    def bare_facts(self, start: int, link: str) -> Iterator[tuple[Circumstance, int, bool]]:
        """Yield facts with no "if": "Door open? Tell me", "motion turns on the light". Say which can't be effects."""
        for span, end in self.facts(start):
            sign, after = self.link(end)
            following = self.at(after)
            ordered = following.role in ("verb", "become", "tell", "send", "modal")
            ordered = ordered or (
                sign == "," and following.role in ("who", "person") and Items(self.items[after:]).has("tell")
            )
            if not sign and following.role == "modal" and not _has_object(self.items[after:]):
                continue  # In "the water should shut off", nothing is detected.
            if (
                following.role == "marker"
                and not sign
                and any(item.value in ("?", "means") for item in self.items[end:])
            ):
                yield Circumstance("when", ((span,),), link), end, not is_order(span)
            elif sign in ("?", "means", ":", "then") or (ordered and sign == "") or sign in (",", "and"):
                later = any(item.role in ("marker", "timing") for item in self.items[after:])
                told = self.bare and sign == "," and ordered and not later and not span.has("timing", "at")
                sure = sign in ("?", "means", ":") or told or any(noun.detects for noun in span.nouns())
                if not (
                    sign == ""
                    and span[-1].role in ("verb", "state")
                    and following.role == "become"
                    and not span.having("who", "person")
                ):
                    yield (
                        Circumstance(
                            "while"
                            if sign == "means"
                            and not span.having("verb", "span")
                            and not span.has("state", "finish", "offline", "low", "stuck")
                            and not any(noun.detects for noun in span.nouns())
                            else "when",
                            ((span,),),
                            link,
                        ),
                        end,
                        sure and (sign == "?" or not is_order(span)),
                    )

    def marked(self, start: int, link: str) -> Iterator[tuple[Circumstance, int]]:
        """Read a circumstance that starts with its own word: "only if", "not on Sundays", "5 minutes after"."""
        index, only, negative, bans, delay = start, False, False, False, 0.0
        while (item := self.at(index)).role in ("only", "apply", "skip", "not", "except", "modal") or (
            index > start and (item.value in (",", ":") or (item.noun and item.noun.pronoun and item.role == "noun"))
        ):
            only, negative = only or item.role == "only", negative or item.role in ("skip", "not", "except")
            bans = bans or item.role == "not" or item.word == "but"
            index += 1
        bans = bans or (item.role == "marker" and item.word == "but")
        if self.is_delay(index):
            delay, index = item.number, index + 1
        elif item.role == "span" and item.value == "after":
            yield from self.held_for(index, link)
        item = self.at(index)
        if item.role == "marker" and not (negative and item.value not in (*_OPENING, "unless")):
            marker = "unless" if negative and item.value != "unless" else item.value
            only = only or (negative and item.value == "unless")
            if negative and item.value == "unless":
                marker = "if"  # Not unless.
            for fact, end in self.facts(index + 1):
                yield Circumstance(marker, ((fact,),), link, only, delay, bans), end
        if item.role == "marker" or (index > start and item.role == "timing"):
            first = end = index + (item.role == "marker")
            while self.at(end).role == "timing" or (
                end > first and self.at(end).value == "or" and self.at(end + 1).timing
            ):
                end += 1
            if end > first:
                times = Items(self.items[first:end]).without("joiner")
                marker = "unless" if negative or item.value == "unless" else ""
                yield Circumstance(marker, ((times,),), link, only, bans=bans), end

    def held_for(self, index: int, link: str) -> Iterator[tuple[Circumstance, int]]:
        """Read "after ten minutes without motion"."""
        span, item = self.at(index), self.at(index + 1)
        skipped = (item.role == "marker" and item.word == "with") or (
            item.role == "preposition" and item.value in ("of", "with")
        )
        if (
            skipped
            or item.word == "without"
            or self.is_spell(index + 1)
            or (item.role == "place" and item.value == "of")
        ):
            for fact, end in self.spans(index + 1 + skipped):
                fact = Items(
                    replace(each, role="noun") if each.role == "place" and each.value == "of" else each for each in fact
                )
                if (is_fact(fact) or is_echo(fact)) and (is_negated(fact) or not fact.has("span")):
                    yield Circumstance("when", ((Items((*fact, replace(span, value="for"))),),), link), end

    def reason_ends(self, start: int, done: Clauses) -> Iterator[int]:
        """Yield where a reason may end: at a pause, or where the rule goes on."""
        timed = any(isinstance(each, Circumstance) or each.items.timings() for each in done)
        for end in range(start + 1, len(self.items)):
            item, following = self.items[end], self.at(end + 1)
            restricts = item.role in ("only", "except") or item.value in ("unless", "but", "then", "until")
            opens = item.role in ("marker", "timing", "span") and not timed and self.at(start).word == "to"
            goes_on = (
                bool(done) and item.value == "and" and following.role in ("verb", "become", "tell", "send", "state")
            )
            # "... so that it doesn't sit there and get musty".
            outcome = self.at(end + 2)
            if following.word in _LINKING and outcome.noun and outcome.noun.strange:
                goes_on = goes_on and outcome.noun.words != (outcome.word,)
            wishes = not done and (
                item.value == "want" or (item.role == "who" and following.role in ("modal", "always", "not"))
            )
            if item.role == "pause" or restricts or opens or goes_on or (wishes and end > start + 1):
                yield end
                if restricts or opens or (item.role == "pause" and done):
                    return
        yield len(self.items)


def _has_object(items: Iterable[Item]) -> bool:
    clause = takewhile(lambda item: item.role != "marker" and item.word != "without", items)
    return any(item.noun or item.role in ("tell", "house", "who") for item in clause)


def _shares_modal(effect: Effect, done: Clauses) -> bool:
    """In "it should come on with motion and go off later", "go" follows "should", where a fact would have "goes"."""
    first = effect.items[0]
    plain = first.role in ("verb", "become", "stay") and not first.word.endswith(
        ("s", "ed", "ing", "left", "gone", "got")
    )
    last = done[-1]
    plural = isinstance(last, Circumstance) and any(
        items.has("who", "me", "we") or any(noun.plural for noun in items.nouns()) for items in last.facts[-1]
    )
    return plain and not plural and any(isinstance(each, Effect) for each in done)


def _extended(circumstance: Circumstance, fact: Items, link: str) -> Circumstance:
    *earlier, last = circumstance.facts
    return replace(circumstance, facts=(*earlier, (*last, fact)) if link == "or" else (*earlier, last, (fact,)))


def _flipped(clause: Clause) -> Clause:
    return replace(clause, marker="unless") if isinstance(clause, Circumstance) else clause
