# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: varied
home: rules
rules:
  ? The porch light should never be on during the day.
  : While it is between sunrise and sunset, never let the porch light be on.
  ? The garage door should always be closed at night.
  : While it is between 22:00 and 06:00, keep the garage door closed.
  ? I never want the sprinklers running when it's raining.
  : While it is raining, never let the sprinklers be on.
  ? Whenever I'm away the space heater has to stay off.
  : While I am away from home, keep the space heater off.
  ? The temperature in the office should never go above 80 without me being notified.
  : When the temperature in the office goes above 80, tell me.
  ? Lights in the garage shouldn't stay on longer than 15 min.
  : Never let the Lights in the garage be on for more than 15 minutes.
  ? The shades in the bedroom should be closed between 10 PM and 7 AM.
  : While it is between 22:00 and 07:00, keep the shades in the bedroom closed.
  ? The bathroom fan goes on and off with the bathroom light.
  : While the bathroom light is on, keep the bathroom fan on, unless somebody changes it.
  ? The bathroom fan should follow the vanity light.
  : While the vanity light is on, keep the bathroom fan on, unless somebody changes it.
  ? When it's after 10pm and the back door opens, turn on the backyard lights.
  : When the back door opens, if it is between 22:00 and 06:00, turn on the backyard lights.
  ? If it's a weekday and I'm home, open the bedroom shades at 7:15.
  : At 07:15, if I am at home and it is a weekday, open the bedroom shades.
  ? After 11pm, if the garage door is open, close it.
  : When the garage door is open, if it is between 23:00 and 06:00, close the garage door.
  ? If the garage door is open after 11 at night, send me a message.
  : When the garage door is open, if it is between 23:00 and 06:00, tell me.
  ? Once everyone's in for the night lock the doors.
  : When everyone is at home, if it is between 22:00 and 06:00, lock the doors.
  ? As soon as the house is empty, switch off the TV, the coffee maker and the curling iron.
  : When everyone is away from home, turn off the TV, then turn off the coffee maker, then turn off the curling iron.
  ? Switch the coffee maker on at quarter to seven in the morning, Monday to Friday.
  : At 06:45, if it is a weekday, turn on the coffee maker.
  ? Coffee maker on 6:45-8:00am Mon-Fri.
  : While it is between 06:45 and 08:00 on a weekday, keep the Coffee maker on, unless somebody changes it.
  ? Dehumidifier runs from 9am to 5pm.
  : While it is between 09:00 and 17:00, keep the Dehumidifier on, unless somebody changes it.
  ? Run the dehumidifier for 2 hours every day at noon.
  : At 12:00 pm, run the dehumidifier for 2 hours.
  ? Have the Roomba clean at 2pm on Tuesdays and Fridays, provided nobody is home.
  : At 14:00, if everyone is away from home and it is Tuesday or Friday, start the Roomba cleaning.
  ? Nobody's home? Turn the heat down to 60.
  : When everyone is away from home, set the heat to 60.
  ? When Marcus and I are both out, lock up.
  : When Marcus is away from home and I am away from home, lock the doors.
  ? When Ellie arrives between 2 and 5pm, announce "Ellie is home".
  : When Ellie arrives home, if it is between 14:00 and 17:00, announce “Ellie is home”.
  ? If I leave and the garage door's open, notify me.
  : When I leave home, if the garage door is open, tell me.
  ? Tell me if I leave the house with the back door unlocked.
  : When I leave home, if the back door is unlocked, tell me.
  ? Warn me if we go out and have left the space heater on.
  : When everyone has left home, if the space heater is on, tell me.
  ? Don't let me leave the curling iron on for more than 25 minutes.
  : Never let the curling iron be on for more than 25 minutes.
  ? If the washing machine's power goes above 10 W and then drops below 5 W for 2 minutes, tell me it's done.
  : When the washing machine's power has been below 5 W for 2 minutes, tell me “it's done”.
  ? Announce "laundry's done" on the kitchen speaker when the washer stops.
  : When the washer stops, announce “laundry's done” on the kitchen speaker.
  ? Give me a heads up when the freezer gets warmer than 10 degrees.
  : When the freezer temperature goes above 10°, tell me.
  ? Shoot Marcus a text if the back door's been open longer than ten minutes.
  : When the back door has been open for 10 minutes, tell Marcus.
  ? I should get a notification whenever the front door is unlocked.
  : When the front door is unlocked, tell me.
  ? Marcus wants to be told when the garage door opens.
  : When the garage door opens, tell Marcus.
  ? Everyone should be alerted immediately if there's smoke.
  : When there is smoke, tell everyone.
  ? Smoke detected = all lights on.
  : When there is smoke, turn on all the lights.
  ? In case of a leak, the main water valve must close.
  : When there is a leak, close the main water valve.
  ? If there's a leak, shut the valve. Then text me. Make it urgent.
  : When there is a leak, close the valve, then urgently tell me.
  ? Turn on the kitchen lights when someone enters the kitchen. Turn them off again after 10 minutes without motion.
  : When presence in the kitchen starts, turn on the kitchen lights. When there has been no motion for 10 minutes, turn off the kitchen lights.
  ? The upstairs hallway light comes on at 15% when there's motion between 11pm and 6am and switches off two minutes after the motion stops.
  : When there is motion, if it is between 23:00 and 06:00, turn on the upstairs hallway light at 15%. When there has been no motion for 2 minutes, if it is between 23:00 and 07:00, turn off the upstairs hallway light.
  ? 'Garage light: on with motion, off after 3 minutes of inactivity.'
  : When there is motion, turn on the Garage light. When there has been no motion for 3 minutes, turn off the Garage light.
  ? Use the motion sensor to turn on the garage light.
  : '? unread'
  ? The garage light should be motion activated, with a 5 minute timeout.
  : When there is motion, turn on the garage light for 5 minutes.
  ? When I walk into the office, turn on the desk lamp. When I leave the office for 5 minutes, turn it off.
  : When presence in the office starts, turn on the desk lamp. When there has been no presence in the office for 5 minutes, turn off the desk lamp.
  ? Keep the desk lamp on as long as someone is in the office.
  : While there is presence in the office, keep the desk lamp on.
  ? If the office has been empty for half an hour, kill the heater.
  : When there has been no presence in the office for 30 minutes, turn off the heater.
  ? Turn on the porch light 15 minutes after sunset and turn it off an hour before sunrise.
  : At 15 minutes after sunset, turn on the porch light. At 1 hour before sunrise, turn off the porch light.
  ? Every evening at sunset close all the shades, except in summer.
  : At sunset, if it is not from 1 June to 31 August, close all the shades.
  ? Open the shades at sunrise, but not before 7am.
  : At sunrise, if it is not between 00:00 and 07:00, open the shades. At 07:00, if it is between sunrise and 00:00, open the shades.
  ? Close the shades at sunset or 8pm, whichever is earlier.
  : At sunset, or at 20:00, close the shades.
  ? 'Only on weekends: open the bedroom shades at 9:30am.'
  : At 09:30, if it is the weekend, open the bedroom shades.
  ? Set the living room lamp to 40% at 9pm, unless the TV is on.
  : At 21:00, if the TV is not on, set the living room lamp to 40%.
  ? After 10 pm the living room lamp should be at most 30%.
  : While it is between 22:00 and 06:00, keep the living room lamp below 30%.
  ? If the living room lamp is turned on after midnight, dim it to 10%.
  : When the living room lamp turns on, if it is between 00:00 and 06:00, set the brightness of the living room lamp to 10%.
  ? If somebody turns the thermostat above 75, set it back to 72.
  : When the thermostat setpoint goes above 75, set the thermostat to 72.
  ? Turn the thermostat off if a window has been open for 2 minutes, and turn it back on when they're all closed.
  : When any window has been open for 2 minutes, turn off the thermostat. When every window is closed, turn on the thermostat.
  ? Heat the house to 70 from 6am to 9am and from 5pm to 10pm, otherwise 62.
  : While either it is between 06:00 and 09:00 or it is between 17:00 and 22:00, keep the “house” at 70 heating setpoint, unless somebody changes it. While it is not between 06:00 and 09:00 and it is not between 17:00 and 22:00, keep the “house” at 62, unless somebody changes it.
  ? The thermostat should be 68 when someone's home and 60 when nobody is.
  : While someone is at home, keep the thermostat at 68, unless somebody changes it. When everyone is away from home, set the thermostat to 60.
  ? Switch the thermostat to cool when it's over 80 outside.
  : When the outside temperature is above 80, set the thermostat to “cool”.
  ? Turn on the AC when the bedroom is hotter than 78.
  : When the bedroom temperature is above 78, turn on the AC.
  ? Run the bedroom fan at night if it's above 75 in there.
  : When the bedroom is above 75, if it is between 22:00 and 06:00, run the bedroom fan.
  ? If humidity in the bathroom exceeds 75 percent, run the exhaust fan for 20 minutes.
  : When the humidity in the bathroom is above 75%, run the exhaust fan for 20 minutes.
  ? Exhaust fan should kick in at 70% humidity and shut off once it's down to 55%.
  : '? missing'
  ? If the basement gets damp, run the dehumidifier.
  : '? humid'
  ? When the humidity is above 60% in the basement, the dehumidifier should be running.
  : While the humidity in the basement is above 60%, keep the dehumidifier on, unless somebody changes it.
  ? The dehumidifier shouldn't run when the basement humidity is below 45%.
  : While the basement humidity is below 45%, never let the dehumidifier be on.
  ? Let me know if the office is colder than 55 or hotter than 90.
  : When the office temperature is not between 55 and 90, tell me.
  ? Battery below 10% on any sensor - notify me.
  : '? unread'
  ? Tell me if the smoke detector's battery is low.
  : When the smoke detector's battery is low, tell me.
  ? If a sensor goes offline after its battery was low, let me know.
  : When any sensor is offline, if any sensor battery is low, tell me.
  ? Notify me when a device with a low battery goes offline.
  : When any device is offline, if any device is low, tell me.
  ? Notify me if any sensor has been unavailable for over an hour.
  : When any sensor has been offline for 1 hour, tell me.
  ? If the front door opens while the alarm is armed, turn on all the lights and send an urgent alert to everyone.
  : When the front door opens, if the alarm is armed, turn on all the lights, then urgently tell everyone.
  ? Disarm the alarm at 6:30 every morning.
  : At 06:30, disarm the alarm.
  ? The alarm should be armed whenever the house is empty.
  : While everyone is away from home, keep the alarm armed.
  ? Turn on guest mode on Friday at 5pm and off on Sunday at 6pm.
  : At 17:00, if it is Friday, turn on the “guest mode”. At 18:00, if it is Sunday, turn off the “guest mode”.
  ? Mute the TV when the doorbell rings.
  : When the doorbell rings, mute the TV.
  ? When the TV is paused or stopped, turn on the lamp in the living room.
  : When the TV is paused, or when the TV is stopped, turn on the lamp in the living room.
  ? When a movie starts, turn off the living room lights. When it ends, turn them back on.
  : When any movie starts, turn off the living room lights. When any movie has finished, turn on the living room lights.
  ? If the TV has been on for 3 hours, turn it off.
  : When the TV has been on for 3 hours, turn off the TV.
  ? Turn the TV off at 1am if it's still on.
  : At 01:00, if the TV is on, turn off the TV.
  ? No music after 10pm.
  : While it is between 22:00 and 06:00, never let every music be playing.
  ? The kitchen speaker must not play between 22:00 and 07:00.
  : While it is between 22:00 and 07:00, never let the kitchen speaker be playing.
  ? Don't ever open the garage door when nobody's home.
  : While everyone is away from home, never let the garage door be open.
  ? The back door needs to relock after 5 minutes.
  : Never let the back door be unlocked for more than 5 minutes.
  ? The back door is to remain locked from midnight to 6am, no exceptions.
  : While it is between 00:00 and 06:00, keep the back door locked.
  ? Keep the garage shut while we're out.
  : While everyone is away from home, keep the garage closed.
  ? Leave the porch light on until everyone is home.
  : While someone is away from home, keep the porch light on.
  ? If Marcus is still out at 11pm, turn on the porch light until he gets home.
  : At 23:00, if Marcus is away from home, turn on the porch light, until Marcus arrives home.
  ? When I get home, turn on the entryway light if it's dark and set the thermostat to 70.
  : When I arrive home, if it is dark, turn on the entryway light. When I arrive home, set the thermostat to 70.
  ? When the last person leaves, lock the doors, close the garage, turn off the lights and arm the alarm.
  : When everyone has left home, lock the doors, then close the garage, then turn off the lights, then arm the alarm.
  ? When anybody opens the front door between 1 and 5 in the morning, wake me up.
  : When the front door opens, if it is between 01:00 and 05:00, urgently tell me.
  ? To save energy, turn off the basement light after 30 minutes.
  : Never let the basement light be on for more than 30 minutes.
  ? For security, the doors get locked at 10:30pm.
  : At 22:30, lock the doors.
  ? Because the cat sets off the sensor, only turn on the garage light on motion after sunset.
  : When there is motion, if it is between sunset and sunrise, turn on the garage light.
  ? Ellie shouldn't be watching TV after 9pm on school nights, so turn it off then.
  : While it is between 21:00 and 06:00 on Monday, Tuesday, Wednesday, Thursday or Sunday, never let the TV be playing. While it is between 21:00 and 06:00 on Monday, Tuesday, Wednesday, Thursday or Sunday, keep the TV off.
  ? It's a fire risk, so the space heater can't be on for more than two hours at a stretch.
  : Never let the space heater be on for more than 2 hours.
  ? The heater's a fire hazard. It should never be on overnight.
  : While it is between 22:00 and 06:00, never let the heater be on.
  ? Turn off the coffee maker at 10am - I always forget.
  : At 10:00 am, turn off the coffee maker.
  ? Every hour between 9am and 5pm, run the bedroom fan for 5 minutes.
  : Every 1 hour, if it is between 09:00 and 17:00, run the bedroom fan for 5 minutes.
  ? Remind me every 15 minutes while the garage door is open.
  : When the garage door is open, wait 15 minutes, then tell me, again every 15 minutes.
  ? 'Front door left unlocked for 10 minutes: lock it.'
  : When the Front door has been unlocked for 10 minutes, lock the Front door.
  ? If the freezer door stays open for 3 minutes, announce it and text Marcus.
  : When the freezer door has been open for 3 minutes, announce it, then tell Marcus.
  ? If it's freezing outside, don't run the sprinklers.
  : While the outside is freezing, never let the sprinklers be on.
  ? Turn on the sprinklers at 5am and off at 5:20.
  : At 05:00, turn on the sprinklers. At 05:20, turn off the sprinklers.
  ? Turn the chandelier on at 6pm at 60% brightness.
  : At 18:00, turn on the chandelier at 60% brightness.
  ? Make the living room lamp red when the smoke alarm goes off.
  : When there is smoke, set the colour of the living room lamp to “red”.
  ? The entryway light should turn on when the front door is opened and turn off 2 minutes after it is closed.
  : When the front door opens, turn on the entryway light. When the front door is closed, wait 2 minutes, then turn off the entryway light.
  ? Whenever the back door opens after dark, the string lights come on for ten minutes.
  : When the back door opens, if it is between sunset and sunrise, turn on the string lights for 10 minutes.
  ? We don't want the TV on when nobody is home.
  : While everyone is away from home, never let the TV be on.
  ? There should be no lights on when the house is empty.
  : While everyone is away from home, never let all the lights be on.
  ? All lights must be off by 1am.
  : At 01:00, turn off all the lights.
