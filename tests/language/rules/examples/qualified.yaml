# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: qualified
home: rules_rowhouse
rules:
  ? The espresso machine should be warm by the time I'm up, so turn it on at 6:15 on weekdays and off again after two hours.
  : At 06:15, if it is a weekday, turn on the espresso machine, then wait 2 hours, then turn off the espresso machine.
  ? If the balcony door is open and the thermostat is on for five minutes, turn the thermostat off.
  : When the balcony door is open and the thermostat has been on for 5 minutes, turn off the thermostat.
  ? I don't want the fireplace on unless somebody is home.
  : While everyone is away from home, never let the fireplace be on.
  ? The fireplace goes off when the last person leaves, and it mustn't come back on until someone's home.
  : When everyone has left home, turn off the fireplace. While everyone is away from home, never let the fireplace be on.
  ? No fireplace between midnight and 6, even if guest mode is on.
  : While it is between 00:00 and 06:00, never let the fireplace be on.
  ? Turn the stoop light on at dusk. It can go off at 11, or at 1 am on weekends.
  : At sunset, turn on the stoop light. At 23:00, if it is a weekday, turn off the stoop light. At 01:00, if it is the weekend, turn off the stoop light.
  ? The stoop light goes on at sunset and stays on until the morning.
  : At sunset, turn on the stoop light, until 06:00.
  ? Stoop light on when it gets dark and off when it gets light.
  : When it gets dark, turn on the Stoop light. When it gets light, turn off the Stoop light.
  ? When the garage door opens, the garage light should come on, and go off again five minutes after the door closes.
  : When the garage door opens, turn on the garage light. When the door closes, wait 5 minutes, then turn off the garage light.
  ? Close the garage door ten minutes after it was opened, unless there's motion in the garage.
  : 10 minutes after the garage door opens, if there is no motion in the garage, close the garage door.
  ? The front door should be locked overnight.
  : While it is between 22:00 and 06:00, keep the front door locked.
  ? Lock up at night.
  : At 22:00, lock the doors.
  ? When I come home and Theo's out, turn on the foyer pendant.
  : When I arrive home, if Theo is away from home, turn on the foyer pendant.
  ? Whenever one of us comes home, the alarm should disarm.
  : When someone arrives home, disarm the alarm.
  ? If it's after 11 pm and the TV is still on, turn it off.
  : When the TV is on, if it is between 23:00 and 06:00, turn off the TV.
  ? The TV should switch off at midnight on weeknights if nobody has done it already.
  : At 00:00, if it is a weekday, turn off the TV.
  ? The arc lamp should be dimmed to 25% while the TV is playing and go back to full when it stops.
  : While the TV is playing, keep the arc lamp at 25% brightness, unless somebody changes it. When the TV stops, set the arc lamp to 100%.
  ? Pause the kitchen speaker whenever the TV is playing.
  : When the TV is playing, pause the kitchen speaker.
  ? The kitchen speaker and the TV should both be off by 1 am.
  : At 01:00, turn off the kitchen speaker and the TV.
  ? The study shouldn't get above 1000 ppm CO2. Turn on the air purifier when it does.
  : When the “study CO2” goes above 1000 ppm, turn on the air purifier.
  ? Run the air purifier whenever CO2 in the study is over 1000, and stop it at 700.
  : When the “CO2” in the study is above 1000, run the air purifier. When the “CO2” in the study goes to 700 or less, stop the air purifier.
  ? The wine cooler should stay between 50 and 60 degrees; warn Theo if it doesn't.
  : When the wine cooler stops being between 50° and 60°, tell Theo.
  ? Tell me if the wine cooler goes outside 50 to 60 degrees.
  : When the wine cooler stops being between 50° and 60°, tell me.
  ? I need to know immediately if the sump pump is switched off.
  : When the sump pump turns off, tell me.
  ? If the sump pump has been off for more than a minute, turn it back on.
  : When the sump pump has been off for 1 minute, turn on the sump pump.
  ? The towel warmer should be on for an hour from 6:30 am.
  : At 06:30, turn on the towel warmer for 1 hour.
  ? The towel warmer should turn off an hour after it's turned on.
  : When the towel warmer turns on, wait 1 hour, then turn off the towel warmer.
  ? 'Nothing with a heating element should stay on forever: space heater off after 2 hours.'
  : Never let the space heater be on for more than 2 hours.
  ? When nobody's in the study the space heater shouldn't be running.
  : While there is no presence in the study, never let the space heater be on.
  ? The desk lamp is on whenever somebody's in the study, and goes off five minutes after they leave.
  : While there is presence in the study, keep the desk lamp on, unless somebody changes it. When there has been no presence in the study for 5 minutes, turn off the desk lamp.
  ? The stairway light should come on at 10% if there's motion after midnight and at full brightness otherwise.
  : When there is motion, if it is between 00:00 and 06:00, turn on the stairway light at 10%. When there is motion, if it is not between 00:00 and 06:00, set the brightness of the stairway light to 100%.
  ? When there's motion on the stairs, turn on the stairway light, but leave it alone during the day.
  : When there is motion at the stairs, if it is not between sunrise and sunset, turn on the stairway light.
  ? Motion in the foyer shouldn't turn on the pendant when we're away.
  : '? unread'
  ? If the roof door is opened while the security system is armed, send an urgent message to both of us and turn on all the lights.
  : When the roof door opens, if the security system is armed, urgently tell everyone, then turn on all the lights.
  ? Retract the awning when it starts to rain.
  : When it starts raining, close the awning.
  ? The string lights can be on from sunset to 11 pm but not otherwise.
  : While it is not between sunset and 23:00, never let the string lights be on.
  ? The EV charger must only be on between 11 pm and 5 am, except at weekends.
  : While it is not between 23:00 and 05:00 and it is not the weekend, never let the EV charger be on.
  ? Never charge the car between 4 and 9 pm on weekdays.
  : While it is between 16:00 and 21:00 on a weekday, never let the car be on.
  ? The Roomba goes out on Mondays at 10, unless Theo is working from home.
  : At 10:00 am, if Theo is away from home and it is Monday, start the Roomba cleaning.
  ? The Roomba must be back on its dock by 5 pm.
  : At 17:00, dock the Roomba.
  ? If the Roomba gets stuck, tell Theo.
  : When the Roomba becomes stuck, tell Theo.
  ? When the dryer stops, announce it, and if nobody's home send a text instead.
  : When the dryer stops, if someone is at home, announce it. When the dryer stops, if everyone is away from home, tell me.
  ? When the dryer's done tell whoever is home.
  : When the dryer has finished, tell whoever is home.
  ? The dishwasher is done when it uses less than 2 watts for ten minutes; let me know.
  : '? missing'
  ? Let me know when the washer starts.
  : When the washer starts, tell me.
  ? Remind us at 9 pm if the refrigerator door is open.
  : At 21:00, if the refrigerator door is open, tell everyone.
  ? At 10:30 pm, tell me if any door is unlocked or the garage is open.
  : At 22:30, if either any door is unlocked or the garage is open, tell me.
  ? Every night at 11, lock the front door, shut the garage, and turn the thermostat down to 62.
  : At 23:00, lock the front door, then close the garage, then set the thermostat to 62.
  ? Weekday mornings, heat to 69 at 6; weekends at 8.
  : At 06:00, if it is a weekday, set the heat to 69. At 08:00, if it is the weekend, set the heat to 69.
  ? The thermostat should be no lower than 60 and no higher than 73.
  : Keep the thermostat above 60 and below 73.
  ? The heat should be off whenever the balcony door or the study window is open.
  : While either the balcony door is open or the study window is open, keep the heat off.
  ? If smoke is detected, unlock the front door, but only if somebody is home.
  : When there is smoke, if someone is at home, unlock the front door.
  ? A low battery in the front door lock should be reported to Theo.
  : When any front door lock battery is low, tell Theo.
  ? Any battery below 20 percent should trigger a notification.
  : When any battery is below 20%, tell me.
  ? Please make sure that the dehumidifier does not run for more than four hours at a time, and never at night.
  : While it is between 22:00 and 06:00, never let the dehumidifier be on. Never let the dehumidifier be on for more than 4 hours.
  ? The bathroom fan needs to run for twenty minutes whenever the humidity goes above 75%.
  : When the humidity goes above 75%, run the bathroom fan for 20 minutes.
  ? Guest mode should never be left on for more than three days.
  : Never let the “Guest mode” be on for more than 3 days.
