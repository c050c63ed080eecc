# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: logic
home: rules
rules:
  ? The sprinklers should never run for more than an hour, or at night.
  : While it is between 22:00 and 06:00, never let the sprinklers be on. Never let the sprinklers be on for more than 1 hour.
  ? The space heater may run for an hour at most, and only when I'm home.
  : While I am away from home, never let the space heater be on. Never let the space heater be on for more than 1 hour.
  ? The washing machine should tell me when it's done.
  : When the washing machine has finished, tell me.
  ? Turn off all the lights when everyone leaves, except the porch light.
  : When everyone has left home, turn off all the lights except the porch light.
  ? Turn off the space heater after 20 minutes or when I leave.
  : Never let the space heater be on for more than 20 minutes. When I leave home, turn off the space heater.
  ? The space heater must be off when I'm away or when the office window is open.
  : While either I am away from home or the office window is open, keep the space heater off.
  ? The TV should be off at night and whenever nobody is home.
  : While either it is between 22:00 and 06:00 or everyone is away from home, keep the TV off.
  ? Tell me if the back door opens and nobody is home, or if the kitchen smoke detector goes off.
  : When the back door opens, if everyone is away from home, tell me. When there is smoke at the kitchen, tell me.
  ? The coffee maker must stay off, except at weekends or when guest mode is on.
  : While the “guest mode” is not on and it is not the weekend, keep the coffee maker off.
  ? The thermostat should never be set above 76 or below 60.
  : Keep the thermostat setpoint above 60 and below 76.
  ? The freezer must stay below 10 degrees, otherwise tell me.
  : When the freezer goes above 10°, tell me.
  ? Tell me when the front door lock has a low battery.
  : When the front door lock is low, tell me.
  ? The TV must be off after 9 pm, except on Fridays.
  : While it is between 21:00 and 06:00 on Monday, Tuesday, Wednesday, Thursday, Saturday or Sunday, keep the TV off.
  ? At least one light should be on after dark.
  : '? which'
  ? Lock the front door at 10 pm until 6 am.
  : '? unable'
  ? Turn off the sprinklers for a day when it rains.
  : '? unable'
  ? Don't open the garage door when I get home.
  : '? unread'
  ? When I get home, turn on the entryway light, but don't unlock the front door.
  : When I arrive home, turn on the entryway light.
  ? When the doorbell rings at night, text me instead of announcing it.
  : When the doorbell rings, if it is between 22:00 and 06:00, tell me.
  ? When I leave and someone else is home, turn off the desk lamp.
  : When I leave home, if anyone else is at home, turn off the desk lamp.
  ? At 8 am, tell me the temperature outside.
  : At 08:00, tell me the state of the temperature outside.
  ? Tell me if any leak sensor gets wet, and which one.
  : When there is a leak, tell me which one.
  ? Tell me if the basement humidity rises 10%.
  : '? unread'
  ? Tell me if the basement humidity rises by more than 10%.
  : When the basement humidity rises by 10%, tell me.
  ? Tell me if the basement humidity drops more than 5%.
  : '? unread'
  ? Tell me if the basement humidity goes up by at least 5%.
  : When the basement humidity rises by 5%, tell me.
  ? Tell me if the basement humidity rises to more than 80%.
  : When the basement humidity goes above 80%, tell me.
  ? Tell me if the basement humidity goes up to at least 80%.
  : When the basement humidity goes to 80% or more, tell me.
  ? The kitchen ceiling light should be on when there is motion in the kitchen and it's dark, and off otherwise.
  : When there is motion in the kitchen, if it is dark, turn on the kitchen ceiling light. While either there is no motion in the kitchen or it is not dark, keep the kitchen ceiling light off, unless somebody changes it.
  ? The space heater and the curling iron should never both be on.
  : '? gives way'
  ? Tell me if the dehumidifier is not online.
  : When the dehumidifier is offline, tell me.
  ? When the kitchen speaker plays music, turn off the TV.
  : When the kitchen speaker starts playing, turn off the TV.
