"""Turn MQTT messages, log lines and Home Assistant's own states into readings."""
