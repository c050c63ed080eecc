# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: plain
home: rules
rules:
  ? When the first person gets back to an empty house, set the thermostat to 70.
  : When the first person arrives home, set the thermostat to 70.
  ? Turn the porch light on at sunset and off at 11pm.
  : At sunset, turn on the porch light. At 23:00, turn off the porch light.
  ? Porch light on at dusk, off at dawn.
  : At sunset, turn on the Porch light. At sunrise, turn off the Porch light.
  ? On weekdays, start the coffee maker at 6:30 am and turn it off at 8.
  : At 06:30, if it is a weekday, start the coffee maker. At 08:00, if it is a weekday, turn off the coffee maker.
  ? Open the primary bedroom shades at 7 on weekdays and at 9 on weekends.
  : At 07:00, if it is a weekday, open the primary bedroom shades. At 09:00, if it is the weekend, open the primary bedroom shades.
  ? If the garage door is still open at 10pm, close it and tell me.
  : At 22:00, if the garage door is open, close the garage door, then tell me.
  ? Close the garage door if it's been open for 20 minutes.
  : When the garage door has been open for 20 minutes, close the garage door.
  ? Lock all the doors at 11 every night.
  : At 23:00, lock all the doors.
  ? Make sure the front door is locked whenever nobody is home.
  : While everyone is away from home, keep the front door locked.
  ? The doors should never be unlocked when we're all out.
  : While everyone is away from home, never let the doors be unlocked.
  ? Front door has to be locked at all times.
  : Keep the Front door locked.
  ? When I leave, turn off the office desk lamp and the space heater.
  : When I leave home, turn off the office desk lamp and the space heater.
  ? When Marcus gets home after dark, turn on the porch light for 10 minutes.
  : When Marcus arrives home, if it is between sunset and sunrise, turn on the porch light for 10 minutes.
  ? If anyone comes home after sunset, switch on the entryway light.
  : When someone arrives home, if it is between sunset and sunrise, turn on the entryway light.
  ? Let Marcus know when Ellie leaves the house.
  : When Ellie leaves home, tell Marcus.
  ? Tell everyone if smoke is detected.
  : When there is smoke, tell everyone.
  ? If either smoke detector goes off, turn on all the lights and unlock the front door.
  : When there is smoke, turn on all the lights, then unlock the front door.
  ? 'Water leak anywhere: shut off the water and alert us both.'
  : When there is a leak anywhere, turn off the water, then tell everyone.
  ? If the kitchen sink leak sensor gets wet, close the main water valve and send me a critical alert.
  : When there is a leak at the kitchen sink, close the main water valve, then urgently tell me.
  ? Garage light on when there's motion, off after 5 minutes.
  : When there is motion, turn on the Garage light, then wait 5 minutes, then turn off the Garage light.
  ? Motion in the kitchen at night turns on the under cabinet lights at 10% for 3 minutes.
  : When there is motion in the kitchen, if it is between 22:00 and 06:00, turn on the “under cabinet lights” at 10% for 3 minutes.
  ? Turn off the garage light after 10 minutes of no motion.
  : When there has been no motion for 10 minutes, turn off the garage light.
  ? Turn the garage light off 10 minutes after the last movement.
  : When there has been no motion for 10 minutes, turn off the garage light.
  ? If there's no movement in the garage for 10 minutes turn the light off
  : When there has been no motion in the garage for 10 minutes, turn off the light.
  ? Turn on the hallway light when motion is detected, at 100% during the day and 10% at night.
  : When there is motion, if it is not between sunrise and sunset, turn on the hallway light. When there is motion, if it is between sunrise and sunset, set the hallway light to 100%. When there is motion, if it is between 22:00 and 06:00, set the hallway light to 10%.
  ? If motion is detected in the backyard while we're away, send me an alert.
  : When there is motion in the backyard, if everyone is away from home, tell me.
  ? Alert me about any motion when the alarm is armed.
  : When there is motion, if the alarm is armed, tell me.
  ? Notify me if any door or window opens while nobody's home.
  : When any door opens, or when any window opens, if everyone is away from home, tell me.
  ? If a window is open for more than 5 minutes turn off the heating.
  : When any window has been open for 5 minutes, turn off the heating.
  ? Heating off when any window's open.
  : While any window is open, keep the Heating off.
  ? Don't run the dehumidifier between 10pm and 7am.
  : While it is between 22:00 and 07:00, never let the dehumidifier be on.
  ? No TV after 11pm on school nights.
  : While it is between 23:00 and 06:00 on Monday, Tuesday, Wednesday, Thursday or Sunday, never let every TV be on.
  ? The TV volume should never go above 50%.
  : Keep the TV volume below 50%.
  ? Cap the kitchen speaker volume at 30% after 9pm.
  : While it is between 21:00 and 06:00, keep the kitchen speaker volume below 30%.
  ? Never let the thermostat be set below 60.
  : Keep the thermostat setpoint above 60.
  ? Keep the thermostat between 62 and 74.
  : Keep the thermostat above 62 and below 74.
  ? The space heater may only run while someone is in the office.
  : While there is no presence in the office, never let the space heater be on.
  ? Only run the Roomba when nobody's home.
  : While someone is at home, never let the Roomba be on.
  ? The Roomba must not run at night.
  : While it is between 22:00 and 06:00, never let the Roomba be on.
  ? Send the Roomba back to its dock when someone gets home.
  : When someone arrives home, dock the Roomba.
  ? Start vacuuming when everyone has left, but only on weekdays.
  : When everyone has left home, if it is a weekday, start the vacuum cleaning.
  ? The coffee maker should turn itself off after 45 minutes.
  : Never let the coffee maker be on for more than 45 minutes.
  ? Limit the curling iron to 20 minutes.
  : Never let the curling iron be on for more than 20 minutes.
  ? 'Sprinklers: max 30 minutes at a time.'
  : Never let the Sprinklers be on for more than 30 minutes.
  ? The sprinklers can run for at most half an hour.
  : Never let the sprinklers be on for more than 30 minutes.
  ? Water the backyard every morning at 6 for 15 minutes unless it's raining.
  : At 06:00, if it is not raining, turn on the backyard sprinkler for 15 minutes.
  ? Run the sprinklers 30 minutes before sunrise on Mon, Wed and Fri for 10 minutes. Skip it if it's raining.
  : At 30 minutes before sunrise, if it is not raining and it is Monday, Wednesday or Friday, run the sprinklers for 10 minutes.
  ? If the outdoor temperature drops below 35, remind me to cover the plants.
  : When the outdoor temperature goes below 35, tell me “cover the plants”.
  ? When it's hotter than 85 outside, close the living room shades.
  : When the outside temperature is above 85, close the living room shades.
  ? If it gets colder than 62 in the office, turn the space heater on until it reaches 68.
  : When the temperature in the office goes below 62, turn on the space heater, until the temperature in the office goes to 68 or more.
  ? Turn on the bedroom fan if the bedroom is above 78 and turn it off below 72.
  : When the bedroom is above 78, turn on the bedroom fan. When the bedroom is below 72, turn off the bedroom fan.
  ? Bathroom fan on above 70% humidity, off below 55%.
  : When the Bathroom humidity is above 70%, turn on the Bathroom fan. When the Bathroom humidity is below 55%, turn off the Bathroom fan.
  ? Keep the basement humidity under 55% with the dehumidifier.
  : Use the dehumidifier to keep the basement humidity below 55%.
  ? The bathroom fan should keep running for 10 minutes after the vanity light is turned off.
  : When the vanity light turns off, wait 10 minutes, then turn off the bathroom fan.
  ? When the bathroom light comes on, turn on the exhaust fan too.
  : When the bathroom light turns on, turn on the exhaust fan.
  ? Remind me to take out the trash every Tuesday at 7pm.
  : At 19:00, if it is Tuesday, tell me “take out the trash”.
  ? Every Sunday at 6 pm, announce "Time to put the bins out" in the kitchen.
  : At 18:00, if it is Sunday, announce “Time to put the bins out” in the kitchen.
  ? At 8pm on school nights say it's time for bed.
  : At 20:00, if it is Monday, Tuesday, Wednesday, Thursday or Sunday, announce “it's time for bed”.
  ? If Ellie isn't home by 9pm, text me and Marcus.
  : At 21:00, if Ellie is away from home, tell me and Marcus.
  ? If the freezer door is left open for over a minute, warn me every 2 minutes until it's closed.
  : When the freezer door has been open for 1 minute, tell me, again every 2 minutes, until the freezer door is closed.
  ? Tell me when the dishwasher's done.
  : When the dishwasher has finished, tell me.
  ? Ping Marcus once the laundry is finished, but not after 10pm.
  : When the laundry has finished, if it is not between 22:00 and 06:00, tell Marcus.
  ? Let me know when the front door lock's battery is below 20%.
  : When the front door lock's battery is below 20%, tell me.
  ? I want to know about low batteries.
  : When any batteries are low, tell me.
  ? Notify me if the front door lock goes offline.
  : When the front door lock is offline, tell me.
  ? Dim the living room lights to 30% when the TV is playing, and bring them back up to 100% when it's paused.
  : When the TV is playing, set the brightness of the living room lights to 30%. When the TV is paused, set the living room lights to 100%.
  ? When the TV turns off, turn on the living room lamp.
  : When the TV turns off, turn on the living room lamp.
  ? If the doorbell rings at night, turn on the porch light for five minutes.
  : When the doorbell rings, if it is between 22:00 and 06:00, turn on the porch light for 5 minutes.
  ? When someone rings the doorbell, flash the office lamp.
  : When the doorbell rings, flash the office lamp.
  ? Arm the alarm when the last person leaves and disarm it when the first one gets home.
  : When everyone has left home, arm the alarm. When the first person arrives home, disarm the alarm.
  ? Set the alarm to night mode at 11pm.
  : At 23:00, set the alarm to “night”.
  ? If the alarm goes off, turn on every light.
  : When the alarm is triggered, turn on every light.
  ? When guest mode is on, don't lock the front door automatically.
  : '? missing'
  ? While guest mode is on, keep the entryway light on.
  : While the “guest mode” is on, keep the entryway light on.
  ? Turn off all the lights except the porch light at midnight.
  : At 00:00, turn off all the lights except the porch light.
  ? At midnight everything downstairs should be off.
  : At 00:00, turn off everything in the downstairs.
  ? Set the thermostat to 68 at 6am and 62 at 10pm.
  : At 06:00, set the thermostat to 68. At 22:00, set the thermostat to 62.
  ? Drop the heat to 60 when everybody's gone, and put it back to 68 when someone comes home.
  : When everyone is away from home, set the heat to 60. When someone arrives home, set the heat to 68.
  ? When we're away the thermostat should be at 58.
  : While everyone is away from home, keep the thermostat at 58, unless somebody changes it.
  ? The string lights should be on from sunset until 11 on Fridays and Saturdays.
  : While it is between sunset and 23:00 on Friday or Saturday, keep the string lights on, unless somebody changes it.
  ? Turn the string lights on at sunset until midnight in December.
  : At sunset, if it is from 1 December to 31 December, turn on the string lights, until 00:00.
  ? I keep forgetting the curling iron. Shut it off when I leave the house.
  : When I leave home, turn off the curling iron.
  ? The garage door gets left open at night, so close it at 10pm.
  : At 22:00, if the garage door is open, close the garage door.
  ? Close the garage at 10pm (the raccoons get in otherwise).
  : At 22:00, close the garage.
  ? Please turn off Ellie's lamp at 9:30pm, she always falls asleep with it on.
  : At 21:30, turn off the Ellie's lamp.
  ? Ellie's lamp is not allowed to be brighter than 30% after 8pm.
  : While it is between 20:00 and 06:00, keep the Ellie's lamp brightness below 30%.
  ? If the front door is unlocked and nobody is home, lock it.
  : When the front door is unlocked and everyone is away from home, lock the front door.
  ? Auto-lock the back door 5 minutes after it's closed.
  : When the back door is closed, wait 5 minutes, then lock the back door.
  ? Unlock the front door when I get home.
  : When I arrive home, unlock the front door.
  ? Open the garage door when Marcus arrives home.
  : When Marcus arrives home, open the garage door.
  ? Opening the coat closet door should turn on the closet light, and closing it should turn it off.
  : When the coat closet door opens, turn on the closet light. When the coat closet door closes, turn off the closet light.
  ? The closet light should be on only when the closet door is open.
  : While the closet door is not open, never let the closet light be on.
  ? if freezer temp > 10F for 30 min -> notify me
  : When the freezer temp has been above 10°F for 30 minutes, tell me.
  ? washer done -> announce it
  : When the washer has finished, announce it.
  ? Whenever the garage door opens after sunset, the garage light should come on and stay on for 10 minutes.
  : When the garage door opens, if it is between sunset and sunrise, turn on the garage light for 10 minutes.
  ? Shades down at sunset, up at sunrise.
  : At sunset, lower the Shades. At sunrise, raise the Shades.
  ? Lower the living room shades when the sun goes down.
  : At sunset, lower the living room shades.
  ? Turn on the living room lamp when it gets dark, if somebody is home.
  : When it gets dark, if someone is at home, turn on the living room lamp.
  ? When the kitchen is darker than 50 lux and someone's in there, turn on the ceiling light.
  : When the kitchen brightness is below 50 lx and there is presence in that room, turn on the ceiling light.
  ? Never have the space heater and the dehumidifier on at the same time.
  : '? gives way'
  ? Tell me if there's been no motion in the kitchen by 10am.
  : At 10:00 am, if there has been no motion in the kitchen for 5 hours, tell me.
  ? Notify me if anything unusual happens in the garage.
  : When something unusual happens in the garage, tell me.
  ? always turn the porch light on at sunset
  : At sunset, turn on the porch light.
  ? The first time there's motion in the kitchen each morning, start the coffee maker.
  : When there is motion in the kitchen, if it is between 06:00 and 12:00 pm, start the coffee maker, at most once a day.
  ? Notify me when there's motion in the backyard, at most once every 30 minutes.
  : When there is motion in the backyard, tell me, at most once every 30 minutes.
  ? Lock the front door at 10pm or when everyone has left.
  : At 22:00, or when everyone has left home, lock the front door.
  ? Turn the basement light off if it has been on for an hour.
  : When the basement light has been on for 1 hour, turn off the basement light.
  ? No light should stay on for more than 4 hours.
  : Never let every light be on for more than 4 hours.
  ? Raise the thermostat by 2 degrees when I get home.
  : When I arrive home, raise the thermostat by 2°.
  ? Pause the kitchen speaker when the doorbell rings.
  : When the doorbell rings, pause the kitchen speaker.
  ? If I'm not home at sunset, turn on the living room lamp and turn it off at 11 pm.
  : At sunset, if I am away from home, turn on the living room lamp. At 23:00, if I am away from home, turn off the living room lamp.
  ? The office lamp should be on whenever the office is occupied.
  : While there is presence in the office, keep the office lamp on, unless somebody changes it.
  ? Turn off the space heater when the office is empty for 10 min or the window opens.
  : When there has been no presence in the office for 10 minutes, or when the window opens, turn off the space heater.
  ? We never want the back door unlocked for more than 10 minutes.
  : Never let the back door be unlocked for more than 10 minutes.
  ? Under no circumstances should the sprinklers run while the back door is open.
  : While the back door is open, never let the sprinklers be on.
  ? It would be nice if the porch light came on when I get home at night.
  : When I arrive home, if it is between 22:00 and 06:00, turn on the porch light.
  ? Could you close the shades when the TV comes on?
  : When the TV turns on, close the shades.
  ? Nobody should be able to set the thermostat above 75.
  : Keep the thermostat setpoint below 75.
  ? Whoever leaves last, the heater needs to be switched off.
  : When everyone has left home, turn off the heater.
  ? If the office window is open, the heater stays off.
  : While the office window is open, keep the heater off.
  ? Between midnight and 5am, any door opening should trigger an urgent notification to both of us.
  : When any door opens, if it is between 00:00 and 05:00, urgently tell everyone.
