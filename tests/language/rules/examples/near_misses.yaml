# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: near misses
home: rules
rules:
  ? Kitchen light on motion.
  : When there is motion, turn on the Kitchen light.
  ? 'The TV starts playing after 8 pm: kitchen light to 10%.'
  : When the TV starts playing, if it is between 20:00 and 06:00, set the kitchen light to 10%.
  ? When the back door opens and I am out, text me. If I am home, announce it.
  : When the back door opens, if I am away from home, tell me. When the back door opens, if I am at home, announce it.
  ? When the back door opens, text me. If I'm home, announce it instead.
  : When the back door opens, if I am away from home, tell me. When the back door opens, if I am at home, announce it.
  ? If the porch light and the kitchen light are on at 11 pm, turn it off.
  : '? unread'
  ? Turn off the porch light at 11 pm and tell me 5 minutes beforehand.
  : At 23:00, turn off the porch light. At 22:55, tell me.
  ? Turn off the porch light at 11 pm, but tell me beforehand.
  : '? unread'
  ? Turn on the porch light at sunset, and the kitchen light 10 minutes earlier.
  : At sunset, turn on the porch light. At 10 minutes before sunset, turn on the kitchen light.
  ? If I leave and there are doors open, tell me which.
  : When I leave home, if any doors are open, tell me which one.
  ? Turn off the porch light when everyone has left, and turn it on when someone comes in.
  : When everyone has left home, turn off the porch light. When someone arrives home, turn on the porch light.
  ? Tell me immediately if the curling iron goes offline.
  : When the curling iron has been offline for 5 seconds, tell me.
  ? At 8 pm send me a message that says how much water we used.
  : '? unread'
  ? At 8 pm tell me how many.
  : '? unread'
  ? The curling iron should never be left on.
  : '? unread'
  ? The porch light should never go off by mistake.
  : '? unread'
  ? The front door should never unlock for salesmen.
  : '? unread'
  ? Unlock the front door on motion in the hallway.
  : '? unread'
  ? Turn the lights off when they are not in use.
  : '? unread'
  ? The curling iron light should be off at night.
  : '? missing'
  ? Tell me if the back door opens while armed.
  : When the back door opens, if the alarm is armed, tell me.
  ? The tomatoes are in, so turn their lights on at 6 am.
  : '? unread'
