"""Music: what to play and where, groups, and a sleep timer. Plain orders such as "pause" are the command grammar's."""

from .skill import Music

SKILL = Music
