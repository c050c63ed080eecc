"""The intercom: a message for a room, a person or everybody, and finding a phone."""

import asyncio
from dataclasses import dataclass, replace
from typing import Annotated, override

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Context

from ...language.names.places import Place
from ...language.parse.lattice import Lattice
from ...language.text.tokens import stems
from ...ports import Delivery, Reply, Request, Spot
from ..agenda.book import async_may_change
from ..phrasing import counted, listing, place_name, sentence, where
from .forms import Said
from .heard import Heard, load_grammar
from .skill import NOT_ALLOWED, Claim, Skill

_LONGEST = 500
_MOST_NAMED = 3
_PATIENCE = 1  # Seconds for which the reply waits to learn whether the message was given.


@dataclass(frozen=True, slots=True)
class Tell:
    """Say a message aloud to others in the house."""

    text: Annotated[str | None, Said("The message")] = None
    place: Annotated[Place | None, Said("A room, if only for that", "place")] = None
    person: Annotated[str | None, Said("A person, if only for them", "person")] = None
    is_hidden: bool = False
    """It is for a person who isn't exposed."""


@dataclass(frozen=True, slots=True)
class FindPhone:
    """Make a phone ring."""

    person: Annotated[str | None, Said("Its owner, if not the speaker", "person")] = None


def message(text: str, extent: range, context: Heard, is_marked: bool = False) -> str | None:
    """Take words as a message, unless they go on naming a device, or say when to speak."""
    start = extent.stop - len(Heard(text, context.lexicon).words)
    tokens, lexicon = context.tokens[start : extent.stop], context.lexicon
    if context.finds("asks", range(start, start + 1)) or (not is_marked and context.times("when", start)):
        return None
    # "Tell the kitchen light to turn off", and "announce that it's open whenever the back door opens".
    orders_a_device = (
        start == extent.start and lexicon.by_word[tokens[0].stem] and "to" in context.words[start : start + 3]
    )
    conditions = [at for at in range(start, extent.stop) if context.finds("condition", range(at, at + 1))]
    is_rule = conditions and any(lexicon.by_word[each.stem] for each in context.tokens[conditions[0] + 1 : extent.stop])
    return None if orders_a_device or is_rule else text


def tell(audience: Tell | None = None, message: str | None = None) -> Tell:
    """Read a message and whom it is for."""
    return replace(audience or Tell(), text=message)


def call_for(audience: Tell, context: Heard, extent: range) -> Tell:
    """Read "call everyone for dinner"."""
    return replace(audience, text=f"time for {context.words[extent[-1]]}")


def searched(whose: FindPhone | None = None) -> tuple[FindPhone, ...]:
    """Read one clause about a lost phone, which may call it "it"."""
    return (whose,) if whose else ()


def find_phone(parts: tuple[tuple[FindPhone, ...], ...]) -> FindPhone | None:
    """Read clauses that are all about one phone."""
    phones = {phone for part in parts for phone in part}
    return phones.pop() if len(phones) == 1 else None


