"""Turn the typed form of a rule into Home Assistant automations."""
