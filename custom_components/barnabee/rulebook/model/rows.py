"""Read a sheet's rows against the home, refusing whatever the home doesn't have or can't do."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ...language.abilities import opposite
from ...language.meaning import Action, Setting, Verb
from ...language.names.fit import fit
from ...language.names.lexicon import Lexicon
from ...language.rules.form import OFFLINE, At, Changes, Condition, Do, OneOf, OpenSet, Range, State, Tell, Wait
from ...language.rules.household import Household
from ...language.rules.logic import negate
from ..document.wording import fold
from .relevant import EVERY, members
from .sheet import MESSAGES, Fault, Row
from .states import state_called, state_names
from .times import read_days, read_months, read_time

_TIMES = {"time": read_time, "days": read_days, "months": read_months}
_NUMBER = r"(-?\d+(?:\.\d+)?)\s*(?:%|°?[a-z]{0,7})"
_LIMIT = re.compile(rf"(setpoint )?(above|below|over|under) {_NUMBER}")
_PRESSED = ("button", "event", "input_button")
_MEASURED = {"climate": "current_temperature", "water_heater": "current_temperature", "weather": "temperature"}
_NUMERIC = ("sensor", "number", "input_number", "counter", *_MEASURED)
_BOUNDS = {Setting.TEMPERATURE: ("min_temp", "max_temp"), Setting.VALUE: ("min", "max")}
_LONGEST_MESSAGE = 200


@dataclass(slots=True)
class RowReader:
    """Reads rows, and remembers which things they picked."""

    lexicon: Lexicon
    household: Household
    swap: Callable[[str], str]
    """Gives what the user has chosen in the place of a thing that the model picked."""
    picked: dict[str, None] = field(default_factory=dict)
    open_sets: dict[OpenSet, None] = field(default_factory=dict)

    def test(self, row: Row) -> Condition | At | Changes:
        """Read a test, without its minutes."""
        what, said = row["what"].strip().casefold(), " ".join(row["is"].casefold().split())
        if what in _TIMES:
            return _TIMES[what](said)
        every = what == "everyone" or said.startswith("all ")
        entities, said = self._entities(what), said.removeprefix("all ")
        if said == "pressed" and all(each.partition(".")[0] in _PRESSED for each in entities):
            return Changes(entities)
        states = {self._state(each, said.removeprefix("not ")) for each in entities}
        if len(states) > 1:
            raise Fault(f"{row['what']} are of different kinds, so each needs a test of its own.")
        match, attribute = states.pop()
        state = State(entities[:1], match, attribute)
        if said.startswith("not ") and isinstance(other := negate(state), State):
            state = other
        return replace(state, entities=entities, every=every and len(entities) > 1)

    def steps(self, row: Row) -> list[Do | Tell | Wait]:
        """Read an action."""
        verb, seconds = row["action"], row.get("minutes", 0) * 60
        if verb == "wait":
            if not seconds:
                raise Fault('A wait needs "minutes".')
            return [Wait(seconds)]
        if verb in MESSAGES:
            return [self._tell(verb, row["what"].strip().casefold(), " ".join(row.get("value", "").split()))]
        groups: dict[Action, list[str]] = {}
        for entity in self._entities(row["what"].casefold()):
            groups.setdefault(self._action(verb, row.get("value", "").strip(), entity), []).append(entity)
        if seconds and not all(map(opposite, groups)):
            raise Fault(f'"{verb}" has no opposite, so it can\'t have "minutes".')
        return [Do(tuple(entities), action, seconds) for action, entities in groups.items()]

    def _entities(self, what: str) -> tuple[str, ...]:
        found: list[str] = []
        for name in (each.strip() for each in what.split(",")):
            if name in ("anyone", "everyone"):
                some = tuple(person.id for person in self.household.people if person.tracked)
            elif name.startswith(EVERY):
                some = members(name, self.lexicon)
                self.open_sets[OpenSet(f"every {name.rpartition('.')[2].replace('_', ' ')}", some)] = None
            else:
                one = self.household.owner if name == "me" else self._meant(name)
                some = (one,) if one and one in self.lexicon.things else ()
                self.picked |= dict.fromkeys(some if name != "me" else ())
            if not some:
                raise Fault(f'The home has no "{name}".')
            found += some
        return tuple(dict.fromkeys(found))

    def _meant(self, name: str) -> str:
        """Forgive a wrong domain where the rest of the id is unique. Each pick is held to the rule's words later."""
        if name not in self.lexicon.things:
            alike = [each for each in self.lexicon.things if each.partition(".")[2] == name.rpartition(".")[2]]
            name = alike[0] if len(alike) == 1 else name
        return self.swap(name)

    def _state(self, entity: str, said: str) -> tuple[OneOf | Range, str | None]:
        thing, attributes = self.lexicon.things[entity], self.household.attributes.get(entity, {})
        if said == "offline":
            return OneOf(OFFLINE[:1]), None
        if (limit := _LIMIT.fullmatch(said)) and thing.domain in _NUMERIC:
            match = Range(above=float(limit[3])) if limit[2] in ("above", "over") else Range(below=float(limit[3]))
            return match, "temperature" if limit[1] and thing.domain in _MEASURED else _MEASURED.get(thing.domain)
        if named := state_called(said, thing, attributes):
            return named, None
        can = ", ".join(state_names(thing, attributes)) or ("pressed" if thing.domain in _PRESSED else "above or below")
        raise Fault(f'{entity} can\'t be "{said}", only {can}.')

    def _action(self, verb: str, value: str, entity: str) -> Action:
        thing, attributes = self.lexicon.things[entity], self.household.attributes.get(entity, {})
        if number := re.fullmatch(_NUMBER, value.casefold()):
            # "Turn on, 30" means 30%. With any other verb, the number would be lost.
            action = (
                fit(Action(Verb.SET, value=float(number[1])), thing) if verb in ("set", "turn_on", "open") else None
            )
        elif verb in ("set", "arm") and value:
            action = fit(Action(Verb.SET, Setting.MODE, value.casefold()), thing)
        else:
            action = fit(Action(Verb(verb)), thing) if verb != "set" else None
        if action is None:
            raise Fault(f'{entity} can\'t do "{f"{verb} {value}".strip()}".')
        if isinstance(action.value, float):
            keys = _BOUNDS.get(action.setting) if action.setting else None
            low, high = (attributes.get(key) for key in keys) if keys else (0, 100)
            if low is not None and high is not None and not low <= action.value <= high:
                raise Fault(f"{entity} can only be set from {low} to {high}.")
        return action

    def _tell(self, verb: str, what: str, text: str) -> Tell:
        if not text or len(text) > _LONGEST_MESSAGE:
            raise Fault(f'"{verb}" needs a short message as its "value".')
        if verb == "announce":
            area = next((each.id for each in self.lexicon.areas.values() if fold(each.name) == fold(what)), None)
            area = area or (thing.area_id if (thing := self.lexicon.things.get(what)) else None)
            if area is None and what not in ("", "everyone", "me"):
                raise Fault(f'The home has no room "{what}".')
            return Tell(text, area=area)
        if what == "everyone":
            phones = self.household.phones
        else:
            people = {person.id: person.phones for person in self.household.people}
            chosen = [people.get(each, ()) for each in self._entities(what)]
            phones = tuple(phone for each in chosen for phone in each) if all(chosen) else ()
        if not phones:
            raise Fault(f'No phone is known for "{what}".')
        return Tell(text, phones, urgent=verb == "alert")
