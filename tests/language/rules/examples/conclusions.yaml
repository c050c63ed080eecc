# Model-labelled. Each rule, and how it is read in a home of tests/cases; "?" is a question, with its kind.
style: conclusions, checks and lists
home: rules_cabin
rules:
  ? At 9 pm, check the boathouse door and text Pete if it's still open.
  : At 21:00, if Boathouse Door is open, send “Boathouse Door is open” to Pete Phone.
  ? Check the garage door at 10 pm and close it if it's open.
  : At 22:00, if Garage Door is open, close Garage Door.
  ? At 9 pm, check whether the boathouse door is open and text Pete.
  : At 21:00, if Boathouse Door is open, send “Boathouse Door is open” to Pete Phone.
  ? If the freezer goes above 10, the door is open. Tell me.
  : When Chest Freezer Temperature is above 10°, send “Chest Freezer Temperature is above 10°” to Karin Phone.
  ? If the freezer goes above 10, someone must have left the door open, so tell me.
  : When Chest Freezer Temperature is above 10°, send “Chest Freezer Temperature is above 10°” to Karin Phone.
  ? If the sump pump runs for 10 minutes, it is stuck. Tell me.
  : When Sump Pump Running is on for 10 minutes, send “Sump Pump Running has been on for 10 minutes” to Karin Phone.
  ? If the sauna is above 200, the fireplace has probably been left on. Turn it off.
  : '? missing'
  ? If the laundry leak sensor gets wet, a hose has burst. Close the main water shutoff and tell me.
  : When Laundry Leak Sensor detects water, close Main Water Shutoff and send “Laundry Leak Sensor detects water” to Karin Phone.
  ? When I leave, the front door is locked. Text me.
  : When Karin is away, send “Karin has left home” to Karin Phone, then wait until Front Door is closed, then lock Front Door Lock.
  ? When the doorbell rings, the porch light is turned on. Tell me too.
  : When Doorbell is on, turn on Front Porch Light and send “Doorbell has rung” to Karin Phone.
  ? When the salt level falls below 20 percent, add it to the shopping list.
  : '? unread'
  ? Every Sunday at 6 pm put "milk" on the shopping list.
  : At 18:00, if it is a Sunday, add “Milk” to Shopping List.
  ? When the propane is below 20%, remind me to add propane to the shopping list.
  : When Propane Tank Level is below 20, send “Add propane to the shopping list” to Karin Phone.
  ? At 7 am put the mudroom light on and add milk to the shopping list.
  : At 07:00, turn on Mudroom Light and add “Milk” to Shopping List.
  ? Above 60% humidity the dehumidifier goes on, and below 50% it goes off.
  : When Basement Humidity is above 60%, turn on Basement Dehumidifier. When Basement Humidity is below 50%, turn off Basement Dehumidifier.
  ? While the gas fireplace is on, keep the living room ceiling fan going to push the heat down.
  : While Gas Fireplace is on, whenever Living Room Ceiling Fan is off, turn it on. Afterwards, turn off Living Room Ceiling Fan.
