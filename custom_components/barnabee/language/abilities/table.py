"""The table of abilities. A domain's first setting is the one meant when none is said."""

from dataclasses import replace

from ..meaning import Setting as S
from ..meaning import Verb as V
from .row import Ability as A
from .row import Access, Scale

_STARTS = (V.START, V.RUN)
_GOES = (V.TURN_ON, V.START, V.RUN, V.PLAY)
_ON_MEDIA = ("on", "idle", "playing", "paused", "buffering")
_DOCKED = ("docked", "returning")
_DEGREES = Scale(7, 35, 1, limits=("min_temp", "max_temp"))
_HUMIDITY = Scale(step=5, limits=("min_humidity", "max_humidity"))
_OPENNESS = Scale(step=20)
_ENDS = (S.HEAT_TO, S.COOL_TO)


def _switched(domain: str, *, runs: bool = True, opens: bool = False) -> list[A]:
    """Return on, off and toggle. What `runs` also starts and stops, and many people say "open the light"."""
    on = A(domain, V.TURN_ON, "turn_on", done=("on",), spoken=_STARTS * runs, stretched=(V.OPEN,) * opens)
    off = A(domain, V.TURN_OFF, "turn_off", done=("off",), spoken=(V.STOP,) * runs, stretched=(V.CLOSE,) * opens)
    return [on, off, A(domain, V.TOGGLE, "toggle")]


def _set(domain: str, key: S, name: str, feature: str = "", **more: object) -> A:
    """Return a setting whose service, field and attribute all follow one name, as most do."""
    return replace(A(domain, key, f"set_{name}", feature, field=name, attribute=name), **more)  # type: ignore[arg-type]


