# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: waits, alternatives and exceptions
home: rules
rules:
  ? Two minutes after the back door opens, turn on the exhaust fan.
  : When the back door opens, wait 2 minutes, then turn on the exhaust fan.
  ? When the doorbell rings, turn the porch light on if it's off, otherwise flash the desk lamp.
  : When the doorbell rings, if the porch light is off, turn on the porch light. When the doorbell rings, if the porch light is not off, flash the desk lamp.
  ? Tell me when the garage door opens or closes while I'm away.
  : When the garage door opens, or when the garage door closes, if I am away from home, tell me.
  ? Turn on the desk lamp for 10 minutes and the porch light for 2 when the doorbell rings.
  : When the doorbell rings, turn on the desk lamp for 10 minutes, then turn on the porch light for 2 minutes.
  ? Turn off the TV at 11 pm except on Fridays and when guest mode is on.
  : At 23:00, if the “guest mode” is not on and it is not Friday, turn off the TV.
  ? Set the thermostat to 68 at 6 am and 62 at 10 pm on weekdays.
  : At 06:00, if it is a weekday, set the thermostat to 68. At 22:00, if it is a weekday, set the thermostat to 62.
  ? Turn the thermostat down by 3 degrees when we all leave and back up when someone gets home.
  : When everyone has left home, lower the thermostat by 3°. When the first person arrives home, raise the thermostat by 3°.
  ? Run the dehumidifier when the basement is above 60% until it's below 50%, but not at night.
  : When the basement is above 60%, if it is not between 22:00 and 06:00, run the dehumidifier, until the basement is below 50%.
  ? Run the exhaust fan for 15 minutes after the bathroom light goes off.
  : When the bathroom light turns off, run the exhaust fan for 15 minutes.
  ? If the garage door is open for 10 minutes tell me, and after 20 close it.
  : When the garage door has been open for 10 minutes, tell me, then wait 20 minutes, then close the garage door.
  ? If the garage door is open for 10 minutes tell me, and if it's still open 5 minutes later, close it.
  : When the garage door has been open for 10 minutes, tell me. When the garage door has been open for 10 minutes, if the garage door is open, wait 5 minutes, then close the garage door.
  ? At 10 pm tell me if the garage door is open, and if it's still open 10 minutes later, close it.
  : At 22:00, if the garage door is open, tell me. At 22:00, if the garage door is open, wait 10 minutes, then close the garage door.
  ? If the back door is unlocked for 10 minutes, text Marcus. If it's 30 minutes, text me too.
  : When the back door has been unlocked for 10 minutes, tell Marcus. When the back door has been unlocked for 30 minutes, tell me.
  ? Tell me when the TV goes on or off after 10 pm.
  : '? unread'
  ? Let me know if the alarm is armed or disarmed while I'm out.
  : When the alarm is armed and I am away from home, or when the alarm is disarmed and I am away from home, tell me.
  ? Start the vacuum at 10 am on weekdays and when everyone leaves on weekends.
  : At 10:00 am, if it is a weekday, start the vacuum. When everyone has left home, if it is the weekend, start the vacuum.
  ? Turn off the coffee maker 30 minutes after it's turned on, or at 10 am.
  : When the coffee maker turns on, wait 30 minutes, then turn off the coffee maker. At 10:00 am, turn off the coffee maker.
  ? If the garage is still open 5 minutes after we've all left, text me.
  : 5 minutes after everyone has left home, if the garage is open, tell me.
  ? If the front door isn't locked 10 minutes after Ellie gets home, lock it.
  : 10 minutes after Ellie arrives home, if the front door is not locked, lock the front door.
  ? Turn the lamp in the living room on at sunset if anyone is home, or when someone gets home after sunset.
  : At sunset, if someone is at home, turn on the lamp in the living room. When someone arrives home, if it is between sunset and sunrise, turn on the lamp in the living room.
  ? If Marcus gets home before me, text me.
  : When Marcus arrives home, if I am away from home, tell me.
  ? Open the shades at 7 am on weekdays, but never before sunrise.
  : At 07:00, if it is not between 00:00 and sunrise and it is a weekday, open the shades. At sunrise, if it is between 07:00 and 00:00 and it is a weekday, open the shades.
  ? Close the shades at sunset or 8 pm, whichever is later.
  : At sunset, if it is between 20:00 and 00:00, close the shades. At 20:00, if it is between sunset and 00:00, close the shades.
  ? Text me if someone opens the garage and leaves it open for 5 minutes.
  : When the garage has been open for 5 minutes, tell me.
  ? Text me if someone unlocks the front door and doesn't lock it again within 5 minutes.
  : When the front door has been unlocked for 5 minutes, tell me.
  ? Text me if the garage opens, closes or gets stuck.
  : '? unread'
  ? Text me when the front door unlocks, opens or the doorbell rings.
  : When the front door becomes unlocked, or when the front door opens, or when the doorbell rings, tell me.
  ? Tell me instead of locking it when the back door is unlocked at 11 pm.
  : '? unread'
  ? Marcus opens the garage at 7 am every day, so have the garage light on by then.
  : '? unread'
  ? Arm the alarm 10 minutes after everybody leaves, unless a door is open, in which case text me.
  : 10 minutes after everyone has left home, if no door is open, arm the alarm. 10 minutes after everyone has left home, if any door is open, tell me.
  ? Keep the thermostat max 74, min 60.
  : Keep the thermostat above 60 and below 74.
  ? sunrise - porch light off, shades open (not bedroom)
  : At sunrise, turn off the porch light, then open the shades except the bedroom.
  ? At 11 pm turn off the lights, not the porch.
  : At 23:00, turn off the lights except the porch.
  ? At 11 pm turn on the desk lamp, not the porch light.
  : At 23:00, turn on the desk lamp.
  ? kitchen motion -> lights on if dark; none 10 min -> off
  : When there is motion at the kitchen, if it is dark, turn on the lights. When there has been no motion at the kitchen for 10 minutes, turn off the lights.
  ? At 11 pm turn off the lights and leave the hallway.
  : At 23:00, turn off the lights except the hallway.
  ? At sunset turn on the porch light, and the string lights too if it's the weekend.
  : At sunset, turn on the porch light. At sunset, if it is the weekend, turn on the string lights.
  ? Turn the heater off when the office hits 72 or after an hour, whichever comes first.
  : When the office goes to 72 or more, or when the heater has been on for 1 hour, turn off the heater.
  ? Turn on the coffee maker at 6:30 am every weekday but Friday.
  : At 06:30, if it is not Friday and it is a weekday, turn on the coffee maker.
  ? Text everyone except Ellie when there's a leak.
  : When there is a leak, tell Dana and Marcus.
  ? When the last person leaves, turn off the lights, lock the doors, and if it's after dark, leave the porch light on.
  : When everyone has left home, turn off the lights, then lock the doors. When everyone has left home, if it is between sunset and sunrise, turn on the porch light.
  ? If the freezer's over 10 degrees, text me every hour until it's back down.
  : When the freezer is above 10°, tell me, again every 1 hour, until the freezer is 10° or less.
  ? Tell me if the front door lock battery drops under 20%, and again at 10%.
  : When the front door lock battery goes below 20%, or when the front door lock battery goes to 10% or less, tell me.
  ? The exhaust fan should come on when the bathroom humidity goes over 70 and stay on until it's under 60, for at most 45 minutes.
  : '? unread'
  ? When we've been away for 24 hours, turn off the water and set the heat to 55. Undo that when someone's back.
  : '? unread'
  ? Turn off the curling iron after 30 minutes, and the coffee maker after 2 hours.
  : Never let the curling iron be on for more than 30 minutes. Never let the coffee maker be on for more than 2 hours.
  ? Tell me when the dishwasher is done, but if it's after 9 pm, tell me at 7 the next morning.
  : '? never'
  ? Turn off the office lights and heater when the office has been empty 20 minutes, the heater right away.
  : '? unread'
  ? Open the garage door when Marcus gets home, but only if the front door was open within the last half hour.
  : '? unread'
  ? At 11 pm turn off the kitchen lights if there has been no motion in the kitchen in the last 20 minutes.
  : At 23:00, if there has been no motion in the kitchen for 20 minutes, turn off the kitchen lights.
  ? closet door open = coat closet light on, shut = off
  : When the closet door is open, turn on the coat closet light. When the closet door closes, turn off the coat closet light.
  ? At 6.15 on weekday mornings, set the thermostat to heat to 70 degrees.
  : At 06:15, if it is a weekday, set the thermostat to “heat”, then set the thermostat to 70°.
  ? When the doorbell rings, notify me with an Unlock button for the front door.
  : When the doorbell rings, ask me, with a button “Unlock” to unlock the front door.
  ? Can the coffee maker come on at ten past six on weekday mornings? Weekends make it quarter to eight.
  : At 06:10, if it is a weekday, turn on the coffee maker. At 07:45, if it is the weekend, turn on the coffee maker.
  ? The front door should never be unlocked by anyone.
  : '? unread'
