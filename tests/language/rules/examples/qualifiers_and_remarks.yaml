# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: qualifiers and remarks
home: rules_real
rules:
  Turn on the hallway light at sunset, every day but Sunday.: At sunset, if it is Monday, Tuesday, Wednesday, Thursday, Friday or Saturday, turn on the hallway light.
  Kitchen light on at 11 pm, off at 7 the next morning.: At 23:00, turn on the Kitchen light. At 07:00, turn off the Kitchen light.
  When the side door has been both shut and unlocked for ten minutes, lock it.: When the side door has been closed for 10 minutes and the side door has been unlocked for 10 minutes, lock the side door.
  When Theo gets home, turn on the hallway light, but only if he has been out for at least 15 minutes.: When Theo arrives home, if Theo has been away from home for 15 minutes, turn on the hallway light.
  Check tomorrow's forecast at 6 each evening, and if the low is under 32, tell me to bring the plants in.: At 18:00, if the “tomorrow's low” is below 32, tell me “bring the plants in”.
  At 8 pm look at tomorrow's forecast. If it calls for snow, tell Theo.: At 20:00, if snow is forecast for tomorrow, tell Theo.
  At 7 pm the night before the Trash Pickup calendar shows Recycling, remind me to put the blue cart out.: At 19:00, if there is an event called “Recycling” in the Trash Pickup calendar tomorrow, tell me “put the blue cart out”.
  Start the coffee maker at 6:30 am on workdays, unless the Family calendar says No Recycling that day.: At 06:30, if there is not an event called “No Recycling” in the Family calendar today and it is a workday, start the coffee maker.
  Start the coffee maker at 6:30 am on workdays, holidays not included.: At 06:30, if it is a workday, start the coffee maker.
  Warn me when the dryer power and the whole house power together are over 8 kW.: When the sum of the dryer power and the “whole house power” is above 8 kW, tell me.
  ? Tell me when the office is more than 5 degrees warmer than the nursery, and turn off the space heater when the gap is under 2.
  : When the office temperature is more than 5° above the nursery temperature, tell me. When the office temperature is not at least 2° above the nursery temperature, turn off the space heater.
  At 6:10 am, bring the bedside lamp up so it hits full at 6:30.: At 06:10, set the bedside lamp to 100% gradually over 20 minutes.
  In the office and the garage, turn off that room's lights once it has been empty for 15 minutes.: When there has been no presence in the office for 15 minutes, turn off the lights in the office. When there has been no presence in the garage for 15 minutes, turn off the lights in the garage.
  Run the lawn sprinklers from 5 to 5:20 am, unless rain is forecast.: At 05:00, if rain is not forecast for today, run the lawn sprinklers, until 05:20.
  Turn on the space heater when the office drops below 60, and don't shut it off until it's above 66.: When the office goes below 60, turn on the space heater, until the office is above 66.
  ? When an automation turns on the hallway light, turn it off after five minutes. If one of us did, at the switch or in the app, leave it on.
  : When the hallway light turns on by an automation, wait 5 minutes, then turn off the hallway light.
  If the space heater is on at 10 pm, send me Keep on and Turn off buttons.: At 22:00, if the space heater is on, ask me, with a button “Keep on” to do nothing, with a button “Turn off” to turn off the space heater.
  When the side door opens, turn on the hallway light, plus the garage light if it's dark.: When the side door opens, turn on the hallway light. When the side door opens, if it is dark, turn on the garage light.
  When the side door opens, turn on the hallway light. Turn on the garage light too, but only if nobody is home.: When the side door opens, turn on the hallway light. When the side door opens, if everyone is away from home, turn on the garage light.
  When the side door opens, tell me and Theo on our phones.: When the side door opens, tell me and Theo.
  When everyone has left, turn off the space heater. We shall turn it back on ourselves.: When everyone has left home, turn off the space heater.
  When the side door opens, announce it, or, if we are both out, send it to my phone instead.: When the side door opens, if someone is at home, announce it. When the side door opens, if everyone is away from home, tell me.
  The network rack must always be on. If it gets switched off, flip it.: '? unread'
  At midnight turn off all the lights. Well, not the one by the crib, obviously.: '? unread'
  Tell me when the dryer is done, although not between nine at night and seven in the morning.: When the dryer has finished, if it is not between 21:00 and 07:00, tell me.
  There's about $400 of food in that fridge. Tell me if the fridge is above 42 degrees for half an hour.: When the fridge has been above 42° for 30 minutes, tell me.
  At 10:00 am, send to Theo a text saying hello.: At 10:00 am, tell Theo “hello”.
  At 11 pm, switch to Night mode.: At 23:00, set the “House Mode” to “Night”.