# fmt: off
_LIGHTS = [
    *_switched("light", opens=True),
    A("light", S.BRIGHTNESS, "turn_on", done=("on",), field="brightness", attribute="brightness",
      scale=Scale(1, 100, 20, 100 / 255), switches_on=True),
    A("light", S.COLOUR, "turn_on", done=("on",), field="rgb_color", attribute="rgb_color", switches_on=True),
    A("light", S.WARMTH, "turn_on", done=("on",), field="color_temp_kelvin", attribute="color_temp_kelvin",
      scale=Scale(2000, 6500, 700, limits=("min_color_temp_kelvin", "max_color_temp_kelvin")), switches_on=True),
    _set("light", S.EFFECT, "effect", "EFFECT", service="turn_on", done=("on",), choices="effect_list",
         switches_on=True, lacking="has no effects"),
]
_AIR_AND_WATER = [
    *_switched("fan", opens=True),
    _set("fan", S.SPEED, "percentage", "SET_SPEED", scale=Scale(step=25), switches_on=True,
         lacking="has only one speed"),
    _set("fan", S.OSCILLATION, "oscillating", "OSCILLATE", service="oscillate", lacking="can't oscillate"),
    _set("fan", S.PRESET, "preset_mode", choices="preset_modes"),
    _set("fan", S.DIRECTION, "direction", "DIRECTION", choices=("forward", "reverse"), lacking="can't reverse"),

    *_switched("climate"),
    _set("climate", S.TEMPERATURE, "temperature", "TARGET_TEMPERATURE", scale=_DEGREES),
    _set("climate", S.HEAT_TO, "target_temp_low", "TARGET_TEMPERATURE_RANGE", service="set_temperature",
         scale=_DEGREES),
    _set("climate", S.COOL_TO, "target_temp_high", "TARGET_TEMPERATURE_RANGE", service="set_temperature",
         scale=_DEGREES),
    A("climate", S.RANGE, "set_temperature", "TARGET_TEMPERATURE_RANGE", lacking="keeps one temperature, not a range"),
    _set("climate", S.HUMIDITY, "humidity", "TARGET_HUMIDITY", scale=_HUMIDITY, lacking="has no humidity to set"),
    _set("climate", S.MODE, "hvac_mode", attribute=None, choices="hvac_modes"),
    _set("climate", S.PRESET, "preset_mode", choices="preset_modes"),
    _set("climate", S.FAN_MODE, "fan_mode", choices="fan_modes", spoken=(S.SPEED,)),
    _set("climate", S.SWING, "swing_mode", choices="swing_modes", spoken=(S.OSCILLATION,)),
    _set("climate", S.HORIZONTAL_SWING, "swing_horizontal_mode", choices="swing_horizontal_modes"),

    *_switched("humidifier"),
    _set("humidifier", S.HUMIDITY, "humidity", scale=_HUMIDITY),
    _set("humidifier", S.PRESET, "mode", choices="available_modes"),

    *_switched("water_heater")[:2],
    A("water_heater", V.TOGGLE, ""),
    _set("water_heater", S.TEMPERATURE, "temperature", "TARGET_TEMPERATURE", scale=_DEGREES, spoken=_ENDS),
    _set("water_heater", S.MODE, "operation_mode", attribute=None, choices="operation_list"),
    _set("water_heater", S.AWAY, "away_mode", "AWAY_MODE", lacking="has no away mode"),
]
_OPENINGS = [
    A("cover", V.OPEN, "open_cover", "OPEN", ("open",), access=Access.OPENS),
    A("cover", V.OPEN, "open_cover_tilt", "OPEN_TILT", attribute="current_tilt_position", access=Access.OPENS),
    A("cover", V.CLOSE, "close_cover", "CLOSE", ("closed",), stretched=(V.LOCK,), access=Access.SHUTS),
    A("cover", V.CLOSE, "close_cover_tilt", "CLOSE_TILT", attribute="current_tilt_position", access=Access.SHUTS),
    A("cover", V.STOP, "stop_cover", "STOP", access=Access.SHUTS),
    A("cover", V.STOP, "stop_cover_tilt", "STOP_TILT", access=Access.SHUTS),
    A("cover", V.TOGGLE, "toggle", access=Access.OPENS),
    A("cover", S.POSITION, "set_cover_position", "SET_POSITION", field="position", attribute="current_position",
      scale=_OPENNESS, access=Access.OPENS, lacking="only opens and closes fully"),
    A("cover", S.TILT, "set_cover_tilt_position", "SET_TILT_POSITION", field="tilt_position",
      attribute="current_tilt_position", scale=_OPENNESS, access=Access.OPENS, lacking="can't be tilted to that"),

    A("valve", V.OPEN, "open_valve", "OPEN", ("open",), spoken=(V.TURN_ON, *_STARTS)),
    A("valve", V.CLOSE, "close_valve", "CLOSE", ("closed",), spoken=(V.TURN_OFF, V.STOP)),
    A("valve", V.TOGGLE, "toggle"),
    A("valve", S.POSITION, "set_valve_position", "SET_POSITION", field="position", attribute="current_position",
      scale=_OPENNESS, lacking="only opens and closes fully"),

    A("lock", V.LOCK, "lock", done=("locked",), access=Access.SHUTS),
    A("lock", V.UNLOCK, "unlock", done=("unlocked", "open"), stretched=(V.OPEN,), access=Access.OPENS),
    A("lock", V.UNLATCH, "open", "OPEN", ("open", "unlocked"), access=Access.OPENS),

    *(A("alarm_control_panel", V.ARM, f"alarm_arm_{mode}", f"ARM_{mode.upper()}", (f"armed_{mode}", "arming"),
        value=mode, spoken=(V.TURN_ON,), access=Access.SHUTS, lacking=f"has no {mode} mode")
      for mode in ("away", "home", "night", "vacation")),
    A("alarm_control_panel", V.DISARM, "alarm_disarm", done=("disarmed",), spoken=(V.TURN_OFF,), access=Access.OPENS),
]
_PLAYERS = [
    A("media_player", V.TURN_ON, "turn_on", "TURN_ON", _ON_MEDIA, stretched=(V.OPEN,), instead=V.PLAY),
    A("media_player", V.TURN_OFF, "turn_off", "TURN_OFF", ("off", "standby"), stretched=(V.CLOSE,), instead=V.STOP),
    A("media_player", V.TOGGLE, "toggle"),
    A("media_player", V.PLAY, "media_play", "PLAY", ("playing", "buffering"), spoken=(V.START,)),
    A("media_player", V.PAUSE, "media_pause", "PAUSE", ("paused",), also=("idle",)),
    A("media_player", V.STOP, "media_stop", "STOP", ("idle", "off", "standby", "on"), ("paused",), instead=V.PAUSE),
    A("media_player", V.NEXT, "media_next_track", "NEXT_TRACK"),
    A("media_player", V.PREVIOUS, "media_previous_track", "PREVIOUS_TRACK"),
    *(A("media_player", verb, "volume_mute", "VOLUME_MUTE", field="is_volume_muted", attribute="is_volume_muted",
        value=verb is V.MUTE, lacking="can't be muted") for verb in (V.MUTE, V.UNMUTE)),
    _set("media_player", S.VOLUME, "volume_level", "VOLUME_SET", service="volume_set", scale=Scale(factor=100),
         lacking="can't be set to a volume"),
    A("media_player", V.RAISE, "volume_up", "VOLUME_STEP", lacking="has no volume control"),
    A("media_player", V.LOWER, "volume_down", "VOLUME_STEP", lacking="has no volume control"),
    _set("media_player", S.SOURCE, "source", service="select_source", choices="source_list"),
    _set("media_player", S.SOUND_MODE, "sound_mode", service="select_sound_mode", choices="sound_mode_list"),
    _set("media_player", S.SHUFFLE, "shuffle", "SHUFFLE_SET", service="shuffle_set", lacking="can't shuffle"),
    _set("media_player", S.REPEAT, "repeat", "REPEAT_SET", service="repeat_set", choices=("off", "all", "one"),
         lacking="can't repeat"),
    A("media_player", S.MEDIA, "play_media", "PLAY_MEDIA", ("playing", "buffering"), ("playing", "buffering"),
      field="media_content_id", attribute="media_content_id", by_skill=True, lacking="can't be given music to play"),
    _set("media_player", S.GROUP, "group_members", "GROUPING", service="join", by_skill=True,
         lacking="can't be grouped"),
    A("media_player", S.QUEUE, "", by_skill=True),
    A("media_player", S.PROGRESS, "media_seek", "SEEK", field="seek_position", by_skill=True,
      lacking="can't skip within a track"),

    *_switched("remote"),
    _set("remote", S.ACTIVITY, "activity", service="turn_on", attribute="current_activity", choices="activity_list",
         switches_on=True),
]
_MACHINES = [
    A("vacuum", V.CLEAN, "start", "START", ("cleaning",), spoken=_GOES),
    A("vacuum", V.CLEAN, "clean_area", "CLEAN_AREA", field="cleaning_area_id"),
    A("vacuum", V.PAUSE, "pause", "PAUSE", ("paused",), instead=V.STOP),
    A("vacuum", V.STOP, "stop", "STOP", ("idle", "docked"), ("paused", "returning"), spoken=(V.TURN_OFF,),
      instead=V.DOCK),
    A("vacuum", V.DOCK, "return_to_base", "RETURN_HOME", _DOCKED),
    A("vacuum", V.LOCATE, "locate", "LOCATE"),
    _set("vacuum", S.FAN_MODE, "fan_speed", choices="fan_speed_list", spoken=(S.SPEED,)),

    A("lawn_mower", V.CLEAN, "start_mowing", "START_MOWING", ("mowing",), spoken=_GOES),
    A("lawn_mower", V.PAUSE, "pause", "PAUSE", ("paused",)),
    A("lawn_mower", V.STOP, "pause", "PAUSE", ("paused", "docked"), spoken=(V.TURN_OFF,), instead=V.DOCK),
    A("lawn_mower", V.DOCK, "dock", "DOCK", _DOCKED),

    *_switched("switch", opens=True),
    A("siren", V.TURN_ON, "turn_on", done=("on",), spoken=_STARTS, stretched=(V.PLAY,)),
    A("siren", V.TURN_OFF, "turn_off", done=("off",), spoken=(V.STOP,), stretched=(V.MUTE, V.CLOSE)),
    A("siren", V.TOGGLE, "toggle"),
    # A camera is often named for the room or the door, and must not be taken for its light.
    A("camera", V.TURN_ON, "turn_on", "ON_OFF", stretched=(V.TURN_ON,), lacking="can't be switched"),
    A("camera", V.TURN_OFF, "turn_off", "ON_OFF", stretched=(V.TURN_OFF,), lacking="can't be switched"),
    *(A("camera", S.MOTION_DETECTION, f"{way}_motion_detection", value=way == "enable", by_skill=True)
      for way in ("enable", "disable")),
    A("update", V.INSTALL, "install", "INSTALL", ("off",), is_slow=True, lacking="can't be installed from here"),
    A("notify", S.TEXT, "send_message", field="message"),
]
_ROUTINES = [
    A("scene", V.RUN, "turn_on", spoken=_GOES),
    A("script", V.RUN, "turn_on", spoken=_GOES),
    A("script", V.TURN_OFF, "turn_off", done=("off",), spoken=(V.STOP,)),
    A("button", V.RUN, "press", spoken=_GOES, stretched=(V.TOGGLE,)),
    *_switched("automation", runs=False),
    A("automation", V.RUN, "trigger", stretched=(V.RUN,)),
    *_switched("group", runs=False),
]
_HELPERS = [
    *_switched("input_boolean"),
    A("input_button", V.RUN, "press", spoken=_GOES),
    *(A(domain, S.VALUE, "set_value", field="value", scale=Scale(step=1, limits=("min", "max")))
      for domain in ("number", "input_number")),
    *(row for domain in ("select", "input_select") for row in (
        A(domain, S.MODE, "select_option", field="option", choices="options"),
        A(domain, V.NEXT, "select_next", stretched=(V.NEXT,)),
        A(domain, V.PREVIOUS, "select_previous", stretched=(V.PREVIOUS,)),
    )),
    A("counter", S.VALUE, "set_value", field="value", scale=Scale(-1e9, 1e9, 1, limits=("minimum", "maximum"))),
    A("counter", V.RESET, "reset"),
    A("timer", V.START, "start", done=("active",), stretched=_GOES),
    A("timer", V.PAUSE, "pause", done=("paused",), only_while=("active", "paused"), stretched=(V.PAUSE,)),
    A("timer", V.STOP, "cancel", done=("idle",), stretched=(V.STOP, V.TURN_OFF, V.RESET)),
    A("timer", S.DURATION, "start", done=("active",), field="duration"),
    *(A(domain, S.TEXT, "set_value", field="value") for domain in ("text", "input_text")),
    *(A(domain, S.MOMENT, "set_value", field=domain) for domain in ("time", "date", "datetime")),
    A("input_datetime", S.MOMENT, "set_datetime", field="datetime"),
    A("todo", V.ADD_ITEM, "add_item", field="item"),
    A("todo", V.REMOVE_ITEM, "remove_item", field="item"),
    A("todo", V.COMPLETE_ITEM, "update_item", field="item"),
]
# fmt: on

ABILITIES = (*_LIGHTS, *_AIR_AND_WATER, *_OPENINGS, *_PLAYERS, *_MACHINES, *_ROUTINES, *_HELPERS)

_PAIRS = {
    V.TURN_ON: V.TURN_OFF,
    V.OPEN: V.CLOSE,
    V.UNLOCK: V.LOCK,
    V.PLAY: V.PAUSE,
    V.MUTE: V.UNMUTE,
    V.ARM: V.DISARM,
    V.CLEAN: V.DOCK,
}
OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
"""The verb that ends each verb that lasts."""
