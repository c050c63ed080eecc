# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: many writers
home: rules_condo
rules:
  ? Space heater only while office is occupied.
  : While Office Occupancy detects nothing, whenever Space Heater is on, turn it off.
  ? Portable AC and space heater must not both be on. AC wins.
  : While Portable AC is on, whenever Space Heater is on, turn it off.
  ? Smoke detector offline 10+ min, push to all phones.
  : When Smoke Detector is offline for 10 minutes, send “Smoke Detector has gone offline” to Nadia Phone, Colin Phone and Tess Phone.
  ? Never leave the door unlocked with the house empty.
  : While Nadia, Colin and Tess are away, whenever Front Door Lock is unlocked for 2 minutes, lock it once Front Door is closed.
  ? If the liquor cabinet gets opened while Colin and I are both out, text both of us. We trust her, but we were teenagers once too!
  : When Liquor Cabinet Door is open, if Colin and Nadia are away, send “Liquor Cabinet Door is open” to Nadia Phone and Colin Phone.
  ? Somebody is going to break their neck on those stairs, so if there's movement there between 10pm and 6am, bring the stair lights up to 20% and turn them off three minutes after it stops.
  : When Stairs Motion detects motion, if it is between 22:00 and 06:00, set the brightness of Stair Lights to 20%. When Stairs Motion detects nothing for 3 minutes, if it is between 22:00 and 07:00, turn off Stair Lights.
  ? On Saturdays and Sundays we sleep in, so don't let the bedroom blinds open before 9.
  : While it is between 00:00 and 09:00, starting on a Saturday or Sunday, whenever Bedroom Blinds is open, close it.
  ? If the balcony door has been open for more than ten minutes, say so on the kitchen speaker, since I worry about the cat getting up on the railing.
  : When Balcony Door is open for 10 minutes, announce “Balcony Door has been open for 10 minutes” in Kitchen.
  ? Wildfire smoke is awful for Tess's asthma, so keep the air purifier running any time the outdoor AQI is above 80.
  : When Outdoor Air Quality Index is above 80 or when Home Assistant starts or when Air Purifier is off, if Outdoor Air Quality Index is above 80, turn on Air Purifier. When Outdoor Air Quality Index is below 72, turn off Air Purifier.
  ? The Roomba terrifies the cat and wakes everyone up, so it must never run between 8pm and 8am.
  : While it is between 20:00 and 08:00, whenever Roomba is cleaning, dock it.
  ? Once the last of us has left, drop the heat to 60, as the cat has a fur coat and doesn't need it.
  : When Nadia, Colin and Tess are away, set Thermostat to 60°.
  ? When the dryer stops, announce it in the kitchen so someone folds things before they wrinkle.
  : When Dryer Running is off, announce “The dryer has finished” in Kitchen.
  ? We both fall asleep reading, so turn off the two bedside lamps at midnight if they're still on.
  : At 00:00, if Colin's Bedside Lamp or Nadia's Bedside Lamp is on, turn off Colin's Bedside Lamp and Nadia's Bedside Lamp.
  ? Please, when the washing machine has finished, send a message to the telephone of Nadia.
  : When Washer Status is finished, send “Washer Status is finished” to Nadia Phone.
  ? In case there is water under the kitchen sink, close the main valve. After this, inform Colin and Nadia.
  : When Kitchen Sink Leak Sensor detects water, close Water Shutoff and send “Kitchen Sink Leak Sensor detects water” to Colin Phone and Nadia Phone.
  ? It is not permitted that the fireplace and the air conditioner work at the same time.
  : '? gives way'
  ? The volume of the television should be maximum 40 percent, always.
  : Whenever the volume of Living Room TV is above 40%, set its volume to 40%.
  ? If the battery of the cat feeder is lower than 15 percent, please advise Colin with a message.
  : When Cat Feeder Battery is below 15%, send “Cat Feeder Battery is below 15%” to Colin Phone.
  ? Please do not let the thermostat be set lower than 58 degrees, also when we are away.
  : Whenever the set temperature of Thermostat is below 58, set it to 58°.
  ? When the smoke alarm detects smoke, it is very important to notify all persons and to switch off the gas fireplace.
  : When Smoke Detector detects smoke, send “Smoke Detector detects smoke” to Nadia Phone, Colin Phone and Tess Phone and turn off Gas Fireplace.
  ? If the door lock loses the connection for more than 15 minutes, I want that Colin receives a warning.
  : When Front Door Lock is offline for 15 minutes, send “Front Door Lock has gone offline” to Colin Phone.
  ? When I open the door of the coat closet, its light must turn on, and after 3 minutes turn off by itself.
  : When Coat Closet Door is open, turn on Coat Closet Light, then wait 3 minutes, then turn off Coat Closet Light.
  ? The gas fireplace shall not be operated for more than three consecutive hours.
  : Whenever Gas Fireplace is on for 3 hours, turn it off.
  ? Upon detection of water at the washing machine, the main shutoff valve shall be closed and all occupants notified.
  : When Washer Leak Sensor detects water, close Water Shutoff and send “Washer Leak Sensor detects water” to Nadia Phone, Colin Phone and Tess Phone.
  ? To protect the plumbing, the thermostat must be kept in heat mode whenever the outdoor temperature is below 35 degrees.
  : As soon as Outdoor Temperature is below 35°, set Thermostat to heat.
  ? Use of the space heater is prohibited between the hours of 11:00 p.m. and 6:00 a.m.
  : While it is between 23:00 and 06:00, whenever Space Heater is on, turn it off.
  ? Should the smoke detector battery fall below 30 percent, notice shall be sent to both Colin and Nadia.
  : When Smoke Detector Battery is below 30%, send “Smoke Detector Battery is below 30%” to Colin Phone and Nadia Phone.
  ? Residents shall be notified by phone if the front door is left ajar for longer than five minutes.
  : When Front Door is open for 5 minutes, send “Front Door has been open for 5 minutes” to Nadia Phone, Colin Phone and Tess Phone.
  ? The towel warmer is limited to two hours of continuous use.
  : Whenever Towel Warmer is on for 2 hours, turn it off.
  ? When the litter waste drawer reaches 90 percent of capacity, Nadia and Colin shall each receive a reminder to empty it.
  : When Litter Robot Waste Drawer is at least 90, send “Empty it” to Nadia Phone and Colin Phone.
  ? The water shutoff must not be open while the kitchen sink sensor reports a leak.
  : While Kitchen Sink Leak Sensor detects water, whenever Water Shutoff is open, close it.
  ? On detection of smoke, the space heater, the fireplace and the air purifier shall be shut off.
  : When Smoke Detector detects smoke, turn off Space Heater, Gas Fireplace and Air Purifier.
  ? Each Monday at 7:00 p.m., a reminder to set out the recycling shall be sent to Colin.
  : At 19:00, if it is a Monday, send “Set out the recycling” to Colin Phone.
  ? To prevent fading of the flooring, the living room shades are to be lowered to 40 percent at 1:00 p.m. on sunny days.
  : At 13:00, if Seattle Weather is sunny, set the position of Living Room Shades to 40%.
  ? Stairway lighting shall activate upon motion at any hour. It shall be turned off after five minutes without motion.
  : When Stairs Motion detects motion, turn on Stair Lights. When Stairs Motion detects nothing for 5 minutes, turn off Stair Lights.
  ? Where the dryer has been running for more than two hours, Colin is to be alerted, as the vent may be obstructed.
  : When Dryer Running is on for 2 hours, send “Dryer Running has been on for 2 hours” to Colin Phone.
  ? feed the cat at 4pm so he stops screaming at my door
  : At 16:00, run Cat Feeder Dispense.
  ? balcony lights on at sunset bc they look cute
  : At sunset, turn on Balcony String Lights.
  ? if the fridge is open for like a whole minute just have the kitchen speaker yell about it
  : When Fridge Door is open for 1 minute, announce “Fridge Door has been open for 1 minute” in Kitchen.
  ? stair lights on when i walk by after dark, then off after a minute of nobody moving
  : When Stairs Motion detects motion, if it is between sunset and sunrise, turn on Stair Lights. When Stairs Motion detects nothing for 1 minute, if it is between sunset and 1 hour after sunrise, turn off Stair Lights.
  ? The water should always shut off if a leak is detected.
  : When Kitchen Sink Leak Sensor or Washer Leak Sensor detects water, close Water Shutoff.
  ? My smart home should always tell Nadia and Colin if the liquor cabinet is opened between 11 pm and 6 am.
  : When Liquor Cabinet Door is open, if it is between 23:00 and 06:00, send “Liquor Cabinet Door is open” to Nadia Phone and Colin Phone.
  ? I would want a text to go to Colin whenever any battery drops below 20%.
  : When Cat Feeder Battery, Front Door Lock Battery or Smoke Detector Battery is below 20%, send “[its name] is below 20%” to Colin Phone.
  ? The cat should always be fed at 7 am and 5:30 pm.
  : At 07:00 or at 17:30, run Cat Feeder Dispense.
  ? When the dryer stops, tell Dad.
  : '? who'
  ? If either leak sensor gets wet, alert my phone and Colin's.
  : When Kitchen Sink Leak Sensor or Washer Leak Sensor detects water, send “[its name] detects water” to Nadia Phone and Colin Phone.
