# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: logic
home: rules
rules:
  ? The sprinklers should never run for more than an hour, or at night.
  : Whenever Backyard Sprinklers is on for 1 hour, turn it off. While it is between 22:00 and 06:00, whenever Backyard Sprinklers is on, turn it off.
  ? The space heater may run for an hour at most, and only when I'm home.
  : Whenever Office Space Heater is on for 1 hour, turn it off. While Dana is away, whenever Office Space Heater is on, turn it off.
  ? The washing machine should tell me when it's done.
  : When Washing Machine Power is below 5 for 3 minutes, send “The washing machine has finished” to Dana Phone.
  ? Turn off all the lights when everyone leaves, except the porch light.
  : When Dana, Marcus and Ellie are away, turn off Backyard String Lights, Basement Light, Bathroom Vanity Light, Coat Closet Light, Dining Room Chandelier and 10 others.
  ? Turn off the space heater after 20 minutes or when I leave.
  : Whenever Office Space Heater is on for 20 minutes, turn it off. When Dana is away, turn off Office Space Heater.
  ? The space heater must be off when I'm away or when the office window is open.
  : While either Dana is away or Office Window is open, whenever Office Space Heater is on, turn it off.
  ? The TV should be off at night and whenever nobody is home.
  : While either it is between 22:00 and 06:00 or Dana, Marcus and Ellie are away, whenever Living Room TV is on, turn it off.
  ? Tell me if the back door opens and nobody is home, or if the kitchen smoke detector goes off.
  : When Back Door is open, if Dana, Marcus and Ellie are away, send “Back Door is open” to Dana Phone. When Kitchen Smoke Detector detects smoke, send “Kitchen Smoke Detector detects smoke” to Dana Phone.
  ? The coffee maker must stay off, except at weekends or when guest mode is on.
  : While it is a weekday and Guest Mode is off, whenever Coffee Maker is on, turn it off.
  ? The thermostat should never be set above 76 or below 60.
  : Whenever the set temperature of Thermostat is below 60, set it to 60°. Whenever the set temperature of Thermostat is above 76, set it to 76°.
  ? The freezer must stay below 10 degrees, otherwise tell me.
  : When Freezer Temperature is at least 10°, send “Freezer Temperature is at least 10°” to Dana Phone.
  ? Tell me when the front door lock has a low battery.
  : When Front Door Lock Battery is below 20%, send “Front Door Lock Battery is low” to Dana Phone.
  ? The TV must be off after 9 pm, except on Fridays.
  : While it is between 21:00 and 06:00, starting on a Monday, Tuesday, Wednesday, Thursday, Saturday or Sunday, whenever Living Room TV is on, turn it off.
  ? At least one light should be on after dark.
  : '? which'
  ? Lock the front door at 10 pm until 6 am.
  : '? unread'
  ? Turn off the sprinklers for a day when it rains.
  : '? unread'
  ? Don't open the garage door when I get home.
  : '? warn'
  ? When I get home, turn on the entryway light, but don't unlock the front door.
  : When Dana is home, turn on Entryway Light.
  ? When the doorbell rings at night, text me instead of announcing it.
  : When Doorbell is on, if it is between 22:00 and 06:00, send “Doorbell has rung” to Dana Phone.
  ? When I leave and someone else is home, turn off the desk lamp.
  : When Dana is away, if Marcus or Ellie is home, turn off Office Desk Lamp.
  ? At 8 am, tell me the temperature outside.
  : '? unread'
  ? Tell me if any leak sensor gets wet, and which one.
  : When Kitchen Sink Leak Sensor or Water Heater Leak Sensor detects water, send “[its name] detects water” to Dana Phone.
  ? Tell me if the basement humidity rises 10%.
  : '? unread'
  ? Tell me if the basement humidity rises by more than 10%.
  : '? unread'
  ? Tell me if the basement humidity drops more than 5%.
  : '? unread'
  ? Tell me if the basement humidity goes up by at least 5%.
  : '? unread'
  ? Tell me if the basement humidity rises to more than 80%.
  : When Basement Humidity is above 80%, send “Basement Humidity is above 80%” to Dana Phone.
  ? Tell me if the basement humidity goes up to at least 80%.
  : When Basement Humidity is at least 80%, send “Basement Humidity is at least 80%” to Dana Phone.
  ? The kitchen ceiling light should be on when there is motion in the kitchen and it's dark, and off otherwise.
  : When Kitchen Motion detects motion, if it is between sunset and sunrise, turn on Kitchen Ceiling Light. As soon as either Kitchen Motion detects nothing or it is between sunrise and sunset, turn off Kitchen Ceiling Light.
  ? The space heater and the curling iron should never both be on.
  : '? gives way'
  ? Tell me if the dehumidifier is not online.
  : When Basement Dehumidifier is offline for 1 minute, send “Basement Dehumidifier has gone offline” to Dana Phone.
  ? When the kitchen speaker plays music, turn off the TV.
  : When Kitchen Speaker is playing, turn off Living Room TV.
