# A temperature that a room is to stay above or below: "don't let the study drop below 18".
opening:
  so: keep, hold, make sure, make sure that, ensure, ensure that, see that, i want, i need, i would like, we want, we need
  not: do not let, do not allow, stop, prevent, i do not want, we do not want
# These stand between the room and its limit.
negation: does not, will not, never, no, not
drift: >-
  to, from, at, any, be, is, go, goes, going, get, gets, getting, stay, stays, remain, remains, drop, drops, dropping, fall, falls, falling,
  dip, dips, dipping, sink, rise, rises, rising, climb, climbs, climbing, creep
side:
  above: above, over, at least, higher than, more than, warmer than, hotter than, at or above
  below: below, under, at most, lower than, less than, colder than, cooler than, at or below
unit:
  degrees: degrees
  celsius: celsius, degrees celsius, c, degrees c
  fahrenheit: fahrenheit, degrees fahrenheit, f, degrees f
measure: temperature, the temperature
# With no room or thermostat named, only one of these says that the number is a temperature.
thermal: warmer, hotter, colder, cooler
