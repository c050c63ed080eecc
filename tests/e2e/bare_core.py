"""Run Barnabee in a core that has nothing but its dependencies. A `hass` process always adds the frontend and TTS.

test_holding_up.py runs this script with each Home Assistant's Python.
"""

import asyncio
import json
import logging
import sys
from pathlib import Path

from homeassistant.components import conversation
from homeassistant.core import Context
from offline_hass import offline_hass

ABSENT = ("assist_pipeline", "assist_satellite", "frontend", "mqtt", "recorder", "tts")


async def main():
    async with offline_hass() as hass:

        async def say(text):
            result = await conversation.async_converse(hass, text, None, Context(), "en", "conversation.barnabee")
            return result.response.speech["plain"]["speech"]

        async def ask(action, **data):
            return await hass.services.async_call("barnabee", action, data, blocking=True, return_response=True)

        hass.states.async_set("light.porch", "on", {"friendly_name": "Porch Light"})
        hass.states.async_set("binary_sensor.leak", "off", {"device_class": "moisture"})
        Path(hass.config.path("rulebook.md")).write_text("Turn off the porch light at 11 pm.")
        await hass.async_start()
        form = await hass.config_entries.flow.async_init("barnabee", context={"source": "user"})
        entry = (await hass.config_entries.flow.async_configure(form["flow_id"], {}))["result"]
        hass.states.async_set("binary_sensor.leak", "on", {"device_class": "moisture"})
        await hass.async_block_till_done()
        return {
            "state": entry.state.value,
            "loaded": [name for name in ABSENT if name in hass.config.components],
            "answer": await say("Is the porch light on?"),
            "history": await say("When was the porch light last off?"),
            "announcement": (await ask("announce", message="Hello."))["status"],
            "rehearsal": (await ask("rehearse", rule="Turn off the porch light at 11 pm."))["summary"],
            "situations": [each["kind"] for each in (await ask("recall"))["situations"]],
        }


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    json.dump(asyncio.run(main()), sys.stdout)
