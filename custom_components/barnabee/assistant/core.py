"""Leave to Home Assistant what is its own: the user's sentences, timers, and strict matching in other languages.

Raw text never goes to its default agent, whose loose matcher unlocks the door on "don't unlock the door".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import intent

from ..actions.gate import Gate, async_permitted
from ..actions.steps import Step
from ..compat import follow_configured_sentences
from ..home import Home
from ..home.registry import ASSISTANT
from ..language.meaning import Action, Naming, Setting, Verb
from ..language.names.fit import fit
from ..language.names.kinds import is_protected
from .model.prompt import is_english

# The intents that can open the house or sweep a room, and what they do to each domain.
_ON = {"lock": Verb.LOCK, "cover": Verb.OPEN}
_OFF = {"lock": Verb.UNLOCK, "cover": Verb.CLOSE}
_NOT_IN_THE_GRAMMAR = {
    intent.INTENT_BROADCAST,
    intent.INTENT_NEVERMIND,
    intent.INTENT_RESPOND,
    intent.INTENT_GET_CURRENT_DATE,
    intent.INTENT_GET_CURRENT_TIME,
    "HassClimateSetFanMode",
}
_GATED = {intent.INTENT_TURN_ON, intent.INTENT_TURN_OFF, intent.INTENT_TOGGLE, intent.INTENT_SET_POSITION}
# These read states with no thought for who is asking.
_READING = {intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE, "HassGetWeather"}


class CoreSentences:
    """Knows whether the user has sentences of their own. Most have none, and asking core takes tens of milliseconds."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass, self._entry = hass, entry
        self._in_files = self._in_config = False

    @property
    def exist(self) -> bool:
        """Whether there are custom sentences."""
        return self._in_files or self._in_config

    async def async_start(self) -> None:
        """Look now, and again when conversation is reloaded, which is when core reads the files too."""
        await self._async_look()
        self._entry.async_on_unload(follow_configured_sentences(self._hass, self._on_config))
        self._entry.async_on_unload(
            self._hass.bus.async_listen(EVENT_CALL_SERVICE, self._async_look, event_filter=_is_reload)
        )

    def _on_config(self, exist: bool) -> None:
        self._in_config = exist

    async def _async_look(self, event: Event | None = None) -> None:
        folder = Path(self._hass.config.path("custom_sentences"))
        self._in_files = await self._hass.async_add_executor_job(lambda: any(folder.rglob("*.yaml")))


@callback
def _is_reload(data: Any) -> bool:
    return bool(data["domain"] == conversation.DOMAIN and data["service"] == "reload")


@dataclass(slots=True)
class CoreTurn:
    """One turn, as Home Assistant's own handlers want it."""

    home: Home
    gate: Gate
    user_input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    response: intent.IntentResponse | None = None
    """Core's own response, if it handled the turn."""
    _matched: str = ""

    @property
    def lacks_timers(self) -> bool:
        """Whether core refused to start a timer because the device can't ring."""
        refused = self.response and self.response.error_code is intent.IntentResponseErrorCode.FAILED_TO_HANDLE
        return bool(refused) and self._matched == intent.INTENT_START_TIMER

    async def async_trigger(self) -> str | None:
        """Run the user's sentence triggers, and return the reply if one matched."""
        return await conversation.async_handle_sentence_triggers(self.home.hass, self.user_input, self.chat_log)

    async def async_intent(self, *, only_custom: bool = False) -> str | Sequence[Step] | None:
        """Match the turn strictly. Return core's reply, or steps that need more care."""
        ours: list[Step] = []
        may_read = await async_permitted(self.home.hass, self.user_input.context, POLICY_READ)

        def withhold(result: RecognizeResult) -> bool:
            if ours or (only_custom and not (result.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE)):
                return True
            if self._is_for_the_grammar(result):
                return True
            if "conversation_command" in result.entities:
                return True  # Core would replay the words later, with nobody there to hear a question or a failure.
            if result.intent.name in _READING and not all(map(may_read, self.home.lexicon.things)):
                return True
            if result.intent.name in _GATED and not self._is_plain(steps := self._steps(result)):
                ours.extend(steps)
            self._matched = result.intent.name
            return bool(ours)

        self.response = await conversation.async_handle_intents(
            self.home.hass, self.user_input, self.chat_log, intent_filter=withhold
        )
        return str(self.response.speech.get("plain", {}).get("speech", "")) if self.response else ours or None

    def _is_for_the_grammar(self, result: RecognizeResult) -> bool:
        """Keep English commands from core. What the grammar declined, a looser template must not act on."""
        name, is_custom = result.intent.name, (result.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE)
        is_cores = not name.startswith("Hass") or "Timer" in name or name in _READING | _NOT_IN_THE_GRAMMAR
        return is_english(self.user_input.language) and not (is_custom or is_cores)

    def _is_plain(self, steps: Sequence[Step]) -> bool:
        """Say whether core may run these itself, which keeps the reply in the user's language."""
        things = self.home.things
        for step in steps:
            state = self.home.hass.states.get(step.entity_id)
            sweeps = step.naming is not Naming.EXACT and is_protected(things[step.entity_id])
            # Core reports success for a dead device, and for a lock before it has moved.
            if sweeps or step.entity_id.startswith("lock.") or (state and state.state == "unavailable"):
                return False
        return not (self.gate.needs_yes(steps) or self.gate.barred(steps, self.user_input.context))

    def _steps(self, result: RecognizeResult) -> list[Step]:
        slots = {name: entity.value for name, entity in result.entities.items()}
        name = None if slots.get("name") == "all" else slots.get("name")
        constraints = intent.MatchTargetsConstraints(
            name=name,
            area_name=slots.get("area"),
            floor_name=slots.get("floor"),
            domains=_listed(slots.get("domain")),
            device_classes=_listed(slots.get("device_class")),
            assistant=ASSISTANT,
        )
        area_id = self.home.area_of(self.user_input.device_id, self.user_input.satellite_id)
        states = intent.async_match_targets(
            self.home.hass, constraints, intent.MatchTargetsPreferences(area_id=area_id)
        ).states
        naming = Naming.EXACT if name and len(states) == 1 else Naming.GROUP
        return [
            Step(state.entity_id, action, naming)
            for state in states
            if (thing := self.home.things.get(state.entity_id))
            and (action := fit(_action(result.intent.name, state.domain, slots), thing))
        ]


def _action(name: str, domain: str, slots: dict[str, Any]) -> Action:
    if name == intent.INTENT_SET_POSITION:
        return Action(Verb.SET, Setting.POSITION, float(slots.get("position", 100)))
    if name == intent.INTENT_TOGGLE:
        return Action(Verb.TOGGLE)
    return Action(_ON.get(domain, Verb.TURN_ON) if name == intent.INTENT_TURN_ON else _OFF.get(domain, Verb.TURN_OFF))


def _listed(value: Any) -> list[str] | None:
    return [value] if isinstance(value, str) else value
