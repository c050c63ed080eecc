"""How each verb and setting is said in a reply or a rule."""

from typing import NamedTuple

from ..meaning import Setting, Verb


class VerbWords(NamedTuple):
    """The forms of a verb. What is `done` never reads as a command, since an echo of a reply must not be obeyed."""

    to_do: str
    done: str
    doing: str
    state: str
    """What follows "is already"."""


class SettingWords(NamedTuple):
    """The words for a setting."""

    noun: str
    unit: str = ""
    """What follows a number."""
    is_implied: bool = False
    """Whether "set the lamp to 40%" says enough, without the noun."""
    switched: tuple[str, str] | None = None
    """For a setting that is off or on, what follows the name."""


VERB_WORDS = {
    Verb.TURN_ON: VerbWords("turn on", "turned on", "turning on", "on"),
    Verb.TURN_OFF: VerbWords("turn off", "turned off", "turning off", "off"),
    Verb.TOGGLE: VerbWords("toggle", "toggled", "toggling", "so"),
    Verb.OPEN: VerbWords("open", "opened", "opening", "open"),
    Verb.CLOSE: VerbWords("close", "closed", "closing", "closed"),
    Verb.START: VerbWords("start", "started", "starting", "running"),
    Verb.STOP: VerbWords("stop", "stopped", "stopping", "stopped"),
    Verb.LOCK: VerbWords("lock", "locked", "locking", "locked"),
    Verb.UNLOCK: VerbWords("unlock", "unlocked", "unlocking", "unlocked"),
    Verb.UNLATCH: VerbWords("unlatch", "unlatched", "unlatching", "open"),
    Verb.ARM: VerbWords("arm", "armed", "arming", "armed"),
    Verb.DISARM: VerbWords("disarm", "disarmed", "disarming", "disarmed"),
    Verb.PLAY: VerbWords("resume", "resumed", "resuming", "playing"),
    Verb.PAUSE: VerbWords("pause", "paused", "pausing", "paused"),
    Verb.NEXT: VerbWords("skip forward on", "skipped ahead on", "skipping ahead on", "there"),
    Verb.PREVIOUS: VerbWords("skip back on", "went back on", "going back on", "there"),
    Verb.MUTE: VerbWords("mute", "muted", "muting", "muted"),
    Verb.UNMUTE: VerbWords("unmute", "unmuted", "unmuting", "unmuted"),
    Verb.CLEAN: VerbWords("start", "started", "starting", "at work"),
    Verb.DOCK: VerbWords("dock", "sent home", "sending home", "docked or on the way"),
    Verb.LOCATE: VerbWords("locate", "listen for", "listen for", "calling"),
    Verb.RUN: VerbWords("run", "ran", "running", "running"),
    Verb.RESET: VerbWords("reset", "I've reset", "resetting", "reset"),
    Verb.INSTALL: VerbWords("install", "installed", "installing", "up to date"),
    Verb.SET: VerbWords("set", "I've set", "setting", "set that way"),
    Verb.RAISE: VerbWords("turn up", "turned up", "turning up", "at the maximum"),
    Verb.LOWER: VerbWords("turn down", "turned down", "turning down", "at the minimum"),
    Verb.SCALE: VerbWords("adjust", "adjusted", "adjusting", "at the limit"),
    Verb.ADD_ITEM: VerbWords("add", "added", "adding", "on"),
    Verb.REMOVE_ITEM: VerbWords("remove", "removed", "removing", "off"),
    Verb.COMPLETE_ITEM: VerbWords("tick off", "ticked off", "ticking off", "off"),
}
SETTING_WORDS = {
    Setting.BRIGHTNESS: SettingWords("brightness", "%", is_implied=True),
    Setting.COLOUR: SettingWords("colour", is_implied=True),
    Setting.WARMTH: SettingWords("warmth", " kelvin", is_implied=True),
    Setting.EFFECT: SettingWords("effect"),
    Setting.TEMPERATURE: SettingWords("temperature", " degrees", is_implied=True),
    Setting.HEAT_TO: SettingWords("heating", " degrees"),
    Setting.COOL_TO: SettingWords("cooling", " degrees"),
    Setting.RANGE: SettingWords("range", " degrees", is_implied=True),
    Setting.HUMIDITY: SettingWords("humidity", "%", is_implied=True),
    Setting.VOLUME: SettingWords("volume", "%"),
    Setting.SPEED: SettingWords("speed", "%", is_implied=True),
    Setting.FAN_MODE: SettingWords("fan speed"),
    Setting.DIRECTION: SettingWords("direction"),
    Setting.SWING: SettingWords("swing"),
    Setting.HORIZONTAL_SWING: SettingWords("horizontal swing"),
    Setting.POSITION: SettingWords("position", "%", is_implied=True),
    Setting.TILT: SettingWords("tilt", "%"),
    Setting.OSCILLATION: SettingWords("oscillation", is_implied=True, switched=("to stay still", "to oscillate")),
    Setting.SHUFFLE: SettingWords("shuffle", is_implied=True, switched=("to play in order", "to shuffle")),
    Setting.AWAY: SettingWords("away mode", switched=("to off", "to on")),
    Setting.REPEAT: SettingWords("repeat mode"),
    Setting.MODE: SettingWords("mode", is_implied=True),
    Setting.PRESET: SettingWords("preset", is_implied=True),
    Setting.SOURCE: SettingWords("source", is_implied=True),
    Setting.SOUND_MODE: SettingWords("sound mode"),
    Setting.ACTIVITY: SettingWords("activity", is_implied=True),
    Setting.VALUE: SettingWords("value", is_implied=True),
    Setting.DURATION: SettingWords("duration", " seconds", is_implied=True),
    Setting.MOMENT: SettingWords("time", is_implied=True),
    Setting.TEXT: SettingWords("text", is_implied=True),
    Setting.MEDIA: SettingWords("music", is_implied=True),
    Setting.GROUP: SettingWords("group", is_implied=True),
    Setting.QUEUE: SettingWords("queue", is_implied=True),
    Setting.PROGRESS: SettingWords("place in the track", is_implied=True),
    Setting.MOTION_DETECTION: SettingWords("motion detection", switched=("to off", "to on")),
}
