# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: many writers
home: rules_condo
rules:
  ? Space heater only while office is occupied.
  : While there is no presence in the office, never let the Space heater be on.
  ? Portable AC and space heater must not both be on. AC wins.
  : While the Portable AC is on, never let the space heater be on.
  ? Smoke detector offline 10+ min, push to all phones.
  : When the Smoke detector has been offline for 10 minutes, tell everyone.
  ? Never leave the door unlocked with the house empty.
  : While everyone is away from home, never let the door be unlocked.
  ? If the liquor cabinet gets opened while Colin and I are both out, text both of us. We trust her, but we were teenagers once too!
  : When the liquor cabinet opens, if Colin is away from home and I am away from home, tell me and Colin.
  ? Somebody is going to break their neck on those stairs, so if there's movement there between 10pm and 6am, bring the stair lights up to 20% and turn them off three minutes after it stops.
  : When there is motion in that room, if it is between 22:00 and 06:00, set the stair lights to 20%. When there has been no motion in that room for 3 minutes, if it is between 22:00 and 07:00, turn off the stair lights.
  ? On Saturdays and Sundays we sleep in, so don't let the bedroom blinds open before 9.
  : While it is between 00:00 and 09:00 on the weekend, never let the bedroom blinds be open.
  ? If the balcony door has been open for more than ten minutes, say so on the kitchen speaker, since I worry about the cat getting up on the railing.
  : When the balcony door has been open for 10 minutes, announce it on the kitchen speaker.
  ? Wildfire smoke is awful for Tess's asthma, so keep the air purifier running any time the outdoor AQI is above 80.
  : While the outdoor AQI is above 80, keep the air purifier on.
  ? The Roomba terrifies the cat and wakes everyone up, so it must never run between 8pm and 8am.
  : While it is between 20:00 and 08:00, never let the Roomba be on.
  ? Once the last of us has left, drop the heat to 60, as the cat has a fur coat and doesn't need it.
  : When everyone has left home, set the heat to 60.
  ? When the dryer stops, announce it in the kitchen so someone folds things before they wrinkle.
  : When the dryer stops, announce it in the kitchen.
  ? We both fall asleep reading, so turn off the two bedside lamps at midnight if they're still on.
  : At 00:00, if the bedside lamps are on, turn off the bedside lamps.
  ? Please, when the washing machine has finished, send a message to the telephone of Nadia.
  : When the washing machine has finished, tell me “the telephone of Nadia”.
  ? In case there is water under the kitchen sink, close the main valve. After this, inform Colin and Nadia.
  : When there is a leak at the kitchen sink, close the main valve, then tell Colin and Nadia.
  ? It is not permitted that the fireplace and the air conditioner work at the same time.
  : '? gives way'
  ? The volume of the television should be maximum 40 percent, always.
  : Keep the television volume below 40%.
  ? If the battery of the cat feeder is lower than 15 percent, please advise Colin with a message.
  : When the cat feeder battery is below 15%, tell Colin.
  ? Please do not let the thermostat be set lower than 58 degrees, also when we are away.
  : Keep the thermostat setpoint above 58°.
  ? When the smoke alarm detects smoke, it is very important to notify all persons and to switch off the gas fireplace.
  : When there is smoke, tell everyone, then turn off the gas fireplace.
  ? If the door lock loses the connection for more than 15 minutes, I want that Colin receives a warning.
  : When the door lock has been offline for 15 minutes, tell Colin.
  ? When I open the door of the coat closet, its light must turn on, and after 3 minutes turn off by itself.
  : When the coat closet door opens, turn on the coat closet light, then wait 3 minutes, then turn off the coat closet light.
  ? The gas fireplace shall not be operated for more than three consecutive hours.
  : Never let the gas fireplace be on for more than 3 hours.
  ? Upon detection of water at the washing machine, the main shutoff valve shall be closed and all occupants notified.
  : When there is a leak at the washing machine, close the “main shutoff valve”, then tell everyone.
  ? To protect the plumbing, the thermostat must be kept in heat mode whenever the outdoor temperature is below 35 degrees.
  : While the outdoor temperature is below 35°, keep the thermostat at “heat”.
  ? Use of the space heater is prohibited between the hours of 11:00 p.m. and 6:00 a.m.
  : While it is between 23:00 and 06:00, never let the space heater be on.
  ? Should the smoke detector battery fall below 30 percent, notice shall be sent to both Colin and Nadia.
  : When the smoke detector battery goes below 30%, tell Colin and Nadia.
  ? Residents shall be notified by phone if the front door is left ajar for longer than five minutes.
  : When the front door has been open for 5 minutes, tell everyone.
  ? The towel warmer is limited to two hours of continuous use.
  : Never let the towel warmer be on for more than 2 hours.
  ? When the litter waste drawer reaches 90 percent of capacity, Nadia and Colin shall each receive a reminder to empty it.
  : When the litter waste drawer goes to 90% or more, tell Nadia and Colin “empty it”.
  ? The water shutoff must not be open while the kitchen sink sensor reports a leak.
  : While there is a leak at the kitchen sink, never let the “water shutoff” be open.
  ? On detection of smoke, the space heater, the fireplace and the air purifier shall be shut off.
  : When there is smoke, turn off the space heater, then turn off the fireplace, then turn off the air purifier.
  ? Each Monday at 7:00 p.m., a reminder to set out the recycling shall be sent to Colin.
  : At 19:00, if it is Monday, tell Colin “set out the recycling”.
  ? To prevent fading of the flooring, the living room shades are to be lowered to 40 percent at 1:00 p.m. on sunny days.
  : At 13:00, if it is sunny, set the living room shades to 40%.
  ? Stairway lighting shall activate upon motion at any hour. It shall be turned off after five minutes without motion.
  : When there is motion, turn on the Stairway lighting. When there has been no motion for 5 minutes, turn off the Stairway lighting.
  ? Where the dryer has been running for more than two hours, Colin is to be alerted, as the vent may be obstructed.
  : When the dryer has been running for 2 hours, tell Colin.
  ? feed the cat at 4pm so he stops screaming at my door
  : At 16:00, run the cat feeder.
  ? balcony lights on at sunset bc they look cute
  : At sunset, turn on the balcony lights.
  ? if the fridge is open for like a whole minute just have the kitchen speaker yell about it
  : When the fridge has been open for 1 minute, announce it on the kitchen speaker.
  ? stair lights on when i walk by after dark, then off after a minute of nobody moving
  : When there is motion, if it is between sunset and sunrise, turn on the stair lights. When there has been no motion for 1 minute, if it is between sunset and 1 hour after sunrise, turn off the stair lights.
  ? The water should always shut off if a leak is detected.
  : When there is a leak, turn off the water.
  ? My smart home should always tell Nadia and Colin if the liquor cabinet is opened between 11 pm and 6 am.
  : When the liquor cabinet opens, if it is between 23:00 and 06:00, tell Nadia and Colin.
  ? I would want a text to go to Colin whenever any battery drops below 20%.
  : When any battery goes below 20%, tell Colin.
  ? The cat should always be fed at 7 am and 5:30 pm.
  : At 07:00, or at 17:30, run the cat feeder.
  ? When the dryer stops, tell Dad.
  : '? who'
  ? If either leak sensor gets wet, alert my phone and Colin's.
  : When there is a leak, tell me and Colin.
