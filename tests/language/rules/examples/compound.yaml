# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: several rules in one sentence
home: rules
rules:
  ? Heater off above 70, on below 65, but only while Marcus is home.
  : When the temperature is above 70, turn off the Heater. When the temperature is below 65, if Marcus is at home, turn on the Heater.
  ? Stop the dehumidifier at 45%.
  : When the humidity goes to 45% or less, stop the dehumidifier.
  ? When the basement humidity reaches 45%, turn the dehumidifier off.
  : When the basement humidity goes to 45% or less, turn off the dehumidifier.
  ? When the office hits 60, turn on the heater.
  : When the office goes to 60 or less, turn on the heater.
  ? Coffee maker on at 7 am until Friday.
  : '? unread'
  ? Coffee maker on at 7 am for the next two weeks.
  : '? unread'
  ? Lock the doors if we've all been out for more than 10 minutes, or at 11 pm if anyone's home.
  : When everyone has been away from home for 10 minutes, lock the doors. At 23:00, if someone is at home, lock the doors.
  ? If we're not all home at 11 pm, turn the porch light on, otherwise turn it off.
  : At 23:00, if someone is away from home, turn on the porch light. At 23:00, if everyone is at home, turn off the porch light.
  ? When anyone but me arrives, announce it.
  : When anyone else arrives home, announce it.
  ? In every room but the office, turn the lights off when it has been empty for 10 minutes.
  : In each room, when there has been no presence in that room for 10 minutes, turn off the lights in that room except the office.
  ? Except for the desk lamp, turn off all the lights at 11 pm.
  : At 23:00, turn off all the lights except the desk lamp.
  ? When I get home, if it's dark turn on the entryway light, and if it's not, open the living room shades.
  : When I arrive home, if it is dark, turn on the entryway light. When I arrive home, if it is not dark, open the living room shades.
  ? At 10 pm set the thermostat to 62, or 66 if we have guests.
  : At 22:00, if we have no guests, set the thermostat to 62. At 22:00, if we have guests, set the thermostat to 66.
  ? The porch light should be on between sunset and midnight, and whenever the front door opens.
  : While it is between sunset and 00:00, keep the porch light on, unless somebody changes it. When the front door opens, turn on the porch light.
  ? Open the bedroom shades at sunrise but no earlier than 7 am, and never on weekends.
  : At sunrise, if it is not between 00:00 and 07:00 and it is not the weekend, open the bedroom shades. At 07:00, if it is between sunrise and 00:00 and it is not the weekend, open the bedroom shades.
  ? If the front door or the back door is left unlocked for 10 minutes while nobody is home, lock it and tell me.
  : When the front door has been unlocked for 10 minutes and everyone is away from home, or when the back door has been unlocked for 10 minutes and everyone is away from home, lock the front door and the back door, then tell me.
  ? If neither Marcus nor I am home at 8 pm, turn on the living room lamp.
  : At 20:00, if Marcus is away from home and I am away from home, turn on the living room lamp.
  ? If the TV is on after midnight for more than an hour, turn it off.
  : When the TV has been on for 1 hour, if it is between 00:00 and 06:00, turn off the TV.
  ? When the alarm is disarmed, turn on the entryway light. When it's armed, turn it off.
  : When the alarm is disarmed, turn on the entryway light. When the alarm is armed, turn off the entryway light.
  ? At midnight, if the garage door is open close it, and if the back door is unlocked lock it.
  : At 00:00, if the garage door is open, close the garage door. At 00:00, if the back door is unlocked, lock the back door.
  ? When I leave, lock the front door. If it's still unlocked after a minute, text me.
  : When I leave home, lock the front door. When I leave home, if the front door is unlocked, wait 1 minute, then tell me.
  ? When the doorbell rings, turn on the porch light, and if the front door opens within 5 minutes, turn on the entryway light.
  : '? unread'
  ? Raise the living room shades halfway at 8 am and fully at 10 am.
  : '? unread'
  ? Lower the living room shades all the way at 3 pm.
  : At 15:00, close the living room shades.
  ? Lock the doors when everyone but Ellie has left.
  : When Dana is away from home and Marcus is away from home, lock the doors.
  ? Tell me when the outdoor temperature drops below freezing, and again when it's back above 40.
  : When the outdoor temperature becomes freezing, or when the outdoor temperature is above 40, tell me.
  ? If I turn on the curling iron, turn it off after 20 minutes or when I leave.
  : When the curling iron turns on, wait 20 minutes, then turn off the curling iron. When I leave home, turn off the curling iron.
  ? When the kitchen sink leaks, close the water valve. When it's dry again, tell me but don't open the valve.
  : When there is a leak at the kitchen sink, close the water valve. When a leak at the kitchen sink stops, tell me.
  ? At 10 pm leave the back door unlocked and lock the front door.
  : '? unread'
  ? The porch light should never be on during the day, and never be off at night.
  : While it is between sunrise and sunset, never let the porch light be on. While it is between 22:00 and 06:00, never let the porch light be off.
  ? When the heater is on, close the bedroom shades, and if it's off open them.
  : When the heater is on, close the bedroom shades. When the heater is off, open the bedroom shades.
  ? Text me if the front door opens right after the doorbell rings.
  : '? unread'
  ? Turn the coffee maker on at 6:45 and off 20 minutes later, but not on weekends or when we're away.
  : At 06:45, if someone is at home and it is not the weekend, turn on the coffee maker, then wait 20 minutes, then turn off the coffee maker.
  ? Turn the coffee maker on at 6:45 am; on weekends, at 8.
  : At 06:45, if it is a weekday, turn on the coffee maker. At 08:00, if it is the weekend, turn on the coffee maker.
  ? Water the lawn at 6 am for 10 minutes, 20 if it's over 90 outside.
  : '? unread'
  ? Water the lawn at 6 am for 10 minutes, and again at 7 pm if it's over 90 outside.
  : At 06:00, turn on the sprinkler for 10 minutes. At 19:00, if the outside temperature is above 90, turn on the sprinkler for 10 minutes.
  ? If the smoke alarm goes off at night turn on the hallway light; during the day just announce it.
  : When there is smoke, if it is between 22:00 and 06:00, turn on the hallway light. When there is smoke, if it is between sunrise and sunset, announce it.
  ? If I forget to lock the front door when I leave, lock it.
  : When I leave home, if the front door is unlocked, lock the front door.
  ? Every day but Friday and Saturday, turn the TV off at 10 pm; on those days, at midnight.
  : '? unread'
  ? If the kitchen sink leaks, turn off the dehumidifier. Don't turn anything back on when it dries.
  : When there is a leak at the kitchen sink, turn off the dehumidifier.
  ? If the freezer door hasn't been opened between 6 and 9 am, remind me at 9 to eat.
  : At 09:00, if the freezer door has not been open for 3 hours, tell me “eat”.
