# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: qualified
home: rules_rowhouse
rules:
  ? The espresso machine should be warm by the time I'm up, so turn it on at 6:15 on weekdays and off again after two hours.
  : At 06:15, if it is a weekday, turn on Espresso Machine, then wait 2 hours, then turn off Espresso Machine.
  ? If the balcony door is open and the thermostat is on for five minutes, turn the thermostat off.
  : When Thermostat is on for 5 minutes, if Balcony Door is open, turn off Thermostat.
  ? I don't want the fireplace on unless somebody is home.
  : While Miriam and Theo are away, whenever Gas Fireplace is on, turn it off.
  ? The fireplace goes off when the last person leaves, and it mustn't come back on until someone's home.
  : When Miriam and Theo are away, turn off Gas Fireplace. While Miriam and Theo are away, whenever Gas Fireplace is on, turn it off.
  ? No fireplace between midnight and 6, even if guest mode is on.
  : While it is between 00:00 and 06:00, whenever Gas Fireplace is on, turn it off.
  ? Turn the stoop light on at dusk. It can go off at 11, or at 1 am on weekends.
  : At sunset, turn on Stoop Light. At 23:00, if it is a weekday, turn off Stoop Light. At 01:00, if it is a Saturday or Sunday, turn off Stoop Light.
  ? The stoop light goes on at sunset and stays on until the morning.
  : At sunset, turn on Stoop Light. At 06:00, turn off Stoop Light.
  ? Stoop light on when it gets dark and off when it gets light.
  : At sunset, turn on Stoop Light. At sunrise, turn off Stoop Light.
  ? When the garage door opens, the garage light should come on, and go off again five minutes after the door closes.
  : When Garage Door is open, turn on Garage Light. When Garage Door is closed for 5 minutes, turn off Garage Light.
  ? Close the garage door ten minutes after it was opened, unless there's motion in the garage.
  : When Garage Door is open for 10 minutes, if Garage Motion detects nothing, close Garage Door.
  ? The front door should be locked overnight.
  : While it is between 22:00 and 06:00, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? Lock up at night.
  : At 22:00, lock Front Door Lock and Roof Door Lock.
  ? When I come home and Theo's out, turn on the foyer pendant.
  : When Miriam is home, if Theo is away, turn on Foyer Pendant.
  ? Whenever one of us comes home, the alarm should disarm.
  : When Miriam or Theo is home, disarm Security System.
  ? If it's after 11 pm and the TV is still on, turn it off.
  : When Living Room TV is on or at 23:00, if Living Room TV is on and it is between 23:00 and 06:00, turn off Living Room TV.
  ? The TV should switch off at midnight on weeknights if nobody has done it already.
  : At 00:00, if it is a Tuesday, Wednesday, Thursday, Friday or Saturday, turn off Living Room TV.
  ? The arc lamp should be dimmed to 25% while the TV is playing and go back to full when it stops.
  : As soon as Living Room TV is playing, set the brightness of Arc Lamp to 25%. When Living Room TV is not playing, set the brightness of Arc Lamp to 100%.
  ? Pause the kitchen speaker whenever the TV is playing.
  : When Living Room TV is playing, pause Kitchen Speaker.
  ? The kitchen speaker and the TV should both be off by 1 am.
  : At 01:00, turn off Kitchen Speaker and Living Room TV.
  ? The study shouldn't get above 1000 ppm CO2. Turn on the air purifier when it does.
  : When Study CO2 is above 1000 ppm, turn on Air Purifier.
  ? Run the air purifier whenever CO2 in the study is over 1000, and stop it at 700.
  : When Study CO2 is above 1000 ppm, turn on Air Purifier. When Study CO2 is at most 700 ppm, turn off Air Purifier.
  ? The wine cooler should stay between 50 and 60 degrees; warn Theo if it doesn't.
  : When Wine Cooler Temperature is below 50° or when Wine Cooler Temperature is above 60°, send “Wine Cooler Temperature is out of range” to Theo Phone.
  ? Tell me if the wine cooler goes outside 50 to 60 degrees.
  : When Wine Cooler Temperature is below 50° or when Wine Cooler Temperature is above 60°, send “Wine Cooler Temperature is out of range” to Miriam Phone.
  ? I need to know immediately if the sump pump is switched off.
  : When Sump Pump is off, send “Sump Pump is off” to Miriam Phone.
  ? If the sump pump has been off for more than a minute, turn it back on.
  : When Sump Pump is off for 1 minute, turn on Sump Pump.
  ? The towel warmer should be on for an hour from 6:30 am.
  : At 06:30, turn on Towel Warmer for 1 hour.
  ? The towel warmer should turn off an hour after it's turned on.
  : When Towel Warmer is on for 1 hour, turn off Towel Warmer.
  ? 'Nothing with a heating element should stay on forever: space heater off after 2 hours.'
  : Whenever Space Heater is on for 2 hours, turn it off.
  ? When nobody's in the study the space heater shouldn't be running.
  : While Study Occupancy detects nothing, whenever Space Heater is on, turn it off.
  ? The desk lamp is on whenever somebody's in the study, and goes off five minutes after they leave.
  : As soon as Study Occupancy detects somebody, turn on Desk Lamp. When Study Occupancy detects nothing for 5 minutes, turn off Desk Lamp.
  ? The stairway light should come on at 10% if there's motion after midnight and at full brightness otherwise.
  : When Stairway Motion detects motion, if it is between 00:00 and 06:00, set the brightness of Stairway Light to 10%. When Stairway Motion detects motion, if it is between 06:00 and 00:00, set the brightness of Stairway Light to 100%.
  ? When there's motion on the stairs, turn on the stairway light, but leave it alone during the day.
  : When Stairway Motion detects motion, if it is between sunset and sunrise, turn on Stairway Light.
  ? Motion in the foyer shouldn't turn on the pendant when we're away.
  : While Foyer Motion detects motion and Miriam and Theo are away, whenever Foyer Pendant is on, turn it off.
  ? If the roof door is opened while the security system is armed, send an urgent message to both of us and turn on all the lights.
  : When Roof Door is open, if Security System is armed, send “Roof Door is open” urgently to Miriam Phone and Theo Phone and turn on Arc Lamp, Reading Lamp, Desk Lamp, Foyer Pendant, Garage Light and 7 others.
  ? Retract the awning when it starts to rain.
  : When Rain Sensor detects water, close Roof Deck Awning.
  ? The string lights can be on from sunset to 11 pm but not otherwise.
  : While either it is between 23:00 and 00:00 or it is between 00:00 and sunset, whenever Roof Deck String Lights is on, turn it off.
  ? The EV charger must only be on between 11 pm and 5 am, except at weekends.
  : While it is between 05:00 and 23:00 and it is a weekday, whenever EV Charger is on, turn it off.
  ? Never charge the car between 4 and 9 pm on weekdays.
  : While it is between 16:00 and 21:00, starting on a weekday, whenever EV Charger is on, turn it off.
  ? The Roomba goes out on Mondays at 10, unless Theo is working from home.
  : At 10:00, if Theo is away and it is a Monday, start Roomba.
  ? The Roomba must be back on its dock by 5 pm.
  : At 17:00, dock Roomba.
  ? If the Roomba gets stuck, tell Theo.
  : When Roomba is reporting an error, send “Roomba is reporting an error” to Theo Phone.
  ? When the dryer stops, announce it, and if nobody's home send a text instead.
  : When Dryer Running is off, announce “The dryer has finished”. When Dryer Running is off, if Miriam and Theo are away, send “The dryer has finished” to Miriam Phone.
  ? When the dryer's done tell whoever is home.
  : When Dryer Running is off, send “The dryer has finished” to Miriam Phone and Theo Phone.
  ? The dishwasher is done when it uses less than 2 watts for ten minutes; let me know.
  : '? which'
  ? Let me know when the washer starts.
  : When Washer Power is above 10, send “Washer Power is above 10” to Miriam Phone.
  ? Remind us at 9 pm if the refrigerator door is open.
  : At 21:00, if Refrigerator Door is open, send “Refrigerator Door is open” to Miriam Phone and Theo Phone.
  ? At 10:30 pm, tell me if any door is unlocked or the garage is open.
  : At 22:30, if either Front Door Lock or Roof Door Lock is unlocked or Garage Door is open, send “Front Door Lock or Roof Door Lock is unlocked or Garage Door is open” to Miriam Phone.
  ? Every night at 11, lock the front door, shut the garage, and turn the thermostat down to 62.
  : At 23:00, close Garage Door, then set Thermostat to 62°, then wait until Front Door is closed, then lock Front Door Lock.
  ? Weekday mornings, heat to 69 at 6; weekends at 8.
  : At 06:00, if it is a weekday, set Thermostat to 69°. At 08:00, if it is a Saturday or Sunday, set Thermostat to 69°.
  ? The thermostat should be no lower than 60 and no higher than 73.
  : Whenever the set temperature of Thermostat is below 60, set it to 60°. Whenever the set temperature of Thermostat is above 73, set it to 73°.
  ? The heat should be off whenever the balcony door or the study window is open.
  : While Balcony Door or Study Window is open, whenever Thermostat is heat or heat cool, turn it off.
  ? If smoke is detected, unlock the front door, but only if somebody is home.
  : When Smoke Detector detects smoke, if Miriam or Theo is home, unlock Front Door Lock.
  ? A low battery in the front door lock should be reported to Theo.
  : When Front Door Lock Battery is below 20%, send “Front Door Lock Battery is low” to Theo Phone.
  ? Any battery below 20 percent should trigger a notification.
  : When Front Door Lock Battery is below 20%, send “Front Door Lock Battery is below 20%” to Miriam Phone.
  ? Please make sure that the dehumidifier does not run for more than four hours at a time, and never at night.
  : While it is between 22:00 and 06:00, whenever Dehumidifier is on, turn it off. Whenever Dehumidifier is on for 4 hours, turn it off.
  ? The bathroom fan needs to run for twenty minutes whenever the humidity goes above 75%.
  : When Bathroom Humidity is above 75%, turn on Bathroom Exhaust Fan for 20 minutes.
  ? Guest mode should never be left on for more than three days.
  : Whenever Guest Mode is on for 3 days, turn it off.