class Intercom(Skill[Tell | FindPhone]):
    """Passes words on."""

    topic = "intercom"
    grammar = load_grammar("intercom", globals(), "hidden_person")
    tools = (Tell, FindPhone)

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the first names of people who aren't exposed, so as to say why they can't be told."""
        lattice = super().lattice(heard)
        hidden = [each for each in self.hass.states.async_all("person") if each.entity_id not in heard.lexicon.things]
        names = {stems(each.name)[:1] for each in hidden}
        for index, token in enumerate(heard.tokens):
            if (token.stem,) in names:
                lattice.add("hidden_person", index, index + 1, True)
        return lattice

    @override
    def claim(self, wish: Tell | FindPhone, request: Request) -> Claim:
        """Leave "where is Maya's phone?" to a tracker of that name, if there is one."""
        return Claim.IF_FREE if isinstance(wish, FindPhone) and wish.person else Claim.FIRST

    @override
    def offer(self, wish: Tell | FindPhone, request: Request) -> str | None:
        """Ask before making a noise."""
        if isinstance(wish, FindPhone):
            return "Shall I ring the phone?"
        return f"Shall I tell {self._audience(wish)}: {wish.text}?" if wish.text else None

    @override
    async def async_run(self, wish: Tell | FindPhone, request: Request) -> Reply:
        """Give the message, or ring the phone."""
        if not await async_may_change(self.hass, request.context):
            return NOT_ALLOWED
        if isinstance(wish, FindPhone):
            return await self._async_ring(wish, request)
        if wish.is_hidden:
            return Reply("I can only pass a message to a person who is exposed to Assist.", failed=True)
        if not wish.text:
            return self.ask(
                "What shall I say?", "message", lambda text, answer: self.async_run(replace(wish, text=text), answer)
            )
        if len(wish.text) > _LONGEST:
            return Reply(f"That's too long. A message can have {_LONGEST} characters.", failed=True)
        return await self._async_tell(wish, request)

    def _audience(self, wish: Tell) -> str:
        if wish.person:
            return self.home.lexicon.things[wish.person].name
        return place_name(wish.place.name) if wish.place else "everybody"

    def _spots(self, wish: Tell, request: Request) -> list[Spot]:
        """Return the rooms to speak in. The room that asked is left out, unless it was named."""
        person = self.hass.states.get(wish.person) if wish.person else None
        if person and person.state not in {STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN}:
            return []
        spots = [each for each in self.house.courier.spots() if not wish.place or each.area_id in wish.place.area_ids]
        here = Spot(request.area_id) if request.area_id else Spot(None, request.satellite_id)
        return [each for each in spots if each != here] or spots

    async def _async_tell(self, wish: Tell, request: Request) -> Reply:
        courier, audience, spots = self.house.courier, self._audience(wish), self._spots(wish, request)
        words = sentence(f"{audience}, {wish.text}" if wish.person else wish.text or "")
        phones = courier.own_phones(wish.person) if wish.person else ()
        sent = await courier.async_send(words, phones, request.context)
        if not spots:
            if sent:
                return Reply(f"I've sent it to {audience}'s phone.")
            if wish.person:
                return Reply(f"I can't reach {audience} on a speaker or a phone.", failed=True)
            return Reply(
                f"There is no speaker that I can use{f' {where(wish.place.name)}' if wish.place else ''}.", failed=True
            )
        # The rooms are told one by one, and may have to wait until this reply has been spoken.
        speaking = self.house.entry.async_create_background_task(
            self.hass, self._async_speak(words, spots, request.context), "barnabee intercom"
        )
        await asyncio.wait([speaking], timeout=_PATIENCE)
        if not speaking.done():
            self.house.entry.async_create_background_task(
                self.hass, self._async_report(speaking, request), "barnabee intercom report"
            )
            return Reply(f"I'm telling {audience}.")
        if not (trouble := speaking.result()):
            return Reply(f"I've told {audience}.")
        return Reply(f"I've sent it to {audience}'s phone. {trouble}" if sent else trouble, failed=not sent)

    async def _async_speak(self, words: str, spots: list[Spot], context: Context) -> str:
        """Speak in each spot, and return what went wrong, if anything did."""
        results = {spot: await self.house.courier.async_speak(words, spot, context) for spot in spots}
        if not (missed := [spot for spot, result in results.items() if result is not Delivery.DONE]):
            return ""
        areas = self.home.lexicon.areas
        rooms = listing((where(areas[each.area_id].name) for each in missed if each.area_id in areas), "or")
        is_quiet = all(results[spot] is Delivery.QUIET for spot in missed)
        cause = ", because of quiet hours or do not disturb" if is_quiet else ""
        if len(missed) > _MOST_NAMED or not rooms:
            rooms = "on any speaker" if len(missed) == len(spots) else f"in {counted(len(missed), 'room')}"
        return f"I couldn't give the message {rooms}{cause}."

    async def _async_report(self, speaking: asyncio.Task[str], request: Request) -> None:
        if trouble := await speaking:
            courier = self.house.courier
            if request.area_id or request.satellite_id:
                await courier.async_speak(trouble, Spot(request.area_id, request.satellite_id), Context(), wakes=True)
            else:
                await courier.async_send(trouble, courier.own_phones(None, request.context.user_id), Context())

    async def _async_ring(self, wish: FindPhone, request: Request) -> Reply:
        courier, lexicon = self.house.courier, self.home.lexicon
        phones = courier.own_phones(wish.person, request.context.user_id)
        if not (phones or wish.person):
            if len(courier.house_phones()) == 1 and len(self.hass.states.async_entity_ids("person")) < 2:
                phones = courier.house_phones()
            elif any(courier.own_phones(each) for each in lexicon.by_domain["person"]):
                return self.ask(
                    "Whose phone is it?", "owner", lambda who, answer: self.async_run(FindPhone(who), answer)
                )
        whose = f"{lexicon.things[wish.person].name}'s" if wish.person else "your"
        if not phones:
            lack = "It needs the Home Assistant app, and its owner must be a person who is exposed to Assist."
            return Reply(f"I don't know {whose} phone. {lack}", failed=True)
        if await courier.async_send("Here is your phone.", phones, request.context, critical=True):
            return Reply(f"Ringing {whose} phone.")
        return Reply(f"I couldn't reach {whose} phone.", failed=True)


SKILL = Intercom
