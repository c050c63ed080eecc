# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: conclusions, checks and lists
home: rules_cabin
rules:
  ? At 9 pm, check the boathouse door and text Pete if it's still open.
  : At 21:00, if the boathouse door is open, tell Pete.
  ? Check the garage door at 10 pm and close it if it's open.
  : At 22:00, if the garage door is open, close the garage door.
  ? At 9 pm, check whether the boathouse door is open and text Pete.
  : At 21:00, if the boathouse door is open, tell Pete.
  ? If the freezer goes above 10, the door is open. Tell me.
  : '? unread'
  ? If the freezer goes above 10, someone must have left the door open, so tell me.
  : '? unread'
  ? If the sump pump runs for 10 minutes, it is stuck. Tell me.
  : When the sump pump has been running for 10 minutes, tell me.
  ? If the sauna is above 200, the fireplace has probably been left on. Turn it off.
  : When the sauna is above 200, turn off the fireplace.
  ? If the laundry leak sensor gets wet, a hose has burst. Close the main water shutoff and tell me.
  : When there is a leak at the laundry, close the “main water shutoff”, then tell me.
  ? When I leave, the front door is locked. Text me.
  : When I leave home, lock the front door, then tell me.
  ? When the doorbell rings, the porch light is turned on. Tell me too.
  : When the doorbell rings, turn on the porch light, then tell me.
  ? When the salt level falls below 20 percent, add it to the shopping list.
  : '? unread'
  ? Every Sunday at 6 pm put "milk" on the shopping list.
  : At 18:00, if it is Sunday, add “Milk” to the shopping list.
  ? When the propane is below 20%, remind me to add propane to the shopping list.
  : When the propane is below 20%, tell me “add propane to the shopping list”.
  ? At 7 am put the mudroom light on and add milk to the shopping list.
  : At 07:00, turn on the mudroom light, then add “Milk” to the shopping list.
  ? Above 60% humidity the dehumidifier goes on, and below 50% it goes off.
  : When the humidity is above 60%, turn on the dehumidifier. When the humidity is below 50%, turn off the dehumidifier.
  ? While the gas fireplace is on, keep the living room ceiling fan going to push the heat down.
  : While the gas fireplace is on, keep the living room ceiling fan on.
