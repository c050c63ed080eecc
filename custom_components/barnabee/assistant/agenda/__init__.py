"""The alarms and reminders that are set: keeping them, sounding them, and their actions and entities."""
