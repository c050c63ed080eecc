"""Feature flags of media players and satellites. Their integrations may be absent, so they are not imported."""

from enum import IntFlag


class PlayerFeature(IntFlag):
    """Part of `MediaPlayerEntityFeature`."""

    SEEK = 2
    VOLUME_SET = 4
    NEXT_TRACK = 32
    TURN_ON = 128
    TURN_OFF = 256
    PLAY_MEDIA = 512
    MEDIA_ANNOUNCE = 1048576


class SatelliteFeature(IntFlag):
    """`AssistSatelliteEntityFeature`."""

    ANNOUNCE = 1
    START_CONVERSATION = 2
