"""Put a sentence's segments together into commands: lists of targets, exceptions, times and changes of mind."""

from dataclasses import dataclass, field, replace

from .clauses import Clause
from .fit import fits_all
from .kinds import Words
from .lexicon import Lexicon
from .matching import could_mean, readings
from .meaning import Act, Action, Command, Part, Question, Target, Verb, When
from .segments import Aside, Leave, Segment
from .targets import borrow, is_place, share_places


class Unclear(Exception):
    """The segments are each understood, but don't add up to anything certain."""


@dataclass(slots=True)
class Sentence:
    """Collects the parts of one turn, segment by segment."""

    lexicon: Lexicon
    parts: list[Part] = field(default_factory=list)
    _excepting: bool = False
    _early_exceptions: list[Target] = field(default_factory=list)
    _fronted: list[Target] = field(default_factory=list)
    """Targets that wait for their verb."""
    _room: Target | None = None
    _when: When | None = None
    _asides: list[Aside] = field(default_factory=list)
    _declined: bool = False
    _time_unused: bool = False

    def add(self, segment: Segment, before: Segment | None, following: Segment | None) -> None:
        """Take in the next segment."""
        meaning, joiner = segment.meaning, segment.joiner
        if before and joiner in {"and", "then"} and not self.parts and isinstance(meaning, Clause) and meaning.actions:
            # "Don't open it and turn on the light" and "I'm going to get up and turn on the light" ask for nothing.
            _require(
                not isinstance(before.meaning, Leave)
                and not (isinstance(before.meaning, Aside) and not before.meaning.implies)
            )
        if before and isinstance(before.meaning, Leave) and before.meaning.target is None and before.tokens:
            _require(not isinstance(meaning, Clause | Command))
        if isinstance(meaning, Clause):
            self._add_clause(meaning, joiner, following)
        elif isinstance(meaning, Leave):
            self._add_leave(meaning, joiner)
        elif isinstance(meaning, Aside):
            _require(joiner not in {"except", "but"} and not (joiner in {"mend", "rethink"} and self._last()))
            _require(not meaning.only_after or bool(self.parts))
            self._asides.append(meaning)
        elif meaning in {Act.NO, Act.DROP, Act.CANCEL} and self._last():
            self._withdraw()
        elif meaning is not None and not (
            isinstance(meaning, Act)
            and meaning in {Act.YES, Act.THANKS, Act.HELLO, Act.BYE}
            and (self.parts or following)
        ):
            _require(joiner != "except")
            self.parts.append(meaning)

    def finish(self) -> tuple[Part, ...]:
        """Return the parts."""
        _require(not self._early_exceptions or bool(self.parts) or self._declined)
        if self._time_unused and self._last():
            self._amend(when=self._when)
        elif self._time_unused and not self._fronted:
            self.parts.append(Command((), when=self._when, has_verb=False))
        if self._fronted:
            _require(not self.parts and not self._asides)
            self.parts.append(
                Command((), tuple(self._fronted), tuple(self._early_exceptions), self._when, has_verb=False)
            )
        if not self.parts and self._declined:
            return (Act.LEAVE,)
        if not any(isinstance(part, Command | Question) for part in self.parts):
            implied = [aside.implies for aside in self._asides if aside.implies]
            if implied and all(aside.implies or not aside.mentions for aside in self._asides):
                return (implied[0],)
        return tuple(self._complete(part) if isinstance(part, Command) else part for part in self.parts)

    def _last(self) -> Command | None:
        return self.parts[-1] if self.parts and isinstance(self.parts[-1], Command) else None

    def _amend(self, **changes: object) -> None:
        last = self._last()
        assert last
        self.parts[-1] = replace(last, **changes)  # type: ignore[arg-type]

    def _withdraw(self) -> None:
        self.parts.pop()
        self._declined = True

    def _add_leave(self, leave: Leave, joiner: str) -> None:
        last, target = self._last(), leave.target
        self._declined = True
        if target is None or target.pronoun:
            if last:
                _require(joiner != "except")
                self._withdraw()
        elif last:
            self._amend(excepted=(*last.excepted, target))
            self._excepting = True
        else:
            self._early_exceptions.append(target)

    def _add_clause(self, clause: Clause, joiner: str, following: Segment | None) -> None:
        last, target = self._last(), clause.target
        if joiner == "except" or (
            self._excepting and joiner in {"and", ","} and not clause.actions and not clause.has_verb
        ):
            return self._add_exception(clause)
        self._excepting = False
        if joiner in {"mend", "rethink"} and (last or self._fronted):
            return self._correct(clause)
        if not (clause.actions or clause.has_verb or clause.setting):
            return self._add_fragment(clause, joiner, following)
        if last and not last.actions and not clause.has_verb:
            # "Put the porch, garage and utility lights on": the verb comes first and the particle last.
            targets = (*last.targets, target) if target else last.targets
            return self._amend(
                actions=clause.actions, targets=targets, when=clause.when or last.when, until=clause.until
            )
        targets = self._targets_for(clause)
        # A pronoun, a slip or a phrase with no verb is not enough to open the house.
        tentative = (
            clause.guessed
            or not (clause.has_verb or clause.polite or last)
            or len(targets) != bool(target)
            or bool(target and target.pronoun)
        )
        actions = clause.actions or ((Action(Verb.SET, clause.setting),) if following is None else ())
        when = clause.when or self._when
        if last and joiner == "then" and not clause.when and not self._time_unused and (last.until or last.when):
            # "On for ten minutes, then off": what follows waits its turn.
            _require(not (last.until and last.when))
            when = last.until or last.when
            if last.until and targets == last.targets:
                self._amend(until=None)
        self.parts.append(
            Command(actions, targets, tuple(self._early_exceptions), when, clause.until, tentative, clause.has_verb)
        )
        self._time_unused = False
        return None

    def _targets_for(self, clause: Clause) -> tuple[Target, ...]:
        fronted, self._fronted = self._fronted, []
        target, fits = clause.target, fits_all(clause.actions, stretch=True)
        if target and target.there and (room := self._room_mentioned()):
            target = replace(target, place=room, there=False)
        if target and not target.pronoun:
            if not fronted or not clause.has_verb:
                return (*fronted, target)
            # Before a whole command, only a room may stand. "Alfie, turn the TV off" is not for us.
            room = fronted[0]
            _require(
                len(fronted) == 1
                and (bool(room.place) or room.here or any(p.exact for p in self.lexicon.places.get(room.words, ())))
            )
            self._room = room
            return (target,)
        if fronted:
            _require(
                all(
                    (is_place(each, self.lexicon)
                    and not self.lexicon.by_name[each.words])
                    or could_mean(each, self.lexicon, fits)
                    for each in fronted
                )
            )
            return tuple(fronted)
        last = self._last()
        earlier = last.targets if last else tuple(aside.mentions for aside in self._asides[-1:] if aside.mentions)
        if self.parts and isinstance(asked := self.parts[-1], Question) and asked.target and asked.target.words:
            earlier = (asked.target,)
        if earlier and all(could_mean(each, self.lexicon, fits) for each in earlier):
            return earlier
        return (target,) if target else ()

    def _room_mentioned(self) -> Words:
        last = self._last()
        earlier = [*(aside.mentions for aside in self._asides if aside.mentions), *(last.targets if last else ())]
        return readings(earlier[-1], self.lexicon)[0].place_words if earlier else ()

    def _add_fragment(self, clause: Clause, joiner: str, following: Segment | None) -> None:
        last, target = self._last(), clause.target
        if target is None:
            if clause.until and last:
                self._amend(until=clause.until)
            elif clause.when:
                self._when, self._time_unused = clause.when, True
            else:
                _require(not clause.until)
            return
        ahead = following.meaning if following and following.joiner == "and" else None
        # In "lamp on, hall and landing off", the hall goes with what follows.
        goes_ahead = (
            joiner in {",", "."}
            and isinstance(ahead, Clause)
            and bool(ahead.actions)
            and not ahead.has_verb
            and bool(last and last.actions)
        )
        if self.parts and isinstance(self.parts[-1], Question):
            self.parts.append(replace(self.parts[-1], target=target))
        elif last is None or goes_ahead or self._fronted:
            self._fronted.append(target)
            self._when, self._time_unused = clause.when or self._when, self._time_unused or bool(clause.when)
        elif (
            joiner == ","
            and last.targets
            and not target.words
            and (target.place or target.here)
            and not is_place(last.targets[-1], self.lexicon)
        ):
            self._amend(targets=tuple(replace(each, place=target.place, here=target.here) for each in last.targets))
        elif (clause.when and last.when) or (clause.when and joiner == "then"):
            self.parts.append(replace(last, targets=(target,), when=clause.when))
        else:
            _require(joiner != "but")
            self._amend(
                targets=(*last.targets, target), when=clause.when or last.when, until=clause.until or last.until
            )

    def _add_exception(self, clause: Clause) -> None:
        last = self._last()
        _require(clause.target is not None and not clause.has_verb)
        assert clause.target
        self._excepting = True
        if last is None and self._fronted and clause.actions:
            # "Everything but the lamp off."
            self.parts.append(
                Command(clause.actions, tuple(self._fronted), (clause.target,), clause.when, clause.until, True)
            )
            self._fronted = []
        elif last is None:
            _require(not clause.actions)
            self._early_exceptions.append(clause.target)
        else:
            _require(not (clause.actions and last.actions))
            self._amend(
                actions=last.actions or clause.actions,
                excepted=(*last.excepted, clause.target),
                when=clause.when or last.when,
                until=clause.until or last.until,
            )

    def _correct(self, clause: Clause) -> None:
        last = self._last() or Command(())
        if self._last():
            self.parts.pop()
        self._fronted = []
        targets = last.targets
        if clause.target and not clause.target.pronoun:
            model = targets[-1] if targets else Target()
            targets = (
                *(() if clause.has_verb else targets[:-1]),
                borrow(clause.target, model, self.lexicon, fits_all(clause.actions or last.actions)),
            )
        actions = corrected(last.actions, clause.actions)
        self.parts.append(
            replace(
                last, actions=actions, targets=targets, when=clause.when or last.when, until=clause.until or last.until
            )
        )

    def _complete(self, command: Command) -> Command:
        fits, lexicon = fits_all(command.actions, stretch=True), self.lexicon
        targets = list(command.targets)
        if not command.actions and targets and len(self.parts) > 1:
            raise Unclear
        for at, target in enumerate(targets):
            for model in (*targets[at + 1 :][-1:], *targets[:at][:1]):
                if (fuller := borrow(target, model, lexicon, fits)) != target:
                    targets[at] = fuller
                    break
        targets = share_places(targets, lexicon, fits) if len(targets) > 1 else targets
        earlier = [
            part for part in self.parts[: self.parts.index(command)] if isinstance(part, Command) and part.targets
        ]
        if earlier and targets and targets[0].headless:
            targets[0] = borrow(targets[0], earlier[-1].targets[-1], lexicon, fits)
        if room := self._room:
            targets = [replace(each, place=each.place or room.place or room.words, here=room.here) for each in targets]
        # "Turn off all the lights, I'm still in the study" has an exception that we can't be sure of.
        wide = any(each.every or each.everywhere for each in targets)
        _require(
            not (
                wide
                and any(
                    aside.mentions and aside.mentions not in targets and not aside.implies
                    for aside in self._asides[-1:]
                )
            )
        )
        hint = next((aside.implies.actions[0].setting for aside in self._asides if aside.implies), None)
        vague = all(each.pronoun or is_place(each, lexicon) for each in targets)
        actions = tuple(
            replace(each, setting=hint)
            if vague and each.setting is None and each.verb in {Verb.RAISE, Verb.LOWER, Verb.SET}
            else each
            for each in command.actions
        )
        return replace(command, actions=actions, targets=tuple(targets))


def corrected(old: tuple[Action, ...], new: tuple[Action, ...]) -> tuple[Action, ...]:
    """Apply "no, 21" to earlier actions: a bare value keeps the setting that it replaces."""
    if not new or new == (Action(Verb.SET),):
        return old
    if (
        old
        and len(new) == 1
        and new[0].verb is Verb.SET
        and new[0].setting is None
        and isinstance(old[-1].value, float)
        and old[-1].setting not in {"colour", "warmth"}
    ):
        return (replace(new[0], setting=old[-1].setting),)
    return new


def _require(condition: bool) -> None:
    if not condition:
        raise Unclear
