"""Switch exposed cameras and their motion detection.

Cameras are kept out of the home's lexicon, so that no model is ever told of one. This skill has its own list of them,
and its replies name none, since a later turn may show them to a model.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import override

from ...actions.steps import Step
from ...actions.ways_in import why_empty
from ...language.meaning import Action, Naming, Setting, Target, Verb
from ...language.names.lexicon import Lexicon
from ...language.names.resolve import Found, resolve
from ...language.parse.lattice import Lattice
from ...ports import Reply, Request
from ..planning import Order
from .heard import Heard, load_grammar
from .naming import things_at
from .skill import Claim, Skill


@dataclass(frozen=True, slots=True)
class SwitchCamera:
    """Switch cameras, or only their motion detection."""

    camera: Target
    on: bool
    detection: str | None = None
    """The words for motion detection, if that is what is switched."""


class Cameras(Skill[SwitchCamera]):
    """Works cameras through the gate."""

    topic = "cameras"
    grammar = load_grammar("cameras", globals(), "camera")

    def _lexicon(self) -> Lexicon:
        """Index the exposed cameras. Each also answers to its name with "camera" after it."""
        things = filter(None, map(self.home.things.get, self.hass.states.async_entity_ids("camera")))
        cameras = [
            replace(each, names=(*each.names, *(f"{name} camera" for name in each.names)), apart=None)
            for each in things
            if each.exposed
        ]
        return Lexicon(cameras, self.home.lexicon.areas.values(), self.home.lexicon.floors.values())

    @override
    def lattice(self, heard: Heard) -> Lattice:
        """Add the cameras by name."""
        lattice = super().lattice(heard)
        lattice.add_reader("camera", partial(things_at, heard, self._lexicon(), lambda _: True))
        return lattice

    @override
    def claim(self, wish: SwitchCamera, request: Request) -> Claim:
        """Leave the request to a switch of that name, if there is one."""
        return Claim.IF_FREE

    @override
    def offer(self, wish: SwitchCamera, request: Request) -> str | None:
        """Say what would be switched."""
        return f"Shall I turn {'on' if wish.on else 'off'} the {wish.detection or 'camera'}?"

    @override
    async def async_run(self, wish: SwitchCamera, request: Request) -> Reply:
        """Switch them. As with a door, a voice through the letterbox can't blind an empty house."""
        if not wish.on and request.context.user_id is None and (why := why_empty(self.hass)):
            only = "only somebody who is signed in to Home Assistant can turn a camera off"
            return Reply(f"{why[:1].upper()}{why[1:]}, so {only}.", failed=True)
        found = resolve(wish.camera, self._lexicon(), area_id=request.area_id)
        if not isinstance(found, Found):
            return self.ask(
                "Which camera?", "which", lambda camera, answer: self.async_run(replace(wish, camera=camera), answer)
            )
        action = Action(Verb.TURN_ON if wish.on else Verb.TURN_OFF)
        if wish.detection:
            action = Action(Verb.SET, Setting.MOTION_DETECTION, int(wish.on))
        steps = tuple(Step(each, action, Naming.GUESSED) for each in found.ids)
        return replace(await self.house.doer.async_do([Order(steps)], request), about=())


SKILL = Cameras
