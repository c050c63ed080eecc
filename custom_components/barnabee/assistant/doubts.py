"""Word a doubt as a short question or an honest "can't find", and read the short answer."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.abilities.words import VERB_WORDS
from ..language.commands.remarks import is_yes, read_choice
from ..language.commands.targets import is_place, read_target
from ..language.meaning import Command, Naming, Target
from ..language.names.kinds import content, split_kinds
from ..language.names.lexicon import Lexicon
from ..language.names.resolve import Ambiguous, Found, Missing, resolve
from ..language.targeting.aim import Doubt
from ..language.text.tokens import Token, stems, tokenize
from .phrasing import WHERE_TO_EXPOSE, listing, names_of, place_name, where

_MOST_OFFERED = 4
_HIDDEN_BY_DEFAULT = {"lock": ("a lock", "lock"), "alarm_control_panel": ("an alarm", "alarm panel")}
# The kinds of which Home Assistant exposes none by default, with their domains.
_DOMAIN_OF_KIND = {
    "alarm": "alarm_control_panel",
    "lock": "lock",
    "mower": "lawn_mower",
    "siren": "siren",
    "valve": "valve",
    "water": "valve",
}
_AROUND_AN_ANSWER = {
    "only",
    "mean",
    "meant",
    "i",
    "said",
    "is",
    "it",
    "sorry",
    "actually",
    "want",
    "oh",
    "obviously",
    "course",
}


def describe_missing(target: Target, missing: Missing, lexicon: Lexicon, area_id: str | None) -> str:
    """Say what could not be found."""
    if target.here and area_id is None:
        return "I can't tell which room you're in. Please name it."
    if target.this_floor and (area := lexicon.areas.get(area_id or "")) and area.floor_id is None:
        return f"I can't tell which floor {place_name(area.name)} is on. Please name the rooms."
    if missing.needs and (lack := _describe_lack(target, missing.needs, lexicon)):
        return lack
    if missing.place and is_place(target, lexicon):
        return f"I can't find anything {where(missing.place.name)} that does that."
    if not target.text:
        return "I can't find anything that does that."
    if not isinstance(found := resolve(target, lexicon), Missing):
        return f"I can't do that with {names_of(found.ids, lexicon, most=2)}."
    said = target.text.split()
    if target.place and target.words and len(said) > len(target.place):
        said.insert(len(said) - len(target.place), "in the")
    domains = [_DOMAIN_OF_KIND[kind] for kind in split_kinds(target.words)[0][:1] if kind in _DOMAIN_OF_KIND]
    may_be_hidden = any(not lexicon.by_domain[domain] for domain in domains)
    return f"I can't find the {' '.join(said)}." + f" It may need to be exposed {WHERE_TO_EXPOSE}." * may_be_hidden


def _describe_lack(target: Target, domain: str, lexicon: Lexicon) -> str | None:
    """Say that a lock or an alarm may be hidden. The words are the same whether or not the home has one."""
    one, noun = _HIDDEN_BY_DEFAULT[domain]
    if all(lexicon.things[each].apart for each in lexicon.by_domain[domain]):
        return f"I can't find {one}. No {noun} is exposed to Assist; you can change that {WHERE_TO_EXPOSE}."
    if target.text and (is_place(target, lexicon) or not isinstance(resolve(target, lexicon), Missing)):
        return f"I can't find {one} for the {target.text}. If there is one, expose it to Assist {WHERE_TO_EXPOSE}."
    return None


def ask_which(doubt: Doubt, command: Command | None, lexicon: Lexicon) -> str:
    """Ask the shortest question that would settle a doubt."""
    if not isinstance(doubt.resolution, Ambiguous):
        verb = command.actions[-1].verb if command else None
        return f"What should I {VERB_WORDS[verb].to_do}?" if verb else "Which one do you mean?"
    things = [lexicon.things[each] for each in doubt.resolution.ids]
    if len(things) == 1:
        return f"Do you mean {names_of(doubt.resolution.ids, lexicon)}?"
    rooms = list(dict.fromkeys(lexicon.area_name(thing) for thing in things))
    if doubt.resolution.by_room or (len({thing.name for thing in things}) == 1 and all(rooms) and len(rooms) > 1):
        if len(rooms) > _MOST_OFFERED or not all(rooms):
            return "In which room?"
        return f"In which room: {listing((place_name(room or '') for room in rooms), 'or')}?"
    if len(things) > _MOST_OFFERED:
        return f"There are {len(things)} of those. Which one do you mean?"
    return f"Which one: {names_of(doubt.resolution.ids, lexicon, last='or')}?"


def read_pick(text: str, doubt: Ambiguous, lexicon: Lexicon, area_id: str | None) -> Found | Ambiguous | None:
    """Read "the second", "both", "Helen's" or "the hall and the landing". None means that it was no answer."""
    if len(doubt.ids) == 1 and is_yes(text):
        return Found(doubt.ids, Naming.PICKED)
    offered = set(doubt.ids)
    picked: list[str] = []
    for tokens in _alternatives(tokenize(text)):
        target = read_target(tokens, lexicon, lambda thing: thing.id in offered)
        if target and target.pronoun and area_id:
            target = Target(here=True)  # "This one."
        target = target and replace(target, text="")  # "Helen" will do for Helen's lamp.
        named = target is not None and bool(target.words or target.place or (target.here and area_id))
        result = (
            resolve(target, lexicon, lambda thing: thing.id in offered, area_id if target.here else None)
            if target and named
            else Missing()
        )
        if isinstance(result, Missing):
            return (
                _by_position(text, doubt) or _by_room_word(tokens, doubt, lexicon) or _by_part(tokens, doubt, lexicon)
            )
        if isinstance(result, Ambiguous):
            return result
        if len(result.ids) > 1 and not doubt.by_room and target and not (target.every or target.plural):
            return Ambiguous(result.ids)
        picked += result.ids
    return Found(tuple(picked), Naming.PICKED) if picked else None


def _alternatives(tokens: Sequence[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == "and":
            parts.append([])
        elif token.text not in _AROUND_AN_ANSWER or len(tokens) == 1:
            parts[-1].append(token)
    return [part for part in parts if part]


def _by_room_word(tokens: Sequence[Token], doubt: Ambiguous, lexicon: Lexicon) -> Found | None:
    """Read "Poppy's" as Poppy's Office, where that was on offer."""
    said = set(content(token.stem for token in tokens if not token.is_punctuation and token.text != "one"))
    ids = tuple(
        each for each in doubt.ids if said and said <= set(stems(lexicon.area_name(lexicon.things[each]) or ""))
    )
    one_room = len({lexicon.things[each].area_id for each in ids}) == 1
    return Found(ids, Naming.PICKED) if one_room and (doubt.by_room or len(ids) == 1) else None


def _by_part(tokens: Sequence[Token], doubt: Ambiguous, lexicon: Lexicon) -> Found | None:
    """Read "the climate" as the car's, which it only is among the car's other parts."""
    said = content(token.stem for token in tokens if not token.is_punctuation)
    parts = (lexicon.things[each] for each in doubt.ids if lexicon.things[each].apart)
    ids = tuple(each.id for each in parts if said and said == content(stems(each.own_name)))
    return Found(ids, Naming.PICKED) if len(ids) == 1 else None


def _by_position(text: str, doubt: Ambiguous) -> Found | None:
    choice = read_choice(text)
    if choice == "all":
        return Found(doubt.ids, Naming.GROUP)
    if isinstance(choice, int) and not doubt.by_room and choice < len(doubt.ids) <= _MOST_OFFERED:
        return Found((doubt.ids[choice],), Naming.PICKED)
    return None
