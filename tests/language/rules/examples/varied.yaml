# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: varied
home: rules
rules:
  ? The porch light should never be on during the day.
  : While it is between sunrise and sunset, whenever Front Porch Light is on, turn it off.
  ? The garage door should always be closed at night.
  : While it is between 22:00 and 06:00, whenever Garage Door is open for 2 minutes, close it.
  ? I never want the sprinklers running when it's raining.
  : While Home Forecast is reporting rain, whenever Backyard Sprinklers is on, turn it off.
  ? Whenever I'm away the space heater has to stay off.
  : While Dana is away, whenever Office Space Heater is on, turn it off.
  ? The temperature in the office should never go above 80 without me being notified.
  : When Office Temperature is above 80°, send “Office Temperature is above 80°” to Dana Phone.
  ? Lights in the garage shouldn't stay on longer than 15 min.
  : Whenever Garage Light is on for 15 minutes, turn it off.
  ? The shades in the bedroom should be closed between 10 PM and 7 AM.
  : While it is between 22:00 and 07:00, whenever Primary Bedroom Shades is open, close it.
  ? The bathroom fan goes on and off with the bathroom light.
  : As soon as Bathroom Vanity Light is on, turn on Bathroom Exhaust Fan. Afterwards, turn off Bathroom Exhaust Fan.
  ? The bathroom fan should follow the vanity light.
  : As soon as Bathroom Vanity Light is on, turn on Bathroom Exhaust Fan. Afterwards, turn off Bathroom Exhaust Fan.
  ? When it's after 10pm and the back door opens, turn on the backyard lights.
  : When Back Door is open, if it is between 22:00 and 06:00, turn on Backyard String Lights.
  ? If it's a weekday and I'm home, open the bedroom shades at 7:15.
  : At 07:15, if Dana is home and it is a weekday, open Primary Bedroom Shades.
  ? After 11pm, if the garage door is open, close it.
  : When Garage Door is open or at 23:00, if Garage Door is open and it is between 23:00 and 06:00, close Garage Door.
  ? If the garage door is open after 11 at night, send me a message.
  : When Garage Door is open or at 23:00, if Garage Door is open and it is between 23:00 and 06:00, send “Garage Door is open” to Dana Phone.
  ? Once everyone's in for the night lock the doors.
  : When Dana, Marcus and Ellie are home or at 22:00, if Dana, Marcus and Ellie are home and it is between 22:00 and 06:00, lock Back Door Lock and Front Door Lock.
  ? As soon as the house is empty, switch off the TV, the coffee maker and the curling iron.
  : When Dana, Marcus and Ellie are away, turn off Living Room TV, Coffee Maker and Curling Iron.
  ? Switch the coffee maker on at quarter to seven in the morning, Monday to Friday.
  : At 06:45, if it is a weekday, turn on Coffee Maker.
  ? Coffee maker on 6:45-8:00am Mon-Fri.
  : As soon as it is between 06:45 and 08:00, starting on a weekday, turn on Coffee Maker. Afterwards, turn off Coffee Maker.
  ? Dehumidifier runs from 9am to 5pm.
  : As soon as it is between 09:00 and 17:00, turn on Basement Dehumidifier. Afterwards, turn off Basement Dehumidifier.
  ? Run the dehumidifier for 2 hours every day at noon.
  : At 12:00, turn on Basement Dehumidifier for 2 hours.
  ? Have the Roomba clean at 2pm on Tuesdays and Fridays, provided nobody is home.
  : At 14:00, if Dana, Marcus and Ellie are away and it is a Tuesday or Friday, start Roomba.
  ? Nobody's home? Turn the heat down to 60.
  : When Dana, Marcus and Ellie are away, set Thermostat to 60°.
  ? When Marcus and I are both out, lock up.
  : When Marcus and Dana are away, lock Back Door Lock and Front Door Lock.
  ? When Ellie arrives between 2 and 5pm, announce "Ellie is home".
  : When Ellie is home, if it is between 14:00 and 17:00, announce “Ellie is home”.
  ? If I leave and the garage door's open, notify me.
  : When Dana is away, if Garage Door is open, send “Dana is away, and Garage Door is open” to Dana Phone.
  ? Tell me if I leave the house with the back door unlocked.
  : When Dana is away, if Back Door Lock is unlocked, send “Dana is away, and Back Door Lock is unlocked” to Dana Phone.
  ? Warn me if we go out and have left the space heater on.
  : When Dana, Marcus and Ellie are away, if Office Space Heater is on, send “Office Space Heater is on” to Dana Phone.
  ? Don't let me leave the curling iron on for more than 25 minutes.
  : Whenever Curling Iron is on for 25 minutes, turn it off.
  ? If the washing machine's power goes above 10 W and then drops below 5 W for 2 minutes, tell me it's done.
  : When Washing Machine Power is below 5 for 2 minutes, send “It's done” to Dana Phone.
  ? Announce "laundry's done" on the kitchen speaker when the washer stops.
  : When Washing Machine Power is below 5 for 3 minutes, announce “Laundry's done” in Kitchen.
  ? Give me a heads up when the freezer gets warmer than 10 degrees.
  : When Freezer Temperature is above 10°, send “Freezer Temperature is above 10°” to Dana Phone.
  ? Shoot Marcus a text if the back door's been open longer than ten minutes.
  : When Back Door is open for 10 minutes, send “Back Door has been open for 10 minutes” to Marcus Phone.
  ? I should get a notification whenever the front door is unlocked.
  : When Front Door Lock is unlocked, send “Front Door Lock is unlocked” to Dana Phone.
  ? Marcus wants to be told when the garage door opens.
  : When Garage Door is open, send “Garage Door is open” to Marcus Phone.
  ? Everyone should be alerted immediately if there's smoke.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, send “[its name] detects smoke” to Dana Phone, Marcus Phone and Ellie Phone.
  ? Smoke detected = all lights on.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, turn on Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others.
  ? In case of a leak, the main water valve must close.
  : When Kitchen Sink Leak Sensor or Water Heater Leak Sensor detects water, close Main Water Valve.
  ? If there's a leak, shut the valve. Then text me. Make it urgent.
  : When Kitchen Sink Leak Sensor or Water Heater Leak Sensor detects water, close Main Water Valve and send “[its name] detects water” urgently to Dana Phone.
  ? Turn on the kitchen lights when someone enters the kitchen. Turn them off again after 10 minutes without motion.
  : When Kitchen Motion detects motion, turn on Kitchen Ceiling Light and Kitchen Under Cabinet Lights. When Kitchen Motion detects nothing for 10 minutes, turn off Kitchen Ceiling Light and Kitchen Under Cabinet Lights.
  ? The upstairs hallway light comes on at 15% when there's motion between 11pm and 6am and switches off two minutes after the motion stops.
  : When Upstairs Hallway Motion detects motion, if it is between 23:00 and 06:00, set the brightness of Upstairs Hallway Light to 15%. When Upstairs Hallway Motion detects nothing for 2 minutes, if it is between 23:00 and 07:00, turn off Upstairs Hallway Light.
  ? 'Garage light: on with motion, off after 3 minutes of inactivity.'
  : When Garage Motion detects motion, turn on Garage Light. When Garage Motion detects nothing for 3 minutes, turn off Garage Light.
  ? Use the motion sensor to turn on the garage light.
  : When Garage Motion detects motion, turn on Garage Light.
  ? The garage light should be motion activated, with a 5 minute timeout.
  : When Garage Motion detects motion, turn on Garage Light for 5 minutes.
  ? When I walk into the office, turn on the desk lamp. When I leave the office for 5 minutes, turn it off.
  : When Office Occupancy detects somebody, turn on Office Desk Lamp. When Office Occupancy detects nothing for 5 minutes, turn off Office Desk Lamp.
  ? Keep the desk lamp on as long as someone is in the office.
  : While Office Occupancy detects somebody, whenever Office Desk Lamp is off, turn it on. Afterwards, turn off Office Desk Lamp.
  ? If the office has been empty for half an hour, kill the heater.
  : When Office Occupancy detects nothing for 30 minutes, turn off Office Space Heater.
  ? Turn on the porch light 15 minutes after sunset and turn it off an hour before sunrise.
  : 15 minutes after sunset, turn on Front Porch Light. 1 hour before sunrise, turn off Front Porch Light.
  ? Every evening at sunset close all the shades, except in summer.
  : At sunset, if it is from 1 September to 31 May, close Living Room Shades and Primary Bedroom Shades.
  ? Open the shades at sunrise, but not before 7am.
  : At sunrise, if it is between 07:00 and 00:00, open Living Room Shades and Primary Bedroom Shades. At 07:00, if it is between sunrise and 00:00, open Living Room Shades and Primary Bedroom Shades.
  ? Close the shades at sunset or 8pm, whichever is earlier.
  : At sunset or at 20:00, close Living Room Shades and Primary Bedroom Shades.
  ? 'Only on weekends: open the bedroom shades at 9:30am.'
  : At 09:30, if it is a Saturday or Sunday, open Primary Bedroom Shades.
  ? Set the living room lamp to 40% at 9pm, unless the TV is on.
  : At 21:00, if Living Room TV is off or standby, set the brightness of Living Room Lamp to 40%.
  ? After 10 pm the living room lamp should be at most 30%.
  : While it is between 22:00 and 06:00, whenever the brightness of Living Room Lamp is above 30%, set its brightness to 30%.
  ? If the living room lamp is turned on after midnight, dim it to 10%.
  : When Living Room Lamp is on, if it is between 00:00 and 06:00, set the brightness of Living Room Lamp to 10%.
  ? If somebody turns the thermostat above 75, set it back to 72.
  : When the set temperature of Thermostat is above 75, set Thermostat to 72°.
  ? Turn the thermostat off if a window has been open for 2 minutes, and turn it back on when they're all closed.
  : When Office Window or Primary Bedroom Window is open for 2 minutes, turn off Thermostat. When Office Window and Primary Bedroom Window are closed, turn on Thermostat.
  ? Heat the house to 70 from 6am to 9am and from 5pm to 10pm, otherwise 62.
  : As soon as either it is between 06:00 and 09:00 or it is between 17:00 and 22:00, set Thermostat to 70°. As soon as it is between 09:00 and 06:00 and it is between 22:00 and 17:00, set Thermostat to 62°.
  ? The thermostat should be 68 when someone's home and 60 when nobody is.
  : When Dana, Marcus or Ellie is home, set Thermostat to 68°. When Dana, Marcus and Ellie are away, set Thermostat to 60°.
  ? Switch the thermostat to cool when it's over 80 outside.
  : When Outdoor Temperature is above 80°, set Thermostat to cool.
  ? Turn on the AC when the bedroom is hotter than 78.
  : When Primary Bedroom Temperature is above 78°, set Thermostat to cool.
  ? Run the bedroom fan at night if it's above 75 in there.
  : When Primary Bedroom Temperature is above 75° or at 22:00, if Primary Bedroom Temperature is above 75° and it is between 22:00 and 06:00, turn on Primary Bedroom Ceiling Fan.
  ? If humidity in the bathroom exceeds 75 percent, run the exhaust fan for 20 minutes.
  : When Bathroom Humidity is above 75%, turn on Bathroom Exhaust Fan for 20 minutes.
  ? Exhaust fan should kick in at 70% humidity and shut off once it's down to 55%.
  : When Bathroom Humidity is at least 70%, turn on Bathroom Exhaust Fan. When Bathroom Humidity is at most 55%, turn off Bathroom Exhaust Fan.
  ? If the basement gets damp, run the dehumidifier.
  : '? humid'
  ? When the humidity is above 60% in the basement, the dehumidifier should be running.
  : When Basement Humidity is above 60% or when Home Assistant starts, if Basement Humidity is above 60%, turn on Basement Dehumidifier. When Basement Humidity is below 55%, turn off Basement Dehumidifier.
  ? The dehumidifier shouldn't run when the basement humidity is below 45%.
  : While Basement Humidity is below 45%, whenever Basement Dehumidifier is on, turn it off.
  ? Let me know if the office is colder than 55 or hotter than 90.
  : When Office Temperature is below 55° or when Office Temperature is above 90°, send “Office Temperature is below 55°, or Office Temperature is above 90°” to Dana Phone.
  ? Battery below 10% on any sensor - notify me.
  : When Front Door Lock Battery, Kitchen Sink Leak Sensor Battery, Upstairs Hallway Motion Battery or Upstairs Smoke Detector Battery is below 10%, send “[its name] is below 10%” to Dana Phone.
  ? Tell me if the smoke detector's battery is low.
  : When Upstairs Smoke Detector Battery is below 20%, send “Upstairs Smoke Detector Battery is low” to Dana Phone.
  ? If a sensor goes offline after its battery was low, let me know.
  : When Front Door Lock Battery, Kitchen Sink Leak Sensor Battery, Upstairs Hallway Motion Battery or Upstairs Smoke Detector Battery is offline for 1 minute, having been below 20, send “[its name] has gone offline after running low” to Dana Phone.
  ? Notify me when a device with a low battery goes offline.
  : When Front Door Lock Battery, Kitchen Sink Leak Sensor Battery, Upstairs Hallway Motion Battery or Upstairs Smoke Detector Battery is offline for 1 minute, having been below 20, send “[its name] has gone offline after running low” to Dana Phone.
  ? Notify me if any sensor has been unavailable for over an hour.
  : When Back Door, Backyard Motion, Coat Closet Door, Doorbell, Freezer Door or 20 others is offline for 1 hour, send “[its name] has gone offline” to Dana Phone.
  ? If the front door opens while the alarm is armed, turn on all the lights and send an urgent alert to everyone.
  : When Front Door is open, if Home Alarm is armed, turn on Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others and send “Front Door is open” urgently to Dana Phone, Marcus Phone and Ellie Phone.
  ? Disarm the alarm at 6:30 every morning.
  : At 06:30, disarm Home Alarm.
  ? The alarm should be armed whenever the house is empty.
  : While Dana, Marcus and Ellie are away, whenever Home Alarm is disarmed for 2 minutes, arm it.
  ? Turn on guest mode on Friday at 5pm and off on Sunday at 6pm.
  : At 17:00, if it is a Friday, turn on Guest Mode. At 18:00, if it is a Sunday, turn off Guest Mode.
  ? Mute the TV when the doorbell rings.
  : When Doorbell is on, mute Living Room TV.
  ? When the TV is paused or stopped, turn on the lamp in the living room.
  : When Living Room TV is paused or when Living Room TV is not playing, turn on Living Room Lamp.
  ? When a movie starts, turn off the living room lights. When it ends, turn them back on.
  : When Living Room TV is playing, turn off Living Room Ceiling Light and Living Room Lamp. When Living Room TV is idle, off or standby, turn on Living Room Ceiling Light and Living Room Lamp.
  ? If the TV has been on for 3 hours, turn it off.
  : When Living Room TV is on for 3 hours, turn off Living Room TV.
  ? Turn the TV off at 1am if it's still on.
  : At 01:00, if Living Room TV is on, turn off Living Room TV.
  ? No music after 10pm.
  : While it is between 22:00 and 06:00, whenever Kitchen Speaker is playing, pause it.
  ? The kitchen speaker must not play between 22:00 and 07:00.
  : While it is between 22:00 and 07:00, whenever Kitchen Speaker is playing, pause it.
  ? Don't ever open the garage door when nobody's home.
  : While Dana, Marcus and Ellie are away, whenever Garage Door is open for 2 minutes, close it.
  ? The back door needs to relock after 5 minutes.
  : Whenever Back Door Lock is unlocked for 5 minutes, lock it once Back Door is closed.
  ? The back door is to remain locked from midnight to 6am, no exceptions.
  : While it is between 00:00 and 06:00, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed.
  ? Keep the garage shut while we're out.
  : While Dana, Marcus and Ellie are away, whenever Garage Door is open for 2 minutes, close it.
  ? Leave the porch light on until everyone is home.
  : While Dana, Marcus or Ellie is away, whenever Front Porch Light is off, turn it on. Afterwards, turn off Front Porch Light.
  ? If Marcus is still out at 11pm, turn on the porch light until he gets home.
  : At 23:00, if Marcus is away, turn on Front Porch Light. When Marcus is home, turn off Front Porch Light.
  ? When I get home, turn on the entryway light if it's dark and set the thermostat to 70.
  : When Dana is home, if it is between sunset and sunrise, turn on Entryway Light. When Dana is home, set Thermostat to 70°.
  ? When the last person leaves, lock the doors, close the garage, turn off the lights and arm the alarm.
  : When Dana, Marcus and Ellie are away, lock Back Door Lock and Front Door Lock, close Garage Door, turn off Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others and arm Home Alarm.
  ? When anybody opens the front door between 1 and 5 in the morning, wake me up.
  : When Front Door is open, if it is between 01:00 and 05:00, send “Front Door is open” to Dana Phone.
  ? To save energy, turn off the basement light after 30 minutes.
  : Whenever Basement Light is on for 30 minutes, turn it off.
  ? For security, the doors get locked at 10:30pm.
  : At 22:30, lock Back Door Lock and Front Door Lock.
  ? Because the cat sets off the sensor, only turn on the garage light on motion after sunset.
  : When Garage Motion detects motion, if it is between sunset and sunrise, turn on Garage Light.
  ? Ellie shouldn't be watching TV after 9pm on school nights, so turn it off then.
  : While it is between 21:00 and 06:00, starting on a Monday, Tuesday, Wednesday, Thursday or Sunday, whenever Living Room TV is on, turn it off.
  ? It's a fire risk, so the space heater can't be on for more than two hours at a stretch.
  : Whenever Office Space Heater is on for 2 hours, turn it off.
  ? The heater's a fire hazard. It should never be on overnight.
  : While it is between 22:00 and 06:00, whenever Office Space Heater is on, turn it off.
  ? Turn off the coffee maker at 10am - I always forget.
  : At 10:00, turn off Coffee Maker.
  ? Every hour between 9am and 5pm, run the bedroom fan for 5 minutes.
  : Every hour, if it is between 09:00 and 17:00, turn on Primary Bedroom Ceiling Fan for 5 minutes.
  ? Remind me every 15 minutes while the garage door is open.
  : When Garage Door is open for 15 minutes, send “Garage Door is open” to Dana Phone every 15 minutes as long as Garage Door is open.
  ? 'Front door left unlocked for 10 minutes: lock it.'
  : When Front Door Lock is unlocked for 10 minutes, wait until Front Door is closed, then lock Front Door Lock.
  ? If the freezer door stays open for 3 minutes, announce it and text Marcus.
  : When Freezer Door is open for 3 minutes, announce “Freezer Door has been open for 3 minutes” and send “Freezer Door has been open for 3 minutes” to Marcus Phone.
  ? If it's freezing outside, don't run the sprinklers.
  : While Outdoor Temperature is below 32°, whenever Backyard Sprinklers is on, turn it off.
  ? Turn on the sprinklers at 5am and off at 5:20.
  : At 05:00, turn on Backyard Sprinklers. At 05:20, turn off Backyard Sprinklers.
  ? Turn the chandelier on at 6pm at 60% brightness.
  : At 18:00, set the brightness of Dining Room Chandelier to 60%.
  ? Make the living room lamp red when the smoke alarm goes off.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, set Living Room Lamp to red.
  ? The entryway light should turn on when the front door is opened and turn off 2 minutes after it is closed.
  : When Front Door is open, turn on Entryway Light. When Front Door is closed for 2 minutes, turn off Entryway Light.
  ? Whenever the back door opens after dark, the string lights come on for ten minutes.
  : When Back Door is open, if it is between sunset and sunrise, turn on Backyard String Lights for 10 minutes.
  ? We don't want the TV on when nobody is home.
  : While Dana, Marcus and Ellie are away, whenever Living Room TV is on, turn it off.
  ? There should be no lights on when the house is empty.
  : While Dana, Marcus and Ellie are away, whenever Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier or 11 others is on, turn it off.
  ? All lights must be off by 1am.
  : At 01:00, turn off Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others.
