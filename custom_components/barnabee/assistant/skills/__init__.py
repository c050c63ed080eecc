"""The everyday skills. Each is a module with a `SKILL`, and its English is in `language/en/skills/`."""

NAMES = (
    "alarms",
    "reminders",
    "timers",
    "intercom",
    "notes",
    "routines",
    "clock",
    "sums",
    "weather",
    "lists",
    "calendar",
    "music",
    "cameras",
    "history",
)
"""The modules, which are imported on the first request. Of two equally good readings, the earlier skill's wins."""
