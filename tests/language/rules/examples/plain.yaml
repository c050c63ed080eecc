# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: plain
home: rules
rules:
  ? When the first person gets back to an empty house, set the thermostat to 70.
  : When Dana, Marcus or Ellie is home (the first of them), set Thermostat to 70°.
  ? Turn the porch light on at sunset and off at 11pm.
  : At sunset, turn on Front Porch Light. At 23:00, turn off Front Porch Light.
  ? Porch light on at dusk, off at dawn.
  : At sunset, turn on Front Porch Light. At sunrise, turn off Front Porch Light.
  ? On weekdays, start the coffee maker at 6:30 am and turn it off at 8.
  : At 06:30, if it is a weekday, turn on Coffee Maker. At 08:00, if it is a weekday, turn off Coffee Maker.
  ? Open the primary bedroom shades at 7 on weekdays and at 9 on weekends.
  : At 07:00, if it is a weekday, open Primary Bedroom Shades. At 09:00, if it is a Saturday or Sunday, open Primary Bedroom Shades.
  ? If the garage door is still open at 10pm, close it and tell me.
  : At 22:00, if Garage Door is open, close Garage Door and send “Garage Door is open” to Dana Phone.
  ? Close the garage door if it's been open for 20 minutes.
  : When Garage Door is open for 20 minutes, close Garage Door.
  ? Lock all the doors at 11 every night.
  : At 23:00, lock Back Door Lock and Front Door Lock.
  ? Make sure the front door is locked whenever nobody is home.
  : While Dana, Marcus and Ellie are away, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? The doors should never be unlocked when we're all out.
  : While Dana, Marcus and Ellie are away, whenever Back Door Lock is unlocked for 2 minutes, lock it once Back Door is closed. While Dana, Marcus and Ellie are away, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? Front door has to be locked at all times.
  : Whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? When I leave, turn off the office desk lamp and the space heater.
  : When Dana is away, turn off Office Desk Lamp and Office Space Heater.
  ? When Marcus gets home after dark, turn on the porch light for 10 minutes.
  : When Marcus is home, if it is between sunset and sunrise, turn on Front Porch Light for 10 minutes.
  ? If anyone comes home after sunset, switch on the entryway light.
  : When Dana, Marcus or Ellie is home, if it is between sunset and sunrise, turn on Entryway Light.
  ? Let Marcus know when Ellie leaves the house.
  : When Ellie is away, send “Ellie has left home” to Marcus Phone.
  ? Tell everyone if smoke is detected.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, send “[its name] detects smoke” to Dana Phone, Marcus Phone and Ellie Phone.
  ? If either smoke detector goes off, turn on all the lights and unlock the front door.
  : When Kitchen Smoke Detector or Upstairs Smoke Detector detects smoke, turn on Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others and unlock Front Door Lock.
  ? 'Water leak anywhere: shut off the water and alert us both.'
  : When Kitchen Sink Leak Sensor or Water Heater Leak Sensor detects water, close Main Water Valve and send “[its name] detects water” to Dana Phone, Marcus Phone and Ellie Phone.
  ? If the kitchen sink leak sensor gets wet, close the main water valve and send me a critical alert.
  : When Kitchen Sink Leak Sensor detects water, close Main Water Valve and send “Kitchen Sink Leak Sensor detects water” urgently to Dana Phone.
  ? Garage light on when there's motion, off after 5 minutes.
  : When Garage Motion detects motion, turn on Garage Light. When Garage Motion detects nothing for 5 minutes, turn off Garage Light.
  ? Motion in the kitchen at night turns on the under cabinet lights at 10% for 3 minutes.
  : When Kitchen Motion detects motion, if it is between 22:00 and 06:00, set the brightness of Kitchen Under Cabinet Lights to 10% for 3 minutes.
  ? Turn off the garage light after 10 minutes of no motion.
  : When Garage Motion detects nothing for 10 minutes, turn off Garage Light.
  ? Turn the garage light off 10 minutes after the last movement.
  : When Garage Motion detects nothing for 10 minutes, turn off Garage Light.
  ? If there's no movement in the garage for 10 minutes turn the light off
  : When Garage Motion detects nothing for 10 minutes, turn off Garage Light.
  ? Turn on the hallway light when motion is detected, at 100% during the day and 10% at night.
  : When Upstairs Hallway Motion detects motion, if it is between sunset and sunrise, turn on Upstairs Hallway Light. When Upstairs Hallway Motion detects motion, if it is between sunrise and sunset, set the brightness of Upstairs Hallway Light to 100%. When Upstairs Hallway Motion detects motion, if it is between 22:00 and 06:00, set the brightness of Upstairs Hallway Light to 10%.
  ? If motion is detected in the backyard while we're away, send me an alert.
  : When Backyard Motion detects motion, if Dana, Marcus and Ellie are away, send “Backyard Motion detects motion” to Dana Phone.
  ? Alert me about any motion when the alarm is armed.
  : When Garage Motion, Kitchen Motion, Office Occupancy or Upstairs Hallway Motion detects something, if Home Alarm is armed, send “[its name] detects motion” to Dana Phone.
  ? Notify me if any door or window opens while nobody's home.
  : When Back Door, Front Door, Office Window or Primary Bedroom Window is open or when Garage Door is open, if Dana, Marcus and Ellie are away, send “[its name] is open” to Dana Phone.
  ? If a window is open for more than 5 minutes turn off the heating.
  : When Office Window or Primary Bedroom Window is open for 5 minutes, turn off Thermostat.
  ? Heating off when any window's open.
  : While Office Window or Primary Bedroom Window is open, whenever Thermostat is heat or heat cool, turn it off.
  ? Don't run the dehumidifier between 10pm and 7am.
  : While it is between 22:00 and 07:00, whenever Basement Dehumidifier is on, turn it off.
  ? No TV after 11pm on school nights.
  : While it is between 23:00 and 06:00, starting on a Monday, Tuesday, Wednesday, Thursday or Sunday, whenever Living Room TV is on, turn it off.
  ? The TV volume should never go above 50%.
  : Whenever the volume of Living Room TV is above 50%, set its volume to 50%.
  ? Cap the kitchen speaker volume at 30% after 9pm.
  : While it is between 21:00 and 06:00, whenever the volume of Kitchen Speaker is above 30%, set its volume to 30%.
  ? Never let the thermostat be set below 60.
  : Whenever the set temperature of Thermostat is below 60, set it to 60°.
  ? Keep the thermostat between 62 and 74.
  : Whenever the set temperature of Thermostat is below 62, set it to 62°. Whenever the set temperature of Thermostat is above 74, set it to 74°.
  ? The space heater may only run while someone is in the office.
  : While Office Occupancy detects nothing, whenever Office Space Heater is on, turn it off.
  ? Only run the Roomba when nobody's home.
  : While Dana, Marcus or Ellie is home, whenever Roomba is cleaning, dock it.
  ? The Roomba must not run at night.
  : While it is between 22:00 and 06:00, whenever Roomba is cleaning, dock it.
  ? Send the Roomba back to its dock when someone gets home.
  : When Dana, Marcus or Ellie is home, dock Roomba.
  ? Start vacuuming when everyone has left, but only on weekdays.
  : When Dana, Marcus and Ellie are away, if it is a weekday, start Roomba.
  ? The coffee maker should turn itself off after 45 minutes.
  : Whenever Coffee Maker is on for 45 minutes, turn it off.
  ? Limit the curling iron to 20 minutes.
  : Whenever Curling Iron is on for 20 minutes, turn it off.
  ? 'Sprinklers: max 30 minutes at a time.'
  : Whenever Backyard Sprinklers is on for 30 minutes, turn it off.
  ? The sprinklers can run for at most half an hour.
  : Whenever Backyard Sprinklers is on for 30 minutes, turn it off.
  ? Water the backyard every morning at 6 for 15 minutes unless it's raining.
  : At 06:00, if Home Forecast is not reporting rain, turn on Backyard Sprinklers for 15 minutes.
  ? Run the sprinklers 30 minutes before sunrise on Mon, Wed and Fri for 10 minutes. Skip it if it's raining.
  : 30 minutes before sunrise, if Home Forecast is not reporting rain and it is a Monday, Wednesday or Friday, turn on Backyard Sprinklers for 10 minutes.
  ? If the outdoor temperature drops below 35, remind me to cover the plants.
  : When Outdoor Temperature is below 35°, send “Cover the plants” to Dana Phone.
  ? When it's hotter than 85 outside, close the living room shades.
  : When Outdoor Temperature is above 85°, close Living Room Shades.
  ? If it gets colder than 62 in the office, turn the space heater on until it reaches 68.
  : When Office Temperature is below 62°, turn on Office Space Heater. When Office Temperature is at least 68°, turn off Office Space Heater.
  ? Turn on the bedroom fan if the bedroom is above 78 and turn it off below 72.
  : When Primary Bedroom Temperature is above 78°, turn on Primary Bedroom Ceiling Fan. When Primary Bedroom Temperature is below 72°, turn off Primary Bedroom Ceiling Fan.
  ? Bathroom fan on above 70% humidity, off below 55%.
  : When Bathroom Humidity is above 70%, turn on Bathroom Exhaust Fan. When Bathroom Humidity is below 55%, turn off Bathroom Exhaust Fan.
  ? Keep the basement humidity under 55% with the dehumidifier.
  : When Basement Humidity is above 55% or when Home Assistant starts, if Basement Humidity is above 55%, turn on Basement Dehumidifier. When Basement Humidity is below 50%, turn off Basement Dehumidifier.
  ? The bathroom fan should keep running for 10 minutes after the vanity light is turned off.
  : When Bathroom Vanity Light is off for 10 minutes, turn off Bathroom Exhaust Fan.
  ? When the bathroom light comes on, turn on the exhaust fan too.
  : When Bathroom Vanity Light is on, turn on Bathroom Exhaust Fan.
  ? Remind me to take out the trash every Tuesday at 7pm.
  : At 19:00, if it is a Tuesday, send “Take out the trash” to Dana Phone.
  ? Every Sunday at 6 pm, announce "Time to put the bins out" in the kitchen.
  : At 18:00, if it is a Sunday, announce “Time to put the bins out” in Kitchen.
  ? At 8pm on school nights say it's time for bed.
  : At 20:00, if it is a Monday, Tuesday, Wednesday, Thursday or Sunday, announce “It's time for bed”.
  ? If Ellie isn't home by 9pm, text me and Marcus.
  : At 21:00, if Ellie is away, send “Ellie is away” to Dana Phone and Marcus Phone.
  ? If the freezer door is left open for over a minute, warn me every 2 minutes until it's closed.
  : When Freezer Door is open for 1 minute, send “Freezer Door has been open for 1 minute” to Dana Phone every 2 minutes as long as Freezer Door is open.
  ? Tell me when the dishwasher's done.
  : When Dishwasher Power is below 5 for 3 minutes, send “The dishwasher has finished” to Dana Phone.
  ? Ping Marcus once the laundry is finished, but not after 10pm.
  : When Washing Machine Power is below 5 for 3 minutes, if it is between 06:00 and 22:00, send “The laundry has finished” to Marcus Phone.
  ? Let me know when the front door lock's battery is below 20%.
  : When Front Door Lock Battery is below 20%, send “Front Door Lock Battery is below 20%” to Dana Phone.
  ? I want to know about low batteries.
  : When Front Door Lock Battery, Kitchen Sink Leak Sensor Battery, Upstairs Hallway Motion Battery or Upstairs Smoke Detector Battery is below 20%, send “[its name] is low” to Dana Phone.
  ? Notify me if the front door lock goes offline.
  : When Front Door Lock is offline for 1 minute, send “Front Door Lock has gone offline” to Dana Phone.
  ? Dim the living room lights to 30% when the TV is playing, and bring them back up to 100% when it's paused.
  : When Living Room TV is playing, set the brightness of Living Room Ceiling Light and Living Room Lamp to 30%. When Living Room TV is paused, set the brightness of Living Room Ceiling Light and Living Room Lamp to 100%.
  ? When the TV turns off, turn on the living room lamp.
  : When Living Room TV is off or standby, turn on Living Room Lamp.
  ? If the doorbell rings at night, turn on the porch light for five minutes.
  : When Doorbell is on, if it is between 22:00 and 06:00, turn on Front Porch Light for 5 minutes.
  ? When someone rings the doorbell, flash the office lamp.
  : When Doorbell is on, flash Office Desk Lamp.
  ? Arm the alarm when the last person leaves and disarm it when the first one gets home.
  : When Dana, Marcus and Ellie are away, arm Home Alarm. When Dana, Marcus or Ellie is home (the first of them), disarm Home Alarm.
  ? Set the alarm to night mode at 11pm.
  : At 23:00, arm Home Alarm (night).
  ? If the alarm goes off, turn on every light.
  : When Home Alarm is triggered, turn on Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 11 others.
  ? When guest mode is on, don't lock the front door automatically.
  : '? warn'
  ? While guest mode is on, keep the entryway light on.
  : While Guest Mode is on, whenever Entryway Light is off, turn it on. Afterwards, turn off Entryway Light.
  ? Turn off all the lights except the porch light at midnight.
  : At 00:00, turn off Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 10 others.
  ? At midnight everything downstairs should be off.
  : At 00:00, turn off Coat Closet Light, Dining Room Chandelier, Entryway Light, Garage Light, Kitchen Ceiling Light and 6 others.
  ? Set the thermostat to 68 at 6am and 62 at 10pm.
  : At 06:00, set Thermostat to 68°. At 22:00, set Thermostat to 62°.
  ? Drop the heat to 60 when everybody's gone, and put it back to 68 when someone comes home.
  : When Dana, Marcus and Ellie are away, set Thermostat to 60°. When Dana, Marcus or Ellie is home, set Thermostat to 68°.
  ? When we're away the thermostat should be at 58.
  : When Dana, Marcus and Ellie are away, set Thermostat to 58°.
  ? The string lights should be on from sunset until 11 on Fridays and Saturdays.
  : As soon as it is between sunset and 23:00, starting on a Friday or Saturday, turn on Backyard String Lights. Afterwards, turn off Backyard String Lights.
  ? Turn the string lights on at sunset until midnight in December.
  : At sunset, if it is from 1 December to 31 December, turn on Backyard String Lights. At 00:00, turn off Backyard String Lights.
  ? I keep forgetting the curling iron. Shut it off when I leave the house.
  : When Dana is away, turn off Curling Iron.
  ? The garage door gets left open at night, so close it at 10pm.
  : At 22:00, close Garage Door.
  ? Close the garage at 10pm (the raccoons get in otherwise).
  : At 22:00, close Garage Door.
  ? Please turn off Ellie's lamp at 9:30pm, she always falls asleep with it on.
  : At 21:30, turn off Ellie's Lamp.
  ? Ellie's lamp is not allowed to be brighter than 30% after 8pm.
  : While it is between 20:00 and 06:00, whenever the brightness of Ellie's Lamp is above 30%, set its brightness to 30%.
  ? If the front door is unlocked and nobody is home, lock it.
  : When Front Door Lock is unlocked or when Dana, Marcus and Ellie are away, if Front Door Lock is unlocked and Dana, Marcus and Ellie are away, wait until Front Door is closed, then lock Front Door Lock.
  ? Auto-lock the back door 5 minutes after it's closed.
  : When Back Door is closed for 5 minutes, wait until Back Door is closed, then lock Back Door Lock.
  ? Unlock the front door when I get home.
  : When Dana is home, unlock Front Door Lock.
  ? Open the garage door when Marcus arrives home.
  : When Marcus is home, open Garage Door.
  ? Opening the coat closet door should turn on the closet light, and closing it should turn it off.
  : When Coat Closet Door is open, turn on Coat Closet Light. When Coat Closet Door is closed, turn off Coat Closet Light.
  ? The closet light should be on only when the closet door is open.
  : While Coat Closet Door is closed, whenever Coat Closet Light is on, turn it off.
  ? if freezer temp > 10F for 30 min -> notify me
  : When Freezer Temperature is above 10° for 30 minutes, send “Freezer Temperature has been above 10° for 30 minutes” to Dana Phone.
  ? washer done -> announce it
  : When Washing Machine Power is below 5 for 3 minutes, announce “Washer has finished”.
  ? Whenever the garage door opens after sunset, the garage light should come on and stay on for 10 minutes.
  : When Garage Door is open, if it is between sunset and sunrise, turn on Garage Light for 10 minutes.
  ? Shades down at sunset, up at sunrise.
  : At sunset, close Living Room Shades and Primary Bedroom Shades. At sunrise, open Living Room Shades and Primary Bedroom Shades.
  ? Lower the living room shades when the sun goes down.
  : At sunset, close Living Room Shades.
  ? Turn on the living room lamp when it gets dark, if somebody is home.
  : At sunset, if Dana, Marcus or Ellie is home, turn on Living Room Lamp.
  ? When the kitchen is darker than 50 lux and someone's in there, turn on the ceiling light.
  : When Kitchen Illuminance is below 50 lx or when Kitchen Motion detects motion, if Kitchen Illuminance is below 50 lx and Kitchen Motion detects motion, turn on Kitchen Ceiling Light.
  ? Never have the space heater and the dehumidifier on at the same time.
  : '? gives way'
  ? Tell me if there's been no motion in the kitchen by 10am.
  : At 10:00, if Kitchen Motion detects nothing and has been for 5 hours, send “Kitchen Motion detects nothing and has been for 5 hours” to Dana Phone.
  ? Notify me if anything unusual happens in the garage.
  : When Barnabee notices a situation of severity 0.4 or more in Garage, send “Barnabee has noticed something unusual” to Dana Phone.
  ? always turn the porch light on at sunset
  : At sunset, turn on Front Porch Light.
  ? The first time there's motion in the kitchen each morning, start the coffee maker.
  : When Kitchen Motion detects motion, if it is between 06:00 and 12:00, turn on Coffee Maker, at most once a day.
  ? Notify me when there's motion in the backyard, at most once every 30 minutes.
  : When Backyard Motion detects motion, send “Backyard Motion detects motion” to Dana Phone, at most once in 30 minutes.
  ? Lock the front door at 10pm or when everyone has left.
  : At 22:00, wait until Front Door is closed, then lock Front Door Lock. When Dana, Marcus and Ellie are away, wait until Front Door is closed, then lock Front Door Lock.
  ? Turn the basement light off if it has been on for an hour.
  : When Basement Light is on for 1 hour, turn off Basement Light.
  ? No light should stay on for more than 4 hours.
  : Whenever Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier or 11 others is on for 4 hours, turn it off.
  ? Raise the thermostat by 2 degrees when I get home.
  : When Dana is home, raise the temperature of Thermostat by 2°.
  ? Pause the kitchen speaker when the doorbell rings.
  : When Doorbell is on, pause Kitchen Speaker.
  ? If I'm not home at sunset, turn on the living room lamp and turn it off at 11 pm.
  : At sunset, if Dana is away, turn on Living Room Lamp. At 23:00, if Dana is away, turn off Living Room Lamp.
  ? The office lamp should be on whenever the office is occupied.
  : As soon as Office Occupancy detects somebody, turn on Office Desk Lamp. Afterwards, turn off Office Desk Lamp.
  ? Turn off the space heater when the office is empty for 10 min or the window opens.
  : When Office Occupancy detects nothing for 10 minutes or when Office Window is open, turn off Office Space Heater.
  ? We never want the back door unlocked for more than 10 minutes.
  : Whenever Back Door Lock is unlocked for 10 minutes, lock it once Back Door is closed.
  ? Under no circumstances should the sprinklers run while the back door is open.
  : While Back Door is open, whenever Backyard Sprinklers is on, turn it off.
  ? It would be nice if the porch light came on when I get home at night.
  : When Dana is home, if it is between 22:00 and 06:00, turn on Front Porch Light.
  ? Could you close the shades when the TV comes on?
  : When Living Room TV is on, close Living Room Shades.
  ? Nobody should be able to set the thermostat above 75.
  : Whenever the set temperature of Thermostat is above 75, set it to 75°.
  ? Whoever leaves last, the heater needs to be switched off.
  : When Dana, Marcus and Ellie are away, turn off Office Space Heater.
  ? If the office window is open, the heater stays off.
  : While Office Window is open, whenever Office Space Heater is on, turn it off.
  ? Between midnight and 5am, any door opening should trigger an urgent notification to both of us.
  : When Back Door or Front Door is open or when Garage Door is open, if it is between 00:00 and 05:00, send “[its name] is open” urgently to Dana Phone, Marcus Phone and Ellie Phone.
