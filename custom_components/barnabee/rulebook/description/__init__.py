"""Read what the rulebook says about the home, as opposed to how it should behave. Nothing here touches `hass`."""
