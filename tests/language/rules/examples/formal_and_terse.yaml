# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: formal_and_terse
home: rules
rules:
  ? IF binary_sensor.back_door is open for 5 min THEN turn off climate.thermostat
  : When the Back Door has been open for 5 minutes, turn off the Thermostat.
  ? WHEN garage door opens AND time is after 22:00 THEN notify Dana
  : When the garage door opens, if it is between 22:00 and 06:00, tell Dana.
  ? office temp < 62 => heater on; > 68 => heater off
  : When the office temp is below 62, turn on the heater. When the office temp is above 68, turn off the heater.
  ? when everyone is gone turn off the tv and lock the doors
  : When everyone is away from home, turn off the tv, then lock the doors.
  ? ok so when i get home and its dark out turn on the entryway light please
  : When I arrive home, if it is dark, turn on the entryway light.
  ? if the back door is open for more than like five minutes um turn the heat off
  : When the back door has been open for 5 minutes, turn off the heat.
  ? When the window in the office is opened the heater shall be switched off.
  : When the window in the office opens, turn off the heater.
  ? In the night the lamp of the living room must be not more than 20% bright.
  : While it is between 22:00 and 06:00, keep the living room lamp below 20%.
  ? Please to close the garage door always at 22 o'clock.
  : At 22:00, close the garage door.
  ? Every day at 6.30 in the morning the coffee machine should go on, only not at the weekend.
  : At 06:30, if it is not the weekend, turn on the coffee machine.
  ? When nobody is at home since 30 minutes, all lights shall go out.
  : When everyone has been away from home for 30 minutes, turn off all the lights.
  ? If it is in the bathroom more than 70% humidity, then the fan should go on.
  : '? unread'
  ? From Monday until Friday the shades in the bedroom go up at 7 o'clock.
  : At 07:00, if it is a weekday, raise the shades in the bedroom.
  ? Kindly off the heater once I leave the house.
  : '? unread'
  ? The coffee maker should be switched on at 6 am sharp and switched off after 30 minutes itself.
  : At 06:00, turn on the coffee maker, then wait 30 minutes, then turn off the coffee maker.
  ? In case the front door remains open beyond 2 minutes, kindly intimate me.
  : When the front door has been open for 2 minutes, tell me.
  ? Whenever there is water leakage the main valve should get closed automatically and I should be informed.
  : When there is a leak, close the main valve, then tell me.
  ? The sprinklers shall not operate for a period exceeding 30 minutes.
  : Never let the sprinklers be on for more than 30 minutes.
  ? All exterior doors shall be secured no later than 11:00 p.m. each night.
  : At 23:00, lock all the exterior doors.
  ? In the event that smoke is detected, all occupants are to be notified immediately.
  : When there is smoke, tell everyone.
  ? At no time shall the space heater be energized while the premises are unoccupied.
  : While everyone is away from home, never let the space heater be on.
  ? The thermostat setpoint shall not exceed 74°F.
  : Keep the thermostat setpoint below 74°F.
  ? Upon the departure of the last occupant, the alarm shall be armed.
  : When everyone has left home, arm the alarm.
  ? Upon arrival of any resident after sunset, the porch light shall be illuminated for ten (10) minutes.
  : When someone arrives home, if it is between sunset and sunrise, turn on the porch light for 10 minutes.
  ? Exterior lighting is to be extinguished at sunrise.
  : At sunrise, turn off the Exterior lighting.
  ? The hallway light must come on when motion is detected and remain on for at least 3 minutes after motion ceases.
  : When there is motion, turn on the hallway light. When there has been no motion for 3 minutes, turn off the hallway light.
  ? The garage door should not be open if no one is home.
  : While everyone is away from home, never let the garage door be open.
  ? The thermostat should always be between 65 and 75 degrees.
  : Keep the thermostat above 65° and below 75°.
  ? My curling iron should never be on for more than 30 minutes at a time.
  : Never let my curling iron be on for more than 30 minutes.
  ? The lights should always be off when no one is home.
  : While everyone is away from home, keep the lights off.
  ? The smoke detector should always notify me when it goes off.
  : When there is smoke, tell me.
  ? I should always be notified when the doorbell rings.
  : When the doorbell rings, tell me.
  ? The freezer door should never be open for longer than 2 minutes.
  : '? warn'
  ? The temperature in the freezer should never be above 10 degrees.
  : '? warn'
  ? The windows should never be open while the heat is on.
  : '? warn'
  ? The heat should never run when a window is open.
  : While any window is open, never let the heat be on.
  ? The Roomba should never start while the TV is playing.
  : While the TV is playing, never let the Roomba be on.
  ? The coffee maker should always turn on at 7 AM on weekdays.
  : At 07:00, if it is a weekday, turn on the coffee maker.
  ? The TV should never turn on before 7am.
  : While it is between 00:00 and 07:00, never let the TV be on.
  ? 'Nobody should be left in the dark on the stairs: upstairs hallway light on whenever there''s movement after sunset.'
  : When there is motion, if it is between sunset and sunrise, turn on the upstairs hallway light.
  ? If Marcus is the last to leave, remind him to lock up.
  : When Marcus leaves home, if Dana is away from home and Ellie is away from home, tell Marcus “lock up”.
  ? When Ellie gets home and nobody else is there, text Marcus and me.
  : When Ellie arrives home, if Dana is away from home and Marcus is away from home, tell Marcus and me.
  ? Ellie home alone? Let me know.
  : When Ellie is at home and Dana is away from home and Marcus is away from home, tell me.
  ? If I'm the only one home at 10pm, lock both doors.
  : At 22:00, if I am at home and everyone else is away from home, lock all the doors.
  ? When both Marcus and I have left, start the Roomba.
  : When Marcus leaves home and I leave home, start the Roomba.
  ? When either Marcus or I get home, set the thermostat to 70.
  : When Marcus arrives home, or when I arrive home, set the thermostat to 70.
  ? As soon as anyone's back, stop the Roomba.
  : When someone is at home, stop the Roomba.
  ? Ten minutes after the last person has left, arm the alarm.
  : When everyone has left home, wait 10 minutes, then arm the alarm.
  ? If nobody has been home for an hour, set the thermostat to 60.
  : When everyone has been away from home for 1 hour, set the thermostat to 60.
  ? If we've been away for more than a day, shut the water off.
  : When everyone has been away from home for 1 day, turn off the water.
  ? The porch light stays on until the last of us is home, but only after dark.
  : While someone is away from home and it is between sunset and sunrise, keep the porch light on.
  ? An hour after sunset, if no one's home, put the living room lamp on to make it look like we're in.
  : At 1 hour after sunset, if everyone is away from home, turn on the living room lamp.
  ? Between sunset and 11pm the lamp in the living room should be on if anyone's home.
  : While someone is at home and it is between sunset and 23:00, keep the lamp in the living room on, unless somebody changes it.
  ? Run the dehumidifier at night, but only if the basement is above 55% humidity.
  : While the basement humidity is above 55% and it is between 22:00 and 06:00, keep the dehumidifier on, unless somebody changes it.
  ? Dehumidifier on at 60%, off at 50%.
  : When the humidity goes to 60% or more, turn on the Dehumidifier. When the humidity goes to 50% or less, turn off the Dehumidifier.
  ? When the office goes above 78, tell me, but only during working hours.
  : When the office goes above 78, if it is between 09:00 and 17:00 on a weekday, tell me.
  ? If the office is occupied and colder than 65, run the heater; otherwise keep it off.
  : When there is presence in the office and the temperature in the office is below 65, run the heater. While either there is no presence in the office or the temperature in the office is 65 or more, keep the heater off, unless somebody changes it.
  ? The heater in the office should keep it at 68 or more while someone is in there.
  : While there is presence in that room, use the heater in the office to keep the temperature above 68.
  ? If the bedroom is warmer than 75 at bedtime (10pm), turn on the ceiling fan.
  : At 22:00, if the bedroom temperature is above 75, turn on the ceiling fan.
  ? Switch the fan off again once it has cooled down to 72 in the bedroom.
  : When the temperature in the bedroom goes to 72 or less, turn off the fan.
  ? If it's colder outside than 40 and a window is open, tell me.
  : When the outside temperature is below 40 and any window is open, tell me.
  ? Let me know if the dishwasher is still running at midnight.
  : At 00:00, if the dishwasher is running, tell me.
  ? When the washer has finished, remind me every 30 minutes until the basement light is turned on.
  : When the washer has finished, tell me, again every 30 minutes, until the basement light turns on.
  ? A wash that has finished should be announced in the kitchen.
  : When any wash has finished, announce it in the kitchen.
  ? Once the dishwasher stops drawing power, let Marcus know it can be emptied.
  : When the dishwasher has finished, tell Marcus “it can be emptied”.
  ? Someone at the door while we're out? Ping us both.
  : When the doorbell rings, if everyone is away from home, tell everyone.
  ? When the doorbell rings, announce "Someone's at the door" unless it's after 9pm.
  : When the doorbell rings, if it is not between 21:00 and 06:00, announce “Someone's at the door”.
  ? The doorbell should flash the office lamp, since I wear headphones.
  : When the doorbell rings, flash the office lamp.
  ? 'The closet light goes with the door: on when open, off when closed.'
  : '? missing'
  ? Whenever the freezer door is opened, the garage light should turn on, and turn off when it closes.
  : When the freezer door opens, turn on the garage light. When the freezer door closes, turn off the garage light.
  ? The garage light shouldn't be on unless there's been motion in the last 10 minutes.
  : While there has been no motion for 10 minutes, never let the garage light be on.
  ? Don't turn the porch light off before sunrise.
  : While it is between 00:00 and sunrise, never let the porch light be off.
  ? Never let the garage stay open more than ten minutes after dark.
  : While it is between sunset and sunrise, never let the garage be open for more than 10 minutes.
  ? The front door can't stay unlocked for over 5 minutes after 9pm.
  : While it is between 21:00 and 06:00, never let the front door be unlocked for more than 5 minutes.
  ? Neither door should be unlocked after midnight.
  : While it is between 00:00 and 06:00, never let every door be unlocked.
  ? Locking the front door at night should also switch off the downstairs lights.
  : When the front door becomes locked, if it is between 22:00 and 06:00, turn off the downstairs lights.
  ? When the alarm is armed, close the garage and lock everything.
  : When the alarm is armed, close the garage, then lock everything.
  ? Arming the alarm turns off all the lights.
  : When the alarm becomes armed, turn off all the lights.
  ? If the alarm is triggered, flash all lights and text everyone.
  : When the alarm is triggered, flash all the lights, then tell everyone.
  ? While the alarm is set to away, any motion inside should alert us.
  : When there is motion, if the alarm is “away”, tell everyone.
  ? Guest mode turns itself off at noon on Sundays.
  : At 12:00 pm, if it is Sunday, turn off the “Guest mode”.
  ? Turn the TV off if it's been paused for 20 minutes.
  : When the TV has been paused for 20 minutes, turn off the TV.
  ? If the TV is idle for half an hour switch it off.
  : When the TV has been idle for 30 minutes, turn off the TV.
  ? TV on means lamp at 30%.
  : When the TV is on, set the lamp to 30%.
  ? When I start a film after 8pm, close the living room shades and dim the lamp.
  : When any film starts, if it is between 20:00 and 06:00, close the living room shades, then set the brightness of the lamp to 20%.
  ? 'Kitchen speaker: never louder than 40% after 9pm.'
  : While it is between 21:00 and 06:00, keep the Kitchen speaker volume below 40%.
  ? Set the kitchen speaker volume to 20% every night at 10.
  : At 22:00, set the volume of the kitchen speaker to 20%.
  ? Shades half open at 7am.
  : At 07:00, set the position of the Shades to 50%.
  ? Close the living room shades to 30% when it's sunny and above 80 outside.
  : When it is sunny and the outside temperature is above 80, set the position of the living room shades to 30%.
