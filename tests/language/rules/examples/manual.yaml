# Model-labelled. Each rule, and its reading in a home; "?" is a question, with its kind.
style: the examples in the manual
home: ../language/rules/manual
rules:
  ? Open the blinds at 7 am on weekdays and at 9 am at weekends.
  : At 07:00, if it is a weekday, open the blinds. At 09:00, if it is the weekend, open the blinds.
  ? Porch light on half an hour before sunset, off at 11 pm.
  : At 30 minutes before sunset, turn on the Porch light. At 23:00, turn off the Porch light.
  ? Run the sprinklers for twenty minutes at 5 am on Mondays, from May to September.
  : At 05:00, if it is Monday and it is from 1 May to 30 September, run the sprinklers for 20 minutes.
  ? Keep the house at 16 from 10:30 pm until 6 am, and 20 the rest of the time.
  : While it is between 22:30 and 06:00, keep the “house” at 16. While it is not between 22:30 and 06:00, keep the “house” at 20, unless somebody changes it.
  ? When the doorbell rings, pause the TV and let Sam know.
  : When the doorbell rings, pause the TV, then tell Sam.
  ? The hall light comes on with motion after dark, and goes off after 5 minutes without any.
  : When there is motion, if it is between sunset and sunrise, turn on the hall light. When there has been no motion for 5 minutes, if it is between sunset and 1 hour after sunrise, turn off the hall light.
  ? When the last person leaves, lock the doors. Tell me if Sam isn't home by 9 pm.
  : When everyone has left home, lock the doors. At 21:00, if Sam is away from home, tell me.
  ? Bathroom fan on above 70% humidity, off below 55%.
  : When the Bathroom humidity is above 70%, turn on the Bathroom fan. When the Bathroom humidity is below 55%, turn off the Bathroom fan.
  ? Use the dehumidifier to keep the basement below 60%.
  : Use the dehumidifier to keep the basement below 60%.
  ? The heater must never be on while the window is open.
  : While the window is open, never let the heater be on.
  ? The heater and the iron must not both be on. The iron wins.
  : While the iron is on, never let the heater be on.
  ? The vacuum may only run when nobody is home.
  : While someone is at home, never let the vacuum be on.
  ? The iron should never stay on for more than 20 minutes.
  : Never let the iron be on for more than 20 minutes.
  ? The thermostat should never be set higher than 22.
  : Keep the thermostat setpoint below 22.
  ? The freezer must never get above -12. Tell me if it does.
  : When the freezer goes above -12, tell me.
  ? If the gate is left open for 5 minutes, remind me every 10 minutes until it's closed.
  : When the gate has been open for 5 minutes, tell me, again every 10 minutes, until the gate is closed.
  ? Tell me when the washer has finished, or when any battery is low.
  : When the washer has finished, or when any battery is low, tell me.
  ? When the salt is below 20%, add softener salt to the shopping list.
  : When the salt is below 20%, add “Softener salt” to the shopping list.
  ? Notify me if a device goes offline after its battery was low.
  : When any device is offline, if any device battery is low, tell me.
  ? Notify me if anything unusual happens in the garage.
  : When something unusual happens in the garage, tell me.
  ? If the gate or the back door opens while nobody is home, tell me which one it was.
  : When the gate opens, or when the back door opens, if everyone is away from home, tell me which one.
  ? If the heater is still on when we have all left, ask me whether to turn it off.
  : When everyone has left home, if the heater is on, ask me, with a button “Turn off” to turn off the heater, with a button “Leave it” to do nothing.
  ? When the house mode changes to Home, set the thermostat to whatever Comfort Temperature says.
  : When the “house mode” changes to “Home”, set the thermostat to the value of the Comfort Temperature.
  ? Add one to Wash Count every time the washer finishes.
  : When the washer has finished, raise the Wash Count by 1.
  ? A double press on the bedside button turns everything off.
  : When the bedside button is pressed twice, turn off everything.
  ? At 7 pm, if there is something on the Family calendar tomorrow, tell me which one.
  : At 19:00, if there is an event in the Family calendar tomorrow, tell me which one.
  ? Let me know when Sam leaves work.
  : When Sam leaves work, tell me.
  ? Run the sprinklers for 15 minutes at 5 am, unless rain is forecast.
  : At 05:00, if rain is not forecast for today, run the sprinklers for 15 minutes.
  ? At 10:45 pm, fade the bedside lamp out over 15 minutes.
  : At 22:45, turn off the bedside lamp gradually over 15 minutes.
  ? When it gets cooler outside than in the office, tell me to open the window.
  : When the temperature in the office goes above the outside temperature, tell me “open the window”.
  ? If the bathroom humidity rises by 10% within five minutes, run the fan for half an hour.
  : When the bathroom humidity rises by 10% within 5 minutes, run the fan for 30 minutes.
  ? Turn off the lights in any room that has been empty for ten minutes.
  : In each room, when there has been no presence in that room for 10 minutes, turn off the lights in that room.
  ? When the back door is unlocked by hand, turn on the kitchen light.
  : When the back door becomes unlocked by hand, turn on the kitchen light.
