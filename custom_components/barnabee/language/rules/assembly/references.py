"""Find what "it", "she" and a missing noun or verb stand for. The first thing spoken of that makes sense is meant."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, takewhile

from ...meaning import Action, Setting, Unit, Verb
from ...names.kinds import content, has_any, phrases, split_kinds
from ...text.tokens import Token, stem_of, stems
from .. import tree
from ..grammar.claims import fact_of, gauge_of, sign_of, widened
from ..grammar.nouns import is_pronoun
from ..grammar.said import GAP, IT, OUTDOORS, THEM, Bounds, Effect, Mood, Note, Pending, Predicate, Term
from ..grammar.words import Passage
from ..ground.facts import ground
from ..ground.gauges import DIALS, find_dial, find_gauge
from ..ground.orders import acts, usual_thing
from ..ground.phrase import THINGS, phrase_of
from ..ground.scope import DoubtError, Scope
from ..ground.states import RESTING as RESTING_STATUSES
from ..ground.things import CUPBOARDS, find
from ..policy.levels import RAISERS
from ..tree import Fact, Group, Noun, Quantity, Sign, Status
from .clauses import Clause, Outline
from .relations import as_a_whole, polarity, same, subject
from .slots import UnsoundError

_DIM = 20.0
_BLIP = 5
_CEASES = ("clear", "stopped", "finished", "empty", "off")
_THIRD_PERSON = ("he", "she", "him", "her")
_ACTIVE = ("on", "open")
_MAKE_SAFE = ((Action(Verb.LOCK),),)
_LOWERERS = phrases(THINGS["lowerers"])
_ALARMS = (Sign.WATER, Sign.SMOKE, Sign.CARBON_MONOXIDE, Sign.GAS)
_OF_ITSELF = ("on", "active", "unlocked")


class References:
    """Goes through the clauses in order, remembering what has been spoken of."""

    def __init__(self, outline: Outline, passage: Passage, area_id: str | None, notes: list[str]) -> None:
        self._passage, self._area_id, self._notes = passage, area_id, notes
        places = [each for each in outline.topics if passage.is_place(each.name)]
        self._room = places[0].name if places else ""
        self._each_room = "each room" in outline.flags
        self._topics = [each for each in outline.topics if each not in places]
        self._remarks = outline.remarks
        self._named: list[Noun] = []
        remarked = (noun for remark in reversed(outline.remarks) for noun in remark.nouns if noun.name != "her room")
        self._remarked = [
            self._hers(replace(each, name=each.name[4:])) if is_pronoun(each) else each for each in remarked
        ]
        self._effects: list[Effect] = []
        self._facts: list[Fact] = []
        self._choice: list[Noun] = []
        """What the last circumstance was about."""
        self._raises = False
        """Whether the present clause makes a reading go up, so that it is set off by a fall."""
        self._person = ""
        self._is_bound = False
        """Whether a "she" has stood for that person, so that the next one does too."""
        self._named += [*self._topics, *self._remarked]
        for clause in outline.clauses:
            self._named += [noun for effect in clause.effects for noun in effect.nouns if not is_pronoun(noun)]
            self._named += [noun for term in clause.terms for fact in term.facts if (noun := subject(fact))]

    def resolve(self, clause: Clause) -> None:
        """Give each of a clause's facts its subject, and each of its effects its things and its actions."""
        own = [noun for effect in clause.effects for noun in effect.nouns if not is_pronoun(noun)]
        start, self._raises = len(self._facts), _raises(clause)
        leading = [self._term(term, own) for term in clause.terms if term.leading]
        trailing = [term for term in clause.terms if not term.leading]
        later = [noun for term in trailing for fact in term.facts if (noun := subject(fact))]
        clause.effects = [self._effect(effect, self._facts[start:], later) for effect in clause.effects]
        own = [noun for effect in clause.effects for noun in effect.nouns]
        # In "remind me to shut the gate if it is open", "it" is in the message.
        texts = [each.note.text.rpartition("the ") for each in clause.effects if each.note]
        own += [Noun(name) for _, article, name in texts if article]
        clause.terms = leading + [self._term(term, own) for term in trailing]

    def _can[T](self, test: Callable[[Scope], T]) -> bool:
        """Say whether something grounds in this home, or would once the household had answered a question."""
        nouns = [phrase_of(each) for each in self._named]
        try:
            return bool(test(Scope(self._passage.lexicon, self._passage.household, {}, self._area_id, nouns, nouns)))
        except DoubtError as doubt:
            return bool(doubt.question.choices)

    def _exists(self, noun: Noun) -> bool:
        return self._can(lambda scope: find(replace(phrase_of(noun), every=True), lambda _: True, scope))

    def _full(self, noun: Noun) -> Noun:
        """Complete a noun from the rule's label or its reason: "the door", after "the shed door is a pain"."""
        if noun.name == "her lights" and len(rooms := self._remarked_rooms()) == 1:
            return Noun("lights", rooms[0])
        if noun.name.startswith("her "):
            return self._hers(replace(noun, name=noun.name[4:]))
        if noun.name.startswith("its "):
            return self._owned(replace(noun, name=noun.name[4:])) or replace(noun, name=noun.name[4:])
        if noun.name.endswith((" one", " ones")):
            return self._like_the_last(noun)
        phrase, rooms = phrase_of(noun), self._remarked_rooms()
        if phrase.here and self._room:
            return replace(noun, place=self._room)
        if phrase.here and len(rooms) == 1 and self._exists(placed := replace(noun, place=rooms[0])):
            return placed
        if (
            phrase.here
            and not (rooms or self._facts)
            and (owned := self._owned(replace(noun, place=""), self._remarked))
        ):
            return owned
        if self._room and not noun.place and self._exists(placed := replace(noun, place=self._room)):
            return placed
        if len(phrase.words) != 1 or noun.place or phrase.wide:
            return noun
        for other in (*self._topics, *self._remarked):
            if same(noun, other) and phrase_of(other).plural == phrase.plural and self._exists(other):
                return other
        if len(self._passage.lexicon.by_kind[phrase.words[0]]) > 1 and (owned := self._owned(noun, self._topics)):
            return owned
        cupboards = [each for each in self._remarked if has_any(phrase_of(each).words, CUPBOARDS)]
        if phrase.words == ("door",) and (owned := self._owned(noun, cupboards)):
            return owned
        placed = replace(noun, place=rooms[0] if len(rooms) == 1 and not phrase.plural else "")
        return placed if placed.place and self._exists(placed) else noun

    def _remarked_rooms(self) -> list[str]:
        names = dict.fromkeys(each.place or each.name for each in self._remarked)
        return [each for each in names if self._passage.is_place(each)]

    def _like_the_last(self, noun: Noun) -> Noun:
        """Read "Sam's" after "my bedside lamp", and "the outside ones" after "the lights"."""
        own = noun.name.rpartition(" ")[0]
        for other in (*self._acted(), *self._subjects()):
            words = other.name.split()
            for start in range(len(words)):
                if self._exists(named := replace(noun, name=" ".join([own, *words[start:]]))):
                    return named
        raise UnsoundError

    def _owned(self, noun: Noun, owners: list[Noun] | None = None) -> Noun | None:
        """Read "its light". After "the closet door", that is the closet's."""
        for owner in (*self._subjects(), *self._acted(), *self._topics, *self._remarked) if owners is None else owners:
            for words in (owner.name.split(), owner.name.split()[:-1]):
                named = replace(owner, name=" ".join([*words, noun.name]))
                if words and self._passage.makes_sense(phrase_of(named).words):
                    return named
        return None

    def _subjects(self) -> list[Noun]:
        return [noun for fact in reversed(self._facts) if (noun := subject(fact))]

    def _acted(self) -> list[Noun]:
        return [noun for effect in reversed(self._effects) for noun in effect.nouns]

    def _she(self) -> str:
        tokens = self._passage.tokens
        named = self._people_among(tokens)
        at = next((at for at, each in enumerate(tokens) if each.text in _THIRD_PERSON), 0)
        reasons = [each for each in self._remarks if each.end <= at and not self._people_among(tokens[each.end : at])]
        if reasons and len(last := self._people_among(tokens[reasons[-1].start : at])) == 1:
            named = last  # "Sam babysits, so never with her in the house".
        elif len(named) > 1 and not self._person:
            named = self._people_among(takewhile(lambda each: each.text not in _THIRD_PERSON, tokens))
        if len(named) != 1 and not self._person:
            raise UnsoundError
        self._person, self._is_bound = named[0] if len(named) == 1 else self._person, True
        return self._person

    def _people_among(self, tokens: Iterable[Token]) -> list[str]:
        said = {token.stem for token in tokens}
        return [each.name for each in self._passage.household.people if stems(each.name)[0] in said]

    def _hers(self, noun: Noun) -> Noun:
        """Read "her lamp". She is the last one named who has such a thing, whether or not Home Assistant knows her."""
        owners = [word.removesuffix("'s") for word in re.findall(r"[\w']+", self._passage.text.partition(noun.name)[0])]
        people = {stems(each.name)[0] for each in self._passage.household.people}
        for owner in (each for each in reversed(owners) if each[0].isupper() or stem_of(each) in people):
            named = replace(noun, name=f"{owner}'s {noun.name}")
            if self._passage.lexicon.has_word(stem_of(owner.casefold())) and self._exists(named):
                return named
        if noun.name == "room":
            raise UnsoundError
        return noun

    def _term(self, term: Term, own: list[Noun]) -> Term:
        facts = []
        match options := term.said:
            case [Pending(noun) as either] if noun in (IT, THEM) and len(self._topics) > 1 and not own:
                # "Check the door and the gate. If either is open".
                options = tuple(replace(either, noun=each) for each in self._topics)
            case [Pending(noun, denied=True) as both] if noun == THEM and len(self._choice) > 1:
                # "If the door or the gate is open, tell me. Not if they are both shut".
                each_one = replace(both.predicate, every=False)
                options = tuple(replace(both, noun=each, predicate=each_one) for each in self._choice)
        for said in options:
            fact = self._pending(said, term, own) if isinstance(said, Pending) else self._settled(said, own)
            fact = self._hastened(fact)
            facts.append(fact)
            self._facts.append(fact)
        self._choice = list(filter(None, map(subject, facts))) or self._choice
        return replace(term, said=tuple(facts))

    def _hastened(self, fact: Fact) -> Fact:
        """Shorten the wait for a device that drops out, if the rule says "at once"."""
        drops_out = getattr(fact.claim, "status", None) is Status.OFFLINE and not (fact.negated or fact.held)
        if drops_out and any(self._passage.is_a("at_once", at) for at in range(len(self._passage.words))):
            return replace(fact, held=_BLIP)
        return fact

    def _settled(self, fact: Fact, own: list[Noun]) -> Fact:
        match claim := fact.claim:
            case tree.Presence("she"):
                return replace(fact, claim=replace(claim, who=self._she()))
            case tree.Presence(Group.ANYONE_ELSE | Group.EVERYONE_ELSE) if self._person:
                raise UnsoundError  # These are counted from the writer, and here somebody else is meant.
            case tree.Presence(who) if not isinstance(who, Group):
                self._person = who
            case tree.Detection(Sign.PRESENCE, source) if (
                source == Noun() and fact.happens and not fact.negated and self._is_left()
            ):
                # "Off when we have all left, and on when someone comes in".
                return replace(fact, claim=tree.Presence(Group.ANYONE))
            case tree.Detection(_, source) if source in (Noun(), Noun(place=tree.HERE)) and self._room:
                return replace(fact, claim=replace(claim, source=Noun(place=self._room)))
            case tree.Detection(_, Noun(place=tree.HERE, quantity=Quantity.THE)) if (
                len(rooms := self._remarked_rooms()) == 1
                and all(" " not in each.name for each in own)
                and not self._facts
            ):
                return replace(fact, claim=replace(claim, source=Noun(place=rooms[0])))
            case tree.Detection(sign, source) if source == Noun() and fact.negated:
                # "On with motion in the hall, and off when there is no motion".
                earlier = (each.claim for each in reversed(self._facts) if isinstance(each.claim, tree.Detection))
                return replace(fact, claim=next((each for each in earlier if each.sign is sign), claim))
            case tree.Appointment(title="those"):
                remark = next((each for each in self._remarks if "“" in each.text or '"' in each.text), None)
                if remark is None:
                    raise UnsoundError
                calendar = next((each for each in remark.nouns if each.name.endswith("calendar")), Noun())
                return replace(fact, claim=replace(claim, calendar=calendar, title=re.split('["“”]', remark.text)[1]))
            case tree.Appointment(Noun(name=""), "", None) if "the event" in " ".join(self._passage.words):
                named = [each.claim for each in self._facts if isinstance(each.claim, tree.Appointment)]
                if self._remarks and not named:
                    raise UnsoundError
                return replace(fact, claim=named[-1]) if named else fact
            case tree.Is() | tree.Level() | tree.Option():
                noun = self._full(claim.noun)
                if phrase_of(noun).words == ("battery",) and noun.quantity is Quantity.THE:
                    self._topics += own  # "The smoke alarm should tell me when the battery is low".
                    noun = self._owned(noun) or noun
                return replace(fact, claim=replace(claim, noun=noun))
        return fact

    def _is_left(self) -> bool:
        """Say whether the last thing spoken of is that people leave home."""
        return any(isinstance(each.claim, tree.Presence) and each.negated and each.happens for each in self._facts[-1:])

    def _pending(self, said: Pending, term: Term, own: list[Noun]) -> Fact:
        predicate = said.predicate
        if predicate.word == "lately":
            if not said.denied:
                raise UnsoundError
            return Fact(tree.Weather(tree.Sky(said.noun.name)), True, held=predicate.held)
        if predicate.word == "detected" and said.noun == IT and not (self._facts or own or self._passage.lenient):
            raise UnsoundError  # "When that happens" is about more than a thing that was mentioned.
        if said.noun == GAP or (predicate.than and is_pronoun(predicate.than)):
            return self._compared(said)
        if self._each_room and said.noun == IT and predicate.word in ("empty", "occupied"):
            said = replace(said, noun=Noun(place=tree.HERE))
        is_a_timer = predicate.word == "finished" and self._helpers("timer")
        fact = self._echo(said, own) if said.noun in (IT, THEM) and not is_a_timer else None
        tries = [] if fact else list(self._tries(said, term, own))
        fact = fact or next((each for each in tries if self._can(partial(ground, each))), None)
        if not (fact := fact or (tries[0] if tries and said.noun not in (IT, THEM) else None)):
            raise UnsoundError
        return tree.opposite(self._reached(fact, predicate)) if said.denied else self._reached(fact, predicate)

    def _compared(self, said: Pending) -> Fact:
        """Read "the gap is under 5" and "it is 5 above that", after a comparison."""
        predicate, bounds = said.predicate, said.predicate.bounds
        last = next((each.claim for each in reversed(self._facts) if isinstance(each.claim, tree.Comparison)), None)
        if not last or not bounds:
            raise UnsoundError
        if predicate.than:
            last = replace(last, higher=last.lower, lower=last.higher)
        narrows = bounds.above is None and not predicate.than
        claim = replace(last, margin=bounds.above or bounds.below or 0, inclusive=bounds.inclusive != narrows)
        negated = narrows != (predicate.negated != said.denied)
        return Fact(replace(claim, unit=bounds.unit or last.unit), negated, predicate.happens, predicate.held)

    def _echo(self, said: Pending, own: list[Noun]) -> Fact | None:
        """Read "after it stops" and "there has been none", which are about what was last detected."""
        predicate, last = said.predicate, self._facts[-1] if self._facts else None
        if predicate.word == "clear" and last and isinstance(last.claim, tree.Darkness | tree.Presence):
            last = next((each for each in reversed(self._facts) if isinstance(each.claim, tree.Detection)), last)
        if predicate.word == "otherwise" and last:
            return tree.opposite(last)
        is_back = predicate.word in ("closed", "open") and "back" in self._passage.words and not predicate.held
        if is_back and last and isinstance(last.claim, tree.Level) and {"up", "down"} & {*self._passage.words}:
            return tree.opposite(replace(last, held=0))  # "Until it is back down".
        if predicate.word == "active" and predicate.held and last and last.held:
            return replace(last, held=predicate.held)  # "If it is 30 minutes, tell me too".
        if predicate.word == "likewise" and last and isinstance(last.claim, tree.Detection):
            return replace(last, negated=polarity(self._effects[-1]) < 0)
        if predicate.word in ("goes off", "triggered") and last and getattr(last.claim, "sign", None) in _ALARMS:
            return Fact(last.claim, predicate.negated != said.denied, predicate.happens, predicate.held)
        if predicate.word == "dry" and last and getattr(last.claim, "sign", None) is Sign.WATER:
            return Fact(last.claim, predicate.negated == said.denied, True, predicate.held)
        if predicate.word not in (*_CEASES, "detected") or predicate.word == "off":
            return None
        sensed = last.claim if last and isinstance(last.claim, tree.Detection | tree.Appointment) else None
        if sensed is None and last and isinstance(last.claim, tree.Weather) and predicate.word != "detected":
            return Fact(last.claim, True, predicate.happens, predicate.held)
        if sensed is None and predicate.word == "clear" and (own or predicate.where):
            sensed = tree.Detection(Sign.MOTION, predicate.where or Noun())
        negated = (predicate.word in _CEASES) != predicate.negated
        return Fact(sensed, negated, predicate.happens, predicate.held) if sensed else None

    def _tries(self, said: Pending, term: Term, own: list[Noun]) -> Iterator[Fact]:
        predicate = said.predicate
        words = [predicate.word]
        if predicate.word == "active":
            words = list(_ACTIVE)
        elif predicate.word == "likewise":
            words = ["off", "closed"] if self._effects and polarity(self._effects[-1]) < 0 else list(_ACTIVE)
        for noun in self._antecedents(said, term, own):
            if predicate.word in RESTING_STATUSES and noun.quantity is Quantity.ANY and not predicate.negated:
                noun = replace(noun, quantity=Quantity.EVERY)  # "If a window opens, ..., until it is closed".
            elif predicate.word in ("on", "open", "unlocked") and noun.quantity is Quantity.EVERY:
                noun = replace(noun, quantity=Quantity.ANY)  # "Both lamps off, if they are still on".
            where = None if noun.name and said.noun == IT else predicate.where
            facts = (fact_of(noun, replace(predicate, word=word, where=where), self._passage) for word in words)
            yield from filter(None, facts)

    def _antecedents(self, said: Pending, term: Term, own: list[Noun]) -> Iterable[Noun]:
        if said.noun not in (IT, THEM):
            return [self._full(said.noun)]
        predicate, subjects = said.predicate, self._subjects()
        if term.link == "also" and said.bare and self._facts:
            last = self._facts[-1]
            room = last.claim.source if isinstance(last.claim, tree.Detection) and predicate.bounds else None
            return [noun] if (noun := room or subject(last)) else []
        if term.link == "also" and subjects:
            return [*subjects[:1], *([Noun()] if predicate.bounds else own)]
        if predicate.bounds and predicate.bounds.measure != "setpoint":
            return self._measured(predicate.bounds, own)
        # "Turn off the heater if it's on", but "and turn it off when it closes".
        itself = term.marker in ("if", "unless", "while") or predicate.held or predicate.word in _OF_ITSELF
        near = [*own, *subjects] if itself and not term.leading and term.marker != "until" else [*subjects, *own]
        if predicate.word in ("finished", "cancelled"):
            near[:0] = self._helpers("timer")
        if predicate.word in ("empty", "occupied") and self._room:
            near[:0] = [Noun(place=self._room)]
        owners = [Noun(owner) for each in own for owner, has, _ in [each.name.partition("'s ")] if has]
        owners += [Noun("speaker", each.name) for each in own if self._passage.is_place(each.name)]
        here = [Noun(place=tree.HERE)] * (predicate.word in ("empty", "occupied") and bool(near))
        return [*near, *self._topics, *self._acted(), *self._remarked, *owners, *here, Noun()]

    def _helpers(self, domain: str) -> list[Noun]:
        """Return the timers, or the counters, that have been acted on."""
        return self._named_in(domain, self._acted())

    def _named_in(self, domain: str, nouns: Iterable[Noun]) -> list[Noun]:
        """Return those of some nouns that name something of a domain."""
        ids = self._passage.lexicon.by_domain[domain]
        return [
            each for each in nouns if ids and self._can(partial(find, phrase_of(each), lambda thing: thing.id in ids))
        ]

    def _measured(self, bounds: Bounds, own: list[Noun]) -> list[Noun]:
        """Return what a bare number may be about. "Greenhouse vent open above 25" is about the greenhouse."""
        gauges = [fact.claim.noun for fact in reversed(self._facts) if isinstance(fact.claim, tree.Level)]
        gauges[:0] = self._helpers("counter") if not bounds.unit else []
        if not bounds.unit and any("humidif" in each.name.casefold() for each in (*own, *self._topics)):
            return [*gauges, Noun("humidity", self._room)]
        if any(isinstance(each.claim, tree.Weather) for each in self._facts[-1:]):
            return [*gauges, OUTDOORS]  # "When it is raining, or below 40".
        served = [Noun(each.name.rpartition(" ")[0]) for each in own if " " in each.name]
        spoken = (*self._subjects(), *self._topics, *self._remarked, *served)
        measured = [each for each in spoken if not self._can(partial(find_dial, phrase_of(each), bounds.unit))]
        return [*gauges, *measured[: 1 if bounds.measure else None], Noun(place=self._room), *own]

    def _reached(self, fact: Fact, predicate: Predicate) -> Fact:
        """Turn "until it reaches 50" round after "on above 70", and "when it hits 60" before "turn on the heater"."""
        level = fact.claim
        if predicate.word != "reaches" or not isinstance(level, tree.Level) or level.above is None:
            return fact
        earlier = [
            each.claim
            for each in self._facts
            if isinstance(each.claim, tree.Level) and same(each.claim.noun, level.noun)
        ]
        if any(each.above is not None and each.above > level.above for each in earlier) or (
            self._raises and not earlier
        ):
            return replace(fact, claim=replace(level, above=None, below=level.above))
        return fact

    def _effect(self, effect: Effect, leading: list[Fact], later: list[Noun]) -> Effect:
        if effect.note:
            effect = replace(effect, note=self._addressed(effect.note), nouns=tuple(map(self._full, effect.nouns)))
        elif not effect.forbids and (effect.actions or not effect.flags & {"button", "unanswered"}):
            effect = self._with_things(self._with_actions(effect), leading, later)
            # Looking for a light's name among the vacuums is slow in a large home.
            is_a_light = bool(effect.nouns) and "light" in split_kinds(phrase_of(effect.nouns[0]).words[-1:])[0]
            if effect.nouns and not is_a_light and self._named_in("vacuum", effect.nouns[:1]):
                effect = effect.flagged("roams")
        self._effects.append(effect)
        self._facts += [effect.forbids] if effect.forbids else []
        return effect

    def _addressed(self, note: Note) -> Note:
        if not self._is_bound:
            self._person = next((who for who in note.to if who[:1].isupper()), self._person)
        to = tuple(self._she() if who == "she" else who for who in note.to)
        if "both" in to and len(self._passage.household.people) > 2 and "and" in self._passage.words:
            named = self._people_among(self._passage.tokens)
            to = ("me", *named) if len(named) == 1 and {"i", "me"}.intersection(self._passage.words) else to
        return replace(note, to=to, where=note.where and self._full(note.where))

    def _with_actions(self, effect: Effect) -> Effect:
        """Supply the verb of "no TV after ten" or "and the fan at eight", and the level of "dim"."""
        if effect.bounds:
            return effect
        if not effect.actions:
            earlier = self._effects[-1] if self._effects and self._effects[-1].actions else None
            borrows = earlier and effect.mood is not Mood.FORBID and not effect.limit
            if earlier and borrows:
                return replace(effect, actions=earlier.actions, mood=earlier.mood).flagged("borrowed")
            plays = any(phrase_of(each).words[-1:] == ("music",) for each in effect.nouns)
            return replace(effect, actions=(Action(Verb.PLAY if plays else Verb.TURN_ON),)).flagged("verbless")
        match effect.actions, self._effects[-1].actions if self._effects else ():
            case [Action(Verb.RAISE | Verb.LOWER as verb, None, None)], [Action(Verb.RAISE | Verb.LOWER) as step]:
                if step.verb is not verb and step.value and all(map(is_pronoun, effect.nouns)):
                    return replace(effect, actions=(replace(step, verb=verb),))  # "Down by 3, and back up".
        shades = any("shade" in split_kinds(phrase_of(each).words)[0] for each in effect.nouns or self._acted()[:1])
        if shades and [(each.value, each.unit) for each in effect.actions] == [(0, Unit.LEVEL)]:
            return replace(effect, actions=(Action(Verb.CLOSE),))  # All the way down, a lamp is still on.
        return replace(effect, actions=tuple(map(self._levelled, effect.actions)))

    def _levelled(self, action: Action) -> Action:
        if action.setting is Setting.BRIGHTNESS and action.value is None and action.verb in (Verb.LOWER, Verb.RAISE):
            dims = action.verb is Verb.LOWER
            self._notes.append(f"dim: {_DIM:g}%" if dims else "bright: 100%")
            return Action(Verb.SET, Setting.BRIGHTNESS, _DIM if dims else 100.0, Unit.PERCENT)
        if action.unit is Unit.KELVIN:
            return replace(action, setting=Setting.WARMTH)
        if action.unit is Unit.LEVEL and isinstance(action.value, int | float):
            return replace(action, value=max(float(action.value), 1.0), unit=Unit.PERCENT)
        return action

    def _with_things(self, effect: Effect, leading: list[Fact], later: list[Noun]) -> Effect:
        if effect.nouns and effect.nouns[0] not in (IT, THEM):
            nouns = tuple(widened(self._full(each), Quantity.EVERY) for each in effect.nouns)
            earlier = self._acted()[:1]
            if earlier and len(nouns) == 1 and "borrowed" in effect.flags and self._passage.is_place(nouns[0].name):
                nouns = (replace(nouns[0], name=f"{nouns[0].name} {earlier[0].name.rpartition(' ')[2]}"),)
            return replace(effect, nouns=nouns)
        # In "when the lamp goes off, turn it off", "it" is not the lamp.
        subjects: list[tuple[Noun, ...]] = [
            (replace(noun, name=noun.name.removesuffix(" setpoint")),)
            for fact in reversed(leading)
            if (noun := subject(fact)) and not _already(fact, effect)
        ]
        if effect.nouns == (THEM,):
            sums = (each.claim for each in leading if isinstance(each.claim, tree.Level))
            subjects[:0] = [(_meterless(each.noun), _meterless(each.plus)) for each in sums if each.plus]
        either = tuple(each for each in self._choice if leading and self._takes(each, effect))
        if effect.nouns == (IT,) and len(either) > 1 and effect.actions[:1] in _MAKE_SAFE:
            return replace(effect, nouns=either).flagged("borrowed")  # "If the front or the back is unlocked, lock it".
        if effect.nouns == (IT,) and not self._passage.lenient and self._has_rivals(leading, effect):
            raise UnsoundError
        acted = [each.nouns for each in reversed(self._effects) if each.nouns]
        others = [
            (noun,)
            for noun in (
                *(each for each in self._remarked if each.quantity is not Quantity.ANY),
                *later,
                *self._subjects(),
            )
        ]
        topics = [tuple(self._topics)] if self._topics else []
        # "Dim the lamp when the TV plays, and when it stops bring it back to full" is about the lamp.
        sets_again = bool(self._effects) and all(
            Verb.SET in (each.verb for each in one.actions) for one in (effect, self._effects[-1])
        )
        same_sentence = bool(self._effects) and not leading and effect.link != "."
        # So is "when the alarm is disarmed, turn on the lamp. When it is armed, turn it off".
        watched = [subject(each) for each in self._facts[: -len(leading)]] if leading else []
        mirrors = bool(self._effects) and polarity(effect) * polarity(self._effects[-1]) < 0
        mirrors = mirrors and any(subject(each) in watched for each in leading if subject(each))
        order = (
            [*acted, *subjects]
            if same_sentence or sets_again or mirrors or not effect.nouns or effect.nouns == (THEM,)
            else [*subjects, *acted]
        )
        usual = usual_thing(effect.actions[-1]) if effect.actions else None
        fallback = (
            [(Noun(usual),)]
            if usual
            and usual != "lights"
            and not (usual == "players" and any(each.note for each in self._effects))  # That may be about the message.
            and (
                (usual == "thermostat" and not (acted and effect.mood is Mood.FRAGMENT))
                or (not effect.nouns and effect.mood is not Mood.FRAGMENT)
            )
            else []
        )
        rooms = [(Noun(self._room),)] if self._room else []
        tries = [*order, *topics, *others, *rooms, *fallback, *([(Noun(),)] if effect.bounds else [])]
        if effect.nouns == (THEM,):
            tries.sort(
                key=lambda nouns: len(nouns) == 1 and not (phrase_of(nouns[0]).plural or phrase_of(nouns[0]).wide)
            )
        for nouns in tries:
            if all(self._takes(each, effect) for each in nouns) or (nouns in rooms and not effect.bounds):
                # "If any radiator is above 22, set it to 20" leaves the others as they are.
                sets = any(each.verb is Verb.SET for each in effect.actions) and nouns in subjects
                return replace(effect, nouns=nouns if sets else tuple(map(as_a_whole, nouns))).flagged("borrowed")
        if self._passage.lenient and acted and not any(map(self._exists, acted[0])):
            return replace(effect, nouns=acted[0]).flagged("borrowed")  # Something like it may be offered.
        raise UnsoundError

    def _has_rivals(self, facts: list[Fact], effect: Effect) -> bool:
        """Spot "if the fan and the lamp are on, turn it off", where "it" could be either."""
        said = [
            fact.claim
            for fact in facts
            if isinstance(fact.claim, tree.Is) and not _already(fact, effect) and self._takes(fact.claim.noun, effect)
        ]
        return any(
            one.status is other.status and not same(one.noun, other.noun) for one, other in combinations(said, 2)
        )

    def _takes(self, noun: Noun, effect: Effect) -> bool:
        if bounds := effect.bounds:
            gauge = phrase_of(gauge_of(noun, bounds))
            return self._can(
                lambda scope: find_dial(gauge, bounds.unit, scope, DIALS) or find_gauge(gauge, bounds.unit, scope)
            )
        is_a_room = self._passage.is_place(noun.name) and noun not in self._acted()
        if sign_of(noun) not in (None, Sign.WATER) or (is_a_room and usual_thing(effect.actions[-1]) == "lights"):
            return False
        if not content(stems(noun.name)) and noun.quantity is Quantity.THE:
            return False
        if "copies" in effect.flags:
            return self._exists(noun)
        stretch = noun in self._helpers("timer")
        return self._can(lambda scope: acts(phrase_of(as_a_whole(noun)), effect.actions, scope, stretch=stretch))


def _meterless(gauge: Noun) -> Noun:
    """Return the device of a reading such as "dryer daily energy"."""
    return replace(gauge, name=re.sub(r"( daily)? (energy|power)$", "", gauge.name))


def _raises(clause: Clause) -> bool:
    """Say whether a clause starts a heater, or stops a dehumidifier or the like."""
    if not clause.effects or any(term.marker == "until" for term in clause.terms):
        return False
    kinds = {1: RAISERS, -1: _LOWERERS}.get(polarity(clause.first), ())
    return any(phrase_of(each).words[-1:] in kinds for each in clause.first.nouns)


def _already(fact: Fact, effect: Effect) -> bool:
    status = fact.claim.status if isinstance(fact.claim, tree.Is) and not fact.negated else None
    return (
        status in (Status.ON, Status.OFF)
        and effect.mood is not Mood.FORBID
        and polarity(effect) == (1 if status is Status.ON else -1)
        and len(effect.actions) == 1
        and effect.actions[0].verb is not Verb.SET
    )
