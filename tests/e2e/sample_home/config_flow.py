"""Home Assistant only loads an entry whose integration has a flow."""

from homeassistant.config_entries import ConfigFlow


class SampleHomeFlow(ConfigFlow, domain="sample_home"):
    async def async_step_user(self, user_input=None):
        return self.async_create_entry(title="Sample home", data={})
