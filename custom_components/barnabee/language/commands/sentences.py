"""Put a sentence's segments together into commands: lists of targets, exceptions, times and changes of mind."""

from dataclasses import dataclass, field, replace

from ..abilities import ADJUSTING
from ..meaning import Act, Action, Command, Part, Question, Setting, Target, Verb, When
from ..names.fit import fits_all
from ..names.lexicon import Lexicon
from ..names.matching import could_mean, readings
from ..text.tokens import word_at
from .asides import SENTENCES, has_time
from .clauses import Clause
from .completion import Unclear, completed, corrected, require
from .joiners import Joiner
from .segments import Segment
from .stretches import Aside, Leave
from .targets import borrow, is_place, names_person

_WITHDRAWALS = {Act.NO, Act.DROP, Act.CANCEL}
_PLEASANTRIES = {Act.YES, Act.THANKS, Act.HELLO, Act.BYE}


@dataclass(slots=True)
class Sentence:
    """Collects the parts of one turn, segment by segment. Raises Unclear where they don't add up."""

    lexicon: Lexicon
    _parts: list[Part] = field(default_factory=list)
    _asides: list[Aside] = field(default_factory=list)
    _fronted: list[Target] = field(default_factory=list)
    """Targets that wait for their verb."""
    _spared: list[Target] = field(default_factory=list)
    """Exceptions that came before their command."""
    _room: Target | None = None
    _when: When | None = None
    """A time that stood alone. It holds for the commands that follow, or else for the one before."""
    _when_unused: bool = False
    _untimed: list[int] = field(default_factory=list)
    """Where the latest commands are that "and" joins, if they have no time yet."""
    _excepting: bool = False
    _declined: bool = False

    def add(self, segment: Segment, before: Segment | None, following: Segment | None) -> None:
        """Take in the next segment."""
        meaning, joiner = segment.meaning, segment.joiner
        if before and isinstance(meaning, Clause | Command):
            require(not self._is_governed(segment, before))
        match meaning:
            case Clause():
                self._add_clause(meaning, joiner, following)
            case Leave() if self._only_limits(meaning) or self._only_confirms(meaning, joiner):
                pass
            case Leave():
                self._add_leave(meaning.target, joiner)
            case Aside():
                require(not (joiner.qualifies and (self._last or not joiner.corrects)))
                is_reason = (
                    following is not None and word_at(following.tokens, 0) == "so" and not has_time(segment.tokens)
                )
                require(not meaning.only_after or bool(self._parts) or is_reason)
                self._asides.append(meaning)
            case Act() if meaning in _WITHDRAWALS and self._last:
                self._withdraw()
            case Act() if meaning in _PLEASANTRIES and (
                self._parts or following or any(each.mentions for each in self._asides)
            ):
                pass
            case Question() if len(self._fronted) == 1 and (meaning.target is None or meaning.target.pronoun):
                self._add_topic(meaning, self._fronted.pop())
            case _ if meaning is not None:
                require(joiner is not Joiner.EXCEPT)
                self._parts.append(meaning)

    def finish(self) -> tuple[Part, ...]:
        """Return the parts."""
        require(not self._spared or bool(self._parts) or self._declined)
        if self._when_unused and (last := self._last):
            self._parts[-1] = replace(last, when=self._when)
        elif self._fronted or self._when_unused:
            require(not self._parts and not self._asides)
            self._parts.append(Command((), tuple(self._fronted), tuple(self._spared), self._when, has_verb=False))
        if not self._parts and self._declined:
            return (Act.LEAVE,)
        if not any(isinstance(part, Command | Question) for part in self._parts):
            implied = [aside.implies for aside in self._asides if aside.implies]
            if implied and all(aside.implies or not aside.mentions for aside in self._asides):
                return (implied[0],)
        return completed(self._parts, self._asides, self._room, self.lexicon)

    @property
    def _last(self) -> Command | None:
        return self._parts[-1] if self._parts and isinstance(self._parts[-1], Command) else None

    def _is_governed(self, segment: Segment, before: Segment) -> bool:
        """Spot "don't open it and turn on the light" and "I'm going to get up and turn on the light"."""
        earlier = before.meaning
        is_bare_no = earlier is Act.NO and SENTENCES.search(before.tokens, "negation") is not None
        if is_bare_no or (isinstance(earlier, Leave) and earlier.target is None):
            return True
        is_statement = (isinstance(earlier, Leave) and earlier.negated) or (
            isinstance(earlier, Aside) and not earlier.implies
        )
        acts = not isinstance(segment.meaning, Clause) or bool(segment.meaning.actions)
        return is_statement and acts and not self._parts and segment.joiner in {Joiner.AND, Joiner.THEN}

    def _only_limits(self, leave: Leave) -> bool:
        """Spot "turn it down, but don't mute it", which forbids something other than what was asked for."""
        if not (leave.negated and leave.actions and (asked := self._asked_of(leave.target))):
            return False
        forbidden = leave.actions[-1]
        if asked.setting is Setting.TILT:
            return forbidden.setting is not Setting.TILT
        return asked.verb in ADJUSTING and forbidden.verb in {Verb.TURN_OFF, Verb.MUTE, Verb.STOP, Verb.PAUSE}

    def _only_confirms(self, leave: Leave, joiner: Joiner) -> bool:
        """Spot "dim it, but leave it on" and "lock it and keep it locked", which take nothing back."""
        if leave.negated or joiner.corrects or not (asked := self._asked_of(leave.target)):
            return False
        if not leave.actions:
            return joiner is Joiner.AND and bool(leave.target and leave.target.pronoun)
        kept = leave.actions[-1]
        goes_off = asked.value == 0 and asked.setting is not Setting.OSCILLATION
        stays_on = asked.verb in {*ADJUSTING, Verb.PAUSE, Verb.MUTE} and not goes_off
        return kept == asked or (kept.verb is Verb.TURN_ON and stays_on)

    def _asked_of(self, target: Target | None) -> Action | None:
        """Return what the last command asks, if a target is that command's own again."""
        if not (target and (last := self._last) and last.actions):
            return None
        is_shortened = any(
            target.words and each.words[-len(target.words) :] == target.words and not (each.plural or each.every)
            for each in last.targets
            if len(last.targets) == 1 and not (target.place or target.other or target.plural)
        )
        return last.actions[-1] if target.pronoun or target in last.targets or is_shortened else None

    def _withdraw(self) -> None:
        self._parts.pop()
        self._untimed = []
        self._declined = True

    def _add_topic(self, question: Question, topic: Target) -> None:
        """Read "the back door, is it locked?". A person who is named first is being spoken to."""
        is_person = could_mean(topic, self.lexicon, lambda thing: thing.domain == "person")
        require(not (is_person or names_person(topic, self.lexicon)) and bool(question.target or question.measure))
        self._parts.append(replace(question, target=topic))

    def _add_leave(self, target: Target | None, joiner: Joiner) -> None:
        last, self._declined = self._last, True
        if target and last and last.actions and last.actions[-1].setting is Setting.TILT and not last.targets:
            self._parts[-1] = replace(last, targets=(target,))  # "Close the slats, but leave the blind where it is."
        elif target and not target.pronoun:
            self._spare(target)
        elif last:
            require(joiner is not Joiner.EXCEPT)
            self._withdraw()

    def _spare(self, target: Target) -> None:
        self._excepting = True
        if last := self._last:
            self._parts[-1] = replace(last, excepted=(*last.excepted, target))
        else:
            self._spared.append(target)

    def _add_clause(self, clause: Clause, joiner: Joiner, following: Segment | None) -> None:
        last = self._last
        if joiner is Joiner.EXCEPT or (self._excepting and clause.is_fragment and joiner in {Joiner.AND, Joiner.COMMA}):
            self._add_exception(clause)
            return
        self._excepting = False
        if joiner.corrects and (last or self._fronted):
            self._correct(clause)
        elif clause.is_fragment:
            self._add_fragment(clause, joiner, following)
        elif last and not last.actions and not clause.has_verb:
            # "Put the porch, garage and utility lights on": the verb comes first and the particle last.
            targets = (*last.targets, clause.target) if clause.target else last.targets
            self._parts[-1] = _timed(replace(last, actions=clause.actions, targets=targets), clause)
        else:
            self._add_command(clause, joiner, is_final=following is None)

    def _add_command(self, clause: Clause, joiner: Joiner, *, is_final: bool) -> None:
        last, targets = self._last, self._targets_for(clause)
        if self._spared and not targets and clause.actions and clause.actions[-1].setting is Setting.TILT:
            targets, self._spared = tuple(self._spared), []  # "Leave the blind where it is, and shut the slats."
        # A pronoun, a slip or a phrase with no verb is not enough to open the house.
        is_request = clause.has_verb or clause.polite or (last is not None and not last.tentative)
        tentative = (
            clause.guessed or not is_request or (bool(targets) and not (clause.target and clause.target.is_named))
        )
        when = clause.when or self._when
        if last and joiner is Joiner.THEN and not (clause.when or self._when_unused) and (last.until or last.when):
            # "On for ten minutes, then off": what follows waits its turn.
            require(not (last.until and last.when))
            when = last.until or last.when
            if targets == last.targets:
                self._parts[-1] = replace(last, until=None)
        actions = clause.actions or ((Action(Verb.SET, clause.setting),) if is_final else ())
        self._parts.append(
            Command(actions, targets, tuple(self._spared), when, clause.until, tentative, clause.has_verb)
        )
        self._when_unused = False
        self._share_clock(clause, joiner)

    def _share_clock(self, clause: Clause, joiner: Joiner) -> None:
        """Give a closing time of day to the commands before it: "lock the door and turn off the lamp at 11"."""
        waiting = self._untimed if joiner is Joiner.AND else []
        if clause.when and not clause.when.delay and clause.target and clause.target.is_named:
            for at in waiting:
                if isinstance(part := self._parts[at], Command) and clause.target not in part.targets:
                    self._parts[at] = replace(part, when=part.when or clause.when)
        self._untimed = [] if clause.when or clause.now else [*waiting, len(self._parts) - 1]

    def _targets_for(self, clause: Clause) -> tuple[Target, ...]:
        fronted, self._fronted = self._fronted, []
        target, lexicon, fits = clause.target, self.lexicon, fits_all(clause.actions, stretch=True)
        earlier = self._spoken_of()
        if target and not target.pronoun:
            if target.there and earlier and (room := readings(earlier[-1], lexicon)[0].place_words):
                target = replace(target, place=room, there=False)
            if fronted and clause.has_verb:
                # Before a whole command, only a room may stand. "Alfie, turn the TV off" is not for us.
                self._room = fronted.pop()
                require(not fronted and _is_room(self._room, lexicon))
            return (*fronted, target)
        if fronted:
            require(all(_is_room(each, lexicon) or could_mean(each, lexicon, fits) for each in fronted))
            return tuple(fronted)
        if earlier and all(could_mean(each, lexicon, fits) for each in earlier):
            return earlier
        return (target,) if target else ()

    def _spoken_of(self) -> tuple[Target, ...]:
        """Return what "it" would mean, from earlier in this same turn."""
        part = self._parts[-1] if self._parts else None
        if isinstance(part, Command):
            return part.targets
        if isinstance(part, Question) and part.target and part.target.words:
            return (part.target,)
        return tuple(aside.mentions for aside in self._asides[-1:] if aside.mentions)

    def _add_fragment(self, clause: Clause, joiner: Joiner, following: Segment | None) -> None:
        last, target = self._last, clause.target
        if target is None and clause.until:
            require(last is not None)
            self._parts[-1:] = [replace(last, until=clause.until)] if last else []
        elif target and self._parts and isinstance(question := self._parts[-1], Question):
            self._parts.append(replace(question, target=target))
        elif target and last and not self._fronted and not _goes_with_next(last, joiner, following):
            require(joiner is not Joiner.BUT and not names_person(target, self.lexicon))
            self._add_target(last, target, clause, joiner, is_final=following is None)
        else:
            self._fronted += [target] if target else []
            self._when, self._when_unused = clause.when or self._when, self._when_unused or clause.when is not None

    def _add_target(self, last: Command, target: Target, clause: Clause, joiner: Joiner, *, is_final: bool) -> None:
        unplaced = bool(last.targets) and not any(readings(each, self.lexicon)[0].places for each in last.targets)
        if joiner < Joiner.AND and target.every and not target.is_named and last.targets:
            # "The bedroom lights, all but the lamp".
            self._parts[-1] = replace(last, targets=tuple(replace(each, every=True) for each in last.targets))
        elif joiner < Joiner.AND and unplaced and _is_room(target, self.lexicon) and (is_final or not target.words):
            # "Turn off the lights, in the kitchen".
            placed = tuple(replace(each, place=target.place or target.words, here=target.here) for each in last.targets)
            self._parts[-1] = _timed(replace(last, targets=placed), clause)
        elif clause.when and (last.when or joiner is Joiner.THEN):
            self._parts.append(replace(last, targets=(target,), when=clause.when))
        else:
            self._parts[-1] = _timed(replace(last, targets=(*last.targets, target)), clause)

    def _add_exception(self, clause: Clause) -> None:
        if clause.target is None or clause.has_verb:
            raise Unclear
        if self._fronted and clause.actions and not self._last:
            # "Everything but the lamp off."
            self._parts.append(Command((), tuple(self._fronted), tentative=True))
            self._fronted = []
        self._spare(clause.target)
        last = self._last
        require(not clause.actions or (last is not None and not last.actions))
        if last:
            self._parts[-1] = _timed(replace(last, actions=last.actions or clause.actions), clause)

    def _correct(self, clause: Clause) -> None:
        last = self._last or Command(())
        del self._parts[len(self._parts) - bool(self._last) :]
        self._fronted, targets = [], last.targets
        if clause.target and not clause.target.pronoun:
            fits = fits_all(clause.actions or last.actions)
            meant = borrow(clause.target, targets[-1] if targets else Target(), self.lexicon, fits)
            targets = (meant,) if clause.has_verb else (*targets[:-1], meant)
        self._parts.append(
            _timed(replace(last, actions=corrected(last.actions, clause.actions), targets=targets), clause)
        )


def _timed(command: Command, clause: Clause) -> Command:
    return replace(command, when=clause.when or command.when, until=clause.until or command.until)


def _is_room(target: Target, lexicon: Lexicon) -> bool:
    return (target.here and not target.words) or (is_place(target, lexicon) and not names_person(target, lexicon))


def _goes_with_next(last: Command, joiner: Joiner, following: Segment | None) -> bool:
    """Spot that in "lamp on, hall and landing off" the hall belongs to what follows."""
    ahead = following.meaning if following and following.joiner is Joiner.AND else None
    ends_a_list = isinstance(ahead, Clause) and bool(ahead.actions) and not ahead.has_verb
    return ends_a_list and bool(last.actions) and joiner < Joiner.AND
