"""Routines: "good night", "I'm leaving" and "I'm home" run the script or scene of that name."""

from dataclasses import dataclass
from typing import override

from ...actions.steps import Step
from ...language.meaning import Action, Naming, Verb
from ...language.names.lexicon import Lexicon
from ...language.names.things import Thing
from ...language.text.tokens import spell
from ...ports import Reply, Request
from ..answers.hidden import async_hidden_routine_reply
from ..phrasing import listing
from ..planning import Order
from .heard import Heard, load_grammar
from .skill import Claim, Skill


@dataclass(frozen=True, slots=True)
class Routine:
    """Run what the home has for an occasion."""

    occasion: str


class Routines(Skill[Routine]):
    """Runs a script or scene through the gate, which asks first if it could open the house."""

    topic = "routines"
    grammar = load_grammar("routines", globals())

    def _titles(self, thing: Thing) -> set[tuple[str, ...]]:
        padding = self.grammar.phrases["padding"]
        return {tuple(word for word in spell(name) if word not in padding) for name in thing.names}

    def _find(self, wish: Routine, request: Request, hidden: Lexicon | None = None) -> list[Thing]:
        """Return the exposed scripts and scenes for the occasion. One that is named just as was said wins."""
        lexicon, phrases = hidden or self.home.lexicon, self.grammar.phrases["title"].values()
        titles = {words for each in phrases for words, occasion in each if occasion == wish.occasion}
        things = [lexicon.things[each] for each in sorted(lexicon.by_domain["script"] | lexicon.by_domain["scene"])]
        found = [each for each in things if self._titles(each) & titles]
        said = "".join(word for word in spell(request.text) if word.isalnum())
        return [each for each in found if any("".join(title) in said for title in self._titles(each))] or found

    @override
    def claim(self, wish: Routine, request: Request) -> Claim:
        """Take it only if the home has such a routine."""
        return Claim.FIRST if self._find(wish, request) else Claim.NONE

    @override
    async def async_recognise(self, heard: Heard, request: Request) -> Reply | None:
        """Say that nothing has run, if the home's routine is hidden. The speaker may count on it to lock up."""
        wish = next((each.value for each in self.read(heard)), None) if self.is_cued(heard, request) else None
        if wish is None or self._find(wish, request):
            return None
        ids = [each.id for each in self._find(wish, request, await self.home.async_hidden_lexicon())]
        return await async_hidden_routine_reply(self.home, request, ids) if ids else None

    @override
    def offer(self, wish: Routine, request: Request) -> str | None:
        """Name what would run."""
        return f"Shall I run {self._find(wish, request)[0].name}?"

    @override
    async def async_run(self, wish: Routine, request: Request) -> Reply:
        """Run it. Of several, a script is taken to be the routine, and its scenes to be parts of it."""
        found = self._find(wish, request)
        found = [each for each in found if each.domain == "script"] or found
        if len(found) != 1:
            return Reply(f"Which one? Say “run” and its name: {listing((each.name for each in found), 'or')}.")
        step = Step(found[0].id, Action(Verb.RUN), Naming.GUESSED)
        return await self.house.doer.async_do([Order((step,))], request)


SKILL = Routines
