# Model-labelled. Each rule, and its reading in a home; "?" is a question, with its kind.
style: wording that a careless reader gets wrong
home: ../language/rules/manual
rules:
  ? When everyone has left and the heater is still on, ask me what to do
  : When everyone has left home, if the heater is on, ask me, with a button “Turn off” to turn off the heater, with a button “Leave it” to do nothing.
  ? When everyone has left and the back door is still unlocked, ask me what to do
  : When everyone has left home, if the back door is unlocked, ask me, with a button “Lock” to lock the back door, with a button “Leave it” to do nothing.
  ? The garage light keeps getting left on. Leave it ten minutes, then switch it off.
  : When the garage light is on, wait 10 minutes, then turn off the garage light.
  ? The iron should always work
  : '? unread'
  ? The coffee maker must work at all times
  : '? unread'
  ? The coffee maker should never turn off on its own
  : '? unread'
  ? The smoke alarm should notify me when the battery is low
  : When the smoke alarm battery is low, tell me.
  ? Turn the water off while away
  : While everyone is away from home, keep the water off.
  ? Turn off the desk lamp while both our phones are charging
  : '? missing'
  ? Turn off the iron when people aren't home
  : When everyone is away from home, turn off the iron.
  ? Keep the porch light on whenever somebody's not back yet
  : While someone is away from home, keep the porch light on.
  ? Turn on the hall light briefly when the gate opens
  : '? missing'
  ? Tell me if the gate opened recently
  : '? unread'
  ? Open the blinds a little at 7 am
  : '? unread'
  ? Never run the coffee maker without anything in it
  : '? unread'
  ? Turn off the coffee maker when it is empty
  : '? unread'
  ? Tell me when the TV is louder than 50 dB
  : '? missing'
  ? Tell me if there is motion in any of the rooms
  : When there is motion anywhere, tell me.
  ? Tell Isla when the gate opens
  : '? who'
  ? Announce the time at 7 am
  : At 07:00, announce the time.
  ? Announce in the office when the gate opens
  : When the gate opens, announce it in the office.
  ? Silence the kitchen speaker at 10 pm
  : At 22:00, mute the kitchen speaker.
  ? Bathroom fan to low at 10 pm
  : At 22:00, set the Bathroom fan to 33%.
  ? Lock the back door if it isn't locked at 10 pm
  : At 22:00, if the back door is not locked, lock the back door.
  ? The heater worries me. It should never, ever be on when nobody is home.
  : While everyone is away from home, never let the heater be on.
  ? If the back door opens when nobody is home, text us both.
  : When the back door opens, if everyone is away from home, tell everyone.
  ? Turn the thermostat down to 15 when the last of us goes out and back up to 20 when someone gets in.
  : When everyone has left home, set the thermostat to 15. When someone arrives home, set the thermostat to 20.
  ? Given that nobody is home, when the gate opens, then notify Sam.
  : When the gate opens, if everyone is away from home, tell Sam.
  ? 'Nobody home: hall light, desk lamp, TV off.'
  : While everyone is away from home, keep the hall light off. While everyone is away from home, keep the desk lamp off. While everyone is away from home, keep the TV off.
  ? Guest mode on, water off; guest mode off, water back on.
  : When the “Guest mode” is on, turn off the water. When the “guest mode” is off, turn on the water.
  ? Lock the back door at 11 pm unless guest mode is on, because then people are still coming and going.
  : At 23:00, if the “guest mode” is not on, lock the back door.
  ? Open the blinds at 9 pm. Close the blinds at 9 pm.
  : '? unable'
  ? The coffee maker should start not before 8:30.
  : '? unread'
  ? Disabled, unlock the front door when Sam gets home
  : '? unread'
  ? 'Turn on the heater at 7 am: winter'
  : At 07:00, if it is from 1 December to 29 February, turn on the heater.
  ? Heater on when the office is below 17, but it must never be running with nobody home.
  : When the office is below 17, if someone is at home, turn on the Heater. While everyone is away from home, never let the Heater be on.
  ? TV paused -> kitchen light 40%
  : When the TV is paused, set the kitchen light to 40%.
  ? Ten minutes after everyone's left, check the back door and the gate, and tell me if any of them are open.
  : 10 minutes after everyone has left home, if either the back door is open or the gate is open, tell me.
  ? Blinds shut in half an hour after sunset, every night.
  : At 30 minutes after sunset, close the Blinds.
