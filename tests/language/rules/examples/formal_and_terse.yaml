# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: formal_and_terse
home: rules
rules:
  ? IF binary_sensor.back_door is open for 5 min THEN turn off climate.thermostat
  : When Back Door is open for 5 minutes, turn off Thermostat.
  ? WHEN garage door opens AND time is after 22:00 THEN notify Dana
  : When Garage Door is open, if it is between 22:00 and 06:00, send “Garage Door is open” to Dana Phone.
  ? office temp < 62 => heater on; > 68 => heater off
  : As soon as Office Temperature is below 62°, turn on Office Space Heater. When Office Temperature is above 68°, turn off Office Space Heater.
  ? when everyone is gone turn off the tv and lock the doors
  : When Dana, Marcus and Ellie are away, turn off Living Room TV and lock Back Door Lock and Front Door Lock.
  ? ok so when i get home and its dark out turn on the entryway light please
  : When Dana is home, if it is between sunset and sunrise, turn on Entryway Light.
  ? if the back door is open for more than like five minutes um turn the heat off
  : When Back Door is open for 5 minutes, turn off Thermostat.
  ? When the window in the office is opened the heater shall be switched off.
  : When Office Window is open, turn off Office Space Heater.
  ? In the night the lamp of the living room must be not more than 20% bright.
  : While it is between 22:00 and 06:00, whenever the brightness of Living Room Lamp is above 20%, set its brightness to 20%.
  ? Please to close the garage door always at 22 o'clock.
  : At 22:00, close Garage Door.
  ? Every day at 6.30 in the morning the coffee machine should go on, only not at the weekend.
  : At 06:30, if it is a weekday, turn on Coffee Maker.
  ? When nobody is at home since 30 minutes, all lights shall go out.
  : When Dana, Marcus and Ellie are away for 30 minutes, turn off Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others.
  ? If it is in the bathroom more than 70% humidity, then the fan should go on.
  : When Bathroom Humidity is above 70%, turn on Bathroom Exhaust Fan.
  ? From Monday until Friday the shades in the bedroom go up at 7 o'clock.
  : At 07:00, if it is a weekday, open Primary Bedroom Shades.
  ? Kindly off the heater once I leave the house.
  : When Dana is away, turn off Office Space Heater.
  ? The coffee maker should be switched on at 6 am sharp and switched off after 30 minutes itself.
  : At 06:00, turn on Coffee Maker, then wait 30 minutes, then turn off Coffee Maker.
  ? In case the front door remains open beyond 2 minutes, kindly intimate me.
  : When Front Door is open for 2 minutes, send “Front Door has been open for 2 minutes” to Dana Phone.
  ? Whenever there is water leakage the main valve should get closed automatically and I should be informed.
  : When Kitchen Sink Leak Sensor or Water Heater Leak Sensor detects water, close Main Water Valve and send “[its name] detects water” to Dana Phone.
  ? The sprinklers shall not operate for a period exceeding 30 minutes.
  : Whenever Backyard Sprinklers is on for 30 minutes, turn it off.
  ? All exterior doors shall be secured no later than 11:00 p.m. each night.
  : At 23:00, lock Back Door Lock and Front Door Lock.
  ? In the event that smoke is detected, all occupants are to be notified immediately.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, send “[its name] detects smoke” to Dana Phone, Marcus Phone and Ellie Phone.
  ? At no time shall the space heater be energized while the premises are unoccupied.
  : While Dana, Marcus and Ellie are away, whenever Office Space Heater is on, turn it off.
  ? The thermostat setpoint shall not exceed 74°F.
  : Whenever the set temperature of Thermostat is above 74, set it to 74°.
  ? Upon the departure of the last occupant, the alarm shall be armed.
  : When Dana, Marcus and Ellie are away, arm Home Alarm.
  ? Upon arrival of any resident after sunset, the porch light shall be illuminated for ten (10) minutes.
  : When Dana, Marcus or Ellie is home, if it is between sunset and sunrise, turn on Front Porch Light for 10 minutes.
  ? Exterior lighting is to be extinguished at sunrise.
  : At sunrise, turn off Backyard String Lights and Front Porch Light.
  ? The hallway light must come on when motion is detected and remain on for at least 3 minutes after motion ceases.
  : When Upstairs Hallway Motion detects motion, turn on Upstairs Hallway Light. When Upstairs Hallway Motion detects nothing for 3 minutes, turn off Upstairs Hallway Light.
  ? The garage door should not be open if no one is home.
  : While Dana, Marcus and Ellie are away, whenever Garage Door is open for 2 minutes, close it.
  ? The thermostat should always be between 65 and 75 degrees.
  : Whenever the set temperature of Thermostat is below 65, set it to 65°. Whenever the set temperature of Thermostat is above 75, set it to 75°.
  ? My curling iron should never be on for more than 30 minutes at a time.
  : Whenever Curling Iron is on for 30 minutes, turn it off.
  ? The lights should always be off when no one is home.
  : While Dana, Marcus and Ellie are away, whenever Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier or 11 others is on, turn it off.
  ? The smoke detector should always notify me when it goes off.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, send “[its name] detects smoke” to Dana Phone.
  ? I should always be notified when the doorbell rings.
  : When Doorbell is on, send “Doorbell has rung” to Dana Phone.
  ? The freezer door should never be open for longer than 2 minutes.
  : '? warn'
  ? The temperature in the freezer should never be above 10 degrees.
  : '? warn'
  ? The windows should never be open while the heat is on.
  : '? warn'
  ? The heat should never run when a window is open.
  : While Office Window or Primary Bedroom Window is open, whenever Thermostat is heat or heat cool, turn it off.
  ? The Roomba should never start while the TV is playing.
  : While Living Room TV is playing, whenever Roomba is cleaning, dock it.
  ? The coffee maker should always turn on at 7 AM on weekdays.
  : At 07:00, if it is a weekday, turn on Coffee Maker.
  ? The TV should never turn on before 7am.
  : While it is between 00:00 and 07:00, whenever Living Room TV is on, turn it off.
  ? 'Nobody should be left in the dark on the stairs: upstairs hallway light on whenever there''s movement after sunset.'
  : When Upstairs Hallway Motion detects motion, if it is between sunset and sunrise, turn on Upstairs Hallway Light.
  ? If Marcus is the last to leave, remind him to lock up.
  : When Marcus is away, if Marcus is away and Dana and Ellie are away, send “Lock up” to Marcus Phone.
  ? When Ellie gets home and nobody else is there, text Marcus and me.
  : When Ellie is home, if Dana and Marcus are away, send “Ellie is home” to Marcus Phone and Dana Phone.
  ? Ellie home alone? Let me know.
  : When Ellie is home or when Dana and Marcus are away, if Ellie is home and Dana and Marcus are away, send “Ellie is home, and Dana and Marcus are away” to Dana Phone.
  ? If I'm the only one home at 10pm, lock both doors.
  : At 22:00, if Dana is home and Marcus and Ellie are away, lock Back Door Lock and Front Door Lock.
  ? When both Marcus and I have left, start the Roomba.
  : When Marcus and Dana are away, start Roomba.
  ? When either Marcus or I get home, set the thermostat to 70.
  : When Marcus or Dana is home, set Thermostat to 70°.
  ? As soon as anyone's back, stop the Roomba.
  : When Dana, Marcus or Ellie is home, stop Roomba.
  ? Ten minutes after the last person has left, arm the alarm.
  : When Dana, Marcus and Ellie are away for 10 minutes, arm Home Alarm.
  ? If nobody has been home for an hour, set the thermostat to 60.
  : When Dana, Marcus and Ellie are away for 1 hour, set Thermostat to 60°.
  ? If we've been away for more than a day, shut the water off.
  : When Dana, Marcus and Ellie are away for 1 day, close Main Water Valve.
  ? The porch light stays on until the last of us is home, but only after dark.
  : While it is between sunset and sunrise and Dana, Marcus or Ellie is away, whenever Front Porch Light is off, turn it on. Afterwards, turn off Front Porch Light.
  ? An hour after sunset, if no one's home, put the living room lamp on to make it look like we're in.
  : 1 hour after sunset, if Dana, Marcus and Ellie are away, turn on Living Room Lamp.
  ? Between sunset and 11pm the lamp in the living room should be on if anyone's home.
  : As soon as Dana, Marcus or Ellie is home and it is between sunset and 23:00, turn on Living Room Lamp. Afterwards, turn off Living Room Lamp.
  ? Run the dehumidifier at night, but only if the basement is above 55% humidity.
  : When Basement Humidity is above 55% or at 22:00 or when Home Assistant starts, if Basement Humidity is above 55% and it is between 22:00 and 06:00, turn on Basement Dehumidifier. When Basement Humidity is below 50% or at 06:00, turn off Basement Dehumidifier.
  ? Dehumidifier on at 60%, off at 50%.
  : When Basement Humidity is at least 60%, turn on Basement Dehumidifier. When Basement Humidity is at most 50%, turn off Basement Dehumidifier.
  ? When the office goes above 78, tell me, but only during working hours.
  : When Office Temperature is above 78°, if it is between 09:00 and 17:00, starting on a weekday, send “Office Temperature is above 78°” to Dana Phone.
  ? If the office is occupied and colder than 65, run the heater; otherwise keep it off.
  : When Office Occupancy detects somebody or when Office Temperature is below 65°, if Office Occupancy detects somebody and Office Temperature is below 65°, turn on Office Space Heater. As soon as either Office Occupancy detects nothing or Office Temperature is at least 65°, turn off Office Space Heater.
  ? The heater in the office should keep it at 68 or more while someone is in there.
  : When Office Temperature is below 68° or when Office Occupancy detects somebody or when Home Assistant starts, if Office Temperature is below 68° and Office Occupancy detects somebody, turn on Office Space Heater. When Office Temperature is above 70° or when Office Occupancy detects nothing, turn off Office Space Heater.
  ? If the bedroom is warmer than 75 at bedtime (10pm), turn on the ceiling fan.
  : At 22:00, if Primary Bedroom Temperature is above 75°, turn on Primary Bedroom Ceiling Fan.
  ? Switch the fan off again once it has cooled down to 72 in the bedroom.
  : '? which'
  ? If it's colder outside than 40 and a window is open, tell me.
  : When Outdoor Temperature is below 40° or when Office Window or Primary Bedroom Window is open, if Outdoor Temperature is below 40° and Office Window or Primary Bedroom Window is open, send “Outdoor Temperature is below 40°, and Office Window or Primary Bedroom Window is open” to Dana Phone.
  ? Let me know if the dishwasher is still running at midnight.
  : At 00:00, if Dishwasher Power is above 10, send “Dishwasher Power is above 10” to Dana Phone.
  ? When the washer has finished, remind me every 30 minutes until the basement light is turned on.
  : When Washing Machine Power is below 5 for 3 minutes, send “The washer has finished” to Dana Phone every 30 minutes as long as Basement Light is off.
  ? A wash that has finished should be announced in the kitchen.
  : When Washing Machine Power is below 5 for 3 minutes, announce “A wash has finished” in Kitchen.
  ? Once the dishwasher stops drawing power, let Marcus know it can be emptied.
  : When Dishwasher Power is below 5 for 3 minutes, send “It can be emptied” to Marcus Phone.
  ? Someone at the door while we're out? Ping us both.
  : When Doorbell is on, if Dana, Marcus and Ellie are away, send “Doorbell has rung” to Dana Phone, Marcus Phone and Ellie Phone.
  ? When the doorbell rings, announce "Someone's at the door" unless it's after 9pm.
  : When Doorbell is on, if it is between 06:00 and 21:00, announce “Someone's at the door”.
  ? The doorbell should flash the office lamp, since I wear headphones.
  : When Doorbell is on, flash Office Desk Lamp.
  ? 'The closet light goes with the door: on when open, off when closed.'
  : When Coat Closet Door is open, turn on Coat Closet Light. When Coat Closet Door is closed, turn off Coat Closet Light.
  ? Whenever the freezer door is opened, the garage light should turn on, and turn off when it closes.
  : When Freezer Door is open, turn on Garage Light. When Freezer Door is closed, turn off Garage Light.
  ? The garage light shouldn't be on unless there's been motion in the last 10 minutes.
  : While Garage Motion detects nothing and has been for 10 minutes, whenever Garage Light is on, turn it off.
  ? Don't turn the porch light off before sunrise.
  : While it is between 00:00 and sunrise, whenever Front Porch Light is off, turn it on.
  ? Never let the garage stay open more than ten minutes after dark.
  : While it is between sunset and sunrise, whenever Garage Door is open for 10 minutes, close it.
  ? The front door can't stay unlocked for over 5 minutes after 9pm.
  : While it is between 21:00 and 06:00, whenever Front Door Lock is unlocked for 5 minutes, lock it once Front Door is closed.
  ? Neither door should be unlocked after midnight.
  : While it is between 00:00 and 06:00, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed. While it is between 00:00 and 06:00, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? Locking the front door at night should also switch off the downstairs lights.
  : When Front Door Lock is locked, if it is between 22:00 and 06:00, turn off Coat Closet Light, Dining Room Chandelier, Entryway Light, Garage Light, Kitchen Ceiling Light and 4 others.
  ? When the alarm is armed, close the garage and lock everything.
  : When Home Alarm is armed, close Garage Door and lock Back Door Lock and Front Door Lock.
  ? Arming the alarm turns off all the lights.
  : When Home Alarm is armed, turn off Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others.
  ? If the alarm is triggered, flash all lights and text everyone.
  : When Home Alarm is triggered, toggle Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others, then wait 1 second, then toggle Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others, then wait 1 second, then toggle Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others, then wait 1 second, then toggle Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others, then wait 1 second, then toggle Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others, then wait 1 second, then toggle Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others, then send “Home Alarm is triggered” to Dana Phone, Marcus Phone and Ellie Phone.
  ? While the alarm is set to away, any motion inside should alert us.
  : When Garage Motion, Kitchen Motion, Office Occupancy or Upstairs Hallway Motion detects something, if Home Alarm is armed away, send “[its name] detects motion” to Dana Phone, Marcus Phone and Ellie Phone.
  ? Guest mode turns itself off at noon on Sundays.
  : At 12:00, if it is a Sunday, turn off Guest Mode.
  ? Turn the TV off if it's been paused for 20 minutes.
  : When Living Room TV is paused for 20 minutes, turn off Living Room TV.
  ? If the TV is idle for half an hour switch it off.
  : When Living Room TV is idle for 30 minutes, turn off Living Room TV.
  ? TV on means lamp at 30%.
  : As soon as Living Room TV is on, set the brightness of Living Room Lamp to 30%.
  ? When I start a film after 8pm, close the living room shades and dim the lamp.
  : When Living Room TV is playing, if it is between 20:00 and 06:00, close Living Room Shades and set the brightness of Living Room Lamp to 20%.
  ? 'Kitchen speaker: never louder than 40% after 9pm.'
  : While it is between 21:00 and 06:00, whenever the volume of Kitchen Speaker is above 40%, set its volume to 40%.
  ? Set the kitchen speaker volume to 20% every night at 10.
  : At 22:00, set the volume of Kitchen Speaker to 20%.
  ? Shades half open at 7am.
  : At 07:00, set the position of Living Room Shades and Primary Bedroom Shades to 50%.
  ? Close the living room shades to 30% when it's sunny and above 80 outside.
  : When Home Forecast is sunny or when Outdoor Temperature is above 80°, if Home Forecast is sunny and Outdoor Temperature is above 80°, set the position of Living Room Shades to 30%.
